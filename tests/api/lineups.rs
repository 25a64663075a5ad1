//! Matches as people bowl them: totals, substitutes, vacancies, forfeits, leaving early and undo.

use serde_json::{Value, json};

use crate::support::{Api, column, game_path};

on_every_store!(
    a_game_may_be_known_only_by_its_total,
    a_whole_game_is_replaced_in_one_request,
    a_game_that_everyone_misses_does_not_bring_the_next_one_forward,
    vacancies_blinds_and_the_handicap_cap,
    a_substitute_takes_the_seat_and_a_late_friend_changes_no_result,
    a_short_side_forfeits,
    bowlers_win_points_position_by_position,
    turns_follow_the_order_and_pass_whoever_is_away,
    ending_or_withdrawing_stops_games_until_it_is_taken_back,
    undo_takes_the_newest_ball_by_any_route,
    a_bowler_without_scores_can_be_removed,
    newcomers_leave_finished_and_skipped_games_alone,
    a_seat_has_one_bowler_in_each_game,
    undo_keeps_its_order_in_a_frame_that_was_begun_whole,
);

/// Creates a match with these settings: Ana and Bo (team A) against Cy and Di (team B), all
/// averaging 150.
async fn doubles_match(api: &Api, mut settings: Value) -> String {
    let bowler = |(name, team)| json!({"name": name, "team": team, "average": 150});
    settings["bowlers"] = [("Ana", "A"), ("Bo", "A"), ("Cy", "B"), ("Di", "B")].map(bowler).into();
    api.create_match(settings).await
}

/// Enters each bowler's total for one game, and returns the match. A score of 0 enters nothing.
async fn enter_totals(api: &Api, path: &str, game_number: usize, scores: &[u16]) -> Value {
    let state = api.get(path).await.ok();
    for (number, score) in (1..).zip(scores).filter(|(_, score)| **score > 0) {
        api.put(
            &format!("{}/rolls", game_path(&state, number, game_number)),
            json!({"score": score}),
        )
        .await
        .ok();
    }
    api.get(path).await.ok()
}

async fn update_bowler(api: &Api, path: &str, number: usize, changes: Value) -> Value {
    api.patch(&format!("{path}/bowlers/{number}"), changes).await.ok()
}

/// A field of each side, in the order of the sides' names.
fn by_side(state: &Value, field: &str) -> Value {
    let mut sides = state["standings"].as_array().unwrap().clone();
    sides.sort_by_key(|side| side["name"].to_string());
    column(&sides.into(), field)
}

async fn a_game_may_be_known_only_by_its_total(api: Api) {
    let path = api.game(json!({"bowler": "Ana", "score": 187})).await;
    let game = api.get(&path).await.ok();
    let fields = ["status", "total_only", "score", "max_score", "frames", "notation", "next"];
    assert_eq!(
        json!(fields.map(|field| &game[field])),
        json!(["complete", true, 187, 187, [], "", null])
    );
    api.post(&format!("{path}/rolls"), json!({"pins": 1})).await.refused(409, "game_complete");
    api.post(&format!("{path}/undo"), json!({})).await.refused(409, "nothing_to_undo");
    api.put(&format!("{path}/frames/1"), json!({"rolls": [1]})).await.refused(422, "invalid_field");
    api.get(&format!("{path}/sheet")).await.assert_mentions("Score 187, total only.");
    let odds = api.get(&format!("{path}/odds?target_score=188")).await.ok();
    assert_eq!(json!([odds["mean"], odds["target"]["status"]]), json!([187.0, "out_of_reach"]));

    api.game(json!({"bowler": "Ana", "notation": "9-".repeat(10)})).await;
    let stats = api.get("/stats?bowler=Ana").await.ok();
    let fields =
        ["games", "games_with_balls", "average", "high_game", "clean_games", "first_ball_average"];
    assert_eq!(json!(fields.map(|field| &stats[field])), json!([2, 1, 138.5, 187, 0, 9.0]));

    let export = api.get("/games/export").await.text;
    api.delete(&path).await.is(204);
    assert_eq!(api.import("", export).await.ok()["imported"], 1);
    assert_eq!(api.get(&path).await.ok(), game);
    api.post("/games", json!({"score": 301})).await.invalid("score");
    api.post("/games", json!({"score": 10, "rolls": [10]})).await.invalid("score");
}

