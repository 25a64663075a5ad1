//! Carried games, blinds, extra bowlers, changes of seat, and members and teams that come and go.

use serde_json::{Value, json};

use super::{League, absent, find, handicap_league, line, pick, small_league};
use crate::support::{column, game_path, serve};

async fn league(changes: Value) -> League {
    League::new(&serve(|_| {}).await, handicap_league(changes)).await
}

fn bowler(state: &Value, member: usize) -> &Value {
    find(&state["bowlers"], "member_number", member)
}

#[tokio::test]
async fn carried_games_count_in_the_average_and_in_no_total() {
    let league = league(json!({"entering_average_games": 9})).await;
    league.patch("/members/1", json!({"carried_pins": 7560})).await.invalid("carried_pins");
    league.patch("/members/1", json!({"carried_games": 42})).await.invalid("carried_pins");
    league.patch("/members/1", json!({"carried_games": 42, "carried_pins": 7560})).await.ok();
    assert_eq!(bowler(&league.bowl(1, 1, 210).await, 1)["effective_average"], 180);
    let ana = async || {
        pick(&league.standings().await["members"][0], "games pinfall average next_average")
    };
    assert_eq!(ana().await, json!([3, 630, 182, 182]));
    league.patch("", json!({"average_games": 21})).await.ok();
    assert_eq!(ana().await, json!([3, 630, 184, 184]));
}

#[tokio::test]
async fn a_blind_can_be_a_percentage_and_the_lineups_agree_with_the_match() {
    let league = league(json!({"blind_percent": 10})).await;
    league.patch("/members/1", json!({"entering_average": 155})).await.ok();
    for (rule, handicap) in [("vacancy", 80), ("no_handicap", 0)] {
        league.patch("", json!({"blind_without_average": rule})).await.ok();
        let state = league.recap(1, 1, json!([absent(1), absent(9)])).await.ok();
        assert_eq!(
            [&bowler(&state, 1)["totals"][0], &bowler(&state, 9)["totals"][0]],
            [139 + 45, 120 + handicap]
        );
        let members = league.get("/weeks/1/lineups").await.ok()["members"].clone();
        let fields = "average handicap blind blind_handicap";
        assert_eq!(
            [pick(&members[0], fields), pick(&members[8], fields)],
            [json!([155, 45, 139, 45]), json!([null, 0, 120, handicap])]
        );
    }
}

#[tokio::test]
async fn blinds_can_win_their_positions_points() {
    let points = json!({"game": 0, "series": 0, "bowler_game": 1});
    let league = league(json!({"point_values": points, "legal_lineup": 0})).await;
    // With handicap, each blind scores 190, the vacancy 200, and Cy 190, 190 and 150. Team 1 wins only game 3.
    league.recap(1, 1, json!([absent(1), absent(2)])).await.ok();
    league.recap(1, 2, json!([line(3, [140, 140, 100]), {"vacant": true}])).await.ok();
    assert_eq!(
        [league.points(1).await, league.points(2).await],
        [json!([0, 6, 0]), json!([2, 3, 1])]
    );
    let preview = league.patch("?dry_run=true", json!({"blinds_win_points": true})).await.ok();
    assert_eq!(
        preview["effects"]["changed_points"],
        json!([{"week": 1, "team_numbers": [1, 2], "before": [0, 2], "after": [3, 3]}])
    );
}

#[tokio::test]
async fn an_extra_bowler_counts_only_for_their_average() {
    let league = league(json!({})).await;
    let extra =
        |member: usize| json!({"member_number": member, "scores": [300, 280], "extra": true});
    league
        .recap(1, 1, json!([line(1, [150; 3]), extra(1)]))
        .await
        .invalid("lineup[1].member_number");
    let state =
        league.recap(1, 1, json!([extra(9), line(1, [150; 3]), line(2, [150; 3])])).await.ok();
    assert_eq!(
        state["extras"],
        json!([{"team_number": 1, "member_number": 9, "scores": [300, 280, null], "bowled_on": null}])
    );
    league.recap(1, 3, json!([line(9, [100; 3])])).await.assert_mentions("one seat a week").is(422);
    league.bowl(1, 2, 150).await;
    let standings = league.standings().await;
    assert_eq!(
        pick(&standings["members"][8], "games average next_average high_game"),
        json!([2, 290, 290, null])
    );
    assert_eq!(league.points(1).await, json!([2, 2, 0]));
}

