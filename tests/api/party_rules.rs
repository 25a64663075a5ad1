//! Short games, bumpers, eight- and seven-pin no-tap, and 3-6-9.

use serde_json::{Value, json};

use crate::{
    backup::restore,
    leagues::small_league,
    support::{Api, Backend, column, game_path, serve, serve_on},
};

on_every_store!(short_and_bumper_games_stay_out_of_averages_through_a_backup_and_an_export);

async fn roll(api: &Api, path: &str, balls: &[u8]) -> Value {
    for pins in balls {
        api.post(&format!("{path}/rolls"), json!({"pins": pins})).await.ok();
    }
    api.get(path).await.ok()
}

#[tokio::test]
async fn a_short_game_ends_with_a_frame_that_works_as_a_tenth() {
    let api = serve(|_| {}).await;
    let path = api.game(json!({"frame_count": 5, "notation": "X X X X X"})).await;
    let game = roll(&api, &path, &[10, 10]).await;
    assert_eq!(
        json!([game["frame_count"], game["status"], game["score"]]),
        json!([5, "complete", 150])
    );
    let sheet = api.get(&format!("{path}/sheet")).await.is(200);
    sheet.assert_mentions("|  4   |    5    |\n").assert_mentions("|    X | X  X  X |\n");

    let game = api.put(&format!("{path}/frames/5"), json!({"notation": "7/"})).await.ok();
    assert_eq!(game["next"], json!({"frame": 5, "ball": 3, "pins_standing": 10}));
    api.put(&format!("{path}/frames/6"), json!({"rolls": [10]})).await.invalid("frame");
    api.put(&format!("{path}/rolls"), json!({"score": 151})).await.invalid("score");
    let game = api.put(&format!("{path}/rolls"), json!({"score": 150})).await.ok();
    assert_eq!(game["frame_count"], 5);

    let too_long = json!({"frame_count": 2, "notation": "72 81 X"});
    assert_eq!(api.post("/score", too_long).await.refused(422, "invalid_notation")["frame"], 2);
    let random = api.post("/games/random", json!({"frame_count": 3, "average": 200})).await.is(201);
    assert_eq!(column(&random.json["frames"], "number"), json!([1, 2, 3]));
}

#[tokio::test]
async fn every_route_refuses_a_length_that_the_rules_do_not_allow() {
    let api = serve(|_| {}).await;
    for (rules, frames) in [("standard", 0), ("standard", 11), ("three_six_nine", 9)] {
        let mut body = json!({"rules": rules, "frame_count": frames});
        for path in ["/games", "/games/random", "/score", "/odds"] {
            api.post(path, body.clone()).await.invalid("frame_count");
        }
        body["bowlers"] = json!([{"name": "Ana"}]);
        api.post("/matches", body).await.invalid("frame_count");
        let file = format!("rules,frame_count,score\n{rules},{frames},30\n");
        api.import("", file).await.refused(422, "invalid_import");
    }
}

#[tokio::test]
async fn a_free_strike_comes_and_goes_with_the_ball_before_it() {
    let api = serve(|_| {}).await;
    let path = api.game(json!({"rules": "three_six_nine"})).await;
    let before = roll(&api, &path, &[7, 2, 8]).await;
    let game = roll(&api, &path, &[2]).await;
    assert_eq!(
        json!([game["notation"], game["score"], game["next"]["frame"]]),
        json!(["72 8/ X", 39, 4])
    );
    let free = &game["frames"][2];
    assert_eq!(
        json!([free["kind"], free["free"], free["rolls"], free["bonus_pending"]]),
        json!(["strike", true, [], 2])
    );
    api.get(&format!("{path}/sheet")).await.assert_mentions("| 8  / |    X |");
    api.put(&format!("{path}/frames/3"), json!({"rolls": [1, 2]})).await.invalid("frame");

    let undo = json!({"expect": {"frame": 2, "ball": 2}});
    assert_eq!(api.post(&format!("{path}/undo"), undo).await.ok()["frames"], before["frames"]);

    for (rolls, score) in [(vec![10; 9], 300), (vec![0; 14], 30)] {
        let game = api.put(&format!("{path}/rolls"), json!({"rolls": rolls})).await.ok();
        assert_eq!(json!([game["status"], game["score"]]), json!(["complete", score]));
        let written = json!({"rules": "three_six_nine", "notation": game["notation"]});
        assert_eq!(api.post("/score", written).await.ok()["frames"], game["frames"]);
    }
    api.put(&format!("{path}/rolls"), json!({"score": 29})).await.invalid("score");
}

