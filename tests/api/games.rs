//! Creating, scoring and simulating single games.

use serde_json::{Value, json};

use crate::support::{Api, cases, rolls, serve};

on_every_store!(
    a_game_shows_its_unresolved_bonuses,
    known_games_score_as_they_should,
    illegal_games_are_refused_and_not_stored,
    a_refused_ball_names_its_place_and_changes_nothing,
    a_foul_counts_nothing_whatever_fell,
    racing_rolls_fill_one_game_exactly,
    a_seed_repeats_its_game,
    the_sheet_is_drawn_as_on_paper,
);

async fn a_game_shows_its_unresolved_bonuses(api: Api) {
    let path =
        api.game(json!({"bowler": " Ana ", "started_at": "2026-03-01T20:04:05.1209+01:00"})).await;
    for pins in [10, 7, 3, 10, 9] {
        api.post(&format!("{path}/rolls"), json!({"pins": pins})).await.ok();
    }
    let frame = |number, kind, rolls: Value, pins, bonus, pending, score: Value, total: Value| {
        json!({"number": number, "kind": kind, "rolls": rolls, "pins": pins, "bonus": bonus,
               "bonus_pending": pending, "score": score, "total": total})
    };
    let strike = json!([{"pins": 10, "mark": "X"}]);
    let spare = json!([{"pins": 7, "mark": "7"}, {"pins": 3, "mark": "/"}]);
    let expected = json!({
        "id": path.trim_start_matches("/games/"), "bowler": "Ana",
        "started_at": "2026-03-01T19:04:05.120Z", "match_id": null, "seed": null, "total_only": false, "version": 6,
        "game_number": null, "league_id": null, "tags": {},
        "rules": "standard", "frame_count": 10, "status": "in_progress", "score": 68, "max_score": 260,
        "next": {"frame": 4, "ball": 2, "pins_standing": 1}, "notation": "X 7/ X 9",
        "frames": [
            frame(1, "strike", strike.clone(), 10, 10, 0, json!(20), json!(20)),
            frame(2, "spare", spare, 10, 10, 0, json!(20), json!(40)),
            frame(3, "strike", strike, 10, 9, 1, Value::Null, Value::Null),
            frame(4, "in_progress", json!([{"pins": 9, "mark": "9"}]), 9, 0, 0, Value::Null, Value::Null),
        ],
    });
    assert_eq!(api.get(&path).await.ok(), expected);
}

async fn known_games_score_as_they_should(api: Api) {
    for [rules, pins, status, score, best, notation, totals] in
        cases(include_str!("../cases/scored.txt"))
    {
        let path = api.game(json!({"rules": rules, "rolls": rolls(pins)})).await;
        let game = api.get(&path).await.ok();
        let frames = game["frames"].as_array().unwrap();
        let running: Value = frames.iter().map(|frame| frame["total"].clone()).collect();
        let figures = [&game["score"], &game["max_score"], &running].map(Value::to_string);
        assert_eq!(figures, [score, best, totals], "{pins}");
        assert_eq!([&game["status"], &game["notation"]], [status, notation], "{pins}");
    }
}

async fn illegal_games_are_refused_and_not_stored(api: Api) {
    for [pins, code] in cases(include_str!("../cases/illegal.txt")) {
        api.post("/games", json!({"rolls": rolls(pins)})).await.refused(422, code);
    }
    assert_eq!(api.get("/games").await.ok()["games"], json!([]));
}

async fn a_refused_ball_names_its_place_and_changes_nothing(api: Api) {
    let path = api.game(json!({"rolls": [10, 10, 7]})).await;
    let before = api.get(&path).await.ok();
    let problem =
        api.post(&format!("{path}/rolls"), json!({"pins": 5})).await.refused(422, "too_many_pins");
    let expected = json!({
        "title": "Unprocessable Content", "status": 422, "code": "too_many_pins",
        "detail": "Frame 3, ball 2: 5 pins were reported, but only 3 are standing.",
        "reason": "too_many_pins", "values": {"pins": 5, "count": 3, "frame": 3, "at_ball": 2},
        "frame": 3, "ball": 2, "pins_standing": 3,
    });
    assert_eq!(problem, expected);
    assert_eq!(api.get(&path).await.ok(), before);
}