async fn a_whole_game_is_replaced_in_one_request(api: Api) {
    let path = api
        .create_match(
            json!({"bowlers": [{"name": "Ana"}], "rules": "nine_pin_no_tap", "game_count": 2}),
        )
        .await;
    let rolls = format!("{}/rolls", game_path(&api.get(&path).await.ok(), 1, 2));
    for (body, totals) in [
        (json!({"rolls": vec![9; 12]}), json!([0, 300])),
        (json!({"score": 0}), json!([0, 0])),
        (json!({"notation": "7/ 8"}), json!([0, 26])),
        (json!({"rolls": []}), json!([0, null])),
    ] {
        api.put(&rolls, body).await.ok();
        assert_eq!(api.get(&path).await.ok()["bowlers"][0]["totals"], totals);
    }
    api.put(&rolls, json!({})).await.invalid("rolls");
    api.put(&rolls, json!({"rolls": [7, 7]})).await.refused(422, "too_many_pins");
    api.put(&rolls, json!({"score": 99})).await.ok();
    api.patch(&path, json!({"game_count": 1})).await.invalid("game_count");
}

async fn a_game_that_everyone_misses_does_not_bring_the_next_one_forward(api: Api) {
    let ana = json!({"name": "Ana", "average": 150, "handicap": 5, "absent_games": [2]});
    let path = api.create_match(json!({"bowlers": [ana], "game_count": 3})).await;
    assert_eq!(api.get(&path).await.ok()["bowlers"][0]["totals"], json!([5, null, null]));
    assert_eq!(
        enter_totals(&api, &path, 1, &[100]).await["bowlers"][0]["totals"],
        json!([105, 145, 5])
    );

    let state = update_bowler(&api, &path, 1, json!({"skipped_games": [2]})).await;
    assert_eq!(
        json!([by_side(&state, "totals"), by_side(&state, "games_won")]),
        json!([[[105, null, 5]], [[1]]])
    );
    assert_eq!(state["bowlers"][0]["absent_games"], json!([]));
    let both = json!({"absent_games": [2], "skipped_games": [2]});
    api.patch(&format!("{path}/bowlers/1"), both).await.invalid("skipped_games");
}

async fn vacancies_blinds_and_the_handicap_cap(api: Api) {
    let bowlers = json!([{"vacant": true}, {"name": "Bo", "average": 100, "absent_games": [1]}]);
    let path = api
        .create_match(
            json!({"bowlers": bowlers, "handicap_formula": {"basis": 200, "percent": 100}}),
        )
        .await;
    let state = api.get(&path).await.ok();
    assert_eq!(
        json!(["name", "scratch", "total"].map(|field| column(&state["bowlers"], field))),
        json!([["Vacant", "Bo"], [120, 90], [200, 190]])
    );
    let game = &state["bowlers"][0]["games"][0];
    assert_eq!(json!([game["status"], game["bowler"]]), json!(["absent", null]));
    assert_eq!(api.get("/matches?bowler=Vacant").await.ok()["matches"], json!([]));

    let changes = json!({"vacancy_score": 150, "blind_deduction": 0, "handicap_formula": {"basis": 200, "percent": 100, "max": 60}});
    assert_eq!(
        column(&api.patch(&path, changes).await.ok()["bowlers"], "total"),
        json!([200, 160])
    );
    assert_eq!(
        api.patch(&path, json!({"blind_deduction": null})).await.ok()["blind_deduction"],
        10
    );
    let state =
        update_bowler(&api, &path, 1, json!({"vacant": false, "name": "Ana", "average": 180}))
            .await;
    assert_eq!(
        json!([state["up"]["bowler_number"], state["bowlers"][0]["games"][0]["bowler"]]),
        json!([1, "Ana"])
    );
    enter_totals(&api, &path, 1, &[170]).await;
    api.patch(&format!("{path}/bowlers/1"), json!({"vacant": true}))
        .await
        .refused(409, "has_scores");
}

