//! Three weeks of a real league, against its printed sheets. The file has the credit.

use serde_json::{Value, json};

use super::{League, find, teams};
use crate::support::Api;

on_every_store!(the_points_and_totals_are_as_printed);

async fn the_points_and_totals_are_as_printed(api: Api) {
    let case: Value = serde_json::from_str(include_str!("../../cases/league.json")).unwrap();
    let members = (1..).zip(case["members"].as_array().unwrap()).map(|(number, member)| {
        json!({"name": format!("Member {number}"), "team_number": member[0], "entering_average": member[1]})
    });
    let mut body = json!({
        "name": "Real", "first_date": "2026-09-08", "week_count": 30, "teams": teams(24), "members": Value::from_iter(members),
    });
    body.as_object_mut().unwrap().extend(case["settings"].as_object().unwrap().clone());
    let league = League::new(&api, body.clone()).await;
    for (week, sheet) in (1..).zip(case["weeks"].as_array().unwrap()) {
        league.patch(&format!("/weeks/{week}"), json!({"pairings": sheet["pairings"]})).await.ok();
        for (team, lineup) in sheet["lineups"].as_object().unwrap() {
            league.recap(week, team.parse().unwrap(), lineup.clone()).await.ok();
        }
    }

    let copy = League::new(&api, body).await;
    copy.import("", league.get("/export").await.is(200).text).await.ok();
    for league in [league, copy] {
        let (standings, printed) = (league.standings().await, &case["printed"]);
        assert_eq!(printed["points_after_week_3"].as_object().unwrap().len(), 24);
        for (team, points) in printed["points_after_week_3"].as_object().unwrap() {
            let row = find(&standings["teams"], "team_number", team.parse().unwrap());
            assert_eq!(row["points_won"], *points, "team {team}");
        }
        for night in printed["team_games"].as_array().unwrap() {
            let query = format!("/results?week={}&team_number={}", night["week"], night["team"]);
            let result = &league.get(&query).await.ok()["results"][0];
            let side = usize::from(result["team_numbers"][1] == night["team"]);
            assert_eq!(result["totals"][side], night["totals"], "{night}");
        }
    }
}
