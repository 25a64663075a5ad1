//! An import's report, its time zone, tags and encoding, and undoing it.

use serde_json::{Value, json};

use crate::support::{Api, sample, serve};

on_every_store!(
    an_edited_row_is_reported_and_changes_nothing,
    undo_removes_only_what_the_file_made
);

fn path(game: &Value) -> String {
    format!("/games/{}", game["id"].as_str().unwrap())
}

#[tokio::test]
async fn the_report_says_what_was_understood() {
    let api = serve(|_| {}).await;
    let file = "Date,Name,Lane,Marks\n3/21/2026,Bo,4,X\n3/14/2026,Ana,4,XXXXXXXXXXXX\n3/14/2026,BO,4,9-\n,,5,X\n,,6,";
    let column = |header, meaning| json!({"header": header, "meaning": meaning});
    let expected = json!({
        "imported": 4, "duplicates": 0, "unfinished": 3, "changed": [], "changed_count": 0,
        "left_out": [{"line": 6, "detail": "The row has no balls.", "reason": "row_has_no_balls"}],
        "left_out_count": 1,
        "bowlers": [{"name": "Bo", "games": 2}, {"name": "Ana", "games": 1}, {"name": null, "games": 1}],
        "columns": [column("Date", "date"), column("Name", "bowler"), column("Lane", "ignore"), column("Marks", "notation")],
        "ignored_columns": ["Lane"], "encoding": "UTF-8", "sheet": null, "sheets": [], "date_order": "mdy",
        "first_date": "2026-03-14T00:00:00.000Z", "last_date": "2026-03-21T00:00:00.000Z",
        "import_id": null, "overlaps": [], "overlap_count": 0, "skipped": 0, "replaced": 0,
    });
    for query in ["dry_run=true", ""] {
        let mut report = api.import(query, file).await.ok();
        assert_eq!(report["import_id"].take().is_string(), query.is_empty());
        assert_eq!(report, expected);
    }
    assert_eq!(api.import("dates=dmy", sample("totals.csv")).await.ok()["date_order"], json!(null));

    let rows: String = (0..150).map(|n| format!("Bowler {n},150\nBowler {n},\n")).collect();
    let report = api.import("", format!("Name,Score{}\n{rows}", ",Note".repeat(150))).await.ok();
    for list in ["left_out", "bowlers", "columns", "ignored_columns"] {
        assert_eq!(report[list].as_array().unwrap().len(), 100, "{list}");
    }
    assert_eq!([&report["imported"], &report["left_out_count"]], [150, 150]);
}

/// An imported game's id is derived from its row, and must stay the same so that a file imported
/// again adds no duplicates. All but the last id here come from release 0.1.0.
#[tokio::test]
async fn ids_are_those_of_the_release_in_any_zone_and_with_any_tags() {
    let api = serve(|config| config.time_zone = "Asia/Seoul".into()).await;
    for (file, id) in [
        ("Ana: 133".into(), "78d9637d-68a1-5033-b3c4-ccf2636aa07e"),
        (sample("summary-row.csv"), "3fdc5f85-afd0-59e3-a83e-c3b89185528e"),
        ("name,date,marks\nAna,2026-03-14 19:30,X".into(), "20a2b6aa-2cd9-57d0-96dc-a8f3cb1e3199"),
        (
            "name,date,score\nAna,2026-03-14 19:30,150".into(),
            "aa30aef9-1524-5147-b55d-b4c060285a5d",
        ),
    ] {
        for query in ["", "time_zone=America/Los_Angeles&tag=ball:Red"] {
            api.import(query, file.clone()).await.ok();
            assert_eq!(api.games().await[0]["id"], id);
            api.delete(&format!("/games/{id}")).await.is(204);
        }
    }
}

#[tokio::test]
async fn a_plain_date_is_in_the_zone_of_the_request_or_the_server() {
    let api = serve(|config| config.time_zone = "America/Los_Angeles".into()).await;
    for (query, date, moment) in [
        ("", "2026-03-14 19:30", "2026-03-15T02:30:00.000Z"),
        ("", "2026-01-14", "2026-01-14T08:00:00.000Z"),
        ("", "2026-03-14T19:30Z", "2026-03-14T19:30:00.000Z"),
        ("time_zone=Asia/Seoul", "2026-03-14", "2026-03-13T15:00:00.000Z"),
    ] {
        let (report, games) = api.try_import(query, format!("date,score\n{date},150")).await;
        assert_eq!(report["first_date"], moment);
        assert_eq!(games[0][..5], moment[5..10]);
    }
    api.import("time_zone=Mars", "X").await.invalid("time_zone");
}