async fn a_substitute_takes_the_seat_and_a_late_friend_changes_no_result(api: Api) {
    let path = doubles_match(&api, json!({"game_count": 3})).await;
    let add = |body| api.post(&format!("{path}/bowlers"), body);
    enter_totals(&api, &path, 1, &[100, 100, 90, 90]).await;
    add(json!({"name": "Ed", "replaces": 1, "from_game": 1})).await.refused(409, "has_scores");
    add(json!({"name": "Ed", "replaces": 9})).await.invalid("replaces");
    add(json!({"name": "Ed", "from_game": 4})).await.invalid("from_game");

    add(json!({"name": "Ed", "replaces": 1})).await.ok();
    let state = add(json!({"name": "Flo", "average": 280, "from_game": 2})).await.ok();
    assert_eq!(column(&state["bowlers"], "skipped_games"), json!([[2, 3], [], [], [], [1], [1]]));
    assert_eq!(column(&state["bowlers"], "position"), json!([1, 2, 1, 2, 1, 1]));
    assert_eq!(by_side(&state, "totals"), json!([[200, 0, null], [180, 0, null], [null, 0, null]]));
    assert_eq!(
        json!([by_side(&state, "points"), state["up"]["bowler_number"]]),
        json!([[1, 0, 0], 5])
    );
    api.post(&format!("{}/rolls", game_path(&state, 1, 2)), json!({"pins": 1}))
        .await
        .refused(409, "bowler_absent");
    assert_eq!(api.get("/games?status=skipped").await.ok()["games"].as_array().unwrap().len(), 4);
    assert_eq!(
        api.patch(&path, json!({"game_count": 4})).await.ok()["bowlers"][0]["skipped_games"],
        json!([2, 3, 4])
    );

    // Without teams, a substitute carries on the same side.
    let path = api.create_match(json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]})).await;
    let state =
        api.post(&format!("{path}/bowlers"), json!({"name": "Cy", "replaces": 1})).await.ok();
    assert_eq!(by_side(&state, "bowler_numbers"), json!([[1, 3], [2]]));
}

async fn a_short_side_forfeits(api: Api) {
    let path = doubles_match(
        &api,
        json!({"game_count": 2, "legal_lineup": 2, "point_values": {"bowler_game": 1}}),
    )
    .await;
    update_bowler(&api, &path, 2, json!({"absent_games": [1]})).await;
    let odds = api.get(&format!("{path}/odds")).await.ok();
    assert_eq!(
        column(&odds["sides"], "game"),
        json!([{"win": 0.0, "tie": 0.0}, {"win": 1.0, "tie": 0.0}])
    );

    // A has more pins in both games but forfeits game 1, so only its 220 from game 2 counts against
    // B's series of 400.
    enter_totals(&api, &path, 1, &[300, 0, 100, 100]).await;
    let state = enter_totals(&api, &path, 2, &[110, 110, 100, 100]).await;
    let fields = ["totals", "rank", "games_won", "games_forfeited", "points", "winner"];
    let expected =
        json!([[[440, 220], [200, 200]], [1, 2], [[2], [1]], [[1], []], [3, 4], [false, true]]);
    assert_eq!(json!(fields.map(|field| by_side(&state, field))), expected);
    api.get(&format!("{path}/sheet"))
        .await
        .assert_mentions("A (440 forfeited, 220)")
        .assert_mentions("Winner: B.");

    let state = api.patch(&path, json!({"legal_lineup": 3})).await.ok();
    assert_eq!(
        json!([by_side(&state, "points"), by_side(&state, "winner")]),
        json!([[0, 0], [false, false]])
    );
}

async fn bowlers_win_points_position_by_position(api: Api) {
    let values = json!({"game": 0, "series": 0, "bowler_game": 1, "bowler_series": 10});
    let path = doubles_match(&api, json!({"game_count": 3, "point_values": values})).await;
    update_bowler(&api, &path, 4, json!({"absent_games": [1, 2, 3]})).await;
    // Ana ties Cy, and Bo reaches the blind of 140.
    let state = enter_totals(&api, &path, 1, &[120, 140, 120]).await;
    assert_eq!(column(&state["bowlers"], "points"), json!([0.5, 1, 0.5, 0]));

    // Ed substitutes for Ana, and wins two games and that position's series. Bo falls short of the
    // blind, but a blind never wins a point.
    api.post(&format!("{path}/bowlers"), json!({"name": "Ed", "replaces": 1, "handicap": 2}))
        .await
        .ok();
    enter_totals(&api, &path, 2, &[0, 139, 121, 0, 120]).await;
    let state = enter_totals(&api, &path, 3, &[0, 1, 121, 0, 120]).await;
    assert_eq!(column(&state["bowlers"], "points"), json!([0.5, 1, 0.5, 0, 12]));
    assert_eq!(
        json!([by_side(&state, "points"), by_side(&state, "winner")]),
        json!([[13.5, 0.5], [true, false]])
    );

    let no_points = json!({"point_values": {"bowler_game": 0, "bowler_series": 0}});
    assert_eq!(
        by_side(&api.patch(&path, no_points).await.ok(), "winner"),
        json!([false, true]),
        "B has more pins"
    );
}

