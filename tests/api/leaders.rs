//! The best games, series and averages.

use serde_json::{Value, json};

use crate::{
    bowler_tokens::holder_of,
    support::{Api, column, game_path, new_game_path},
    tokens::phone_of,
};

on_every_store_with_a_key!(
    each_bowler_is_ranked_once_under_the_filters,
    guests_lead_in_games_and_series_but_have_no_average,
    what_a_bowlers_own_token_entered_is_left_out,
);

/// One list of the leaders, as pairs of a name and a figure.
async fn ranking(api: &Api, list: &str, query: &str) -> Value {
    let figure = if list == "averages" { "average" } else { "score" };
    let leaders = api.get(&format!("/leaders?{query}")).await.ok();
    leaders[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["bowler"], row[figure]]))
        .collect()
}

async fn each_bowler_is_ranked_once_under_the_filters(api: Api) {
    let file = "Date,Name,Game 1,Game 2,Game 3
        2026-03-01,Bo,250,100,100
        2026-03-08,Bo,150,150,160
        2026-03-08,Ana,200,250,210
        2026-03-15,bo,140,150,150
        2026-03-15,Cy,120,130,";
    api.import("", file).await.ok();
    for ignored in [
        json!({"bowler": "Di", "rolls": vec![10; 11]}),
        json!({"bowler": "Di", "rolls": vec![9; 12], "rules": "nine_pin_no_tap"}),
        json!({"score": 300}),
    ] {
        api.game(ignored).await;
    }
    api.post("/games/random", json!({"bowler": "Di"})).await.is(201);

    for (list, query, expected) in [
        ("games", "", json!([["bo", 250], ["Ana", 250], ["Cy", 130]])),
        ("games", "limit=1&from=2026-03-08", json!([["Ana", 250]])),
        ("games", "rules=nine_pin_no_tap", json!([["Di", 300]])),
        ("series", "", json!([["Ana", 660], ["bo", 460]])),
        ("averages", "", json!([["bo", 150.0]])),
        ("averages", "min_games=3", json!([["Ana", 220.0], ["bo", 150.0]])),
        ("averages", "min_games=10", json!([])),
    ] {
        assert_eq!(ranking(&api, list, query).await, expected, "{list}?{query}");
    }
    let leaders = api.get("/leaders").await.ok();
    assert_eq!(leaders["series"][0]["scores"], json!([200, 250, 210]));
    let best =
        api.get(&format!("/games/{}", leaders["games"][0]["game_id"].as_str().unwrap())).await;
    assert_eq!(best.ok()["plain_date"], "2026-03-01");
    api.get("/leaders?min_games=0").await.invalid("min_games");
}

async fn guests_lead_in_games_and_series_but_have_no_average(api: Api) {
    api.game(json!({"bowler": "Mike", "score": 200})).await;
    let new = json!({"game_count": 3, "bowlers": [{"name": "Mike", "guest": true}]});
    let state = api.post("/matches", new).await.json;
    for (number, score) in [(1, 90), (2, 210), (3, 100)] {
        api.put(&format!("{}/rolls", game_path(&state, 1, number)), json!({"score": score}))
            .await
            .ok();
    }
    assert_eq!(column(&api.get("/leaders").await.ok()["games"], "guest"), json!([true, false]));
    assert_eq!(ranking(&api, "series", "").await, json!([["Mike", 400]]));
    assert_eq!(ranking(&api, "averages", "min_games=1").await, json!([["Mike", 200.0]]));
}

async fn what_a_bowlers_own_token_entered_is_left_out(desk: Api) {
    let phone = phone_of(&desk, "Ana").await;
    let perfect = json!({"bowler": "Ana", "score": 300});
    phone.game(perfect.clone()).await;
    phone.put(&new_game_path(), perfect.clone()).await.is(201);
    phone.post("/games/batch", json!({"create": [perfect]})).await.ok();
    phone.import("", "Name,Score\nAna,300").await.ok();
    let created =
        phone.post("/matches", json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]})).await;
    let games = [1, 2].map(|bowler| game_path(&created.json, bowler, 1));
    let scorer = holder_of(&created.location(), &phone).await;
    for game in games {
        scorer.put(&format!("{game}/rolls"), json!({"score": 300})).await.ok();
    }
    assert_eq!(desk.scores("bowler=Ana").await, [300; 5]);

    // A game from the desk stays when she tags it, and goes when she changes its score.
    let game = desk.game(json!({"bowler": "Ana", "score": 150})).await;
    phone.patch(&game, json!({"tags": {"ball": "Red"}})).await.ok();
    assert_eq!(ranking(&desk, "games", "").await, json!([["Ana", 150]]));
    phone.put(&format!("{game}/rolls"), json!({"score": 299})).await.ok();
    assert_eq!(ranking(&desk, "games", "").await, json!([]));
}
