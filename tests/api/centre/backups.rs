//! The backups that the server makes by itself.

use std::{fs, path::Path, time::Duration};

use chrono::Utc;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Api, Process, serve_on, tenpin, wait_for};

/// Waits until the server has made or found today's backup, or failed to.
async fn status(api: &Api, is_settled: impl Fn(&Value) -> bool) -> Value {
    let polling = async {
        loop {
            let status = api.get("/backup/daily").await.ok();
            if is_settled(&status) {
                return status;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    wait_for("the daily backup", polling).await
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[tokio::test]
async fn the_days_backup_restores_and_only_the_oldest_backups_are_deleted() {
    let root = TempDir::new().unwrap();
    let path = |name: &str| root.path().join(name).to_str().unwrap().to_owned();
    let server = Process::start(&mut tenpin(&["--database", &path("games.db")])).await;
    let off = server.api.get("/backup/daily").await.ok();
    assert_eq!(off, json!({"enabled": false, "last_succeeded_at": null, "error": null}));
    let empty_backup = server.api.get("/backup").await.text;
    let game = server.api.game(json!({"notation": "X 7/"})).await;
    server.stop("TERM").await;

    let folder = root.path().join("backups");
    fs::create_dir(&folder).unwrap();
    for day in ["2020-01-01", "2020-01-02", "2020-01-03", "2999-01-01"] {
        fs::write(folder.join(format!("tenpin-{day}.jsonl")), &empty_backup).unwrap();
    }
    fs::write(folder.join("before-upgrade.jsonl"), &empty_backup).unwrap();
    fs::write(folder.join("tenpin-2019-01-01.jsonl"), "someone's notes").unwrap();
    let flags =
        ["--database", &path("games.db"), "--backup-dir", &path("backups"), "--backup-keep", "2"];
    let started_on = Utc::now().date_naive();
    let server = Process::start(&mut tenpin(&flags)).await;
    let is_pruned = || !folder.join("tenpin-2020-01-02.jsonl").exists();
    let made =
        status(&server.api, |status| status["last_succeeded_at"].is_string() && is_pruned()).await;
    assert_eq!(made["error"], json!(null));
    server.stop("TERM").await;
    // Midnight may have passed while the server started.
    let has_backup = |day: &String| folder.join(format!("tenpin-{day}.jsonl")).exists();
    let today = [started_on, Utc::now().date_naive()]
        .map(|day| day.to_string())
        .into_iter()
        .find(has_backup)
        .unwrap();
    let days =
        ["2019-01-01", "2020-01-03", &today, "2999-01-01"].map(|day| format!("tenpin-{day}.jsonl"));
    assert_eq!(names_in(&folder)[0], "before-upgrade.jsonl");
    assert_eq!(names_in(&folder)[1..], days);

    let backup = path(&format!("backups/{}", days[2]));
    let restoring = tenpin(&["restore", "--database", &path("copy.db"), &backup]).status();
    assert!(wait_for("the restore", restoring).await.unwrap().success());
    assert_eq!(serve_on(Some(path("copy.db"))).await.get(&game).await.ok()["score"], 30);
}

#[tokio::test]
async fn a_missing_disk_is_reported_and_the_server_still_serves() {
    let root = TempDir::new().unwrap();
    let folder = root.path().join("not mounted/backups");
    let server = Process::start(&mut tenpin(&["--backup-dir", folder.to_str().unwrap()])).await;
    let failed = status(&server.api, |status| !status["error"].is_null()).await;
    assert!(failed["error"].as_str().unwrap().contains("not mounted/backups"), "{failed}");
    assert_eq!((&failed["enabled"], &failed["last_succeeded_at"]), (&json!(true), &json!(null)));
    server.api.game(json!({})).await;
}
