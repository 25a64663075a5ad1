//! Files of scores with dates, pre-bowls, extra bowlers and changes of seat.

use serde_json::{Value, json};

use super::{League, find, line, pick, small_league, teams};
use crate::support::{column, serve};

async fn league(changes: Value) -> League {
    League::new(&serve(|_| {}).await, small_league(changes)).await
}

/// The member's result in that week.
async fn night(league: &League, week: usize, member: usize) -> Value {
    let results = league.get(&format!("/results?week={week}&member_number={member}")).await.ok();
    find(&results["results"][0]["members"], "member_number", member).clone()
}

fn make_up(heading: &str, date: &str) -> String {
    format!("Week,Bowler,G1,G2,G3,{heading}\n1,Ana,200,200,200,\"{date}\"\n2,Ana,100,100,100,\n")
}

#[tokio::test]
async fn a_make_up_is_bowled_on_the_averages_of_its_date() {
    let league = league(json!({"entering_average_games": 0, "time_zone": "America/Chicago"})).await;
    for (heading, date) in [
        ("Bowled on", "2026-09-20"),
        ("bowled_on", "9/20/26"),
        ("Bowled on", "Sunday, September 20th, 2026"),
        ("Bowled on", "2026-09-21T01:00:00Z"),
        ("투구일", "2026년 9월 20일"),
        ("実施日", "2026/9/20"),
        ("Gespielt am", "20.09.2026"),
        ("Jugado el", "20/09/2026 19:00"),
    ] {
        league.import("", make_up(heading, date)).await.ok();
        let figures = pick(&night(&league, 1, 1).await, "bowled_on average");
        assert_eq!(figures, json!(["2026-09-20", 100]), "{date}");
    }
    let report = league.import("", make_up("Date", "2026-09-20")).await.ok();
    assert_eq!(report["ignored_columns"], json!(["Date"]));
    assert_eq!(night(&league, 2, 1).await["average"], 200);
}

#[tokio::test]
async fn a_date_that_could_be_misread_is_refused() {
    let league = league(json!({})).await;
    for (date, words) in [
        ("10/11/2026", "more than one way"),
        ("26/09/22", "far from week 1"),
        ("46285", "day number"),
        ("Sep 20", "not a date"),
        ("2026-09-31", "not a date"),
    ] {
        let reply = league.import("", make_up("Bowled on", date)).await;
        let problem = reply.assert_mentions(words).refused(422, "invalid_import");
        assert_eq!(column(&problem["errors"], "line"), json!([2]), "{date}");
    }
    assert_eq!(league.get("").await.ok()["version"], 1);
    for (order, date) in [("dmy", "2026-11-10"), ("mdy", "2026-10-11")] {
        league.import(&format!("dates={order}"), make_up("Bowled on", "10/11/2026")).await.ok();
        assert_eq!(night(&league, 1, 1).await["bowled_on"], date);
    }
}

#[tokio::test]
async fn a_pre_bowl_in_a_file_is_held_and_keeps_its_seat() {
    let league = league(json!({"position_weeks": [2]})).await;
    let header = "Week,Team,Bowler,G1,G2,G3,Bowled on,Opponent\n";
    let rows = "2,1,Ana,170,171,172,2026-09-01,2\n2,1,Bo,,,,,2\n2,3,Ed,,,,,\n";
    let report = league.import("", format!("{header}{rows}")).await.ok();
    assert_eq!(pick(&report, "weeks held_weeks"), json!([[2], [2]]));
    assert_eq!(league.api.get("/games").await.ok()["games"], json!([]));
    for (team, score) in [(1, 200), (2, 100), (3, 190), (4, 110)] {
        league.bowl(1, team, score).await;
    }
    assert_eq!(league.pairings(2).await, json!([[1, 3], [4, 2]]));

    let correction = format!("{header}2,1,Ana,,181,,,\n");
    assert_eq!(league.import("merge=true", correction).await.ok()["held_weeks"], json!([2]));
    let no_room = format!("{header}2,1,Bo,100,,,,\n2,1,Zoë Müller,100,,,,\n");
    league.import("", no_room).await.refused(409, "has_scores");
    league.import("", format!("{header}2,1,Bo,100,100,100,,\n")).await.ok();
    let figures = pick(&night(&league, 2, 1).await, "scores bowled_on");
    assert_eq!(figures, json!([[170, 181, 172], "2026-09-01"]));
}

