//! Whole matches, in which each ball is posted for whoever the server says is `up`.

use proptest::{
    collection::vec, prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner,
};
use serde_json::{Value, json};

use crate::support::{Api, column, game_path, serve};

on_every_store!(five_against_five_with_mistakes);

/// Every bowler repeats one open frame all game, and so scores ten times these pins.
/// Rows are games, columns the five Pin Pals and then the five Splitters.
const FRAME_PINS: [[u64; 10]; 3] = [
    [9, 8, 7, 6, 5, 9, 9, 8, 7, 6],
    [9, 9, 9, 8, 8, 9, 8, 8, 7, 6],
    [5, 5, 5, 5, 5, 9, 9, 9, 9, 9],
];

async fn bowl_game(api: &Api, path: &str, game_number: usize) -> Value {
    let mut state = api.get(path).await.ok();
    // Each team throws 100 balls at most.
    for team in ["pin pals", "SPLITTERS"].repeat(101) {
        let sides = state["standings"].as_array().unwrap();
        let side =
            sides.iter().find(|side| side["name"].as_str().unwrap().eq_ignore_ascii_case(team));
        let up = &side.unwrap()["up"];
        if up["game_number"] == game_number {
            let frame_pins =
                FRAME_PINS[game_number - 1][up["bowler_number"].as_u64().unwrap() as usize - 1];
            let pins = if up["ball"] == 1 { frame_pins - 1 } else { 1 };
            state =
                api.post(&format!("{path}/rolls"), json!({"pins": pins, "team": team})).await.ok();
        } else if state["up"]["game_number"] != game_number {
            return state;
        }
    }
    panic!("game {game_number} did not end: {state}");
}

async fn five_against_five_with_mistakes(api: Api) {
    let averages = [150, 160, 170, 180, 190, 100, 200, 190, 180, 130];
    let bowler = |(index, average)| {
        let team = if index < 5 { "Pin Pals" } else { "Splitters" };
        json!({"name": format!("Bowler {index}"), "team": team, "average": average})
    };
    let mut bowlers: Value = averages.into_iter().enumerate().map(bowler).collect();
    bowlers[9]["absent_games"] = json!([1]);
    let formula = json!({"basis": 200, "percent": 100});
    let points = json!({"game": 2, "series": 1});
    let body = json!({"bowlers": bowlers, "game_count": 3, "handicap_formula": formula, "point_values": points});
    let path = api.create_match(body).await;
    let standings = |state: &Value| {
        ["name", "totals", "points"].map(|field| column(&state["standings"], field))
    };

    // Pin Pals: 350 + 150 handicap. Splitters: 330 + a blind of 120 + 200 handicap.
    let state = bowl_game(&api, &path, 1).await;
    let expected = [
        json!(["Splitters", "Pin Pals"]),
        json!([[650, 200, null], [500, 150, null]]),
        json!([2, 0]),
    ];
    assert_eq!(standings(&state), expected);

    // The average of 100 should have been 200. Correcting it takes 100 off the Splitters' handicap.
    let state = api.patch(&format!("{path}/bowlers/6"), json!({"average": 200})).await.ok();
    assert_eq!(column(&state["standings"], "totals"), json!([[500, 150, null], [550, 100, null]]));

    // Game 2 is 430 + 150 against 380 + 100, and game 3 is 250 + 150 against 450 + 100.
    bowl_game(&api, &path, 2).await;
    let state = bowl_game(&api, &path, 3).await;
    let expected = [
        json!(["Splitters", "Pin Pals"]),
        json!([[550, 480, 550], [500, 580, 400]]),
        json!([5, 2]),
    ];
    assert_eq!(standings(&state), expected);
    assert_eq!((&state["status"], &state["up"]), (&json!("complete"), &Value::Null));

    // Three corrected tenth frames add 25, 24 and 1 to game 1, which ties it.
    for (bowler, notation) in [(5, "XXX"), (4, "XXX"), (3, "71")] {
        api.put(
            &format!("{}/frames/10", game_path(&state, bowler, 1)),
            json!({"notation": notation}),
        )
        .await
        .ok();
    }
    let state = api.get(&path).await.ok();
    let expected = [
        json!(["Splitters", "Pin Pals"]),
        json!([[550, 480, 550], [550, 580, 400]]),
        json!([4, 3]),
    ];
    assert_eq!(standings(&state), expected);
    let series = ["scratch", "total", "rank"].map(|field| column(&state["standings"], field));
    assert_eq!(series, [json!([1280, 1080]), json!([1580, 1530]), json!([1, 2])]);
    assert_eq!(state["bowlers"][9]["totals"], json!([190, 130, 160]));
}

#[tokio::test]
async fn following_up_always_finishes_a_match() {
    let bowler = (prop::option::of(select(vec!["A", "B"])), vec(1..=2u8, 0..2));
    let rules = select(vec!["standard", "current_frame", "nine_pin_no_tap"]);
    let matches = (vec(bowler, 1..4), rules, vec(0..14u64, 7));
    let (api, mut runner) = (serve(|_| {}).await, TestRunner::deterministic());

    for _ in 0..25 {
        let (lineup, rules, wishes) = matches.new_tree(&mut runner).unwrap().current();
        let bowler =
            |(team, absent): &(_, _)| json!({"name": "Ana", "team": team, "absent_games": absent});
        let bowlers: Value = lineup.iter().map(bowler).collect();
        let path =
            api.create_match(json!({"bowlers": bowlers, "rules": rules, "game_count": 2})).await;
        let mut state = api.get(&path).await.ok();
        for wish in wishes.iter().cycle().take(21 * 2 * lineup.len()) {
            let up = state["up"].clone();
            let Some(standing) = up["pins_standing"].as_u64() else { break };
            let index = |field: &str| up[field].as_u64().unwrap() as usize - 1;
            let game = |state: &Value| {
                state["bowlers"][index("bowler_number")]["games"][index("game_number")].clone()
            };
            let before = game(&state);
            state =
                api.post(&format!("{path}/rolls"), json!({"pins": standing.min(*wish)})).await.ok();
            assert_eq!(before["id"], up["game_id"]);
            assert_eq!(game(&state)["version"], before["version"].as_u64().unwrap() + 1);
        }
        assert_eq!(state["status"], "complete", "{lineup:?}");
        let points = state["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|side| side["points"].as_f64().unwrap());
        assert!((points.sum::<f64>() - 3.0).abs() < 1e-9);
    }
}
