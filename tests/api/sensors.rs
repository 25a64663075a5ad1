//! What a client on an unreliable network needs so that no ball is lost, doubled or misplaced.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, game_path};

on_every_store!(
    a_balls_key_outlasts_any_number_of_other_bowlers_balls,
    a_match_and_its_games_keep_their_keys_apart,
    one_key_creates_one_thing_whichever_routes_it_races_on,
    a_key_in_quotes_is_the_same_key,
    a_ball_or_undo_that_expects_another_place_is_refused,
    every_write_can_answer_without_a_body,
    conditions_hold_on_reads_and_writes_alike,
);

async fn a_balls_key_outlasts_any_number_of_other_bowlers_balls(api: Api) {
    let path = api.create_match(json!({"bowlers": vec![json!({"name": "Ana"}); 5]})).await;
    let roll = |number: u32, pins: u8| {
        api.post(&format!("{path}/rolls"), json!({"pins": pins}))
            .idempotency_key(&number.to_string())
    };
    for number in (0..90).chain([0, 11]) {
        roll(number, 1).await.ok();
    }
    assert_eq!(api.get(&path).await.ok()["version"], 91);
    roll(0, 2).await.refused(422, "key_reused");
}

async fn a_match_and_its_games_keep_their_keys_apart(api: Api) {
    let path = api.create_match(json!({"bowlers": [{"name": "Ana"}]})).await;
    let game = game_path(&api.get(&path).await.ok(), 1, 1);
    for url in [&path, &game, &path, &game] {
        api.post(&format!("{url}/rolls"), json!({"pins": 1})).idempotency_key("1").await.ok();
    }
    assert_eq!(api.get(&game).await.ok()["notation"], "11");
}

async fn one_key_creates_one_thing_whichever_routes_it_races_on(api: Api) {
    for round in 0..30 {
        let calls = [
            api.post("/games", json!({})),
            api.post("/matches", json!({"bowlers": [{"name": "Ana"}]})),
        ];
        let replies =
            join_all(calls.map(|call| {
                call.idempotency_key(&format!("a-racing-key-{round:04}")).into_future()
            }))
            .await;
        let mut statuses: Vec<_> = replies.iter().map(|reply| reply.status).collect();
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 422]);
    }
}

async fn a_key_in_quotes_is_the_same_key(api: Api) {
    let path =
        api.post("/games", json!({})).idempotency_key("\"a-key-of-16-chars\"").await.location();
    api.post("/games", json!({})).idempotency_key("a-key-of-16-chars").await.ok();
    for key in ["k", "\"k\""] {
        assert_eq!(
            api.post(&format!("{path}/rolls"), json!({"pins": 1})).idempotency_key(key).await.ok()
                ["score"],
            1
        );
    }
    api.post(&format!("{path}/rolls"), json!({"pins": 1}))
        .idempotency_key("")
        .await
        .invalid("Idempotency-Key");
}

async fn a_ball_or_undo_that_expects_another_place_is_refused(api: Api) {
    let path = api.create_match(json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]})).await;
    let state = api.get(&path).await.ok();
    let (game, [ana, bo]) =
        (game_path(&state, 1, 1), [0, 1].map(|index| &state["bowlers"][index]["games"][0]["id"]));
    let roll = |url: &str, expect: Value| {
        api.post(&format!("{url}/rolls"), json!({"pins": 4, "expect": expect}))
    };
    let undo = |expect: Value| api.post(&format!("{game}/undo"), json!({"expect": expect}));

    undo(json!({"frame": 1})).await.refused(409, "out_of_step");
    undo(json!({})).await.refused(409, "nothing_to_undo");
    let first = || roll(&path, json!({"game_id": ana, "frame": 1, "ball": 1}));
    first().idempotency_key("k").await.ok();
    assert_eq!(first().idempotency_key("k").await.ok()["version"], 2, "a repeated key comes first");
    first().header("if-match", "\"stale\"").await.refused(412, "version_mismatch");
    for url in [&path, &game] {
        for expect in [json!({"ball": 1}), json!({"frame": 2}), json!({"game_id": bo})] {
            let problem = roll(url, expect).await.refused(409, "out_of_step");
            assert_eq!([&problem["frame"], &problem["ball"]], [1, 2]);
        }
        roll(url, json!({"frame": 11})).await.invalid("expect.frame");
    }
    roll(&game, json!({"ball": 2})).await.ok();
    undo(json!({"frame": 1, "ball": 1})).await.refused(409, "out_of_step");
    assert_eq!(undo(json!({"game_id": ana, "frame": 1, "ball": 2})).await.ok()["notation"], "4");
}

async fn every_write_can_answer_without_a_body(api: Api) {
    let minimal = "wait=5, return=minimal";
    let create = || {
        api.post("/matches", json!({"bowlers": [{"name": "Ana"}]}))
            .idempotency_key("a-key-of-16-chars")
            .header("prefer", minimal)
    };
    let created = create().await;
    assert_eq!(
        (created.text.as_str(), created.header("preference-applied")),
        ("", "return=minimal")
    );
    let path = created.location();
    assert_eq!(create().await.is(204).header("location"), path);

    let game = game_path(&api.get(&path).await.ok(), 1, 1);
    for (url, call) in [
        (&path, api.post(&format!("{path}/rolls"), json!({"pins": 1}))),
        (&path, api.patch(&format!("{path}/bowlers/1"), json!({"average": 150}))),
        (&game, api.put(&format!("{game}/frames/1"), json!({"notation": "X"}))),
        (&game, api.post(&format!("{game}/undo"), json!({}))),
    ] {
        let reply = call.header("prefer", minimal).await.is(204);
        assert_eq!(reply.header("etag"), api.get(url).await.header("etag"));
    }
    api.import("", "X").header("prefer", minimal).await.is(204);
    api.post(&format!("{game}/undo"), json!({}))
        .header("prefer", minimal)
        .await
        .refused(409, "nothing_to_undo");
    assert_eq!(
        api.post("/score", json!({"notation": "X"})).header("prefer", minimal).await.ok()["score"],
        10
    );
}

async fn conditions_hold_on_reads_and_writes_alike(api: Api) {
    for path in
        [api.game(json!({})).await, api.create_match(json!({"bowlers": [{"name": "Ana"}]})).await]
    {
        let etag = api.get(&path).await.header("etag").to_owned();
        for tags in ["*", &etag] {
            for write in [api.post(&format!("{path}/rolls"), json!({"pins": 1})), api.delete(&path)]
            {
                write.header("if-none-match", tags).await.refused(412, "version_mismatch");
            }
            api.get(&path).header("if-match", tags).await.ok();
        }
        for tags in ["\"stale\"", &format!("W/{etag}"), etag.trim_matches('"')] {
            for url in [&path, &format!("{path}/sheet")] {
                api.get(url).header("if-match", tags).await.refused(412, "version_mismatch");
            }
        }
        let head = api.call(Method::HEAD, &path).header("if-none-match", &etag).await.is(304);
        assert_eq!([head.header("content-length"), head.header("transfer-encoding")], ["", ""]);
        api.post(&format!("{path}/rolls"), json!({"pins": 1}))
            .header("if-none-match", "\"old\"")
            .await
            .ok();
    }
}