#[tokio::test]
async fn an_extra_bowler_takes_no_seat_and_a_member_may_take_two() {
    let league = league(json!({})).await;
    let file = "Week,Team,Bowler,G1,G2,G3,Position,Extra bowler
1,1,Ana,100,,,1,
1,1,Zoë Müller,,150,160,1,no
1,1,Bo,110,,,2,
1,1,Ana,,120,130,2,
1,1,Hal,200,210,,,Yes
";
    league.import("", file).await.ok();
    league.bowl(1, 2, 100).await;
    assert_eq!(league.standings().await["results"][0]["totals"][0], json!([210, 270, 290]));
    assert_eq!(night(&league, 1, 1).await["scores"], json!([100, 120, 130]));
    assert_eq!(pick(&night(&league, 1, 8).await, "scores extra"), json!([[200, 210, null], true]));
    for (cells, words) in
        [("absent,,,,yes", "extra bowler"), ("200,,,,maybe", "neither yes nor no")]
    {
        let reply = league.import("", file.replace("200,210,,,Yes", cells)).await;
        reply.assert_mentions(words).refused(422, "invalid_import");
    }
}

#[tokio::test]
async fn a_file_postpones_a_pairing_only_to_one_later_date() {
    let league = league(json!({})).await;
    let file = |rows: &str| format!("Week,Team,Bowler,G1,Postponed to\n{rows}\n");
    for (rows, words) in [
        ("1,1,,,2026-09-01", "before the week's own date"),
        ("1,1,,,2026-10-01\n1,2,,,2026-10-02", "another date"),
        ("1,,,,2026-10-01", "no team"),
    ] {
        league.import("", file(rows)).await.assert_mentions(words).refused(422, "invalid_import");
    }
    league.import("", file("1,2,,,2026-10-01")).await.ok();
    let owed = pick(&league.standings().await["owed"][0], "team_numbers postponed_to match_id");
    assert_eq!(owed, json!([[1, 2], "2026-10-01", null]));
}

#[tokio::test]
async fn an_exported_pre_bowl_stays_held_after_its_week_was_moved_before_it() {
    let (league, copy) = (league(json!({})).await, league(json!({})).await);
    let recap = json!({"lineup": [line(1, [170; 3])], "bowled_on": "2026-09-20"});
    league.put(3, 1, recap).await.is(202);
    league.patch("/weeks/3", json!({"date": "2026-09-18"})).await.ok();
    copy.import("", league.get("/export").await.is(200).text).await.ok();
    assert_eq!(copy.get("").await.ok()["weeks"], league.get("").await.ok()["weeks"]);
}

#[tokio::test]
async fn an_export_keeps_the_pairings_of_the_matches_that_are_owed() {
    let six_teams = || league(json!({"teams": teams(6)}));
    let (league, copy) = (six_teams().await, six_teams().await);
    for week in ["/weeks/1", "/weeks/2"] {
        league.patch(week, json!({"pairings": [[1, 2], [3, 6], [4, 5]]})).await.ok();
    }
    league.bowl(2, 1, 150).await;
    copy.import("", league.get("/export").await.is(200).text).await.ok();
    for week in [1, 2] {
        assert_eq!(copy.pairings(week).await, json!([[1, 2], [3, 6], [4, 5]]));
    }
}

#[tokio::test]
async fn an_export_leaves_a_late_team_out_of_a_postponed_week_that_it_missed() {
    let (league, copy) = (league(json!({})).await, league(json!({"teams": teams(5)})).await);
    let postponement = json!({"postpone": {"team_number": 1, "date": "2026-10-01"}});
    league.patch("/weeks/1", postponement).await.ok();
    league.patch("/teams/4", json!({"withdrawn_from_week": 2})).await.ok();
    league.post("/teams", json!({"name": "Team 5"})).await.ok();
    copy.import("", league.get("/export").await.is(200).text).await.ok();
    assert_eq!(copy.pairings(1).await, json!([[1, 2], [3, 4]]));
}
