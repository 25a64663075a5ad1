//! Importing a season's file again, and undoing an import by its id.

use serde_json::{Value, json};

use crate::support::{Api, column, serve};

on_every_store!(
    skipping_overlaps_keeps_a_season_from_doubling,
    replacing_swaps_only_what_differs_and_undo_puts_it_back,
    only_dated_games_outside_matches_overlap,
    overlaps_are_found_among_many_bowlers,
    undo_takes_back_exactly_what_the_import_added,
    undo_keeps_changed_games_and_lists_them,
    undoing_two_imports_in_either_order_leaves_nothing_of_them,
    imports_are_listed_with_what_they_did,
);

/// A bowler's three games on each of the first `nights` days of March.
fn season(name: &str, nights: usize) -> String {
    let row = |day| format!("2026-03-{day:02},{name},{},{},{}\n", 100 + day, 150 + day, 200 + day);
    format!("Date,Name,Game 1,Game 2,Game 3\n{}", String::from_iter((1..=nights).map(row)))
}

fn counts(report: &Value) -> Value {
    json!([report["imported"], report["duplicates"], report["skipped"], report["replaced"]])
}

async fn rename(api: &Api, from: &str, to: &str) {
    api.post("/bowlers/rename", json!({"from": from, "to": to})).await.ok();
}

async fn skipping_overlaps_keeps_a_season_from_doubling(api: Api) {
    for name in ["Anna", "Bo", "Cy"] {
        api.import("", season(name, 12)).await.ok();
    }
    rename(&api, "Anna", "Ana").await;
    for score in [113, 163, 213] {
        api.game(json!({"bowler": "Cy", "score": score, "started_at": "2026-03-13T19:00:00Z"}))
            .await;
    }
    // The three cases are a rename, a correction, and a night that was typed by hand.
    for (name, file, with_add, with_skip) in [
        ("Ana", season("Ana", 13), 75, 39),
        ("Bo", season("Bo", 12).replace("155", "156"), 37, 36),
        ("Cy", season("Cy", 13), 42, 39),
    ] {
        let count = async || api.get(&format!("/stats?bowler={name}")).await.ok()["games"].clone();
        let added = api.import("", file.clone()).await.ok();
        assert_eq!(count().await, with_add);
        api.undo(&added).await.ok();
        let skipped = api.import("overlap=skip", file).await.ok();
        assert_eq!(count().await, with_skip);
        assert_eq!(skipped["overlaps"], added["overlaps"]);
    }
    api.import("overlap=merge", season("Ana", 1)).await.invalid("overlap");
}

async fn replacing_swaps_only_what_differs_and_undo_puts_it_back(api: Api) {
    api.import("tag=ball:Red", season("Ana", 2)).await.ok();
    let before = api.games().await;
    let corrected = season("Ana", 3).replace("152", "99");
    let skipping = api.import("overlap=skip&dry_run=true", corrected.clone()).await.ok();
    assert_eq!(counts(&skipping), json!([3, 5, 1, 0]));
    let preview = api.import("overlap=replace&dry_run=true", corrected.clone()).await.ok();
    assert_eq!(counts(&preview), json!([4, 5, 0, 1]));
    let day = json!({"bowler": "Ana", "date": "2026-03-02", "stored_scores": [102, 152, 202], "file_scores": [102, 99, 202]});
    assert_eq!(preview["overlaps"], json!([day]));
    assert_eq!(api.games().await, before);

    let report = api.import("overlap=replace", corrected.clone()).await.ok();
    assert_eq!(counts(&report), counts(&preview));
    assert_eq!(api.scores("").await, [101, 151, 201, 102, 99, 202, 103, 153, 203]);
    assert_eq!(counts(&api.import("overlap=replace", corrected).await.ok()), json!([0, 9, 0, 0]));

    let undone = json!({"removed": 4, "restored": 1, "changed": [], "changed_count": 0});
    let dry_run = format!("import_id={}&dry_run=true", report["import_id"].as_str().unwrap());
    assert_eq!(api.undo_import(&dry_run, "").await.ok(), undone);
    assert_eq!(api.undo(&report).await.ok(), undone);
    assert_eq!(api.undo(&report).await.ok()["restored"], 0);
    assert_eq!(api.games().await, before);
}

async fn only_dated_games_outside_matches_overlap(api: Api) {
    // This is the evening of 1 March in New York.
    let started_at = "2026-03-02T01:00:00Z";
    api.game(json!({"bowler": "ANA", "score": 150, "started_at": started_at})).await;
    api.create_match(json!({"bowlers": [{"name": "Bo"}], "started_at": started_at})).await;
    let guest = api.game(json!({"bowler": "Cy", "score": 150, "started_at": started_at})).await;
    api.patch(&guest, json!({"guest": true})).await.ok();
    api.game(json!({"bowler": "Di", "score": 150})).await;
    for (zone, file, count) in [
        ("America/New_York", season("Ana", 1), 1),
        ("UTC", season("Ana", 1), 0),
        ("UTC", season("Bo", 2), 0),
        ("UTC", season("Cy", 2), 0),
        ("UTC", "Name,Score\nDi,160".into(), 0),
    ] {
        let report = api.import(&format!("dry_run=true&time_zone={zone}"), file.clone()).await.ok();
        assert_eq!(report["overlap_count"], count, "{zone} {file}");
    }
}

