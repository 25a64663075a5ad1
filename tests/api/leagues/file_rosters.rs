//! The details in a roster, and the exports that have them.

use reqwest::Method;
use serde_json::{Value, json};

use super::{League, line, pick, small_league};
use crate::support::{column, serve};

const DETAILS: &str = "Team,Bowler,Division,USBC ID,Email,Phone,Carried games,Carried pins,Left from week,Withdrawn from week
Team 1,Ana,Women,00123,ana@example.org,+1 555 0100,42,\"7,560\",,
Team 2,Cy,Men,'0456,#N/A,,40,7.000,4,
Team 4,Gus,,,,,,,,3
";

async fn league() -> League {
    League::new(&serve(|_| {}).await, small_league(json!({}))).await
}

#[tokio::test]
async fn a_roster_gives_members_their_details() {
    let league = league().await;
    let report = league.import("", DETAILS).await.ok();
    let changes = pick(&report, "members_changed teams_withdrawn ignored_columns");
    assert_eq!(changes, json!([["Ana", "Cy"], ["Team 4"], []]));
    // Neither empty cells nor missing columns clear anything.
    let report = league.import("", "Bowler,Division,Carried pins\nAna,,\nCy,-,\n").await.ok();
    assert_eq!(report["members_changed"], json!([]));

    let roster = league.get("/export/roster").await.is(200).text;
    for row in [
        r#"1,"Team 1","Ana",150,"Women",00123,"ana@example.org, +1 555 0100",42,7560,"","""#,
        r#"2,"Team 2","Cy",150,"Men",0456,"",40,7000,4,"""#,
        r#"4,"Team 4","Hal",150,"","","","","","",3"#,
    ] {
        assert!(roster.lines().any(|line| line == row), "{roster}");
    }
    league.recap(1, 1, json!([line(1, [210; 3])])).await.ok();
    let averages = league.get("/export/averages").await.is(200).text;
    let start = "\u{feff}Name,Association id,Division,Team,Games,Pinfall,Average\r\n\
                 \"Ana\",00123,\"Women\",\"Team 1\",3,630,182\r\n";
    assert!(averages.starts_with(start), "{averages}");
    for path in ["", "/standings", "/standings?format=csv", "/export", "/awards"] {
        let text = league.get(path).await.is(200).text;
        assert!(!text.contains("example.org") && !text.contains("\"00123"), "{path}");
    }
}

#[tokio::test]
async fn a_roster_has_its_details_in_korean_japanese_german_and_spanish() {
    let api = serve(|_| {}).await;
    for header in [
        "팀,이름,부문,회원번호,연락처,이월 게임,이월 핀,탈퇴 주차,팀 기권 주차",
        "チーム,氏名,部門,会員番号,連絡先,繰越ゲーム,繰越ピン,退会週,チーム棄権週",
        "Mannschaft,Spieler,Klasse,Passnummer,Kontakt,Übertrag Spiele,Übertrag Pins,Ausgetreten ab Woche,Zurückgezogen ab Woche",
        "Equipo,Nombre,Categoría,Licencia,Contacto,Partidas previas,Bolos previos,Baja desde la semana,Retirado desde la semana",
    ] {
        let file = format!("{header}\nA,Ana,B,007,010-1234,3,450,5,6\n");
        let read = api.call(Method::POST, "/leagues/roster").body(file).await.ok();
        let fields = "division association_id contact carried_games carried_pins left_from_week";
        assert_eq!(pick(&read["members"][0], fields), json!(["B", "007", "010-1234", 3, 450, 5]));
        assert_eq!(read["teams"], json!([{"name": "A", "withdrawn_from_week": 6}]));
    }
}

#[tokio::test]
async fn a_bad_detail_refuses_the_roster() {
    let league = league().await;
    for (file, words) in [
        ("Team,Bowler,Carried games\nTeam 1,Ana,42", "Give both"),
        ("Team,Bowler,ID\nTeam 1,Ana,1.23457E+11", "lost digits"),
        ("Team,Bowler,Division\nTeam 1,Ana,#REF!", "#REF!"),
        ("Team,Bowler,Left from week\nTeam 1,Ana,0", "counted from 1"),
        ("Team,Bowler,Withdrawn from week\nTeam 1,Ana,2\nTeam 1,Bo,3", "another week"),
        ("Team,Bowler,On team until week\nTeam 1,Ana,2", "their team today"),
    ] {
        league.import("", file).await.assert_mentions(words).refused(422, "invalid_import");
        let reply = league.api.call(Method::POST, "/leagues/roster").body(file).await;
        reply.assert_mentions(words).refused(422, "invalid_import");
    }
    assert_eq!(league.get("").await.ok()["version"], 1);

    let scores = "Week,Bowler,G1,Phone,Phone,Division\n1,Ana,100,1,2,#REF!\n";
    let report = league.import("", scores).await.ok();
    assert_eq!(report["ignored_columns"], json!(["Phone", "Phone", "Division"]));
    let report = league.import("", "Bowler,Phone,Phone\nAna,1,2\n").await.ok();
    assert_eq!(report["ignored_columns"], json!(["Phone", "Phone"]));
    let reply = league.import("", "Team,Bowler,Withdrawn from week\nTeam 1,Ana,1").await;
    reply.refused(409, "week_started");
}

#[tokio::test]
async fn a_roster_moves_a_member_from_the_next_week_on() {
    let league = league().await;
    for week in [1, 2] {
        league.bowl(week, 1, 150).await;
    }
    league.import("add_members=true", "Team,Bowler\nTeam 2,Ana\nTeam 1,Ida\n").await.ok();
    let teams_in_week_one = async || {
        let members = &league.get("/standings?week=1").await.ok()["members"];
        json!([members[0]["team_number"], members[9]["team_number"]])
    };
    assert_eq!(teams_in_week_one().await, json!([1, null]));

    let roster = league.get("/export/roster").await.is(200).text;
    assert_eq!(league.import("", roster.clone()).await.ok()["members_changed"], json!([]));
    league.import("", roster.replace("2,\"Team 2\",\"Ana", "3,\"Team 3\",\"Ana")).await.ok();
    assert_eq!(teams_in_week_one().await, json!([1, null]));
    let teams: Value = column(&league.get("").await.ok()["members"], "team_number");
    assert_eq!(teams[0], 3);
}
