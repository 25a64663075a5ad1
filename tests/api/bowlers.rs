//! The list of bowlers, and renaming one everywhere.

use serde_json::{Value, json};

use crate::support::{Api, column, game_path};

on_every_store!(
    bowlers_are_listed_by_name,
    the_list_goes_on_past_hundreds_of_names,
    renaming_reaches_every_game_and_match
);

async fn names(api: &Api, query: &str) -> Value {
    column(&api.get(&format!("/bowlers?{query}")).await.ok()["bowlers"], "name")
}

async fn bowlers_are_listed_by_name(api: Api) {
    for (bowler, score) in
        [("Zoë Müller", 100), ("Ana B", 90), ("Ana", 150), ("Ana", 161), ("김민준", 1), ("%_'", 2)]
    {
        api.game(json!({"bowler": bowler, "score": score})).await;
    }
    api.game(json!({"bowler": "ANA", "rolls": [3], "started_at": "2020-01-01T00:00:00Z"})).await;
    api.game(json!({"score": 300, "tags": {"a": "b"}})).await;
    api.create_match(json!({"bowlers": [{"name": "Bo"}, {"vacant": true}]})).await;

    let page = api.get("/bowlers?prefix=AN&limit=1").await.ok();
    assert_eq!(
        page["bowlers"],
        json!([{"name": "Ana", "games": 2, "average": 155.5, "high_game": 161}])
    );
    let rest = api
        .get(&format!(
            "/bowlers?prefix=AN&limit=1&cursor={}",
            page["next_cursor"].as_str().unwrap()
        ))
        .await
        .ok();
    assert_eq!(
        (&rest["bowlers"][0]["name"], &rest["next_cursor"]),
        (&json!("Ana B"), &Value::Null)
    );
    assert_eq!(
        api.get("/bowlers?prefix=b").await.ok()["bowlers"],
        json!([{"name": "Bo", "games": 0, "average": null, "high_game": null}])
    );
    for (query, expected) in [
        ("", json!(["%_'", "Ana", "Ana B", "Bo", "Zoë Müller", "김민준"])),
        ("prefix=ana+", json!(["Ana B"])),
        ("prefix=%25", json!(["%_'"])),
        ("prefix=%00", json!([])),
        ("prefix=김", json!(["김민준"])),
        ("contains=MULL", json!(["Zoë Müller"])),
        ("contains=b&cursor=ana+b", json!(["Bo"])),
    ] {
        assert_eq!(names(&api, query).await, expected, "{query}");
    }
}

async fn the_list_goes_on_past_hundreds_of_names(api: Api) {
    let all: Vec<_> = (1000..1450).map(|number| format!("Bowler {number}")).collect();
    api.import("", all.iter().map(|name| format!("{name}: X 7/\n")).collect::<String>()).await.ok();
    assert_eq!(names(&api, "limit=500").await, json!(all));
    assert_eq!(names(&api, "contains=1449").await, json!(["Bowler 1449"]));
}

async fn renaming_reaches_every_game_and_match(api: Api) {
    api.import("bowler=anna", "X 7/\n".repeat(1500)).await.ok();
    let kept = api.game(json!({"bowler": "Ana", "score": 100})).await;
    let lone = api.game(json!({"bowler": "Anna", "score": 200})).await;
    let path = api
        .create_match(json!({"game_count": 3, "bowlers": [{"name": "ANNA"}, {"name": "Anna B"}]}))
        .await;
    let mut stream = api.watch(&path).await;
    stream.state("match").await;

    let rename = |from, to| api.post("/bowlers/rename", json!({"from": from, "to": to}));
    assert_eq!(rename("anna", "Ana").await.ok(), json!({"renamed": 1504}));
    let state = stream.read_until_version("match", 2).await;
    assert_eq!(column(&state["bowlers"], "name"), json!(["Ana", "Anna B"]));
    assert_eq!(api.get(&game_path(&state, 1, 3)).await.ok()["bowler"], "Ana");
    assert_eq!(names(&api, "").await, json!(["Ana", "Anna B"]));
    assert_eq!(api.get("/stats?bowler=Ana").await.ok()["pinfall"], 300);
    assert_eq!(api.get("/matches?bowler=Ana").await.ok()["matches"][0]["id"], state["id"]);
    assert_eq!(
        (
            api.get(&kept).await.ok()["version"].clone(),
            api.get(&lone).await.ok()["version"].clone()
        ),
        (json!(1), json!(2))
    );

    assert_eq!(rename("anna", "Ana").await.ok(), json!({"renamed": 0}));
    assert_eq!(rename("anna b", "ANNA B").await.ok(), json!({"renamed": 3}));
    rename("Ana", " ").await.invalid("to");
}
