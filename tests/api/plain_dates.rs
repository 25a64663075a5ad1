//! A game whose file gave a day and no time is on that day in every time zone.

use serde_json::json;

use crate::support::{Api, column, serve};

on_every_store!(a_plain_date_is_kept_until_the_game_is_moved, filters_by_day_go_by_the_plain_date);

const FILE: &str = "Date,Name,Score\n2026-03-01,Ana,150\n2026-03-01 01:00,Ana,160";

async fn a_plain_date_is_kept_until_the_game_is_moved(api: Api) {
    api.import("time_zone=America/New_York", FILE).await.ok();
    let games = api.games().await;
    assert_eq!(column(&games.clone().into(), "plain_date"), json!([null, "2026-03-01"]));
    assert_eq!(games[1]["started_at"], "2026-03-01T05:00:00.000Z");

    // A spreadsheet may rewrite the export's date, and someone may edit its start time.
    let export = api.get("/games/export?columns=all").await.text;
    assert!(export.contains("\"2026-03-01\""));
    let written_as = |date| export.replace("\"2026-03-01\"", date);
    for (file, plain_date) in [
        (export.clone(), json!("2026-03-01")),
        (written_as("3/1/2026"), json!("2026-03-01")),
        (written_as("01.03.2026"), json!("2026-03-01")),
        (export.replace("2026-03-01T05", "2026-02-28T05"), json!(null)),
    ] {
        let elsewhere = serve(|_| {}).await;
        elsewhere.import("time_zone=America/Los_Angeles", file).await.ok();
        assert_eq!(elsewhere.games().await[1]["plain_date"], plain_date);
    }

    let as_number = written_as("46082");
    api.import("", as_number).await.assert_mentions("day number").refused(422, "invalid_import");

    let path = format!("/games/{}", games[1]["id"].as_str().unwrap());
    assert_eq!(api.patch(&path, json!({"game_number": 2})).await.ok()["plain_date"], "2026-03-01");
    let moved = api.patch(&path, json!({"started_at": "2026-03-05T19:00:00Z"})).await.ok();
    assert!(moved.get("plain_date").is_none());
}

async fn filters_by_day_go_by_the_plain_date(api: Api) {
    api.import("time_zone=America/New_York", FILE).await.ok();
    // In Los Angeles, both games started on the evening of 28 February.
    for (query, scores) in [
        ("from=2026-03-01&to=2026-03-01", &[150][..]),
        ("to=2026-02-28", &[160]),
        ("from=2026-03-02", &[]),
        ("from=2026-03-01T05:30:00Z&to=2026-03-01", &[160]),
    ] {
        let query = format!("bowler=Ana&time_zone=America/Los_Angeles&{query}");
        assert_eq!(api.scores(&query).await, scores, "{query}");
        assert_eq!(api.get(&format!("/stats?{query}")).await.ok()["games"], scores.len());
    }
}
