//! What is acknowledged is kept: through crashes, a full disk, backups and upgrades.

use std::{fs, path::Path};

use futures_util::future::join_all;
use serde_json::{Value, json};
use sqlx::{
    AssertSqlSafe, Connection, Executor, PgConnection, SqliteConnection,
    sqlite::SqliteConnectOptions,
};
use tokio::{process::Command, sync::Semaphore};

use crate::support::{Api, Backend, Process, refusal, serve_on, tenpin, wait_for};

/// One lane's requests, which follow from their number alone. Each game is created, then gets 20 balls.
fn request(api: &Api, lane: usize, number: usize, games: &[String]) -> crate::support::Call {
    let call = match number % 21 {
        0 => api.post("/games", json!({})),
        _ => api.post(&format!("{}/rolls", games[number / 21]), json!({"pins": 1})),
    };
    call.key(&format!("lane-{lane}-request-{number:05}"))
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

async fn run_sql(path: &Path, sql: String) {
    let mut connection = sqlite(path).await;
    connection.execute(AssertSqlSafe(sql)).await.unwrap();
    connection.close().await.unwrap();
}

#[tokio::test]
async fn a_foreign_or_newer_file_is_refused_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let [text, foreign, newer] = ["text", "foreign", "newer"].map(|name| folder.path().join(name));
    fs::write(&text, "Ana: X 7/").unwrap();
    run_sql(&foreign, "CREATE TABLE games (title TEXT)".into()).await;
    fs::write(&newer, include_bytes!("../fixtures/format-1.sqlite")).unwrap();
    run_sql(
        &newer,
        "INSERT INTO tenpin_migrations VALUES (9999, '', '2040-01-01', 1, x'00', 0)".into(),
    )
    .await;

    for (path, cause) in [
        (text, "not a tenpin database"),
        (foreign, "not a tenpin database"),
        (newer, "newer release"),
    ] {
        let before = fs::read(&path).unwrap();
        let message = refusal(&["--database", path.to_str().unwrap()]).await;
        assert!(message.contains(cause), "{message}");
        assert!(fs::read(&path).unwrap() == before, "{path:?} was changed");
    }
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

    api.import("", "X\n".repeat(5000)).await.saying("disk is full").refused(507, "store_full");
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

/// Everything in `format-1.json` must still be in the replies. Later releases may add fields.
#[track_caller]
fn assert_contains(found: &Value, expected: &Value) {
    match expected {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| assert_contains(&found[name], value))
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{found}");
            items.iter().enumerate().for_each(|(index, item)| assert_contains(&found[index], item));
        }
        _ => assert_eq!(found, expected),
    }
}

pub async fn format_1_opens_whole(api: Api) {
    let mut replies: Value =
        serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    // That release listed a match's games by id. Its two second games now come before its first ones.
    let the_match = replies["/matches/0fb7dcae-dd5e-4b8b-9f52-2a6a659516cd"].clone();
    let listed = &mut replies["/games"]["games"].as_array_mut().unwrap()[..4];
    for game in listed.iter_mut() {
        let is_second = |bowler: &Value| bowler["games"][1]["id"] == game["id"];
        let number =
            1 + the_match["bowlers"].as_array().unwrap().iter().filter(|it| is_second(it)).count();
        game["game_number"] = json!(number);
    }
    listed.sort_by_key(|game| game["game_number"] == 1);
    for (path, expected) in replies.as_object().unwrap() {
        assert_contains(&api.get(path).await.ok(), expected);
    }
    for (list, count) in
        [("games", 9), ("games?bowler=ana", 2), ("matches?status=in_progress&bowler=bo", 1)]
    {
        let page = api.get(&format!("/{list}")).await.ok();
        assert_eq!(
            page[list.split('?').next().unwrap()].as_array().unwrap().len(),
            count,
            "{list}"
        );
    }
    // Keys and imported ids that were stored then still mean the same.
    let game =
        api.post("/games", json!({"bowler": "Zoë"})).key("format-1-creates-a-game").await.ok();
    let rolls = format!("/games/{}/rolls", game["id"].as_str().unwrap());
    assert_eq!(api.post(&rolls, json!({"standing": [7, 10]})).key("ball-1").await.ok(), game);
    assert_eq!(
        api.import("", include_str!("../cases/import/notation-column.csv")).await.ok()["duplicates"],
        3
    );
    assert_eq!(api.post(&rolls, json!({"standing": [7]})).await.ok()["notation"], "(8)1");
}

