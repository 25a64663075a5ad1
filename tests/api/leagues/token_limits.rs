//! The limits on tokens in a league: revoking, matches that have ended or closed, and lanes.

use std::path::Path;

use serde_json::{Value, json};

use super::{League, small_league, teams};
use crate::{
    durability::run_sql,
    support::{Api, Backend, column, game_path},
    tokens::{Authorised, KEY, serve_with_key, serve_with_key_on, token},
};

for_each_backend!(
    crate::support::Backend, crate::tokens::serve_with_key_on;
    revoking_a_leagues_token_revokes_the_tokens_of_its_matches,
    a_new_score_in_a_later_week_closes_a_finished_match,
    a_leagues_token_starts_weeks_only_on_the_lanes_that_the_key_gave_it,
);

/// Creates a league whose weeks have one game, and returns it with its token.
async fn league_with_token(api: &Api, mut changes: Value) -> (League, String) {
    changes["game_count"] = json!(1);
    let path = api.post("/leagues", small_league(changes)).bearer(KEY).await.location();
    let secret = token(api, &format!("{path}/token"), KEY).await;
    (League { api: api.clone(), path }, secret)
}

fn two_teams() -> Value {
    let members = (2..6).map(|number| {
        json!({"name": format!("Bowler {number}"), "team_number": number / 2, "entering_average": 150})
    });
    json!({"teams": teams(2), "members": Value::from_iter(members)})
}

async fn add_lanes(api: &Api, count: usize) {
    for number in 1..=count {
        api.put(&format!("/lanes/{number}"), json!({})).bearer(KEY).await.is(201);
    }
}

async fn lanes_in_use(api: &Api) -> Value {
    let lanes = api.get("/lanes").bearer(KEY).await.ok()["lanes"].take();
    let in_use = lanes.as_array().unwrap().iter().filter(|lane| !lane["match_id"].is_null());
    column(&in_use.cloned().collect(), "name")
}

/// Starts a week, and returns the path of its first match.
async fn start(league: &League, week: usize, by: &str) -> String {
    let started = league.post(&format!("/weeks/{week}/start"), json!({})).bearer(by).await.ok();
    format!("/matches/{}", started["weeks"][week - 1]["pairings"][0]["match_id"].as_str().unwrap())
}

/// Gives these bowlers a perfect game, and returns the path of the last one's game.
async fn bowl(api: &Api, path: &str, bowlers: &[usize]) -> String {
    let state = api.get(path).await.ok();
    let mut game = String::new();
    for &bowler in bowlers {
        game = game_path(&state, bowler, 1);
        let strikes = json!({"notation": "X X X X X X X X X XXX"});
        api.put(&format!("{game}/rolls"), strikes).bearer(KEY).await.ok();
    }
    game
}

async fn revoking_a_leagues_token_revokes_the_tokens_of_its_matches(api: Api) {
    add_lanes(&api, 2).await;
    let (league, of_league) = league_with_token(&api, two_teams()).await;
    let (other, _) = league_with_token(&api, two_teams()).await;
    let mut matches = Vec::new();
    for (league, week, by) in
        [(&league, 1, &*of_league), (&league, 2, KEY), (&league, 3, KEY), (&other, 1, KEY)]
    {
        let path = start(league, week, by).await;
        let secret = token(&api, &format!("{path}/token"), by).await;
        matches.push((path, secret));
    }
    api.delete(&matches.remove(2).0).bearer(KEY).await.is(204);
    let statuses = async || {
        let mut statuses = Vec::new();
        for (path, secret) in &matches {
            let ball = api.post(&format!("{path}/rolls"), json!({"pins": 1})).bearer(secret);
            statuses.push(ball.await.status);
        }
        statuses
    };

    // A lane's token cannot fetch the token of a league's match, so revoking it cuts nobody else off.
    token(&api, "/lanes/1/token", KEY).await;
    api.delete("/lanes/1/token").bearer(KEY).await.is(204);
    assert_eq!(statuses().await, [200, 200, 200]);

    let (path, old) = &matches[0];
    let before = api.get(path).await.ok();
    let revoke = || api.delete(&format!("{}/token", league.path)).bearer(KEY);
    revoke().await.is(204);
    assert_eq!(statuses().await, [401, 401, 200]);
    assert_eq!(api.get(path).await.ok(), before);

    // The league has no token now, so nobody could have fetched this one.
    let new = token(&api, &format!("{path}/token"), KEY).await;
    assert_ne!(new, *old);
    revoke().await.is(204);
    api.post(&format!("{path}/undo"), json!({})).bearer(&new).await.ok();
}

