//! Ties, roll-offs, the champion, awards and prizes.

use serde_json::{Value, json};

use super::{League, absent, line, pick, small_league};
use crate::support::{column, serve};

/// A scratch league in which team 1 always meets team 2, and team 3 team 4.
async fn league(changes: Value) -> League {
    let league = League::new(&serve(|_| {}).await, small_league(changes)).await;
    for week in 1..=league.get("").await.ok()["week_count"].as_u64().unwrap() {
        league.patch(&format!("/weeks/{week}"), json!({"pairings": [[1, 2], [3, 4]]})).await.ok();
    }
    league
}

fn rows(list: &Value, fields: &str) -> Value {
    list.as_array().unwrap().iter().map(|row| pick(row, fields)).collect()
}

async fn leaders(league: &League, kind: &str, division: Value) -> Value {
    let awards = league.get("/awards").await.ok()["awards"].clone();
    let award = awards
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["kind"] == kind && it["division"] == division);
    rows(&award.unwrap()["leaders"], "place number value")
}

#[tokio::test]
async fn a_tie_for_first_awaits_its_roll_off_where_the_league_chooses_that() {
    let league = league(json!({"week_count": 2})).await;
    let ranks =
        async || rows(&league.standings().await["teams"], "team_number rank awaits_roll_off");
    league.bowl_week(1, [200, 150, 190, 140]).await;
    league.patch("", json!({"roll_off_for_first": true})).await.ok();
    let by_pins = json!([[1, 1, false], [3, 2, false], [2, 3, false], [4, 4, false]]);
    assert_eq!(ranks().await, by_pins);
    league.bowl_week(2, [200, 150, 190, 140]).await;
    assert_eq!(ranks().await, json!([[1, 1, true], [3, 1, true], [2, 3, false], [4, 4, false]]));
    assert_eq!(pick(&league.get("/awards").await.ok(), "is_over champion"), json!([true, null]));

    league
        .patch(
            "/accounts",
            json!({"prize_list": {"fund": 100000, "places": [50000, 30001, 10000]}}),
        )
        .await
        .ok();
    let prizes = league.get("/prizes").await.ok();
    assert_eq!(
        rows(&prizes["prizes"], "team_number amount"),
        json!([[1, 40000], [3, 40000], [2, 10000]])
    );
    assert_eq!(pick(&prizes, "is_final paid left"), json!([false, 90000, 10000]));

    for (roll_off, field) in [
        (json!({"segment": 2, "team_numbers": [3, 1]}), "segment"),
        (json!({"team_numbers": [3, 3]}), "team_numbers"),
        (json!({"team_numbers": [3, 5]}), "team_numbers"),
        (json!({"team_numbers": [3, 1], "totals": [400, 410]}), "totals"),
    ] {
        league
            .patch("", json!({"roll_offs": [roll_off]}))
            .await
            .invalid(&format!("roll_offs[0].{field}"));
    }
    for segment in [json!(1), json!(null)] {
        league.patch("", json!({"roll_offs": [{"segment": segment, "team_numbers": [3, 1], "totals": [410, 400]}]})).await.ok();
        assert_eq!(
            ranks().await,
            json!([[3, 1, false], [1, 2, false], [2, 3, false], [4, 4, false]])
        );
        assert_eq!(league.get("/awards").await.ok()["champion"], 3);
        assert_eq!(league.get("/prizes").await.ok()["is_final"], true);
    }
    league.patch("", json!({"roll_offs": null, "roll_off_for_first": false})).await.ok();
    assert_eq!(ranks().await, by_pins);
}

