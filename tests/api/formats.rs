//! Every released storage format must still open, with nothing lost.

use std::{fs, path::Path};

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

use crate::{
    backup::{restore, run},
    durability::run_sql,
    support::{Api, Backend, Process, column, refusal, serve_on, tenpin},
    tokens::{Authorised, KEY, serve_with_key_on, token},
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
    check_feed_works(&api).await;
}

/// Formats 1 to 3 had no feed of results.
async fn check_feed_works(api: &Api) {
    let mut follower = api.follow("").await;
    let mut games = api.games().await.into_iter();
    let is_result = |game: &Value| game["status"] == "complete" && game["seed"].is_null();
    let stored = games.find(is_result).unwrap()["id"].clone();
    api.patch(&format!("/games/{}", stored.as_str().unwrap()), json!({"tags": {"feed": "yes"}}))
        .await
        .ok();
    let new = api.post("/games", json!({"score": 150})).await.is(201).json["id"].clone();
    assert_eq!(column(&follower.catch_up().await.into(), "id"), json!([stored, new]));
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
    let api = serve_with_key_on(backend.database.clone()).await;
    let fixture: Value = serde_json::from_str(include_str!("../fixtures/format-2.json")).unwrap();
    check_replies_and_changes(&api, &fixture).await;

    // A stored league keeps the lanes that its three teams use.
    let league = api.get(fixture["league"].as_str().unwrap()).await.ok();
    assert_eq!(league["lanes"], json!([1, 2, 3, 4]));
    // It also keeps the rules that it was scored by.
    assert_eq!(
        [&league["average_order"], &league["blind_without_average"]],
        ["week", "no_handicap"]
    );
    // Format 2 does not say who ended a match or when it was scored, so tokens get the stricter answer.
    for id in ["6419a92a-0ab6-418f-bb14-e1dd18e0adaf", "a6b93783-4116-45b9-957f-b7a19dddbbf5"] {
        let secret = token(&api, &format!("/matches/{id}/token"), KEY).await;
        let call = api.patch(&format!("/matches/{id}"), json!({"ended": false}));
        call.bearer(&secret).await.refused(403, "forbidden");
    }
    check_feed_works(&api.with(KEY)).await;
}

