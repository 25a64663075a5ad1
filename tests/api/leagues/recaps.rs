//! Recaps, which enter one team's scores for a night in a single request.

use serde_json::{Value, json};

use super::{League, absent, handicap_league, line, match_path, pick, small_league};
use crate::support::{column, game_path, serve};

async fn league() -> League {
    League::new(&serve(|_| {}).await, small_league(json!({}))).await
}

#[tokio::test]
async fn a_recap_has_blinds_vacancies_and_substitutes() {
    let league = league().await;
    let lineup = json!([
        {"member_number": 9, "replaces_position": 1, "from_game": 3, "scores": [null, null, 170]},
        {"member_number": 1, "scores": [133, null], "absent_games": [1, 2]},
    ]);
    let first = league.recap(1, 1, lineup.clone()).await;
    let bowlers = first.json["bowlers"].as_array().unwrap();
    assert_eq!(
        Value::from_iter(bowlers.iter().map(|bowler| pick(bowler, "name position totals blinds"))),
        json!([
            ["Ana", 1, [133, null, null], [133, null, null]],
            ["Vacant", 2, [120, null, 120], [null, null, null]],
            ["Zoë Müller", 1, [null, null, 170], [null, null, null]],
            ["Cy", 1, [0, null, 0], [null, null, null]],
            ["Di", 2, [0, null, 0], [null, null, null]],
        ]),
        "game 2 does not count until someone reaches it"
    );
    assert_eq!(first.json["version"], 1);
    assert_eq!(league.recap(1, 1, lineup).await.ok(), first.json);
    assert_eq!(league.bowl(1, 2, 100).await["bowlers"][0]["totals"], json!([133, 140, null]));
    league
        .recap(1, 1, json!([]))
        .header("if-match", first.header("etag"))
        .await
        .refused(412, "version_mismatch");
}

#[tokio::test]
async fn a_recap_never_wipes_balls() {
    let league = league().await;
    let state = league.bowl(1, 1, 150).await;
    for (game, notation) in [(1, "9- ".repeat(10)), (2, "X 7".into())] {
        league
            .api
            .put(&format!("{}/rolls", game_path(&state, 1, game)), json!({"notation": notation}))
            .await
            .ok();
    }
    let ana = |scores| json!([line(2, [100; 3]), {"member_number": 1, "scores": scores}]);
    let state = league.recap(1, 1, ana(json!([90]))).await.ok();
    assert_eq!(column(&state["bowlers"][1]["games"], "score"), json!([90, 24, 0]));
    assert_eq!(state["bowlers"][1]["games"][0]["total_only"], false);
    let substitute = json!({"member_number": 9, "replaces_position": 1, "from_game": 2});
    for (lineup, field) in [
        (ana(json!([91])), "lineup[1].scores[0]"),
        (ana(json!([90, 24])), "lineup[1].scores[1]"),
        (json!([line(2, [100; 3])]), "lineup"),
        (json!([{"member_number": 1}, substitute]), "lineup[0].scores[1]"),
    ] {
        assert_eq!(league.recap(1, 1, lineup).await.refused(409, "has_scores")["field"], field);
    }
    assert_eq!(league.api.get(&match_path(&state)).await.ok(), state);
}

#[tokio::test]
async fn a_member_bowls_for_one_team_in_a_week() {
    let league = league().await;
    league.bowl(1, 1, 150).await;
    league
        .recap(1, 3, json!([line(5, [100; 3]), absent(1)]))
        .await
        .assert_mentions("\"Ana\" is in the lineup of \"Team 1\"")
        .invalid("lineup[1].member_number");
    // Team 2 has no scores yet, so its lineup is only the roster's default and Cy may bowl for team
    // 3.
    league.recap(1, 3, json!([line(3, [100; 3])])).await.ok();
    league.recap(1, 2, json!([line(3, [100; 3])])).await.invalid("lineup[0].member_number");
    let state = league.bowl(1, 1, 150).await;
    assert_eq!(column(&state["bowlers"], "name"), json!(["Ana", "Bo", "Vacant", "Di"]));
    let add = |member| {
        league.api.post(
            &format!("{}/bowlers", match_path(&state)),
            json!({"member_number": member, "team": "team 2"}),
        )
    };
    add(3).await.assert_mentions("Team 3").invalid("member_number");
    add(1).await.assert_mentions("Ana").invalid("member_number");
    assert_eq!(
        pick(&add(6).await.ok()["bowlers"][4], "name position effective_average"),
        json!(["Flo", 1, 150])
    );
    add(9).await.invalid("replaces");
}

