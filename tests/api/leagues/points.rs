//! League points: forfeits, byes, blinds, vacancies, overrides and segments.

use serde_json::{Value, json};

use super::{League, absent, find, line, match_path, pick, small_league, teams};
use crate::support::{column, game_path, serve};

async fn league(changes: Value) -> League {
    League::new(&serve(|_| {}).await, small_league(changes)).await
}

/// A team's game is worth 2 points and its series 4. Each of two bowlers also plays for 1 point a
/// game and 1 for the series, so a night has 18 points.
fn with_bowlers_points() -> Value {
    json!({"point_values": {"game": 2, "series": 4, "bowler_game": 1, "bowler_series": 1}})
}

#[tokio::test]
async fn against_a_forfeit_points_are_earned_or_not() {
    let league = league(with_bowlers_points()).await;
    league.recap(1, 2, json!([absent(3), absent(4)])).await.ok();
    // To earn a point, a bowler needs 140 and the team 280. The team bowls 280, 279 and 290, and
    // its series of 849 beats the 840 needed.
    let state =
        league.recap(1, 1, json!([line(1, [140, 139, 200]), line(2, [140, 140, 90])])).await.ok();
    assert_eq!(
        [league.points(1).await, league.points(2).await],
        [json!([13, 0, 5]), json!([0, 18, 0])]
    );
    assert_eq!(column(&state["bowlers"], "points"), json!([3, 2, 0, 0]));
    assert_eq!(
        pick(find(&state["standings"], "team_number", 1), "games_won winner"),
        json!([[1, 3], true])
    );
    let loser = find(&league.standings().await["teams"], "team_number", 2).clone();
    assert_eq!(pick(&loser, "scratch total high_game"), json!([0, 0, null]));
    assert_eq!(league.standings().await["results"][0]["games_forfeited"], json!([[], [1, 2, 3]]));

    league.patch("", json!({"earn_within": null})).await.ok();
    assert_eq!(league.points(1).await, json!([18, 0, 0]));
    league.recap(1, 1, json!([])).await.ok();
    assert_eq!(
        [league.points(1).await, league.points(2).await],
        [json!([0, 18, 0]), json!([0, 18, 0])]
    );
}

#[tokio::test]
async fn blinds_and_vacancies_count_towards_earning_and_never_win() {
    let league = league(with_bowlers_points()).await;
    league.recap(1, 2, json!([])).await.ok();
    // The team needs 140 + 110 = 250. The vacancy scores 120, so 130 from Ana is just enough.
    league.recap(1, 1, json!([line(1, [130, 129, 130])])).await.ok();
    assert_eq!(league.points(1).await, json!([4, 0, 14]));

    // Flo's blind is 140, which Hal reaches, misses and passes; his series of 419 is one short.
    league.recap(1, 3, json!([line(5, [200; 3]), absent(6)])).await.ok();
    league.recap(1, 4, json!([line(7, [100; 3]), line(8, [140, 138, 141])])).await.ok();
    assert_eq!(
        [league.points(3).await, league.points(4).await],
        [json!([14, 4, 0]), json!([2, 14, 2])]
    );
}

#[tokio::test]
async fn a_series_with_an_opposed_game_needs_no_earning() {
    let league = league(json!({"legal_lineup": 2})).await;
    league.bowl(1, 1, 100).await;
    let late = json!({"member_number": 4, "scores": [null, 140, 140], "absent_games": [1]});
    league.recap(1, 2, json!([line(3, [140; 3]), late])).await.ok();
    // Team 2 forfeits game 1, and team 1 bowls too little to earn it. Team 1 wins the series, with
    // 600 in three games against 560 in two.
    assert_eq!(
        [league.points(1).await, league.points(2).await],
        [json!([1, 2, 1]), json!([2, 2, 0])]
    );
}

#[tokio::test]
async fn a_bye_is_bowled_for_unless_it_is_free() {
    let league = league(json!({"teams": teams(5)})).await;
    league.patch("/members/7", json!({"team_number": 5})).await.ok();
    for team in [1, 2, 3] {
        league.bowl(1, team, 150).await;
    }
    league.recap(1, 4, json!([line(8, [100; 3])])).await.ok();
    assert_eq!(league.points(5).await, json!([0, 0, 0]));
    league.patch("", json!({"earn_within": null})).await.ok();
    assert_eq!(league.points(5).await, json!([4, 0, 0]));
    assert_eq!(
        pick(&league.standings().await["results"][2], "match_id points"),
        json!([null, [4]])
    );
    league.recap(1, 4, json!([{"member_number": 8, "scores": [100, 100]}])).await.ok();
    assert_eq!(league.points(5).await, json!([0, 0, 0]));

    league.patch("", json!({"earn_within": 10})).await.ok();
    let state = league.recap(1, 5, json!([line(7, [130, 129, 200])])).await.ok();
    assert_eq!(state["standings"].as_array().unwrap().len(), 1);
    assert_eq!(league.points(5).await, json!([3, 0, 1]));
}