async fn a_foul_counts_nothing_whatever_fell(api: Api) {
    let path = api.game(json!({})).await;
    let game = api.post(&format!("{path}/rolls"), json!({"foul": true, "pins": 8})).await.ok();
    assert_eq!(game["frames"][0]["rolls"], json!([{"pins": 0, "mark": "F", "foul": true}]));
    assert_eq!(game["next"], json!({"frame": 1, "ball": 2, "pins_standing": 10}));
}

async fn racing_rolls_fill_one_game_exactly(api: Api) {
    let path = api.game(json!({})).await;
    let roll =
        |_| tokio::spawn(api.post(&format!("{path}/rolls"), json!({"pins": 1})).into_future());
    let replies = futures_util::future::try_join_all((0..25).map(roll)).await.unwrap();
    let count = |status| replies.iter().filter(|reply| reply.status == status).count();
    assert_eq!((count(200), count(409)), (20, 5));
    let game = api.get(&path).await.ok();
    assert_eq!([&game["score"], &game["version"]], [20, 21]);
}

async fn a_seed_repeats_its_game(api: Api) {
    let random = async |body| api.get(&api.post("/games/random", body).await.location()).await.ok();
    let first = random(json!({"bowler": "Ana"})).await;
    assert_eq!([&first["status"], &first["bowler"]], ["complete", "Ana"]);
    assert_eq!(random(json!({"seed": first["seed"]})).await["frames"], first["frames"]);

    // A seed must give the same game in every release.
    for (seed, notation) in [
        (0, "5/ G7 G4 15 11 11 61 54 2- 4/6"),
        (42, "52 9/ 63 G9 72 X 8/ 61 X 4/8"),
        (9007199254740991, "81 2/ 1- 53 3- 72 9- 42 9/ 7/G"),
    ] {
        let game = random(json!({"seed": seed})).await;
        assert_eq!(
            (game["seed"].as_u64(), game["notation"].as_str()),
            (Some(seed), Some(notation))
        );
    }
    api.post("/games/random", json!({"seed": 1_u64 << 53})).await.invalid("seed");
}

#[tokio::test]
async fn a_random_ball_is_uniform_over_the_pins() {
    let api = serve(|_| {}).await;
    let mut counts = [0.0; 11];
    for seed in 0..330 {
        let game = api.post("/games/random", json!({"seed": seed})).await.json;
        for frame in game["frames"].as_array().unwrap() {
            counts[frame["rolls"][0]["pins"].as_u64().unwrap() as usize] += 1.0;
        }
    }
    let chi_squared: f64 =
        counts.iter().map(|count| (count - 300.0) * (count - 300.0) / 300.0).sum();
    assert!(chi_squared < 29.6, "beyond the 99.9th percentile: {counts:?}");
}

async fn the_sheet_is_drawn_as_on_paper(api: Api) {
    let rolls = json!([10, {"pins": 8, "split": true}, 2, 9, 0, 10, 10, 10, 10, 10, 10, 10, 7]);
    let path = api
        .game(json!({"bowler": "Ana", "started_at": "2026-03-01T19:00:00Z", "rolls": rolls}))
        .await;
    let expected = "\
Ana, 2026-03-01T19:00:00.000Z, standard rules
+------+------+------+------+------+------+------+------+------+---------+
|  1   |  2   |  3   |  4   |  5   |  6   |  7   |  8   |  9   |   10    |
+------+------+------+------+------+------+------+------+------+---------+
|    X |(8) / | 9  - |    X |    X |    X |    X |    X |    X | X  7    |
|  20  |  39  |  48  |  78  | 108  | 138  | 168  | 198  | 225  |    .    |
+------+------+------+------+------+------+------+------+------+---------+
Score 242, best possible 245. Next: frame 10, ball 3.
";
    assert_eq!(api.get(&format!("{path}/sheet")).await.is(200).text, expected);
}