#[tokio::test]
async fn a_starter_comes_back_in_another_seat() {
    let league = league(json!({})).await;
    let lineup = |back: Value| {
        json!([
            {"member_number": 1, "scores": [200]},
            {"member_number": 2, "scores": [100, 100]},
            {"member_number": 9, "scores": [null, 120, 120], "replaces_position": 1},
            {"member_number": 1, "scores": [null, null, 220], "replaces_position": 2, "from_game": back},
        ])
    };
    let state = league.recap(1, 1, lineup(json!(3))).await.ok();
    assert_eq!(column(&state["bowlers"], "position").as_array().unwrap()[..4], [1, 2, 1, 2]);
    assert_eq!(league.recap(1, 1, lineup(json!(3))).await.ok(), state);
    assert_eq!(
        pick(&league.standings().await["members"][0], "games pinfall high_game"),
        json!([2, 420, 220])
    );
    let results = league.get("/results?member_number=1").await.ok();
    assert_eq!(results["results"][0]["members"][0]["scores"], json!([200, null, 220]));
    let at_once = json!([line(1, [100; 3]), {"member_number": 1, "scores": [null, null, 90], "replaces_position": 2}]);
    league.recap(1, 1, at_once).await.assert_mentions("twice").is(422);
}

#[tokio::test]
async fn a_member_keeps_their_balls_when_they_take_a_second_seat() {
    let league = league(json!({})).await;
    let mut lineup = vec![
        json!({"member_number": 1}),
        json!({"member_number": 2}),
        json!({"member_number": 9, "replaces_position": 2, "from_game": 2, "skipped_games": [3]}),
    ];
    let game = game_path(&league.recap(1, 1, json!(lineup)).await.ok(), 3, 2);
    league.api.put(&format!("{game}/rolls"), json!({"notation": "X".repeat(12)})).await.ok();
    lineup.push(json!({"member_number": 9, "replaces_position": 1, "from_game": 3}));
    league.recap(1, 1, json!(lineup)).await.ok();
    assert_eq!(league.api.get(&game).await.ok()["score"], 300);
}

#[tokio::test]
async fn a_team_that_withdraws_keeps_its_results_and_leaves_byes() {
    let league = league(json!({"earn_within": null, "position_weeks": [4]})).await;
    league.bowl_week(1, [200, 150, 150, 140]).await;
    let before = league.get("").await.ok()["weeks"].clone();
    league.patch("/teams/1", json!({"withdrawn_from_week": 1})).await.refused(409, "week_started");
    let withdrawn = league.patch("/teams/1", json!({"withdrawn_from_week": 2})).await.ok();
    assert_eq!(
        withdrawn["teams"][0],
        json!({"number": 1, "name": "Team 1", "withdrawn_from_week": 2})
    );
    let has_team_1 = |pairings: Value| {
        pairings.as_array().unwrap().iter().any(|it| it.as_array().unwrap().contains(&json!(1)))
    };
    for week in 2..=6 {
        assert!(!has_team_1(league.pairings(week).await), "{week}");
    }
    league.recap(2, 1, json!([])).await.assert_mentions("has withdrawn").invalid("team_number");
    league.patch("/weeks/3", json!({"pairings": [[4], [2, 3]]})).await.ok();
    league.bowl(3, 2, 150).await;
    league.bowl(3, 3, 150).await;
    assert_eq!(
        [league.points(1).await, league.points(4).await],
        [json!([4, 0, 0]), json!([4, 4, 0])]
    );

    let back = league.patch("/teams/1", json!({"withdrawn_from_week": null})).await.ok();
    assert_eq!(back["weeks"][1], before[1]);
    league.patch("/teams/1", json!({"withdrawn_from_week": 2})).await.ok();
    league.post("/teams", json!({"name": "Successor"})).await.ok();
    assert_eq!(
        league.pairings(5).await.to_string(),
        column(&before[4]["pairings"], "team_numbers").to_string().replace('1', "5")
    );
}

