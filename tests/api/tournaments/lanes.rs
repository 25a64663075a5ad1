//! A tournament's games on the lanes, and what its tokens may do.

use serde_json::{Value, json};

use super::{Tournament, body, singles, table};
use crate::{
    support::{Api, column, game_path, serve},
    tokens::{KEY, desk_on, token},
};

on_every_store!(
    balls_on_lanes_reach_the_standings_and_follow_an_entry_that_moves,
    a_stepladder_is_bowled_on_crossing_lanes
);

pub(super) async fn with_lanes(api: &Api, stages: Value) -> Tournament {
    for lane in 1..=4 {
        api.put(&format!("/lanes/{lane}"), json!({})).await.is(201);
    }
    let event = json!({"name": "Singles", "stages": stages, "entries": singles(3)});
    Tournament::new(api, body(&[200, 190, 200], json!([event]))).await
}

impl Tournament {
    pub(super) async fn assign(&self, lanes: &[usize]) {
        let items = lanes
            .iter()
            .zip(1..)
            .map(|(lane, n)| json!({"entry_number": n, "changes": {"lane": lane}}));
        self.patch("/events/1/entries", json!({"entries": Value::from_iter(items)})).await;
    }

    pub(super) async fn start_lanes(&self, body: Value) -> Value {
        self.api.post(&self.stage(1, 1, "/lanes"), body).await.ok()["busy_lanes"].clone()
    }

    pub(super) async fn bowl(&self, lane: usize, pins: u8, count: usize) {
        for _ in 0..count {
            self.api.post(&format!("/lanes/{lane}/rolls"), json!({"pins": pins})).await.ok();
        }
    }

    pub(super) async fn match_on(&self, lane: usize) -> Value {
        self.api.get(&format!("/lanes/{lane}")).await.ok()["match"].clone()
    }
}

fn path_of(state: &Value) -> String {
    format!("/matches/{}", state["id"].as_str().unwrap())
}

