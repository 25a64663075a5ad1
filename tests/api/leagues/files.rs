//! Importing and exporting a league's roster and scores.

use reqwest::Method;
use serde_json::{Value, json};

use super::{League, line, match_path, pick, small_league, teams};
use crate::support::{Api, column, game_path, serve};

on_every_store!(an_import_is_all_or_nothing);

const WEEK_ONE: &str = "Week,Team,Bowler,Game 1,Game 2,Game 3,Average,Handicap
1,Team 1,Ana,180,165,201,170,9
1,Team 1,Bo,absent,b133,149,150,0
1,Team 2,Cy,140,,,150,0
1,Team 2,Zoë Müller,,160,170,,
1,Team 2,Vacant,,,,,
";

async fn league() -> League {
    League::new(&serve(|_| {}).await, small_league(json!({}))).await
}

async fn first_result(league: &League) -> Value {
    pick(&league.standings().await["results"][0], "points totals")
}

fn week_one_result() -> Value {
    json!([[4, 0], [[320, 298, 350], [260, 280, 290]]])
}

#[tokio::test]
async fn scores_are_read_in_korean_japanese_german_and_spanish() {
    for (header, week, absent, vacant, total) in [
        ("주차,팀,이 름,1G,2G,3G,에버,핸디", "1주", "결석", "공석", "팀 합계"),
        ("週,チーム,氏名,１Ｇ,２Ｇ,３Ｇ,アベレージ,ハンデ", "第1週", "BL", "欠員", "チーム平均"),
        (
            "Woche,Mannschaft,Spieler,Spiel 1,Spiel 2,Spiel 3,Schnitt,Vorgabe",
            "1",
            "fehlt",
            "Vakant",
            "Summe",
        ),
        (
            "Semana,Equipo,Nombre,Juego 1,Juego 2,Juego 3,Promedio,Hándicap",
            "1",
            "Ausente",
            "Vacante",
            "Total del equipo",
        ),
    ] {
        let (_, rows) = WEEK_ONE.split_once('\n').unwrap();
        let file = format!("{header}\n{rows},Team 2,{total},140,160,170,,\n")
            .replace("\n1,", &format!("\n{week},"))
            .replace("absent", absent)
            .replace("Vacant", vacant);
        let league = league().await;
        assert_eq!(league.import("", file.clone()).await.ok()["ignored_columns"], json!([]));
        assert_eq!(first_result(&league).await, week_one_result(), "{file}");
        league.import("overrides=true", file).await.ok();
        assert_eq!(first_result(&league).await[1][0], json!([329, 307, 359]));
    }
}

async fn an_import_is_all_or_nothing(api: Api) {
    let league = League::new(&api, small_league(json!({}))).await;
    let report = league.import("dry_run=true", WEEK_ONE).await.ok();
    assert_eq!(pick(&report, "nights weeks"), json!([5, [1]]));
    for (row, words) in [
        ("2,Team 1,Anna,100", "Did you mean \"Ana\"?"),
        ("2,Team 1,\"Müller, Zoë\",100", "Did you mean \"Zoë Müller\"?"),
        ("2,Tema 3,Ed,100", "Did you mean \"Team 3\"?"),
        ("2,Team 1,Ana,301", "\"301\" is not a score"),
        ("7,Team 1,Ana,100", "no week 7"),
        (",Team 1,Ana,100", "no week"),
        ("2,,Ana,100", "no team"),
        ("1,Team 1,Ed,100", "has 2 positions"),
    ] {
        let problem = league
            .import("", format!("{WEEK_ONE}{row}\n"))
            .await
            .assert_mentions(words)
            .refused(422, "invalid_import");
        assert_eq!(column(&problem["errors"], "line"), json!([7]), "{row}");
    }
    league
        .import("", format!("{WEEK_ONE}1,Team 3,Ana,100\n"))
        .await
        .assert_mentions("one seat a week")
        .refused(422, "invalid_import");
    assert_eq!(league.get("").await.ok()["version"], 1);
    assert_eq!(api.get("/games").await.ok()["games"], json!([]));

    let mut stored = league.import("", WEEK_ONE).await.ok();
    stored["effects"] = report["effects"].clone();
    assert_eq!(stored, report);
    assert_eq!(first_result(&league).await, week_one_result());
    let before = league.get("/standings").await;
    league.import("", WEEK_ONE).await.ok();
    league.get("/standings").header("if-none-match", before.header("etag")).await.is(304);

    league.import("overrides=true", WEEK_ONE).await.ok();
    assert_eq!(first_result(&league).await[1][0], json!([329, 307, 359]));
    let report =
        league.import("add_members=true", "Week,Team,Bowler,G1\n2,Team 4,Ida,100\n").await.ok();
    assert_eq!(report["members_added"], json!(["Ida"]));
}

