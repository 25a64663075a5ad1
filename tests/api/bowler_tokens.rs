//! A bowler's own token, and the one for their friends. `tokens.rs` has the routes that each may call.

use serde_json::{Value, json};

use crate::{
    leagues::small_league,
    support::{Api, column, game_path, new_game_path},
    tokens::{bowler_token, phone_of},
};

on_every_store_with_a_key!(
    a_token_lasts_until_it_is_revoked,
    a_bowler_and_their_friend_read_only_that_bowlers_records,
    a_bowler_keeps_their_own_games,
    a_bowler_changes_no_game_that_is_not_theirs_before_and_after,
    a_key_that_another_has_used_changes_nothing,
    a_bowler_imports_and_undoes_only_their_own,
    a_bowler_reaches_only_the_matches_that_they_started,
    a_token_follows_a_rename_but_not_a_leagues,
    a_merge_revokes_the_tokens_of_both_names,
);

fn id_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap()
}

fn match_of(names: &[&str]) -> Value {
    json!({"bowlers": Value::from_iter(names.iter().map(|name| json!({"name": name})))})
}

/// A client that sends the token of this match or league.
pub async fn holder_of(path: &str, by: &Api) -> Api {
    by.with(by.post(&format!("{path}/token"), json!({})).await.ok()["token"].as_str().unwrap())
}

async fn a_token_lasts_until_it_is_revoked(desk: Api) {
    let reply = desk.post("/bowlers/token", json!({"name": "Zoë"})).await;
    assert_eq!(reply.header("cache-control"), "no-store");
    let own = bowler_token(&desk, "ZOË", false).await;
    assert_eq!(reply.ok(), json!({"token": own, "expires_at": null}));
    let phone = desk.with(&own);
    let friend = desk.with(&bowler_token(&desk, "Zoë", true).await);
    assert_eq!(phone.get("/bowlers/me").await.ok(), json!({"name": "Zoë", "read_only": false}));
    assert_eq!(friend.get("/bowlers/me").await.ok(), json!({"name": "Zoë", "read_only": true}));
    let path = phone.create_match(match_of(&["Zoë"])).await;
    let scorer = holder_of(&path, &phone).await;

    desk.delete("/bowlers/token?name=zoë&read_only=true").await.is(204);
    friend.get("/bowlers/me").await.refused(401, "unauthorized");
    phone.get("/bowlers/me").await.ok();
    scorer.patch(&path, json!({})).await.ok();

    let friend = desk.with(&bowler_token(&desk, "Zoë", true).await);
    for _ in 0..2 {
        desk.delete("/bowlers/token?name=zoë").await.is(204);
    }
    assert_ne!(bowler_token(&desk, "Zoë", false).await, own);
    for revoked in [&phone, &friend] {
        revoked.get("/games?bowler=Zoë").await.refused(401, "unauthorized");
    }
    scorer.patch(&path, json!({})).await.refused(401, "unauthorized");
}

async fn a_bowler_and_their_friend_read_only_that_bowlers_records(desk: Api) {
    desk.import("", "Name,Score\nAna,150\nBo,200").await.ok();
    let others = desk.post("/matches", match_of(&["Bo"])).await.is(201).json;
    for read_only in [false, true] {
        let reader = desk.with(&bowler_token(&desk, "Ana", read_only).await);
        assert_eq!(reader.scores("bowler=ANA").await, [150]);
        assert_eq!(reader.get("/stats?bowler=Ana").await.ok()["pinfall"], 150);
        assert!(!reader.get("/games/export?bowler=Ana").await.is(200).text.contains("Bo"));
        let in_others = format!("bowler=Ana&match_id={}", others["id"].as_str().unwrap());
        assert!(reader.scores(&in_others).await.is_empty());
        reader.get("/games?bowler=Ana&bowler=Bo").await.invalid("bowler");
    }
    let imports = phone_of(&desk, "Ana").await.get("/games/imports?bowler=Ana").await.ok();
    assert_eq!(column(&imports["imports"], "bowlers"), json!([["Ana"]]));
}

async fn a_bowler_keeps_their_own_games(desk: Api) {
    let phone = phone_of(&desk, "Ana").await;
    let from_desk = desk.game(json!({"bowler": "ana"})).await;
    for game in [phone.game(json!({"bowler": "ANA"})).await, from_desk] {
        for _ in 0..2 {
            phone.post(&format!("{game}/rolls"), json!({"pins": 10})).await.ok();
        }
        phone.post(&format!("{game}/undo"), json!({})).await.ok();
        let corrected = phone.put(&format!("{game}/frames/1"), json!({"rolls": [7, 2]})).await;
        assert_eq!(corrected.ok()["notation"], "72");
        phone.put(&format!("{game}/rolls"), json!({"score": 150})).await.ok();
        phone.patch(&game, json!({"bowler": "Ana", "tags": {"ball": "Red"}})).await.ok();
        assert_eq!(phone.scores("bowler=Ana&tag=ball:red").await, [150]);
        phone.put(&game, json!({"bowler": "Ana", "score": 160})).await.ok();
        phone.delete(&game).await.is(204);
    }
    phone.post("/games/batch", json!({"create": [{"bowler": "Ana", "score": 170}]})).await.ok();
    assert_eq!(desk.scores("").await, [170]);
}

