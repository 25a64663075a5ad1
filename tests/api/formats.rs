//! Every released storage format must still open, with nothing lost.

use std::{fs, path::Path};

use serde_json::{Value, json};
use sqlx::{Connection, Executor, PgConnection};

use crate::{
    backup::restore,
    durability::run_sql,
    support::{Api, Backend, Process, refusal, serve, serve_on, tenpin},
    tokens::{Authorised, KEY},
};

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

/// Everything in a format's `.json` must still be in the replies. Later releases may add fields.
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
    // Release 0.1.0 listed a match's games by id. Lists now put the highest game number first, so
    // the expected list is reordered to match.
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
    // The idempotency keys and imported ids in the fixture must still be recognised.
    let game = api
        .post("/games", json!({"bowler": "Zoë"}))
        .idempotency_key("format-1-creates-a-game")
        .await
        .ok();
    let rolls = format!("/games/{}/rolls", game["id"].as_str().unwrap());
    assert_eq!(
        api.post(&rolls, json!({"standing": [7, 10]})).idempotency_key("ball-1").await.ok(),
        game
    );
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
    // This is the row that release 0.1.0 stored for `POST /games` with this body and this key,
    // quotes included.
    let (body, key) = (json!({"rolls": [7]}), "\"a-quoted-key-of-old\"");
    let game = r#"{"id":"03253611-2709-5d3f-b1cb-d7bb9bfb7d8a","bowler":null,"started_at":"2026-12-25T19:22:52.835Z","match_id":null,"seed":null,"version":1,"absent":false,"rules":"standard","rolls":[7],"retry_keys":[[12893490906638983349,9608027043592991282]]}"#;
    let changes = format!(
        "INSERT INTO games VALUES (json_extract('{game}', '$.id'), NULL, NULL, 0, 'in_progress', '{game}');
         UPDATE games SET body = replace(body, '\"Ana\"', '\"A\u{202e}na\"');
         UPDATE matches SET body = replace(body, '\"Ana\"', '\"A\u{202e}na\"')"
    );
    run_sql(file, changes).await;
    let api = serve_on(backend.database.clone()).await;
    api.post("/games", body).idempotency_key(key).await.ok();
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

#[tokio::test]
async fn an_upgrade_logs_how_far_it_has_come() {
    let backend = Backend::sqlite().await;
    let file = backend.database.as_ref().unwrap();
    fs::write(file, include_bytes!("../fixtures/format-1.sqlite")).unwrap();
    let server = Process::start(&mut tenpin(&["--database", file])).await;
    let log = String::from_utf8(server.stop("TERM").await.stderr).unwrap();
    for words in ["from format 1 to format", "10 of 10 records", "the database is upgraded"] {
        assert!(log.contains(words), "{words} in {log}");
    }
}

const FORMAT_2_BACKUP: &str = include_str!("../fixtures/format-2.backup.jsonl");

async fn format_2_opens_whole(backend: Backend) {
    let api = serve(|config| {
        (config.database, config.api_key) = (backend.database.clone(), Some(KEY.into()))
    })
    .await;
    let fixture: Value = serde_json::from_str(include_str!("../fixtures/format-2.json")).unwrap();
    let text = |name: &str| fixture[name].as_str().unwrap();
    let assert_unchanged = async || {
        for (path, expected) in fixture["replies"].as_object().unwrap() {
            assert_contains(&api.get(path).bearer(KEY).await.ok(), expected);
        }
    };
    assert_unchanged().await;

    // The idempotency keys, tokens and imported ids in the fixture must still be recognised.
    for request in fixture["keyed_requests"].as_array().unwrap() {
        let [path, key] = ["path", "key"].map(|name| request[name].as_str().unwrap());
        api.post(path, request["body"].clone()).idempotency_key(key).bearer(KEY).await.ok();
    }
    assert_eq!(api.import("", text("imported_file")).bearer(KEY).await.ok()["imported"], 0);
    assert_unchanged().await;

    let undo = api.post("/lanes/1/undo", json!({})).bearer(text("lane_token")).await.ok();
    assert_contains(&undo, &fixture["after_undo_on_lane_1"]);
    let member = format!("{}/members/1", text("league"));
    api.patch(&member, json!({"entering_average": 120})).bearer(text("league_token")).await.ok();
    let standings = api.get(&format!("{}/standings", text("league"))).await.ok();
    assert_contains(&standings, &fixture["standings_after_average_of_120"]);
}

#[test]
fn the_second_formats_fixtures_hold_every_kind_of_record() {
    let dump = include_str!("../fixtures/format-2.postgres.sql");
    let file = String::from_utf8_lossy(include_bytes!("../fixtures/format-2.sqlite"));
    for kind in ["game", "match", "lane", "lane_label", "league", "ledger"] {
        let key = FORMAT_2_BACKUP.split('"').find(|it| it.starts_with(&format!("{kind}/")));
        assert!(key.is_some_and(|key| dump.contains(key) && file.contains(key)), "{kind}");
    }
}

#[tokio::test]
async fn the_second_sqlite_format_opens_whole() {
    let backend = Backend::sqlite().await;
    fs::write(backend.database.as_ref().unwrap(), include_bytes!("../fixtures/format-2.sqlite"))
        .unwrap();
    format_2_opens_whole(backend).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn the_second_postgres_format_opens_whole() {
    let backend = Backend::postgres().await;
    let mut connection = PgConnection::connect(backend.database.as_ref().unwrap()).await.unwrap();
    connection.execute(include_str!("../fixtures/format-2.postgres.sql")).await.unwrap();
    format_2_opens_whole(backend).await;
}

#[tokio::test]
async fn a_backup_of_the_second_format_restores_whole_into_sqlite() {
    let backend = Backend::sqlite().await;
    restore(&backend, FORMAT_2_BACKUP).await.unwrap();
    format_2_opens_whole(backend).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_backup_of_the_second_format_restores_whole_into_postgres() {
    let backend = Backend::postgres().await;
    restore(&backend, FORMAT_2_BACKUP).await.unwrap();
    format_2_opens_whole(backend).await;
}