#[tokio::test]
async fn tags_come_from_columns_and_from_the_query() {
    let api = serve(|_| {}).await;
    let file = "G1,G2,Oil pattern,Ball\n150,160,House,Red pearl\n170,,NA,";
    api.import("column=Oil pattern:tag&column=ball:tag&tag=kind:league", file).await.ok();
    let all = json!({"Ball": "Red pearl", "kind": "league", "Oil_pattern": "House"});
    let tags = Vec::from_iter(api.games().await.iter().map(|game| game["tags"].clone()));
    assert_eq!(tags, [json!({"kind": "league"}), all.clone(), all]);

    let sixteen: String = (0..16).map(|n| format!("tag=k{n}:v&")).collect();
    api.import(&format!("{sixteen}tag=more:v"), file).await.invalid("tag");
    api.import("tag=kind:a&tag=KIND:b", file).await.invalid("tag");
    api.import(&format!("{sixteen}column=Ball:tag"), file)
        .await
        .assert_mentions("17 tags")
        .refused(422, "invalid_import");
    api.import(&sixteen, "X\n".repeat(100_000))
        .await
        .assert_mentions("of tags")
        .refused(413, "too_large");
}

#[tokio::test]
async fn a_named_encoding_overrules_the_guess() {
    let api = serve(|_| {}).await;
    for label in ["windows-1250", "CP1250"] {
        let (report, games) = api.try_import(&format!("encoding={label}"), b"Pawe\xb3: 150").await;
        assert_eq!(
            json!([report["encoding"], games]),
            json!(["windows-1250", ["undated Paweł #1 150"]])
        );
    }
    api.import("encoding=utf-8", b"Pawe\xb3: 150")
        .await
        .assert_mentions("not UTF-8")
        .refused(422, "invalid_import");
    api.import("encoding=klingon", "X").await.invalid("encoding");
}

async fn an_edited_row_is_reported_and_changes_nothing(api: Api) {
    let id = uuid::Uuid::max();
    api.import("", format!("id,rolls\n{id},\"[{{\"\"standing\"\":[7]}},0]\"")).await.ok();
    assert_eq!(api.import("", format!("id,marks\n{id},9-")).await.ok()["changed"], json!([]));
    for query in ["dry_run=true", ""] {
        let report = api
            .import(query, format!("id,marks\n,X\n{id},9/"))
            .await
            .assert_mentions("PUT /games/")
            .ok();
        let changed = &report["changed"][0];
        assert_eq!(
            json!([
                report["imported"],
                report["duplicates"],
                report["changed_count"],
                changed["line"],
                changed["id"]
            ]),
            json!([1, 1, 1, 3, id])
        );
    }
    assert_eq!(api.get(&format!("/games/{id}")).await.ok()["notation"], "9-");
}

async fn undo_removes_only_what_the_file_made(api: Api) {
    let own_id = uuid::Uuid::max();
    let file = format!("id,score\n{own_id},100\n{}", ",150\n".repeat(1200));
    api.import("bowler=Bo", "score\n150").await.ok();
    api.import("bowler=Ana", file.clone()).await.ok();
    let edited = path(&api.games().await[0]);
    api.patch(&edited, json!({"tags": {"ball": "Red"}})).await.ok();

    let undo = async |query| api.undo_import(query, file.clone()).await.ok()["removed"].clone();
    assert_eq!(undo("bowler=Cy").await, 0);
    assert_eq!(undo("bowler=Ana&dry_run=true").await, 1199);
    assert_eq!(undo("bowler=Ana").await, 1199);
    assert_eq!(undo("bowler=Ana").await, 0);
    let left = Vec::from_iter(api.games().await.iter().map(path));
    assert!(
        left.len() == 3 && left.contains(&edited) && left.contains(&format!("/games/{own_id}"))
    );
    assert_eq!(api.get("/stats?bowler=Ana").await.ok()["games"], 2);
    api.undo_import("", "score\n301").await.refused(422, "invalid_import");
}
