//! Which games make a series, and their order in it.

use serde_json::{Value, json};

use crate::support::{Api, column, game_path, serve};

on_every_store!(
    a_series_is_the_same_after_an_export_and_an_import,
    appended_games_follow_those_with_the_same_start,
);

async fn bowl_match(api: &Api, bowler: &str, hour: u8, scores: &[u16]) {
    let started_at = format!("2026-03-14T{hour}:00:00Z");
    let new = json!({"started_at": started_at, "game_count": scores.len(), "bowlers": [{"name": bowler}]});
    let state = api.post("/matches", new).await.json;
    for (number, score) in (1..).zip(scores) {
        api.put(&format!("{}/rolls", game_path(&state, 1, number)), json!({"score": score}))
            .await
            .ok();
    }
}

async fn high_series(api: &Api, bowler: &str) -> Value {
    api.get(&format!("/stats?bowler={bowler}")).await.ok()["high_series"].clone()
}

async fn a_series_is_the_same_after_an_export_and_an_import(api: Api) {
    for (hour, score) in [(18, 200), (19, 219), (20, 238)] {
        bowl_match(&api, "Ana", hour, &[score]).await;
    }
    // Bo's warm-up and his next two games would make 550.
    api.game(json!({"bowler": "Bo", "score": 120, "started_at": "2026-03-14T18:00:00Z"})).await;
    bowl_match(&api, "Bo", 19, &[210, 220, 230]).await;

    let mut servers = vec![api.clone()];
    for query in ["", "columns=all"] {
        let elsewhere = serve(|_| {}).await;
        elsewhere.import("", api.get(&format!("/games/export?{query}")).await.text).await.ok();
        servers.push(elsewhere);
    }
    for server in &servers {
        assert_eq!([high_series(server, "Ana").await, high_series(server, "Bo").await], [657, 660]);
        assert_eq!(
            column(&server.get("/leaders").await.ok()["series"], "score"),
            json!([660, 657])
        );
    }
}

async fn appended_games_follow_those_with_the_same_start(api: Api) {
    let save = async |bowler: &str, scores: &[u16], key: &str| {
        let games = Value::from_iter((1..).zip(scores).map(|(number, score)| {
            json!({"bowler": bowler, "score": score, "game_number": number, "started_at": "2026-03-14T19:00:00Z"})
        }));
        let call = api.post("/games/batch", json!({"create": games, "append": true}));
        column(&call.idempotency_key(key).await.ok()["games"], "game_number")
    };
    assert_eq!(save("Ana", &[100, 110, 120], "the-first-three-games").await, json!([1, 2, 3]));
    for _ in 0..2 {
        assert_eq!(save("ana", &[290], "the-fourth-game-of-hers").await, json!([4]));
    }
    assert_eq!(save("Ana", &[280, 270], "the-fifth-and-the-sixth").await, json!([5, 6]));
    assert_eq!(save("Bo", &[150], "another-bowlers-first").await, json!([1]));
    assert_eq!(api.scores("bowler=Ana").await, [100, 110, 120, 290, 280, 270]);
    assert_eq!(high_series(&api, "Ana").await, 330);
}
