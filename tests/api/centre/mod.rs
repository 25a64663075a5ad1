//! A centre's day: visits and their limits, closed lanes, bookings, pairing and daily backups.

mod backups;
mod bookings;
mod limits;
mod pairing;
mod visits;

use serde_json::{Value, json};

use crate::{
    support::Api,
    tokens::{KEY, token},
};

async fn add_lanes(desk: &Api, count: usize, settings: Value) {
    for number in 1..=count {
        desk.put(&format!("/lanes/{number}"), settings.clone()).await.is(201);
    }
}

fn group(names: &[&str], game_count: usize) -> Value {
    let bowlers = Vec::from_iter(names.iter().map(|name| json!({"name": name})));
    json!({"bowlers": bowlers, "game_count": game_count})
}

/// Bowls that many strikes in a match or on a lane.
async fn strikes(api: &Api, path: &str, count: usize) {
    for _ in 0..count {
        api.post(&format!("{path}/rolls"), json!({"pins": 10})).await.is(200);
    }
}

/// A phone that has just scanned a lane's code.
async fn guest_on(desk: &Api, lane: usize) -> Api {
    desk.with(
        &token(&Api::new(desk.address.clone()), &format!("/lanes/{lane}/invitation"), KEY).await,
    )
}

/// Checks each visit's lane, whether it is open, and its bowlers, games and frames. The order is ignored,
/// since two visits may start in the same millisecond.
async fn assert_report(desk: &Api, mut expected: Value) {
    let page = desk.get("/visits").await.ok();
    let row = |visit: &Value| {
        let is_open = visit["ended_at"].is_null();
        json!([visit["lane"], is_open, visit["bowlers"], visit["games"], visit["frames"]])
    };
    let mut rows = Value::from_iter(page["visits"].as_array().unwrap().iter().map(row));
    for list in [&mut rows, &mut expected] {
        list.as_array_mut().unwrap().sort_by_key(Value::to_string);
    }
    assert_eq!(rows, expected);
}
