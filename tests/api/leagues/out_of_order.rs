//! Make-ups, pre-bowls and postponed matches. The league's weeks are the Tuesdays from 8 September 2026.

use serde_json::{Value, json};

use super::{League, absent, find, handicap_league, line, pick};
use crate::support::{Api, column, game_path, serve};

on_every_store!(a_pre_bowl_is_held_until_its_week_begins, a_make_up_changes_no_week_between);

/// The average that Ana bowled on, for each week in which she has a match.
async fn averages_of_ana(league: &League) -> Value {
    let results = league.get("/results?member_number=1").await.ok()["results"].clone();
    let average = |result: &Value| find(&result["members"], "member_number", 1)["average"].clone();
    results.as_array().unwrap().iter().map(average).collect()
}

fn early(member: usize, scores: [u16; 3]) -> Value {
    json!({"member_number": member, "scores": scores, "bowled_on": "2026-09-10"})
}

async fn a_make_up_changes_no_week_between(api: Api) {
    let league = League::new(&api, handicap_league(json!({}))).await;
    for week in [1, 3, 4] {
        league.bowl_week(week, [160, 150, 150, 150]).await;
    }
    assert_eq!(column(&league.standings().await["owed"], "week"), json!([2, 2]));
    let recap = json!({"lineup": [line(1, [280; 3]), line(2, [280; 3])]});
    let path = format!("{}/weeks/2/teams/1?dry_run=true", league.path);
    let on_its_own_date = api.put(&path, recap.clone()).await.ok();
    assert_eq!(on_its_own_date["effects"]["changed_points"][0]["before"], json!([2, 2]));
    assert_eq!(column(&on_its_own_date["effects"]["changed_points"], "week"), json!([3, 4]));
    assert_eq!(averages_of_ana(&league).await, json!([150, 160, 160]));

    let mut made_up = recap;
    made_up["bowled_on"] = json!("2026-10-01");
    assert_eq!(api.put(&path, made_up.clone()).await.ok()["effects"]["changed_points"], json!([]));
    let state = league.put(2, 1, made_up).await.ok();
    assert_eq!(
        find(&state["bowlers"], "member_number", 1)["games"][0]["started_at"],
        "2026-10-01T19:00:00.000Z"
    );
    league.bowl(5, 1, 100).await;
    assert_eq!(averages_of_ana(&league).await, json!([150, 160, 160, 160, 190]));

    // A correction in week 4 reaches the make-up of week 2, which was bowled after it.
    let fourth = league.bowl(4, 1, 160).await;
    let ana = find(&fourth["bowlers"], "member_number", 1)["number"].as_u64().unwrap() as usize;
    api.put(&format!("{}/rolls", game_path(&fourth, ana, 1)), json!({"score": 250})).await.ok();
    assert_eq!(averages_of_ana(&league).await, json!([150, 170, 160, 160, 197]));

    let by_weeks = json!({"average_order": "week"});
    let preview = league.patch("?dry_run=true", by_weeks.clone()).await.ok();
    assert_eq!(preview["effects"]["changed_points"][0]["week"], 3);
    assert_eq!(league.get("").await.ok()["average_order"], "date");
    league.patch("", by_weeks).await.ok();
    assert_eq!(averages_of_ana(&league).await, json!([150, 160, 220, 200, 197]));
}

#[tokio::test]
async fn the_latest_weeks_ball_reaches_a_make_up_that_was_bowled_after_it() {
    for is_postponed in [false, true] {
        let league = League::new(&serve(|_| {}).await, handicap_league(json!({}))).await;
        let mut recap = json!({"lineup": [line(1, [100; 3])]});
        if is_postponed {
            league
                .patch("/weeks/1", json!({"postpone": {"team_number": 1, "date": "2026-09-17"}}))
                .await
                .ok();
        } else {
            recap["bowled_on"] = json!("2026-09-17");
        }
        league.put(1, 1, recap).await.ok();
        let second = league.recap(2, 1, json!([{"member_number": 1}])).await.ok();
        let ana = find(&second["bowlers"], "member_number", 1)["number"].as_u64().unwrap() as usize;
        league
            .api
            .put(&format!("{}/rolls", game_path(&second, ana, 1)), json!({"score": 222}))
            .await
            .ok();
        assert_eq!(averages_of_ana(&league).await, json!([222, 150]));
    }
}

