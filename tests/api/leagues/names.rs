//! How a league's file is matched to its teams and members, whatever they are called.

use serde_json::{Value, json};

use super::{League, line, small_league, teams};
use crate::support::{column, serve};

const HEADER: &str = "Week,Team,Bowler,Game 1,Game 2,Game 3,Average,Handicap,Opponent";

fn named(names: &[&str]) -> Value {
    names.iter().map(|name| json!({"name": name})).collect()
}

#[tokio::test]
async fn a_known_name_wins_over_the_words_of_a_file() {
    let body =
        json!({"teams": named(&["Sub", "-"]), "members": named(&["Total", "Vacant 2", "Ana"])});
    let league = League::new(&serve(|_| {}).await, small_league(body)).await;
    let roster =
        "Team,Bowler,Average\nSub,Total,150\nSub,Vacant 2,160\n-,Ana,\n-,Vacancy,\n,Average,155\n";
    league.import("", roster).await.ok();
    assert_eq!(column(&league.get("").await.ok()["members"], "team_number"), json!([1, 1, 2]));

    league.import("", "Week,Team,Bowler,G1\n1,Sub,Total,100\n").await.ok();
    let scores = "Week,Team,Bowler,G1\n2,Sub,Vacant 2,110\n2,Sub,Vacant 3,120\n2,Sub,Totals,230\n";
    league.import("", scores).await.ok();
    assert_eq!(column(&league.standings().await["members"], "pinfall"), json!([100, 110, 0]));
}

#[tokio::test]
async fn an_export_adds_its_members_as_they_are_written() {
    let league = League::new(&serve(|_| {}).await, small_league(json!({"members": []}))).await;
    let file = format!(
        "{HEADER}\n1,Team 1,Total,100,,,,0,Team 2\n1,Team 1,Vacancy,100,,,,0,Team 2\n1,Team 1,Totals,200,,,,0,\n\
         1,Team 2,O'Neil,100,,,,0,Team 1\n1,Team 2,O’Neil,100,,,,0,Team 1\n2,Team 1,Vacant,,,,120,0,Team 3\n"
    );
    let report = league.import("add_members=true", file).await.ok();
    assert_eq!(report["members_added"], json!(["Total", "Vacancy", "O'Neil", "O’Neil"]));
}

#[tokio::test]
async fn a_released_export_tells_a_bye_from_the_team_called_bye() {
    let api = serve(|_| {}).await;
    let members = named(&["Ana", "Bo", "Cy"]);
    let body = small_league(json!({"teams": named(&["A", "Bye", "C"]), "members": members}));
    for (nights, pairings) in [
        (&[("A", "Bye"), ("Bye", "A"), ("C", "Bye")][..], json!([[1, 2], [3]])),
        (&[("A", "Bye"), ("Bye", "C"), ("C", "Bye")], json!([[2, 3], [1]])),
        (&[("A", "C"), ("Bye", "Bye"), ("C", "A")], json!([[1, 3], [2]])),
        // Without rows for the team called Bye, the schedule decides.
        (&[("A", "Bye")], json!([[1, 2], [3]])),
        (&[("C", "Bye")], json!([[1, 2], [3]])),
    ] {
        let league = League::new(&api, body.clone()).await;
        league.patch("/weeks/1", json!({"pairings": [[1, 2], [3]]})).await.ok();
        let mut file = String::from(HEADER);
        for ((team, opponent), bowler) in nights.iter().zip(["Ana", "Bo", "Cy"]) {
            file += &format!("\n1,{team},{bowler},100,100,100,100,0,{opponent}");
        }
        league.import("", file.clone()).await.ok();
        assert_eq!(league.pairings(1).await, pairings, "{file}");
    }
}

#[tokio::test]
async fn a_late_team_called_total_stays_out_of_the_weeks_that_it_missed() {
    let api = serve(|_| {}).await;
    let members = named(&["Ana"]);
    let league =
        League::new(&api, small_league(json!({"teams": teams(3), "members": members}))).await;
    league.recap(1, 3, json!([line(1, [150; 3])])).await.ok();
    league.post("/teams", json!({"name": "Total"})).await.ok();

    let teams = named(&["Team 1", "Team 2", "Team 3", "Total"]);
    let copy = League::new(&api, small_league(json!({"teams": teams, "members": members}))).await;
    copy.import("", league.get("/export").await.is(200).text).await.ok();
    assert_eq!(copy.pairings(1).await, league.pairings(1).await);
    assert_eq!(copy.standings().await["teams"], league.standings().await["teams"]);
}

#[tokio::test]
async fn a_default_lineup_in_an_old_export_wipes_no_later_recap() {
    let league = League::new(&serve(|_| {}).await, small_league(json!({}))).await;
    league.bowl(1, 1, 150).await;
    league.patch("/members/3", json!({"team_number": null})).await.ok();
    let file = league.get("/export").await.is(200).text;
    assert!(file.contains("1,\"Team 2\",\"Cy\",\"\",\"\",\"\",150,0,\"Team 1\",\"yes\""), "{file}");

    league.bowl(1, 2, 160).await;
    league.import("", file).await.ok();
    assert_eq!(league.points(2).await, json!([4, 0, 0]));
}

#[tokio::test]
async fn the_right_name_is_suggested_among_a_thousand_long_ones() {
    let name = |number: usize| format!("{} {number:03}", "Wolfeschlegelsteinhausen".repeat(3));
    let league = League::new(&serve(|_| {}).await, small_league(json!({"members": []}))).await;
    let roster = String::from_iter((0..1000).map(|number| name(number) + "\n"));
    let report = league.import("", format!("Bowler\n{roster}")).await.ok();
    assert_eq!(report["members_added"].as_array().unwrap().len(), 1000);
    league.patch("/members/700", json!({"name": "Ana Smith"})).await.ok();
    league.patch("/members/900", json!({"name": "Mahn Saits"})).await.ok();

    let file = "Week,Team,Bowler,G1\n1,1,\"Smiht, Ana\",100\n1,1,Zq,100\n";
    let problem = league.import("", file).await.refused(422, "invalid_import");
    let details = [0, 1].map(|index| problem["errors"][index]["detail"].as_str().unwrap());
    assert!(details[0].contains("Did you mean \"Ana Smith\"?"), "{problem}");
    assert!(!details[1].contains("Did you mean"), "{problem}");
}
