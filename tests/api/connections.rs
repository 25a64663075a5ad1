//! Clients that idle, stall, half-close or crowd the server.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{ConnectOptions, Executor, sqlite::SqliteConnectOptions};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    process::Command,
    time::{Instant, sleep},
};

use crate::support::{Api, Backend, Process, serve, wait_for};

const HEALTH: &str = "HEAD /health HTTP/1.1\r\nhost: localhost\r\n\r\n";
const HALF_THE_HEADERS: &str = "GET /health HTTP/1.1\r\nhost: loc";
const HALF_A_BODY: &str = "POST /games HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9\r\n\r\n{";
/// This many copies of the spec overflow every buffer between the server and its client.
const SPECS: usize = 120;
const FILE_LIMIT: usize = 80;

fn many_specs() -> String {
    "GET /openapi.yaml HTTP/1.1\r\nhost: localhost\r\n\r\n".repeat(SPECS)
}

fn roll_request(game: &str) -> String {
    let head = format!("POST {game}/rolls HTTP/1.1\r\nhost: localhost\r\ncontent-length: 10");
    format!("{head}\r\n\r\n{}", json!({"pins": 1}))
}

/// Starts a server under a paused clock. That clock jumps to the next timer whenever the test waits
/// on a socket, so a task that ticks every 100 ms keeps each jump too short to trigger a timeout.
async fn serve_in_fast_time() -> Api {
    tokio::spawn(async {
        loop {
            sleep(Duration::from_millis(100)).await;
            std::thread::sleep(Duration::from_millis(1));
        }
    });
    serve(|_| {}).await
}

async fn serve_with_few_files(backend: &Backend) -> Process {
    let script = format!("ulimit -n {FILE_LIMIT} && exec \"$0\" --listen 127.0.0.1:0");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_tenpin")]).env_clear().kill_on_drop(true);
    Process::start(shell.envs(backend.database.iter().map(|path| ("TENPIN_DATABASE", path)))).await
}

async fn connect_and_send(api: &Api, text: &str) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(128 * 1024).unwrap();
    let connecting = socket.connect(api.address.parse().unwrap());
    let mut socket = wait_for("a connection", connecting).await.unwrap();
    socket.write_all(text.as_bytes()).await.unwrap();
    socket
}

async fn reply_head(socket: &mut TcpStream) -> String {
    let mut head = String::new();
    let reading = async {
        while !head.ends_with("\r\n\r\n") {
            head.push(socket.read_u8().await.expect("the server hung up").into());
        }
    };
    wait_for("a reply", reading).await;
    head
}

