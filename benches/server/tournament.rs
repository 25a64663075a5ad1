//! A tournament of 1,000 bowlers with nine games each, on SQLite.

use std::{cell::Cell, time::Instant};

use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    Result,
    load::{Speed, compare, repeat},
    servers::Server,
};

const TEAM_SIZE: usize = 5;
/// Every frame is open, so every match takes the same number of balls.
const BALL: &str = r#"{"pins": 4}"#;
const BALLS_PER_MATCH: usize = 2 * TEAM_SIZE * 3 * 20;
/// The team event leaves this many teams unscored, to be bowled on the lanes.
const TEAMS_ON_LANES: usize = 32;

fn formula() -> Value {
    json!({"basis": 220, "percent": 90})
}

/// A tournament in which everyone bowls three games each of singles, doubles and team.
struct Tournament<'a> {
    server: &'a Server,
    path: String,
    is_high: Cell<bool>,
}

impl<'a> Tournament<'a> {
    async fn new(server: &'a Server, bowler_count: usize, teams_on_lanes: usize) -> Result<Self> {
        let sizes = [1, 2, TEAM_SIZE];
        let bowlers = (0..bowler_count)
            .map(|n| json!({"name": format!("Bowler {n}"), "average": 130 + n % 90}));
        let event = |size: usize| {
            let entry = |index: usize| {
                let lane = (size == TEAM_SIZE && index < teams_on_lanes).then_some(index + 1);
                json!({"bowler_numbers": Vec::from_iter((1..=size).map(|n| index * size + n)), "lane": lane})
            };
            json!({"name": format!("Teams of {size}"), "team_size": size, "prizes": vec![1000; 50], "entries": Value::from_iter((0..bowler_count / size).map(entry))})
        };
        let events = sizes
            .map(event)
            .into_iter()
            .chain([json!({"name": "All events", "combines": [1, 2, 3]})]);
        let body = json!({"name": "Bench", "handicap_formula": formula(), "bowlers": Value::from_iter(bowlers), "events": Value::from_iter(events)});
        let path = server.create("/tournaments", body).await?;
        let started = Instant::now();
        for (size, event) in sizes.into_iter().zip(1..) {
            let item = |index: usize| {
                let list = |n: usize| {
                    [7, 31, 53].map(|step| 110 + step * event * (index * size + n + 3) % 130)
                };
                json!({"entry_number": index + 1, "scores": Vec::from_iter((0..size).map(list))})
            };
            let first = if size == TEAM_SIZE { teams_on_lanes } else { 0 };
            let body = json!({"entries": Value::from_iter((first..bowler_count / size).map(item))});
            server
                .send(
                    Method::PATCH,
                    &format!("{path}/events/{event}/stages/1/entries"),
                    body.to_string(),
                )
                .await?;
        }
        println!("entering the scores of {bowler_count} bowlers: {:.1?}", started.elapsed());
        Ok(Self { server, path, is_high: Cell::new(false) })
    }

    /// Starts the unscored teams on crossing lanes, and returns the paths of their matches.
    async fn start_teams(&self) -> Result<Vec<String>> {
        let stage = format!("{}/events/3/stages/1", self.path);
        self.server.post(&format!("{stage}/lanes"), r#"{"cross_lane": true}"#).await?;
        let sheet: Value = serde_json::from_str(&self.server.get(&stage).await?)?;
        let path = |index: usize| {
            format!("/matches/{}", sheet["entries"][index]["match_id"].as_str().unwrap_or_default())
        };
        Ok((0..TEAMS_ON_LANES).step_by(2).map(path).collect())
    }

    async fn correct(&self) -> Result<String> {
        let score = if self.is_high.replace(!self.is_high.get()) { 50 } else { 290 };
        self.server
            .put(
                &format!("{}/events/1/stages/1/entries/1", self.path),
                json!({"scores": [[score, 150, 150]]}),
            )
            .await
    }

    async fn first_standings(&self, event: usize) -> Result<Speed> {
        self.correct().await?;
        repeat(1, async || {
            self.server.get(&format!("{}/events/{event}/standings", self.path)).await
        })
        .await
    }
}

pub async fn run() -> Result {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let server =
        Server::tenpin(&["--database", &format!("{}/games.db", folder.path().display())]).await?;
    let large = Tournament::new(&server, 1000, TEAMS_ON_LANES).await?;
    let small = Tournament::new(&server, 100, 0).await?;
    let matches = large.start_teams().await?;

    let bowl = async |path: &str| {
        let rolls = format!("{path}/rolls");
        repeat(BALLS_PER_MATCH, async || server.post(&rolls, BALL).await).await
    };
    let bowler = |n| json!({"name": format!("Bowler {n}"), "team": format!("Team {}", n / TEAM_SIZE), "average": 150});
    let plain = json!({"game_count": 3, "handicap_formula": formula(), "bowlers": Value::from_iter((0..2 * TEAM_SIZE).map(bowler))});
    compare(
        "balls in a plain match, against a tournament's",
        async |_| bowl(&server.create("/matches", plain.clone()).await?).await,
        async |round| bowl(&matches[round as usize]).await,
    )
    .await?;

    let read = async |_| repeat(100, async || server.get(&matches[0]).await).await;
    for (name, event) in [("singles", 1), ("all-events", 4)] {
        let first = async |_| large.first_standings(event).await;
        compare(
            &format!("a match's reads, against the first {name} standings after a correction"),
            read,
            first,
        )
        .await?;
        compare(
            &format!("the first {name} standings of 100 bowlers, against 1,000"),
            async |_| small.first_standings(event).await,
            first,
        )
        .await?;
    }
    compare("a match's reads, against typing an entry's scores", read, async |_| {
        repeat(2, async || large.correct().await).await
    })
    .await
}
