//! The binary itself: flags, messages and signals.

use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    process::Command,
};

use crate::support::{Process, refusal, tenpin, wait_for};

#[tokio::test]
async fn it_stops_cleanly_and_logs_no_requests_by_default() {
    for signal in ["INT", "TERM"] {
        let server = Process::start(&mut tenpin(&[])).await;
        assert!(server.store.starts_with("store: memory"), "{}", server.store);
        server.api.game(json!({})).await;
        let output = server.stop(signal).await;
        let log = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && log.contains("stopped") && log.lines().count() == 1,
            "{output:?}"
        );
    }
}

#[tokio::test]
async fn a_request_under_way_is_answered_before_it_stops() {
    let server = Process::start(tenpin(&[]).env("RUST_LOG", "tenpin=debug")).await;
    let mut socket = TcpStream::connect(&server.api.address).await.unwrap();
    let head = "POST /games HTTP/1.1\r\nhost: localhost\r\nexpect: 100-continue\r\ncontent-length: 2\r\n\r\n";
    socket.write_all(head.as_bytes()).await.unwrap();
    let mut go_ahead = [0; "HTTP/1.1 100 Continue\r\n\r\n".len()];
    wait_for("100 Continue", socket.read_exact(&mut go_ahead)).await.unwrap();

    server.signal("TERM").await;
    let closed = async { while TcpStream::connect(&server.api.address).await.is_ok() {} };
    wait_for("the port to close", closed).await;
    socket.write_all(b"{}").await.unwrap();
    let mut reply = String::new();
    wait_for("the last reply", socket.read_to_string(&mut reply)).await.unwrap();
    assert!(reply.starts_with("HTTP/1.1 201"), "{reply}");
    let log = String::from_utf8(server.output().await.stderr).unwrap();
    assert!(log.contains(r#"method=POST route="/games" status=201"#), "{log}");
}

#[tokio::test]
async fn a_taken_port_is_explained() {
    let first = Process::start(&mut tenpin(&[])).await;
    let message = refusal(&["--listen", &first.api.address]).await;
    assert!(message.contains("another program is using that port"), "{message}");
}

#[tokio::test]
async fn help_lists_each_flag_with_its_variable() {
    let output = wait_for("the help", tenpin(&["--help"]).output()).await.unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    for flag in ["listen", "database", "api-key", "allow-origin", "max-games"] {
        let variable = format!("TENPIN_{}", flag.to_uppercase().replace('-', "_"));
        assert!(help.contains(&format!("--{flag}")) && help.contains(&variable), "{help}");
    }
}

/// Runs a page's `sh` blocks that call curl, and expects its `text` blocks as their output.
async fn examples_run(page: &str) {
    let blocks = |language| {
        page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language))
    };
    let server = Process::start(&mut tenpin(&[])).await;
    let script: String = blocks("sh\n").filter(|block| block.contains("curl")).collect();
    let script = script.replace("localhost:8080", &server.api.address);
    let mut shell = Command::new("sh");
    shell.args(["-ec", &script]).env("no_proxy", "*").kill_on_drop(true);
    let output = wait_for("the examples to end", shell.output()).await.unwrap();
    assert!(output.status.success() && !output.stdout.is_empty(), "{output:?}");
    assert_eq!(String::from_utf8_lossy(&output.stdout), blocks("text\n").collect::<String>());
}

#[tokio::test]
async fn the_readme_example_prints_what_it_shows() {
    examples_run(include_str!("../../README.md")).await;
}

#[tokio::test]
async fn the_league_night_walkthrough_prints_what_it_shows() {
    examples_run(include_str!("../../docs/api/league-night.md")).await;
}

#[tokio::test]
async fn the_leagues_example_prints_what_it_shows() {
    examples_run(include_str!("../../docs/api/leagues.md")).await;
}

#[tokio::test]
async fn the_games_example_prints_what_it_shows() {
    examples_run(include_str!("../../docs/api/games.md")).await;
}

#[tokio::test]
async fn the_statistics_example_prints_what_it_shows() {
    examples_run(include_str!("../../docs/api/statistics.md")).await;
}

#[tokio::test]
async fn the_odds_example_prints_what_it_shows() {
    examples_run(include_str!("../../docs/api/odds.md")).await;
}

#[tokio::test]
async fn the_files_example_prints_what_it_shows() {
    examples_run(include_str!("../../docs/api/files.md")).await;
}

#[tokio::test]
async fn a_signal_while_the_database_is_opening_stops_it_cleanly() {
    let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("postgres://tenpin@{}/tenpin", silent.local_addr().unwrap());
    let mut child = tenpin(&["--database", &url]).spawn().unwrap();
    let _opening = wait_for("it to connect", silent.accept()).await.unwrap();
    let kill = format!("kill -TERM {}", child.id().unwrap());
    assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    assert_eq!(wait_for("it to stop", child.wait()).await.unwrap().code(), Some(0));
}
