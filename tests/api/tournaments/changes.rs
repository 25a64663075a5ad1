//! A weekend's changes of plan, and input that is refused.

use serde_json::{Value, json};

use super::{Tournament, body, singles, table};
use crate::support::{Api, column, serve};

on_every_store!(a_weekend_with_a_new_partner_a_re_entry_and_a_corrected_average);

fn weekend() -> Value {
    let divisions = json!([{"name": "A", "min_average": 180, "prizes": [70]}, {"name": "B", "max_average": 179, "prizes": [50]}]);
    body(
        &[190, 180, 170, 160],
        json!([
            {"name": "Singles", "entries": singles(4), "prizes": [500, 301], "divisions": divisions},
            {"name": "Doubles", "team_size": 2, "entries": [{"bowler_numbers": [1, 2]}]},
            {"name": "All events", "combines": [1, 2]},
            {"name": "Best two", "combines": [1, 2], "scratch": true, "best_games": 2, "entries": [{"bowler_numbers": [2]}]},
        ]),
    )
}

async fn a_weekend_with_a_new_partner_a_re_entry_and_a_corrected_average(api: Api) {
    let it = Tournament::new(&api, weekend()).await;
    it.score_all(1, 1, json!([[190, 190, 190], [180, null, 180], [170, 170, 170]])).await;
    it.score(2, 1, 1, json!([[100, 100, 100], [250, 100, 100]])).await;
    let fields = ["place", "entry_number", "scratch", "total", "prize"];
    assert_eq!(
        table(&it.standings(1).await, &fields),
        json!([
            [1, 1, 570, 600, 400],
            [1, 3, 510, 600, 400],
            [3, 2, 360, 400, 0],
            [null, 4, 0, 0, 0]
        ])
    );
    assert_eq!(
        table(&it.get("/events/1/standings?division=b").await, &fields),
        json!([[1, 3, 510, 600, 50], [null, 4, 0, 0, 0]])
    );
    assert_eq!(table(&it.standings(4).await, &["bowler_numbers", "total"]), json!([[[2], 430]]));

    it.api
        .patch(&it.at("/events/2/entries/1"), json!({"bowler_numbers": [2, 1]}))
        .await
        .refused(409, "has_scores");
    it.patch("/events/2/entries/1", json!({"bowler_numbers": [1, 4]})).await;
    assert_eq!(api.get("/stats?bowler=B4").await.ok()["high_game"], 250);
    assert_eq!(api.get("/stats?bowler=B2").await.ok()["games"], 2);
    assert_eq!(api.get("/stats?bowler=B1").await.ok()["high_series"], 570);

    for _ in 0..2 {
        api.post(&it.at("/events/1/entries"), json!({"bowler_numbers": [2], "squad": "B"}))
            .idempotency_key("again")
            .await
            .ok();
    }
    it.score(1, 1, 5, json!([[300, 300, 300]])).await;
    let preview = it.patch("/bowlers/3?dry_run=true", json!({"average": 180})).await;
    let change = &preview["effects"]["events"][0]["entries"];
    assert_eq!(column(change, "entry_number"), json!([1, 3]));
    it.patch("/bowlers/3", json!({"average": 180})).await;
    let expected = json!([
        [1, 5, 900, 960, 500],
        [2, 1, 570, 600, 301],
        [3, 3, 510, 570, 0],
        [null, 2, 360, 400, 0],
        [null, 4, 0, 0, 0]
    ]);
    assert_eq!(table(&it.standings(1).await, &fields), expected);
    assert_eq!(
        table(&it.standings(3).await, &["place", "bowler_numbers", "total"]),
        json!([[1, [1], 930], [2, [3], 570], [2, [4], 570], [4, [2], 400]])
    );
    let card = &api.get("/matches?bowler=B3").await.ok()["matches"][0];
    assert_eq!(
        json!([card["name"], card["standings"][0]["total"], card["week"]]),
        json!(["Open, Singles", 570, null])
    );

    api.post("/bowlers/rename", json!({"from": "B3", "to": "b1"})).await.refused(409, "name_taken");
    api.post("/bowlers/rename", json!({"from": "B3", "to": "=Cy"})).await.ok();
    assert_eq!(api.get("/stats?bowler==Cy").await.ok()["games"], 3);
    api.get(&it.at("/events/1/standings?format=csv")).await.is(200).assert_mentions("3,3,\"'=Cy\"");

    api.delete(&it.at("/events/1")).await.refused(428, "precondition_required");
    let state = api.delete(&it.at("/events/1")).header("if-match", &it.etag().await).await.ok();
    assert_eq!(state["events"][1]["combines"], json!([1]));
    assert_eq!(
        table(&it.standings(2).await, &["bowler_numbers", "total"]),
        json!([[[4], 570], [[1], 330]])
    );
    api.delete(&it.path).await.is(204);
    assert_eq!(api.get("/games").await.ok()["games"], json!([]));
    assert!(!api.get("/backup").await.is(200).text.contains("results_page"));
}

