//! A league's schedule. The round robin has unit tests of its own, for every number of teams.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{League, match_path, pick, small_league, teams};
use crate::support::{column, serve};

async fn league(changes: Value) -> League {
    League::new(
        &serve(|config| config.time_zone = "America/New_York".into()).await,
        small_league(changes),
    )
    .await
}

/// How many different meetings those weeks have.
async fn meetings(league: &League, weeks: &[usize]) -> usize {
    let mut seen = BTreeSet::new();
    for &week in weeks {
        let pairings: Vec<BTreeSet<usize>> =
            serde_json::from_value(league.pairings(week).await).unwrap();
        seen.extend(pairings);
    }
    seen.len()
}

#[tokio::test]
async fn a_new_league_has_the_usual_rules_and_a_schedule() {
    let league = league(
        json!({"teams": teams(5), "lineup_size": 5, "first_lane": 7, "dates_off": ["2026-09-15"]}),
    )
    .await;
    let state = league.get("").await.ok();
    let fields = "game_count legal_lineup start_time time_zone entering_average_games earn_within";
    assert_eq!(pick(&state, fields), json!([3, 3, "19:00", "America/New_York", 9, 10]));
    let pairing = |teams, lanes| json!({"team_numbers": teams, "lanes": lanes, "match_id": null});
    let first = [
        pairing(json!([1, 2]), [7, 8]),
        pairing(json!([3, 4]), [9, 10]),
        pairing(json!([5]), [11, 12]),
    ];
    assert_eq!(state["weeks"][0], json!({"number": 1, "date": "2026-09-08", "pairings": first}));
    assert_eq!(state["weeks"][1]["date"], "2026-09-22");
    assert_eq!(pick(&league.standings().await, "week results"), json!([0, []]));
}

#[tokio::test]
async fn a_match_follows_its_weeks_date() {
    let league = league(json!({})).await;
    let state = league.bowl(2, 1, 150).await;
    assert_eq!(
        pick(&state, "name week started_at"),
        json!(["Tuesday, week 2", 2, "2026-09-15T23:00:00.000Z"])
    );
    let moved = league.patch("/weeks/2", json!({"date": "2026-11-04"})).await.ok();
    assert_eq!(moved["weeks"][2]["date"], "2026-09-22");
    league.patch("", json!({"start_time": "18:30"})).await.ok();
    let state = league.api.get(&match_path(&state)).await.ok();
    assert_eq!(state["bowlers"][0]["games"][0]["started_at"], "2026-11-04T23:30:00.000Z");
    assert_eq!(
        league.patch("/weeks/2", json!({"date": null})).await.ok()["weeks"][1]["date"],
        "2026-09-15"
    );
}

#[tokio::test]
async fn a_position_week_follows_the_standings_until_it_has_a_match() {
    let league = league(json!({"teams": teams(5)})).await;
    league.patch("", json!({"position_weeks": [2]})).await.ok();
    assert_eq!(meetings(&league, &[1, 3, 4, 5, 6]).await, 15);
    let before = league.get("").await;
    for (team, score) in [(1, 100), (2, 160), (3, 110), (4, 200)] {
        league.bowl(1, team, score).await;
    }
    assert_eq!(league.pairings(2).await, json!([[4, 2], [3, 1], [5]]));
    league.get("").header("if-none-match", before.header("etag")).await.ok();

    let state = league.bowl(2, 4, 150).await;
    league.bowl(1, 1, 300).await;
    assert_eq!(league.pairings(2).await, json!([[4, 2], [3, 1], [5]]));
    league.api.delete(&match_path(&state)).await.is(204);
    assert_eq!(league.pairings(2).await, json!([[1, 4], [2, 3], [5]]));
}

