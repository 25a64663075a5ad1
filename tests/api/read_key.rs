//! The read key. `tokens.rs` has the routes that it may call.

use serde_json::json;

use crate::{
    leagues::small_league,
    support::{Api, Process, refusal, tenpin},
    tokens::{KEY, READ_KEY},
};

on_every_store_with_a_key!(it_reads_what_the_key_reads_and_sees_no_token);

async fn it_reads_what_the_key_reads_and_sees_no_token(desk: Api) {
    desk.import("", "Name,Score\nAna,150").await.ok();
    let league = desk.post("/leagues", small_league(json!({}))).await.location();
    desk.put("/lanes/1", json!({})).await.is(201);
    let path =
        desk.post("/lanes/1/matches", json!({"bowlers": [{"name": "Ana"}]})).await.location();
    let mut tokens = Vec::new();
    for (url, body) in [
        (format!("{league}/token"), json!({})),
        (format!("{path}/token"), json!({})),
        ("/lanes/1/token".into(), json!({})),
        ("/lanes/1/invitation".into(), json!({})),
        ("/bowlers/token".into(), json!({"name": "Ana"})),
    ] {
        tokens.push(desk.post(&url, body).await.ok()["token"].as_str().unwrap().to_owned());
    }
    let display = desk.with(READ_KEY);
    for url in [
        "/games",
        "/games/export?columns=all",
        "/games/imports",
        "/games/changes",
        "/matches",
        "/lanes",
        "/lanes/1",
        "/leagues",
        &format!("{league}/export"),
        "/bowlers",
        "/stats?bowler=Ana",
        "/leaders",
    ] {
        let text = display.get(url).await.is(200).text;
        assert_eq!(text, desk.get(url).await.text, "{url}");
        assert!(tokens.iter().all(|token| !text.contains(token)), "{url}");
    }
}

#[tokio::test]
async fn it_needs_a_different_api_key_and_can_come_from_the_environment() {
    for (flags, cause) in [
        (&["--read-key", READ_KEY][..], "needs an --api-key"),
        (&["--read-key", KEY, "--api-key", KEY], "must differ"),
        (&["--read-key", "", "--api-key", KEY], "--read-key must not be empty"),
        (&["--read-key", "two words", "--api-key", KEY], "--read-key must not be empty"),
    ] {
        let message = refusal(flags).await;
        assert!(message.contains(cause) && !message.contains(KEY), "{message}");
    }
    let server = Process::start(tenpin(&["--api-key", KEY]).env("TENPIN_READ_KEY", READ_KEY)).await;
    let display = server.api.with(READ_KEY);
    display.get("/games").await.ok();
    display.post("/games", json!({})).await.refused(403, "forbidden");
}