#[tokio::test]
async fn a_bad_recap_names_its_field_and_makes_no_match() {
    let league = league().await;
    let substitute = |more: Value| {
        let mut line = json!({"member_number": 9, "replaces_position": 1});
        line.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        line
    };
    for (lineup, field) in [
        (json!([line(1, [150, 301, 150])]), "lineup[0].scores[1]"),
        (json!([{"member_number": 1, "scores": [1, 2, 3, 4]}]), "lineup[0].scores"),
        (json!([{"member_number": 1, "absent_games": [4]}]), "lineup[0].absent_games"),
        (json!([absent(1), absent(1)]), "lineup[1].member_number"),
        (json!([absent(10)]), "lineup[0].member_number"),
        (json!([{"scores": [100]}]), "lineup[0].member_number"),
        (json!([{"vacant": true, "scores": [100]}]), "lineup[0].scores[0]"),
        (json!([absent(1), absent(2), absent(9)]), "lineup[2]"),
        (json!([line(1, [100; 3]), substitute(json!({"from_game": 3}))]), "lineup[0].scores[2]"),
        (
            json!([absent(1), substitute(json!({"from_game": 2, "scores": [100, 100]}))]),
            "lineup[1].scores[0]",
        ),
        (json!([absent(1), substitute(json!({}))]), "lineup[1].from_game"),
    ] {
        league.recap(1, 1, lineup).await.invalid(field);
    }
    league.recap(7, 1, json!([])).await.refused(404, "not_found");
    league.recap(1, 0, json!([])).await.refused(404, "not_found");
    assert_eq!(league.api.get("/matches").await.ok()["matches"], json!([]));
}

#[tokio::test]
async fn a_leagues_match_leaves_names_and_settings_to_the_league() {
    let league = league().await;
    let (api, path) =
        (&league.api, match_path(&league.recap(1, 1, json!([{"member_number": 1}])).await.ok()));
    for (rest, body) in [
        ("", json!({"name": "Ours"})),
        ("", json!({"game_count": 4})),
        ("", json!({"blind_deduction": 5})),
        ("", json!({"started_at": "2026-01-01T00:00:00Z"})),
        ("/bowlers/1", json!({"name": "Anna"})),
        ("/bowlers/1", json!({"team": "Team 2"})),
        ("/bowlers/2", json!({"vacant": false})),
    ] {
        api.patch(&format!("{path}{rest}"), body).await.refused(409, "in_league");
    }
    api.post(&format!("{path}/bowlers"), json!({"name": "Ida"})).await.invalid("member_number");
    api.post("/matches", json!({"bowlers": [{"name": "Ida", "member_number": 1}]}))
        .await
        .invalid("bowlers[0].member_number");

    let etag = api
        .patch(&format!("{path}/bowlers/3"), json!({"vacant": true}))
        .await
        .is(200)
        .header("etag")
        .to_owned();
    let state = api.delete(&format!("{path}/bowlers/1")).header("if-match", &etag).await.ok();
    assert_eq!(column(&state["bowlers"], "member_number"), json!([null, null, 4, null]));
    let state =
        api.post(&format!("{path}/bowlers"), json!({"member_number": 9, "replaces": 3})).await.ok();
    assert_eq!(
        pick(&state["bowlers"][4], "name team position"),
        json!(["Zoë Müller", "Team 2", 2])
    );
}

#[tokio::test]
async fn renaming_a_bowler_renames_the_member_unless_that_would_merge_two() {
    let league = league().await;
    let (api, state) = (&league.api, league.bowl(1, 1, 150).await);
    let lone = api.game(json!({"bowler": "Ana"})).await;
    api.post("/bowlers/rename", json!({"from": "Ana", "to": "bo"}))
        .await
        .refused(409, "name_taken");
    assert_eq!(api.get(&lone).await.ok()["bowler"], "Ana");
    assert_eq!(
        api.post("/bowlers/rename", json!({"from": "ana", "to": "Anna"})).await.ok()["renamed"],
        4
    );
    assert_eq!(league.standings().await["members"][0]["name"], "Anna");
    assert_eq!(
        pick(&api.get(&game_path(&state, 1, 1)).await.ok(), "bowler league_id"),
        json!(["Anna", state["league_id"]])
    );
}

#[tokio::test]
async fn a_dry_run_on_a_match_names_the_points_that_move_in_a_later_week() {
    let api = serve(|_| {}).await;
    let league = League::new(&api, handicap_league(json!({}))).await;
    league.bowl_week(1, [150; 4]).await;
    league.bowl_week(2, [150; 4]).await;
    let state = league.bowl(1, 1, 150).await;
    let standings = league.standings().await;

    let path = match_path(&state);
    let higher =
        json!({"games": [{"id": state["bowlers"][0]["games"][0]["id"], "scores": {"score": 270}}]});
    for change in [
        api.patch(&format!("{path}/scores?dry_run=true"), higher.clone()),
        api.patch(&format!("{path}/bowlers/1?dry_run=true"), json!({"average": 100})),
    ] {
        assert_eq!(change.await.ok()["effects"]["changed_points"][0]["week"], 1);
    }
    let preview = api.patch(&format!("{path}/scores?dry_run=true"), higher.clone()).await.ok();
    assert_eq!(column(&preview["effects"]["changed_points"], "week"), json!([1, 2]));
    assert_eq!(league.standings().await, standings);
    assert_eq!(api.patch(&format!("{path}/scores"), higher).await.ok().get("effects"), None);
}
