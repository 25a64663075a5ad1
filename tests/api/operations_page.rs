//! Runs the shell blocks of `docs/operations.md` as they are written.

use std::fs;

use serde_json::json;

use crate::{
    support::{Cluster, DatabaseFolder, Process, refusal, tenpin},
    tokens::Authorised,
};

/// The first `sh` block under a heading.
fn steps(heading: &str) -> &'static str {
    let page = include_str!("../../docs/operations.md");
    let (_, rest) = page.split_once(&format!("# {heading}\n")).unwrap();
    let section = rest.split("\n#").next().unwrap();
    section.split_once("```sh\n").unwrap().1.split_once("```").unwrap().0
}

/// Makes the copy before an upgrade, stores more games, and goes back. Both servers end by `signal`.
async fn copy_and_go_back(signal: &str, another_program_has_it_open: bool) {
    let folder = DatabaseFolder::new();
    let server = folder.serve_games(31).await;
    let _other = match another_program_has_it_open {
        true => Some(folder.connect("games.db").await),
        false => None,
    };
    server.stop(signal).await;
    folder.run(steps("Copying a SQLite database")).await;
    folder.serve_games(200).await.stop(signal).await;

    // Running either step twice must not mix two databases' files.
    assert!(!folder.try_run(steps("Copying a SQLite database")).await.status.success());
    folder.run(steps("Going back on SQLite")).await;
    assert!(!folder.try_run(steps("Going back on SQLite")).await.status.success());

    assert_eq!(folder.count_games("games.db").await, 31, "{signal}");
    assert_eq!(folder.count_games("after-upgrade/games.db").await, 231, "{signal}");
}

#[tokio::test]
async fn copying_and_going_back_are_safe_after_a_stop() {
    copy_and_go_back("TERM", false).await;
    copy_and_go_back("TERM", true).await;
}

#[tokio::test]
async fn copying_and_going_back_are_safe_after_sigkill() {
    copy_and_go_back("KILL", false).await;
    copy_and_go_back("KILL", true).await;
}

#[tokio::test]
async fn going_back_gives_an_earlier_release_its_own_file_and_no_newer_log() {
    let folder = DatabaseFolder::new();
    let released = include_bytes!("../fixtures/format-1.sqlite");
    fs::write(folder.path("games.db"), released).unwrap();
    folder.run(steps("Copying a SQLite database")).await;
    folder.serve_games(1).await.stop("KILL").await;
    folder.run("test -s games.db-wal").await;

    folder.run(steps("Going back on SQLite")).await;
    assert!(fs::read(folder.path("games.db")).unwrap() == released);
    assert!(!folder.path("games.db-wal").exists());
}

#[tokio::test]
async fn a_backup_restores_whether_the_server_is_running_stopped_or_killed() {
    for signal in [None, Some("TERM"), Some("KILL")] {
        let folder = DatabaseFolder::new();
        let server = folder.serve_games(31).await;
        if let Some(signal) = signal {
            server.stop(signal).await;
        }
        folder.run(steps("Backing up a database")).await;
        folder.run(steps("Restoring")).await;
        folder.run(&format!("URL=moved.db\n{}", steps("Moving to another store"))).await;
        assert_eq!(folder.count_games("restored.db").await, 31, "{signal:?}");
        assert_eq!(folder.count_games("moved.db").await, 31, "{signal:?}");
    }
}

#[tokio::test]
async fn a_downloaded_backup_is_private_and_survives_a_failed_download() {
    const KEY: &str = "a-key-of-16-chars";
    let folder = DatabaseFolder::new();
    let server = Process::start(&mut tenpin(&["--api-key", KEY])).await;
    server.api.post("/games", json!({})).bearer(KEY).await.is(201);
    let download = steps("Backing up over HTTP").replace("localhost:8080", &server.api.address);

    folder.run(&format!("TENPIN_API_KEY={KEY}\n{download}")).await;
    assert!(!folder.try_run(&format!("TENPIN_API_KEY=wrong\n{download}")).await.status.success());
    assert_eq!(folder.modes()["backup.jsonl"], 0o600);
    folder.run(steps("Restoring")).await;
    assert_eq!(folder.count_games("restored.db").await, 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL's programs"]
async fn moving_to_postgres_and_going_back_there_keep_every_game() {
    let (cluster, folder) = (Cluster::new(), DatabaseFolder::new());
    let (url, new_url) = (cluster.url(), cluster.url().replace("/postgres?", "/earlier?"));
    let run = async |script: &str| {
        let settings = format!("PATH=$(pg_config --bindir):$PATH URL='{url}' NEW_URL='{new_url}'");
        folder.run(&format!("{settings}\n{script}")).await
    };
    folder.serve_games(31).await.stop("KILL").await;
    run(steps("Moving to another store")).await;

    run(steps("Copying a PostgreSQL database")).await;
    assert_eq!(folder.modes()["before-upgrade.dump"], 0o600);
    folder.serve(&url).await.api.game(json!({})).await;
    run(r#"psql "$URL" -c 'CREATE DATABASE earlier'"#).await;
    run(steps("Going back on PostgreSQL")).await;
    assert_eq!(folder.serve(&new_url).await.api.games().await.len(), 31);
}

#[tokio::test]
#[ignore = "needs PostgreSQL's programs"]
async fn a_version_1_certificate_is_explained_and_the_advice_works() {
    let cluster = Cluster::new();
    let replace_certificate = |script: &str| {
        assert!(cluster.crash() && cluster.run(&format!("cd data\nexec 2>/dev/null\n{script}")));
        cluster.start();
    };
    // Only OpenSSL 3.2 and later have `-x509v1`. Earlier ones make version 1 by the second recipe.
    replace_certificate(
        "openssl req -x509v1 -config /dev/null -key server.key -subj /CN=db -out server.crt ||
           openssl req -new -key server.key -subj /CN=db | openssl x509 -req -signkey server.key -out server.crt
         echo 'host all all 127.0.0.1/32 scram-sha-256' >pg_hba.conf",
    );
    let verified = cluster.url();
    let (url, _) = verified.split_once('?').unwrap();
    for arguments in [&["--database", url][..], &["backup", "--database", url, "-"]] {
        let message = refusal(arguments).await;
        assert!(message.contains("X.509 version 3") && !message.contains("hunter2"), "{message}");
    }
    let assert_connects = async |url: &str| {
        Process::start(&mut tenpin(&["--database", url])).await.api.get("/health").await.ok();
    };
    assert_connects(&format!("{url}?sslmode=disable")).await;

    replace_certificate(
        &steps("Making a certificate").replace("DNS:db.example.com", "IP:127.0.0.1"),
    );
    assert_connects(url).await;
    assert_connects(&verified).await;
}