async fn turns_follow_the_order_and_pass_whoever_is_away(api: Api) {
    let path = doubles_match(&api, json!({"game_count": 2})).await;
    for order in [json!([1, 2, 3]), json!([1, 1, 2, 3]), json!([1, 2, 3, 5])] {
        api.patch(&path, json!({"bowling_order": order})).await.invalid("bowling_order");
    }
    let changes = json!({"bowling_order": [4, 2, 3, 1], "started_at": "2026-03-01T19:00:00Z"});
    let state = api.patch(&path, changes).await.ok();
    assert_eq!(
        json!([column(&state["bowlers"], "position"), state["up"]["bowler_number"]]),
        json!([[2, 1, 2, 1], 4])
    );
    assert_eq!(api.get("/games?to=2026-03-01").await.ok()["games"].as_array().unwrap().len(), 8);

    assert_eq!(
        update_bowler(&api, &path, 4, json!({"away": true})).await["up"]["bowler_number"],
        2
    );
    let state = enter_totals(&api, &path, 1, &[0, 0, 100]).await;
    assert_eq!(
        json!([state["up"]["bowler_number"], by_side(&state, "up")[1]["bowler_number"]]),
        json!([2, 4])
    );
    let up = &enter_totals(&api, &path, 1, &[100, 100]).await["up"];
    assert_eq!([&up["bowler_number"], &up["game_number"]], [4, 1], "they catch up before game 2");
}

async fn ending_or_withdrawing_stops_games_until_it_is_taken_back(api: Api) {
    let bowlers = json!([{"name": "Ana", "handicap": 5}, {"name": "Bo"}, {"vacant": true}]);
    let path = api.create_match(json!({"bowlers": bowlers, "game_count": 2})).await;
    let before = api.post(&format!("{path}/rolls"), json!({"pins": 7})).await.ok();
    let statuses = |state: &Value| {
        json!([0, 1].map(|index| column(&state["bowlers"][index]["games"], "status")))
    };

    update_bowler(&api, &path, 1, json!({"withdrawn": true})).await;
    let state = api.patch(&path, json!({"ended": true})).await.ok();
    assert_eq!(statuses(&state), json!([["abandoned", "skipped"], ["skipped", "skipped"]]));
    assert_eq!(
        by_side(&state, "totals"),
        json!([[12, null], [null, null], [120, null]]),
        "no vacancy wins a game never bowled"
    );
    assert_eq!(json!([state["status"], state["last_ball"]]), json!(["complete", null]));
    api.post(&format!("{path}/rolls"), json!({"pins": 1})).await.refused(409, "match_complete");
    api.post(&format!("{}/undo", game_path(&state, 1, 1)), json!({}))
        .await
        .refused(409, "bowler_absent");
    assert_eq!(api.get("/stats?bowler=Ana").await.ok()["games"], 0);
    assert_eq!(api.get(&format!("{path}/odds")).await.ok()["game_number"], 1);

    let state = api.patch(&path, json!({"ended": false})).await.ok();
    assert_eq!(statuses(&state), json!([["abandoned", "skipped"], ["in_progress", "in_progress"]]));
    assert_eq!(
        update_bowler(&api, &path, 1, json!({"withdrawn": false})).await["standings"],
        before["standings"]
    );
}

