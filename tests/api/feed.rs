//! The feed of results, by the page and as a stream.

use std::fs;

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    backup::restore,
    leagues::small_league,
    support::{Api, Backend, DatabaseFolder, Stream, column, game_path, serve, serve_on},
    tokens::phone_of,
};

on_every_store_with_a_key!(
    a_follower_keeps_in_step_with_single_games,
    a_follower_keeps_in_step_with_matches,
    a_follower_keeps_in_step_with_a_league,
    a_follower_keeps_in_step_with_imports_and_renames,
    balls_in_mid_game_and_simulated_games_add_nothing,
    a_bowlers_follower_hears_of_games_that_leave_them,
    pages_come_oldest_first,
    another_stores_cursor_and_one_from_before_a_restore_have_expired,
    a_stream_resumes_where_it_stopped,
    a_stream_ends_when_its_token_is_revoked,
);

async fn a_follower_keeps_in_step_with_single_games(api: Api) {
    let mut follower = api.follow("").await;
    let game = api.game(json!({"bowler": "Ana", "rolls": vec![10; 11]})).await;
    let rolls = format!("{game}/rolls");
    // The correction and the spelling change no index entry, so PostgreSQL's fast path must pass them up.
    for (what, call, count) in [
        ("the last ball", api.post(&rolls, json!({"pins": 10})), 1),
        ("a correction", api.put(&format!("{game}/frames/1"), json!({"rolls": [9, 1]})), 1),
        ("a new spelling", api.patch(&game, json!({"bowler": "ANA"})), 1),
        ("a tag", api.patch(&game, json!({"tags": {"ball": "Red"}})), 1),
        ("an undo", api.post(&format!("{game}/undo"), json!({})), 0),
        ("a total", api.put(&rolls, json!({"score": 150})), 1),
        ("a PUT", api.put(&game, json!({"score": 160})), 1),
        ("a batch", api.post("/games/batch", json!({"create": [{"score": 1}, {"score": 2}]})), 3),
        ("a deletion", api.delete(&game), 2),
    ] {
        assert!(call.await.status < 300, "{what}");
        assert_eq!(follower.assert_in_step(what).await, count, "{what}");
    }
}

async fn a_follower_keeps_in_step_with_matches(api: Api) {
    let mut follower = api.follow("").await;
    api.put("/lanes/1", json!({})).await.is(201);
    let created =
        api.post("/lanes/1/matches", json!({"bowlers": [{"name": "Ana"}, {"name": "Bo"}]})).await;
    let ids = [0, 1].map(|index| created.json["bowlers"][index]["games"][0]["id"].clone());
    let path = created.location();
    let ana = format!("{path}/bowlers/1");
    let scores = json!({"games": [
        {"id": ids[0], "scores": {"score": 150}}, {"id": ids[1], "scores": {"rolls": vec![10; 11]}},
    ]});
    for (what, call, count) in [
        ("a score sheet", api.patch(&format!("{path}/scores"), scores), 1),
        ("a lane's ball", api.post("/lanes/1/rolls", json!({"pins": 10})), 2),
        ("a lane's undo", api.post("/lanes/1/undo", json!({})), 1),
        ("a match's ball", api.post(&format!("{path}/rolls"), json!({"pins": 9})), 2),
        ("a match's tag", api.patch(&path, json!({"tags": {"kind": "final"}})), 2),
        ("a move", api.patch(&path, json!({"started_at": "2026-03-01T19:00:00Z"})), 2),
        ("a new name", api.patch(&ana, json!({"name": "Anita"})), 2),
        ("a guest's mark", api.patch(&ana, json!({"guest": true})), 2),
        ("an absence", api.patch(&ana, json!({"absent_games": [1]})), 1),
        ("no absence", api.patch(&ana, json!({"absent_games": []})), 2),
        ("a rename", api.post("/bowlers/rename", json!({"from": "Bo", "to": "Bob"})), 2),
        ("a deletion", api.delete(&path), 0),
    ] {
        assert!(call.await.status < 300, "{what}");
        assert_eq!(follower.assert_in_step(what).await, count, "{what}");
    }
}

async fn a_follower_keeps_in_step_with_a_league(api: Api) {
    let mut follower = api.follow("").await;
    let league = api.post("/leagues", small_league(json!({}))).await.location();
    let copy = api.post("/leagues", small_league(json!({}))).await.location();
    let recap = |score: u16| {
        let line = |member| json!({"member_number": member, "scores": [score, 150, 150]});
        api.put(&format!("{league}/weeks/1/teams/1"), json!({"lineup": [line(1), line(2)]}))
    };
    recap(100).await.ok();
    assert_eq!(follower.assert_in_step("a recap").await, 6);
    let file = api.get(&format!("{league}/export")).await.is(200).text;
    for (what, call, count) in [
        ("a correction", recap(200), 6),
        ("a new name", api.patch(&format!("{league}/members/1"), json!({"name": "Anita"})), 6),
        ("a new time", api.patch(&league, json!({"time_zone": "Asia/Seoul"})), 6),
        ("an import", api.call(Method::POST, &format!("{copy}/import")).body(file), 12),
        ("a rename", api.post("/bowlers/rename", json!({"from": "Bo", "to": "Bob"})), 12),
        ("a deletion", api.delete(&league), 6),
    ] {
        let reply = call.await;
        assert!(reply.status < 300, "{what}: {}", reply.text);
        assert_eq!(follower.assert_in_step(what).await, count, "{what}");
    }
}

