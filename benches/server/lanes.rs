//! Compares posting a ball through a lane, into a match of ten bowlers and three games, with
//! posting one to a standalone game.

use std::cell::Cell;

use serde_json::{Value, json};

use crate::{
    Result,
    load::{CLIENTS, ROUNDS, Speed, compare, wrk},
    servers::{Server, each_store},
    speed::{DATABASE_GAMES_PER_ROUND, MEMORY_GAMES_PER_ROUND},
};

/// With this many lanes, one round cannot finish their matches.
const LANES: u64 = 128;
const BALLS_PER_MATCH: f64 = 600.0;

pub async fn run() -> Result {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    for (store, database) in each_store(&folder).await? {
        let server = Server::on(database.as_deref()).await?;
        let games_per_round =
            if database.is_some() { DATABASE_GAMES_PER_ROUND } else { MEMORY_GAMES_PER_ROUND };
        for round in 0..ROUNDS {
            server.fill(round * games_per_round..(round + 1) * games_per_round, "[]").await?;
        }

        let lanes = Lanes::on(&server);
        let lone = async |round| wrk(&server.url, CLIENTS, "roll", round * games_per_round).await;
        let what = format!("{store}: balls through lanes, against a lone game's");
        compare(&what, async |_| lanes.bowl().await, lone).await?;
    }
    Ok(())
}

/// A server's lanes, whose matches carry over from round to round.
pub struct Lanes<'a> {
    server: &'a Server,
    balls_left: Cell<f64>,
    last_round_balls: Cell<f64>,
}

impl<'a> Lanes<'a> {
    pub fn on(server: &'a Server) -> Self {
        Self { server, balls_left: Cell::new(0.0), last_round_balls: Cell::new(0.0) }
    }

    /// Runs one round. New matches start when fewer than three rounds' worth of balls are left, since
    /// a ball for a finished match would fail.
    pub async fn bowl(&self) -> Result<Speed> {
        if self.balls_left.get() <= 3.0 * self.last_round_balls.get() {
            start_matches(self.server).await?;
            self.balls_left.set(BALLS_PER_MATCH);
        }
        let speed = wrk(&self.server.url, CLIENTS, "lanes", LANES).await?;
        self.last_round_balls.set(speed.per_second / LANES as f64);
        self.balls_left.set(self.balls_left.get() - 1.1 * self.last_round_balls.get());
        Ok(speed)
    }
}

async fn start_matches(server: &Server) -> Result {
    let bowler = |number: u32| json!({"name": format!("Bowler {number}"), "team": format!("Team {}", number / 5), "average": 150});
    let new = json!({"game_count": 3, "bowlers": Value::from_iter((0..10).map(bowler))});
    for lane in 1..=LANES {
        server.put(&format!("/lanes/{lane}"), json!({})).await?;
        server.post(&format!("/lanes/{lane}/matches"), new.to_string()).await?;
    }
    Ok(())
}
