//! The released flags and variables. Add to these, and take none away.

use serde_json::json;
use tokio::process::Command;

use crate::support::{Backend, Process, tenpin, wait_for};

const ORIGINS: [&str; 3] = ["https://a.example", "https://b.example", "https://c.example"];

/// Expects a key of `-secret`, room for one game, all of `ORIGINS`, and the time zone of Tokyo.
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
    for origin in ORIGINS {
        let reply = server.api.get("/health").header("origin", origin).await;
        assert_eq!(reply.header("access-control-allow-origin"), origin);
    }
}

#[tokio::test]
async fn the_flags_take_effect() {
    let mut command =
        tenpin(&["--api-key", "-secret", "--max-games", "1", "--time-zone", "Asia/Tokyo"]);
    command.args(["--allow-origin", ORIGINS[0], "--allow-origin", &ORIGINS[1..].join(",")]);
    command.env("TENPIN_LISTEN", "the flag wins").args(["--listen", "127.0.0.1:0"]);
    settings_take_effect(&mut command).await;
}

#[tokio::test]
async fn the_variables_take_effect() {
    let mut command = tenpin(&[]);
    command.envs([
        ("TENPIN_API_KEY", "-secret"),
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