#[tokio::test]
async fn a_new_draw_leaves_out_a_team_that_withdrew_until_it_returns() {
    let league = league(json!({})).await;
    league.patch("/teams/4", json!({"withdrawn_from_week": 2})).await.ok();
    league.post("/teams", json!({"name": "Successor"})).await.ok();
    league.patch("", json!({"position_weeks": [2], "week_count": 7})).await.ok();
    let sizes = async |week| {
        Vec::from_iter(
            league
                .pairings(week)
                .await
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it.as_array().unwrap().len()),
        )
    };
    for week in 1..=7 {
        assert_eq!(sizes(week).await, [2, 2], "{week}");
    }
    league.patch("/teams/4", json!({"withdrawn_from_week": null})).await.ok();
    assert_eq!(sizes(3).await, [2, 2, 1]);
    league.bowl(3, 4, 150).await;
}

#[tokio::test]
async fn old_standings_have_the_rosters_of_their_week() {
    let league = league(json!({})).await;
    league.bowl_week(1, [150; 4]).await;
    league.patch("/members/1", json!({"left_from_week": 2})).await.ok();
    league.patch("/members/3", json!({"team_number": 1})).await.ok();
    league.post("/members", json!({"name": "Jo", "team_number": 2})).await.ok();
    let teams = league.get("/weeks/2/lineups").await.ok()["teams"].clone();
    assert_eq!(
        [1, 2].map(|team| find(&teams, "team_number", team)["member_numbers"].clone()),
        [json!([2, 3]), json!([4, 10])]
    );
    league.bowl(2, 4, 150).await;
    for (week, expected) in [
        (1, json!([1, 1, 2, 2, 3, 3, 4, 4, null, null])),
        (2, json!([1, 1, 1, 2, 3, 3, 4, 4, null, 2])),
    ] {
        let standings = league.get(&format!("/standings?week={week}")).await.ok();
        assert_eq!(column(&standings["members"], "team_number"), expected);
    }
}

#[tokio::test]
async fn next_season_has_those_who_stayed_on_their_final_averages() {
    let api = serve(|_| {}).await;
    let league = League::new(
        &api,
        small_league(json!({"dates_off": ["2026-09-22"], "blind_percent": 10, "notice": "Bye"})),
    )
    .await;
    league.bowl(1, 2, 171).await;
    league
        .patch(
            "/members/3",
            json!({"carried_games": 3, "carried_pins": 600, "division": "Men", "contact": "555"}),
        )
        .await
        .ok();
    league.patch("/members/4", json!({"left_from_week": 5})).await.ok();
    league.patch("/teams/1", json!({"withdrawn_from_week": 2})).await.ok();
    let fee = |from_week: usize, amount: u32| json!({"from_week": from_week, "parts": [{"name": "Lanes", "amount": amount, "prize_fund": false}]});
    league.patch("/accounts", json!({"fees": [fee(1, 1000), fee(4, 1100)]})).await.ok();
    let start = || {
        league
            .post("/next-season", json!({"name": "Next", "first_date": "2027-09-07"}))
            .idempotency_key("the-season-after-this")
    };
    let next = League { api: api.clone(), path: start().await.location() };
    let state = next.get("").await.ok();
    assert_eq!(start().await.ok(), state);
    assert_eq!(pick(&state, "name blind_percent dates_off notice"), json!(["Next", 10, [], null]));
    assert_eq!(column(&state["teams"], "name"), json!(["Team 2", "Team 3", "Team 4"]));
    let members = Value::from_iter(
        state["members"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| pick(it, "name team_number entering_average carried_games")),
    );
    assert_eq!(
        members.as_array().unwrap()[1..4],
        [json!(["Bo", null, 150, 0]), json!(["Cy", 1, 185, 0]), json!(["Ed", 2, 150, 0])]
    );
    assert_eq!(next.get("/contacts").await.ok()["members"][2]["contact"], "555");
    assert_eq!(next.get("/accounts").await.ok()["fees"], json!([fee(1, 1100)]));
}