/// What the fixtures of format 2 and later ones have in common.
async fn check_replies_and_changes(api: &Api, fixture: &Value) {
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

/// The fixture's own match tokens have expired, so this SQL gives some of its league's matches live ones.
fn give_week_3_a_live_token() -> String {
    let fixture = r#""fixture":{"league_id":"d838ce79-f808-58b7-b53f-834e98897cd6","week":3"#;
    let token = r#""token":{"secret":"live","expires_at":"2999-01-01T00:00:00Z"}"#;
    format!("UPDATE tenpin_records SET body = replace(body, '{fixture}', '{token},{fixture}')")
}

async fn a_match_token_from_format_2_is_revoked_with_its_leagues(backend: &Backend) {
    let api = serve_with_key_on(backend.database.clone()).await;
    let call = || api.patch("/matches/ea6967f1-7aee-4d98-91ac-ead8899001e1", json!({}));
    call().bearer("live").await.ok();
    api.delete("/leagues/d838ce79-f808-58b7-b53f-834e98897cd6/token").bearer(KEY).await.is(204);
    call().bearer("live").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn upgrading_or_restoring_sqlite_tells_leagues_of_their_matches_tokens() {
    let upgraded = Backend::sqlite().await;
    let file = upgraded.database.as_ref().unwrap();
    fs::write(file, include_bytes!("../fixtures/format-2.sqlite")).unwrap();
    run_sql(Path::new(file), give_week_3_a_live_token()).await;
    let backup = run(&["backup", "--database", file, "-"], "").await.unwrap();
    a_match_token_from_format_2_is_revoked_with_its_leagues(&upgraded).await;

    let restored = Backend::sqlite().await;
    restore(&restored, &backup).await.unwrap();
    a_match_token_from_format_2_is_revoked_with_its_leagues(&restored).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn upgrading_postgres_tells_leagues_of_their_matches_tokens() {
    let backend = Backend::postgres().await;
    let mut connection = PgConnection::connect(backend.database.as_ref().unwrap()).await.unwrap();
    connection.execute(include_str!("../fixtures/format-2.postgres.sql")).await.unwrap();
    connection.execute(AssertSqlSafe(give_week_3_a_live_token())).await.unwrap();
    a_match_token_from_format_2_is_revoked_with_its_leagues(&backend).await;
}

const FORMAT_3_BACKUP: &str = include_str!("../fixtures/format-3.backup.jsonl");

async fn format_3_opens_whole(backend: Backend) {
    let api = serve_with_key_on(backend.database.clone()).await;
    let fixture: Value = serde_json::from_str(include_str!("../fixtures/format-3.json")).unwrap();
    check_replies_and_changes(&api, &fixture).await;
    check_requests_in_order(&api, &fixture).await;
    check_feed_works(&api.with(KEY)).await;
}

/// Each of these requests gets its reply because of a field that format 3 or a later one added.
async fn check_requests_in_order(api: &Api, fixture: &Value) {
    for request in fixture["requests_in_order"].as_array().unwrap() {
        let text = |name: &str| request[name].as_str().unwrap();
        let call = api.call(text("method").parse().unwrap(), text("path"));
        let call = call.body(request["body"].to_string());
        let reply = call.bearer(request["token"].as_str().unwrap_or(KEY)).await;
        assert_eq!(request["status"], reply.status, "{}: {}", text("why"), reply.text);
        if let Some(expected) = request.get("reply") {
            assert_contains(&reply.json, expected);
        }
    }
}

#[test]
fn the_third_formats_fixtures_use_every_new_field() {
    let dump = include_str!("../fixtures/format-3.postgres.sql");
    let file = String::from_utf8_lossy(include_bytes!("../fixtures/format-3.sqlite"));
    for field in [
        r#""ended_by_token":true"#,
        r#""last_score_at":""#,
        r#""former_lanes":[{"#,
        r#""match_tokens":{""#,
        r#""given_lanes":"for_all_teams""#,
        r#""given_lanes":{"for_teams":"#,
        r#""given_lanes":{"chosen":["#,
    ] {
        assert!([FORMAT_3_BACKUP, dump, &file].iter().all(|text| text.contains(field)), "{field}");
    }
}

#[tokio::test]
async fn the_third_sqlite_format_opens_whole() {
    let backend = Backend::sqlite().await;
    fs::write(backend.database.as_ref().unwrap(), include_bytes!("../fixtures/format-3.sqlite"))
        .unwrap();
    format_3_opens_whole(backend).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn the_third_postgres_format_opens_whole() {
    let backend = Backend::postgres().await;
    let mut connection = PgConnection::connect(backend.database.as_ref().unwrap()).await.unwrap();
    connection.execute(include_str!("../fixtures/format-3.postgres.sql")).await.unwrap();
    format_3_opens_whole(backend).await;
}

#[tokio::test]
async fn a_backup_of_the_third_format_restores_whole_into_sqlite() {
    let backend = Backend::sqlite().await;
    restore(&backend, FORMAT_3_BACKUP).await.unwrap();
    format_3_opens_whole(backend).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_backup_of_the_third_format_restores_whole_into_postgres() {
    let backend = Backend::postgres().await;
    restore(&backend, FORMAT_3_BACKUP).await.unwrap();
    format_3_opens_whole(backend).await;
}

const FORMAT_4_BACKUP: &str = include_str!("../fixtures/format-4.backup.jsonl");
const FORMAT_4_DUMP: &str = include_str!("../fixtures/format-4.postgres.sql");
const FORMAT_4_FILE: &[u8] = include_bytes!("../fixtures/format-4.sqlite");

/// `source` is the database that the fixture is a copy of, or `None` for the backup.
async fn format_4_opens_whole(backend: Backend, source: Option<&str>) {
    let api = serve_with_key_on(backend.database.clone()).await;
    let desk = api.with(KEY);
    let fixture: Value = serde_json::from_str(include_str!("../fixtures/format-4.json")).unwrap();
    let feed = &fixture["feed"];
    // In the PostgreSQL dump, the second of these changes has yet to be numbered.
    for (store, cursor) in feed["cursors"].as_object().unwrap() {
        let reply = desk.get(&format!("/games/changes?after={}", cursor.as_str().unwrap())).await;
        if source == Some(store) {
            assert_eq!(column(&reply.ok()["changes"], "id"), feed["changed_since"]);
        } else {
            reply.refused(410, "cursor_expired");
        }
    }
    check_replies_and_changes(&api, &fixture).await;
    check_requests_in_order(&api, &fixture).await;

    let mut follower = desk.follow("").await;
    desk.delete(&format!("/games/{}", feed["reopened_game"].as_str().unwrap())).await.is(204);
    assert_eq!(follower.catch_up().await, [json!({"id": feed["reopened_game"], "game": null})]);
}

#[test]
fn the_fourth_formats_fixtures_use_every_new_kind_of_record_and_field() {
    let file = String::from_utf8_lossy(FORMAT_4_FILE);
    for part in [
        "bowler_token/",
        "bowler_links/",
        "import/",
        "import_part/",
        r#""is_read_only":true"#,
        r#""own":""#,
        r#""read_only":""#,
        r#""imported_at":"2999"#,
        r#""file_name":""#,
        r#""by":""#,
        r#""is_undone":true"#,
        r#""added":[""#,
        r#""replaced":[{"#,
        r#""number":2,"guest":true"#,
        r#""seat":1,"guest":true"#,
        r#""self_entered":true"#,
        r#""reopened":true"#,
        r#""plain_date":""#,
        r#""import_mark":"#,
        r#""started_by":""#,
        r#""rejoined_at":2"#,
    ] {
        let texts = [FORMAT_4_BACKUP, FORMAT_4_DUMP, &file];
        assert!(texts.iter().all(|text| text.contains(part)), "{part}");
    }
}

#[tokio::test]
async fn the_fourth_sqlite_format_opens_whole() {
    let backend = Backend::sqlite().await;
    fs::write(backend.database.as_ref().unwrap(), FORMAT_4_FILE).unwrap();
    format_4_opens_whole(backend, Some("sqlite")).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn the_fourth_postgres_format_opens_whole() {
    let backend = Backend::postgres().await;
    let mut connection = PgConnection::connect(backend.database.as_ref().unwrap()).await.unwrap();
    connection.execute(FORMAT_4_DUMP).await.unwrap();
    format_4_opens_whole(backend, Some("postgres")).await;
}

#[tokio::test]
async fn a_backup_of_the_fourth_format_restores_whole_into_sqlite() {
    let backend = Backend::sqlite().await;
    restore(&backend, FORMAT_4_BACKUP).await.unwrap();
    format_4_opens_whole(backend, None).await;
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_backup_of_the_fourth_format_restores_whole_into_postgres() {
    let backend = Backend::postgres().await;
    restore(&backend, FORMAT_4_BACKUP).await.unwrap();
    format_4_opens_whole(backend, None).await;
}

const FORMAT_5_BACKUP: &str = include_str!("../fixtures/format-5.backup.jsonl");
const FORMAT_5_DUMP: &str = include_str!("../fixtures/format-5.postgres.sql");
const FORMAT_5_FILE: &[u8] = include_bytes!("../fixtures/format-5.sqlite");
const FORMAT_5_REPLIES: &str = include_str!("../fixtures/format-5.json");

const FORMAT_6_BACKUP: &str = include_str!("../fixtures/format-6.backup.jsonl");
const FORMAT_6_DUMP: &str = include_str!("../fixtures/format-6.postgres.sql");
const FORMAT_6_FILE: &[u8] = include_bytes!("../fixtures/format-6.sqlite");
const FORMAT_6_REPLIES: &str = include_str!("../fixtures/format-6.json");

async fn gives_the_replies(backend: Backend, replies: &str) {
    let api = serve_with_key_on(backend.database.clone()).await;
    let fixture: Value = serde_json::from_str(replies).unwrap();
    for (path, expected) in fixture["replies"].as_object().unwrap() {
        assert_contains(&api.get(path).bearer(KEY).await.ok(), expected);
    }
    check_requests_in_order(&api, &fixture).await;
}

#[test]
fn the_fifth_formats_fixtures_use_every_new_kind_of_record_and_field() {
    let file = String::from_utf8_lossy(FORMAT_5_FILE);
    let kinds = "visit/ centre/ bookings/ pairings/ accounts/ three_six_nine eight_pin_no_tap seven_pin_no_tap";
    let fields = "frame_count bumpers usage taken_back removed_bowlers withdrawals kept_on last_bowled_on \
                  pre_bowls postponed_to bowled_on extras is_extra win_points carried_games division \
                  association_id contact left_from_week former_teams totals rest_by_points";
    let keys = fields.split(' ').map(|field| format!("\"{field}\":"));
    for part in kinds.split(' ').map(String::from).chain(keys) {
        let texts = [FORMAT_5_BACKUP, FORMAT_5_DUMP, &file];
        assert!(texts.iter().all(|text| text.contains(&part)), "{part}");
    }
}

#[test]
fn the_sixth_formats_fixtures_use_every_new_kind_of_record_and_field() {
    let file = String::from_utf8_lossy(FORMAT_6_FILE);
    let fields = "benched best_events best_games best_of carry_pins combines combines_all cut divisions \
                  draw entry_fee first_game format min_events only_shares_lanes opt_in paid_out \
                  place_points prizes_by_hand reserve side_brackets side_handicaps squad throwers \
                  tie_breaks tournament_id win_bonus";
    let keys = fields.split(' ').map(|field| format!("\"{field}\":"));
    for part in ["tournament/", "results_page/"].map(String::from).into_iter().chain(keys) {
        let texts = [FORMAT_6_BACKUP, FORMAT_6_DUMP, &file];
        assert!(texts.iter().all(|text| text.contains(&part)), "{part}");
    }
}

#[tokio::test]
async fn the_fifth_and_sixth_sqlite_formats_and_their_backups_open_whole() {
    for (file, backup, replies) in [
        (FORMAT_5_FILE, FORMAT_5_BACKUP, FORMAT_5_REPLIES),
        (FORMAT_6_FILE, FORMAT_6_BACKUP, FORMAT_6_REPLIES),
    ] {
        let backend = Backend::sqlite().await;
        fs::write(backend.database.as_ref().unwrap(), file).unwrap();
        gives_the_replies(backend, replies).await;

        let restored = Backend::sqlite().await;
        restore(&restored, backup).await.unwrap();
        gives_the_replies(restored, replies).await;
    }
}

#[tokio::test]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn the_fifth_and_sixth_postgres_formats_and_their_backups_open_whole() {
    for (dump, backup, replies) in [
        (FORMAT_5_DUMP, FORMAT_5_BACKUP, FORMAT_5_REPLIES),
        (FORMAT_6_DUMP, FORMAT_6_BACKUP, FORMAT_6_REPLIES),
    ] {
        let backend = Backend::postgres().await;
        let url = backend.database.as_ref().unwrap();
        PgConnection::connect(url).await.unwrap().execute(dump).await.unwrap();
        gives_the_replies(backend, replies).await;

        let restored = Backend::postgres().await;
        restore(&restored, backup).await.unwrap();
        gives_the_replies(restored, replies).await;
    }
}

/// The release that upgrades a database may also be the one that brings new time zone rules.
#[tokio::test]
async fn an_upgrade_lists_a_league_that_older_time_zone_rules_placed_elsewhere() {
    let backend = Backend::sqlite().await;
    let database = backend.database.as_deref().unwrap();
    fs::write(database, include_bytes!("../fixtures/format-2.sqlite")).unwrap();
    // An entry ends with 56 characters for its position, of which the first 16 are the start time.
    let move_in_time = "UPDATE tenpin_listings \
        SET entry = substr(entry, 1, length(entry) - 56) || '7000000000000000' || substr(entry, -40) \
        WHERE entry LIKE 'league/%'";
    run_sql(Path::new(database), move_in_time.into()).await;

    let api = serve_on(backend.database.clone()).await;
    let stored = api.get("/backup").await.is(200).text.matches(r#"{"key":"league/"#).count();
    assert!(stored > 0);
    assert_eq!(api.get("/leagues").await.ok()["leagues"].as_array().unwrap().len(), stored);
}
