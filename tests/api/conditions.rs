//! Idempotency keys, and conditional requests with `If-Match` and `If-None-Match`.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::support::Api;

on_every_store!(
    a_retried_ball_counts_once_even_after_an_undo,
    a_retried_creation_makes_one_game,
    only_the_creating_key_and_the_last_64_are_remembered,
    reads_honour_if_none_match,
    an_id_that_comes_back_is_not_read_from_any_cache,
    every_write_honours_if_match,
    checks_run_in_their_order,
);

const KEY: &str = "a-key-of-16-chars";

async fn a_retried_ball_counts_once_even_after_an_undo(api: Api) {
    let path = api.game(json!({})).await;
    let rolls = format!("{path}/rolls");
    let roll =
        || api.post(&rolls, json!({"pins": 4, "foul": false})).idempotency_key("k").into_future();
    for reply in join_all((0..8).map(|_| roll())).await {
        assert_eq!(reply.ok()["notation"], "4");
    }
    let respaced = api.call(Method::POST, &rolls).body(r#"{ "pins":4,  "foul":false }"#);
    assert_eq!(respaced.idempotency_key("k").await.ok()["version"], 2);

    let undo = |key| api.post(&format!("{path}/undo"), json!({})).idempotency_key(key);
    assert_eq!(undo("u").await.ok(), undo("u").await.ok());
    assert_eq!(roll().await.ok()["notation"], "");
    api.post(&rolls, json!({"pins": 5})).idempotency_key("k").await.refused(422, "key_reused");
    undo("k").await.refused(422, "key_reused");

    api.post(&rolls, json!({"pins": 11})).idempotency_key("refused").await.invalid("pins");
    assert_eq!(
        api.post(&rolls, json!({"pins": 1})).idempotency_key("refused").await.ok()["notation"],
        "1"
    );
    api.post(&rolls, json!({"pins": 1}))
        .idempotency_key(&"k".repeat(256))
        .await
        .invalid("Idempotency-Key");
}

async fn a_retried_creation_makes_one_game(api: Api) {
    let create = |_| api.post("/games/random", json!({})).idempotency_key(KEY).into_future();
    let replies = join_all((0..8).map(create)).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 201).count(), 1);
    assert!(replies.iter().all(|reply| reply.json == replies[0].json));
    assert_eq!(api.get("/games").await.ok()["games"], json!([replies[0].json]));

    api.post("/games", json!({})).idempotency_key(KEY).await.refused(422, "key_reused");
    api.post("/games", json!({}))
        .idempotency_key("fifteen-letters")
        .await
        .invalid("Idempotency-Key");
}

async fn only_the_creating_key_and_the_last_64_are_remembered(api: Api) {
    let create = || api.post("/games", json!({})).idempotency_key(KEY);
    let path = create().await.location();
    let write = |number: u32| match number % 2 {
        0 => api
            .post(&format!("{path}/rolls"), json!({"pins": 1}))
            .idempotency_key(&number.to_string()),
        _ => api.post(&format!("{path}/undo"), json!({})).idempotency_key(&number.to_string()),
    };
    for number in 0..=80 {
        assert_eq!(write(number).await.ok()["version"], number + 2);
    }
    for number in 17..=80 {
        assert_eq!(write(number).await.ok()["version"], 82, "key {number} was forgotten");
    }
    assert_eq!(write(16).await.ok()["version"], 83, "a 65th key was remembered");
    assert_eq!(write(17).await.ok()["version"], 84, "the oldest key did not make way");
    assert_eq!(create().await.ok()["version"], 84);
}

async fn reads_honour_if_none_match(api: Api) {
    let path = api.game(json!({})).await;
    let first = api.get(&path).await;
    let etag = first.header("etag");
    assert_eq!(first.header("cache-control"), "no-cache");
    for header in [etag, "*", &format!("\"other\", W/{etag}")] {
        let reply = api.get(&path).header("if-none-match", header).await.is(304);
        assert_eq!((reply.header("etag"), reply.text.as_str()), (etag, ""));
    }
    api.post(&format!("{path}/rolls"), json!({"pins": 1})).await.ok();
    assert_eq!(api.get(&path).header("if-none-match", etag).await.ok()["score"], 1);
}

async fn an_id_that_comes_back_is_not_read_from_any_cache(api: Api) {
    let (id, mut etag) = (uuid::Uuid::max(), String::from("\"none\""));
    for marks in ["X", "7/"] {
        api.import("", format!("id,date,marks\n{id},2026-03-14,{marks}")).await.ok();
        let reply = api.get(&format!("/games/{id}")).header("if-none-match", &etag).await;
        etag = reply.header("etag").into();
        assert_eq!(reply.ok()["notation"], marks);
        api.delete(&format!("/games/{id}")).await.is(204);
    }
}

async fn every_write_honours_if_match(api: Api) {
    let path = api.game(json!({"rolls": [1]})).await;
    let writes = || {
        [
            api.post(&format!("{path}/rolls"), json!({"pins": 1})),
            api.post(&format!("{path}/undo"), json!({})),
            api.put(&format!("{path}/frames/1"), json!({"rolls": [2]})),
            api.patch(&path, json!({"bowler": "Ana"})),
            api.delete(&path),
        ]
    };
    let mut etag = api.get(&path).await.header("etag").to_owned();
    for (stale, fresh) in writes().into_iter().zip(writes()) {
        stale.header("if-match", "\"stale\"").await.refused(412, "version_mismatch");
        let reply = fresh.header("if-match", &etag).await;
        assert!(reply.status < 300, "{}", reply.text);
        etag = reply.header("etag").into();
    }
}

async fn checks_run_in_their_order(api: Api) {
    let path = api.game(json!({"rolls": vec![1; 19]})).await;
    let roll = |body| api.post(&format!("{path}/rolls"), body);
    let stale = |body| roll(body).header("if-match", "\"stale\"");
    roll(json!({"pins": 1})).idempotency_key("k").await.ok();

    stale(json!({})).idempotency_key("k").await.invalid("pins");
    stale(json!({"pins": 1})).idempotency_key("k").await.ok();
    stale(json!({"pins": 10})).await.refused(412, "version_mismatch");
    roll(json!({"pins": 10})).await.refused(409, "game_complete");
}