#[tokio::test]
async fn a_file_reads_the_same_however_it_was_saved() {
    let typed = "Tuesday league\r\n\r\nWk;Team #;Player;Gm1;Gm2;Gm3;Series\r\nWeek 1;1; ana ;180,0;165;201;546\r\n\
                 1;1;Bo;Blind;A133;149;\r\n;;Total;320;298;350;\r\n;;;;;;\r\n1;2;Cy;140;-;-;\r\n1;2;Zoë Müller;NA;160;170;\r\n1;2;VACANCY 1;120;120;120;\r\n";
    let latin = typed.chars().map(|it| it as u8).collect::<Vec<_>>();
    let utf16 = format!("\u{feff}{}", WEEK_ONE.replace(',', "\t"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for file in
        [typed.into(), latin, utf16, include_bytes!("../../cases/import/league-week.xlsx").to_vec()]
    {
        let league = league().await;
        league.import("", file).await.ok();
        assert_eq!(first_result(&league).await, week_one_result());
    }
    for (file, words) in [
        ("Team 1,Ana,150\n", "No header row"),
        ("Week,Team,Bowler,Partita 1\n1,Team 1,Ana,150\n", "need the columns Week and Game 1"),
        ("Team,Bowler,Game 1\nTeam 1,Ana,150\n", "need the columns Week and Game 1"),
        ("Week,Team,Bowler,Game 1,Game 4\n1,Team 1,Ana,150,150\n", "a night has 3 games"),
        ("Week,Bowler,Game 1,Game 1\n", "Two columns"),
        ("주차,이름,1G,2G,기준,1G,2G\n", "Two columns are headed \"1G\""),
        ("Team name,Team #,Team #,Bowler\n", "Two columns are headed \"Team #\""),
    ] {
        league().await.import("", file).await.assert_mentions(words).refused(422, "invalid_import");
    }
}

#[tokio::test]
async fn a_file_with_no_games_is_a_roster() {
    let league = league().await;
    let roster = "Team\tName\tAvg\tShoes\nTeam 2\tANA\t161.5\t555\nTeam 1\tBo\t\t\nNew Team\tIda\t0\t\nNew Team\tVacant\t\t\nSubs\tJo\t140\t\n";
    let read = league.api.call(Method::POST, "/leagues/roster").body(roster).await.ok();
    assert_eq!(column(&read["members"], "team_number"), json!([1, 2, 3, null]));
    League::new(
        &league.api,
        small_league(json!({"teams": read["teams"], "members": read["members"]})),
    )
    .await;

    let report = league.import("add_members=true", roster).await.ok();
    assert_eq!(
        pick(&report, "teams_added members_added members_changed ignored_columns"),
        json!([["New Team"], ["Ida", "Jo"], ["Ana"], ["Shoes"]])
    );
    let members = &league.get("").await.ok()["members"];
    let rows = Value::from_iter(
        [0, 1, 9, 10].map(|index| pick(&members[index], "name team_number entering_average")),
    );
    assert_eq!(
        rows,
        json!([["Ana", 2, 161.5], ["Bo", 1, 150], ["Ida", 5, null], ["Jo", null, 140]])
    );
    league
        .import("", "Bowler\nAna\nana\n")
        .await
        .assert_mentions("on line 2 too")
        .refused(422, "invalid_import");
}

#[tokio::test]
async fn an_export_keeps_unfinished_games_and_runs_no_formula() {
    let (league, copy) = (league().await, league().await);
    for league in [&league, &copy] {
        league.patch("/members/1", json!({"name": "=1+1"})).await.ok();
    }
    for (team, rest, stop) in
        [(1, "/bowlers/1", json!({"withdrawn": true})), (3, "", json!({"ended": true}))]
    {
        league.bowl(1, team + 1, 100).await;
        let lineup = json!([{"member_number": 2 * team - 1, "scores": [180]}, {"member_number": 2 * team, "scores": [90, 90, 90]}]);
        let state = league.recap(1, team, lineup).await.ok();
        league
            .api
            .put(&format!("{}/rolls", game_path(&state, 1, 2)), json!({"notation": "X 7/ 9"}))
            .await
            .ok();
        league.api.patch(&format!("{}{rest}", match_path(&state)), stop).await.ok();
    }
    let file = league.get("/export").await.is(200).text;
    let start = "\u{feff}Week,Team,Bowler,Game 1,Game 2,Game 3,Average,Handicap,Opponent\r\n\
                 1,\"Team 1\",\"'=1+1\",180,\"withdrew X 7/ 9\",\"withdrew\",150,0,\"Team 2\"\r\n";
    assert!(file.starts_with(start), "{file}");
    copy.import("", file.clone()).await.ok();
    league.import("", file).await.ok();
    let fields = "teams members highs";
    assert_eq!(pick(&copy.standings().await, fields), pick(&league.standings().await, fields));

    let table = league.get("/standings?format=csv").await.is(200).text;
    assert!(table.contains("\r\n1,\"Team 1\",4,0,0,4,736,736,270,736\r\n"), "{table}");
    assert!(table.contains("\r\n\"'=1+1\",\"Team 1\",1,180,180,150,0,180,\"\",0\r\n"), "{table}");
}

#[tokio::test]
async fn a_roster_that_may_be_something_else_changes_nothing() {
    let league = league().await;
    for (file, words) in [
        (
            "Date,Team,Bowler,1,2,3,Average\n2026-09-08,Team 2,Ana,100,120,130,116\n",
            "\"Date\" looks like",
        ),
        ("Team,Bowler,Score,Average\nTeam 1,Ana,100,111\n", "\"Score\" looks like"),
        ("Team,Bowler,Average\nTeam 1,Anna,155\n", "Did you mean \"Ana\"? If they are new"),
        ("Team,Bowler\nTema 2,Cy\n", "Did you mean \"Team 2\"? If they are new"),
        ("Team,Bowler\nTeam 1,Ana\n,Bo\nTeam 2,Cy\n,Di\n", "Repeat the team"),
        ("Team,Bowler\nTeam 1,Ana\nPrinted 9/8/2026,\n", "has no bowlers"),
        ("Team,Bowler\nTeam 1,Xiomara Quintero\n", "Quintero\". If they are new"),
    ] {
        league.import("", file).await.assert_mentions(words).refused(422, "invalid_import");
    }
    assert_eq!(league.get("").await.ok()["version"], 1);

    let empty = League::new(&league.api, small_league(json!({"members": []}))).await;
    let report = empty.import("", "Team,Bowler\nTeam 1,Ana\n").await.ok();
    assert_eq!(report["members_added"], json!(["Ana"]));
}

#[tokio::test]
async fn a_roster_keeps_its_teams_numbers_and_its_surnames() {
    let roster = "Team #,Team name,Name,Surname\n2,Splitters,Ana,Lee\n1,Pin Pals,Bo Ray,Ray\n1,Pin Pals,Team average,\n,Total,,\n";
    let read = serve(|_| {}).await.call(Method::POST, "/leagues/roster").body(roster).await.ok();
    assert_eq!(column(&read["teams"], "name"), json!(["Pin Pals", "Splitters"]));
    assert_eq!(column(&read["members"], "name"), json!(["Bo Ray", "Ana Lee"]));
    assert_eq!(read["ignored_columns"], json!([]));
}

#[tokio::test]
async fn names_without_scores_start_no_week_and_take_no_seat() {
    let league = league().await;
    let file = format!("{WEEK_ONE}2,Team 1,Ana,,,\n3,Team 1,Ana,,,\n")
        .replace("1,Team 1,Bo", "1,Team 1,Hal,,,\n1,Team 1,Bo");
    assert_eq!(league.import("", file).await.ok()["weeks"], json!([1]));
    assert_eq!(first_result(&league).await, week_one_result());
    league.patch("/weeks/2", json!({"pairings": [[1, 2], [3, 4]]})).await.ok();
}

#[tokio::test]
async fn an_export_imports_back_after_a_team_has_joined_late() {
    let api = serve(|_| {}).await;
    for (first_teams, earn_within) in [(3, json!(10)), (3, json!(null)), (4, json!(null))] {
        let body = |count| {
            let members =
                &small_league(json!({}))["members"].as_array().unwrap()[..2 * first_teams].to_vec();
            small_league(
                json!({"teams": teams(count), "members": members, "earn_within": earn_within}),
            )
        };
        let league = League::new(&api, body(first_teams)).await;
        let has_free_bye = first_teams == 3 && earn_within.is_null();
        for team in 1..=first_teams - usize::from(has_free_bye) {
            league.bowl(1, team, 140 + team as u16).await;
        }
        league.post("/teams", json!({"name": format!("Team {}", first_teams + 1)})).await.ok();

        let copy = League::new(&api, body(first_teams + 1)).await;
        let file = league.get("/export").await.is(200).text;
        for target in [&copy, &league] {
            target.import("", file.clone()).await.ok();
        }
        assert_eq!(copy.standings().await["teams"], league.standings().await["teams"], "{file}");
        assert_eq!(copy.points(first_teams + 1).await, json!([0, 0, 0]));
    }
}

#[tokio::test]
async fn points_set_by_hand_shrink_with_those_at_stake() {
    let api = serve(|_| {}).await;
    let league =
        League::new(&api, small_league(json!({"point_values": {"game": 2, "series": 2}}))).await;
    league.put(1, 1, json!({"lineup": [line(1, [150; 3])], "points_override": 8})).await.ok();
    league.patch("", json!({"point_values": {"game": 0.1, "series": 0.1}})).await.ok();
    assert_eq!(league.points(1).await, json!([0.4, 0, 0]));
    league.import("", league.get("/export").await.is(200).text).await.ok();
}

#[tokio::test]
async fn a_curled_apostrophe_makes_no_second_member_or_team() {
    let league = league().await;
    league.patch("/members/1", json!({"name": "Ana O'Neil"})).await.ok();
    league.patch("/teams/1", json!({"name": "Bo’s"})).await.ok();
    for file in ["Team,Bowler\nBo's,Ana O’Neil\n", "Week,Team,Bowler,G1\n1,Bo's,Ana O’Neil,100\n"]
    {
        let report = league.import("add_members=true", file).await.ok();
        assert_eq!(pick(&report, "teams_added members_added"), json!([[], []]));
    }
}
