//! What a token may do during a visit, and after it.

use serde_json::{Value, json};
use sqlx::{Connection, Executor, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{add_lanes, group, guest_on, strikes};
use crate::{
    support::{Api, Backend, Call, game_path},
    tokens::{desk_on, token},
};

on_every_store_with_a_key!(
    a_lane_without_self_service_needs_a_visit_from_staff,
    a_token_cannot_bowl_more_games_than_were_sold,
    a_token_cannot_add_more_bowlers_than_were_sold,
    a_finished_group_that_takes_a_ball_back_locks_nobody_out,
    each_phone_that_scans_a_code_gets_an_invitation_of_its_own,
);

async fn reason_for_refusal(call: Call) -> Value {
    call.await.refused(403, "forbidden")["reason"].clone()
}

async fn lane_token(desk: &Api) -> Api {
    desk.with(desk.post("/lanes/1/token", json!({})).await.ok()["token"].as_str().unwrap())
}

async fn a_lane_without_self_service_needs_a_visit_from_staff(desk: Api) {
    add_lanes(&desk, 1, json!({"self_service": false})).await;
    let guest = guest_on(&desk, 1).await;
    let sensor = lane_token(&desk).await;
    let start = |api: &Api| api.post("/lanes/1/matches", group(&["Ana"], 1));
    assert_eq!(reason_for_refusal(start(&guest)).await, "needs_visit");
    start(&desk).await.is(201);
    assert_eq!(reason_for_refusal(start(&sensor)).await, "needs_visit");
    strikes(&sensor, "/lanes/1", 12).await;

    let visit = desk.post("/lanes/1/visits", json!({})).await.location();
    let created = start(&guest).await;
    let game = game_path(&created.json, 1, 1);
    let path = created.location();
    strikes(&guest, &path, 12).await;
    desk.patch(&visit, json!({"ended": true})).await.ok();
    assert_eq!(desk.get(&path).await.ok()["ended"], false);
    assert_eq!(reason_for_refusal(start(&sensor)).await, "needs_visit");
    for call in
        [guest.patch(&path, json!({"game_count": 2})), sensor.post("/lanes/1/undo", json!({}))]
    {
        assert_eq!(reason_for_refusal(call).await, "visit_over");
    }
    guest.put(&format!("{game}/frames/1"), json!({"notation": "9/"})).await.ok();
}

async fn a_token_cannot_bowl_more_games_than_were_sold(desk: Api) {
    add_lanes(&desk, 1, json!({})).await;
    let visit = desk.post("/lanes/1/visits", json!({"game_count": 2})).await.location();
    let sensor = lane_token(&desk).await;
    let start = |games| sensor.post("/lanes/1/matches", group(&["Ana"], games));
    assert_eq!(reason_for_refusal(start(3)).await, "visit_games");
    // A match in which nothing was bowled uses nothing up.
    start(2).await.is(201);
    let created = start(1).await;
    let game = game_path(&created.json, 1, 1);
    let path = created.location();
    strikes(&sensor, &path, 2).await;
    let empty = || sensor.put(&format!("{game}/rolls"), json!({"rolls": []}));
    assert_eq!(reason_for_refusal(empty()).await, "cannot_empty_game");
    strikes(&sensor, &path, 10).await;
    let undo = || sensor.post(&format!("{path}/undo"), json!({}));
    for _ in 0..4 {
        undo().await.ok();
    }
    let shorten = sensor.put(&format!("{game}/rolls"), json!({"notation": "X X"}));
    for call in [undo(), empty(), shorten] {
        assert_eq!(reason_for_refusal(call).await, "cannot_empty_game");
    }
    strikes(&sensor, &path, 4).await;
    assert_eq!(desk.get(&visit).await.ok()["games_left"], 1);
    assert_eq!(
        reason_for_refusal(sensor.patch(&path, json!({"game_count": 3}))).await,
        "visit_games"
    );
    assert_eq!(reason_for_refusal(start(2)).await, "visit_games");

    let path = start(1).await.location();
    assert_eq!(
        reason_for_refusal(sensor.patch(&path, json!({"game_count": 2}))).await,
        "visit_games"
    );
    strikes(&sensor, &path, 1).await;
    assert_eq!(reason_for_refusal(start(1)).await, "visit_games");
    desk.patch(&visit, json!({"game_count": 3})).await.ok();
    sensor.patch(&path, json!({"game_count": 2})).await.ok();
    desk.patch(&path, json!({"game_count": 5})).await.ok();
    strikes(&sensor, &path, 30).await;
}

async fn a_token_cannot_add_more_bowlers_than_were_sold(desk: Api) {
    add_lanes(&desk, 1, json!({})).await;
    desk.post("/lanes/1/visits", json!({"game_count": 2, "bowler_count": 2})).await.is(201);
    let guest = guest_on(&desk, 1).await;
    let too_many = guest.post("/lanes/1/matches", group(&["Ana", "Bo", "Cy"], 1));
    assert_eq!(reason_for_refusal(too_many).await, "visit_bowlers");
    let path = guest.post("/lanes/1/matches", group(&["Ana"], 2)).await.location();
    let add = |name| guest.post(&format!("{path}/bowlers"), json!({"name": name}));
    assert!(add("Bo").await.status < 300);
    assert_eq!(reason_for_refusal(add("Cy")).await, "visit_bowlers");
    strikes(&guest, &path, 10).await;

    guest.patch(&format!("{path}/bowlers/2"), json!({"withdrawn": true})).await.ok();
    assert_eq!(reason_for_refusal(add("Cy")).await, "visit_bowlers");
    let late = json!({"name": "Cy", "skipped_games": [1]});
    assert!(guest.post(&format!("{path}/bowlers"), late).await.status < 300);
}

#[tokio::test]
async fn when_time_is_up_nothing_new_starts_and_balls_still_count() {
    let backend = Backend::sqlite().await;
    let desk = desk_on(backend.database.clone()).await;
    add_lanes(&desk, 1, json!({})).await;
    let visit = desk.post("/lanes/1/visits", json!({"minutes": 60})).await.location();
    let sensor = lane_token(&desk).await;
    let path = sensor.post("/lanes/1/matches", group(&["Ana"], 1)).await.location();
    sensor.patch(&path, json!({"game_count": 2})).await.ok();

    let options = SqliteConnectOptions::new().filename(backend.database.as_ref().unwrap());
    let start_earlier = "UPDATE tenpin_records SET body = json_set(body, '$.started_at', \
        strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-61 minutes')) WHERE key LIKE 'visit/%'";
    SqliteConnection::connect_with(&options).await.unwrap().execute(start_earlier).await.unwrap();
    let add_game = || sensor.patch(&path, json!({"game_count": 3}));
    for call in [
        add_game(),
        sensor.post(&format!("{path}/bowlers"), json!({"name": "Bo"})),
        sensor.post("/lanes/1/matches", group(&["Ana"], 1)),
    ] {
        assert_eq!(reason_for_refusal(call).await, "time_is_up");
    }
    strikes(&sensor, "/lanes/1", 24).await;
    sensor.post("/lanes/1/undo", json!({})).await.ok();
    assert_eq!(desk.patch(&visit, json!({"minutes": 90})).await.ok()["frames"], 20);
    add_game().await.ok();
}

async fn a_finished_group_that_takes_a_ball_back_locks_nobody_out(desk: Api) {
    add_lanes(&desk, 1, json!({})).await;
    let first = guest_on(&desk, 1).await;
    let path = first.post("/lanes/1/matches", group(&["Ana"], 1)).await.location();
    strikes(&first, &path, 11).await;
    let next = guest_on(&desk, 1).await;
    let start = || next.post("/lanes/1/matches", group(&["Bo"], 1));
    assert_eq!(reason_for_refusal(start()).await, "lane_in_use");

    strikes(&first, &path, 1).await;
    first.post(&format!("{path}/undo"), json!({})).await.ok();
    assert_eq!(desk.get("/lanes/1").await.ok()["in_use"], false);
    start().await.is(201);
    first.patch(&path, json!({"ended": false})).await.ok();
    assert_eq!(desk.get("/lanes/1").await.ok()["up"]["bowler"], "Bo");
}

async fn each_phone_that_scans_a_code_gets_an_invitation_of_its_own(desk: Api) {
    const EXCHANGE: &str = "/lanes/1/invitation/exchange";
    add_lanes(&desk, 1, json!({})).await;
    let anyone = Api::new(desk.address.clone());
    let shown = desk.post("/lanes/1/invitation", json!({})).await.ok()["token"].clone();
    let shown = shown.as_str().unwrap();
    let first = token(&anyone, EXCHANGE, shown).await;
    let second = token(&anyone, EXCHANGE, shown).await;
    assert!(first != second && first != shown);
    assert_eq!(token(&anyone, EXCHANGE, &second).await, second);

    let starter = desk.with(&second);
    let path = starter.post("/lanes/1/matches", group(&["Ana"], 1)).await.location();
    strikes(&starter, &path, 1).await;
    for other in [shown, &first].map(|secret| desk.with(secret)) {
        other.post(&format!("{path}/undo"), json!({})).await.refused(401, "unauthorized");
        other.post(EXCHANGE, json!({})).await.refused(401, "unauthorized");
    }
    desk.delete(&format!("{path}/token")).await.is(204);
    starter.post(&format!("{path}/undo"), json!({})).await.refused(401, "unauthorized");
}
