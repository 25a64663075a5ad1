//! Lanes: a fixed address for a sensor and a monitor, while groups come and go.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Api, Backend, column, game_path, serve_on};

on_every_store!(
    a_lane_is_created_set_listed_and_deleted,
    bad_settings_name_their_field_and_change_nothing,
    a_new_group_ends_the_last_unless_that_is_on_another_lane,
    a_retry_never_scores_for_the_next_group,
    a_lanes_keys_are_its_own_and_outlast_a_long_match,
    an_echo_is_refused_but_a_retry_is_not,
    two_teams_swap_lanes_every_frame,
    a_lane_follows_its_team_to_a_new_name,
    a_cross_lane_undo_takes_only_this_lanes_last_ball,
    one_stream_follows_a_lane_from_match_to_match,
);

async fn put_lane(api: &Api, name: &str, settings: Value) -> Value {
    let reply = api.put(&format!("/lanes/{name}"), settings).await;
    assert!(reply.status == 200 || reply.status == 201, "{}", reply.text);
    reply.json
}

/// Starts a match of these bowlers on the lane, and gives its path.
async fn start_match(api: &Api, lane: &str, names: &[&str]) -> String {
    let bowlers: Value = names.iter().map(|name| json!({"name": name})).collect();
    api.post(&format!("/lanes/{lane}/matches"), json!({"bowlers": bowlers})).await.location()
}

