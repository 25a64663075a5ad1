//! Undoing balls, replacing frames, and changing or deleting a game.

use serde_json::json;

use crate::support::Api;

on_every_store!(
    undo_reopens_a_game_and_stops_at_its_start,
    a_frame_is_replaced_without_moving_the_others,
    a_replacement_that_does_not_fit_changes_nothing,
    patch_keeps_what_is_omitted_and_clears_null,
    a_deleted_game_is_gone,
    a_late_ball_or_undo_is_refused_if_its_frame_was_corrected,
);

async fn undo_reopens_a_game_and_stops_at_its_start(api: Api) {
    let path = api.game(json!({"rolls": vec![10; 12]})).await;
    api.post(&format!("{path}/rolls"), json!({"pins": 0})).await.refused(409, "game_complete");
    let undo = || api.post(&format!("{path}/undo"), json!({}));
    let game = undo().await.ok();
    assert_eq!(game["next"], json!({"frame": 10, "ball": 3, "pins_standing": 10}));
    for _ in 0..11 {
        undo().await.ok();
    }
    undo().await.refused(409, "nothing_to_undo");
    assert_eq!(api.get(&path).await.ok()["version"], 13);
}

async fn a_frame_is_replaced_without_moving_the_others(api: Api) {
    let path = api.game(json!({"rolls": [7, 2, 5, 5, 3]})).await;
    for (frame, rolls, notation, score) in [
        (1, json!([10]), "X 5/ 3", 36),
        (2, json!([10]), "X X 3", 39),
        (1, json!([0, 10]), "G/ X 3", 36),
        (3, json!([]), "G/ X", 30),
        (2, json!([4]), "G/ 4", 18),
    ] {
        let game = api.put(&format!("{path}/frames/{frame}"), json!({"rolls": rolls})).await.ok();
        assert_eq!((&game["notation"], &game["score"]), (&json!(notation), &json!(score)));
    }

    let path = api.game(json!({"rolls": vec![1; 20]})).await;
    let game = api.put(&format!("{path}/frames/10"), json!({"rolls": [1, 9]})).await.ok();
    assert_eq!(game["next"], json!({"frame": 10, "ball": 3, "pins_standing": 10}));
}

async fn a_replacement_that_does_not_fit_changes_nothing(api: Api) {
    let path = api.game(json!({"rolls": [7, 2, 5]})).await;
    let before = api.get(&path).await.ok();
    for (frame, body, status, code) in [
        ("1", json!({"rolls": [7]}), 422, "incomplete_frame"),
        ("1", json!({"rolls": []}), 422, "incomplete_frame"),
        ("1", json!({"rolls": [10, 0]}), 422, "too_many_rolls"),
        ("1", json!({"rolls": [7, 7]}), 422, "too_many_pins"),
        ("1", json!({}), 422, "invalid_field"),
        ("3", json!({"rolls": [10]}), 422, "invalid_field"),
        ("0", json!({"rolls": [10]}), 404, "not_found"),
        ("11", json!({"rolls": [10]}), 404, "not_found"),
        ("one", json!({"rolls": [10]}), 404, "not_found"),
    ] {
        api.put(&format!("{path}/frames/{frame}"), body).await.refused(status, code);
    }
    assert_eq!(api.get(&path).await.ok(), before);
}

async fn patch_keeps_what_is_omitted_and_clears_null(api: Api) {
    let path = api.game(json!({"bowler": "Ana"})).await;
    let game = api.patch(&path, json!({"started_at": "1969-07-20T20:17:00Z"})).await.ok();
    assert_eq!([&game["bowler"], &game["started_at"]], ["Ana", "1969-07-20T20:17:00.000Z"]);
    assert_eq!(
        api.patch(&path, json!({"bowler": "Ana"})).await.ok(),
        game,
        "no change, no new version"
    );

    api.patch(&path, json!({"bowler": "Bo"})).await.ok();
    assert_eq!(api.get("/games?bowler=ana").await.ok()["games"], json!([]));
    assert_eq!(api.get("/games?bowler=bo&to=1969-07-20").await.ok()["games"][0]["version"], 3);
    assert!(api.patch(&path, json!({"bowler": null})).await.ok()["bowler"].is_null());
    api.patch(&path, json!({"started_at": null})).await.invalid("started_at");
}

async fn a_deleted_game_is_gone(api: Api) {
    let path = api.game(json!({"bowler": "Ana"})).await;
    api.delete(&path).await.is(204);
    api.get(&path).await.refused(404, "not_found");
    api.delete(&path).await.refused(404, "not_found");
    for list in ["/games", "/games?bowler=Ana"] {
        assert_eq!(api.get(list).await.ok()["games"], json!([]));
    }
}

async fn a_late_ball_or_undo_is_refused_if_its_frame_was_corrected(api: Api) {
    let path = api.game(json!({"rolls": [10, 7]})).await;
    api.put(&format!("{path}/frames/2"), json!({"rolls": [8]})).await.ok();
    let undo = |pins| api.post(&format!("{path}/undo"), json!({"expect": {"frame_pins": [pins]}}));
    let roll = |pins| {
        api.post(&format!("{path}/rolls"), json!({"pins": 2, "expect": {"frame_pins": [pins]}}))
    };
    assert_eq!(undo(7).await.refused(409, "out_of_step")["frame"], 2);
    roll(7).await.refused(409, "out_of_step");
    assert_eq!(roll(8).await.ok()["notation"], "X 8/");
    api.post(&format!("{path}/undo"), json!({"expect": {"frame_pins": [8, 2]}})).await.ok();
    assert_eq!(undo(8).await.ok()["notation"], "X");
}
