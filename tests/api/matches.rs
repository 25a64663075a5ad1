//! Creating and scoring matches: turns, handicaps, absences and points.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Api, column, game_path};

on_every_store!(
    a_family_needs_only_names,
    handicaps_are_whole_number_arithmetic,
    an_absence_scores_the_blind_and_can_be_taken_back,
    a_newcomer_and_one_more_game,
    tied_sides_share_points_and_rank,
    its_games_are_renamed_and_deleted_only_through_it,
    racing_lanes_lose_nothing_and_retries_stay_with_their_bowler,
    bad_input_names_its_field_and_changes_nothing,
    matches_are_listed_without_their_games,
);

async fn match_of_names(api: &Api, names: &[&str]) -> String {
    api.create_match(
        json!({"bowlers": Value::from_iter(names.iter().map(|name| json!({"name": name})))}),
    )
    .await
}

async fn roll_strikes(api: &Api, path: &str, count: usize) -> Value {
    for _ in 0..count {
        api.post(&format!("{path}/rolls"), json!({"mark": "X"})).await.ok();
    }
    api.get(path).await.ok()
}

async fn a_family_needs_only_names(api: Api) {
    let path = match_of_names(&api, &["Ana", "Bo", "Cy"]).await;
    let mut order = Vec::new();
    for ball in [
        json!({"pins": 10}),
        json!({"pins": 3, "bowler_number": 3}),
        json!({"pins": 4}),
        json!({"pins": 10}),
    ] {
        order.push(
            api.post(&format!("{path}/rolls"), ball).await.ok()["up"]["bowler_number"].clone(),
        );
    }
    assert_eq!(order, [2, 3, 2, 1], "a bowler in mid-frame is up, else whoever is furthest behind");
    let state = api.get(&path).await.ok();
    let up = json!({"bowler_number": 1, "game_number": 1, "game_id": game_path(&state, 1, 1)[7..],
                    "frame": 2, "ball": 1, "pins_standing": 10, "bumpers": false});
    assert_eq!(
        [&state["up"], &state["point_values"], &state["version"]],
        [&up, &json!({"game": 1, "series": 1, "bowler_game": 0, "bowler_series": 0}), &json!(5)]
    );
    assert_eq!(column(&state["standings"], "rank"), json!([1, 1, 3]));
}

async fn handicaps_are_whole_number_arithmetic(api: Api) {
    for (basis, percent, average, handicap) in [
        (220, 90, json!(150), 63),
        (220, 90, json!(150.9), 63),
        (200, 70, json!(110), 63),
        (210, 80, json!(167), 34),
        (200, 100, json!(220), 0),
        (230, 95, json!(99), 124),
    ] {
        let bowlers = json!([{"name": "Ana", "average": average}, {"name": "Bo", "average": 1, "handicap": 5}]);
        let path = api.create_match(json!({"handicap_formula": {"basis": basis, "percent": percent}, "bowlers": bowlers})).await;
        let bowlers = &api.get(&path).await.ok()["bowlers"];
        assert_eq!(
            (column(bowlers, "effective_handicap"), &bowlers[0]["average"]),
            (json!([handicap, 5]), &average)
        );
    }
}

async fn an_absence_scores_the_blind_and_can_be_taken_back(api: Api) {
    let path = match_of_names(&api, &["Ana", "Bo"]).await;
    let game = game_path(&roll_strikes(&api, &path, 1).await, 1, 1);
    let change = async |body| {
        api.patch(&format!("{path}/bowlers/1"), body).await.ok()["bowlers"][0]["total"].clone()
    };
    assert_eq!(change(json!({"absent_games": [1]})).await, 10, "with no average, the pins it has");
    assert_eq!(change(json!({"average": 150.9, "handicap": 7})).await, 147);
    assert_eq!(change(json!({"average": 4})).await, 7);

    let absent = api.get(&game).await.ok();
    assert_eq!(
        [&absent["status"], &absent["next"], &absent["notation"]],
        [&json!("absent"), &Value::Null, &json!("X")]
    );
    assert_eq!(api.get("/games?status=absent").await.ok()["games"], json!([absent]));
    api.post(&format!("{game}/rolls"), json!({"pins": 1})).await.refused(409, "bowler_absent");
    api.post(&format!("{path}/rolls"), json!({"pins": 1, "bowler_number": 1}))
        .await
        .refused(409, "bowler_absent");
    api.get(&format!("{game}/odds")).await.refused(409, "bowler_absent");
    assert_eq!(change(json!({"absent_games": null})).await, 17);

    roll_strikes(&api, &path, 23).await;
    change(json!({"absent_games": [1]})).await;
    assert_eq!(api.get("/stats?bowler=Ana").await.ok()["games"], 0);
}

