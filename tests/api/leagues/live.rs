//! League night, ball by ball.

use serde_json::json;

use super::{League, match_path, pick, small_league, teams};
use crate::support::{Api, column, game_path, serve};

on_every_store!(a_week_starts_on_the_lanes_and_the_standings_move_as_games_end);

/// Bowls one game on a pair of lanes. `pins` gives the count for each ball from the name of who is
/// up.
async fn bowl_game(api: &Api, lanes: [&str; 2], game: usize, pins: impl Fn(&str) -> u8) {
    let mut idle = 0;
    for lane in lanes.iter().cycle() {
        let up = api.get(&format!("/lanes/{lane}")).await.ok()["up"].clone();
        idle = if up["game_number"] == game { 0 } else { idle + 1 };
        match idle {
            0 => drop(
                api.post(
                    &format!("/lanes/{lane}/rolls"),
                    json!({"pins": pins(up["bowler"].as_str().unwrap())}),
                )
                .await
                .ok(),
            ),
            1 => {}
            _ => return,
        }
    }
}

async fn a_week_starts_on_the_lanes_and_the_standings_move_as_games_end(api: Api) {
    let body = json!({"handicap_formula": {"basis": 200, "percent": 100}, "entering_average_games": 3, "lineup_size": 1});
    let league = League::new(&api, small_league(body)).await;
    league.recap(1, 1, json!([{"member_number": 1, "scores": [100, 100, 100]}])).await.ok();
    league.patch("/weeks/2", json!({"pairings": [[1, 3], [2, 4]]})).await.ok();
    for lane in 1..=3 {
        api.put(&format!("/lanes/{lane}"), json!({})).await.is(201);
    }
    let casual =
        api.post("/lanes/3/matches", json!({"bowlers": [{"name": "Guest"}]})).await.location();
    let mut monitor = api.watch("/lanes/2").await;
    monitor.state("lane").await;

    let started = league.post("/weeks/2/start", json!({})).await.ok();
    assert_eq!(started["busy_lanes"], json!([3, 4]));
    let lane = monitor.state("lane").await;
    assert_eq!(
        pick(&lane, "team cross_lane match_id"),
        json!(["Team 3", true, started["weeks"][1]["pairings"][0]["match_id"]])
    );
    assert_eq!(column(&lane["match"]["bowlers"], "effective_handicap"), json!([100, 50]));
    api.post("/lanes/1/matches", json!({"bowlers": [{"name": "Guest"}]}))
        .await
        .refused(409, "lane_busy");
    api.patch(&casual, json!({"ended": true})).await.ok();
    assert_eq!(league.post("/weeks/2/start", json!({})).await.ok()["busy_lanes"], json!([4]));

    // A correction of last week reaches the monitor.
    league.recap(1, 1, json!([{"member_number": 1, "scores": [160, 160, 160]}])).await.ok();
    assert_eq!(monitor.state("lane").await["match"]["bowlers"][0]["effective_handicap"], 40);

    let before = league.get("/standings").await;
    api.post("/lanes/1/rolls", json!({"pins": 4})).await.ok();
    league.get("/standings").header("if-none-match", before.header("etag")).await.is(304);
    bowl_game(&api, ["1", "2"], 1, |bowler| if bowler == "Ana" { 4 } else { 3 }).await;
    let standings = league.standings().await;
    assert_eq!(
        pick(&standings["results"][0], "points totals"),
        json!([[1, 0], [[120, null, null], [110, null, null]]])
    );
    assert_eq!(standings["week"], 2);
    let id = lane["match_id"].as_str().unwrap();
    api.post(&format!("/matches/{id}/undo"), json!({})).await.ok();
    assert_eq!(league.points(1).await, json!([0, 0, 0]));

    let league_id = started["id"].as_str().unwrap();
    assert_eq!(
        api.get(&format!("/matches?league_id={league_id}")).await.ok()["matches"]
            .as_array()
            .unwrap()
            .len(),
        3
    );
    assert_eq!(
        api.get(&format!("/stats?bowler=Ana&league_id={league_id}")).await.ok()["high_series"],
        480
    );
    let mut table = api.watch(&format!("{}/standings", league.path)).await;
    table.next_block().await.unwrap();
    api.delete(&league.path).await.is(204);
    assert!(table.next_block().await.unwrap().starts_with("event: deleted"));
    league.get("/standings").await.refused(404, "not_found");
    assert!(api.get("/lanes/1").await.ok()["match"].is_null());
    assert_eq!(column(&api.get("/games").await.ok()["games"], "bowler"), json!(["Guest"]));
    assert!(!api.get("/backup").await.text.contains("ledger/"));
}