async fn a_follower_keeps_in_step_with_imports_and_renames(api: Api) {
    let mut follower = api.follow("limit=500").await;
    let file = |name: &str, count| {
        format!("Date,Name,Score\n{}", format!("2026-03-01,{name},150\n").repeat(count))
    };
    // This is more than one statement takes.
    let first = api.import("", file("Ana", 1010)).await.ok();
    api.import("dry_run=true", file("Cy", 1)).await.ok();
    assert_eq!(follower.assert_in_step("an import").await, 1010);
    api.undo(&first).await.ok();
    assert_eq!(follower.assert_in_step("its undo").await, 0);

    api.import("", file("Ana", 3)).await.ok();
    api.post("/bowlers/rename", json!({"from": "Ana", "to": "Bo"})).await.ok();
    assert_eq!(follower.assert_in_step("a rename").await, 3);
    let replacing = api.import("overlap=replace", file("Bo", 2)).await.ok();
    assert_eq!(follower.assert_in_step("a replacement").await, 2);
    api.undo(&replacing).await.ok();
    assert_eq!(follower.assert_in_step("putting games back").await, 3);

    api.import("", file("Di", 1)).await.ok();
    assert_eq!(follower.assert_in_step("another import").await, 4);
    api.undo_import("", file("Di", 1)).await.ok();
    assert_eq!(follower.assert_in_step("an undo by file").await, 3);
}

async fn balls_in_mid_game_and_simulated_games_add_nothing(api: Api) {
    api.put("/lanes/1", json!({})).await.is(201);
    let new = json!({"bowlers": [{"name": "Ana"}], "game_count": 2});
    let state = api.post("/lanes/1/matches", new).await.json;
    api.put(&format!("{}/rolls", game_path(&state, 1, 1)), json!({"score": 150})).await.ok();
    let reopened = api.game(json!({"score": 150})).await;
    api.put(&format!("{reopened}/rolls"), json!({"rolls": []})).await.ok();

    let before = api.follow("").await.cursor;
    let game = api.game(json!({"bowler": "Ana"})).await;
    for target in [&game, &reopened, "/lanes/1"] {
        for number in 0..11 {
            let ball = api.post(&format!("{target}/rolls"), json!({"pins": 10}));
            ball.idempotency_key(&number.to_string()).await.ok();
        }
        api.post(&format!("{target}/undo"), json!({})).await.ok();
    }
    let simulated = api.post("/games/random", json!({"bowler": "Ana"})).await.location();
    for path in [game, simulated] {
        api.patch(&path, json!({"tags": {"ball": "Red"}})).await.ok();
        api.delete(&path).await.is(204);
    }
    assert_eq!(api.follow("").await.cursor, before);
}

async fn a_bowlers_follower_hears_of_games_that_leave_them(desk: Api) {
    let mut follower = phone_of(&desk, "Ana").await.follow("bowler=ana").await;
    // This gives the score in the last change, which is null if the game has left.
    let mut news = async || follower.catch_up().await.last().map(|it| it["game"]["score"].clone());
    let game = desk.game(json!({"bowler": "Bo", "score": 150})).await;
    assert_eq!(news().await, None);
    for (call, expected) in [
        (desk.patch(&game, json!({"bowler": "ANA"})), json!(150)),
        (desk.patch(&game, json!({"guest": true})), json!(null)),
        (desk.patch(&game, json!({"guest": false})), json!(150)),
        (desk.put(&game, json!({"bowler": "Ana", "rolls": [1]})), json!(1)),
        // The follower has a copy of the reopened game, so it must hear of these too.
        (desk.put(&game, json!({"bowler": "Bo", "rolls": [2]})), json!(null)),
        (desk.patch(&game, json!({"bowler": "Ana"})), json!(2)),
        (desk.delete(&game), json!(null)),
    ] {
        assert!(call.await.status < 300);
        assert_eq!(news().await, Some(expected));
    }
}

