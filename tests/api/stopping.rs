//! Every way of asking the server to stop leaves all of a SQLite database in its one file.

use std::time::Duration;

use serde_json::json;
use sqlx::Executor;
use tenpin::{Config, Server};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    sync::oneshot,
};

use crate::support::{Api, DatabaseFolder, Process, wait_for};

const SIGNALS: &[&str] =
    if cfg!(target_os = "linux") { &["TERM", "INT", "HUP"] } else { &["TERM", "INT"] };

/// Asserts that the database file alone has this many games, and that no log is left that could
/// corrupt an older copy.
async fn assert_complete(folder: &DatabaseFolder, games: usize) {
    folder.run("test ! -s games.db-wal; cp games.db alone.db").await;
    assert_eq!(folder.count_games("alone.db").await, games);
}

#[tokio::test]
async fn each_signal_completes_the_file_while_another_program_has_it_open() {
    for signal in SIGNALS {
        let folder = DatabaseFolder::new();
        // The tests themselves may be running under `nohup`.
        let start = match *signal {
            "HUP" => "exec env --default-signal=HUP tenpin --database games.db",
            _ => "exec tenpin --database games.db",
        };
        let server = Process::start(&mut folder.shell(start)).await;
        server.api.import("", "X 7/\n".repeat(31)).await.ok();
        let _other = folder.connect("games.db").await;

        let output = server.stop(signal).await;
        assert!(output.status.success(), "{signal}: {output:?}");
        assert_complete(&folder, 31).await;
    }
}

#[tokio::test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /proc")]
async fn under_nohup_a_hangup_is_still_ignored() {
    let folder = DatabaseFolder::new();
    let server = Process::start(&mut folder.shell("exec nohup tenpin")).await;
    server.signal("HUP").await;
    server.api.game(json!({})).await;
    // A server that was stopping might still have answered, so the kernel is asked as well.
    let ignores_hangup = format!("grep -E '^SigIgn:.*[13579bdf]$' /proc/{}/status", server.id());
    folder.run(&ignores_hangup).await;
}

#[tokio::test]
async fn a_stop_that_another_programs_transaction_blocks_warns_and_loses_nothing() {
    let folder = DatabaseFolder::new();
    let server = folder.serve_games(1).await;
    let mut other = folder.connect("games.db").await;
    other.execute("BEGIN; SELECT count(*) FROM tenpin_records").await.unwrap();
    server.api.game(json!({})).await;

    let output = server.stop("TERM").await;
    let log = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && log.contains("games.db-wal, so keep that file"), "{log}");
    other.execute("COMMIT").await.unwrap();
    assert_eq!(folder.count_games("games.db").await, 2);
}

/// Sends a request, waits for the start of its reply, and then neither sends nor reads any more.
async fn stall(api: &Api, request: &str) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut socket = socket.connect(api.address.parse().unwrap()).await.unwrap();
    socket.write_all(request.as_bytes()).await.unwrap();
    wait_for("the reply to begin", socket.read_u8()).await.unwrap();
    socket
}

#[tokio::test]
async fn a_stalled_upload_and_a_stalled_backup_do_not_keep_the_file_from_being_completed() {
    let folder = DatabaseFolder::new();
    let mut config = Config::default();
    config.listen = "127.0.0.1:0".into();
    config.database = Some(folder.path("games.db").to_str().unwrap().into());
    let server = Server::bind(config).await.unwrap();
    let api = Api::new(server.address().to_string());
    let (stop, stopped) = oneshot::channel();
    let running = tokio::spawn(server.run(async { stopped.await.unwrap() }));

    // With this many games, the stalled backup is left in the middle of its transaction.
    api.import("", "X\n".repeat(7000)).await.ok();
    let _backup = stall(&api, "GET /backup HTTP/1.1\r\nhost: localhost\r\n\r\n").await;
    let upload = "POST /games HTTP/1.1\r\nhost: localhost\r\n\
                  expect: 100-continue\r\ncontent-length: 2\r\n\r\n";
    let _upload = stall(&api, upload).await;
    api.game(json!({})).await;

    stop.send(()).unwrap();
    let closed = async { while TcpStream::connect(&api.address).await.is_ok() {} };
    wait_for("the port to close", closed).await;
    // This skips the 8 s that requests get to finish.
    tokio::time::pause();
    tokio::time::sleep(Duration::from_secs(9)).await;
    tokio::time::resume();
    wait_for("the server to stop", running).await.unwrap();
    assert_complete(&folder, 7001).await;
}