async fn a_newcomer_and_one_more_game(api: Api) {
    let path = match_of_names(&api, &["Ana"]).await;
    roll_strikes(&api, &path, 12).await;
    api.post(&format!("{path}/rolls"), json!({"pins": 1})).await.refused(409, "match_complete");
    assert_eq!(api.patch(&path, json!({"game_count": 3})).await.ok()["up"]["game_number"], 2);

    let join = || {
        api.post(&format!("{path}/bowlers"), json!({"name": "Bo", "average": 100}))
            .idempotency_key("join")
    };
    let state = join().await.ok();
    assert_eq!(join().await.ok(), state);
    assert_eq!(
        [&state["bowlers"][1]["absent_games"], &state["bowlers"][1]["totals"]],
        [&json!([1]), &json!([90, 0, null])]
    );

    roll_strikes(&api, &path, 1).await;
    api.patch(&path, json!({"game_count": 1})).await.invalid("game_count");
    api.patch(&path, json!({"game_count": 2})).await.ok();
    api.get(&game_path(&state, 2, 3)).await.refused(404, "not_found");
}

async fn tied_sides_share_points_and_rank(api: Api) {
    let bowler = |name, average| json!({"name": name, "average": average, "absent_games": [1]});
    let bowlers = [bowler("Ana", 90), bowler("Bo", 120), bowler("Cy", 120)];
    let path = api.create_match(json!({"bowlers": bowlers, "point_values": {"game": 2}})).await;
    let table =
        |state: Value| ["name", "rank", "points"].map(|field| column(&state["standings"], field));
    assert_eq!(
        table(api.get(&path).await.ok()),
        [json!(["Bo", "Cy", "Ana"]), json!([1, 1, 3]), json!([1.5, 1.5, 0])]
    );
    let state = api.patch(&path, json!({"point_values": {"series": 0}})).await.ok();
    assert_eq!(table(state)[2], json!([1, 1, 0]));
    let state = api.patch(&path, json!({"point_values": {"game": null}})).await.ok();
    assert_eq!(
        state["point_values"],
        json!({"game": 1, "series": 0, "bowler_game": 0, "bowler_series": 0})
    );
}

async fn its_games_are_renamed_and_deleted_only_through_it(api: Api) {
    let path = match_of_names(&api, &["Ana"]).await;
    let before = api.get(&path).await;
    let game = game_path(&before.json, 1, 1);
    api.patch(&game, json!({"bowler": "Bo"})).await.refused(409, "in_match");
    api.delete(&game).await.refused(409, "in_match");
    api.get(&path).header("if-none-match", before.header("etag")).await.is(304);

    api.post(&format!("{game}/rolls"), json!({"pins": 1})).await.ok();
    api.delete(&path)
        .header("if-match", before.header("etag"))
        .await
        .refused(412, "version_mismatch");
    api.patch(&format!("{path}/bowlers/1"), json!({"name": "Bo"})).await.ok();
    assert_eq!(api.get("/games?bowler=bo").await.ok()["games"][0]["match_id"], before.json["id"]);
    api.delete(&path).await.is(204);
    api.get(&game).await.refused(404, "not_found");
    assert_eq!(api.get("/matches").await.ok()["matches"], json!([]));
}

