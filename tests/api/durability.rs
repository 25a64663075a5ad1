//! An acknowledged write must survive a crash, a full disk and a backup of the live file.

use std::{fs, path::Path};

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, Executor, SqliteConnection, sqlite::SqliteConnectOptions};
use tokio::{process::Command, sync::Semaphore};

use crate::support::{Api, Backend, Process, refusal, tenpin, wait_for};

/// Builds request `number` of a lane, so that it can be repeated exactly. Requests come in runs of
/// 21: one creates a game, and the next 20 are its balls.
fn request(api: &Api, lane: usize, number: usize, games: &[String]) -> crate::support::Call {
    let call = match number % 21 {
        0 => api.post("/games", json!({})),
        _ => api.post(&format!("{}/rolls", games[number / 21]), json!({"pins": 1})),
    };
    call.idempotency_key(&format!("lane-{lane}-request-{number:05}"))
}

async fn survives_being_killed(database: &str) {
    let mut lanes: Vec<(usize, Vec<String>)> = vec![Default::default(); 6];
    for round in 0..6 {
        let server = Process::start(&mut tenpin(&["--database", database])).await;
        let (api, answered) = (server.api.clone(), Semaphore::new(0));
        for (lane, (acknowledged, games)) in lanes.iter().enumerate() {
            for (index, game) in games.iter().enumerate() {
                let before = api.get(game).await.ok();
                let balls = (acknowledged - index * 21 - 1).min(20) as u64;
                // The ball that was in flight may have been stored too.
                assert!(
                    (balls..=balls + 1).contains(&before["score"].as_u64().unwrap()),
                    "{balls}: {before}"
                );
                for number in index * 21..(index * 21 + 21).min(*acknowledged) {
                    assert_eq!(
                        request(&api, lane, number, games).await.ok(),
                        before,
                        "a key was lost"
                    );
                }
            }
        }
        let bowl = lanes.iter_mut().enumerate().map(async |(lane, (acknowledged, games))| {
            while let Ok(reply) = request(&api, lane, *acknowledged, games).attempt().await {
                assert_eq!(reply.json["score"], *acknowledged % 21, "{}", reply.text);
                if *acknowledged % 21 == 0 {
                    games.push(format!("/games/{}", reply.json["id"].as_str().unwrap()));
                }
                *acknowledged += 1;
                answered.add_permits(1);
            }
        });
        let kill = async {
            drop(answered.acquire_many(30 + round * 7).await.unwrap());
            server.stop("KILL").await
        };
        wait_for("the lanes to stop", async { tokio::join!(join_all(bowl), kill) }).await;
    }
}

#[tokio::test]
async fn sqlite_keeps_every_acknowledged_ball_and_key_through_sigkill() {
    let backend = Backend::sqlite().await;
    survives_being_killed(backend.database.as_ref().unwrap()).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn postgres_keeps_every_acknowledged_ball_and_key_through_sigkill() {
    survives_being_killed(&Backend::postgres().await.database.unwrap()).await;
}

async fn sqlite(path: &Path) -> SqliteConnection {
    SqliteConnection::connect_with(
        &SqliteConnectOptions::new().filename(path).create_if_missing(true),
    )
    .await
    .unwrap()
}

pub async fn run_sql(path: &Path, sql: String) {
    let mut connection = sqlite(path).await;
    connection.execute(AssertSqlSafe(sql)).await.unwrap();
    connection.close().await.unwrap();
}

#[tokio::test]
async fn a_live_file_refuses_a_second_server_but_not_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let [live, link, backup] =
        ["live.db", "link.db", "backup.db"].map(|name| folder.path().join(name));
    let server = Process::start(tenpin(&["--database"]).arg(&live)).await;
    let path = server.api.game(json!({"notation": "X 7/"})).await;
    std::os::unix::fs::symlink(&live, &link).unwrap();
    for name in [&live, &link] {
        assert!(
            refusal(&["--database", name.to_str().unwrap()])
                .await
                .contains("another tenpin server")
        );
    }

    run_sql(&live, format!("VACUUM INTO '{}'", backup.display())).await;
    let restored = Process::start(tenpin(&["--database"]).arg(&backup)).await;
    assert_eq!(restored.api.get(&path).await.ok(), server.api.get(&path).await.ok());
    assert!(server.stop("TERM").await.status.success());
    assert!(
        !folder.path().join("live.db-wal").exists(),
        "a clean stop leaves everything in the one file"
    );
}

#[tokio::test]
#[ignore = "needs Linux namespaces, to mount a small disk"]
async fn a_full_disk_is_a_clear_error_and_corrupts_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"mount -t tmpfs -o size=2m tmpfs "$1" && head -c 1500000 /dev/zero >"$1/filler" &&
                    exec "$0" --listen 127.0.0.1:0 --database "$1/games.db""#;
    let mut command = Command::new("unshare");
    command.args(["-rm", "sh", "-c", script, env!("CARGO_BIN_EXE_tenpin")]).arg(folder.path());
    let server = Process::start(command.kill_on_drop(true)).await;
    let (api, disk) =
        (&server.api, format!("/proc/{}/root{}", server.id(), folder.path().display()));

    api.import("", "X\n".repeat(5000))
        .await
        .assert_mentions("disk is full")
        .refused(507, "store_full");
    let mut stored = 0;
    while api.post("/games", json!({})).await.status == 201 {
        stored += 1;
        assert!(stored < 10_000, "the disk never fills");
    }
    api.post("/games", json!({})).await.refused(507, "store_full");
    assert_eq!(api.get("/games/export").await.text.lines().count(), 1 + stored);

    fs::remove_file(format!("{disk}/filler")).unwrap();
    api.game(json!({})).await;
    for file in ["games.db", "games.db-wal"] {
        fs::copy(format!("{disk}/{file}"), folder.path().join(file)).unwrap();
    }
    let check = sqlx::query_as(
        "SELECT *, (SELECT count(*) FROM tenpin_records) FROM pragma_integrity_check",
    );
    let found: (String, i64) =
        check.fetch_one(&mut sqlite(&folder.path().join("games.db")).await).await.unwrap();
    assert_eq!(found, ("ok".into(), stored as i64 + 1));
}
