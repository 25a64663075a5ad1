use serde_json::json;

use crate::support::Api;

on_every_store!(an_export_imports_back_with_nothing_lost, long_exports_and_statistics_miss_no_page);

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
