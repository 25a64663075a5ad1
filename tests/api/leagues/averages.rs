//! Members' averages and handicaps, and how a correction reaches later weeks.

use serde_json::{Value, json};

use super::{League, absent, find, line, match_path, pick, small_league};
use crate::support::{Api, column, game_path, serve};

on_every_store!(a_correction_carries_forward);

fn with_handicap() -> Value {
    small_league(
        json!({"handicap_formula": {"basis": 200, "percent": 90}, "entering_average_games": 6}),
    )
}

/// A member's average and handicap in this match.
fn average_and_handicap(state: &Value, member: usize) -> Value {
    pick(find(&state["bowlers"], "member_number", member), "effective_average effective_handicap")
}

#[tokio::test]
async fn an_entering_average_stands_until_there_are_enough_games() {
    let league = League::new(&serve(|_| {}).await, with_handicap()).await;
    league.recap(1, 1, json!([line(1, [170, 171, 173]), absent(2)])).await.ok();
    let second =
        league.recap(2, 1, json!([line(1, [180, 180, 181]), line(2, [100; 3])])).await.ok();
    assert_eq!(average_and_handicap(&second, 1), json!([150, 45]));
    // Ana has 1,055 pins in six games. Bo's blinds do not count as games, so he has only three and
    // keeps his entering average.
    let third = league.bowl(3, 1, 100).await;
    assert_eq!(
        [average_and_handicap(&third, 1), average_and_handicap(&third, 2)],
        [json!([175, 22]), json!([150, 45])]
    );

    let standings = league.get("/standings?week=2").await.ok();
    let fields = "games pinfall average next_average next_handicap high_game high_series";
    assert_eq!(pick(&standings["members"][0], fields), json!([6, 1055, 175, 175, 22, 181, 541]));
    assert_eq!(pick(&standings["members"][1], fields), json!([3, 300, 100, 150, 45, 100, 300]));
    assert_eq!(pick(&standings["members"][8], fields), json!([0, 0, null, null, 0, null, null]));

    let set = json!([{"member_number": 1, "average": 190.9}, {"member_number": 2, "handicap": 12}]);
    let third = league.recap(3, 1, set).await.ok();
    assert_eq!(
        [average_and_handicap(&third, 1), average_and_handicap(&third, 2)],
        [json!([190, 9]), json!([150, 12])]
    );
}

#[tokio::test]
async fn a_newcomer_goes_by_their_first_night_and_then_by_their_own_average() {
    let league = League::new(&serve(|_| {}).await, with_handicap()).await;
    let night = async |scores: Value| {
        let newcomer = json!({"member_number": 9, "scores": scores, "absent_games": [1]});
        let state = league.recap(1, 1, json!([newcomer, line(2, [150; 3])])).await.ok();
        (average_and_handicap(&state, 9), state["bowlers"][0]["totals"][0].clone())
    };
    // Until the newcomer has bowled a game, the absence scores as a vacancy. After that it scores
    // the night's average less 10, plus the handicap.
    assert_eq!(night(json!([])).await, (json!([null, 72]), json!(192)));
    assert_eq!(night(json!([null, 100])).await, (json!([100, 90]), json!(180)));
    assert_eq!(night(json!([null, 100, 161])).await, (json!([130, 63]), json!(183)));
    let for_another_team = league.recap(2, 3, json!([line(9, [250; 3])])).await.ok();
    assert_eq!(average_and_handicap(&for_another_team, 9), json!([130, 63]));
}

