//! When visits begin and end, and what the day's report counts.

use serde_json::json;

use super::{add_lanes, assert_report, group, guest_on, strikes};
use crate::{
    leagues::small_league,
    support::{Api, column, game_path},
};

on_every_store_with_a_key!(
    a_visit_begins_by_itself_and_ends_when_its_match_is_displaced_or_ended,
    the_report_counts_what_was_undone_or_deleted_but_not_a_slip_twice,
    a_pair_of_lanes_counts_once,
    a_visit_moves_with_its_match_and_its_limits,
    a_visit_that_began_by_itself_moves_too,
    a_closed_lane_takes_no_group_and_keeps_its_settings,
    staff_take_over_a_group_that_is_bowling_and_the_monitor_hears,
    the_report_is_filtered_paged_and_downloaded,
);

async fn a_visit_begins_by_itself_and_ends_when_its_match_is_displaced_or_ended(desk: Api) {
    add_lanes(&desk, 1, json!({})).await;
    desk.post("/lanes/1/matches", group(&["Ana", "Bo", "Cy"], 1)).await.is(201);
    strikes(&desk, "/lanes/1", 2).await;
    let visit = &desk.get("/lanes/1").await.ok()["visit"];
    assert_eq!((&visit["opened_by_staff"], &visit["games_left"]), (&json!(false), &json!(null)));
    assert!(visit["last_ball_at"].as_str() >= visit["started_at"].as_str());

    let second = desk.post("/lanes/1/matches", group(&["Mike", "mike"], 1)).await.location();
    strikes(&desk, &second, 3).await;
    assert_report(&desk, json!([["1", false, 2, 2, 2], ["1", true, 2, 2, 3]])).await;

    desk.patch(&second, json!({"ended": true})).await.ok();
    assert_eq!(desk.get("/lanes/1").await.ok()["visit"], json!(null));
    desk.patch(&second, json!({"ended": false})).await.ok();
    strikes(&desk, "/lanes/1", 1).await;
    desk.delete("/lanes/1").await.is(204);
    assert_report(
        &desk,
        json!([["1", false, 2, 2, 2], ["1", false, 2, 2, 3], ["1", false, 2, 0, 1]]),
    )
    .await;
}

async fn the_report_counts_what_was_undone_or_deleted_but_not_a_slip_twice(desk: Api) {
    add_lanes(&desk, 1, json!({})).await;
    desk.post("/lanes/1/visits", json!({})).await.is(201);
    let created = desk.post("/lanes/1/matches", group(&["Ana"], 2)).await;
    let [game, second_game] = [1, 2].map(|number| game_path(&created.json, 1, number));
    let path = created.location();
    strikes(&desk, &path, 5).await;
    for _ in 0..2 {
        desk.post("/lanes/1/undo", json!({})).await.ok();
    }
    assert_report(&desk, json!([["1", true, 1, 1, 5]])).await;
    strikes(&desk, &path, 9).await;
    assert_report(&desk, json!([["1", true, 1, 1, 10]])).await;

    desk.put(&format!("{game}/rolls"), json!({"rolls": []})).await.ok();
    assert_report(&desk, json!([["1", true, 1, 1, 10]])).await;
    strikes(&desk, &path, 4).await;
    desk.put(&format!("{second_game}/rolls"), json!({"score": 150})).await.ok();
    desk.patch(&format!("{path}/bowlers/1"), json!({"name": "Anna"})).await.ok();
    assert_report(&desk, json!([["1", true, 1, 3, 24]])).await;

    desk.delete(&path).await.is(204);
    desk.post("/lanes/1/matches", group(&["ANNA", "Bo"], 1)).await.is(201);
    strikes(&desk, "/lanes/1", 2).await;
    assert_report(&desk, json!([["1", true, 2, 5, 26]])).await;
}

