//! `PUT /games/{id}`, which stores a game under the client's own id.

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Api, game_path, new_game_path};

on_every_store!(
    it_creates_and_then_replaces,
    conditions_choose_between_creating_and_replacing,
    it_refuses_a_matchs_game_and_a_bad_one,
);

async fn it_creates_and_then_replaces(api: Api) {
    let path = new_game_path();
    let body =
        json!({"bowler": "Ana", "notation": "X 7/", "game_number": 2, "tags": {"ball": "Red"}});
    let created = api.put(&path, body.clone()).await;
    let first = created.json.clone();
    assert_eq!(created.location(), path);
    assert_eq!(api.put(&path, body).await.ok(), first, "a repeat changes nothing");

    let game = api.put(&path, json!({"bowler": "Bo", "score": 150})).await.ok();
    assert_eq!(
        json!([
            game["score"],
            game["version"],
            game["game_number"],
            game["tags"],
            game["started_at"]
        ]),
        json!([150, 2, null, {}, first["started_at"]])
    );
    assert!(api.scores("bowler=Ana").await.is_empty());
    assert_eq!(api.scores("bowler=Bo").await, [150]);

    let simulated = api.post("/games/random", json!({})).await.location();
    assert!(api.put(&simulated, json!({"score": 150})).await.ok()["seed"].is_null());
}

async fn conditions_choose_between_creating_and_replacing(api: Api) {
    let path = new_game_path();
    let put = |score: u16, header, value: &str| {
        api.put(&path, json!({"score": score})).header(header, value)
    };
    put(1, "if-match", "*").await.refused(412, "version_mismatch");
    let racing =
        join_all((1..=6).map(|score| put(score, "if-none-match", "*").into_future())).await;
    let mut statuses = Vec::from_iter(racing.iter().map(|reply| reply.status));
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 412, 412, 412, 412, 412]);

    let seen = api.get(&path).await;
    put(100, "if-match", seen.header("etag")).await.ok();
    put(200, "if-match", seen.header("etag")).await.refused(412, "version_mismatch");
    assert_eq!(api.scores("").await, [100]);
}

async fn it_refuses_a_matchs_game_and_a_bad_one(api: Api) {
    let state = api.post("/matches", json!({"bowlers": [{"name": "Ana"}]})).await.json;
    let body = json!({"bowler": "Ana", "score": 150});
    api.put(&game_path(&state, 1, 1), body.clone()).await.refused(409, "in_match");
    api.put("/games/not-a-uuid", body).await.refused(404, "not_found");
    api.put(&new_game_path(), json!({"score": 310})).await.invalid("score");
    assert_eq!(api.scores("").await, [0]);
}
