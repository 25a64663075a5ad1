//! Forecasts for games and matches.

use serde_json::{Value, json};

use crate::support::{Api, column, game_path, serve};

on_every_store!(
    a_game_takes_its_average_from_its_match,
    equal_sides_have_equal_odds_until_the_match_is_decided
);

fn near(found: &Value, expected: f64) -> bool {
    (found.as_f64().unwrap() - expected).abs() < 1e-9
}

#[tokio::test]
async fn a_target_is_clinched_possible_or_out_of_reach() {
    let api = serve(|_| {}).await;
    let odds = async |target| {
        let body =
            json!({"notation": "X X X X X X X X X XX", "model": "uniform", "target_score": target});
        api.post("/odds", body).await.ok()
    };
    let last_ball = odds(297).await;
    assert_eq!(column(&last_ball["distribution"], "score"), Value::from_iter(290..=300));
    assert_eq!([&last_ball["p10"], &last_ball["p50"], &last_ball["p90"]], [291, 295, 299]);
    assert!(
        near(&last_ball["mean"], 295.0) && near(&last_ball["target"]["probability"], 4.0 / 11.0)
    );
    assert_eq!(last_ball["target"]["needs"], json!({"strikes": 0, "spares": 0, "rolls": [7]}));
    for (score, status, probability) in [(290, "clinched", 1.0), (301, "out_of_reach", 0.0)] {
        assert_eq!(
            odds(score).await["target"],
            json!({"score": score, "status": status, "probability": probability, "needs": null, "summary": null})
        );
    }

    for (average, score) in [(50, 300), (250, 1)] {
        let odds = api.post("/odds", json!({"average": average, "target_score": score})).await.ok();
        assert_eq!(odds["target"]["status"], "possible", "however near to 0 or 1 the chance is");
    }
    api.post("/odds", json!({"average": 49})).await.invalid("average");
    api.post("/odds", json!({"average": 100, "model": "uniform"})).await.invalid("average");
}

#[tokio::test]
async fn random_games_play_to_an_average() {
    let api = serve(|_| {}).await;
    let random = async |seed| {
        api.post("/games/random", json!({"average": 220, "seed": seed})).await.is(201).json
    };
    let mut pins = 0;
    for seed in 0..100 {
        pins += random(seed).await["score"].as_u64().unwrap();
    }
    assert!((210..230).contains(&(pins / 100)), "{pins}");
    assert_eq!(random(7).await["frames"], random(7).await["frames"]);
    api.post("/games/random", json!({"average": 251})).await.invalid("average");
}

async fn a_game_takes_its_average_from_its_match(api: Api) {
    let path = api
        .create_match(json!({"bowlers": [{"name": "Ana", "average": 30}, {"name": "Bo"}]}))
        .await;
    let state = api.get(&path).await.ok();
    for (bowler, query, average) in [
        (1, "", json!(50)),
        (2, "", json!(150)),
        (1, "average=171.5", json!(171.5)),
        (1, "model=uniform", Value::Null),
    ] {
        let odds = api.get(&format!("{}/odds?{query}", game_path(&state, bowler, 1))).await.ok();
        assert_eq!((&odds["average"], &odds["target"]), (&average, &Value::Null));
    }
}

async fn equal_sides_have_equal_odds_until_the_match_is_decided(api: Api) {
    let bowlers: Value = ["A", "B", "C", "A", "B", "C"]
        .map(|team| json!({"name": "Ana", "team": team, "average": 170}))
        .into();
    let path = api.create_match(json!({"bowlers": bowlers, "game_count": 2})).await;
    let odds = async || api.get(&format!("{path}/odds")).await.ok();
    for contest in ["game", "series"] {
        let chances = column(&odds().await["sides"], contest);
        let [win, tie] = ["win", "tie"].map(|outcome| chances[0][outcome].as_f64().unwrap());
        assert!(
            chances
                .as_array()
                .unwrap()
                .iter()
                .all(|side| near(&side["win"], win) && near(&side["tie"], tie))
        );
        assert!(tie > 0.0 && (3.0 * win + 1.5 * tie - 1.0).abs() < 1e-3, "{chances}");
    }

    // Every game but one is a blind of 160, so side A wins if that game reaches 161.
    for number in 2..=6 {
        api.patch(&format!("{path}/bowlers/{number}"), json!({"absent_games": [1, 2]})).await.ok();
    }
    api.patch(&format!("{path}/bowlers/1"), json!({"absent_games": [1], "handicap": 0})).await.ok();
    let game = game_path(&api.get(&path).await.ok(), 1, 2);
    let (open, rolls) = (odds().await, format!("{path}/rolls"));
    let alone =
        &api.get(&format!("{game}/odds?target_score=161")).await.ok()["target"]["probability"];
    assert_eq!(open["game_number"], 2);
    assert!(near(&open["sides"][0]["series"]["win"], alone.as_f64().unwrap()), "{open}");

    for _ in 0..20 {
        api.post(&rolls, json!({"pins": 0})).await.ok();
    }
    let (lost, tied, won) = (
        json!({"win": 0.0, "tie": 0.0}),
        json!({"win": 0.0, "tie": 1.0}),
        json!({"win": 1.0, "tie": 0.0}),
    );
    assert_eq!(column(&odds().await["sides"], "series"), json!([lost, tied, tied]));
    api.patch(&format!("{path}/bowlers/1"), json!({"handicap": 81})).await.ok();
    let sides = &odds().await["sides"];
    assert_eq!(
        [column(sides, "game"), column(sides, "series")],
        [json!([lost, tied, tied]), json!([won, lost, lost])]
    );
}