async fn undo_takes_the_newest_ball_by_any_route(api: Api) {
    let path = doubles_match(&api, json!({})).await;
    let state = api.get(&path).await.ok();
    let game = |number| game_path(&state, number, 1);
    api.post(&format!("{}/rolls", game(4)), json!({"mark": "X"})).await.ok();
    api.post(&format!("{path}/rolls"), json!({"mark": "X", "bowler_number": 3})).await.ok();
    api.post(&format!("{path}/rolls"), json!({"mark": "X"})).await.ok();
    api.put(&format!("{}/frames/1", game(3)), json!({"notation": "72"})).await.ok();
    api.put(&format!("{}/rolls", game(2)), json!({"notation": "X"})).await.ok();

    let undo = |body| api.post(&format!("{path}/undo"), body);
    let state = api.get(&path).await.ok();
    assert_eq!(column(&by_side(&state, "last_ball"), "bowler_number"), json!([1, 3]));
    undo(json!({"expect": {"game_id": game(3)[7..]}})).await.refused(409, "out_of_step");
    undo(json!({"team": "C"})).await.invalid("team");
    for _ in 0..2 {
        undo(json!({"team": "b", "expect": {"frame": 1, "ball": 2}}))
            .idempotency_key("k")
            .await
            .ok();
    }
    let mut taken = Vec::new();
    for _ in 0..4 {
        taken.push(api.get(&path).await.ok()["last_ball"]["bowler_number"].clone());
        undo(json!({})).await.ok();
    }
    assert_eq!(taken, [1, 3, 4, 2]);
    undo(json!({})).await.refused(409, "nothing_to_undo");
}

async fn a_bowler_without_scores_can_be_removed(api: Api) {
    let path = api.create_match(json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]})).await;
    let remove = async |number: u8| {
        let etag = api.get(&path).await.header("etag").to_owned();
        api.delete(&format!("{path}/bowlers/{number}")).header("if-match", &etag).await
    };
    api.delete(&format!("{path}/bowlers/1")).await.refused(428, "precondition_required");
    let before = enter_totals(&api, &path, 1, &[0, 150]).await;
    remove(2).await.refused(409, "has_scores");
    remove(3).await.refused(404, "not_found");

    api.post(&format!("{path}/bowlers"), json!({"name": "Cy", "replaces": 1})).await.ok();
    assert_eq!(remove(3).await.ok()["up"], before["up"], "Ana has her seat back");
    assert_eq!(column(&remove(1).await.ok()["bowlers"], "name"), json!(["Bo"]));
    api.get(&game_path(&before, 1, 1)).await.refused(404, "not_found");
    remove(1).await.invalid("bowler_number");
}

async fn newcomers_leave_finished_and_skipped_games_alone(api: Api) {
    let bowler = |name| json!({"name": name, "skipped_games": [2]});
    let new = json!({"bowlers": [bowler("Ana"), bowler("Bo")], "game_count": 3, "point_values": {"bowler_game": 1}});
    let path = api.create_match(new).await;
    let add = async |body| api.post(&format!("{path}/bowlers"), body).await.ok();
    enter_totals(&api, &path, 1, &[200, 100]).await;
    assert_eq!(
        by_side(&add(json!({"name": "Cy", "from_game": 3})).await, "points"),
        json!([2, 0, 0])
    );
    assert_eq!(
        add(json!({"name": "Di", "replaces": 1})).await["bowlers"][3]["skipped_games"],
        json!([1, 2])
    );

    api.patch(&path, json!({"ended": true})).await.ok();
    add(json!({"name": "Ed"})).await;
    let state = api.patch(&path, json!({"ended": false})).await.ok();
    assert_eq!(
        column(&state["bowlers"][4]["games"], "status"),
        json!(["absent", "skipped", "in_progress"])
    );
}

async fn a_seat_has_one_bowler_in_each_game(api: Api) {
    let path = doubles_match(&api, json!({"game_count": 2})).await;
    api.post(&format!("{path}/bowlers"), json!({"name": "Ed", "replaces": 1})).await.ok();
    enter_totals(&api, &path, 1, &[0, 0, 0, 0, 100]).await;
    api.patch(&format!("{path}/bowlers/1"), json!({"absent_games": [1]}))
        .await
        .refused(409, "has_scores");
    let state = update_bowler(&api, &path, 1, json!({"skipped_games": [1]})).await;
    assert_eq!(state["bowlers"][4]["skipped_games"], json!([2]), "Ana takes game 2 back");
}

async fn undo_keeps_its_order_in_a_frame_that_was_begun_whole(api: Api) {
    let path = doubles_match(&api, json!({})).await;
    api.put(
        &format!("{}/rolls", game_path(&api.get(&path).await.ok(), 1, 1)),
        json!({"rolls": [7]}),
    )
    .await
    .ok();
    for number in [2, 1] {
        api.post(&format!("{path}/rolls"), json!({"pins": 2, "bowler_number": number})).await.ok();
    }
    assert_eq!(
        api.post(&format!("{path}/undo"), json!({})).await.ok()["last_ball"]["bowler_number"],
        2
    );
}