#[tokio::test]
async fn a_new_team_takes_the_bye_or_has_the_open_weeks_drawn_again() {
    let league = league(json!({"week_count": 5})).await;
    league.bowl(1, 1, 150).await;
    league.post("/teams", json!({"name": "Fifth"})).idempotency_key("fifth").await.ok();
    league.post("/teams", json!({"name": "Fifth"})).idempotency_key("fifth").await.ok();
    assert_eq!(league.pairings(1).await, json!([[1, 2], [3, 4]]));
    assert_eq!(meetings(&league, &[1, 2, 3, 4, 5]).await, 14);
    league.recap(1, 5, json!([])).await.assert_mentions("joined after").invalid("team_number");

    let had_bye = league.pairings(2).await[2][0].clone();
    league.post("/teams", json!({"name": "Sixth"})).await.ok();
    let expected = league.pairings(2).await;
    let has = |pairing: &Value, team: &Value| pairing.as_array().unwrap().contains(team);
    assert!(expected.as_array().unwrap().iter().any(|it| has(it, &had_bye) && has(it, &json!(6))));
    let mut pairs_of_lanes = std::collections::BTreeSet::new();
    for week in 2..=5 {
        let pairings = league.pairings(week).await;
        pairs_of_lanes
            .extend(pairings.as_array().unwrap().iter().position(|it| has(it, &json!(6))));
    }
    assert_eq!(pairs_of_lanes.len(), 3);
    league.patch("", json!({"week_count": 6})).await.ok();
    assert_eq!(
        (league.pairings(2).await, meetings(&league, &[2, 3, 4, 5, 6]).await),
        (expected, 15)
    );
}

#[tokio::test]
async fn bad_input_names_its_field_and_changes_nothing() {
    let league = league(json!({})).await;
    league.bowl(2, 1, 150).await;
    let before = league.get("").await.ok();
    for (path, body, field) in [
        ("/weeks/1", json!({"pairings": [[1, 2], [3, 1]]}), "pairings[1]"),
        ("/weeks/1", json!({"pairings": [[1, 2], [3, 5]]}), "pairings[1]"),
        ("/weeks/1", json!({"pairings": [[1, 2, 3], [4]]}), "pairings[0]"),
        ("/weeks/1", json!({"pairings": [[1, 2], [3]], "date": "2026-01-01"}), "pairings"),
        ("/weeks/1", json!({"pairings": [[1, 2], [3], [4]]}), "pairings"),
        ("/weeks/1", json!({"date": "26-09-08"}), "date"),
        ("/teams/1", json!({"name": "TEAM 2"}), "name"),
        ("/members/1", json!({"name": "bo"}), "name"),
        ("/members/1", json!({"name": "vacant"}), "name"),
        ("/members/1", json!({"team_number": 5}), "team_number"),
        ("", json!({"position_weeks": [7]}), "position_weeks"),
        ("", json!({"legal_lineup": 3}), "legal_lineup"),
        ("", json!({"start_time": "25:00"}), "start_time"),
        ("", json!({"time_zone": "EST5"}), "time_zone"),
    ] {
        league.patch(path, body).await.invalid(field);
    }
    for body in [
        json!({"game_count": 4}),
        json!({"lineup_size": 3}),
        json!({"rules": "current_frame"}),
        json!({"week_count": 1}),
    ] {
        league.patch("", body).await.refused(409, "week_started");
    }
    let mut swapped = league.pairings(2).await;
    swapped.as_array_mut().unwrap().reverse();
    league.patch("/weeks/2", json!({"pairings": swapped})).await.refused(409, "week_started");
    for path in ["/weeks/0", "/weeks/7", "/members/10"] {
        league.patch(path, json!({})).await.refused(404, "not_found");
    }
    assert_eq!(league.get("").await.ok(), before);

    let many = |count| {
        Value::from_iter((0..count).map(|number| json!({"name": format!("A member with a long name, number {number}"), "team_number": 1})))
    };
    for (changes, field) in [
        (json!({"teams": teams(1)}), "teams"),
        (json!({"teams": teams(65)}), "teams"),
        (json!({"members": many(1001)}), "members"),
        (json!({"members": [{"name": "Ana"}, {"name": "ANA"}]}), "members[1].name"),
        (json!({"week_count": 61}), "week_count"),
        (json!({"lineup_size": 9}), "lineup_size"),
    ] {
        league.api.post("/leagues", small_league(changes)).await.invalid(field);
    }
    let largest = json!({"name": "Largest", "first_date": "2027-01-01", "teams": teams(64), "members": many(1000), "week_count": 60});
    League::new(&league.api, small_league(largest)).await;
    assert_eq!(
        column(&league.api.get("/leagues").await.ok()["leagues"], "name"),
        json!(["Largest", "Tuesday"])
    );
    assert_eq!(
        column(&league.api.get("/leagues?bowler=ana").await.ok()["leagues"], "name"),
        json!(["Tuesday"])
    );
}
