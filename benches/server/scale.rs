//! Memory and speed at a million games.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;

use crate::{
    Result,
    load::{CLIENTS, compare, get, wrk},
    servers::{Server, binary, game_id},
    speed::WHOLE_GAME,
};

const FEW: u64 = 100_000;
const PART_WAY: u64 = 700_000;
const MANY: u64 = 1_000_000;
const GAMES_PER_FILE: u64 = 20_000;
const NAMES: u64 = 5000;

pub async fn run() -> Result {
    simulated_one_by_one().await?;

    // The high limit shows that memory use depends on the games stored, and not on `--max-games`.
    let (small, large) =
        (Server::tenpin(&[]).await?, Server::tenpin(&["--max-games", "5000000"]).await?);
    large.get("/health").await?;
    let (idle, size) = (large.resident_bytes()?, std::fs::metadata(binary()?)?.len() as f64);
    println!("idle memory: {:.1} MB; binary: {:.1} MB", idle / 1e6, size / 1e6);

    small.fill(0..FEW, WHOLE_GAME).await?;
    large.fill(0..GAMES_PER_FILE, WHOLE_GAME).await?;
    let is_growing = Cell::new(true);
    let grow = async {
        for first in (GAMES_PER_FILE..MANY).step_by(GAMES_PER_FILE as usize) {
            large.fill(first..first + GAMES_PER_FILE, WHOLE_GAME).await?;
            if first + GAMES_PER_FILE == PART_WAY {
                println!(
                    "resident bytes a game at {PART_WAY}: {:.0}",
                    large.resident_bytes()? / PART_WAY as f64
                );
            }
        }
        is_growing.set(false);
        Result::Ok(())
    };
    let read_meanwhile = async {
        let mut slowest = Duration::ZERO;
        while is_growing.get() {
            let started = Instant::now();
            large.get(&format!("/games/{}", game_id(0))).await?;
            slowest = slowest.max(started.elapsed());
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        Ok(slowest)
    };
    let ((), slowest) = tokio::try_join!(grow, read_meanwhile)?;
    println!("slowest read while growing to a million games: {slowest:.1?}");
    println!(
        "resident bytes a game, idle memory included: {:.0}",
        large.resident_bytes()? / MANY as f64
    );

    let read = async |server: &Server, games| wrk(&server.url, CLIENTS, "read", games).await;
    let what = "random reads at 100,000 games, against a million";
    compare(what, async |_| read(&small, FEW).await, async |_| read(&large, MANY).await).await?;
    for server in [&small, &large] {
        server
            .post(
                "/games/import?bowler=Bowler+number+500&tag=ball:Red",
                format!("{WHOLE_GAME}\n").repeat(50),
            )
            .await?;
    }
    for path in [
        "/games?to=2020-10-31",
        "/games?tag=ball:Red",
        "/stats?bowler=Bowler+number+500",
        "/stats?bowler=Bowler+number+500&tag=ball:Red",
        "/bowlers?prefix=Bowler+number+5&limit=10",
    ] {
        let [small, large] = [&small, &large].map(|server| format!("{}{path}", server.url));
        let what = format!("{path} at 100,000 games, against a million");
        compare(&what, async |_| get(&small).await, async |_| get(&large).await).await?;
    }
    Ok(())
}

/// Games that arrive singly fill the index in another order than an import's do.
async fn simulated_one_by_one() -> Result {
    let server = &Server::tenpin(&["--max-games", "5000000"]).await?;
    let simulate = async |number| {
        let body = json!({"bowler": format!("Bowler number {}", number % NAMES)});
        server.post("/games/random", body.to_string()).await.map(drop)
    };
    stream::iter(0..MANY).map(Ok).try_for_each_concurrent(CLIENTS as usize, simulate).await?;
    let bytes = server.resident_bytes()? / MANY as f64;
    println!("resident bytes a game, for a million that were simulated one by one: {bytes:.0}");
    Ok(())
}
