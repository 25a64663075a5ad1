//! A ball through a lane into a match of ten bowlers and three games, beside a lone game's ball.

use std::cell::Cell;

use serde_json::{Value, json};

use crate::{
    Result,
    load::{CLIENTS, ROUNDS, compare, wrk},
    servers::{Server, each_store},
    speed::{FAST_ROUND, SLOW_ROUND},
};

/// Their matches have more balls than a round can bowl.
const LANES: u64 = 128;
const BALLS_A_MATCH: f64 = 600.0;

pub async fn run() -> Result {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    for (store, database) in each_store(&folder).await? {
        let server = Server::on(database.as_deref()).await?;
        let games_a_round = if database.is_some() { SLOW_ROUND } else { FAST_ROUND };
        for round in 0..ROUNDS {
            server.fill(round * games_a_round..(round + 1) * games_a_round, "[]").await?;
        }

        // The matches go on from round to round, for as long as they surely have balls left for one.
        let (left, last_round) = (Cell::new(0.0), Cell::new(0.0));
        let through_lanes = async |_| {
            if left.get() <= 3.0 * last_round.get() {
                start_matches(&server).await?;
                left.set(BALLS_A_MATCH);
            }
            let speed = wrk(&server.url, CLIENTS, "lanes", LANES).await?;
            last_round.set(speed.per_second / LANES as f64);
            left.set(left.get() - 1.1 * last_round.get());
            Ok(speed)
        };
        let lone = async |round| wrk(&server.url, CLIENTS, "roll", round * games_a_round).await;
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
