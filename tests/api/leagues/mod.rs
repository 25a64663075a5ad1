//! Leagues. The right answers here were worked out from the rules in `docs/rules/leagues.md`.

mod accounts;
mod averages;
mod dates;
mod file_merges;
mod file_nights;
mod file_rosters;
mod files;
mod live;
mod members;
mod names;
mod out_of_order;
mod out_of_order_model;
mod points;
mod properties;
mod recaps;
mod sample_season;
mod schedule;
mod season_end;
mod stores;
mod token_limits;
mod tokens;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Call};

/// A league on a test server. Its methods take paths relative to the league.
struct League {
    api: Api,
    path: String,
}

/// The body for a new league, with `changes` applied: four teams of two, for six weeks. Team 1 has
/// members 1 and 2, and so on, all with an entering average of 150. Member 9 is a substitute with
/// no average.
pub fn small_league(changes: Value) -> Value {
    let names = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
    let members = (2..).zip(names).map(
        |(number, name)| json!({"name": name, "team_number": number / 2, "entering_average": 150}),
    );
    let mut body = json!({
        "name": "Tuesday", "first_date": "2026-09-08", "week_count": 6, "lineup_size": 2,
        "teams": teams(4), "members": Value::from_iter(members.chain([json!({"name": "Zoë Müller"})])),
    });
    body.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    body
}

/// [`small_league`], with a handicap of one pin for each below 200 and one game on the entering average.
fn handicap_league(mut changes: Value) -> Value {
    changes["handicap_formula"] = json!({"basis": 200, "percent": 100});
    changes.as_object_mut().unwrap().entry("entering_average_games").or_insert(json!(1));
    small_league(changes)
}

fn teams(count: usize) -> Value {
    (1..=count).map(|number| json!({"name": format!("Team {number}")})).collect()
}

/// A line of a recap: one member's three scores.
fn line(member: usize, scores: [u16; 3]) -> Value {
    json!({"member_number": member, "scores": scores})
}

/// A line of a recap for a member who missed all three games.
fn absent(member: usize) -> Value {
    json!({"member_number": member, "absent_games": [1, 2, 3]})
}

/// The values of some fields, named with spaces between them, as a list.
fn pick(object: &Value, fields: &str) -> Value {
    fields
        .split(' ')
        .map(|field| object.get(field).unwrap_or_else(|| panic!("no {field} in {object}")).clone())
        .collect()
}

fn find<'a>(list: &'a Value, field: &str, number: usize) -> &'a Value {
    list.as_array().unwrap().iter().find(|row| row[field] == number).unwrap()
}

fn match_path(state: &Value) -> String {
    format!("/matches/{}", state["id"].as_str().unwrap())
}

impl League {
    async fn new(api: &Api, body: Value) -> Self {
        Self { api: api.clone(), path: api.post("/leagues", body).await.location() }
    }

    fn get(&self, rest: &str) -> Call {
        self.api.get(&format!("{}{rest}", self.path))
    }

    fn post(&self, rest: &str, body: Value) -> Call {
        self.api.post(&format!("{}{rest}", self.path), body)
    }

    fn patch(&self, rest: &str, body: Value) -> Call {
        self.api.patch(&format!("{}{rest}", self.path), body)
    }

    fn delete(&self, rest: &str) -> Call {
        self.api.delete(&format!("{}{rest}", self.path))
    }

    fn import(&self, query: &str, file: impl Into<Vec<u8>>) -> Call {
        self.api.call(Method::POST, &format!("{}/import?{query}", self.path)).body(file.into())
    }

    fn put(&self, week: usize, team: usize, recap: Value) -> Call {
        self.api.put(&format!("{}/weeks/{week}/teams/{team}", self.path), recap)
    }

    fn recap(&self, week: usize, team: usize, lineup: Value) -> Call {
        self.put(week, team, json!({"lineup": lineup}))
    }

    /// Enters a recap in which the team's two members bowl `score` in every game, and returns the
    /// match.
    async fn bowl(&self, week: usize, team: usize, score: u16) -> Value {
        self.recap(week, team, json!([line(2 * team - 1, [score; 3]), line(2 * team, [score; 3])]))
            .await
            .ok()
    }

    /// Enters a whole week, in which each team's members bowl that team's score in every game.
    async fn bowl_week(&self, week: usize, scores: [u16; 4]) {
        for (team, score) in (1..).zip(scores) {
            self.bowl(week, team, score).await;
        }
    }

    async fn standings(&self) -> Value {
        self.get("/standings").await.ok()
    }

    /// The team's points won, lost and unearned.
    async fn points(&self, team: usize) -> Value {
        pick(
            find(&self.standings().await["teams"], "team_number", team),
            "points_won points_lost points_unearned",
        )
    }

    async fn pairings(&self, week: usize) -> Value {
        crate::support::column(
            &self.get("").await.ok()["weeks"][week - 1]["pairings"],
            "team_numbers",
        )
    }
}