async fn a_pre_bowl_is_held_until_its_week_begins(api: Api) {
    let league = League::new(&api, handicap_league(json!({"position_weeks": [3]}))).await;
    league.bowl_week(1, [160, 150, 140, 130]).await;
    let game_count = api.games().await.len();
    let held =
        league.recap(3, 1, json!([{"member_number": 2}, early(1, [200; 3])])).await.is(202).json;
    assert_eq!(
        pick(&held["pre_bowls"][0]["lineup"][1], "member_number position scores"),
        json!([1, 2, [200, 200, 200]])
    );
    assert_eq!(league.get("/weeks/3/pre-bowls").await.ok(), held);
    assert_eq!(league.get("").await.ok()["weeks"][2]["pre_bowl_teams"], json!([1]));
    assert_eq!(
        (league.standings().await["week"].clone(), api.games().await.len()),
        (json!(1), game_count)
    );
    league
        .patch("", json!({"week_count": 2, "position_weeks": []}))
        .await
        .refused(409, "week_started");
    league.recap(3, 2, json!([early(1, [90; 3])])).await.assert_mentions("one seat a week").is(422);

    let before = league.pairings(3).await;
    league.bowl_week(2, [100, 250, 100, 250]).await;
    assert_ne!(league.pairings(3).await, before);
    league.post("/weeks/3/start", json!({})).await.ok();
    assert_eq!(league.get("/weeks/3/pre-bowls").await.ok()["pre_bowls"], json!([]));
    let results = league.get("/results?week=3&team_number=1").await.ok();
    let members = results["results"][0]["members"].as_array().unwrap().iter();
    let own = Value::from_iter(
        members
            .filter(|it| it["team_number"] == 1)
            .map(|it| pick(it, "member_number average scores")),
    );
    assert_eq!(own, json!([[2, 130, [null, null, null]], [1, 160, [200, 200, 200]]]));
}

#[tokio::test]
async fn a_pre_bowl_keeps_its_seat_whether_it_is_still_held_or_not() {
    for has_begun in [false, true] {
        let league = League::new(&serve(|_| {}).await, handicap_league(json!({}))).await;
        league.recap(2, 1, json!([early(1, [200; 3])])).await.is(202);
        if has_begun {
            league.bowl(2, 3, 150).await;
        }
        let ana = |state: Value| {
            pick(find(&state["bowlers"], "member_number", 1), "position scratch bowled_on")
        };
        let preview = async |lineup: Value| {
            let path = format!("{}/weeks/2/teams/1?dry_run=true", league.path);
            league.api.put(&path, json!({"lineup": lineup})).await
        };
        for full in [
            json!([line(2, [150; 3]), line(9, [150; 3])]),
            json!([line(2, [150; 3]), {"vacant": true}]),
        ] {
            preview(full).await.assert_mentions("pre-bowled").refused(409, "has_scores");
        }
        let file = "Week,Team,Bowler,Game 1\n2,Team 1,Bo,150\n2,Team 1,Zoë Müller,150\n";
        league.import("", file).await.refused(409, "has_scores");
        let replaced = preview(json!([line(1, [200, 200, 210])])).await.ok()["effects"].clone();
        assert_eq!(
            pick(&replaced["replaced_scores"][0], "member_number game before after"),
            json!([1, 3, 200, 210])
        );
        assert_eq!(
            preview(json!([absent(1), line(2, [150; 3])])).await.ok()["effects"]["removed_score_count"],
            3
        );

        let mut lineups = vec![(json!([line(2, [150; 3])]), 2)];
        lineups.push((json!([{"member_number": 1}, line(2, [150; 3])]), 1));
        lineups.push((json!([line(2, [150; 3]), line(1, [200; 3])]), 2));
        for (lineup, position) in lineups {
            let kept = ana(preview(lineup.clone()).await.ok());
            assert_eq!((&kept[0], &kept[2]), (&json!(position), &json!("2026-09-10")));
            let stored = league.recap(2, 1, lineup).await.ok();
            let games = &find(&stored["bowlers"], "member_number", 1)["games"];
            assert_eq!(column(games, "score"), json!([200, 200, 200]));
        }
    }
}

