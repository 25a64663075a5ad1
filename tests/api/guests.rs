//! Guests, whose games belong to nobody's history.

use serde_json::{Value, json};

use crate::{
    bowler_tokens::holder_of,
    leagues::small_league,
    support::{Api, column, game_path, serve},
    tokens::phone_of,
};

on_every_store_with_a_key!(
    a_guest_is_in_nobodys_history,
    only_the_key_or_that_bowler_clears_the_mark,
    the_token_of_a_bowlers_match_adds_to_nobody_elses_history,
    a_league_has_no_guests,
);

/// Starts a match on lane 1 in which a guest called Mike has bowled 90, and returns it with its path.
async fn walk_in(desk: &Api) -> (String, Value) {
    desk.put("/lanes/1", json!({})).await.is(201);
    let reply =
        desk.post("/lanes/1/matches", json!({"bowlers": [{"name": "Mike", "guest": true}]})).await;
    let state = reply.json.clone();
    desk.put(&format!("{}/rolls", game_path(&state, 1, 1)), json!({"score": 90})).await.ok();
    (reply.location(), state)
}

async fn a_guest_is_in_nobodys_history(desk: Api) {
    desk.game(json!({"bowler": "Mike", "score": 200})).await;
    let mut follower = desk.follow("bowler=Mike").await;
    let (path, state) = walk_in(&desk).await;
    assert_eq!(desk.get(&game_path(&state, 1, 1)).await.ok()["guest"], true);
    assert!(follower.catch_up().await.is_empty());
    assert_eq!(desk.get("/stats?bowler=Mike").await.ok()["average"], 200.0);
    assert_eq!(column(&desk.get("/bowlers").await.ok()["bowlers"], "games"), json!([1]));
    assert_eq!(desk.get("/matches?bowler=Mike").await.ok()["matches"], json!([]));

    // Neither export puts the game into a history elsewhere, and the full one keeps it.
    let full = desk.get("/games/export?columns=all").await.text;
    let without_ids = full.replacen("id,", "note,", 1);
    for (export, count) in [(desk.get("/games/export").await.text, 1), (full, 2), (without_ids, 2)]
    {
        let elsewhere = serve(|_| {}).await;
        assert_eq!(elsewhere.import("totals=true", export).await.ok()["imported"], count);
        assert_eq!(elsewhere.scores("bowler=Mike").await, [200]);
    }
    let renamed = desk.post("/bowlers/rename", json!({"from": "Mike", "to": "Michael"})).await;
    assert_eq!(renamed.ok()["renamed"], 1);
    assert_eq!(desk.get(&path).await.ok()["bowlers"][0]["name"], "Mike");
}

async fn only_the_key_or_that_bowler_clears_the_mark(desk: Api) {
    let (path, state) = walk_in(&desk).await;
    let bowler = format!("{path}/bowlers/1");
    let clear = json!({"guest": false});
    let [mike, ana] = [phone_of(&desk, "mike").await, phone_of(&desk, "Ana").await];
    for scorer in [holder_of(&path, &desk).await, holder_of("/lanes/1", &desk).await] {
        scorer.patch(&bowler, clear.clone()).await.refused(403, "forbidden");
        scorer.patch(&bowler, json!({"guest": null})).await.invalid("guest");
        scorer.patch(&game_path(&state, 1, 1), clear.clone()).await.refused(409, "in_match");
        for name in ["Ana", "Mike"] {
            let renamed = scorer.patch(&bowler, json!({"name": name})).await.ok();
            assert_eq!(renamed["bowlers"][0]["guest"], true);
        }
    }
    for (phone, changes) in [
        (&ana, clear.clone()),
        (&ana, json!({"guest": false, "name": "Ana"})),
        (&mike, json!({"guest": false, "handicap": 50})),
        (&mike, json!({"withdrawn": true})),
    ] {
        phone.patch(&bowler, changes).await.refused(403, "forbidden");
    }
    for by in [&mike, &desk] {
        assert!(desk.scores("bowler=Mike").await.is_empty());
        by.patch(&bowler, clear.clone()).await.ok();
        assert_eq!(desk.scores("bowler=Mike").await, [90]);
        desk.patch(&bowler, json!({"guest": true})).await.ok();
    }
}

async fn the_token_of_a_bowlers_match_adds_to_nobody_elses_history(desk: Api) {
    let phone = phone_of(&desk, "Ana").await;
    let bowlers = json!([
        {"name": "ana"}, {"name": "Ana"}, {"name": "Bo", "guest": false}, {"name": "Cy", "vacant": true},
    ]);
    let path = phone.create_match(json!({"bowlers": bowlers})).await;
    let scorer = holder_of(&path, &phone).await;
    let bowlers = format!("{path}/bowlers");
    for call in [
        scorer.patch(&format!("{bowlers}/4"), json!({"vacant": false})),
        scorer.post(&bowlers, json!({"name": "Di", "guest": false})),
        scorer.post(&bowlers, json!({"name": "Ed", "replaces": 3})),
        scorer.patch(&format!("{bowlers}/2"), json!({"name": "Flo", "guest": false})),
    ] {
        call.await.ok();
    }
    let marks = column(&desk.get(&path).await.ok()["bowlers"], "guest");
    assert_eq!(marks, json!([false, true, true, true, true, true]));
    assert_eq!(column(&desk.get("/bowlers").await.ok()["bowlers"], "name"), json!(["ana"]));
}

async fn a_league_has_no_guests(desk: Api) {
    let league = desk.post("/leagues", small_league(json!({}))).await.location();
    let started = desk.post(&format!("{league}/weeks/1/start"), json!({})).await.ok();
    let id = started["weeks"][0]["pairings"][0]["match_id"].as_str().unwrap();
    let substitute = json!({"member_number": 9, "replaces": 1, "guest": true});
    for call in [
        desk.patch(&format!("/matches/{id}/bowlers/1"), json!({"guest": true})),
        desk.post(&format!("/matches/{id}/bowlers"), substitute),
    ] {
        call.await.refused(409, "in_league");
    }
}