async fn pages_come_oldest_first(api: Api) {
    let start = api.follow("").await.cursor;
    for score in 1..=7 {
        api.game(json!({"bowler": if score % 2 == 0 { "Ana" } else { "Bo" }, "score": score}))
            .await;
    }
    for (query, pages) in [
        ("limit=3", json!([[1, 2, 3], [4, 5, 6], [7]])),
        ("limit=7", json!([[1, 2, 3, 4, 5, 6, 7]])),
        ("limit=2&bowler=Ana", json!([[2, 4], [6]])),
        ("bowler=Cy", json!([[]])),
    ] {
        let mut cursor = start.clone();
        let pages = pages.as_array().unwrap();
        for (number, scores) in (1..).zip(pages) {
            let page = api.get(&format!("/games/changes?after={cursor}&{query}")).await.ok();
            assert_eq!(column(&column(&page["changes"], "game"), "score"), *scores);
            assert_eq!(page["has_more"], number < pages.len(), "{query}");
            cursor = page["next_cursor"].as_str().unwrap().into();
        }
        assert_eq!(cursor, api.follow("").await.cursor);
    }
    api.get("/games/changes?after=soon").await.invalid("after");
    api.get("/games/changes?limit=0").await.invalid("limit");
}

async fn assert_expired(api: &Api, cursor: &str) {
    for call in [
        api.get(&format!("/games/changes?after={cursor}")),
        api.get("/games/changes/events").header("last-event-id", cursor),
    ] {
        call.await.refused(410, "cursor_expired");
    }
}

async fn another_stores_cursor_and_one_from_before_a_restore_have_expired(api: Api) {
    let other = serve(|_| {}).await;
    let mut cursors = Vec::new();
    // The two feeds are of the same length, first with no change and then with one.
    for _ in 0..2 {
        assert_expired(&api, &other.follow("").await.cursor).await;
        cursors.push(api.follow("").await.cursor);
        for store in [&api, &other] {
            store.game(json!({"score": 150})).await;
        }
    }
    assert_expired(&api, &"f".repeat(32)).await;

    let target = Backend::sqlite().await;
    restore(&target, &api.get("/backup").await.text).await.unwrap();
    let restored = serve_on(target.database.clone()).await;
    restored.game(json!({"score": 150})).await;
    for cursor in cursors {
        assert_expired(&restored, &cursor).await;
    }
}

#[tokio::test]
async fn a_cursor_outlasts_a_restart_but_not_putting_an_older_file_back() {
    let folder = DatabaseFolder::new();
    let server = folder.serve("games.db").await;
    let game = server.api.game(json!({"score": 100})).await;
    let early = server.api.follow("").await;
    server.stop("TERM").await;
    fs::copy(folder.path("games.db"), folder.path("older.db")).unwrap();

    let server = folder.serve("games.db").await;
    server.api.put(&game, json!({"score": 150})).await.ok();
    let page = server.api.get(&early.next_url()).await.ok();
    assert_eq!(page["changes"][0]["game"]["score"], 150);
    server.stop("TERM").await;

    let server = folder.serve("older.db").await;
    let late = page["next_cursor"].as_str().unwrap();
    assert_expired(&server.api, late).await;
    // The older file now has an entry with the same number, for the same game.
    server.api.put(&game, json!({"score": 200})).await.ok();
    assert_expired(&server.api, late).await;
}

/// The id of the next event or heartbeat, and the score of its game.
async fn next_event(stream: &mut Stream) -> (String, Value) {
    let block = stream.next_block().await.unwrap();
    let field = |name| block.lines().find_map(|line| line.strip_prefix(name));
    assert_eq!(field("event: "), field("data: ").and(Some("change")));
    let change: Value = serde_json::from_str(field("data: ").unwrap_or("null")).unwrap();
    (field("id: ").unwrap().into(), change["game"]["score"].clone())
}

async fn a_stream_resumes_where_it_stopped(api: Api) {
    let add =
        async |bowler: &str, score: u16| api.game(json!({"bowler": bowler, "score": score})).await;
    add("Ana", 1).await;
    let mut stream = api.get("/games/changes/events?bowler=Ana").stream().await;
    let (start, _) = next_event(&mut stream).await;
    add("Bo", 2).await;
    add("Ana", 3).await;
    let (last_id, score) = next_event(&mut stream).await;
    assert_eq!(score, 3);
    drop(stream);

    add("Ana", 4).await;
    // A browser that reconnects sends its first URL again, so the header must win.
    let url = format!("/games/changes/events?bowler=Ana&after={start}");
    for (call, scores) in
        [(api.get(&url).header("last-event-id", &last_id), &[4][..]), (api.get(&url), &[3, 4])]
    {
        let mut stream = call.stream().await;
        assert!(next_event(&mut stream).await.1.is_null(), "a heartbeat comes first");
        for &score in scores {
            assert_eq!(next_event(&mut stream).await.1, score);
        }
    }
    api.get(&url).header("last-event-id", "7").await.invalid("Last-Event-ID");
}

async fn a_stream_ends_when_its_token_is_revoked(desk: Api) {
    let phone = phone_of(&desk, "Ana").await;
    let mut stream = phone.get("/games/changes/events?bowler=Ana").stream().await;
    next_event(&mut stream).await;
    desk.game(json!({"bowler": "Ana", "score": 150})).await;
    assert_eq!(next_event(&mut stream).await.1, 150);
    desk.delete("/bowlers/token?name=Ana").await.is(204);
    desk.game(json!({"bowler": "Ana", "score": 160})).await;
    assert_eq!(stream.next_block().await, None);
}