fn id(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

/// Ana and Bo start on lane 1, and Cy and Di on lane 2.
async fn cross_lane_match(api: &Api, game_count: u8) -> String {
    let bowler = |(name, team)| json!({"name": name, "team": team});
    let bowlers = [("Ana", "A"), ("Bo", "A"), ("Cy", "B"), ("Di", "B")].map(bowler);
    let path = api.create_match(json!({"bowlers": bowlers, "game_count": game_count})).await;
    for (name, team) in [("1", "a"), ("2", "B")] {
        put_lane(api, name, json!({"match_id": id(&path), "team": team, "cross_lane": true})).await;
    }
    path
}

async fn a_lane_is_created_set_listed_and_deleted(api: Api) {
    let creations = join_all(
        [(); 6].map(|()| api.put("/lanes/10", json!({"debounce_seconds": 1.5})).into_future()),
    )
    .await;
    assert_eq!(creations.iter().filter(|reply| reply.status == 201).count(), 1);
    let created = api.get("/lanes/10").await.ok();
    let idle = json!({"id": created["id"], "name": "10", "version": 1, "match_id": null, "team": null,
                      "cross_lane": false, "debounce_seconds": 1.5, "up": null, "match": null,
                      "closed": false, "self_service": true, "in_use": false, "visit": null});
    assert_eq!(created, idle);
    let by_id = format!("/lanes/{}", created["id"].as_str().unwrap());
    api.post(&format!("{by_id}/rolls"), json!({"pins": 1})).await.refused(409, "lane_idle");

    let path = api
        .create_match(
            json!({"bowlers": [{"name": "Ana", "team": "A"}, {"name": "Bo", "team": "B"}]}),
        )
        .await;
    let before = api.get(&path).await.ok();
    let set = api.put(&by_id, json!({"match_id": id(&path), "team": "B"})).await.ok();
    assert_eq!(
        json!([set["up"]["bowler"], set["debounce_seconds"], set["match"]]),
        json!(["Bo", 1.5, before])
    );

    for name in ["9", "vip", "2"] {
        put_lane(&api, name, json!({})).await;
    }
    let first = api.get("/lanes?limit=3").await.ok();
    assert_eq!(column(&first["lanes"], "name"), json!(["2", "9", "10"]));
    assert!(first["lanes"][2].get("match").is_none() && first["lanes"][2]["up"] == set["up"]);
    let rest =
        api.get(&format!("/lanes?cursor={}", first["next_cursor"].as_str().unwrap())).await.ok();
    assert_eq!(
        json!([column(&rest["lanes"], "name"), rest["next_cursor"]]),
        json!([["vip"], null])
    );

    api.delete("/lanes/10").await.is(204);
    api.get(&by_id).await.refused(404, "not_found");
    api.put(&by_id, json!({})).await.refused(404, "not_found");
    assert_ne!(put_lane(&api, "10", json!({})).await["id"], created["id"]);
    api.delete(&path).await.is(204);
}

async fn bad_settings_name_their_field_and_change_nothing(api: Api) {
    let path = api.create_match(json!({"bowlers": [{"name": "Ana", "team": "A"}]})).await;
    for (settings, field) in [
        (json!({"match_id": uuid::Uuid::max()}), "match_id"),
        (json!({"match_id": id(&path), "team": "B"}), "team"),
        (json!({"match_id": id(&path), "cross_lane": true}), "team"),
        (json!({"match_id": id(&path), "team": "A", "cross_lane": true}), "cross_lane"),
        (json!({"debounce_seconds": 11}), "debounce_seconds"),
    ] {
        api.put("/lanes/1", settings).await.invalid(field);
    }
    for name in ["Lane1", "a_b", &"a".repeat(33)] {
        api.put(&format!("/lanes/{name}"), json!({})).await.invalid("name");
        api.get(&format!("/lanes/{name}")).await.refused(404, "not_found");
    }
    api.put("/lanes/1", json!({})).header("if-match", "*").await.refused(412, "version_mismatch");
    assert_eq!(api.get("/lanes").await.ok()["lanes"], json!([]));

    let create_only = || api.put("/lanes/1", json!({})).header("if-none-match", "*");
    assert_eq!(create_only().await.location(), "/lanes/1");
    create_only().await.refused(412, "version_mismatch");
}

async fn a_new_group_ends_the_last_unless_that_is_on_another_lane(api: Api) {
    let path = cross_lane_match(&api, 1).await;
    let status = async |path: &str| api.get(path).await.ok()["status"].clone();
    let next = start_match(&api, "1", &["Ed"]).await;
    assert_eq!(status(&path).await, "in_progress");
    let state = api.get("/lanes/1").await.ok();
    assert_eq!(
        json!([state["match_id"], state["team"], state["cross_lane"]]),
        json!([id(&next), null, false])
    );
    start_match(&api, "2", &["Flo"]).await;
    assert_eq!(status(&path).await, "complete");

    for _ in 0..12 {
        api.post("/lanes/1/rolls", json!({"standing": []})).await.ok();
    }
    api.post("/lanes/1/rolls", json!({"standing": []})).await.refused(409, "lane_idle");
    let last = start_match(&api, "1", &["Gus"]).await;
    assert_eq!(api.get(&next).await.ok()["ended"], false, "a finished match is left as it is");
    api.delete(&last).await.is(204);
    assert_eq!(api.get("/lanes/1").await.ok()["match_id"], Value::Null);
}

/// Sends every ball to both servers while a new match is being started on the lane, and then sends
/// them all again. Each must count exactly once.
async fn balls_race_the_change_of_group(servers: [&Api; 2]) {
    let [api, other] = servers;
    put_lane(api, "1", json!({})).await;
    let first = start_match(api, "1", &["Ana", "Bo"]).await;
    let ball = |(number, api): (u32, &Api)| {
        api.post("/lanes/1/rolls", json!({"pins": 1}))
            .idempotency_key(&number.to_string())
            .into_future()
    };
    let balls = || join_all((0..16).flat_map(|number| servers.map(|api| (number, api))).map(ball));
    let new_group = |api: &Api| {
        api.post("/lanes/1/matches", json!({"bowlers": [{"name": "Cy"}]}))
            .idempotency_key("a-key-of-16-chars")
            .into_future()
    };
    let (replies, one, another) = tokio::join!(balls(), new_group(api), new_group(other));
    assert_eq!(
        (one.status + another.status, &one.json["id"]),
        (401, &another.json["id"]),
        "one 201 and one 200"
    );
    for reply in replies.into_iter().chain(balls().await) {
        reply.ok();
    }
    let mut pins = 0;
    for path in [first.as_str(), one.header("location")] {
        let state = api.get(path).await.ok();
        pins += state["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|side| side["total"].as_u64().unwrap())
            .sum::<u64>();
    }
    assert_eq!(pins, 16);

    // A retry succeeds even after the lane has become idle.
    put_lane(api, "1", json!({})).await;
    assert_eq!(ball((3, other)).await.ok(), json!({"up": null}));
}

async fn a_retry_never_scores_for_the_next_group(api: Api) {
    balls_race_the_change_of_group([&api, &api]).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs TENPIN_TEST_POSTGRES"]
async fn a_retry_on_another_replica_never_scores_for_the_next_group() {
    let database = Backend::postgres().await.database;
    let [one, other] = [serve_on(database.clone()).await, serve_on(database).await];
    balls_race_the_change_of_group([&one, &other]).await;

    let path = start_match(&one, "1", &["Di"]).await;
    let mut stream = other.watch("/lanes/1").await;
    stream.state("lane").await;
    one.post(&format!("{path}/rolls"), json!({"pins": 3})).await.ok();
    assert_eq!(stream.state("lane").await["up"]["pins_standing"], 7);
}

async fn a_lanes_keys_are_its_own_and_outlast_a_long_match(api: Api) {
    let path = cross_lane_match(&api, 2).await;
    let ball = |lane: u32, number: u32| {
        api.post(&format!("/lanes/{lane}/rolls"), json!({"pins": 1}))
            .idempotency_key(&number.to_string())
    };
    for number in (0..70).chain([1, 2]) {
        for lane in [1, 2] {
            ball(lane, number).await.ok();
        }
    }
    assert_eq!(column(&api.get(&path).await.ok()["standings"], "total"), json!([70, 70]));
}

async fn an_echo_is_refused_but_a_retry_is_not(api: Api) {
    put_lane(&api, "1", json!({"debounce_seconds": 10})).await;
    let path = start_match(&api, "1", &["Ana"]).await;
    let ball = |key| api.post("/lanes/1/rolls", json!({"standing": [7]})).idempotency_key(key);
    let next = ball("a").await.ok();
    let up = json!({"bowler": "Ana", "bowler_number": 1, "game_number": 1, "frame": 1, "ball": 2, "pins_standing": 1,
                    "bumpers": false, "game_id": id(&game_path(&api.get(&path).await.ok(), 1, 1))});
    assert_eq!(next, json!({"up": up}));
    ball("b").await.refused(409, "too_soon");
    assert_eq!(ball("a").await.ok(), next);

    put_lane(&api, "1", json!({"match_id": id(&path), "debounce_seconds": null})).await;
    ball("b").header("prefer", "return=minimal").await.is(204);
    api.post("/lanes/1/undo", json!({"expect": {"ball": 1}})).await.refused(409, "out_of_step");
    assert_eq!(api.post("/lanes/1/undo", json!({})).await.ok(), next);
}

/// Who is up on a lane, as `Ana 1.2` for game 1, frame 2.
async fn up(api: &Api, lane: u8) -> String {
    let up = &api.get(&format!("/lanes/{lane}")).await.ok()["up"];
    up["bowler"]
        .as_str()
        .map_or("nobody".into(), |name| format!("{name} {}.{}", up["game_number"], up["frame"]))
}

async fn two_teams_swap_lanes_every_frame(api: Api) {
    let path = cross_lane_match(&api, 2).await;
    let bowl = async |lane: u8, pins: u8| {
        api.post(&format!("/lanes/{lane}/rolls"), json!({"pins": pins})).await
    };
    for (lane, pins, expected) in [
        (1, 10, ["Bo 1.1", "Cy 1.1"]),
        (1, 10, ["nobody", "Cy 1.1"]),
        (2, 10, ["Cy 1.2", "Di 1.1"]),
        (2, 10, ["Cy 1.2", "Ana 1.2"]),
        (1, 10, ["Di 1.2", "Ana 1.2"]),
        (2, 10, ["Di 1.2", "Bo 1.2"]),
        (1, 4, ["Di 1.2", "Bo 1.2"]),
        (1, 6, ["Ana 1.3", "Bo 1.2"]),
    ] {
        bowl(lane, pins).await.ok();
        assert_eq!([up(&api, 1).await, up(&api, 2).await], expected);
    }
    api.patch(&format!("{path}/bowlers/2"), json!({"away": true})).await.ok();
    assert_eq!(up(&api, 2).await, "Cy 1.3");

    // Team A is done with game 1, and starts game 2 on the other lane while B is still in game 1.
    let state = api.get(&path).await.ok();
    let finish = async |bowler| {
        api.put(&format!("{}/rolls", game_path(&state, bowler, 1)), json!({"score": 99})).await.ok()
    };
    for bowler in [1, 2] {
        finish(bowler).await;
    }
    assert_eq!([up(&api, 1).await, up(&api, 2).await], ["nobody", "Cy 1.3"]);
    bowl(1, 1).await.refused(409, "lane_idle");
    for bowler in [3, 4] {
        finish(bowler).await;
    }
    assert_eq!([up(&api, 1).await, up(&api, 2).await], ["Cy 2.1", "Ana 2.1"]);
}

async fn a_cross_lane_undo_takes_only_this_lanes_last_ball(api: Api) {
    let path = cross_lane_match(&api, 1).await;
    let undo = |lane: u8| api.post(&format!("/lanes/{lane}/undo"), json!({}));
    let marks = async || {
        api.get(&path).await.ok()["bowlers"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["games"][0]["notation"].clone())
            .collect::<Value>()
    };
    for lane in [1, 2, 1, 2] {
        api.post(&format!("/lanes/{lane}/rolls"), json!({"mark": "X"})).await.ok();
    }
    api.post(&format!("{path}/rolls"), json!({"pins": 7, "bowler_number": 2})).await.ok();
    undo(1).await.assert_mentions("other lane").refused(409, "nothing_to_undo");
    undo(2).await.ok();
    undo(1).await.ok();
    assert_eq!(marks().await, json!(["X", "", "X", "X"]));
    undo(1).await.ok();
    undo(1).await.refused(409, "nothing_to_undo");
}

async fn one_stream_follows_a_lane_from_match_to_match(api: Api) {
    put_lane(&api, "1", json!({})).await;
    let mut stream = api.watch("/lanes/1").await;
    let mut etags = std::collections::HashSet::new();
    let mut assert_in_step = async || {
        let read = api.get("/lanes/1").await;
        assert!(etags.insert(read.header("etag").to_owned()));
        assert_eq!(stream.state("lane").await, read.json);
    };
    assert_in_step().await;
    let first = start_match(&api, "1", &["Ana"]).await;
    assert_in_step().await;
    for url in ["/lanes/1", &first, &game_path(&api.get(&first).await.ok(), 1, 1)] {
        api.post(&format!("{url}/rolls"), json!({"pins": 1})).await.ok();
        assert_in_step().await;
    }
    let second = start_match(&api, "1", &["Bo"]).await;
    assert_in_step().await;
    api.patch(&first, json!({"name": "No longer here"})).await.ok();
    api.delete(&second).await.is(204);
    assert_in_step().await;
    api.delete("/lanes/1").await.is(204);
    assert!(stream.next_block().await.unwrap().starts_with("event: deleted"));
}

async fn a_lane_follows_its_team_to_a_new_name(api: Api) {
    let path = cross_lane_match(&api, 1).await;
    for number in [1, 2] {
        api.patch(&format!("{path}/bowlers/{number}"), json!({"team": "Aces"})).await.ok();
    }
    assert_eq!(api.get("/lanes/1").await.ok()["team"], "Aces");
    assert_eq!(api.post("/lanes/1/rolls", json!({"mark": "X"})).await.ok()["up"]["bowler"], "Bo");
    assert_eq!(api.post("/lanes/1/undo", json!({})).await.ok()["up"]["bowler"], "Ana");
}