#[tokio::test]
async fn a_leagues_token_corrects_a_match_that_the_key_ended_but_never_reopens_it() {
    let api = serve_with_key().await;
    let (league, of_league) = league_with_token(&api, two_teams()).await;
    let path = start(&league, 1, &of_league).await;
    bowl(&api, &path, &[1]).await;
    let recap = |scores: [Value; 2]| {
        let lines = (3..)
            .zip(scores)
            .map(|(member, score)| json!({"member_number": member, "scores": [score]}));
        league.recap(1, 2, lines.collect())
    };
    recap([json!(150), Value::Null]).bearer(&of_league).await.ok();
    let ended = api.patch(&path, json!({"ended": true})).bearer(KEY).await.ok();

    for call in [
        api.patch(&path, json!({"ended": false})),
        api.post(&format!("{path}/undo"), json!({})),
        api.delete(&path),
        recap([json!(150), json!(160)]),
        recap([Value::Null, Value::Null]),
        league.import("", "Week,Team,Bowler,Game 1\n1,Team 2,Bowler 4,150\n1,Team 2,Bowler 5,160"),
    ] {
        call.bearer(&of_league).await.assert_mentions("only the desk").refused(403, "forbidden");
    }
    assert_eq!(start(&league, 1, &of_league).await, path);
    assert_eq!(api.get(&path).await.ok(), ended);

    assert_eq!(recap([json!(155), Value::Null]).bearer(&of_league).await.ok()["ended"], true);
    recap([json!(155), json!(160)]).bearer(KEY).await.ok();
}

#[tokio::test]
async fn a_finished_match_closes_to_its_scorers_15_minutes_after_its_last_score() {
    let backend = Backend::sqlite().await;
    let api = serve_with_key_on(backend.database.clone()).await;
    let scored_minutes_ago = async |minutes: u8| {
        let time = format!("strftime('%Y-%m-%dT%H:%M:%SZ', 'now', '-{minutes} minutes')");
        let update = format!(
            "UPDATE tenpin_records SET body = json_replace(body, '$.last_score_at', {time})"
        );
        run_sql(Path::new(backend.database.as_ref().unwrap()), update).await;
    };
    add_lanes(&api, 2).await;
    let (league, of_league) = league_with_token(&api, two_teams()).await;
    let path = start(&league, 1, &of_league).await;
    let of_match = token(&api, &format!("{path}/token"), KEY).await;
    let of_lane = token(&api, "/lanes/1/token", KEY).await;
    let game = bowl(&api, &path, &[1, 2, 3, 4]).await;
    let strike = || json!({"pins": 10});
    let correct = |pins: u8| api.put(&format!("{game}/frames/1"), json!({"rolls": [pins, 0]}));

    // An unfinished match stays open however long it waits.
    scored_minutes_ago(14).await;
    api.post("/lanes/1/undo", json!({})).bearer(&of_lane).await.ok();
    scored_minutes_ago(60).await;
    api.post("/lanes/1/rolls", strike()).bearer(&of_lane).await.ok();
    correct(1).bearer(&of_match).await.ok();

    scored_minutes_ago(15).await;
    for by in [KEY, &of_league] {
        // Neither of these corrections opens the match again.
        correct(if by == KEY { 2 } else { 3 }).bearer(by).await.ok();
        let before = api.get(&path).await.ok();
        for call in [
            api.post("/lanes/1/undo", json!({})).bearer(&of_lane),
            api.post(&format!("{path}/undo"), json!({})).bearer(&of_match),
            correct(4).bearer(&of_match),
        ] {
            let reply = call.await.assert_mentions("15 minutes").assert_mentions("secretary");
            reply.refused(403, "forbidden");
        }
        assert_eq!(api.get(&path).await.ok(), before);
    }
    // The lane itself stays in service.
    api.post("/lanes/1/rolls", strike()).bearer(&of_lane).await.refused(409, "lane_idle");
    let guests = json!({"bowlers": [{"name": "Zed"}]});
    api.post("/lanes/1/matches", guests).bearer(&of_lane).await.is(201);

    api.post(&format!("{path}/undo"), json!({})).bearer(&of_league).await.ok();
    api.post(&format!("{path}/rolls"), strike()).bearer(&of_match).await.ok();
}