#[tokio::test]
async fn an_override_replaces_a_teams_points_for_the_week() {
    let league = league(json!({})).await;
    league.bowl(1, 2, 100).await;
    let recap = |points| json!({"lineup": [line(1, [200; 3]), line(2, [200; 3])], "points_override": points});
    let state = league.put(1, 1, recap(json!(1.5))).await.ok();
    assert_eq!(
        pick(&state["standings"][0], "points points_lost points_override"),
        json!([1.5, 2.5, 1.5])
    );
    assert_eq!(
        [league.points(1).await, league.points(2).await],
        [json!([1.5, 2.5, 0]), json!([0, 4, 0])]
    );
    league.put(1, 1, recap(json!(5))).await.invalid("points_override");
    league.put(1, 1, recap(Value::Null)).await.ok();
    assert_eq!(league.points(1).await, json!([4, 0, 0]));
}

#[tokio::test]
async fn whoever_withdraws_gets_blinds_for_what_they_did_not_begin() {
    let league = league(json!({"blind_deduction": 3})).await;
    league.bowl(1, 2, 100).await;
    let state = league
        .recap(1, 1, json!([{"member_number": 1, "scores": [180]}, line(2, [100; 3])]))
        .await
        .ok();
    league
        .api
        .put(&format!("{}/rolls", game_path(&state, 1, 2)), json!({"notation": "9- 9- 7"}))
        .await
        .ok();
    let state = league
        .api
        .patch(&format!("{}/bowlers/1", match_path(&state)), json!({"withdrawn": true}))
        .await
        .ok();
    // Game 2 scores the 25 pins of its three frames, plus seven tenths of the blind of 147.
    assert_eq!(state["bowlers"][0]["totals"], json!([180, 127, 147]));
    assert_eq!(
        column(&state["bowlers"][0]["games"], "status"),
        json!(["complete", "abandoned", "absent"])
    );
    assert_eq!(
        pick(&league.standings().await["members"][0], "games average high_series"),
        json!([1, 180, null])
    );
    assert_eq!(league.points(1).await, json!([4, 0, 0]));
}

#[tokio::test]
async fn points_start_again_in_each_segment_and_pins_break_ties() {
    let league = league(json!({"segment_starts": [2]})).await;
    for (week, scores) in [(1, [200, 100, 150, 150]), (2, [120; 4])] {
        for (team, score) in (1..).zip(scores) {
            league.bowl(week, team, score).await;
        }
    }
    let table = |standings: &Value| {
        let rows = standings["teams"].as_array().unwrap().iter();
        Value::from_iter(
            rows.map(|row| pick(row, "team_number rank points_won season_points_won total")),
        )
    };
    let (first, second) = (league.get("/standings?week=1").await.ok(), league.standings().await);
    assert_eq!(
        [pick(&first, "week segment"), pick(&second, "week segment")],
        [json!([1, 1]), json!([2, 2])]
    );
    assert_eq!(
        table(&first),
        json!([[1, 1, 4, 4, 1200], [3, 2, 2, 2, 900], [4, 2, 2, 2, 900], [2, 4, 0, 0, 600]])
    );
    assert_eq!(
        table(&second),
        json!([[1, 1, 2, 6, 1920], [3, 2, 2, 4, 1620], [4, 2, 2, 4, 1620], [2, 4, 2, 2, 1320]])
    );
    assert_eq!(
        pick(&first["results"][0], "team_numbers points totals"),
        json!([[1, 2], [4, 0], [[400, 400, 400], [200, 200, 200]]])
    );
    assert_eq!(second["next_week"]["number"], 3);
    assert!(league.get("/standings?week=6").await.ok()["next_week"].is_null());
    league.get("/standings?week=7").await.invalid("week");
}

#[tokio::test]
async fn a_score_kept_under_an_absence_does_not_begin_a_game() {
    let api = crate::support::serve(|_| {}).await;
    let league = League::new(&api, small_league(json!({}))).await;
    let state = league.recap(1, 1, json!([line(1, [150; 3]), {"member_number": 2}])).await.ok();
    let path = super::match_path(&state);
    api.patch(&format!("{path}/bowlers/1"), json!({"absent_games": [1, 2, 3]})).await.ok();
    api.patch(&path, json!({"ended": true})).await.ok();
    assert_eq!(league.points(2).await, json!([0, 0, 0]));
}

#[tokio::test]
async fn a_week_of_free_byes_counts_once_a_later_week_has_a_result() {
    let league =
        League::new(&serve(|_| {}).await, small_league(json!({"earn_within": null}))).await;
    for team in [2, 4] {
        league.patch(&format!("/teams/{team}"), json!({"withdrawn_from_week": 1})).await.ok();
    }
    assert_eq!(league.pairings(3).await, json!([[3, 1]]));
    assert_eq!(league.points(1).await, json!([0, 0, 0]));
    league.bowl(3, 1, 100).await;
    league.bowl(3, 3, 200).await;
    assert_eq!(
        json!([league.points(1).await, league.points(3).await]),
        json!([[8, 4, 0], [12, 0, 0]])
    );
    assert_eq!(league.get("/results?week=1").await.ok()["results"].as_array().unwrap().len(), 2);
}