#[tokio::test]
async fn a_team_with_the_bye_swaps_lanes_by_itself() {
    let api = serve(|_| {}).await;
    let members = json!([{"name": "Ana", "team_number": 3, "entering_average": 90}]);
    let league =
        League::new(&api, small_league(json!({"teams": teams(3), "members": members}))).await;
    for lane in [3, 4] {
        api.put(&format!("/lanes/{lane}"), json!({})).await.is(201);
    }
    league.post("/weeks/1/start", json!({})).await.ok();
    api.post("/lanes/4/rolls", json!({"pins": 4})).await.refused(409, "lane_idle");
    bowl_game(&api, ["3", "4"], 1, |_| 4).await;
    assert_eq!(league.points(3).await, json!([1, 0, 0]));
}

#[tokio::test]
async fn a_lane_follows_its_renamed_team_whoever_bowls_for_it() {
    let api = serve(|_| {}).await;
    let league = League::new(&api, small_league(json!({}))).await;
    api.put("/lanes/1", json!({})).await.is(201);
    league.post("/weeks/1/start", json!({})).await.ok();
    league.recap(1, 1, json!([{"member_number": 9}])).await.ok();
    league.patch("/teams/1", json!({"name": "Pin Pals"})).await.ok();
    let lane = api.get("/lanes/1").await.ok();
    assert_eq!([&lane["team"], &lane["up"]["bowler"]], ["Pin Pals", "Zoë Müller"]);
}

#[tokio::test]
async fn a_start_may_be_sent_again_and_its_matches_keep_to_the_league() {
    let api = serve(|_| {}).await;
    let values = json!({"game": 0.1, "series": 0.1, "bowler_game": 0.1});
    let league = League::new(&api, small_league(json!({"point_values": values}))).await;
    let before = league.get("").await;
    let start = || {
        league
            .post("/weeks/1/start", json!({}))
            .idempotency_key("1")
            .header("if-match", before.header("etag"))
    };
    let started = start().await.ok();
    assert_eq!(start().await.ok(), started);

    let path =
        format!("/matches/{}", started["weeks"][0]["pairings"][0]["match_id"].as_str().unwrap());
    let add = |body| api.post(&format!("{path}/bowlers"), body);
    add(json!({"member_number": 9, "replaces": 1})).await.ok();
    add(json!({"member_number": 1, "replaces": 5, "from_game": 2}))
        .await
        .assert_mentions("in this lineup already, as bowler 1")
        .refused(422, "invalid_field");

    league.bowl(1, 1, 160).await;
    let state = league.bowl(1, 2, 150).await;
    assert_eq!(column(&state["standings"], "points"), json!([1, 0]));
    assert_eq!(state["bowlers"][0]["points"], 0.3);
    api.patch(&game_path(&state, 1, 1), json!({"started_at": "2020-01-01T00:00:00Z"}))
        .await
        .refused(409, "in_league");
}

#[tokio::test]
async fn a_member_of_a_match_that_ended_unbowled_still_has_that_seat() {
    let api = serve(|_| {}).await;
    let league = League::new(&api, small_league(json!({}))).await;
    let state = league.recap(1, 1, json!([{"member_number": 1}])).await.ok();
    api.patch(&match_path(&state), json!({"ended": true})).await.ok();
    league
        .recap(1, 3, json!([{"member_number": 1}]))
        .await
        .assert_mentions("one seat a week")
        .is(422);
}
