//! How the server refuses bad requests, unknown paths and writes to a full store.

use reqwest::Method;
use serde_json::json;

use crate::support::{Api, serve};

on_every_store!(
    a_bad_field_is_named,
    bodies_are_read_leniently_but_must_be_json,
    unknown_places_are_problems_too
);

async fn a_bad_field_is_named(api: Api) {
    for (body, field, words) in [
        (json!({"bolwer": "Ana"}), "bolwer", "expected one of `bowler`"),
        (json!({"bowler": 7}), "bowler", "expected a string"),
        (json!({"bowler": "  "}), "bowler", "blank"),
        (json!({"bowler": "é".repeat(101)}), "bowler", "at most 100"),
        (json!({"bowler": "A\u{0}na"}), "bowler", "control character"),
        (json!({"bowler": "\u{200b}\u{3164} \u{2800}"}), "bowler", "only invisible"),
        (json!({"bowler": "A\u{202e}na"}), "bowler", "U+202E"),
        (json!({"bowler": "\u{202b}Ana"}), "bowler", "U+202B"),
        (json!({"bowler": "A\u{2028}na"}), "bowler", "U+2028"),
        (json!({"bowler": "\u{feff}Ana"}), "bowler", "U+FEFF"),
        (json!({"rolls": [[7]]}), "rolls[0]", "not a list"),
        (json!({"rules": "duckpin"}), "rules", "standard"),
        (json!({"rules": 5}), "rules", "expected a string"),
        (json!({"started_at": "yesterday"}), "started_at", "RFC 3339"),
        (json!({"started_at": "9999-12-31T23:59:59-01:00"}), "started_at", "RFC 3339"),
        (json!({"rolls": 7}), "rolls", "a list"),
        (json!({"rolls": [1, 2.5]}), "rolls[1]", "whole number from 0 to 10"),
        (json!({"rolls": [{"pins": "7"}]}), "rolls[0].pins", "whole number from 0 to 10"),
        (json!({"rolls": [{"foul": false}]}), "rolls[0].pins", "needs"),
    ] {
        api.post("/games", body).await.assert_mentions(words).invalid(field);
    }
    let twice = api.call(Method::POST, "/games").body(r#"{"bowler": "Ana", "bowler": "Bo"}"#);
    twice.await.assert_mentions("twice").invalid("bowler");
    api.game(json!({"bowler": "\u{202b}דנה\u{202c}"})).await;
    // Zero-width joiners and non-joiners are allowed, because Persian and emoji need them.
    api.game(json!({"bowler": "علی\u{200c}رضا 👩\u{200d}🦰"})).await;
    let path = api.game(json!({"bowler": "é".repeat(100)})).await;
    api.get(&format!("{path}?verbose=1")).await.invalid("verbose");
}

async fn bodies_are_read_leniently_but_must_be_json(api: Api) {
    let create = |body: &[u8]| {
        api.call(Method::POST, "/games").header("content-type", "text/plain").body(body.to_vec())
    };
    for body in ["", " \n", "\u{feff}{}", r#"{"rolls": [7.0], "bowler": null}"#] {
        create(body.as_bytes()).await.is(201);
    }
    for body in [
        &b"{"[..],
        b"bowler=Ana",
        b"{} {}",
        b"{\"bowler\": \"\xff\"}",
        b"{\"x\": 1,}",
        &[b'['; 9999],
    ] {
        create(body).await.refused(400, "malformed_json");
    }
    for body in ["[]", "7", "null"] {
        create(body.as_bytes()).await.assert_mentions("JSON object").refused(422, "invalid_field");
    }
    create(&[b' '; 64 * 1024]).await.is(201);
    create(&[b' '; 64 * 1024 + 1]).await.refused(413, "too_large");
}

async fn unknown_places_are_problems_too(api: Api) {
    for path in [
        "/nowhere",
        "/games/7",
        "/games/%ff",
        "/games/6f1c2d0e-0000-4000-8000-000000000000",
        "/docs/x",
    ] {
        api.get(path).await.refused(404, "not_found");
    }
    let reply = api.delete("/games").await;
    assert!(reply.header("allow").contains("POST") && reply.header("allow").contains("GET"));
    reply.refused(405, "method_not_allowed");
}

#[tokio::test]
async fn a_body_of_unstated_length_is_limited_too() {
    let head = "POST /games HTTP/1.1\r\nhost: localhost\r\ntransfer-encoding: chunked\r\n\r\n";
    let chunks = format!("1000\r\n{}\r\n", " ".repeat(0x1000)).repeat(100);
    let reply = serve(|_| {}).await.raw(&format!("{head}{chunks}")).await;
    assert!(reply.starts_with("HTTP/1.1 413") && reply.contains("too_large"), "{reply}");
}

#[tokio::test]
async fn a_full_store_refuses_and_evicts_nothing() {
    let api = serve(|config| config.max_games = 1).await;
    let create = || api.post("/games", json!({})).idempotency_key("a-key-of-16-chars");
    let path = create().await.location();
    api.post("/games/random", json!({}))
        .await
        .assert_mentions("--max-games")
        .refused(507, "store_full");
    create().await.ok();
    api.post(&format!("{path}/rolls"), json!({"pins": 1})).await.ok();
    api.delete(&path).await.is(204);
    api.game(json!({})).await;
}