async fn a_pair_of_lanes_counts_once(desk: Api) {
    add_lanes(&desk, 4, json!({})).await;
    desk.patch("/lanes/3", json!({"closed": true})).await.ok();
    desk.post("/lanes/4/visits", json!({})).await.is(201);
    let league = desk.post("/leagues", small_league(json!({}))).await.location();
    let started = desk.post(&format!("{league}/weeks/1/start"), json!({})).await.ok();
    assert_eq!(started["busy_lanes"], json!([3, 4]));
    desk.delete(&league).await.is(204);

    let league = desk.post("/leagues", small_league(json!({}))).await.location();
    desk.post(&format!("{league}/weeks/1/start"), json!({})).await.ok();
    strikes(&desk, "/lanes/1", 1).await;
    strikes(&desk, "/lanes/2", 1).await;
    let lanes = desk.get("/lanes").await.ok();
    assert_eq!(lanes["lanes"][0]["visit"], lanes["lanes"][1]["visit"]);
    desk.put("/lanes/1", json!({})).await.ok();
    assert_report(
        &desk,
        json!([["4", true, 0, 0, 0], ["1", false, 0, 0, 0], ["2", true, 2, 2, 2]]),
    )
    .await;
}

async fn a_visit_moves_with_its_match_and_its_limits(desk: Api) {
    add_lanes(&desk, 4, json!({"self_service": false})).await;
    let visit = desk.post("/lanes/1/visits", json!({"game_count": 1})).await.location();
    let guest = guest_on(&desk, 1).await;
    let path = guest.post("/lanes/1/matches", group(&["Ana"], 1)).await.location();
    strikes(&guest, &path, 3).await;
    desk.post("/lanes/2/visits", json!({})).await.is(201);
    desk.patch("/lanes/3", json!({"closed": true})).await.ok();
    desk.post("/lanes/4/matches", group(&["Bo"], 1)).await.is(201);
    for (lane, code) in [("2", "lane_busy"), ("3", "lane_closed"), ("4", "lane_busy")] {
        desk.patch(&visit, json!({"lane": lane, "minutes": 5})).await.refused(409, code);
    }
    desk.patch(&visit, json!({"lane": "9"})).await.invalid("lane");

    strikes(&desk, "/lanes/4", 12).await;
    let moved = desk.patch(&visit, json!({"lane": "4"})).await.ok();
    assert_eq!(moved["minutes"], json!(null));
    strikes(&desk, "/lanes/4", 1).await;
    strikes(&guest, &path, 1).await;
    guest.patch(&path, json!({"game_count": 2})).await.refused(403, "forbidden");
    let left = desk.get("/lanes/1").await.ok();
    assert_eq!((&left["match"], &left["visit"]), (&json!(null), &json!(null)));
    assert_report(
        &desk,
        json!([["4", true, 1, 1, 5], ["2", true, 0, 0, 0], ["4", false, 1, 1, 10]]),
    )
    .await;

    desk.patch(&visit, json!({"ended": true})).await.ok();
    assert_eq!(desk.get(&path).await.ok()["ended"], true);
    let ended = desk.patch(&visit, json!({"ended": true, "name": "Kim"})).await.ok();
    assert_eq!(ended["name"], "Kim");
    for change in [json!({"ended": false}), json!({"minutes": 5}), json!({"lane": "1"})] {
        desk.patch(&visit, change).await.refused(409, "visit_ended");
    }
}

async fn a_visit_that_began_by_itself_moves_too(desk: Api) {
    add_lanes(&desk, 2, json!({})).await;
    let path = desk.post("/lanes/1/matches", group(&["Ana"], 1)).await.location();
    strikes(&desk, "/lanes/1", 2).await;
    let id = desk.get("/lanes/1").await.ok()["visit"]["id"].clone();
    let visit = format!("/visits/{}", id.as_str().unwrap());
    desk.patch(&visit, json!({"lane": "2"})).await.ok();
    strikes(&desk, "/lanes/2", 1).await;
    assert_report(&desk, json!([["2", true, 1, 1, 3]])).await;
    desk.patch(&visit, json!({"ended": true})).await.ok();
    assert_eq!(desk.get(&path).await.ok()["ended"], true);
}