/// Returns everything that arrives until the connection is closed or reset.
async fn read_until_closed(socket: &mut TcpStream) -> String {
    let mut bytes = Vec::new();
    wait_for("the server to hang up", socket.read_to_end(&mut bytes)).await.ok();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[tokio::test(start_paused = true)]
async fn a_connection_may_idle_for_two_minutes() {
    let api = serve_in_fast_time().await;
    let mut socket = connect_and_send(&api, "").await;
    // Some sensors send an extra line break after a request. It must not start the shorter timeout
    // for reading headers.
    for stray in ["\r\n", ""] {
        sleep(Duration::from_secs(90)).await;
        socket.write_all(HEALTH.as_bytes()).await.unwrap();
        assert!(reply_head(&mut socket).await.starts_with("HTTP/1.1 200"));
        socket.write_all(stray.as_bytes()).await.unwrap();
    }
    let answered = Instant::now();
    assert_eq!(read_until_closed(&mut socket).await, "");
    assert!((90..180).contains(&answered.elapsed().as_secs()), "{:?}", answered.elapsed());
}

#[tokio::test(start_paused = true)]
async fn slow_requests_are_dropped() {
    let api = serve_in_fast_time().await;
    let began = Instant::now();
    let mut socket = connect_and_send(&api, HALF_THE_HEADERS).await;
    // Sending one byte a second does not extend the timeout.
    while socket.write_all(b"a").await.is_ok() {
        assert!(began.elapsed().as_secs() < 60);
        sleep(Duration::from_secs(1)).await;
    }
    assert!(began.elapsed().as_secs() >= 10);

    let reply = api.raw(HALF_A_BODY).await;
    assert!(reply.starts_with("HTTP/1.1 408") && reply.contains("for 30 s"), "{reply}");
}

#[tokio::test(start_paused = true)]
async fn a_reader_that_stalls_is_dropped() {
    let api = serve_in_fast_time().await;
    let mut socket = connect_and_send(&api, &many_specs()).await;
    assert!(reply_head(&mut socket).await.starts_with("HTTP/1.1 200"));
    sleep(Duration::from_secs(75)).await;
    assert!(read_until_closed(&mut socket).await.matches("HTTP/1.1 200").count() < SPECS - 1);
}

#[tokio::test(start_paused = true)]
async fn a_reader_that_only_pauses_gets_everything() {
    assert_a_slow_reader_gets_everything(3 << 20, Duration::from_secs(10), 4).await;
}

/// Reads this many bytes and then pauses, `times` times over. Every reply must still arrive.
async fn assert_a_slow_reader_gets_everything(bytes: u64, pause: Duration, times: usize) {
    let api = serve_in_fast_time().await;
    let mut socket = connect_and_send(&api, &many_specs()).await;
    socket.shutdown().await.unwrap();
    let mut replies = Vec::new();
    for _ in 0..times {
        let mut some = (&mut socket).take(bytes);
        wait_for("some replies", some.read_to_end(&mut replies)).await.unwrap();
        sleep(pause).await;
    }
    let replies =
        String::from_utf8_lossy(&replies).into_owned() + &read_until_closed(&mut socket).await;
    assert_eq!(replies.matches("HTTP/1.1 200").count(), SPECS);
}

#[tokio::test(start_paused = true)]
async fn a_reader_that_is_slow_but_steady_gets_everything() {
    assert_a_slow_reader_gets_everything(20_000, Duration::from_secs(1), 60).await;
}

#[tokio::test(start_paused = true)]
async fn a_reader_that_limits_its_speed_by_long_pauses_gets_everything() {
    assert_a_slow_reader_gets_everything(3_000_000, Duration::from_secs(100), 1).await;
}

#[tokio::test]
async fn a_client_that_half_closes_gets_its_reply() {
    let backend = Backend::sqlite().await;
    let api = serve(|config| config.database = backend.database.clone()).await;
    let game = api.game(json!({})).await;
    let mut socket = connect_and_send(&api, &roll_request(&game)).await;
    socket.shutdown().await.unwrap();
    let reply = read_until_closed(&mut socket).await;
    assert!(reply.starts_with("HTTP/1.1 200") && reply.contains(r#""version":2"#), "{reply}");
}

#[tokio::test]
async fn a_watcher_that_hangs_up_is_dropped_before_any_heartbeat() {
    let api = serve(|_| {}).await;
    let game = api.game(json!({})).await;
    let request = format!("GET {game}/events HTTP/1.1\r\nhost: localhost\r\n\r\n");
    let mut socket = connect_and_send(&api, &request).await;
    assert!(reply_head(&mut socket).await.starts_with("HTTP/1.1 200"));
    // The server sees a half-close as a hang-up, and the test can still read what it sends next.
    socket.shutdown().await.unwrap();
    assert!(!read_until_closed(&mut socket).await.contains("heartbeat"));
    api.get("/metrics").await.assert_mentions("tenpin_open_streams 0\n");
}

#[tokio::test]
async fn a_crowd_at_the_file_limit_shuts_out_neither_balls_nor_reads() {
    let backend = Backend::sqlite().await;
    let server = serve_with_few_files(&backend).await;
    let game = server.api.game(json!({})).await;
    let mut watcher = server.api.watch(&game).await;
    let mut stalled_body = connect_and_send(&server.api, HALF_A_BODY).await;
    let mut crowd = Vec::new();
    for (text, count) in [(&*many_specs(), 8), (HALF_THE_HEADERS, FILE_LIMIT), ("", FILE_LIMIT)] {
        crowd.extend(join_all((0..count).map(|_| connect_and_send(&server.api, text))).await);
    }

    let newcomer = Api::new(server.api.address.clone());
    newcomer.post(&format!("{game}/rolls"), json!({"pins": 1})).await.ok();
    // Concurrent reads make SQLite open more files.
    join_all((0..12).map(async |_| newcomer.get(&game).await.ok())).await;
    while !watcher.next_block().await.unwrap().contains("id: 2\n") {}
    assert_eq!(
        read_until_closed(&mut stalled_body).await,
        "",
        "it should have made room before its 408"
    );
    let latest = crowd.last_mut().unwrap();
    latest.write_all(HEALTH.as_bytes()).await.unwrap();
    assert!(reply_head(latest).await.starts_with("HTTP/1.1 200"));
    let log = String::from_utf8(server.stop("KILL").await.stderr).unwrap();
    assert!(!log.contains("cannot accept"), "it ran out of files: {log}");
}

#[tokio::test]
async fn a_request_that_is_being_worked_on_is_not_closed_to_make_room() {
    let backend = Backend::sqlite().await;
    let server = serve_with_few_files(&backend).await;
    let game = server.api.game(json!({})).await;
    let file = SqliteConnectOptions::new().filename(backend.database.as_ref().unwrap());
    let mut lock = file.connect().await.unwrap();
    lock.execute("BEGIN IMMEDIATE").await.unwrap();

    let mut scorer = connect_and_send(&server.api, &roll_request(&game)).await;
    let mut first_idler = connect_and_send(&server.api, "").await;
    let _crowd = join_all((0..FILE_LIMIT).map(|_| connect_and_send(&server.api, ""))).await;
    assert_eq!(read_until_closed(&mut first_idler).await, "");
    lock.execute("ROLLBACK").await.unwrap();
    // On a slow machine the write may have given up on the lock, but that is answered too.
    assert!(reply_head(&mut scorer).await.starts_with("HTTP/1.1 "));
}

#[tokio::test]
async fn streams_past_the_file_limit_get_503_until_one_closes() {
    let server = serve_with_few_files(&Backend::memory().await).await;
    let (api, game) = (&server.api, server.api.game(json!({})).await);
    // Under a low file limit the server allows half of it for connections, and four fifths of those
    // for streams.
    let mut streams = Vec::new();
    for _ in 0..FILE_LIMIT * 2 / 5 {
        streams.push(api.watch(&game).await);
    }

    let refused = api.get(&format!("{game}/events")).await;
    assert_eq!(refused.header("retry-after"), "2");
    refused.refused(503, "unavailable");
    api.post(&format!("{game}/rolls"), json!({"pins": 1})).await.ok();

    streams.pop();
    let reopened =
        async { while api.get(&format!("{game}/events")).open().await.unwrap().status() != 200 {} };
    wait_for("the closed stream's slot to be freed", reopened).await;
}
