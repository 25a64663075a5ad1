//! Joining or rejoining a match without changing the games that are over.

use serde_json::{Value, json};

use crate::support::{Api, column, game_path};

on_every_store!(
    a_bowler_who_rejoins_at_a_later_game_changes_no_result,
    joining_a_complete_match_adds_a_game_only_if_the_bowler_is_accepted,
);

async fn enter_total(api: &Api, state: &Value, bowler: usize, game: usize, score: u16) {
    api.put(&format!("{}/rolls", game_path(state, bowler, game)), json!({"score": score}))
        .await
        .ok();
}

async fn a_bowler_who_rejoins_at_a_later_game_changes_no_result(api: Api) {
    let bowlers = json!([{"name": "Ana"}, {"name": "Bo"}]);
    let path = api.create_match(json!({"game_count": 2, "bowlers": bowlers})).await;
    let bo = format!("{path}/bowlers/2");
    api.post(&format!("{path}/rolls"), json!({"pins": 7, "bowler_number": 2})).await.ok();
    let state = api.patch(&bo, json!({"withdrawn": true})).await.ok();
    enter_total(&api, &state, 1, 1, 150).await;
    enter_total(&api, &state, 1, 2, 160).await;

    api.patch(&bo, json!({"from_game": 3})).await.invalid("from_game");
    api.patch(&bo, json!({"withdrawn": false, "from_game": 4})).await.invalid("from_game");
    api.patch(&bo, json!({"withdrawn": false, "from_game": 3})).await.ok();
    let state = api.get(&path).await.ok();
    assert_eq!(
        column(&state["bowlers"][1]["games"], "status"),
        json!(["abandoned", "skipped", "in_progress"])
    );
    assert_eq!(state["standings"][0]["games_won"], json!([1, 2]));
    assert_eq!(state["up"]["game_number"], 3);

    let reversed = api.patch(&bo, json!({"withdrawn": false, "from_game": 1})).await.ok();
    assert_eq!(reversed["up"]["game_number"], 1);
}

async fn joining_a_complete_match_adds_a_game_only_if_the_bowler_is_accepted(api: Api) {
    let formula = json!({"basis": 200, "percent": 90});
    let path = api
        .create_match(
            json!({"handicap_formula": formula, "bowlers": [{"name": "Ana", "average": 150}]}),
        )
        .await;
    enter_total(&api, &api.get(&path).await.ok(), 1, 1, 150).await;
    let before = api.get(&path).await.ok();
    let add = |body| api.post(&format!("{path}/bowlers"), body);
    add(json!({"name": "Bo", "from_game": 2})).await.invalid("average");
    assert_eq!(api.get(&path).await.ok(), before);
    let state = add(json!({"name": "Bo", "from_game": 2, "average": 120})).await.ok();
    assert_eq!(column(&state["bowlers"][1]["games"], "status"), json!(["skipped", "in_progress"]));
}
