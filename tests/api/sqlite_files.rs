//! The files in a SQLite database's folder: who may read them, and what is left behind.

use std::process::Stdio;

use serde_json::json;
use tokio::io::AsyncReadExt;

use crate::support::{DatabaseFolder, wait_for};

#[tokio::test]
async fn every_file_that_tenpin_creates_is_private() {
    let folder = DatabaseFolder::new();
    let server = folder.serve_games(1).await;
    folder.run("tenpin backup --database games.db backup.jsonl").await;
    folder.run("tenpin restore --database new.db backup.jsonl").await;

    let names = "backup.jsonl games.db games.db-shm games.db-wal games.db.lock new.db new.db.lock";
    assert_eq!(folder.modes(), names.split(' ').map(|name| (name.into(), 0o600)).collect());
    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    assert!(!log.contains("WARN"), "{log}");
}

#[tokio::test]
async fn a_database_that_everyone_can_read_keeps_its_mode_and_gets_a_warning() {
    let folder = DatabaseFolder::new();
    folder.serve_games(1).await.stop("TERM").await;
    folder.run("chmod 644 games.db").await;
    let log = String::from_utf8(folder.serve("games.db").await.stop("TERM").await.stderr).unwrap();
    assert!(log.contains("chmod 600"), "{log}");
    assert_eq!(folder.modes()["games.db"], 0o644);
}

#[tokio::test]
async fn a_backup_changes_and_creates_no_file_however_the_server_ended() {
    for (signal, afterwards) in [("TERM", ""), ("KILL", ""), ("KILL", "rm games.db-shm")] {
        for protect in ["", "chmod a-w . *"] {
            let folder = DatabaseFolder::new();
            folder.serve_games(31).await.stop(signal).await;
            folder.run(&format!("{afterwards}\n{protect}")).await;
            // The `-shm` file is only an index, which any reader may rebuild.
            let describe = "ls; cat games.db games.db-wal | cksum";
            let before = folder.run(describe).await;

            let backup = folder.run("tenpin backup --database games.db -").await;
            let case = format!("{signal}, {afterwards}, {protect}");
            // The import that added the games has two records of its own.
            assert!(backup.contains(r#"{"records":33,"#), "{case}");
            assert_eq!(folder.run(describe).await, before, "{case}");
        }
    }
}

#[tokio::test]
async fn a_refused_restore_leaves_nothing_beside_the_database() {
    let folder = DatabaseFolder::new();
    folder.serve_games(1).await.stop("TERM").await;
    folder.run("tenpin backup --database games.db backup.jsonl").await;
    let before = folder.modes();
    let refused = folder.try_run("tenpin restore --database games.db backup.jsonl").await;
    assert!(String::from_utf8(refused.stderr).unwrap().contains("not empty"));
    assert_eq!(folder.modes(), before);
}

#[tokio::test]
async fn a_backup_fails_if_a_server_changes_the_stopped_file_meanwhile() {
    let folder = DatabaseFolder::new();
    folder.serve_games(1000).await.stop("TERM").await;
    // The backup is larger than a pipe's buffer, so it cannot finish until it is read.
    let mut command = folder.shell("exec tenpin backup --database games.db -");
    let mut backup = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for("the backup to begin", backup.stdout.as_mut().unwrap().read_u8()).await.unwrap();
    folder.serve_games(1).await.stop("TERM").await;

    let output = wait_for("the backup to end", backup.wait_with_output()).await.unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && message.contains("changed the database"), "{message}");
    assert!(!String::from_utf8(output.stdout).unwrap().contains("crc32"));
}

#[tokio::test]
async fn health_fails_while_the_files_beside_the_database_cannot_be_written() {
    for file in ["games.db-wal", "games.db-shm"] {
        let folder = DatabaseFolder::new();
        folder.serve_games(1).await.stop("KILL").await;
        folder.run(&format!("chmod 400 {file}")).await;

        let server = folder.serve("games.db").await;
        server.api.post("/games", json!({})).await.refused(503, "unavailable");
        server.api.get("/health").await.refused(503, "unavailable");
        assert_eq!(server.api.games().await.len(), 1);
        let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
        assert!(log.contains("nothing can be stored") && log.contains(file), "{log}");

        folder.run("chmod 600 games.db*").await;
        let server = folder.serve_games(1).await;
        server.api.get("/health").await.ok();
        assert_eq!(server.api.games().await.len(), 2);
    }
}

#[tokio::test]
async fn a_log_whose_database_was_moved_away_is_not_thrown_out() {
    let folder = DatabaseFolder::new();
    folder.serve_games(31).await.stop("KILL").await;
    folder.run("tenpin backup --database games.db backup.jsonl; mv games.db moved.db").await;

    for command in ["tenpin --database games.db", "tenpin restore --database games.db backup.jsonl"]
    {
        let message = String::from_utf8(folder.try_run(command).await.stderr).unwrap();
        assert!(message.contains("games.db-wal holds the latest changes"), "{message}");
    }
    folder.run("test ! -e games.db; mv moved.db games.db").await;
    assert_eq!(folder.count_games("games.db").await, 31);
}