#[tokio::test]
async fn a_bad_tournament_is_refused_with_the_field_at_fault() {
    let api = serve(|_| {}).await;
    let with = |event: Value| {
        let mut event = event;
        event["name"] = json!("Event");
        body(&[150; 60], json!([{"name": "Baker", "format": "baker"}, event]))
    };
    for (event, field) in [
        (
            json!({"entries": [{"bowler_numbers": [1]}, {"bowler_numbers": [61]}]}),
            "entries[1].bowler_numbers",
        ),
        (
            json!({"team_size": 2, "entries": [{"bowler_numbers": [1]}]}),
            "entries[0].bowler_numbers",
        ),
        (
            json!({"team_size": 2, "entries": [{"bowler_numbers": [1, 1]}]}),
            "entries[0].bowler_numbers",
        ),
        (json!({"entries": [{"bowler_numbers": [1], "averages": []}]}), "entries[0].averages"),
        (json!({"entries": [{"bowler_numbers": [1], "division": "X"}]}), "entries[0].division"),
        (json!({"team_size": 9}), "team_size"),
        (json!({"format": "scotch_doubles", "team_size": 3}), "team_size"),
        (json!({"stages": [{"kind": "pins", "game_count": 49}]}), "stages[0].game_count"),
        (json!({"stages": [{"kind": "pins"}, {"kind": "bracket"}]}), "stages[1].take"),
        (json!({"stages": [{"kind": "bracket", "best_of": 2}]}), "stages[0].best_of"),
        (json!({"stages": [{"kind": "round_robin"}], "entries": singles(50)}), "stages[0]"),
        (json!({"stages": vec![json!({"kind": "pins"}); 7]}), "stages"),
        (json!({"combines": [1]}), "combines"),
        (json!({"combines": [2]}), "combines"),
        (json!({"combines": [3]}), "combines"),
        (json!({"combines": []}), "combines"),
        (json!({"best_games": 3}), "best_games"),
    ] {
        api.post("/tournaments", with(event)).await.invalid(&format!("events[1].{field}"));
    }
    let long = json!({"name": "Long", "stages": [{"kind": "pins", "game_count": 48}], "entries": singles(1000)});
    api.post("/tournaments", body(&[150; 1000], json!([long, long]))).await.invalid("events");
    api.post("/tournaments", body(&[150; 1001], json!([]))).await.invalid("bowlers");
    api.post(
        "/tournaments",
        json!({"name": "Open", "bowlers": [{"name": "Ana"}, {"name": "ANA"}]}),
    )
    .await
    .invalid("bowlers[1].name");
    assert_eq!(api.get("/tournaments").await.ok()["tournaments"], json!([]));
}

#[tokio::test]
async fn a_refused_change_names_its_entry_and_writes_nothing() {
    let it = Tournament::new(&serve(|_| {}).await, weekend()).await;
    it.score(1, 1, 2, json!([[100, 110, 120]])).await;
    let state = async || it.api.get("/backup").await.is(200).text;
    let before = state().await;
    let batch = |scores| json!({"entries": [{"entry_number": 1, "scores": [[200]]}, {"entry_number": 3, "scores": scores}]});
    for (scores, field) in [(json!([[1, 2, 3, 4]]), "scores[0]"), (json!([[1], [2]]), "scores")] {
        let reply = it.api.patch(&it.stage(1, 1, "/entries"), batch(scores)).await;
        reply.assert_mentions("Entry 3").invalid(&format!("entries[1].{field}"));
    }
    it.api
        .patch(&it.stage(1, 1, "/entries"), batch(json!([[301]])))
        .await
        .invalid("entries[1].scores[0][0]");
    let stale = json!({"scores": [[100, 110, 130]], "previous": [[100, 110]]});
    it.api.put(&it.stage(1, 1, "/entries/2"), stale).await.refused(409, "out_of_step");
    for missing in [
        "/events/9/stages/1/entries/1",
        "/events/1/stages/2/entries/1",
        "/events/1/stages/1/entries/5",
        "/events/3/stages/1/entries/1",
    ] {
        it.api.put(&it.at(missing), json!({"scores": [[1]]})).await.refused(404, "not_found");
    }
    for change in [
        json!({"stages": [{"kind": "pins", "game_count": 2}]}),
        json!({"rules": "nine_pin_no_tap"}),
        json!({"entries": singles(4)}),
        json!({"stages": [{"kind": "bracket"}]}),
    ] {
        it.api
            .patch(&it.at("/events/1"), change)
            .await
            .assert_mentions("Entry 2")
            .refused(409, "has_scores");
    }
    it.api
        .post(&it.at("/events/2/entries"), json!({"bowler_numbers": [3]}))
        .await
        .assert_mentions("Entry 2")
        .invalid("bowler_numbers");
    assert_eq!(state().await.len(), before.len());
    assert_eq!(table(&it.standings(1).await, &["entry_number", "scratch"])[0], json!([2, 330]));
}

#[tokio::test]
async fn a_stage_grows_past_one_match_and_shrinks_around_its_scores() {
    let it = Tournament::of_stages(1, json!([{"kind": "pins", "game_count": 2}])).await;
    it.score(1, 1, 1, json!([[100, 100]])).await;
    it.patch("/events/1", json!({"stages": [{"kind": "pins", "game_count": 48}]})).await;
    it.score(1, 1, 1, json!([vec![100; 48]])).await;
    assert_eq!(it.standings(1).await["entries"][0]["total"], 4800);
    assert_eq!(it.api.get("/stats?bowler=B1").await.ok()["games"], 48);
    it.score(1, 1, 1, json!([[100]])).await;
    it.patch("/events/1", json!({"stages": [{"kind": "pins", "game_count": 1}]})).await;
    assert_eq!(it.api.get("/matches").await.ok()["matches"].as_array().unwrap().len(), 1);
    assert_eq!(it.standings(1).await["complete"], true);
}

#[tokio::test]
async fn a_baker_entry_has_one_list_and_one_handicap() {
    let event = json!({"name": "Baker", "format": "baker", "team_size": 2, "entries": [{"bowler_numbers": [1, 2]}]});
    let it = Tournament::new(&serve(|_| {}).await, body(&[190, 185], json!([event]))).await;
    it.score(1, 1, 1, json!([[200, 100]])).await;
    assert_eq!(
        table(&it.standings(1).await, &["name", "scratch", "total"]),
        json!([["B1 / B2", 300, 324]])
    );
    assert_eq!(it.api.get("/stats?bowler=B1").await.ok()["games"], 0);
}
