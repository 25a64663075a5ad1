//! Requests that change several games or lanes, all or nothing, and dry runs of a match's changes.

use serde_json::{Value, json};

use crate::support::{Api, column};

on_every_store!(
    a_batch_of_games_is_stored_once_however_often_it_is_sent,
    one_fault_in_a_batch_of_games_changes_none,
    a_matchs_totals_are_replaced_together_or_not_at_all,
    a_dry_run_shows_a_change_and_stores_nothing,
    a_group_moves_between_lanes_in_one_step,
);

async fn listed_scores(api: &Api) -> Value {
    column(&api.get("/games").await.ok()["games"], "score")
}

async fn a_batch_of_games_is_stored_once_however_often_it_is_sent(api: Api) {
    let night =
        json!({"create": [{"score": 150, "game_number": 1}, {"score": 160, "game_number": 2}]});
    let send = |body: &Value| {
        api.post("/games/batch", body.clone()).idempotency_key("one-night-of-two-games")
    };
    let first = send(&night).await.ok();
    assert_eq!(send(&night).await.ok(), first);
    assert_eq!(first["games"][0]["started_at"], first["games"][1]["started_at"]);
    send(&json!({"create": [{"score": 99}]})).await.refused(422, "key_reused");
    assert_eq!(listed_scores(&api).await, json!([160, 150]));

    // A retry that comes after one of its games was deleted does not bring that game back.
    api.post("/games/batch", json!({"delete": [{"id": first["games"][0]["id"]}]})).await.ok();
    send(&night).await.ok();
    assert_eq!(listed_scores(&api).await, json!([160]));
}

async fn one_fault_in_a_batch_of_games_changes_none(api: Api) {
    let kept = api.post("/games", json!({"score": 100})).await.is(201).json;
    let rename = json!({"id": kept["id"], "changes": {"bowler": "Ana"}});
    let stale = json!({"create": [{"score": 1}], "update": [rename], "delete": [{"id": kept["id"], "version": 9}]});
    assert_eq!(
        api.post("/games/batch", stale).await.refused(412, "version_mismatch")["field"],
        "delete[0]"
    );
    let illegal = json!({"create": [{"score": 1}, {"rolls": [7, 7]}]});
    assert_eq!(
        api.post("/games/batch", illegal).await.refused(422, "too_many_pins")["field"],
        "create[1].rolls[1]"
    );
    api.post("/games/batch", json!({"create": vec![json!({}); 301]})).await.invalid("create");
    assert_eq!(api.get("/games").await.ok()["games"], json!([kept]));

    assert_eq!(
        api.post("/games/batch", json!({"update": [rename]})).await.ok()["games"][0]["bowler"],
        "Ana"
    );
}

async fn singles(api: &Api) -> (String, [Value; 2]) {
    let path = api.create_match(json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]})).await;
    let state = api.get(&path).await.ok();
    (path, [0, 1].map(|bowler| state["bowlers"][bowler]["games"][0]["id"].clone()))
}

async fn a_matchs_totals_are_replaced_together_or_not_at_all(api: Api) {
    let (path, [ana, bo]) = singles(&api).await;
    let total =
        |id: &Value, score: u16| json!({"id": id, "version": 1, "scores": {"score": score}});
    let send = |games: [Value; 2]| api.patch(&format!("{path}/scores"), json!({"games": games}));
    let before = api.get(&path).await.ok();
    send([total(&ana, 120), total(&before["id"], 180)]).await.invalid("games[1].id");
    assert_eq!(api.get(&path).await.ok(), before);

    let saved = send([total(&ana, 120), total(&bo, 180)]).await.ok();
    assert_eq!(column(&saved["bowlers"], "totals"), json!([[120], [180]]));
    assert_eq!(send([total(&ana, 120), total(&bo, 180)]).await.ok(), saved);
    send([total(&ana, 120), total(&bo, 181)]).await.refused(412, "version_mismatch");
}

async fn a_dry_run_shows_a_change_and_stores_nothing(api: Api) {
    let (path, [ana, _]) = singles(&api).await;
    let before = api.get(&path).await;
    let at = |part: &str| format!("{path}{part}?dry_run=true");
    let scores = json!({"games": [{"id": ana, "scores": {"score": 200}}]});
    assert_eq!(api.patch(&at("/scores"), scores).await.ok()["bowlers"][0]["totals"], json!([200]));
    assert_eq!(api.patch(&at(""), json!({"game_count": 3})).await.ok()["game_count"], 3);
    assert_eq!(
        api.patch(&at("/bowlers/2"), json!({"name": "Cy"})).await.ok()["bowlers"][1]["name"],
        "Cy"
    );
    assert_eq!(
        api.post(&at("/bowlers"), json!({"name": "Di"})).await.ok()["bowlers"][2]["name"],
        "Di"
    );
    let removed =
        api.delete(&at("/bowlers/1")).header("If-Match", before.header("etag")).await.ok();
    assert_eq!(column(&removed["bowlers"], "name"), json!(["Bo"]));
    api.post(&at("/rolls"), json!({"pins": 1})).await.invalid("dry_run");
    assert_eq!(api.get(&path).await.ok(), before.ok());
}

async fn a_group_moves_between_lanes_in_one_step(api: Api) {
    let send = |lanes: Value| api.patch("/lanes", json!({"lanes": lanes}));
    api.put("/lanes/1", json!({})).await.is(201);
    let group = api
        .post("/lanes/1/matches", json!({"bowlers": [{"name": "Ana"}]}))
        .await
        .is(201)
        .json["id"]
        .clone();
    assert_eq!(send(json!([{"name": "1"}, {"name": "2"}])).await.ok()["created"], json!(["2"]));
    let matches_on_lanes = async || column(&api.get("/lanes").await.ok()["lanes"], "match_id");

    let move_from = |etag: &str| {
        send(
            json!([{"name": "2", "settings": {"match_id": group}}, {"name": "1", "if_match": etag, "settings": {}}]),
        )
    };
    move_from("\"stale\"").await.refused(412, "version_mismatch");
    let no_such_team = json!([{"name": "1", "settings": {}}, {"name": "2", "settings": {"match_id": group, "team": "Pals"}}]);
    send(no_such_team).await.invalid("lanes[1].team");
    assert_eq!(matches_on_lanes().await, json!([group, null]));
    move_from(api.get("/lanes/1").await.header("etag")).await.ok();
    assert_eq!(matches_on_lanes().await, json!([null, group]));
}
