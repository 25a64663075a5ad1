//! Tags on games and matches.

use serde_json::{Map, Value, json};

use crate::support::{Api, column, game_path};

on_every_store!(
    a_patch_merges_tags,
    a_game_shows_its_matchs_tags_under_its_own,
    bad_tags_change_nothing
);

async fn scores(api: &Api, query: &str) -> Value {
    column(&api.get(&format!("/games?{query}")).await.ok()["games"], "score")
}

async fn a_patch_merges_tags(api: Api) {
    let path =
        api.game(json!({"score": 150, "tags": {"ball": " Red pearl ", "Öl": "a:b/c"}})).await;
    api.game(json!({"score": 90, "tags": {"ball": "Blue", "öl": "A:B/C"}})).await;
    assert_eq!(scores(&api, "tag=BALL:red+PEARL").await, json!([150]));
    assert_eq!(scores(&api, "tag=öl:a:b/c&tag=ball:blue").await, json!([90]));

    let game =
        api.patch(&path, json!({"tags": {"BALL": "Green", "öl": null, "lane": "7"}})).await.ok();
    assert_eq!(
        (&game["tags"], &game["version"]),
        (&json!({"BALL": "Green", "lane": "7"}), &json!(2))
    );
    assert_eq!(scores(&api, "tag=ball:Red+pearl").await, json!([]));
    assert_eq!(scores(&api, "tag=ball:green").await, json!([150]));
    assert_eq!(api.patch(&path, json!({"tags": {}})).await.ok()["version"], 2);
    assert_eq!(api.patch(&path, json!({"tags": null})).await.ok()["tags"], json!({}));
}

async fn a_game_shows_its_matchs_tags_under_its_own(api: Api) {
    let body = json!({"tags": {"kind": "league", "ball": "House"}, "bowlers": [{"name": "Ana"}]});
    let path = api.create_match(body).await;
    let state = api.post(&format!("{path}/bowlers"), json!({"name": "Bo"})).await.ok();
    let [ana, bo] = [1, 2].map(|number| game_path(&state, number, 1));
    let own = api.patch(&ana, json!({"tags": {"Ball": "Red"}})).await.ok();
    assert_eq!(own["tags"], json!({"Ball": "Red", "kind": "league"}));

    let before = api.get(&bo).await;
    let state = api.patch(&path, json!({"tags": {"kind": "practice"}})).await.ok();
    assert_eq!(state["tags"], json!({"ball": "House", "kind": "practice"}));
    let after = api.get(&bo).header("if-none-match", before.header("etag")).await.ok();
    assert_eq!(after["tags"], state["tags"]);
    for (query, count) in [("kind:practice", 2), ("kind:league", 0), ("ball:house", 1)] {
        assert_eq!(scores(&api, &format!("tag={query}")).await.as_array().unwrap().len(), count);
    }
    assert_eq!(api.get("/matches?tag=kind:practice").await.ok()["matches"][0]["id"], state["id"]);
    assert_eq!(api.get("/matches?tag=ball:red").await.ok()["matches"], json!([]));
    assert_eq!(api.patch(&ana, json!({"tags": {"ball": null}})).await.ok()["tags"], state["tags"]);
}

async fn bad_tags_change_nothing(api: Api) {
    let sixteen: Map<_, _> = (0..16).map(|key| (key.to_string(), json!("x"))).collect();
    let path = api.game(json!({"tags": sixteen})).await;
    for (tags, field, words) in [
        (json!({"more": "x"}), "tags", "17 tags"),
        (json!({"0": ""}), "tags.0", "blank"),
        (json!({"0": 7}), "tags.0", "a string"),
        (json!({"my ball": "x"}), "tags.my ball", "1 to 32 letters"),
        (json!({"a".repeat(33): "x"}), &format!("tags.{}", "a".repeat(33)), "1 to 32 letters"),
        (json!({"a": "x", "A": "y"}), "tags", "twice"),
        (json!(["ball"]), "tags", "an object"),
    ] {
        api.patch(&path, json!({"tags": tags})).await.assert_mentions(words).invalid(field);
    }
    assert_eq!(api.get(&path).await.ok()["version"], 1);
    api.patch(&path, json!({"tags": {"0": null, "more": "x"}})).await.ok();
    for query in ["tag=ball", "tag=ball:", "tag=a:b&tag=:c", "tag=a:%00"] {
        api.get(&format!("/games?{query}")).await.invalid("tag");
    }
}
