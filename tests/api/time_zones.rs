//! The time zone in which a plain date is read.

use serde_json::json;
use sqlx::{Connection, Executor, PgConnection, SqliteConnection, sqlite::SqliteConnectOptions};

use crate::{
    leagues::small_league,
    support::{Backend, Process, column, refusal, serve, serve_on, tenpin},
};

#[tokio::test]
async fn a_plain_date_is_in_the_servers_zone_unless_the_request_names_another() {
    let api = serve(|config| config.time_zone = "America/Los_Angeles".into()).await;
    let evening = json!({"bowler": "Ana", "started_at": "2026-03-14T19:30:00-07:00", "score": 150});
    let path = api.game(evening).await;
    // The clocks went forward that day, so it had 23 hours.
    for time in ["07T23:59:59.999-08", "08T00:00:00-08", "08T23:59:59.999-07", "09T00:00:00-07"] {
        api.game(json!({"bowler": "Ana", "started_at": format!("2026-03-{time}:00"), "score": 1}))
            .await;
    }
    for (query, pinfall) in [
        ("from=2026-03-14&to=2026-03-14", 150),
        ("from=2026-03-15", 0),
        ("from=2026-03-15&time_zone=UTC", 150),
        ("from=2026-03-08&to=2026-03-08", 2),
        ("from=0001-01-01&to=9999-12-31&time_zone=Etc/GMT+8", 154),
        ("from=0001-01-01&to=9999-12-31&time_zone=asia/tokyo", 154),
    ] {
        let stats = api.get(&format!("/stats?bowler=Ana&{query}")).await.ok();
        assert_eq!(stats["pinfall"], pinfall, "{query}");
    }
    assert_eq!(api.get(&path).await.ok()["started_at"], "2026-03-15T02:30:00.000Z");
    api.get(&format!("{path}/sheet")).await.assert_mentions("2026-03-14T19:30:00.000-07:00");
    api.get(&format!("{path}/sheet?time_zone=UTC"))
        .await
        .assert_mentions("2026-03-15T02:30:00.000Z");
    let body = json!({"started_at": "2026-03-15T02:30:00Z", "bowlers": [{"name": "Bo"}]});
    api.get(&format!("{}/sheet", api.create_match(body).await))
        .await
        .assert_mentions("2026-03-14T19:30");
    api.get("/games?time_zone=Pacific").await.assert_mentions("IANA").invalid("time_zone");
}

#[tokio::test]
async fn an_unknown_zone_stops_the_start() {
    let said = refusal(&["--time-zone", "Mars/Olympus"]).await;
    assert!(said.contains("--time-zone: \"Mars/Olympus\" is not an IANA time zone"), "{said}");
}

#[tokio::test]
async fn an_import_follows_current_rules_and_keeps_its_released_id() {
    for (zone, midnight) in [
        ("Africa/Casablanca", "2026-12-15T00:00:00.000Z"),
        ("America/Vancouver", "2026-12-15T07:00:00.000Z"),
    ] {
        let api = serve(|_| {}).await;
        api.import(&format!("time_zone={zone}"), "Bowler,Date,Score\nAna,2026-12-15,150\n")
            .await
            .ok();
        // Release 0.2.0 gave the row this id, and another moment.
        let game = api.get("/games/c0862c5b-19aa-5911-ad71-5b6ac22c74da").await.ok();
        assert_eq!(game["started_at"], midnight);
    }
}

/// Vancouver had the rules of Los Angeles until 2026. So a season that is stored in Los Angeles and
/// then relabelled is just what an earlier release stored for Vancouver.
async fn a_season_stored_under_older_rules_stays_as_it_was(backend: Backend) {
    let database = backend.database.as_deref().unwrap();
    let server = Process::start(&mut tenpin(&["--database", database])).await;
    let old = &server.api;
    let settings = json!({"first_date": "2026-12-15", "time_zone": "America/Los_Angeles"});
    let league = old.post("/leagues", small_league(settings)).await.location();
    let recap = |score: u16| json!({"lineup": [{"member_number": 1, "scores": [score, 150, 150]}]});
    for week in [1, 2] {
        old.put(&format!("{league}/weeks/{week}/teams/1"), recap(150)).await.ok();
    }
    let standings = old.get(&format!("{league}/standings")).await.ok();
    server.stop("TERM").await;

    let relabel = "UPDATE tenpin_records SET body = replace(body, 'Los_Angeles', 'Vancouver')";
    if database.starts_with("postgres") {
        PgConnection::connect(database).await.unwrap().execute(relabel).await.unwrap();
    } else {
        let options = SqliteConnectOptions::new().filename(database);
        SqliteConnection::connect_with(&options).await.unwrap().execute(relabel).await.unwrap();
    }

    let api = serve_on(backend.database.clone()).await;
    for list in ["/leagues", "/leagues?bowler=Ana"] {
        let leagues = &api.get(list).await.ok()["leagues"];
        assert_eq!(column(leagues, "time_zone"), json!(["America/Vancouver"]), "{list}");
    }
    assert_eq!(api.get(&format!("{league}/standings")).await.ok(), standings);

    let starts = async || column(&api.get("/matches").await.ok()["matches"], "started_at");
    api.put(&format!("{league}/weeks/1/teams/1"), recap(200)).await.ok();
    api.patch(&league, json!({"name": "Renamed"})).await.ok();
    assert_eq!(starts().await, json!(["2026-12-23T03:00:00.000Z", "2026-12-16T03:00:00.000Z"]));
    api.patch(&format!("{league}/weeks/2"), json!({"date": "2026-12-23"})).await.ok();
    assert_eq!(starts().await, json!(["2026-12-24T02:00:00.000Z", "2026-12-16T03:00:00.000Z"]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_season_in_sqlite_outlasts_a_change_of_rules() {
    a_season_stored_under_older_rules_stays_as_it_was(Backend::sqlite().await).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_season_in_postgres_outlasts_a_change_of_rules() {
    a_season_stored_under_older_rules_stays_as_it_was(Backend::postgres().await).await;
}