#[tokio::test]
async fn notation_that_the_rules_would_misread_is_refused() {
    let api = serve(|_| {}).await;
    for (rules, notation, frame, cause) in [
        ("three_six_nine", "72 81 63", 3, "free strike"),
        ("eight_pin_no_tap", "72 81", 2, "eight is a strike"),
        ("eight_pin_no_tap", "(8)/", 1, "eight is a strike"),
        ("seven_pin_no_tap", "63 7-", 2, "seven is a strike"),
    ] {
        let reply = api.post("/score", json!({"rules": rules, "notation": notation})).await;
        assert_eq!(reply.assert_mentions(cause).refused(422, "invalid_notation")["frame"], frame);
    }
    for (rules, notation, read) in [
        ("three_six_nine", "72 81", "72 81 X"),
        ("three_six_nine", "7 2 8 1 10 10", "72 81 X X"),
        ("seven_pin_no_tap", "7 8 63 G7", "X X 63 G7"),
    ] {
        let game = api.post("/score", json!({"rules": rules, "notation": notation})).await.ok();
        assert_eq!(game["notation"], read);
    }
}

#[tokio::test]
async fn a_no_tap_strike_is_no_split() {
    let api = serve(|_| {}).await;
    let rolls =
        json!([{"standing": [7, 10]}, {"pins": 8, "split": true}, {"standing": [4, 7, 10]}, 1]);
    let path = api.game(json!({"rules": "eight_pin_no_tap", "rolls": rolls})).await;
    let game = api.put(&format!("{path}/frames/2"), json!({"rolls": [8]})).await.ok();
    assert_eq!(json!([game["notation"], game["score"]]), json!(["X X (7)1", 53]));
}

#[tokio::test]
async fn the_odds_know_the_length_and_the_free_strikes() {
    let api = serve(|_| {}).await;
    let range = |odds: &Value| {
        let scores = odds["distribution"].as_array().unwrap();
        json!([scores[0]["score"], scores.last().unwrap()["score"], odds["target"]["status"]])
    };
    for (body, expected) in [
        (json!({"frame_count": 5, "target_score": 151}), json!([0, 150, "out_of_reach"])),
        (json!({"rules": "three_six_nine", "target_score": 30}), json!([30, 300, "clinched"])),
        (json!({"rules": "three_six_nine", "target_score": 31}), json!([30, 300, "possible"])),
    ] {
        assert_eq!(range(&api.post("/odds", body).await.ok()), expected);
    }
    let perfect = json!({"rules": "three_six_nine", "target_score": 300});
    let needs = &api.post("/odds", perfect).await.ok()["target"]["needs"];
    assert_eq!(needs["rolls"], json!(vec![10; 9]));
}

#[tokio::test]
async fn a_short_match_scales_its_handicaps_and_blinds() {
    let api = serve(|_| {}).await;
    let bowlers = json!([
        {"name": "Ana", "average": 150}, {"name": "Bo", "handicap": 20},
        {"name": "Cy", "average": 171, "absent_games": [1]}, {"vacant": true},
    ]);
    let path = api
        .create_match(
            json!({"handicap_formula": {"basis": 200, "percent": 90}, "bowlers": bowlers}),
        )
        .await;
    let state = api.patch(&path, json!({"frame_count": 5})).await.ok();
    assert_eq!(column(&state["bowlers"], "effective_handicap"), json!([22, 20, 13, 36]));
    assert_eq!(column(&state["bowlers"], "scratch"), json!([0, 0, 80, 60]));
    assert_eq!(state["bowlers"][0]["games"][0]["max_score"], 150);

    roll(&api, &path, &[3]).await;
    api.patch(&path, json!({"frame_count": 6})).await.refused(409, "has_scores");
    let state = api.patch(&path, json!({"frame_count": 5, "game_count": 2})).await.ok();
    assert_eq!(column(&state["bowlers"][0]["games"], "frame_count"), json!([5, 5]));
}

