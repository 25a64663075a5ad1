//! `GET /backup`, `tenpin backup` and `tenpin restore`.

use std::{fs, process::Stdio};

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;

use crate::support::{Api, Backend, Process, serve, serve_on, tenpin, wait_for};

on_every_store!(a_backup_restores_whole_into_sqlite);

const KEY: &str = "a-key-of-16-chars";

/// Runs `tenpin` with this standard input. Returns its standard output, or on failure its standard
/// error.
pub async fn run(arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = tenpin(arguments);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The write may fail, because the command can reject its input before reading all of it.
    child.stdin.take().unwrap().write_all(input.as_bytes()).await.ok();
    let output = wait_for("the command to end", child.wait_with_output()).await.unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() { Ok(stdout) } else { Err(stderr) }
}

pub async fn restore(backend: &Backend, backup: &str) -> Result<String, String> {
    run(&["restore", "--database", backend.database.as_ref().unwrap(), "-"], backup).await
}

/// Stores imported games, a random game and a match, and returns the path of the match.
async fn fill(api: &Api) -> String {
    api.import("", "Zoë: X 7/ (8)1\n".repeat(1200)).await.ok();
    api.post("/games/random", json!({})).idempotency_key(KEY).await.is(201);
    let bowlers =
        json!([{"name": "Ana", "average": 150.5, "absent_games": [2]}, {"name": "\"Bo\" \\"}]);
    let path = api.create_match(json!({"bowlers": bowlers, "game_count": 2})).await;
    api.post(&format!("{path}/rolls"), json!({"standing": [7, 10]}))
        .idempotency_key("ball")
        .await
        .ok();
    path
}

async fn assert_same(copy: &Api, original: &Api, path: &str) {
    // Idempotency keys were restored too, so repeating these requests must change nothing.
    copy.post("/games/random", json!({})).idempotency_key(KEY).await.ok();
    copy.post(&format!("{path}/rolls"), json!({"standing": [7, 10]}))
        .idempotency_key("ball")
        .await
        .ok();
    for path in [path, "/games/export", "/matches?bowler=ana", "/games?status=absent"] {
        let (found, expected) = (copy.get(path).await.is(200), original.get(path).await);
        assert!(
            found.text == expected.text && found.header("etag") == expected.header("etag"),
            "{path}"
        );
    }
}

async fn restores_into(target: Backend, api: Api) {
    let path = fill(&api).await;
    let backup = api.get("/backup").await.is(200).text;
    let lines: Vec<Value> =
        backup.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    // There are 1,205 games and a match, and the import with its three parts.
    assert_eq!((lines.len(), &lines[1211]["records"]), (1212, &json!(1210)));
    assert_eq!(restore(&target, &backup).await, Ok(String::new()));
    assert!(restore(&target, &backup).await.unwrap_err().contains("not empty"));
    assert_same(&serve_on(target.database.clone()).await, &api, &path).await;
}

async fn a_backup_restores_whole_into_sqlite(api: Api) {
    restores_into(Backend::sqlite().await, api).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_backup_restores_whole_into_postgres() {
    restores_into(Backend::postgres().await, serve(|_| {}).await).await;
}

async fn the_command_backs_up_beside_a_server(source: Backend) {
    let (database, folder) = (source.database.as_ref().unwrap(), tempfile::tempdir().unwrap());
    let server = Process::start(&mut tenpin(&["--database", database])).await;
    let path = fill(&server.api).await;
    let file = folder.path().join("backup.jsonl");
    let back_up = ["backup", "--database", database, file.to_str().unwrap()];

    fs::write(&file, "my notes").unwrap();
    assert!(run(&back_up, "").await.unwrap_err().contains("left as it is"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");
    fs::remove_file(&file).unwrap();
    for _ in 0..2 {
        run(&back_up, "").await.unwrap();
    }
    assert!(
        run(&["backup", "--database", database, "-"], "").await.unwrap()
            == fs::read_to_string(&file).unwrap()
    );

    let target = Backend::sqlite().await;
    run(&["restore", "--database", target.database.as_ref().unwrap(), file.to_str().unwrap()], "")
        .await
        .unwrap();
    assert_same(&serve_on(target.database.clone()).await, &server.api, &path).await;
}

#[tokio::test]
async fn the_command_backs_up_a_live_sqlite_file() {
    the_command_backs_up_beside_a_server(Backend::sqlite().await).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn the_command_backs_up_a_live_postgres_database() {
    the_command_backs_up_beside_a_server(Backend::postgres().await).await;
}

#[tokio::test]
async fn a_database_of_format_1_is_backed_up_without_being_upgraded() {
    let (source, target) = (Backend::sqlite().await, Backend::sqlite().await);
    let (file, fixture) =
        (source.database.as_ref().unwrap(), include_bytes!("../fixtures/format-1.sqlite"));
    assert!(run(&["backup", "--database", file, "-"], "").await.is_err());
    assert!(!fs::exists(file).unwrap(), "a mistyped path is not created");

    fs::write(file, fixture).unwrap();
    let backup = run(&["backup", "--database", file, "-"], "").await.unwrap();
    assert!(restore(&source, &backup).await.unwrap_err().contains("not empty"));
    assert!(
        fs::read(file).unwrap() == fixture,
        "neither the backup nor a refused restore changes it"
    );
    restore(&target, &backup).await.unwrap();
    crate::formats::format_1_opens_whole(serve_on(target.database.clone()).await).await;
}

#[tokio::test]
async fn a_cut_changed_or_foreign_file_restores_nothing() {
    let api = serve(|_| {}).await;
    let path = fill(&api).await;
    let backup = api.get("/backup").await.text;
    let lines: Vec<_> = backup.split_inclusive('\n').collect();
    let target = Backend::sqlite().await;
    for (file, cause) in [
        (String::new(), "not a tenpin backup"),
        (api.get("/games/export").await.text, "not a tenpin backup"),
        (backup.replacen("\"tenpin_backup\":", "\"tenpin_backup\":99", 1), "newer release"),
        (lines[..lines.len() - 1].concat(), "cut short"),
        (backup[..backup.len() - 3].into(), "line 1212 is cut short"),
        (backup.replacen("\"standing\":[7,10]", "\"standing\":[7,9]", 1), "do not match"),
        (backup.replacen(lines[5], "", 1), "do not match"),
        (backup.replacen(lines[5], &lines[5].repeat(2), 1), "do not match"),
        (backup.repeat(2), "line 1213 comes after"),
    ] {
        let stderr = restore(&target, &file).await.unwrap_err();
        assert!(stderr.contains(cause), "no {cause:?} in {stderr}");
    }
    // The database is still empty, and takes the file as Windows would save it.
    restore(&target, &format!("\u{feff}{}\r\n", backup.replace('\n', "\r\n"))).await.unwrap();
    assert_same(&serve_on(target.database.clone()).await, &api, &path).await;
}
