//! Tournaments.

mod changes;
mod club;
mod lanes;
mod model;
mod money;
mod previews;
mod random;
mod stages;
mod stores;

use serde_json::{Value, json};

use crate::support::{Api, column, serve};

pub struct Tournament {
    api: Api,
    path: String,
}

/// Bowlers called B1, B2 and so on, with these averages, under a handicap of all the pins below 200.
pub fn body(averages: &[u16], events: Value) -> Value {
    let bowlers = averages
        .iter()
        .zip(1..)
        .map(|(average, n)| json!({"name": format!("B{n}"), "average": average}));
    json!({
        "name": "Open", "date": "2027-04-10", "handicap_formula": {"basis": 200, "percent": 100},
        "bowlers": Value::from_iter(bowlers), "events": events,
    })
}

/// One entry for each of the first `count` bowlers.
fn singles(count: usize) -> Value {
    (1..=count).map(|number| json!({"bowler_numbers": [number]})).collect()
}

/// Some fields of each row of the standings.
fn table(standings: &Value, fields: &[&str]) -> Value {
    let rows = standings["entries"].as_array().unwrap().iter();
    rows.map(|row| Value::from_iter(fields.iter().map(|&field| row[field].clone()))).collect()
}

impl Tournament {
    async fn new(api: &Api, body: Value) -> Self {
        Self { api: api.clone(), path: api.post("/tournaments", body).await.location() }
    }

    /// One singles event of these stages, for that many bowlers who have no handicap.
    async fn of_stages(count: usize, stages: Value) -> Self {
        let event = json!({"name": "Singles", "stages": stages, "entries": singles(count), "prizes": [500, 300, 100]});
        Self::new(&serve(|_| {}).await, body(&vec![200; count], json!([event]))).await
    }

    fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    fn stage(&self, event: usize, stage: usize, rest: &str) -> String {
        self.at(&format!("/events/{event}/stages/{stage}{rest}"))
    }

    async fn get(&self, rest: &str) -> Value {
        self.api.get(&self.at(rest)).await.ok()
    }

    async fn patch(&self, rest: &str, body: Value) -> Value {
        self.api.patch(&self.at(rest), body).await.ok()
    }

    async fn score(&self, event: usize, stage: usize, entry: usize, scores: Value) -> Value {
        self.api
            .put(&self.stage(event, stage, &format!("/entries/{entry}")), json!({"scores": scores}))
            .await
            .ok()
    }

    /// Enters one list of games for each entry of a singles event, starting with entry 1.
    async fn score_all(&self, event: usize, stage: usize, lists: Value) {
        let items = lists
            .as_array()
            .unwrap()
            .iter()
            .zip(1..)
            .map(|(list, n)| json!({"entry_number": n, "scores": [list]}));
        self.api
            .patch(
                &self.stage(event, stage, "/entries"),
                json!({"entries": Value::from_iter(items)}),
            )
            .await
            .ok();
    }

    async fn standings(&self, event: usize) -> Value {
        self.get(&format!("/events/{event}/standings")).await
    }

    async fn order(&self, event: usize) -> Value {
        column(&self.standings(event).await["entries"], "entry_number")
    }

    async fn etag(&self) -> String {
        self.api.get(&self.path).await.header("etag").into()
    }
}