#[tokio::test]
async fn a_lane_says_when_to_raise_the_bumpers_and_a_game_remembers_them() {
    let api = serve(|_| {}).await;
    api.put("/lanes/1", json!({})).await.is(201);
    let bowlers = json!([{"name": "Ana", "bumpers": true}, {"name": "Bo"}]);
    api.post("/lanes/1/matches", json!({"bowlers": bowlers, "game_count": 2})).await.is(201);
    let lane = api.get("/lanes/1").await.ok();
    assert_eq!(lane["up"]["bumpers"], true);
    let path = format!("/matches/{}", lane["match_id"].as_str().unwrap());
    assert_eq!(roll(&api, "/lanes/1", &[10]).await["up"]["bumpers"], false);
    roll(&api, "/lanes/1", &[10]).await;

    let set = |number: usize, bumpers: bool| {
        api.patch(&format!("{path}/bowlers/{number}"), json!({"bumpers": bumpers}))
    };
    let marks = |state: &Value, index: usize| column(&state["bowlers"][index]["games"], "bumpers");
    let state = set(1, false).await.ok();
    assert_eq!(state["up"]["bumpers"], false);
    assert_eq!(marks(&state, 0), json!([true, null]));
    let corrected = api.patch(&game_path(&state, 1, 1), json!({"bumpers": false})).await.ok();
    assert_eq!(corrected["bumpers"], Value::Null);
    api.patch(&game_path(&state, 1, 2), json!({"bumpers": true})).await.refused(409, "in_match");

    // A game under way is marked only once a ball is thrown with the bumpers up.
    assert_eq!(marks(&set(2, true).await.ok(), 1), json!([null, true]));
    assert_eq!(marks(&roll(&api, &path, &[10, 10]).await, 1), json!([true, true]));
}

#[tokio::test]
async fn a_pair_of_lanes_passes_over_free_frames_and_counts_whole_games() {
    let api = serve(|_| {}).await;
    let bowlers = json!([{"name": "Ana", "team": "A"}, {"name": "Bo", "team": "B"}]);
    let path = api.create_match(json!({"rules": "three_six_nine", "bowlers": bowlers})).await;
    let id = api.get(&path).await.ok()["id"].take();
    for (lane, team) in [("/lanes/1", "A"), ("/lanes/2", "B")] {
        api.put(lane, json!({"match_id": id, "team": team, "cross_lane": true})).await.is(201);
    }
    let mut on_first_lane = Vec::new();
    while api.get(&path).await.ok()["status"] != "complete" {
        for lane in ["/lanes/1", "/lanes/2"] {
            let up = api.get(lane).await.ok()["up"].take();
            if lane == "/lanes/1" && up["ball"] == 1 {
                on_first_lane.push(format!("{}{}", up["bowler"].as_str().unwrap(), up["frame"]));
            }
            if !up.is_null() {
                roll(&api, lane, &[10]).await;
            }
        }
    }
    assert_eq!(on_first_lane, ["Ana1", "Bo2", "Bo4", "Ana5", "Ana7", "Bo8", "Bo10"]);

    api.put("/lanes/3", json!({})).await.is(201);
    let short = json!({"frame_count": 4, "bowlers": [{"name": "Cy"}]});
    api.post("/lanes/3/matches", short).await.is(201);
    let game = game_path(&api.get("/lanes/3").await.ok()["match"], 1, 1);
    api.put(&format!("{game}/rolls"), json!({"score": 60})).await.ok();
    let mut frames = column(&api.get("/visits").await.ok()["visits"], "frames");
    frames.as_array_mut().unwrap().sort_by_key(Value::as_u64);
    assert_eq!(frames, json!([4, 20]));
}

#[tokio::test]
async fn a_league_may_use_party_rules_but_no_bumpers() {
    let api = serve(|_| {}).await;
    let league =
        api.post("/leagues", small_league(json!({"rules": "three_six_nine"}))).await.location();
    let recap = |first: u16| {
        let lineup = json!([{"member_number": 1, "scores": [first, 200, 200]}]);
        api.put(&format!("{league}/weeks/1/teams/1"), json!({"lineup": lineup}))
    };
    recap(29).await.refused(422, "invalid_field");
    let state = recap(230).await.ok();
    assert_eq!(state["rules"], "three_six_nine");
    let bowler = format!("/matches/{}/bowlers/1", state["id"].as_str().unwrap());
    api.patch(&bowler, json!({"bumpers": true})).await.is(409).assert_mentions("no bumpers");
    api.patch(&game_path(&state, 1, 1), json!({"bumpers": true})).await.is(409);
}