async fn balls_on_lanes_reach_the_standings_and_follow_an_entry_that_moves(api: Api) {
    let it = with_lanes(&api, json!([{"kind": "pins", "game_count": 2}])).await;
    api.post(&it.stage(1, 1, "/lanes"), json!({})).await.refused(409, "lane_idle");
    it.assign(&[1, 2, 9]).await;
    it.score(1, 1, 1, json!([[150]])).await;
    assert_eq!(it.start_lanes(json!({})).await, json!([9]));
    let first = it.match_on(1).await;
    assert_eq!(
        json!([first["bowlers"][0]["games"][0]["score"], first["up"]["game_number"]]),
        json!([150, 2])
    );
    it.start_lanes(json!({})).await;
    assert_eq!(it.match_on(1).await["id"], first["id"]);

    let mut stream = api.watch(&it.at("/events/1/standings")).await;
    stream.next_block().await.unwrap();
    it.bowl(2, 10, 13).await;
    assert!(stream.next_block().await.unwrap().contains(r#""scratch":300,"total":310"#));

    // Typing the same scores keeps the balls, of the finished game and of the one that is under way.
    let begun = game_path(&it.match_on(2).await, 1, 2);
    it.score(1, 1, 2, json!([[300, null]])).await;
    let preview = api
        .put(&it.stage(1, 1, "/entries/2?dry_run=true"), json!({"scores": [[300, 200]]}))
        .await
        .ok();
    assert_eq!(column(&preview["effects"]["replaced_scores"], "has_balls"), json!([true]));
    it.assign(&[1, 1, 2]).await;
    assert_eq!(it.start_lanes(json!({"cross_lane": true})).await, json!([]));
    let shared = it.match_on(2).await;
    assert_eq!(column(&shared["bowlers"], "team"), json!(["Lane 1", "Lane 1", "B3"]));
    assert_eq!(
        json!([game_path(&shared, 2, 2), shared["bowlers"][1]["games"][0]["total_only"]]),
        json!([begun, false])
    );
    assert_eq!(api.get("/matches").await.ok()["matches"].as_array().unwrap().len(), 1);
    assert_eq!(api.get("/games?bowler=B2").await.ok()["games"].as_array().unwrap().len(), 2);
    for _ in 0..11 {
        api.post(&format!("{begun}/rolls"), json!({"pins": 10})).await.ok();
    }
    api.put(&format!("{}/rolls", game_path(&shared, 1, 1)), json!({"score": 151})).await.ok();
    assert_eq!(
        table(&it.standings(1).await, &["entry_number", "total"]),
        json!([[2, 620], [1, 151], [3, 0]])
    );

    let path = path_of(&shared);
    for change in [
        json!({"average": 100}),
        json!({"handicap": 1}),
        json!({"absent_games": [2]}),
        json!({"name": "X"}),
    ] {
        api.patch(&format!("{path}/bowlers/1"), change).await.refused(409, "in_tournament");
    }
    api.post(&format!("{path}/bowlers"), json!({"name": "X"})).await.refused(409, "in_tournament");
    api.patch(&path, json!({"game_count": 3})).await.refused(409, "in_tournament");
    api.patch(&format!("{path}/bowlers/3"), json!({"withdrawn": true})).await.ok();
    api.delete(&it.stage(1, 1, "/lanes")).await.ok();
    assert_eq!(it.match_on(1).await, json!(null));
    api.delete(&path).await.is(204);
    assert_eq!(column(&it.standings(1).await["entries"], "total"), json!([0, 0, 0]));
}

async fn a_stepladder_is_bowled_on_crossing_lanes(api: Api) {
    let it = with_lanes(&api, json!([{"kind": "stepladder", "best_of": 3}])).await;
    for (winner, names) in [(2, ["B2", "B3"]), (1, ["B1", "B3"])] {
        assert_eq!(it.start_lanes(json!({"first_lane": 3})).await, json!([]));
        let state = it.match_on(4).await;
        assert_eq!(json!([column(&state["bowlers"], "name"), state["best_of"]]), json!([names, 3]));
        let pairings = it.standings(1).await["stages"][0]["pairings"].clone();
        let mut all = pairings.as_array().unwrap().iter();
        let pairing = all.find(|pairing| pairing["match_id"] == state["id"]).unwrap();
        assert_eq!(column(&pairing["sides"], "lane"), json!([3, 4]));
        for (bowler, game) in [(1, 1), (2, 1), (1, 2), (2, 2)] {
            let score = if bowler == winner { 250 } else { 100 };
            api.put(&format!("{}/rolls", game_path(&state, bowler, game)), json!({"score": score}))
                .await
                .ok();
        }
    }
    let standings = it.standings(1).await;
    assert_eq!(
        table(&standings, &["entry_number", "games"]),
        json!([[1, [250, 250]], [3, [250, 250, 100, 100]], [2, [100, 100]]])
    );
    assert_eq!(standings["complete"], true);
}

#[tokio::test]
async fn a_directors_token_uses_only_its_lanes_and_takes_its_matches_tokens_with_it() {
    let desk = desk_on(None).await;
    let it = with_lanes(&desk, json!([{"kind": "pins"}])).await;
    let director = Tournament {
        api: desk.with(&token(&desk, &it.at("/token"), KEY).await),
        path: it.path.clone(),
    };
    director.assign(&[1, 2, 2]).await;
    director.api.patch(&it.path, json!({"lanes": [1, 2]})).await.refused(403, "forbidden");
    assert_eq!(director.start_lanes(json!({})).await, json!([1, 2]));
    it.patch("", json!({"lanes": [1, 2]})).await;
    assert_eq!(director.start_lanes(json!({})).await, json!([]));

    let path = path_of(&it.match_on(1).await);
    let scorer = desk.with(
        director.api.post(&format!("{path}/token"), json!({})).await.ok()["token"]
            .as_str()
            .unwrap(),
    );
    scorer.post(&format!("{path}/rolls"), json!({"pins": 7})).await.ok();
    scorer.patch(&path, json!({"ended": true})).await.refused(403, "forbidden");
    scorer
        .put(&it.stage(1, 1, "/entries/1"), json!({"scores": [[300]]}))
        .await
        .refused(401, "unauthorized");

    // What the desk has ended stays off the lanes, but its scores can still be typed.
    desk.patch(&path, json!({"ended": true})).await.ok();
    assert_eq!(director.start_lanes(json!({})).await, json!([1]));
    director
        .api
        .delete(&it.at("/events/1"))
        .header("if-match", &it.etag().await)
        .await
        .refused(403, "forbidden");
    director.score(1, 1, 1, json!([[100, 110, 120]])).await;
    it.patch("", json!({"lanes": [1]})).await;
    assert_eq!(it.match_on(2).await, json!(null));

    desk.delete(&it.at("/token")).await.is(204);
    scorer.post(&format!("{path}/undo"), json!({})).await.refused(401, "unauthorized");
    director.api.get(&it.at("/accounts")).await.refused(401, "unauthorized");
}

#[tokio::test]
async fn a_no_show_holds_up_nobody_on_their_lane() {
    let api = serve(|_| {}).await;
    let it = with_lanes(&api, json!([{"kind": "pins"}])).await;
    it.assign(&[1, 1, 1]).await;
    it.start_lanes(json!({})).await;
    it.bowl(1, 10, 1).await;
    it.patch("/events/1/entries/2", json!({"withdrawn": true})).await;
    let state = it.match_on(1).await;
    assert_eq!(json!([state["up"]["bowler_number"], state["head_to_head"]]), json!([3, false]));
    assert_eq!(
        column(&it.standings(1).await["entries"], "match_id"),
        json!([state["id"], null, state["id"]])
    );

    it.patch("/events/1/entries/3", json!({"lane": null})).await;
    assert_eq!(it.start_lanes(json!({})).await, json!([]));
    assert_eq!(column(&it.match_on(1).await["bowlers"], "name"), json!(["B1"]));
    let preview = api
        .delete(&it.at("/events/1?dry_run=true"))
        .header("if-match", &it.etag().await)
        .await
        .ok();
    assert_eq!(column(&preview["effects"]["replaced_scores"], "before"), json!([10]));
}

#[tokio::test]
async fn a_baker_side_that_changes_lanes_keeps_its_order_and_its_throwers() {
    let api = serve(|_| {}).await;
    let it = with_lanes(&api, json!([{"kind": "pins"}])).await;
    it.api.post(&it.at("/bowlers"), json!({"name": "B4"})).await.ok();
    let entries = json!([{"bowler_numbers": [1, 2]}, {"bowler_numbers": [3, 4]}]);
    it.patch("/events/1", json!({"format": "baker", "entries": entries})).await;
    it.assign(&[1, 2]).await;
    it.start_lanes(json!({})).await;
    api.patch(&format!("{}/bowlers/2", path_of(&it.match_on(2).await)), json!({"replaces": 1}))
        .await
        .ok();
    it.bowl(2, 10, 3).await;
    it.assign(&[1, 1]).await;
    it.start_lanes(json!({})).await;
    let side = &it.match_on(1).await["standings"][0];
    assert_eq!(
        json!([side["games"][0]["thrown_by"], side["up"]["bowler_number"]]),
        json!([[4, 3, 4], 3])
    );
}

#[tokio::test]
async fn a_typed_final_stays_out_of_the_best_of_before_it() {
    let api = serve(|_| {}).await;
    let it = with_lanes(&api, json!([{"kind": "stepladder", "best_of": 3}])).await;
    it.start_lanes(json!({})).await;
    it.score_all(1, 1, json!([[], [200, 200], [100, 100]])).await;
    it.score_all(1, 1, json!([[100, 100], [200, 200, 150, 150]])).await;
    let state = it.match_on(1).await;
    assert_eq!(
        json!([state["bowlers"][0]["totals"], state["head_to_head"]]),
        json!([[210, 210, null], true])
    );
    assert_eq!(it.order(1).await, json!([2, 1, 3]));
}
