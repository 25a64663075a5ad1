//! What each token may do in a league. The table in `tests/api/tokens.rs` has the league's own routes.

use serde_json::{Value, json};

use super::small_league;
use crate::{
    support::game_path,
    tokens::{Authorised, KEY, serve_with_key, token},
};

#[tokio::test]
async fn a_leagues_match_is_its_leagues_to_manage_and_its_own_tokens_to_score() {
    let api = serve_with_key().await;
    let league = api.post("/leagues", small_league(json!({}))).bearer(KEY).await.location();
    let stranger = api.post("/leagues", small_league(json!({}))).bearer(KEY).await.location();
    api.put("/lanes/1", json!({})).bearer(KEY).await.is(201);
    let of_league = token(&api, &format!("{league}/token"), KEY).await;
    let started =
        api.post(&format!("{league}/weeks/1/start"), json!({})).bearer(&of_league).await.ok();
    let path =
        format!("/matches/{}", started["weeks"][0]["pairings"][0]["match_id"].as_str().unwrap());
    let game = game_path(&api.get(&path).await.ok(), 1, 1);
    let of_match = token(&api, &format!("{path}/token"), &of_league).await;
    let of_lane = token(&api, "/lanes/1/token", KEY).await;
    let of_stranger = token(&api, &format!("{stranger}/token"), KEY).await;

    let cases: [(&str, String, Value, bool); 13] = [
        ("POST", format!("{path}/rolls"), json!({"pins": 3}), true),
        ("POST", format!("{path}/undo"), json!({}), true),
        ("PUT", format!("{game}/rolls"), json!({"score": 150}), true),
        ("PATCH", format!("{path}/bowlers/2"), json!({"absent_games": [1], "away": true}), true),
        ("PATCH", path.clone(), json!({"bowling_order": [2, 1, 3, 4]}), true),
        ("PATCH", format!("{path}/bowlers/2"), json!({"away": false, "handicap": 90}), false),
        ("PATCH", format!("{path}/bowlers/2"), json!({"average": 100}), false),
        ("POST", format!("{path}/bowlers"), json!({"member_number": 9, "replaces": 3}), false),
        ("PATCH", game.clone(), json!({"tags": {"a": "b"}}), false),
        ("PATCH", path.clone(), json!({"ended": true}), false),
        ("POST", format!("{path}/token"), json!({}), false),
        ("DELETE", format!("{path}/token"), json!({}), false),
        ("DELETE", path.clone(), json!({}), false),
    ];
    api.post("/lanes/1/rolls", json!({"pins": 3})).bearer(&of_lane).await.ok();
    for (index, (method, url, body, is_for_scorers)) in cases.into_iter().enumerate() {
        let send = |token: &str| {
            api.call(method.parse().unwrap(), &url).body(body.to_string()).bearer(token)
        };
        send(&of_stranger).await.refused(401, "unauthorized");
        send(&of_lane).await.refused(403, "forbidden");
        // The last case comes after the match's token was revoked.
        let expected = if is_for_scorers {
            200
        } else if index == 12 {
            401
        } else {
            403
        };
        assert_eq!(send(&of_match).await.status, expected, "{method} {url} {body}");
        assert!(send(&of_league).await.status < 300, "{method} {url} {body}");
    }

    api.patch(&league, json!({"first_lane": 1, "name": "Ours"})).bearer(&of_league).await.ok();
    api.patch(&league, json!({"first_lane": 3})).bearer(&of_league).await.refused(403, "forbidden");
    assert!(!api.get(&league).await.is(200).text.contains(&of_league));
    api.delete(&format!("{league}/token")).bearer(KEY).await.is(204);
    api.get(&format!("{league}/export")).bearer(&of_league).await.refused(401, "unauthorized");
}
