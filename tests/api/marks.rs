//! Rolls by mark and by standing pins, notation, and the other rules.

use serde_json::{Value, json};

use crate::support::Api;

on_every_store!(
    a_roll_is_read_from_any_of_its_fields,
    fields_that_disagree_are_refused,
    rolls_as_returned_are_valid_input,
    notation_works_wherever_rolls_do,
    current_frame_bonuses_come_at_once,
);

async fn last_roll(api: &Api, rules: &str, rolls: &Value) -> Value {
    let path = api.game(json!({"rules": rules, "rolls": rolls})).await;
    let game = api.get(&path).await.ok();
    let frame = game["frames"].as_array().unwrap().last().unwrap();
    frame["rolls"].as_array().unwrap().last().unwrap().clone()
}

async fn a_roll_is_read_from_any_of_its_fields(api: Api) {
    for (rolls, expected) in [
        (json!([{"mark": "x"}]), json!({"pins": 10, "mark": "X"})),
        (json!([3, {"mark": "/"}]), json!({"pins": 7, "mark": "/"})),
        (json!([{"mark": "-"}]), json!({"pins": 0, "mark": "G"})),
        (
            json!([{"standing": [10, 7]}]),
            json!({"pins": 8, "mark": "8", "split": true, "standing": [7, 10]}),
        ),
        (
            json!([{"standing": [7, 10]}, {"standing": [7]}]),
            json!({"pins": 1, "mark": "1", "standing": [7]}),
        ),
        (json!([0, {"standing": [7, 10]}]), json!({"pins": 8, "mark": "8", "standing": [7, 10]})),
        (
            json!([{"mark": "F", "standing": [7, 10]}]),
            json!({"pins": 0, "mark": "F", "foul": true}),
        ),
        (
            json!([{"mark": "F"}, {"standing": []}]),
            json!({"pins": 10, "mark": "/", "standing": []}),
        ),
    ] {
        assert_eq!(last_roll(&api, "standard", &rolls).await, expected, "{rolls}");
    }
    let no_tap =
        last_roll(&api, "nine_pin_no_tap", &json!([{"mark": "X", "standing": [10]}])).await;
    assert_eq!(no_tap, json!({"pins": 9, "mark": "X", "standing": [10]}));
}

async fn fields_that_disagree_are_refused(api: Api) {
    for (before, ball, field) in [
        (json!([]), json!({"pins": 7, "mark": "8"}), "mark"),
        (json!([]), json!({"pins": 9, "mark": "X"}), "mark"),
        (json!([]), json!({"mark": "/"}), "mark"),
        (json!([]), json!({"mark": "XX"}), "mark"),
        (json!([0]), json!({"mark": "X"}), "mark"),
        (json!([]), json!({"mark": "7", "foul": true}), "mark"),
        (json!([]), json!({"mark": "F", "foul": false}), "mark"),
        (json!([]), json!({"pins": 7, "standing": [7]}), "standing"),
        (json!([]), json!({"standing": [7, 7]}), "standing"),
        (json!([]), json!({"standing": [11]}), "standing[0]"),
        (json!([9]), json!({"standing": [7, 10]}), "standing"),
        (json!([{"standing": [7, 10]}]), json!({"standing": [5]}), "standing"),
        (json!([]), json!({"standing": [6, 10], "split": true}), "split"),
        (json!([]), json!({"standing": [7, 10], "split": false}), "split"),
        (json!([]), json!({"pins": 9, "split": true}), "split"),
        (json!([1]), json!({"pins": 5, "split": true}), "split"),
    ] {
        let path = api.game(json!({"rolls": before})).await;
        api.post(&format!("{path}/rolls"), ball).await.invalid(field);
    }
}

async fn rolls_as_returned_are_valid_input(api: Api) {
    for rules in ["standard", "current_frame", "nine_pin_no_tap"] {
        for seed in 0..10 {
            let game =
                api.post("/games/random", json!({"rules": rules, "seed": seed})).await.is(201).json;
            let frames = game["frames"].as_array().unwrap();
            let rolls: Value = frames
                .iter()
                .flat_map(|frame| frame["rolls"].as_array().unwrap().clone())
                .collect();
            let scored = api.post("/score", json!({"rules": rules, "rolls": rolls})).await.ok();
            assert_eq!([&game["rules"], &game["status"]], [rules, "complete"]);
            assert_eq!(scored["frames"], game["frames"]);
        }
    }
}

async fn notation_works_wherever_rolls_do(api: Api) {
    let scored = api.post("/score", json!({"notation": "x 7/ 9-"})).await.ok();
    let fields: Vec<_> = scored.as_object().unwrap().keys().collect();
    assert_eq!(
        fields,
        ["frame_count", "frames", "max_score", "next", "notation", "rules", "score", "status"]
    );
    assert_eq!(api.get("/games").await.ok()["games"], json!([]));
    api.post("/score", json!({"notation": "X", "rolls": [10]})).await.invalid("notation");
    assert_eq!(
        api.post("/games", json!({"notation": "X 5X"})).await.refused(422, "invalid_notation")["frame"],
        2
    );

    let path = api.game(json!({"notation": "X 7/ 9-"})).await;
    let replace = |text| api.put(&format!("{path}/frames/2"), json!({"notation": text}));
    assert_eq!(replace("8-1").await.ok()["notation"], "X 81 9-");
    replace("X X").await.assert_mentions("after the frame's end").refused(422, "invalid_notation");
    replace("8").await.refused(422, "incomplete_frame");
}

async fn current_frame_bonuses_come_at_once(api: Api) {
    let path = api.game(json!({"rules": "current_frame", "notation": "X 7/ F/ 4"})).await;
    let game = api.get(&path).await.ok();
    let column = |name: &str| {
        Value::from_iter(game["frames"].as_array().unwrap().iter().map(|frame| frame[name].clone()))
    };
    assert_eq!(
        [column("bonus"), column("total")],
        [json!([20, 7, 0, 0]), json!([30, 47, 57, null])]
    );
    assert_eq!([&game["score"], &game["max_score"]], [61, 251]);
}