async fn a_correction_carries_forward(api: Api) {
    let mut body = with_handicap();
    body["entering_average_games"] = json!(3);
    let league = League::new(&api, body).await;
    let first = league.bowl(1, 1, 150).await;
    let mut last = Value::Null;
    for team in [2, 3, 4, 1] {
        last = league.bowl(2, team, 150).await;
    }
    let other_pair = column(&league.get("").await.ok()["weeks"][1]["pairings"], "match_id");
    let other_pair = other_pair.as_array().unwrap().iter().find(|id| **id != last["id"]).unwrap();
    let (path, other_pair) =
        (match_path(&last), format!("/matches/{}", other_pair.as_str().unwrap()));
    let (before, untouched) = (api.get(&path).await, api.get(&other_pair).await);
    let (mut watcher, mut table) =
        (api.watch(&path).await, api.watch(&format!("{}/standings", league.path)).await);
    watcher.state("match").await;
    table.next_block().await.unwrap();
    assert_eq!(league.points(1).await, json!([2, 2, 0]));

    api.put(&format!("{}/rolls", game_path(&first, 1, 1)), json!({"score": 120})).await.ok();
    let after = watcher.state("match").await;
    assert_eq!(
        (average_and_handicap(&after, 1), &after["version"]),
        (json!([140, 54]), &before.json["version"])
    );
    let event = table.next_block().await.unwrap();
    assert!(
        event.starts_with("event: standings\n") && event.contains(r#""points_won":4"#),
        "{event}"
    );
    assert_eq!(league.points(1).await, json!([4, 0, 0]));
    api.patch(&path, json!({}))
        .header("if-match", before.header("etag"))
        .await
        .refused(412, "version_mismatch");
    api.get(&other_pair).header("if-none-match", untouched.header("etag")).await.is(304);

    // Changing an entering average, a name or a setting changes past weeks too.
    league.patch("/members/1", json!({"entering_average": 100, "name": "Anna"})).await.ok();
    league.patch("/teams/1", json!({"name": "Pin Pals"})).await.ok();
    league.patch("", json!({"handicap_formula": {"basis": 210, "percent": 100}})).await.ok();
    let state = api.get(&match_path(&first)).await.ok();
    assert_eq!(average_and_handicap(&state, 1), json!([100, 110]));
    assert_eq!(pick(&state["bowlers"][0], "name team"), json!(["Anna", "Pin Pals"]));
    assert_eq!(api.get("/stats?bowler=Anna").await.ok()["pinfall"], 870);

    api.delete(&match_path(&first)).await.is(204);
    assert_eq!(average_and_handicap(&api.get(&path).await.ok(), 1), json!([100, 110]));
    assert!(league.get("").await.ok()["weeks"][0]["pairings"][0]["match_id"].is_null());
}

#[tokio::test]
async fn an_average_that_a_match_does_not_use_leaves_its_etag_alone() {
    let api = serve(|_| {}).await;
    let league = League::new(&api, with_handicap()).await;
    let before = league.recap(1, 1, json!([{"member_number": 1, "average": 180}])).await;
    league.patch("/members/1", json!({"entering_average": 100})).await.ok();
    league.post("/members", json!({"name": "Ida"})).await.ok();
    let path = match_path(&before.json);
    api.get(&path).header("if-none-match", before.header("etag")).await.is(304);
    let cleared = api.patch(&format!("{path}/bowlers/1"), json!({"average": null})).await.ok();
    assert_eq!(average_and_handicap(&cleared, 1), json!([100, 90]));
}

#[tokio::test]
async fn highs_have_the_best_three_of_each_kind() {
    let league = League::new(&serve(|_| {}).await, with_handicap()).await;
    league.recap(1, 1, json!([line(1, [250, 240, 100]), line(2, [200; 3])])).await.ok();
    let blind = json!({"member_number": 4, "scores": [299, 210, 210], "absent_games": [1]});
    league.recap(1, 2, json!([line(3, [120; 3]), blind])).await.ok();
    league.recap(2, 1, json!([{"member_number": 1, "scores": [90], "handicap": 200}])).await.ok();
    let highs = league.standings().await["highs"].as_array().unwrap().clone();
    for (category, expected) in [
        (
            json!(["season", "member", "game", false]),
            json!([[1, 250, 1], [4, 210, 1], [2, 200, 1]]),
        ),
        (
            json!(["season", "member", "series", true]),
            json!([[2, 735, 1], [1, 725, 1], [3, 495, 1]]),
        ),
        (json!(["season", "team", "series", false]), json!([[1, 1190, 1], [2, 1079, 1]])),
        (json!(["week", "member", "game", true]), json!([[1, 290, 2]])),
        (json!(["week", "team", "game", false]), json!([])),
    ] {
        let rows =
            highs.iter().filter(|high| pick(high, "period subject kind with_handicap") == category);
        assert_eq!(
            Value::from_iter(rows.map(|high| pick(high, "number score week"))),
            expected,
            "{category}"
        );
    }
}
