//! Baker, Scotch doubles, and matches that are the best of several games.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use serde_json::{Value, json};

use crate::support::{Api, column, serve};

on_every_store!(
    a_substitute_comes_in_inside_the_tenth_and_every_ball_keeps_its_thrower,
    a_best_of_ends_when_it_is_won_and_reopens_when_that_is_corrected,
);

/// Two sides, A and B, of that many bowlers each.
fn sides(format: &str, size: usize) -> Value {
    let bowler = |team, number| json!({"name": format!("{team}{number}"), "team": team});
    let bowlers = ["A", "B"].into_iter().flat_map(|team| (1..=size).map(move |n| bowler(team, n)));
    json!({"format": format, "bowlers": Vec::from_iter(bowlers)})
}

fn side<'a>(state: &'a Value, name: &str) -> &'a Value {
    state["standings"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()
}

fn game_of(state: &Value, name: &str, index: usize) -> String {
    format!("/games/{}", side(state, name)["games"][index]["id"].as_str().unwrap())
}

async fn roll(api: &Api, path: &str, team: &str, balls: &[u8]) -> Value {
    for pins in balls {
        api.post(&format!("{path}/rolls"), json!({"pins": pins, "team": team})).await.ok();
    }
    api.get(path).await.ok()
}

#[tokio::test]
async fn an_exported_baker_game_gets_into_nobodys_average() {
    let api = serve(|_| {}).await;
    roll(&api, &api.create_match(sides("baker", 2)).await, "A", &[10; 12]).await;
    assert_eq!(api.get("/games/export").await.is(200).text.lines().count(), 1);

    let file = api.get("/games/export?columns=all&status=complete").await.is(200).text;
    assert_eq!(api.import("", file.clone()).await.ok()["changed"], json!([]));
    let other = serve(|_| {}).await;
    other.import("bowler=Ana", file).await.ok();
    assert_eq!(column(&other.get("/games").await.ok()["games"], "score"), json!([300]));
    assert_eq!(other.get("/stats?bowler=Ana").await.ok()["games"], 0);
}

