//! Compares posting a ball through a lane, into a match of ten bowlers and three games, with
//! posting one to a standalone game.

use std::cell::Cell;

use serde_json::{Value, json};

use crate::{
    Result,
    load::{CLIENTS, ROUNDS, compare, wrk},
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

        // Matches carry over from round to round. New ones start when fewer than three rounds'
        // worth of balls are left, since a ball for a finished match would fail.
        let (balls_left, last_round_balls) = (Cell::new(0.0), Cell::new(0.0));
        let through_lanes = async |_| {
            if balls_left.get() <= 3.0 * last_round_balls.get() {
                start_matches(&server).await?;
                balls_left.set(BALLS_PER_MATCH);
            }
            let speed = wrk(&server.url, CLIENTS, "lanes", LANES).await?;
            last_round_balls.set(speed.per_second / LANES as f64);
            balls_left.set(balls_left.get() - 1.1 * last_round_balls.get());
            Ok(speed)
        };
        let lone = async |round| wrk(&server.url, CLIENTS, "roll", round * games_per_round).await;
        let what = format!("{store}: balls through lanes, against a lone game's");
        compare(&what, through_lanes, lone).await?;
    }
    Ok(())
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