async fn a_new_score_in_a_later_week_closes_a_finished_match(api: Api) {
    add_lanes(&api, 2).await;
    let (league, of_league) = league_with_token(&api, two_teams()).await;
    let enter = async |week: usize| {
        let lineup = json!([{"member_number": 1, "scores": [150]}]);
        league.recap(week, 1, lineup).bearer(&of_league).await.ok();
    };
    // Week 6 is bowled ahead. That score is not new when week 2 finishes.
    enter(6).await;
    let path = start(&league, 2, &of_league).await;
    let of_match = token(&api, &format!("{path}/token"), KEY).await;
    let of_lane = token(&api, "/lanes/1/token", KEY).await;
    let game = bowl(&api, &path, &[1, 2, 3, 4]).await;
    let correct = || api.put(&format!("{game}/frames/1"), json!({"rolls": [9, 0]}));

    // Neither a score in an earlier week nor starting a later week closes it.
    enter(1).await;
    let next = start(&league, 3, &of_league).await;
    correct().bearer(&of_match).await.ok();

    api.post(&format!("{next}/rolls"), json!({"pins": 1})).bearer(KEY).await.ok();
    correct().bearer(&of_match).await.assert_mentions("a later week").refused(403, "forbidden");
    let back = json!({"match_id": path.strip_prefix("/matches/")});
    api.put("/lanes/1", back).bearer(KEY).await.ok();
    api.post("/lanes/1/undo", json!({})).bearer(&of_lane).await.refused(403, "forbidden");
    correct().bearer(&of_league).await.ok();

    // A recap is a new score too.
    let of_next = token(&api, &format!("{next}/token"), KEY).await;
    bowl(&api, &next, &[1, 2, 3, 4]).await;
    api.patch(&next, json!({})).bearer(&of_next).await.ok();
    enter(4).await;
    api.patch(&next, json!({})).bearer(&of_next).await.refused(403, "forbidden");
}

async fn a_leagues_token_starts_weeks_only_on_the_lanes_that_the_key_gave_it(api: Api) {
    add_lanes(&api, 8).await;
    let (league, of_league) = league_with_token(&api, two_teams()).await;
    let lanes = async || league.get("").await.ok()["lanes"].take();
    let add_team = |name: &str| league.post("/teams", json!({"name": name}));
    let busy_lanes = async |by: &str| {
        league.post("/weeks/1/start", json!({})).bearer(by).await.ok()["busy_lanes"].take()
    };
    let roster = "Team,Bowler\nC,Cy\nD,Di\nE,Ed";
    league.import("add_members=true", roster).bearer(&of_league).await.ok();
    add_team("F").bearer(&of_league).await.ok();
    league.post("/members", json!({"name": "Flo", "team_number": 6})).bearer(KEY).await.ok();
    league.patch("", json!({"name": "Ours"})).bearer(KEY).await.ok();
    assert_eq!(lanes().await, json!([1, 2]));
    for sent in [json!([1, 2, 3]), Value::Null] {
        league.patch("", json!({"lanes": sent})).bearer(&of_league).await.refused(403, "forbidden");
    }
    assert_eq!(busy_lanes(&of_league).await, json!([3, 4, 5, 6]));
    assert_eq!(lanes_in_use(&api).await, json!(["1", "2"]));

    league.patch("", json!({"lanes": [4, 3, 2, 1, 8]})).bearer(KEY).await.ok();
    assert_eq!(busy_lanes(&of_league).await, json!([5, 6]));

    // Taking a lane back frees it of this league's match, and of no other.
    let guests = || json!({"bowlers": [{"name": "Zed"}]});
    api.post("/lanes/8/matches", guests()).bearer(KEY).await.is(201);
    api.post("/lanes/4/matches", guests()).bearer(KEY).await.refused(409, "lane_busy");
    league.patch("", json!({"lanes": [1, 2, 3]})).bearer(KEY).await.ok();
    assert_eq!(busy_lanes(&of_league).await, json!([4, 5, 6]));
    assert_eq!(lanes_in_use(&api).await, json!(["1", "2", "3", "8"]));
    assert_eq!(api.get("/lanes/3").bearer(KEY).await.ok()["match"]["status"], "in_progress");

    // The key starts a week on any lane, and lanes that it chose do not follow the teams.
    assert_eq!(busy_lanes(KEY).await, json!([]));
    assert_eq!(busy_lanes(&of_league).await, json!([]));
    add_team("G").bearer(KEY).await.ok();
    assert_eq!(lanes().await, json!([1, 2, 3]));
}

#[tokio::test]
async fn by_default_a_league_has_the_lanes_that_its_teams_needed_when_the_key_last_changed_them() {
    let api = serve_with_key().await;
    let (league, of_league) = league_with_token(&api, json!({"first_lane": 11})).await;
    let add_team = |name: &str| league.post("/teams", json!({"name": name}));
    for (call, first, last) in [
        (add_team("A").bearer(&of_league), 11, 14),
        (add_team("B").bearer(KEY), 11, 16),
        (add_team("C").bearer(&of_league), 11, 16),
        (league.patch("", json!({"first_lane": 1})).bearer(KEY), 1, 8),
        (league.patch("", json!({"lanes": [5]})).bearer(KEY), 5, 5),
        (league.patch("", json!({"lanes": null})).bearer(KEY), 1, 8),
    ] {
        assert_eq!(call.await.ok()["lanes"], Value::from_iter(first..=last));
    }
    league.patch("", json!({"lanes": [0]})).bearer(KEY).await.invalid("lanes[0]");
    league
        .patch("", json!({"lanes": Value::from_iter(1..=201)}))
        .bearer(KEY)
        .await
        .invalid("lanes");
}
