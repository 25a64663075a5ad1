use serde_json::json;

use crate::support::Api;

on_every_store!(statistics_count_what_they_define, a_bowler_without_games_has_no_averages);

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
    let expected = json!({
        "games": 2, "games_with_balls": 2, "pinfall": 193 + 286, "average": 239.5, "high_game": 286, "clean_games": 1,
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

async fn a_bowler_without_games_has_no_averages(api: Api) {
    let stats = api.get("/stats?bowler=Cy").await.ok();
    assert!(
        stats["games"] == 0 && stats["average"].is_null() && stats["high_game"].is_null(),
        "{stats}"
    );
    api.get("/stats").await.invalid("bowler");
}