async fn a_bowler_changes_no_game_that_is_not_theirs_before_and_after(desk: Api) {
    let phone = phone_of(&desk, "Ana").await;
    let own = desk.game(json!({"bowler": "Ana", "rolls": [1]})).await;
    let as_guest = desk.game(json!({"bowler": "Ana", "rolls": [1]})).await;
    desk.patch(&as_guest, json!({"guest": true})).await.ok();
    let league = desk.post("/leagues", small_league(json!({}))).await.location();
    let started = desk.post(&format!("{league}/weeks/1/start"), json!({})).await.ok();
    let league_match =
        format!("/matches/{}", started["weeks"][0]["pairings"][0]["match_id"].as_str().unwrap());
    let not_theirs = [
        desk.game(json!({"bowler": "Bo", "rolls": [1]})).await,
        desk.game(json!({"rolls": [1]})).await,
        as_guest,
        game_path(&desk.post("/matches", match_of(&["Ana"])).await.json, 1, 1),
        game_path(&phone.post("/matches", match_of(&["Ana"])).await.json, 1, 1),
        game_path(&desk.get(&league_match).await.ok(), 1, 1),
    ];
    let before = desk.games().await;

    // Each batch starts with something that is allowed, which must not be stored either.
    let batch = |list: &str, item: Value| {
        let mut body = json!({"create": [{"bowler": "Ana"}], "update": [], "delete": []});
        body[list].as_array_mut().unwrap().push(item);
        phone.post("/games/batch", body)
    };
    let mut calls = Vec::new();
    for game in &not_theirs {
        let take_over = json!({"bowler": "Ana", "guest": false});
        calls.extend([
            phone.post(&format!("{game}/rolls"), json!({"pins": 1})),
            phone.post(&format!("{game}/undo"), json!({})),
            phone.put(&format!("{game}/frames/1"), json!({"rolls": [2]})),
            phone.put(&format!("{game}/rolls"), json!({"score": 300})),
            phone.put(game, json!({"bowler": "Ana", "score": 300})),
            phone.patch(game, take_over.clone()),
            phone.delete(game),
            batch("update", json!({"id": id_of(game), "changes": take_over})),
            batch("delete", json!({"id": id_of(game)})),
        ]);
    }
    for elsewhere in [json!({"bowler": "Bo"}), json!({"bowler": null})] {
        calls.extend([
            phone.post("/games", elsewhere.clone()),
            phone.put(&new_game_path(), elsewhere.clone()),
            phone.put(&own, elsewhere.clone()),
            phone.patch(&own, elsewhere.clone()),
            batch("update", json!({"id": id_of(&own), "changes": elsewhere})),
            batch("create", elsewhere),
        ]);
    }
    calls.extend([
        phone.patch(&own, json!({"guest": true})),
        phone.patch(&format!("{league_match}/bowlers/1"), json!({"guest": false})),
        phone.post(&format!("{league_match}/token"), json!({})),
        phone.delete(&league_match),
    ]);
    for call in calls {
        call.await.refused(403, "forbidden");
    }
    assert_eq!(desk.games().await, before);
}

async fn a_key_that_another_has_used_changes_nothing(desk: Api) {
    const KEY: &str = "a-key-of-16-chars";
    let phone = phone_of(&desk, "Ana").await;
    let bos = json!({"bowler": "Bo", "score": 200});
    desk.post("/games", bos.clone()).idempotency_key(KEY).await.is(201);
    phone.post("/games", bos).idempotency_key(KEY).await.refused(403, "forbidden");
    for (path, body) in [
        ("/games", json!({"bowler": "Ana"})),
        ("/games/batch", json!({"create": [{"bowler": "Ana"}]})),
        ("/matches", match_of(&["Ana"])),
    ] {
        assert_eq!(phone.post(path, body).idempotency_key(KEY).await.json["code"], "key_reused");
    }
    assert_eq!(desk.scores("").await, [200]);

    // Repeating the desk's request does not make the match the bowler's.
    let create =
        |by: &Api| by.post("/matches", match_of(&["Ana"])).idempotency_key("the-desks-own-match");
    let path = create(&desk).await.location();
    create(&phone).await.ok();
    phone.post(&format!("{path}/token"), json!({})).await.refused(403, "forbidden");
}

