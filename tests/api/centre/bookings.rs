//! The waiting list, the bookings and the centre's settings.

use serde_json::json;

use super::add_lanes;
use crate::support::{Api, column};

on_every_store_with_a_key!(
    a_group_goes_onto_one_lane_only_once,
    bookings_are_kept_in_order_of_time,
    anyone_reads_the_centres_name,
);

async fn a_group_goes_onto_one_lane_only_once(desk: Api) {
    add_lanes(&desk, 3, json!({})).await;
    desk.patch("/lanes/3", json!({"closed": true})).await.ok();
    let add = || {
        let body = json!({"name": "Kim", "size": 4, "game_count": 2});
        desk.post("/bookings", body).idempotency_key("a key for one group")
    };
    let booking = add().await.is(201).json;
    assert_eq!(add().await.ok(), booking);
    let open =
        |lane| desk.post(&format!("/lanes/{lane}/visits"), json!({"booking_id": booking["id"]}));
    open(3).await.refused(409, "lane_closed");

    let (first, second) = tokio::join!(open(1).into_future(), open(2).into_future());
    let (won, lost) = if first.status == 201 { (first, second) } else { (second, first) };
    assert_eq!(lost.refused(404, "not_found")["reason"], "no_such_booking");
    let visit = won.is(201).json;
    let terms =
        json!([visit["name"], visit["game_count"], visit["bowler_count"], visit["minutes"]]);
    assert_eq!(terms, json!(["Kim", 2, 4, null]));
    add().await.ok();
    assert_eq!(desk.get("/bookings").await.ok(), json!({"bookings": []}));
}

async fn bookings_are_kept_in_order_of_time(desk: Api) {
    let book = |name, time| desk.post("/bookings", json!({"name": name, "size": 6, "time": time}));
    let late = book("Late", json!("2999-01-02T18:00:00Z")).await.location();
    let early = book("Early", json!("2999-01-01T18:00:00Z")).await.location();
    let walk_in = book("Now", json!(null)).await.location();
    book("Past", json!("2020-01-01T18:00:00Z")).await.invalid("time");
    desk.post("/bookings", json!({"name": "Many", "size": 25})).await.invalid("size");
    let listed = async |field| column(&desk.get("/bookings").await.ok()["bookings"], field);
    assert_eq!(listed("name").await, json!(["Now", "Early", "Late"]));
    assert_eq!(listed("walk_in").await, json!([true, false, false]));

    desk.patch(&walk_in, json!({"time": "2999-01-03T18:00:00Z", "minutes": 90})).await.ok();
    desk.patch(&late, json!({"time": "2020-01-01T18:00:00Z"})).await.invalid("time");
    desk.delete(&early).await.is(204);
    desk.get(&early).await.refused(404, "not_found");
    assert_eq!(listed("minutes").await, json!([null, 90]));
    assert_eq!(desk.get(&walk_in).await.ok()["walk_in"], false);
}

async fn anyone_reads_the_centres_name(desk: Api) {
    let anyone = Api::new(desk.address.clone());
    assert_eq!(anyone.get("/centre").await.ok(), json!({"name": null, "day_start_hour": 4}));
    desk.patch("/centre", json!({"name": "Harbour Lanes"})).await.ok();
    desk.patch("/centre", json!({"day_start_hour": 0})).await.ok();
    desk.patch("/centre", json!({"day_start_hour": 24})).await.invalid("day_start_hour");
    let settings = anyone.get("/centre").await.ok();
    assert_eq!(settings, json!({"name": "Harbour Lanes", "day_start_hour": 0}));
}