#[tokio::test]
async fn two_members_pre_bowl_apart_and_a_held_pre_bowl_can_be_discarded() {
    let league = League::new(&serve(|_| {}).await, handicap_league(json!({}))).await;
    league.recap(2, 1, json!([early(1, [200; 3])])).await.is(202);
    let held = league.recap(2, 1, json!([early(2, [100; 3])])).await.is(202).json;
    assert_eq!(column(&held["pre_bowls"][0]["lineup"], "member_number"), json!([1, 2]));
    league.patch("/teams/1", json!({"withdrawn_from_week": 2})).await.refused(409, "week_started");
    let preview = league.delete("/weeks/2/pre-bowls/1?dry_run=true").await.ok();
    assert_eq!(preview["effects"]["removed_score_count"], 6);
    league.delete("/weeks/2/pre-bowls/1").await.ok();
    assert_eq!(league.get("/weeks/2/pre-bowls").await.ok()["pre_bowls"], json!([]));
}

#[tokio::test]
async fn a_postponed_pairing_is_owed_until_it_is_bowled_and_its_lanes_can_be_freed() {
    let api = serve(|_| {}).await;
    for lane in 1..=4 {
        api.put(&format!("/lanes/{lane}"), json!({})).await.is(201);
    }
    let on_lanes = async || {
        let lanes = api.get("/lanes").await.ok()["lanes"].clone();
        Vec::from_iter(lanes.as_array().unwrap().iter().map(|lane| lane["match_id"].is_string()))
    };
    let league = League::new(&api, handicap_league(json!({}))).await;
    let postpone = |date: Value| {
        league.patch("/weeks/1", json!({"postpone": {"team_number": 2, "date": date}}))
    };
    postpone(json!("2026-09-01")).await.assert_mentions("pre-bowl").invalid("postpone.date");
    postpone(json!("2026-09-24")).await.ok();
    assert_eq!(
        pick(&league.standings().await["owed"][0], "week team_numbers postponed_to"),
        json!([1, [1, 2], "2026-09-24"])
    );

    league.post("/weeks/1/start", json!({})).await.ok();
    assert_eq!(on_lanes().await, [false, false, true, true]);
    league.bowl(1, 3, 150).await;
    assert_eq!(league.standings().await["is_week_complete"], false);
    league.delete("/weeks/1/teams/4/lanes").await.is(204);
    assert_eq!(on_lanes().await, [false; 4]);
    league.bowl(1, 4, 150).await;
    assert_eq!(league.standings().await["is_week_complete"], true);

    league.bowl_week(2, [180; 4]).await;
    assert_eq!(league.get("/weeks/1/lineups").await.ok()["members"][0]["average"], 180);
    assert_eq!(
        league.get("/weeks/1/lineups?bowled_on=2026-09-08").await.ok()["members"][0]["average"],
        150
    );
    league.post("/weeks/1/start?team_number=1", json!({})).await.ok();
    assert_eq!(on_lanes().await, [true, true, false, false]);
    league.bowl(1, 1, 150).await;
    assert_eq!(league.bowl(1, 2, 150).await["started_at"], "2026-09-24T19:00:00.000Z");
    assert_eq!(league.standings().await["owed"], json!([]));
    assert_eq!(averages_of_ana(&league).await, json!([180, 150]));
}

/// A league of three to a team, in which team 1 has the members 1, 2 and 10. It returns team 1's seats in week 2.
async fn seats_after(recaps: &[Value]) -> Value {
    let league =
        League::new(&serve(|_| {}).await, handicap_league(json!({"lineup_size": 3}))).await;
    league.post("/members", json!({"name": "Jo", "team_number": 1})).await.ok();
    for recap in recaps {
        let reply = league.put(2, 1, recap.clone()).await;
        assert!(matches!(reply.status, 200 | 202), "{}", reply.text);
    }
    league.patch("", json!({"point_values": {"series": 0}})).await.ok();
    league.post("/weeks/2/start", json!({})).await.ok();
    let id =
        league.get("/results?week=2&team_number=1").await.ok()["results"][0]["match_id"].clone();
    let state = league.api.get(&format!("/matches/{}", id.as_str().unwrap())).await.ok();
    let own = state["bowlers"].as_array().unwrap().iter().filter(|it| it["team"] == "Team 1");
    let seat = |it: &Value| json!([it["position"], it["member_number"], it["games"][2]["status"]]);
    own.map(seat).collect()
}

