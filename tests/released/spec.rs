//! Compares today's spec with each released one, and shows that the comparison can fail.

use serde_json::{Value, json};

use crate::breaks::breaks;

fn first_release() -> Value {
    yaml_serde::from_str(include_str!("../fixtures/openapi-0.1.0.yaml")).unwrap()
}

/// Copies a spec with one node set to `value`, or removed if that is null. `steps` is the path to
/// the node, separated by spaces, and a last step of `-` appends to a list.
fn edited(spec: &Value, steps: &str, value: Value) -> Value {
    let mut spec = spec.clone();
    let steps = steps.replacen("schemas ", "components schemas ", 1);
    let (parents, last) = steps.rsplit_once(' ').unwrap();
    let parent = parents.split(' ').fold(&mut spec, |node, step| match node {
        Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
        object => object.get_mut(step).unwrap_or_else(|| panic!("no {step} in {steps}")),
    });
    match (parent, value) {
        (Value::Array(items), Value::Null) => drop(items.remove(last.parse().unwrap())),
        (Value::Array(items), value) if last == "-" => items.push(value),
        (Value::Object(fields), Value::Null) => drop(fields.remove(last).unwrap()),
        (object, value) => object[last] = value,
    }
    spec
}

#[test]
fn the_spec_keeps_all_that_was_released() {
    let today = yaml_serde::from_str(include_str!("../../openapi.yaml")).unwrap();
    let second = yaml_serde::from_str(include_str!("../fixtures/openapi-0.2.0.yaml")).unwrap();
    let third = yaml_serde::from_str(include_str!("../fixtures/openapi-0.3.0.yaml")).unwrap();
    for (release, spec) in [("0.1.0", first_release()), ("0.2.0", second), ("0.3.0", third)] {
        let breaks = breaks(&spec, &today);
        assert!(breaks.is_empty(), "openapi.yaml breaks release {release}:\n{}", breaks.join("\n"));
    }
}

#[test]
fn each_kind_of_break_is_found() {
    let needed = json!({"name": "lane", "in": "query", "required": true, "schema": {}});
    let removals = [
        ("paths /score", "POST /score is gone"),
        ("paths /games/{id} patch", "PATCH /games/{id} is gone"),
        ("paths /games get parameters 0", "GET /games query bowler is gone"),
        ("paths /games post parameters 0", "POST /games header idempotency-key is gone"),
        ("paths /score post requestBody", "POST /score body is no longer application/json"),
        ("paths /games post responses 507", "POST /games reply 507 is gone"),
        (
            "paths /games post responses 201 headers Location",
            "POST /games reply 201 header Location is gone",
        ),
        (
            "paths /metrics get responses 200 content text/plain",
            "GET /metrics reply 200 is no longer text/plain",
        ),
        ("schemas Ball properties foul", "POST /score body.rolls[].foul is gone"),
        ("schemas ListedBall oneOf 0", "POST /score body.rolls[] can no longer be integer"),
        (
            "schemas GameChanges properties bowler oneOf 1",
            "PATCH /games/{id} body.bowler can no longer be null",
        ),
        ("schemas Next properties ball", "GET /matches/{id} reply 200.standings[].up.ball is gone"),
        (
            "schemas MarkedRoll properties split",
            "GET /games reply 200.games[].frames[].rolls[].split is gone",
        ),
        ("schemas Game allOf 0", "GET /games/{id} reply 200.score is gone"),
        ("schemas Problem allOf 0 properties field", "GET /stats reply 422.field is gone"),
        ("schemas Health required 0", "GET /health reply 200.status may now be missing"),
        (
            "schemas Stats properties leaves items",
            "GET /stats reply 200.leaves no longer describes its items",
        ),
        ("schemas Status enum 2", r#"GET /games query status has lost the value "absent""#),
        ("schemas Rules enum 0", r#"POST /score body.rules has lost the value "standard""#),
        (
            "schemas FrameKind enum 1",
            r#"POST /score reply 200.frames[].kind has lost the value "spare""#,
        ),
        (
            "schemas FrameKind enum",
            "POST /score reply 200.frames[].kind no longer lists its values",
        ),
    ];
    let changes = [
        ("paths /score post operationId", json!("score"), "POST /score has another operationId"),
        ("paths /games get parameters -", needed, "GET /games query lane is now required"),
        (
            "paths /games get parameters 0 required",
            json!(true),
            "GET /games query bowler is now required",
        ),
        (
            "paths /games get parameters 4 schema maximum",
            json!(499),
            "GET /games query limit has a stricter maximum",
        ),
        (
            "paths /games/{id}/undo post requestBody",
            json!({"required": true}),
            "POST /games/{id}/undo body is now required",
        ),
        (
            "schemas NewBowler required -",
            json!("team"),
            "POST /matches body.bowlers[].team is now required",
        ),
        ("schemas Name minLength", json!(2), "POST /games body.bowler has a stricter minLength"),
        (
            "schemas Mark enum",
            json!(["X"]),
            "POST /games/{id}/rolls body.mark now takes only some values",
        ),
        (
            "schemas Totals properties total type",
            json!(["integer", "null"]),
            "GET /matches/{id} reply 200.bowlers[].total may now be null",
        ),
        (
            "schemas Totals properties total type",
            json!("number"),
            "GET /matches/{id} reply 200.bowlers[].total may now be number",
        ),
        (
            "schemas Match properties rules",
            json!({"oneOf": [{"$ref": "#/components/schemas/Rules"}, {"type": "null"}]}),
            "GET /matches/{id} reply 200.rules may now be null",
        ),
    ];
    let released = first_release();
    let removals = removals.map(|(steps, expected)| (steps, Value::Null, expected));
    for (steps, value, expected) in removals.into_iter().chain(changes) {
        let found = breaks(&released, &edited(&released, steps, value));
        assert!(found.iter().any(|line| line == expected), "no {expected:?} in {found:#?}");
    }
}

#[test]
fn additions_and_rearrangements_are_not_breaks() {
    let released = first_release();
    let health = &released["components"]["schemas"]["Health"];
    let uptime = json!({"required": ["uptime"], "properties": {"uptime": {"type": "integer"}}});
    let edits = [
        ("paths /lanes", json!({"get": {"operationId": "list_lanes"}})),
        ("paths /games get parameters -", json!({"name": "tag", "in": "query", "schema": {}})),
        ("paths /games get parameters 4 schema maximum", json!(1000)),
        ("paths /games post parameters 0 name", json!("idempotency-key")),
        ("paths /games/{id}/undo post requestBody", json!({"content": {"application/json": {}}})),
        ("paths /games/{id}/undo post responses 204", json!({"description": "No body."})),
        ("schemas Status enum -", json!("skipped")),
        ("schemas NewGame properties score", json!({"type": "integer"})),
        ("schemas NewBowler required", Value::Null),
        ("schemas NewBowler properties name", json!({"type": ["string", "null"]})),
        ("schemas MarkedRoll required -", json!("foul")),
        ("schemas Stats properties average type", json!("number")),
        ("schemas Stats properties groups", json!({"$ref": "#/components/schemas/Stats"})),
        ("schemas Health", json!({"allOf": [health, uptime]})),
        (
            "schemas ModelKind",
            json!({"oneOf": [
                {"type": "string", "enum": ["skill"]},
                {"type": "string", "enum": ["uniform"]},
            ]}),
        ),
    ];
    for (steps, value) in edits {
        assert_eq!(breaks(&released, &edited(&released, steps, value)), [""; 0], "{steps}");
    }
}