async fn a_bowler_imports_and_undoes_only_their_own(desk: Api) {
    let [ana, bo] = [phone_of(&desk, "Ana").await, phone_of(&desk, "Bo").await];
    let file = |rows: &str| format!("Date,Name,Score\n{rows}");
    let desks_file = file("2026-03-01,Ana,100\n2026-03-01,Bo,110");
    let desks = desk.import("", desks_file.clone()).await.ok();
    let guests = "id,started_at,bowler,rules,notation,score,status,match_id,game_number,tags,guest\n\
                  ,2026-03-02,Ana,standard,X,10,,,,,true";
    for refused in [&desks_file, "Score\n150", guests] {
        ana.import("overlap=replace", refused).await.refused(403, "forbidden");
    }

    // A row that has the id of another's game does not take that game over.
    let id = desk.get("/games?bowler=Bo").await.ok()["games"][0]["id"].clone();
    let same_id = format!("id,Date,Name,Score\n{},2026-03-05,Ana,300", id.as_str().unwrap());
    let nothing = ana.import("overlap=replace", same_id).await.ok();
    assert_eq!(ana.undo(&nothing).await.ok()["removed"], 0);

    let own = ana.import("overlap=replace", file("2026-03-01,Ana,150")).await.ok();
    assert_eq!([desk.scores("bowler=Ana").await, desk.scores("bowler=Bo").await], [[150], [110]]);
    for call in [ana.undo(&desks), bo.undo(&own), ana.undo_import("", desks_file)] {
        call.await.refused(403, "forbidden");
    }
    desk.post("/bowlers/rename", json!({"from": "Ana", "to": "Anita"})).await.ok();
    ana.undo(&own).await.ok();
    assert_eq!(ana.scores("bowler=Anita").await, [100]);
}

async fn a_bowler_reaches_only_the_matches_that_they_started(desk: Api) {
    let [ana, bo] = [phone_of(&desk, "Ana").await, phone_of(&desk, "Bo").await];
    let assert_closed = async |phone: &Api, path: &str| {
        phone.post(&format!("{path}/token"), json!({})).await.refused(403, "forbidden");
        phone.delete(path).await.refused(403, "forbidden");
    };
    assert_closed(&ana, &desk.create_match(match_of(&["Ana"])).await).await;
    let path = ana.create_match(match_of(&["Ana", "Bo"])).await;
    assert_closed(&bo, &path).await;
    let scorer = holder_of(&path, &ana).await;
    scorer.post(&format!("{path}/rolls"), json!({"pins": 10})).await.ok();

    desk.put("/lanes/1", json!({"match_id": id_of(&path)})).await.is(201);
    assert_closed(&ana, &path).await;
    desk.delete("/lanes/1").await.is(204);

    // Once Bo has taken his games into his history, Ana cannot delete them.
    bo.patch(&format!("{path}/bowlers/2"), json!({"guest": false})).await.ok();
    ana.delete(&path).await.refused(403, "forbidden");
    desk.patch(&format!("{path}/bowlers/2"), json!({"guest": true})).await.ok();
    ana.delete(&path).await.is(204);
}

async fn a_token_follows_a_rename_but_not_a_leagues(desk: Api) {
    let league = desk.post("/leagues", small_league(json!({}))).await.location();
    let phone = phone_of(&desk, "Ana").await;
    let friend = desk.with(&bowler_token(&desk, "Ana", true).await);
    phone.game(json!({"bowler": "Ana", "score": 150})).await;
    let path = phone.create_match(match_of(&["Ana"])).await;
    // The second is a repeat, and the third only changes the spelling.
    for (from, to) in [("ana", "anita"), ("ana", "anita"), ("anita", "Anita")] {
        desk.post("/bowlers/rename", json!({"from": from, "to": to})).await.ok();
    }
    for reader in [&phone, &friend] {
        assert_eq!(reader.scores("bowler=Anita&status=complete").await, [150]);
        reader.get("/games?bowler=Ana").await.refused(403, "forbidden");
    }
    holder_of(&path, &phone).await;
    phone_of(&desk, "Ana").await.get("/games?bowler=Anita").await.refused(403, "forbidden");

    let secretary = holder_of(&league, &desk).await;
    secretary.patch(&format!("{league}/members/1"), json!({"name": "Ivy"})).await.ok();
    assert_eq!(phone.get("/bowlers/me").await.ok()["name"], "Anita");
    desk.delete("/bowlers/token?name=Anita").await.is(204);
    phone.get("/bowlers/me").await.refused(401, "unauthorized");
}

async fn a_merge_revokes_the_tokens_of_both_names(desk: Api) {
    desk.post("/leagues", small_league(json!({}))).await.is(201);
    desk.game(json!({"bowler": "Has Games"})).await;
    let has_link = phone_of(&desk, "Has Link").await;
    // Bo is only a member of the league.
    for to in ["Has Games", "Has Link", "Bo"] {
        let phone = phone_of(&desk, "Anna").await;
        let path = phone.create_match(match_of(&["Anna"])).await;
        let scorer = holder_of(&path, &phone).await;
        desk.post("/bowlers/rename", json!({"from": "Anna", "to": to})).await.ok();
        phone.get("/bowlers/me").await.refused(401, "unauthorized");
        scorer.patch(&path, json!({})).await.refused(401, "unauthorized");
    }
    has_link.get("/bowlers/me").await.refused(401, "unauthorized");

    let phone = phone_of(&desk, "Cyrus").await;
    desk.post("/bowlers/rename", json!({"from": "Nobody", "to": "Cyrus"})).await.ok();
    phone.get("/bowlers/me").await.ok();
    desk.post("/bowlers/rename", json!({"from": "Cy", "to": "Cyrus"})).await.ok();
    phone.get("/bowlers/me").await.refused(401, "unauthorized");
}
