//! An ETag stands for one body, even where a restore makes a version come round again.

use std::collections::{HashMap, HashSet};

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    backup::restore,
    leagues::small_league,
    support::{Api, Backend, game_path, serve, serve_on},
};

async fn restored(backup: &str) -> (Api, Backend) {
    let backend = Backend::sqlite().await;
    restore(&backend, backup).await.unwrap();
    (serve_on(backend.database.clone()).await, backend)
}

/// Makes each change on its own copy of the server, where it takes the same next version as the others.
/// Every change must show in some path, and no path may give one ETag for two bodies.
async fn assert_etags_follow_bodies(
    original: &Api,
    paths: &[&str],
    changes: Vec<(Method, String, Value)>,
) {
    let backup = original.get("/backup").await.is(200).text;
    let mut body_by_etag = HashMap::new();
    let mut states = HashSet::new();
    for (method, target, body) in changes {
        let (api, _backend) = restored(&backup).await;
        let change = format!("{method} {target} {body}");
        api.call(method, &target).body(body.to_string()).await.ok();
        let mut state = Vec::new();
        for path in paths {
            let reply = api.get(path).await.is(200);
            let key = (path, reply.header("etag").to_owned());
            let known = body_by_etag.entry(key).or_insert_with(|| reply.text.clone());
            assert!(*known == reply.text, "{path} repeats an ETag after {change}");
            state.push(reply.text);
        }
        assert!(states.insert(state), "{change} shows nothing new");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stale_if_match_fails_after_a_restore() {
    let api = serve(|_| {}).await;
    let path = api.create_match(json!({"bowlers": [{"name": "Ana"}]})).await;
    let backup = api.get("/backup").await.text;
    let rolls = format!("{path}/rolls");
    let lost = api.post(&rolls, json!({"pins": 3})).await.is(200);

    let (api, _backend) = restored(&backup).await;
    let kept = api.post(&rolls, json!({"pins": 10})).header("prefer", "return=minimal").await;
    assert_eq!(api.get(&path).await.ok()["version"], lost.json["version"]);
    let roll = |etag| api.post(&rolls, json!({"pins": 1})).header("if-match", etag);
    roll(lost.header("etag")).await.refused(412, "version_mismatch");
    roll(kept.header("etag")).await.ok();
}

#[tokio::test(flavor = "multi_thread")]
async fn each_change_to_a_match_or_lane_has_its_own_etags() {
    let api = serve(|_| {}).await;
    let bowlers = json!([{"name": "Ana", "team": "A"}, {"name": "Bo", "team": "B"}]);
    let path = api.create_match(json!({"bowlers": bowlers})).await;
    let state = api.get(&path).await.ok();
    let put = api.put("/lanes/7", json!({"match_id": state["id"]})).await;
    assert!(put.status < 300, "{}", put.text);
    let game = game_path(&state, 1, 1);

    let mut changes = Vec::new();
    for pins in [3, 10] {
        changes.push((Method::POST, "/lanes/7/rolls".into(), json!({"pins": pins})));
    }
    for (field, value) in
        [("team", json!("A")), ("team", json!("B")), ("debounce_seconds", json!(2))]
    {
        changes.push((
            Method::PUT,
            "/lanes/7".into(),
            json!({"match_id": state["id"], field: value}),
        ));
    }
    for body in [
        json!({"name": "Final"}),
        json!({"tags": {"oil": "short"}}),
        json!({"tags": {"oil": "long"}}),
        json!({"ended": true}),
        json!({"point_values": {"game": 2}}),
        json!({"bowling_order": [2, 1]}),
    ] {
        changes.push((Method::PATCH, path.clone(), body));
    }
    for body in [
        json!({"average": 150.5}),
        json!({"handicap": 9}),
        json!({"away": true}),
        json!({"absent_games": [1]}),
        json!({"skipped_games": [1]}),
    ] {
        changes.push((Method::PATCH, format!("{path}/bowlers/1"), body));
    }
    assert_etags_follow_bodies(&api, &[&path, &game, "/lanes/7"], changes).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn each_change_to_a_league_has_its_own_etags() {
    let api = serve(|_| {}).await;
    let league = api.post("/leagues", small_league(json!({}))).await.location();
    let night = format!("{league}/weeks/1/teams/1");
    let lineup = json!([{"member_number": 1, "scores": [150, 150, 150]}]);
    let state = api.put(&night, json!({"lineup": lineup})).await.ok();
    let path = format!("/matches/{}", state["id"].as_str().unwrap());

    let mut changes = Vec::new();
    for number in [1, 2] {
        changes.extend([
            (Method::PATCH, format!("{league}/members/1"), json!({"entering_average": number})),
            (Method::PATCH, league.clone(), json!({"vacancy_score": number})),
            (Method::PUT, night.clone(), json!({"lineup": lineup, "points_override": number})),
        ]);
    }
    let standings = format!("{league}/standings");
    let game = game_path(&state, 1, 1);
    assert_etags_follow_bodies(&api, &[&league, &standings, &path, &game], changes).await;
}