async fn a_closed_lane_takes_no_group_and_keeps_its_settings(desk: Api) {
    add_lanes(&desk, 1, json!({"debounce_seconds": 0, "self_service": false})).await;
    let playing = desk.post("/lanes/1/matches", group(&["Ana"], 1)).await.json;
    let closed = desk.patch("/lanes/1", json!({"closed": true})).await.ok();
    assert_eq!(closed["match_id"], playing["id"]);
    strikes(&desk, "/lanes/1", 1).await;
    desk.put("/lanes/1", json!({"match_id": playing["id"]})).await.ok();

    let emptied = desk.put("/lanes/1", json!({})).await.ok();
    assert_eq!((&emptied["closed"], &emptied["self_service"]), (&json!(true), &json!(false)));
    let put_back = json!({"match_id": playing["id"]});
    desk.put("/lanes/1", put_back.clone()).await.refused(409, "lane_closed");
    desk.patch("/lanes/1", put_back).await.refused(409, "lane_closed");
    desk.post("/lanes/1/visits", json!({})).await.refused(409, "lane_closed");
    for starter in [desk.clone(), guest_on(&desk, 1).await] {
        starter.post("/lanes/1/matches", group(&["Bo"], 1)).await.refused(409, "lane_closed");
    }

    let changes = json!({"closed": null, "match_id": playing["id"]});
    desk.patch("/lanes", json!({"lanes": [{"name": "1", "changes": changes}]})).await.ok();
    let reopened = desk.get("/lanes/1").await.ok();
    assert_eq!((&reopened["closed"], &reopened["in_use"]), (&json!(false), &json!(true)));
    desk.patch("/lanes/2", json!({})).await.refused(404, "not_found");
}

async fn staff_take_over_a_group_that_is_bowling_and_the_monitor_hears(desk: Api) {
    add_lanes(&desk, 1, json!({})).await;
    desk.post("/lanes/1/matches", group(&["Ana"], 1)).await.is(201);
    strikes(&desk, "/lanes/1", 2).await;
    let mut monitor = desk.watch("/lanes/1").await;
    monitor.state("lane").await;

    let open = || {
        desk.post("/lanes/1/visits", json!({"minutes": 60})).idempotency_key("a key for one visit")
    };
    let visit = open().await.location();
    assert_eq!(monitor.state("lane").await["visit"]["minutes"], 60);
    assert_eq!(open().await.is(200).header("location"), visit);
    desk.post("/lanes/1/visits", json!({})).await.refused(409, "lane_busy");
    let longer = desk.patch(&visit, json!({"minutes": 90})).await.ok();
    assert_eq!(monitor.state("lane").await["visit"]["ends_at"], longer["ends_at"]);

    strikes(&desk, "/lanes/1", 10).await;
    assert_report(&desk, json!([["1", false, 1, 1, 2], ["1", true, 1, 0, 8]])).await;
    desk.patch(&visit, json!({"ended": true})).await.ok();
    desk.post("/lanes/1/visits", json!({})).await.is(201);
    assert_eq!(desk.get("/lanes/1").await.ok()["match"], json!(null));
}

async fn the_report_is_filtered_paged_and_downloaded(desk: Api) {
    add_lanes(&desk, 3, json!({})).await;
    for (lane, name) in [(1, "=1+1"), (2, "Kim, \"Lee\""), (3, "Ana")] {
        desk.post(&format!("/lanes/{lane}/visits"), json!({"name": name, "minutes": 30}))
            .await
            .is(201);
        // Visits that start in the same millisecond have no fixed order.
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
    }
    desk.post("/lanes/1/matches", group(&["Ana"], 1)).await.is(201);
    strikes(&desk, "/lanes/1", 4).await;

    let first = desk.get("/visits?limit=2").await.ok();
    assert_eq!(column(&first["visits"], "lane"), json!(["3", "2"]));
    let cursor = first["next_cursor"].as_str().unwrap();
    let rest = desk.get(&format!("/visits?cursor={cursor}")).await.ok();
    assert_eq!(
        (column(&rest["visits"], "frames"), &rest["next_cursor"]),
        (json!([4]), &json!(null))
    );
    let second_start = first["visits"][1]["started_at"].as_str().unwrap();
    let later = desk.get(&format!("/visits?from={second_start}")).await.ok();
    assert_eq!(later["visits"], first["visits"]);
    assert_eq!(desk.get("/visits?to=2020-01-01").await.ok()["visits"], json!([]));

    let file = desk.get("/visits?format=csv&time_zone=Asia/Seoul").await.is(200).text;
    let lines = Vec::from_iter(file.lines());
    assert_eq!(lines.len(), 4);
    assert!(lines[2].contains(r#",2,"Kim, ""Lee""","#), "{file}");
    assert!(lines[3].contains(r#",1,"'=1+1","#), "{file}");
    assert!(lines[3].ends_with(r#"+09:00",1,1,4,"true","","",30"#), "{file}");
}
