//! Exporting games as CSV, and importing the result again.

use serde_json::json;

use crate::support::{Api, serve};

on_every_store!(
    an_export_imports_back_with_nothing_lost,
    long_exports_and_statistics_miss_no_page,
    a_full_export_keeps_order_and_tags_and_leaves_absences_out
);

async fn an_export_imports_back_with_nothing_lost(api: Api) {
    let rolls = json!([{"standing": [7, 10]}, {"standing": [7]}, {"foul": true}, 3, {"pins": 8, "split": true}, 0, 9]);
    let mut paths =
        vec![api.game(json!({})).await, api.post("/games/random", json!({})).await.location()];
    for bowler in ["=1+1", "'=1+1", "-", "@x", "#1 Fan", "# 2", "'Tis \"Zoë\", a;=b", "bowler"] {
        paths.push(
            api.game(json!({"bowler": bowler, "rolls": rolls, "rules": "nine_pin_no_tap"})).await,
        );
    }
    let before = api.get("/games").await.ok();
    let export = api.get("/games/export").await.is(200);
    assert_eq!(export.header("content-type"), "text/csv; charset=utf-8");
    assert!(
        export.text.starts_with("\u{feff}id,started_at,bowler,rules,notation,score,seed,rolls\r\n")
    );
    for row in csv::Reader::from_reader(export.text.as_bytes()).records() {
        assert!(row.unwrap().iter().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    }

    assert_eq!(api.import("", export.text.clone()).await.ok()["duplicates"], 10);
    for path in paths {
        api.delete(&path).await.is(204);
    }
    assert_eq!(api.import("", export.text).await.ok()["imported"], 10);
    assert_eq!(api.get("/games").await.ok(), before);
    assert_eq!(api.get("/games/export?status=complete").await.text.lines().count(), 2);
}

async fn long_exports_and_statistics_miss_no_page(api: Api) {
    assert_eq!(api.import("", "Ana: XXXXXXXXXXXX\n".repeat(1000)).await.ok()["imported"], 1000);
    let export = api.get("/games/export").await.text;
    assert_eq!(export.lines().collect::<std::collections::HashSet<_>>().len(), 1001);
    assert_eq!(api.get("/stats?bowler=Ana").await.ok()["games"], 1000);
}

async fn a_full_export_keeps_order_and_tags_and_leaves_absences_out(api: Api) {
    let night = json!({"bowlers": [{"name": "Ana", "average": 150}], "game_count": 5, "tags": {"kind": "league"}});
    let path = api.create_match(night).await;
    let played = [
        json!({"score": 150}),
        json!({"score": 300}),
        json!({"notation": "X".repeat(12)}),
        json!({"notation": "X"}),
    ];
    for (game, play) in api.games().await.iter().rev().zip(played) {
        let game = format!("/games/{}", game["id"].as_str().unwrap());
        api.put(&format!("{game}/rolls"), play).await.ok();
        api.patch(&game, json!({"tags": {"ball": "Red, \"pearl\""}})).await.ok();
    }
    api.patch(&format!("{path}/bowlers/1"), json!({"absent_games": [2]})).await.ok();
    api.patch(&path, json!({"ended": true})).await.ok();
    let export = api.get("/games/export?columns=all").await.is(200).text;
    assert!(
        export.lines().next().unwrap().ends_with(
            ",rolls,status,match_id,game_number,tags,guest,plain_date,frame_count,bumpers"
        )
    );
    assert_eq!(export.matches(path.trim_start_matches("/matches/")).count(), 5);

    let elsewhere = serve(|_| {}).await;
    let report = elsewhere
        .import("", export)
        .await
        .assert_mentions("absent")
        .assert_mentions("abandoned")
        .assert_mentions("skipped")
        .ok();
    assert_eq!([&report["imported"], &report["left_out_count"]], [2, 3]);
    let games = elsewhere.games().await;
    let kept = games.iter().map(|game| json!([game["game_number"], game["score"], game["tags"]]));
    let tags = json!({"ball": "Red, \"pearl\"", "kind": "league"});
    assert_eq!(Vec::from_iter(kept), [json!([3, 300, tags]), json!([1, 150, tags])]);
    api.get("/games/export?columns=some").await.invalid("columns");
}

#[tokio::test]
async fn a_series_keeps_its_order_through_the_plain_export() {
    let (api, elsewhere) = (serve(|_| {}).await, serve(|_| {}).await);
    api.import("bowler=Ana", "score\n10\n20\n30\n40\n50\n60\n70\n80\n90").await.ok();
    elsewhere.import("", api.get("/games/export").await.text).await.ok();
    let games = elsewhere.games().await;
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| &game["score"])),
        [90, 80, 70, 60, 50, 40, 30, 20, 10]
    );
    assert_eq!(games, api.games().await);
}