async fn racing_lanes_lose_nothing_and_retries_stay_with_their_bowler(api: Api) {
    let bowlers: Value =
        ["A", "B", "A", "B"].map(|team| json!({"name": "Ana", "team": team})).into();
    let create =
        || api.post("/matches", json!({"bowlers": bowlers})).idempotency_key("a-key-of-16-chars");
    let path = create().await.location();
    let roll = |number: usize| {
        let ball = json!({"pins": 10, "team": (["A", "B"][number % 2])});
        api.post(&format!("{path}/rolls"), ball).idempotency_key(&number.to_string()).into_future()
    };
    for reply in join_all((0..40).flat_map(|number| [roll(number), roll(number)])).await {
        reply.ok();
    }
    let state = create().await.ok();
    assert_eq!(state["version"], 41);
    // In each team, one bowler has eleven strikes, 290, and the other nine, 240.
    assert_eq!(column(&state["standings"], "total"), json!([530, 530]));
    api.post("/games", json!({}))
        .idempotency_key("a-key-of-16-chars")
        .await
        .refused(422, "key_reused");
}

async fn bad_input_names_its_field_and_changes_nothing(api: Api) {
    let (ana, formula) = (json!({"name": "Ana"}), json!({"basis": 220, "percent": 90}));
    for (body, field) in [
        (json!({}), "bowlers"),
        (json!({"bowlers": []}), "bowlers"),
        (json!({"bowlers": vec![&ana; 25]}), "bowlers"),
        (json!({"bowlers": [ana], "handicap_formula": [220, 90]}), "handicap_formula"),
        (json!({"bowlers": [["Ana", null, null, null, null]]}), "bowlers[0]"),
        (json!({"bowlers": [ana, {}]}), "bowlers[1].name"),
        (json!({"bowlers": [ana], "game_count": 13}), "game_count"),
        (json!({"bowlers": [ana], "handicap_formula": formula}), "bowlers[0].average"),
        (json!({"bowlers": [ana], "handicap_formula": {"basis": 220}}), "handicap_formula.percent"),
        (json!({"bowlers": [{"name": "Ana", "average": 301}]}), "bowlers[0].average"),
        (
            json!({"bowlers": [{"name": "Ana", "absent_games": [5]}], "game_count": 3}),
            "bowlers[0].absent_games",
        ),
    ] {
        api.post("/matches", body).await.invalid(field);
    }
    let path = match_of_names(&api, &["Ana"; 24]).await;
    api.post(&format!("{path}/bowlers"), ana).await.invalid("bowlers");

    let path = match_of_names(&api, &["Ana"]).await;
    let before = api.get(&path).await.ok();
    let (rolls, bowler) = (format!("{path}/rolls"), format!("{path}/bowlers/1"));
    for (call, field) in [
        (api.post(&rolls, json!({"pins": 1, "bowler_number": 2})), "bowler_number"),
        (api.post(&rolls, json!({"pins": 1, "team": "Nobody"})), "team"),
        (
            api.patch(&path, json!({"name": "Final", "handicap_formula": formula})),
            "handicap_formula",
        ),
        (api.patch(&bowler, json!({"name": "Bo", "absent_games": [2]})), "absent_games"),
        (api.patch(&bowler, json!({"name": null})), "name"),
    ] {
        call.await.invalid(field);
    }
    let problem =
        api.patch(&format!("{path}/bowlers/2"), json!({})).await.refused(404, "not_found");
    assert_eq!(problem["field"], "bowler_number");
    assert_eq!(api.get(&path).await.ok(), before);
}

async fn matches_are_listed_without_their_games(api: Api) {
    for (day, name, absent) in [(1, "Ana", json!([1])), (2, "Bo", json!([])), (3, "Ana", json!([]))]
    {
        let bowlers = json!([{"name": name, "absent_games": absent}]);
        api.create_match(json!({"name": day.to_string(), "started_at": format!("2026-03-0{day}T19:00:00Z"), "bowlers": bowlers})).await;
    }
    let first = api.get("/matches?limit=2").await.ok();
    assert!(first["matches"][0]["bowlers"][0].get("games").is_none());
    let next_page = format!("cursor={}", first["next_cursor"].as_str().unwrap());
    for (query, names) in [
        ("limit=2", json!(["3", "2"])),
        (&next_page, json!(["1"])),
        ("bowler=ANA", json!(["3", "1"])),
        ("status=complete", json!(["1"])),
        ("from=2026-03-02&to=2026-03-02", json!(["2"])),
    ] {
        assert_eq!(
            column(&api.get(&format!("/matches?{query}")).await.ok()["matches"], "name"),
            names,
            "{query}"
        );
    }
}
