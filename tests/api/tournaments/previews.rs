//! No change moves a result or drops a score that its dry run did not show.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Tournament, body, lanes::with_lanes, money::bowlers_of};
use crate::support::{Api, column, game_path, serve};

on_every_store!(
    a_ball_that_lands_after_the_preview_stops_the_save,
    a_correction_on_the_lanes_cannot_move_a_game_into_the_next_match,
    a_forfeited_match_has_no_game_left_to_finish,
);

impl Tournament {
    /// The effects that a request to that part of the first event would have.
    async fn effects(&self, method: Method, part: &str, body: Value) -> Value {
        let call = self.api.call(method, &self.at(&format!("/events/1{part}?dry_run=true")));
        call.header("if-match", &self.etag().await).body(body.to_string()).await.ok()["effects"]
            .clone()
    }

    async fn effects_of_scores(&self, entry: usize, games: Value) -> Value {
        self.effects(Method::PUT, &format!("/stages/1/entries/{entry}"), json!({"scores": [games]}))
            .await
    }
}

/// Each moved game's entry and number, and its rounds before and after.
fn moves(effects: &Value) -> Value {
    let fields = ["entry_number", "game_number", "round_before", "round_after"];
    let games = effects["moved_games"].as_array().unwrap().iter();
    games.map(|game| json!(fields.map(|field| &game[field]))).collect()
}

async fn a_ball_that_lands_after_the_preview_stops_the_save(api: Api) {
    let it = with_lanes(&api, json!([{"kind": "pins"}])).await;
    it.assign(&[1, 2, 3]).await;
    it.start_lanes(json!({})).await;
    assert_eq!(it.effects_of_scores(1, json!([200])).await["replaced_score_count"], 0);
    it.bowl(1, 7, 1).await;

    let put = |max| {
        api.put(
            &it.stage(1, 1, &format!("/entries/1?max_replaced={max}")),
            json!({"scores": [[200]]}),
        )
    };
    let batch = json!({"entries": [{"entry_number": 2, "scores": [[150]]}, {"entry_number": 1, "scores": [[200]]}]});
    for save in [
        put(0),
        api.patch(&it.stage(1, 1, "/entries?max_replaced=0"), batch),
        api.call(Method::POST, &it.at("/import?max_replaced=0"))
            .body("Name,Game 1\nB2,150\nB1,200"),
    ] {
        assert_eq!(save.await.refused(409, "out_of_step")["reason"], "replaces_more_scores");
    }
    assert_eq!(column(&it.standings(1).await["entries"], "scratch"), json!([0, 0, 0]));
    assert_eq!(it.match_on(1).await["bowlers"][0]["games"][0]["score"], 7);

    // Once the user has agreed to lose the game's balls, another ball in it needs no second question.
    assert_eq!(it.effects_of_scores(1, json!([200])).await["replaced_score_count"], 1);
    it.bowl(1, 2, 1).await;
    for _ in 0..2 {
        assert_eq!(put(1).await.ok()["entries"][0]["scores"], json!([[200, null, null]]));
    }
}

#[tokio::test]
async fn a_correction_or_a_forfeit_names_the_games_that_it_moves() {
    let it = Tournament::of_stages(3, json!([{"kind": "stepladder", "best_of": 3}])).await;
    it.score_all(1, 1, json!([[180], [200, 100, 200, 190], [150, 150, 150]])).await;
    assert_eq!(moves(&it.effects_of_scores(2, json!([200, 110, 200, 190])).await), json!([]));
    assert_eq!(moves(&it.effects_of_scores(3, json!([150, 90, 150])).await), json!([[2, 3, 1, 2]]));
    it.score_all(1, 1, json!([[180], [200, 200, 190], [150, 150]])).await;
    assert_eq!(moves(&it.effects_of_scores(3, json!([150, 250])).await), json!([[2, 3, 2, 1]]));

    it.score_all(1, 1, json!([[], [200], [150]])).await;
    it.patch("/events/1/entries/3", json!({"withdrawn": true})).await;
    it.score_all(1, 1, json!([[180], [200, 190]])).await;
    let comes_back = it.effects(Method::PATCH, "/entries/3", json!({"withdrawn": false})).await;
    assert_eq!(moves(&comes_back), json!([[2, 2, 2, 1]]));
}

#[tokio::test]
async fn a_forfeit_names_a_game_that_half_of_a_pair_has_finished() {
    let entries = [[1, 2], [3, 4], [5, 6]].map(|pair| json!({"bowler_numbers": pair}));
    let event = json!({"name": "Doubles", "team_size": 2, "stages": [{"kind": "stepladder"}], "entries": entries});
    let it = Tournament::new(&serve(|_| {}).await, body(&[200; 6], json!([event]))).await;
    it.score(1, 1, 2, json!([[200], []])).await;
    let forfeit = it.effects(Method::PATCH, "/entries/3", json!({"withdrawn": true})).await;
    assert_eq!(moves(&forfeit), json!([[2, 1, 1, 2]]));
}

async fn a_correction_on_the_lanes_cannot_move_a_game_into_the_next_match(api: Api) {
    let it = with_lanes(&api, json!([{"kind": "stepladder", "best_of": 3}])).await;
    it.start_lanes(json!({})).await;
    let state = it.match_on(1).await;
    it.score_all(1, 1, json!([[], [200, 100, 200], [150, 150, 150]])).await;
    let correct =
        |score| api.put(&format!("{}/rolls", game_path(&state, 1, 2)), json!({"score": score}));
    correct(110).await.ok();
    assert_eq!(
        correct(210).await.refused(409, "in_tournament")["reason"],
        "correction_moves_games"
    );
    assert_eq!(api.get(&game_path(&state, 1, 2)).await.ok()["score"], 110);
}