async fn short_and_bumper_games_stay_out_of_averages_through_a_backup_and_an_export(api: Api) {
    let cursor = api.get("/games/changes").await.ok()["next_cursor"].take();
    api.game(json!({"bowler": "Ana", "score": 100})).await;
    api.game(json!({"bowler": "Ana", "score": 140, "frame_count": 5})).await;
    api.game(json!({"bowler": "Ana", "rules": "three_six_nine", "rolls": vec![0; 14]})).await;
    let mut paths = Vec::new();
    for (frame_count, bumpers, strikes) in [(10, true, 12), (2, false, 4)] {
        let bowlers = json!([{"name": "Ana", "bumpers": bumpers}]);
        let path = api.create_match(json!({"frame_count": frame_count, "bowlers": bowlers})).await;
        assert_eq!(roll(&api, &path, &vec![10; strikes]).await["status"], "complete");
        paths.push(path);
    }
    // An app that syncs needs every game, so the feed has them all.
    let feed = api.get(&format!("/games/changes?after={}", cursor.as_str().unwrap())).await.ok();
    assert_eq!(feed["changes"].as_array().unwrap().len(), 5);

    let target = Backend::sqlite().await;
    restore(&target, &api.get("/backup").await.is(200).text).await.unwrap();
    let restored = serve_on(target.database.clone()).await;
    for path in &paths {
        assert_eq!(restored.get(path).await.ok(), api.get(path).await.ok());
    }
    let imported = serve(|_| {}).await;
    imported.import("", api.get("/games/export?columns=all").await.is(200).text).await.ok();

    for api in [&api, &restored, &imported] {
        let mut scores = api.scores("bowler=ana").await;
        scores.sort_unstable();
        assert_eq!(scores, [30, 60, 100, 140, 300]);
        let stats = api.get("/stats?bowler=ana").await.ok();
        assert_eq!(json!([stats["games"], stats["average"]]), json!([1, 100.0]));
        assert_eq!(api.get("/stats?bowler=ana&rules=three_six_nine").await.ok()["average"], 30.0);
        assert_eq!(column(&api.get("/leaders").await.ok()["games"], "score"), json!([100]));
        assert_eq!(api.get("/bowlers").await.ok()["bowlers"][0]["average"], 100.0);
        assert_eq!(api.get("/games/export").await.is(200).text.lines().count(), 3);
    }
}

#[tokio::test]
async fn a_sheet_of_frames_or_balls_may_hold_short_games_and_free_strikes() {
    let api = serve(|_| {}).await;
    let header = "Bowler,Rules,Frame count,Bumpers,1,2,3,4,5,6,7,8,9,10\n";
    let rows = "Ana,,3,Yes,X,72,7/2,,,,,,,\n\
        Bo,three_six_nine,,no,72,72,X,72,72,,72,72,x,72\n";
    api.import("", [header, rows].concat()).await.ok();
    let ana = &api.get("/games?bowler=ana").await.ok()["games"][0];
    assert_eq!(json!([ana["status"], ana["score"], ana["bumpers"]]), json!(["complete", 40, true]));
    assert_eq!(api.scores("bowler=bo").await, [120]);
    for (row, cause) in [
        ("Cy,three_six_nine,,,72,72,72,,,,,,,", "free strike"),
        ("Cy,,2,,72,72,72,,,,,,,", "Frame 3"),
        ("Cy,,five,,72,,,,,,,,,", "1 to 10 frames"),
    ] {
        api.import("", [header, row].concat()).await.is(422).assert_mentions(cause);
    }

    let boxes = (1..=10).map(|frame| format!(",f{frame}_t1,f{frame}_t2")).collect::<String>();
    let row = format!("Di,three_six_nine{},7,2", ",7,2,7,2,,X".repeat(3));
    api.import("", format!("bowler,rules{boxes}\n{row}\n")).await.ok();
    assert_eq!(api.scores("bowler=di").await, [120]);

    api.import("", "bowler,score,frame_count\nEd,151,5\n")
        .await
        .is(422)
        .assert_mentions("0 to 150");
    for frames in [5, 6] {
        api.import("", format!("bowler,score,frame_count\nEd,90,{frames}\n")).await.ok();
    }
    assert_eq!(api.scores("bowler=ed").await, [90, 90]);
}