async fn a_substitute_comes_in_inside_the_tenth_and_every_ball_keeps_its_thrower(api: Api) {
    let mut body = sides("baker", 5);
    body["game_count"] = json!(2);
    let path = api.create_match(body).await;
    roll(&api, &path, "A", &[10, 10, 10, 10, 10, 7, 3, 10, 10, 10, 10]).await;
    api.post(&format!("{path}/bowlers"), json!({"name": "Sub", "replaces": 5})).await.ok();
    let state = roll(&api, &path, "A", &[9, 1]).await;

    let game = &side(&state, "A")["games"][0];
    assert_eq!(game["thrown_by"], json!([1, 2, 3, 4, 5, 1, 1, 2, 3, 4, 5, 11, 11]));
    assert_eq!(json!([game["bowler"], game["score"]]), json!([null, 266]));
    let figures = |number: usize| {
        let bowler = &state["bowlers"][number - 1];
        json!(["frames", "strikes", "spares", "position", "bench", "games"].map(|key| &bowler[key]))
    };
    assert_eq!(figures(1), json!([2, 1, 1, 1, false, []]));
    assert_eq!(figures(5), json!([2, 2, 0, 5, true, []]));
    assert_eq!(figures(11), json!([1, 0, 1, 5, false, []]));
    assert_eq!(side(&state, "A")["up"]["bowler_number"], 1);
    assert_eq!(state["last_ball"]["bowler_number"], 11);
    assert_eq!(api.get("/games?bowler=A1").await.ok()["games"], json!([]));

    // The fifth frame stays with whoever bowled it, although they are on the bench by now.
    let frame = format!("{}/frames/5", game_of(&state, "A", 0));
    let game = api.put(&frame, json!({"rolls": [8, 2]})).await.ok();
    assert_eq!(game["thrown_by"], json!([1, 2, 3, 4, 5, 5, 1, 1, 2, 3, 4, 5, 11, 11]));

    for _ in 0..2 {
        let state = api.patch(&format!("{path}/bowlers/5"), json!({"replaces": 11})).await.ok();
        assert_eq!(
            json!([state["bowlers"][4]["bench"], state["bowlers"][10]["bench"]]),
            json!([false, true])
        );
    }
    let etag = api.get(&path).await.header("etag").to_owned();
    let removal = api.delete(&format!("{path}/bowlers/11")).header("if-match", &etag);
    removal.await.refused(409, "has_scores");
    let state = api.delete(&format!("{path}/bowlers/6")).header("if-match", &etag).await.ok();
    assert_eq!(side(&state, "A")["games"][0]["thrown_by"][13], 10);
    assert_eq!(side(&state, "B")["games"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn random_games_follow_the_turns_of_their_format() {
    let api = serve(|_| {}).await;
    let mut random = Random::seed_from_u64(27);
    for (format, size) in [("baker", 5), ("baker", 3), ("scotch_doubles", 2)] {
        let mut body = sides(format, size);
        body["game_count"] = json!(2);
        let path = api.create_match(body).await;
        let mut state = api.get(&path).await.ok();
        let mut throwers: [[Vec<u64>; 2]; 2] = Default::default();
        while let Some(bowler) = state["up"]["bowler_number"].as_u64() {
            let number = |key: &str| state["up"][key].as_u64().unwrap() as usize;
            let side = (bowler as usize - 1) / size;
            let so_far = &mut throwers[side][number("game_number") - 1];
            let turn = if format == "baker" { number("frame") - 1 } else { so_far.len() };
            assert_eq!(bowler as usize, side * size + turn % size + 1, "{format}: {}", state["up"]);
            let pins = random.random_range(0..=14).min(number("pins_standing"));
            state = api.post(&format!("{path}/rolls"), json!({"pins": pins})).await.ok();
            match random.random_bool(0.1) {
                true => state = api.post(&format!("{path}/undo"), json!({})).await.ok(),
                false => so_far.push(bowler),
            }
        }
        for (name, throwers) in ["A", "B"].into_iter().zip(throwers) {
            let side = side(&state, name);
            assert_eq!(column(&side["games"], "thrown_by"), json!(throwers));
            assert_eq!(column(&side["games"], "score"), side["totals"]);
        }
        api.get(&format!("{path}/odds")).await.ok();
        api.get(&format!("{path}/sheet")).await.is(200).assert_mentions("| A: ");
    }
}

#[tokio::test]
async fn a_sides_handicap_is_the_mean_of_its_starters_unless_it_is_given() {
    let api = serve(|_| {}).await;
    let bowlers = json!([
        {"name": "Ana", "team": "A", "average": 150}, {"name": "Bo", "team": "A", "handicap": 10},
        {"name": "Cy", "team": "A", "average": 100, "bench": true},
        {"name": "Di", "team": "B", "average": 200}, {"name": "Ed", "team": "B", "average": 210},
    ]);
    let formula = json!({"basis": 200, "percent": 90});
    let body = json!({"format": "scotch_doubles", "handicap_formula": formula, "bowlers": bowlers});
    let path = api.create_match(body).await;
    let state = roll(&api, &path, "A", &[10]).await;
    assert_eq!(json!([side(&state, "A")["handicap"], side(&state, "A")["total"]]), json!([27, 37]));
    let state = api.patch(&format!("{path}/bowlers/3"), json!({"replaces": 2})).await.ok();
    assert_eq!(
        json!([side(&state, "A")["handicap"], side(&state, "A")["up"]["bowler_number"]]),
        json!([27, 3])
    );

    api.patch(&path, json!({"side_handicaps": [{"team": "a", "handicap": 5}]})).await.ok();
    let state = api.patch(&format!("{path}/bowlers/2"), json!({"team": "Aces"})).await.ok();
    assert_eq!(
        json!([side(&state, "Aces")["total"], side(&state, "Aces")["bowler_numbers"]]),
        json!([15, [1, 2, 3]])
    );
}

#[tokio::test]
async fn crossing_lanes_name_the_thrower_and_a_thrower_can_be_corrected() {
    let api = serve(|_| {}).await;
    let path = api.create_match(sides("baker", 5)).await;
    let id = api.get(&path).await.ok()["id"].clone();
    for (lane, team) in [("1", "A"), ("2", "B")] {
        let settings = json!({"match_id": id, "team": team, "cross_lane": true});
        api.put(&format!("/lanes/{lane}"), settings).await.is(201);
    }
    let mut on_lane_one = Vec::new();
    for _ in 0..4 {
        on_lane_one.push(api.get("/lanes/1").await.ok()["up"]["bowler"].clone());
        for lane in ["1", "2"] {
            api.post(&format!("/lanes/{lane}/rolls"), json!({"pins": 10})).await.ok();
        }
    }
    assert_eq!(json!(on_lane_one), json!(["A1", "B2", "A3", "B4"]));

    let state =
        api.post(&format!("{path}/rolls"), json!({"pins": 9, "bowler_number": 2})).await.ok();
    let game = &side(&state, "A")["games"][0];
    assert_eq!(game["thrown_by"], json!([1, 2, 3, 4, 2]));
    let correct = |numbers| json!({"games": [{"id": game["id"], "thrown_by": numbers}]});
    let scores = format!("{path}/scores");
    for wrong in [json!([1, 2]), json!([1, 2, 3, 4, 6])] {
        api.patch(&scores, correct(wrong)).await.invalid("games[0].thrown_by");
    }
    let state = api.patch(&scores, correct(json!([2, 1, 3, 4, 5]))).await.ok();
    assert_eq!(side(&state, "A")["games"][0]["thrown_by"], json!([2, 1, 3, 4, 5]));
}

async fn a_best_of_ends_when_it_is_won_and_reopens_when_that_is_corrected(api: Api) {
    let mut body = sides("baker", 2);
    body["best_of"] = json!(5);
    let path = api.create_match(body).await;
    let mut state = api.get(&path).await.ok();
    // B has far more pins, and A has two wins and two ties.
    for (index, scores) in [[151, 150], [100, 100], [151, 150], [120, 120]].iter().enumerate() {
        assert_eq!(state["status"], "in_progress");
        for (name, score) in ["A", "B"].into_iter().zip(scores) {
            api.put(&format!("{}/rolls", game_of(&state, name, index)), json!({"score": score}))
                .await
                .ok();
        }
        state = api.get(&path).await.ok();
    }
    let result =
        |state: &Value, name| json!([side(state, name)["wins"], side(state, name)["winner"]]);
    assert_eq!(
        json!([state["status"], result(&state, "A"), result(&state, "B")]),
        json!(["complete", [3, true], [1, false]])
    );
    assert_eq!(side(&state, "A")["games"][4]["status"], "skipped");
    assert_eq!(side(&state, "A")["totals"], json!([151, 100, 151, 120, null]));
    api.post(&format!("{path}/rolls"), json!({"pins": 1})).await.refused(409, "match_complete");

    let score = |name, index: usize, score| json!({"id": side(&state, name)["games"][index]["id"], "scores": {"score": score}});
    let games = json!({"games": [score("B", 3, 300), score("A", 4, 101), score("B", 4, 100)]});
    let state = api.patch(&format!("{path}/scores"), games).await.ok();
    assert_eq!(json!([result(&state, "A"), side(&state, "A")["rank"]]), json!([[3.5, true], 2]));

    let games = json!({"games": [score("A", 1, 101)]});
    let state = api.patch(&format!("{path}/scores"), games).await.ok();
    assert_eq!(side(&state, "A")["games_won"], json!([1, 2, 3]));
}

#[tokio::test]
async fn a_best_of_between_two_bowlers_counts_no_blind_after_it_is_won() {
    let api = serve(|_| {}).await;
    let bowlers =
        json!([{"name": "Ana"}, {"name": "Bo", "average": 100, "absent_games": [1, 2, 3]}]);
    let path = api.create_match(json!({"best_of": 3, "bowlers": bowlers})).await;
    for _ in 0..24 {
        api.post(&format!("{path}/rolls"), json!({"pins": 10})).await.ok();
    }
    let state = api.get(&path).await.ok();
    assert_eq!(
        json!([state["status"], side(&state, "Bo")["totals"]]),
        json!(["complete", [90, 90, null]])
    );
    let state = api.post(&format!("{path}/undo"), json!({})).await.ok();
    assert_eq!(
        column(&state["bowlers"][0]["games"], "status"),
        json!(["complete", "in_progress", "in_progress"])
    );
}

#[tokio::test]
async fn what_a_format_cannot_have_is_refused() {
    let api = serve(|_| {}).await;
    let with = |mut body: Value, key: &str, value: Value| {
        body[key] = value;
        body
    };
    for (body, field) in [
        (sides("scotch_doubles", 3), "bowlers"),
        (sides("baker", 1), "bowlers"),
        (sides("baker", 11), "bowlers"),
        (json!({"format": "baker", "bowlers": [{"name": "Ana"}]}), "bowlers[0].team"),
        (with(sides("baker", 2), "best_of", json!(4)), "best_of"),
        (with(sides("baker", 2), "best_of", json!(13)), "best_of"),
        (with(with(sides("baker", 2), "best_of", json!(3)), "game_count", json!(2)), "game_count"),
        (json!({"best_of": 3, "bowlers": [{"name": "Ana"}]}), "best_of"),
        (json!({"bowlers": [{"name": "Ana", "bench": true}]}), "bowlers[0].bench"),
    ] {
        api.post("/matches", body).await.invalid(field);
    }
    let path = api.create_match(with(sides("scotch_doubles", 2), "best_of", json!(3))).await;
    let before = api.get(&path).await.ok();
    for (change, field) in [
        (json!({"absent_games": [1]}), "absent_games"),
        (json!({"withdrawn": true}), "withdrawn"),
        (json!({"bench": true}), "bench"),
        (json!({"team": "B"}), "team"),
        (json!({"replaces": 3}), "replaces"),
        (json!({"replaces": 9}), "replaces"),
    ] {
        api.patch(&format!("{path}/bowlers/1"), change).await.invalid(field);
    }
    api.post(&format!("{path}/bowlers"), json!({"name": "C1", "team": "C"})).await.invalid("team");
    api.post(&format!("{path}/bowlers"), json!({"name": "A3", "team": "A"})).await.invalid("bench");
    api.patch(&path, json!({"game_count": 4})).await.invalid("game_count");
    assert_eq!(api.get(&path).await.ok(), before);
}
