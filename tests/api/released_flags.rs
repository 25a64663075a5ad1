//! The released subcommands, flags and variables. Add to these, and take none away.

use std::{fs, path::Path, time::Duration};

use serde_json::json;
use tempfile::TempDir;
use tokio::process::Command;

use crate::support::{Backend, Process, tenpin, wait_for};

const ORIGINS: [&str; 3] = ["https://a.example", "https://b.example", "https://c.example"];

/// Expects a key of `-secret`, a read key of `-reader`, room for one game, all of `ORIGINS`, and the
/// time zone of Tokyo.
async fn settings_take_effect(command: &mut Command) {
    let server = Process::start(command).await;
    let create = || server.api.post("/games", json!({}));
    create().await.refused(401, "unauthorized");
    let import = server
        .api
        .import("", "Date,Score\n2026-03-14,150")
        .header("authorization", "Bearer -secret");
    assert_eq!(import.await.ok()["first_date"], "2026-03-13T15:00:00.000Z");
    create().header("authorization", "Bearer -secret").await.refused(507, "store_full");
    let reader = server.api.with("-reader");
    assert_eq!(reader.get("/games").await.ok()["games"][0]["score"], 150);
    reader.post("/games", json!({})).await.refused(403, "forbidden");
    for origin in ORIGINS {
        let reply = server.api.get("/health").header("origin", origin).await;
        assert_eq!(reply.header("access-control-allow-origin"), origin);
    }
}

#[tokio::test]
async fn the_flags_take_effect() {
    let mut command =
        tenpin(&["--api-key", "-secret", "--max-games", "1", "--time-zone", "Asia/Tokyo"]);
    command.args(["--read-key", "-reader"]);
    command.args(["--allow-origin", ORIGINS[0], "--allow-origin", &ORIGINS[1..].join(",")]);
    command.env("TENPIN_LISTEN", "the flag wins").args(["--listen", "127.0.0.1:0"]);
    settings_take_effect(&mut command).await;
}

#[tokio::test]
async fn the_variables_take_effect() {
    let mut command = tenpin(&[]);
    command.envs([
        ("TENPIN_API_KEY", "-secret"),
        ("TENPIN_READ_KEY", "-reader"),
        ("TENPIN_MAX_GAMES", "1"),
        ("TENPIN_TIME_ZONE", "Asia/Tokyo"),
    ]);
    settings_take_effect(command.env("TENPIN_ALLOW_ORIGIN", ORIGINS.join(","))).await;
}

#[tokio::test]
async fn the_flag_and_the_variable_name_the_same_database() {
    let backend = Backend::sqlite().await;
    let database = backend.database.as_deref().unwrap();
    let by_flag = Process::start(&mut tenpin(&["--database", database])).await;
    let path = by_flag.api.game(json!({"notation": "X"})).await;
    by_flag.stop("TERM").await;

    let by_variable = Process::start(tenpin(&[]).env("TENPIN_DATABASE", database)).await;
    assert_eq!(by_variable.api.get(&path).await.ok()["notation"], "X");
}

/// Expects daily backups in `folder`, of which only one is kept.
async fn backup_settings_take_effect(command: &mut Command, folder: &Path) {
    let old = folder.join("tenpin-2000-01-01.jsonl");
    fs::write(&old, include_str!("../fixtures/format-6.backup.jsonl")).unwrap();
    let server = Process::start(command).await;
    let replacing = async {
        while old.exists()
            || server.api.get("/backup/daily").await.ok()["last_succeeded_at"].is_null()
        {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    wait_for("the day's backup to replace the old one", replacing).await;
    assert_ne!(folder.read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn the_flags_for_daily_backups_take_effect() {
    let folder = TempDir::new().unwrap();
    let mut command = tenpin(&["--backup-keep", "1", "--backup-dir"]);
    backup_settings_take_effect(command.arg(folder.path()), folder.path()).await;
}

#[tokio::test]
async fn the_variables_for_daily_backups_take_effect() {
    let folder = TempDir::new().unwrap();
    let mut command = tenpin(&[]);
    command.env("TENPIN_BACKUP_KEEP", "1").env("TENPIN_BACKUP_DIR", folder.path());
    backup_settings_take_effect(&mut command, folder.path()).await;
}

#[tokio::test]
async fn backup_and_restore_take_the_database_by_flag_or_by_variable() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let [first, second, third, file] = ["1.db", "2.db", "3.db", "backup.jsonl"].map(path);
    let server = Process::start(&mut tenpin(&["--database", &first])).await;
    let game = server.api.game(json!({"notation": "X"})).await;
    server.stop("TERM").await;

    let later_file = path("later.jsonl");
    for command in [
        &mut tenpin(&["backup", "--database", &first, &file]),
        &mut tenpin(&["restore", "--database", &second, &file]),
        tenpin(&["backup", &later_file]).env("TENPIN_DATABASE", &second),
        tenpin(&["restore", &later_file]).env("TENPIN_DATABASE", &third),
    ] {
        let output = wait_for("the subcommand to end", command.output()).await.unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    let copy = Process::start(&mut tenpin(&["--database", &third])).await;
    assert_eq!(copy.api.get(&game).await.ok()["notation"], "X");
}

#[tokio::test]
async fn help_and_version_print_and_exit() {
    let version = concat!("tenpin ", env!("CARGO_PKG_VERSION"));
    for (flag, words) in
        [("-h", "Usage"), ("--help", "Usage"), ("-V", version), ("--version", version)]
    {
        let output = wait_for(flag, tenpin(&[flag]).output()).await.unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && printed.contains(words), "{output:?}");
    }
}
