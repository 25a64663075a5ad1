//! Importing a few corrected rows, with `merge=true`.

use serde_json::{Value, json};

use super::{League, absent, line, pick, small_league};
use crate::support::{column, serve};

const HEADER: &str = "Week,Team,Bowler,Game 1,Game 2,Game 3,Position\n";

/// A league in which team 1 has this recap, against 300 a game.
async fn league_with(recap: Value) -> League {
    let league = League::new(&serve(|_| {}).await, small_league(json!({}))).await;
    league.put(1, 1, recap).await.ok();
    league.bowl(1, 2, 150).await;
    league
}

async fn totals(league: &League) -> Value {
    league.standings().await["results"][0]["totals"][0].clone()
}

#[tokio::test]
async fn one_corrected_row_keeps_the_rest_of_the_recap() {
    let bo = json!({"member_number": 2, "scores": [160, 160, 160], "handicap": 5, "bowled_on": "2026-09-10"});
    let extra = json!({"member_number": 9, "scores": [90, 91, 92], "extra": true});
    let league =
        league_with(json!({"lineup": [line(1, [150; 3]), bo, extra], "points_override": 3})).await;
    let file = format!("{HEADER}1,1,Ana,,170,,\n");
    let effects = &league.import("dry_run=true", file.clone()).await.ok()["effects"];
    assert_eq!(
        column(&effects["removed_scores"], "member_number"),
        json!([1, 1, 2, 2, 2, 9, 9, 9])
    );
    let effects = &league.import("dry_run=true&merge=true", file.clone()).await.ok()["effects"];
    assert_eq!(pick(effects, "removed_score_count replaced_score_count"), json!([0, 1]));

    let before = league.get("/export").await.is(200).text;
    league.import("merge=true", format!("{file}1,1,Zoë Müller,,,99,\n")).await.ok();
    let expected = before.replacen("150,150,150", "150,170,150", 1).replace("91,92", "91,99");
    assert_eq!(league.get("/export").await.is(200).text, expected);
}

#[tokio::test]
async fn a_bowler_who_is_not_in_the_recap_needs_a_seat() {
    let league = league_with(json!({"lineup": [line(1, [150; 3]), absent(2)]})).await;
    for (rows, words) in [
        ("1,1,Zoë Müller,,100,110,", "no free seat"),
        ("1,1,Zoë Müller,,100,110,1", "another bowler in game 2"),
        ("1,1,Ana,100,,,\n1,1,Ana,101,,,2", "twice"),
    ] {
        let reply = league.import("merge=true", format!("{HEADER}{rows}\n")).await;
        reply.assert_mentions(words).refused(422, "invalid_import");
    }
    for _ in 0..2 {
        league.import("merge=true", format!("{HEADER}1,1,Zoë Müller,,100,110,2\n")).await.ok();
        assert_eq!(totals(&league).await, json!([290, 250, 260]));
    }

    let league = league_with(json!({"lineup": [{"vacant": true}, line(1, [150; 3])]})).await;
    league.import("merge=true", format!("{HEADER}1,1,Bo,100,101,102,\n")).await.ok();
    assert_eq!(totals(&league).await, json!([250, 251, 252]));
}

#[tokio::test]
async fn a_merge_keeps_the_score_of_a_vacancy() {
    let vacancy = json!({"vacant": true, "scores": [140, 140, 140], "absent_games": [1, 2, 3]});
    let league = league_with(json!({"lineup": [line(1, [150; 3]), vacancy]})).await;
    league.import("merge=true", format!("{HEADER}1,1,Ana,151,,,\n")).await.ok();
    assert_eq!(totals(&league).await, json!([291, 290, 290]));
}