async fn overlaps_are_found_among_many_bowlers(api: Api) {
    // These are more games than one part of an import holds.
    let file = |score: u16| {
        let rows = (0..510).map(|number| format!("2026-03-01,Bowler {number},{score}\n"));
        format!("Date,Name,Score\n{}", String::from_iter(rows))
    };
    api.import("", file(100)).await.ok();
    let report = api.import("overlap=replace", file(200)).await.ok();
    assert_eq!(counts(&report), json!([510, 0, 0, 510]));
    assert_eq!(report["overlap_count"], 510);
    assert_eq!(report["overlaps"].as_array().unwrap().len(), 100);
    rename(&api, "Bowler 509", "Zed").await;
    let undone = api.undo(&report).await.ok();
    assert_eq!([&undone["removed"], &undone["restored"]], [510, 510]);
    assert_eq!(api.scores("bowler=Zed").await, [100]);
}

async fn undo_takes_back_exactly_what_the_import_added(api: Api) {
    let first = api.import("", season("Anna", 12)).await.ok();
    let before = api.games().await;
    let next_week = api.import("", season("Anna", 13)).await.ok();
    assert_eq!(api.undo(&next_week).await.ok()["removed"], 3);
    assert_eq!(api.games().await, before);

    let elsewhere = serve(|_| {}).await;
    elsewhere.import("", season("Bo", 2)).await.ok();
    let of_export = api.import("", elsewhere.get("/games/export").await.text).await.ok();
    assert_eq!(api.undo(&of_export).await.ok()["removed"], 6);
    assert_eq!(api.games().await, before);

    // The same games come back under another import, which the first one's undo must leave alone.
    let again = api.import("", season("Anna", 13)).await.ok();
    assert_eq!(api.undo(&next_week).await.ok()["removed"], 0);
    rename(&api, "Anna", "Ana").await;
    assert_eq!(api.undo(&first).await.ok()["removed"], 36);
    assert_eq!(api.undo(&again).await.ok()["removed"], 3);
    assert!(api.games().await.is_empty());
    api.undo(&json!({"import_id": uuid::Uuid::max()})).await.refused(404, "not_found");
}

async fn undo_keeps_changed_games_and_lists_them(api: Api) {
    let report = api.import("", season("Ana", 1)).await.ok();
    let ids = column(&api.games().await.into(), "id");
    let path = |index: usize| format!("/games/{}", ids[index].as_str().unwrap());
    api.put(&format!("{}/rolls", path(0)), json!({"score": 222})).await.ok();
    api.delete(&path(1)).await.is(204);
    // A request that changes nothing does not count.
    api.patch(&path(2), json!({"bowler": "Ana"})).await.ok();
    let undone = json!({"removed": 1, "restored": 0, "changed": [ids[0]], "changed_count": 1});
    assert_eq!(api.undo(&report).await.ok(), undone);
    assert_eq!(api.scores("").await, [222]);
}

async fn undoing_two_imports_in_either_order_leaves_nothing_of_them(api: Api) {
    api.game(json!({"bowler": "Ana", "score": 90, "started_at": "2026-03-01T19:00:00Z"})).await;
    let before = api.games().await;
    for order in [[1, 0], [0, 1]] {
        let reports = [
            api.import("overlap=replace", season("Ana", 1)).await.ok(),
            api.import("overlap=replace", season("Ana", 1).replace("151", "99")).await.ok(),
        ];
        for index in order {
            api.undo(&reports[index]).await.ok();
        }
        assert_eq!(api.games().await, before, "{order:?}");
    }
}

async fn imports_are_listed_with_what_they_did(api: Api) {
    let file = "Date,Name,Score\n2026-03-01,Ana,100\n2026-03-01,Anna,110\n2026-03-02,Bo,120";
    let report = api.import("file_name=season.csv", file).await.ok();
    api.import("dry_run=true", season("Ana", 1)).await.ok();
    api.import("", season("Cy", 1)).await.ok();
    rename(&api, "Anna", "Ana").await;
    api.undo(&report).await.ok();

    let mut imports = api.get("/games/imports?bowler=ana").await.ok()["imports"].take();
    assert!(imports[0]["imported_at"].take().is_string());
    imports[0]["bowlers"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    let expected = json!({
        "import_id": report["import_id"], "imported_at": null, "file_name": "season.csv", "by": null,
        "bowlers": ["Ana", "Bo"], "imported": 3, "replaced": 0, "undone": true,
    });
    assert_eq!(imports, json!([expected]));
    assert_eq!(api.get("/games/imports").await.ok()["imports"].as_array().unwrap().len(), 2);
}