async fn a_forfeited_match_has_no_game_left_to_finish(api: Api) {
    let it = with_lanes(&api, json!([{"kind": "stepladder", "best_of": 3}])).await;
    it.start_lanes(json!({})).await;
    let begun = game_path(&it.match_on(1).await, 1, 1);
    let strike = || api.post(&format!("{begun}/rolls"), json!({"pins": 10}));
    strike().await.ok();
    let effects = it.effects(Method::PATCH, "/entries/3", json!({"withdrawn": true})).await;
    assert_eq!(column(&effects["replaced_scores"], "name"), json!(["B2"]));
    it.patch("/events/1/entries/3", json!({"withdrawn": true})).await;
    strike().await.is(409);

    assert_eq!(it.start_lanes(json!({})).await, json!([]));
    let next = it.match_on(1).await;
    assert_eq!(
        json!([next["bowlers"][1]["name"], next["bowlers"][1]["games"][0]["score"]]),
        json!(["B2", 0])
    );
    let pairings = &it.standings(1).await["stages"][0]["pairings"];
    assert_eq!(column(pairings, "match_id"), json!([null, next["id"]]));
}

#[tokio::test]
async fn a_swap_between_drawn_teams_names_their_places() {
    let it = Tournament::of_stages(3, json!([{"kind": "pins"}])).await;
    for (entry, team) in [(1, 1), (2, 2), (3, 2)] {
        it.patch(&format!("/events/1/entries/{entry}"), json!({"team": team})).await;
    }
    it.score_all(1, 1, json!([[150], [200], [50]])).await;
    let event = &it.effects(Method::PATCH, "/entries/3", json!({"team": 1})).await["events"][0];
    assert_eq!(event["entries"], json!([]));
    assert_eq!(
        event["teams"],
        json!([
            {"team": 1, "before": {"place": 1, "entry_numbers": [1]}, "after": {"place": 2, "entry_numbers": [1, 3]}},
            {"team": 2, "before": {"place": 2, "entry_numbers": [2, 3]}, "after": {"place": 1, "entry_numbers": [2]}},
        ])
    );
}

#[tokio::test]
async fn a_correction_names_the_side_brackets_that_end_differently() {
    let it = Tournament::of_stages(8, json!([{"kind": "pins"}])).await;
    let order = bowlers_of(&it.draw_brackets(&[1; 8]).await["brackets"][0]);
    for (&bowler, score) in order.iter().zip([280, 100, 110, 120, 200, 130, 140, 150]) {
        it.score(1, 1, bowler, json!([vec![score; 3]])).await;
    }
    let unchanged = it.effects_of_scores(order[0], json!([280, 280, 270])).await;
    assert_eq!(unchanged["events"][0]["side_brackets"], json!([]));

    // The total stays the same, so only the bracket changes.
    let event = &it.effects_of_scores(order[4], json!([150, 160, 290])).await["events"][0];
    let pot = &event["side_brackets"][0];
    assert_eq!(json!([event["entries"], pot["loses_draw"]]), json!([[], false]));
    let winners = |effects: &Value, when| {
        column(&effects["side_brackets"][0]["brackets"][0][when], "bowler_number")
    };
    assert_eq!(winners(event, "before"), json!([order[0], order[4]]));
    assert_eq!(winners(event, "after"), json!([order[4], order[0]]));

    let deleted = &it.effects(Method::DELETE, "/side-brackets/1", json!({})).await["events"][0];
    assert_eq!(
        json!([deleted["side_brackets"][0]["loses_draw"], winners(deleted, "after")]),
        json!([true, []])
    );
}

#[tokio::test]
async fn a_new_draw_says_what_it_drops() {
    let it = Tournament::of_stages(8, json!([{"kind": "pins"}, {"kind": "stepladder", "take": 2}]))
        .await;
    it.patch("/events/1/entries/1", json!({"name": "Ace", "squad": "A", "lane": 3, "prize": 70}))
        .await;
    it.api.post(&it.stage(1, 2, "/start"), json!({"entry_numbers": [1, 2]})).await.ok();
    let pot = it.draw_brackets(&[2; 8]).await;
    let redrawn = it.effects(Method::POST, "/side-brackets/1/draw", json!({})).await;
    assert_eq!(redrawn["events"][0]["side_brackets"][0]["loses_draw"], true);
    assert_eq!(it.get("/events/1/side-brackets").await["pots"][0], pot);

    let draw = json!({"bowler_numbers": [1, 2, 3, 4, 5, 6], "team_count": 2});
    let event = &it.effects(Method::POST, "/draw", draw).await["events"][0];
    assert_eq!(
        event["dropped"],
        json!({
            "bowlers": 2, "entry_names": 1, "squads": 1, "lanes": 1, "divisions": 0,
            "prizes_set_by_hand": 1, "started_stages": 1, "roll_offs": 0,
        })
    );
    assert_eq!(event["side_brackets"][0]["loses_draw"], true);
    let renamed = it.effects(Method::PATCH, "", json!({"name": "Open singles"})).await;
    assert_eq!(renamed["events"], json!([]));
}