#[tokio::test]
async fn the_winners_of_the_halves_roll_off_for_the_title() {
    let league = league(json!({"week_count": 2, "segment_starts": [2]})).await;
    league.bowl_week(1, [200, 150, 190, 140]).await;
    let awards = league.get("/awards").await.ok();
    assert_eq!(rows(&awards["segments"], "is_over leaders"), json!([[true, [1]], [false, []]]));
    league.bowl_week(2, [100, 260, 190, 140]).await;
    let places = async || {
        rows(
            &league.get("/awards").await.ok()["places"],
            "place team_number points_won awaits_roll_off",
        )
    };
    assert_eq!(
        places().await,
        json!([[1, 2, 4, true], [1, 1, 4, true], [3, 3, 8, false], [4, 4, 0, false]])
    );
    league.patch("", json!({"roll_offs": [{"team_numbers": [1, 2]}]})).await.ok();
    assert_eq!(
        places().await,
        json!([[1, 1, 4, false], [2, 2, 4, false], [3, 3, 8, false], [4, 4, 0, false]])
    );
    assert_eq!(league.get("/awards").await.ok()["champion"], 1);

    let fee = json!([{"from_week": 1, "parts": [{"name": "Lanes", "amount": 900}, {"name": "Prizes", "amount": 500, "prize_fund": true}]}]);
    let list = json!({"places": [2000, 1001], "per_segment": 500, "rest_by_points": true});
    league.patch("/accounts", json!({"fees": fee, "prize_list": list})).await.ok();
    let prizes = league.get("/prizes").await.ok();
    // Sixteen fees give 8,000, and the 3,999 that the other prizes leave is shared over 16 points.
    assert_eq!(
        column(&prizes["prizes"], "amount"),
        json!([2000, 1001, 500, 500, 999, 999, 1999, 0])
    );
    assert_eq!(pick(&prizes, "fund paid left"), json!([8000, 7998, 2]));
}

#[tokio::test]
async fn awards_go_by_division_and_leave_out_those_who_do_not_qualify() {
    let league = league(json!({"week_count": 8})).await;
    for (member, division) in [(1, "Women"), (2, "Men"), (3, "women"), (9, "Women")] {
        league.patch(&format!("/members/{member}"), json!({"division": division})).await.ok();
    }
    league.patch("/members/3", json!({"entering_average": null})).await.ok();
    for week in 1..=8 {
        let bo = if week == 8 { absent(2) } else { line(2, [161, 160, 160]) };
        league.recap(week, 1, json!([line(1, [170; 3]), bo])).await.ok();
        let partner = if week == 1 { line(9, [250; 3]) } else { line(4, [140; 3]) };
        league
            .recap(week, 2, json!([line(3, [if week == 8 { 220 } else { 100 }; 3]), partner]))
            .await
            .ok();
    }
    assert_eq!(
        leaders(&league, "high_game", json!("Women")).await,
        json!([[1, 9, 250.0], [2, 3, 220.0], [3, 1, 170.0]])
    );
    assert_eq!(
        leaders(&league, "most_improved", json!(null)).await,
        json!([[1, 1, 20.0], [2, 3, 15.0], [3, 2, 10.33]])
    );
    assert_eq!(
        leaders(&league, "attendance", json!(null)).await,
        json!([[1, 1, 24.0], [1, 3, 24.0], [3, 2, 21.0], [3, 4, 21.0]])
    );

    let high_games = async |list: &str| {
        let standings = league.standings().await;
        let highs = standings.pointer(list).unwrap().as_array().unwrap().iter();
        let wanted = json!(["season", "member", "game", false]);
        Value::from_iter(
            highs
                .filter(|it| pick(it, "period subject kind with_handicap") == wanted)
                .map(|it| it["number"].clone()),
        )
    };
    assert_eq!(high_games("/highs").await, json!([9, 3, 1]));
    for limit in [
        json!({"awards_for_substitutes": false}),
        json!({"awards_for_substitutes": true, "award_min_games": 4}),
    ] {
        league.patch("", limit).await.ok();
        assert_eq!(high_games("/highs").await, json!([3, 1, 2]));
        assert_eq!(high_games("/division_highs/1/highs").await, json!([3, 1]));
        assert_eq!(
            leaders(&league, "high_average", json!("Women")).await,
            json!([[1, 1, 170.0], [2, 3, 115.0]])
        );
    }

    let awards = json!([
        {"kind": "high_average", "amounts": [300]},
        {"kind": "most_improved", "division": "WOMEN", "amounts": [200]},
        {"kind": "attendance", "amounts": [101]},
    ]);
    for (one_prize_each, expected) in [
        (false, json!([[1, 300], [1, 200], [1, 50], [3, 50]])),
        (true, json!([[1, 300], [3, 200], [2, 50], [4, 50]])),
    ] {
        league
            .patch(
                "/accounts",
                json!({"prize_list": {"awards": awards, "one_prize_each": one_prize_each}}),
            )
            .await
            .ok();
        assert_eq!(
            rows(&league.get("/prizes").await.ok()["prizes"], "member_number amount"),
            expected
        );
    }
}