#[tokio::test]
async fn the_first_sqlite_format_opens_whole() {
    let backend = Backend::sqlite().await;
    fs::write(backend.database.as_ref().unwrap(), include_bytes!("../fixtures/format-1.sqlite"))
        .unwrap();
    format_1_opens_whole(serve_on(backend.database.clone()).await).await;
}

#[tokio::test]
async fn an_upgrade_lists_a_finished_match_as_complete_and_gets_past_a_damaged_game() {
    let backend = Backend::sqlite().await;
    let file = Path::new(backend.database.as_ref().unwrap());
    fs::write(file, include_bytes!("../fixtures/format-1.sqlite")).unwrap();
    let changes = r#"UPDATE games SET body = json_set(body, '$.absent', json('true')) WHERE match_id IS NOT NULL;
                     UPDATE games SET body = '{' WHERE bowler_key = 'kim minjun'"#;
    run_sql(file, changes.into()).await;
    let api = serve_on(backend.database.clone()).await;
    assert_eq!(api.get("/matches?status=complete").await.ok()["matches"][0]["version"], 4);
    assert_eq!(api.get("/matches?status=in_progress").await.ok()["matches"], json!([]));
    assert_eq!(api.get("/games").await.ok()["games"].as_array().unwrap().len(), 8);
    api.get("/games/fc0d9888-7234-5110-af16-eb0a1ca92fef").await.refused(500, "internal");
}

#[tokio::test]
async fn a_name_or_quoted_key_that_only_the_first_release_took_still_works() {
    let backend = Backend::sqlite().await;
    let file = Path::new(backend.database.as_ref().unwrap());
    fs::write(file, include_bytes!("../fixtures/format-1.sqlite")).unwrap();
    // As that release stored `POST /games` of this body, with this key in its quotes.
    let (body, key) = (json!({"rolls": [7]}), "\"a-quoted-key-of-old\"");
    let game = r#"{"id":"03253611-2709-5d3f-b1cb-d7bb9bfb7d8a","bowler":null,"started_at":"2026-12-25T19:22:52.835Z","match_id":null,"seed":null,"version":1,"absent":false,"rules":"standard","rolls":[7],"retry_keys":[[12893490906638983349,9608027043592991282]]}"#;
    let changes = format!(
        "INSERT INTO games VALUES (json_extract('{game}', '$.id'), NULL, NULL, 0, 'in_progress', '{game}');
         UPDATE games SET body = replace(body, '\"Ana\"', '\"A\u{202e}na\"');
         UPDATE matches SET body = replace(body, '\"Ana\"', '\"A\u{202e}na\"')"
    );
    run_sql(file, changes).await;
    let api = serve_on(backend.database.clone()).await;
    api.post("/games", body).key(key).await.ok();
    let found = &api.get("/matches?bowler=A%E2%80%AEna").await.ok()["matches"][0];
    assert_eq!(found["bowlers"][0]["name"], "A\u{202e}na");
    api.post(&format!("/matches/{}/rolls", found["id"].as_str().unwrap()), json!({"pins": 1}))
        .await
        .ok();
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn the_first_postgres_format_opens_whole() {
    let url = Backend::postgres().await.database.unwrap();
    let mut connection = PgConnection::connect(&url).await.unwrap();
    connection.execute(include_str!("../fixtures/format-1.postgres.sql")).await.unwrap();
    format_1_opens_whole(serve_on(Some(url.clone())).await).await;

    connection
        .execute("INSERT INTO tenpin_migrations VALUES (9999, '', now(), true, '', 0)")
        .await
        .unwrap();
    assert!(refusal(&["--database", &url]).await.contains("newer release"));
    connection
        .execute("DROP TABLE tenpin_migrations; CREATE TABLE games (title text)")
        .await
        .unwrap();
    assert!(refusal(&["--database", &url]).await.contains("another program's"));
}
