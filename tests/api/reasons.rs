//! The `reason` and `values` with which a client can word a fault in its own language.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, serve};

fn wording(fault: &Value) -> Value {
    json!([fault["reason"], fault["values"]])
}

async fn upload(api: &Api, path: &str, file: &str) -> Value {
    api.call(Method::POST, path).body(file.to_owned()).await.json
}

#[tokio::test]
async fn a_problem_has_its_reason_and_values() {
    let api = serve(|_| {}).await;
    let long_key = "é ".repeat(30);
    for (body, expected) in [
        (
            json!({"rolls": [8, 6]}),
            json!(["too_many_pins", {"pins": 6, "count": 2, "frame": 1, "at_ball": 2}]),
        ),
        (
            json!({"notation": "X 7?"}),
            json!(["not_a_mark", {"text": "?", "frame": 2, "at_marks": "7?"}]),
        ),
        (json!({"bowler": "é".repeat(101)}), json!(["name_too_long", {"max": 100, "length": 101}])),
        (json!({"score": 310}), json!(["whole_number_range", {"min": 0, "max": 300}])),
        (json!({"score": -1}), json!(["whole_number_range", {"min": 0, "max": 300}])),
        (json!({"started_at": "a\t\"b"}), json!(["bad_date", {"text": "a\t\"b"}])),
        (
            json!({"tags": {long_key: "Red"}}),
            json!(["bad_tag_key", {"text": "é ".repeat(20) + "…", "max": 32}]),
        ),
        // Only a program sends an unknown field, and this gets no reason from an earlier request.
        (json!({"bolwer": "Ana"}), json!([null, null])),
    ] {
        assert_eq!(wording(&api.post("/games", body).await.json), expected);
    }
}

#[tokio::test]
async fn the_notes_of_an_import_have_reasons() {
    let api = serve(|_| {}).await;
    let file = "Bowler,Game 1,Game 2\nAna,150,160\nBo,150,310\n";
    let note = json!(["bad_total", {"cell": "310", "max": 300, "at_game": 2}]);
    let problem = upload(&api, "/games/import", file).await;
    assert_eq!(wording(&problem["errors"][0]), note);
    assert_eq!(problem["reason"], "bad_total");
    assert_eq!(problem["values"]["at_line"], 3);

    let report = upload(&api, "/games/import?skip_invalid=true", file).await;
    assert_eq!(wording(&report["left_out"][0]), note);

    let with_id = "id,score\n0b0e7d52-6a0e-4c3b-9d0a-0c5f3a1e2b77,";
    upload(&api, "/games/import", &format!("{with_id}150")).await;
    let report = upload(&api, "/games/import", &format!("{with_id}160")).await;
    let changed = json!(["row_changed", {"row": "160", "stored": "150"}]);
    assert_eq!(wording(&report["changed"][0]), changed);
}

#[tokio::test]
async fn an_unknown_member_comes_with_a_suggestion() {
    let api = serve(|_| {}).await;
    let league = json!({
        "name": "Tuesday", "first_date": "2026-09-08", "week_count": 2, "lineup_size": 1,
        "teams": [{"name": "Pals"}, {"name": "Hooks"}],
        "members": [{"name": "Ana Adams", "team_number": 1}],
    });
    let league = api.post("/leagues", league).await.json;
    let path = format!("/leagues/{}/import", league["id"].as_str().unwrap());
    let problem = upload(&api, &path, "Week,Team,Bowler,Game 1\n1,Pals,Anna Adams,150").await;
    let values = json!({"name": "Anna Adams", "suggestion": "Ana Adams", "can_add": true});
    assert_eq!(wording(&problem["errors"][0]), json!(["unknown_member", values]));
}
