//! A bowler's statistics.

use serde_json::{Value, json};

use crate::support::{Api, column, game_path};

on_every_store!(
    statistics_count_what_they_define,
    high_games_and_runs_of_strikes_are_counted,
    a_bowler_without_games_has_no_averages,
    a_series_is_the_first_three_games_of_a_match_or_a_day,
    groups_compare_the_values_of_a_tag
);

async fn statistics_count_what_they_define(api: Api) {
    let left = |pins: &[u8]| json!({"standing": pins});
    let rolls = json!([
        left(&[10]), 1, left(&[10]), 0, left(&[7, 10]), 1, {"pins": 7, "split": true}, 3, {"foul": true}, 10,
        10, 10, 10, 10, 7, 3, left(&[10]),
    ]);
    api.game(json!({"bowler": "Ana", "rolls": rolls, "started_at": "2026-03-01T19:00:00Z"})).await;
    api.game(json!({"bowler": "ANA", "notation": "X X X X X X X X X X72"})).await;
    for ignored in [
        json!({"bowler": "Ana", "notation": "X"}),
        json!({"bowler": "Bo", "rolls": vec![10; 12]}),
        json!({"bowler": "Ana", "rolls": vec![9; 12], "rules": "nine_pin_no_tap"}),
    ] {
        api.game(ignored).await;
    }
    api.post("/games/random", json!({"bowler": "Ana"})).await.is(201);

    let rate = |made, chances| json!({"made": made, "chances": chances});
    // The second game has a strike in every frame, and the first adds these.
    let frames = Value::from_iter((1..).zip("/--//XXXX/".chars()).map(|(number, mark)| {
        let count = |wanted| u8::from(mark == wanted);
        json!({"number": number, "strikes": 1 + count('X'), "spares": count('/'), "opens": count('-')})
    }));
    let expected = json!({
        "games": 2, "games_with_balls": 2, "pinfall": 193 + 286, "average": 239.5, "high_game": 286, "clean_games": 1,
        "high_series": null, "tag_keys": [],
        "games_of_200": 1, "games_of_300": 0, "longest_strike_run": 10, "frames": frames,
        "first_ball_average": 196.0 / 22.0, "strikes": rate(14, 22), "spares": rate(4, 7),
        "single_pin_spares": rate(1, 2), "splits": rate(1, 2),
        "leaves": [{"standing": [10], "made": 1, "chances": 2}, {"standing": [7, 10], "made": 0, "chances": 1}],
    });
    assert_eq!(api.get("/stats?bowler=ana").await.ok(), expected);
    assert_eq!(api.get("/stats?bowler=ana&to=2026-03-01").await.ok()["pinfall"], 193);
    assert_eq!(
        api.get("/stats?bowler=ana&rules=nine_pin_no_tap").await.ok()["first_ball_average"],
        10.0
    );
}

async fn high_games_and_runs_of_strikes_are_counted(api: Api) {
    let figures = async || {
        let stats = api.get("/stats?bowler=Ana").await.ok();
        json!([stats["games_of_200"], stats["games_of_300"], stats["longest_strike_run"]])
    };
    for score in [199, 200, 299, 300] {
        api.game(json!({"bowler": "Ana", "score": score})).await;
    }
    assert_eq!(figures().await, json!([3, 1, 0]), "a total says nothing of its strikes");
    // A run takes in the tenth frame's fill balls, and does not go on into the next game.
    for notation in ["-- -- -- -- -- X X -- X XXX", "X X X -- -- -- -- -- -- --"] {
        api.game(json!({"bowler": "Ana", "notation": notation})).await;
    }
    assert_eq!(figures().await, json!([3, 1, 4]));
    api.game(json!({"bowler": "Ana", "rolls": vec![10; 12]})).await;
    assert_eq!(figures().await, json!([4, 2, 12]));
    assert_eq!(
        api.get("/stats?bowler=Ana").await.ok()["frames"][9],
        json!({"number": 10, "strikes": 2, "spares": 0, "opens": 1})
    );
}

async fn a_bowler_without_games_has_no_averages(api: Api) {
    let stats = api.get("/stats?bowler=Cy").await.ok();
    assert!(
        stats["games"] == 0 && stats["average"].is_null() && stats["high_game"].is_null(),
        "{stats}"
    );
    api.get("/stats").await.invalid("bowler");
}

async fn a_series_is_the_first_three_games_of_a_match_or_a_day(api: Api) {
    let high = async |query: &str| {
        api.get(&format!("/stats?bowler=Ana&{query}")).await.ok()["high_series"].clone()
    };
    for (hour, number, score) in [(20, 1, 130), (19, 2, 110), (21, 1, 300), (19, 1, 100)] {
        let started_at = format!("2026-03-14T{hour}:00:00Z");
        api.game(json!({"bowler": "Ana", "started_at": started_at, "game_number": number, "score": score})).await;
    }
    assert_eq!(high("").await, 340);
    // Midnight there falls after the first two games.
    assert!(high("time_zone=Asia/Dubai").await.is_null());

    let body = json!({"started_at": "2026-03-14T18:00:00Z", "game_count": 5, "bowlers": [{"name": "Ana", "absent_games": [2]}]});
    let state = api.post("/matches", body).await.is(201).json;
    for (number, score) in [(1, 120), (3, 121), (4, 122), (5, 290)] {
        api.put(&format!("{}/rolls", game_path(&state, 1, number)), json!({"score": score}))
            .await
            .ok();
    }
    api.patch(&game_path(&state, 1, 5), json!({"started_at": "2026-03-01T00:00:00Z"})).await.ok();
    assert_eq!(high("").await, 363);
}

async fn groups_compare_the_values_of_a_tag(api: Api) {
    for (day, score, tags) in [
        (1, 100, json!({"ball": "red"})),
        (2, 200, json!({"Ball": "Red", "oil": "house"})),
        (3, 170, json!({"ball": "Blue"})),
        (4, 90, json!({})),
    ] {
        let started_at = format!("2026-03-0{day}T12:00:00Z");
        api.game(json!({"bowler": "Ana", "score": score, "tags": tags, "started_at": started_at}))
            .await;
    }
    let stats = api.get("/stats?bowler=Ana&group_by=tag:BALL").await.ok();
    assert_eq!((&stats["games"], &stats["tag_keys"]), (&json!(4), &json!(["ball", "oil"])));
    assert_eq!(column(&stats["groups"], "value"), json!(["Blue", "Red"]));
    assert_eq!(column(&stats["groups"], "average"), json!([170.0, 150.0]));
    assert_eq!(stats["untagged"]["pinfall"], 90);
    assert_eq!(api.get("/stats?bowler=Ana&tag=ball:RED").await.ok()["pinfall"], 300);
    for grouping in ["ball", "tag:", "tag:a b"] {
        api.get(&format!("/stats?bowler=Ana&group_by={grouping}")).await.invalid("group_by");
    }
}