#[tokio::test]
async fn pre_bowls_keep_their_seats_with_substitutes_and_absences() {
    let for_a_regular =
        json!({"lineup": [{"member_number": 1}, early(9, [100; 3]), {"member_number": 10}]});
    assert_eq!(
        seats_after(&[for_a_regular]).await,
        json!([[1, 1, "in_progress"], [2, 9, "complete"], [3, 10, "in_progress"]])
    );

    let shared = json!({"bowled_on": "2026-09-10", "lineup": [
        {"member_number": 1, "scores": [150]},
        {"member_number": 9, "scores": [null, 160, 170], "replaces_position": 1},
    ]});
    assert_eq!(
        seats_after(&[shared.clone(), json!({"lineup": [early(2, [100; 3])]})]).await,
        json!([[1, 1, "skipped"], [2, 2, "complete"], [3, 10, "in_progress"], [1, 9, "complete"]])
    );
    assert_eq!(
        seats_after(&[shared, json!({"lineup": [line(2, [100; 3]), line(10, [100; 3])]})]).await,
        json!([[1, 2, "complete"], [2, 10, "complete"], [3, 1, "skipped"], [3, 9, "complete"]])
    );

    let first = json!({"lineup": [early(1, [100; 3]), absent(2)], "points_override": 4});
    let nobody = json!({"lineup": [], "bowled_on": "2026-09-10"});
    assert_eq!(
        seats_after(&[first, json!({"lineup": [early(10, [100; 3])]}), nobody]).await,
        json!([[1, 1, "complete"], [2, 2, "absent"], [3, 10, "complete"]])
    );
}

#[tokio::test]
async fn a_pre_bowl_that_could_not_be_released_is_refused() {
    let league = League::new(&serve(|_| {}).await, handicap_league(json!({}))).await;
    let extra =
        json!({"member_number": 9, "scores": [100], "extra": true, "bowled_on": "2026-09-10"});
    league.recap(5, 1, json!([extra])).await.invalid("lineup[0].bowled_on");
    league.patch("/teams/4", json!({"withdrawn_from_week": 5})).await.ok();
    league.post("/teams", json!({"name": "Successor"})).await.ok();
    league.recap(3, 5, json!([early(9, [100; 3])])).await.invalid("team_number");
    league.recap(3, 1, json!([early(9, [100; 3])])).await.is(202);
    league.recap(3, 2, json!([line(9, [100; 3])])).await.assert_mentions("Team 1").is(422);
}

#[tokio::test]
async fn a_postponement_holds_its_weeks_pairings_until_it_is_taken_back() {
    let league =
        League::new(&serve(|_| {}).await, handicap_league(json!({"position_weeks": [2]}))).await;
    let postpone = |week: usize, date: Value| {
        league
            .patch(&format!("/weeks/{week}"), json!({"postpone": {"team_number": 1, "date": date}}))
    };
    postpone(2, json!("2026-09-17")).await.ok();
    postpone(3, json!("2026-09-24")).await.ok();
    league.bowl_week(1, [100, 200, 110, 190]).await;
    league.post("/teams", json!({"name": "Fifth"})).await.ok();
    assert_eq!(league.pairings(2).await, json!([[1, 2], [3, 4]]));
    postpone(2, json!(null)).await.ok();
    assert_eq!(league.pairings(2).await, json!([[2, 4], [3, 1], [5]]));
    assert_eq!(column(&league.standings().await["owed"], "postponed_to"), json!(["2026-09-24"]));
    league.patch("", json!({"dates_off": ["2026-09-15"]})).await.ok();
    assert_eq!(league.standings().await["owed"], json!([]));
}

#[tokio::test]
async fn only_a_line_that_has_pre_bowled_scores_keeps_the_early_date() {
    let league = League::new(&serve(|_| {}).await, handicap_league(json!({}))).await;
    let recap =
        json!({"bowled_on": "2026-09-10", "lineup": [line(1, [200; 3]), {"member_number": 2}]});
    let held = league.put(2, 1, recap).await.is(202).json;
    assert_eq!(column(&held["pre_bowls"][0]["lineup"], "bowled_on"), json!(["2026-09-10", null]));
    league.bowl(2, 3, 150).await;
    let cleared =
        league.recap(2, 1, json!([{"member_number": 1, "bowled_on": "2026-09-10"}])).await.ok();
    let ana = find(&cleared["bowlers"], "member_number", 1);
    assert_eq!((ana.get("bowled_on"), &ana["games"][0]["score"]), (None, &json!(0)));
}
