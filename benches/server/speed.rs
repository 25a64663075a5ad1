//! Throughput of reads, rolls and odds, each compared with a baseline.

use std::time::Instant;

use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Executor, SqliteConnection};

use crate::{
    Result,
    load::{CLIENTS, ROUNDS, Speed, compare, get, wrk},
    pgbench::Pgbench,
    servers::{Server, Setup, game_id, new_postgres_schema},
};

pub const WHOLE_GAME: &str = "X 7/ 9- X G8 8/ G6 X X X81";
/// Each round of rolls gets its own empty games. These are more than a round can finish.
pub const MEMORY_GAMES_PER_ROUND: u64 = 15_000;
pub const DATABASE_GAMES_PER_ROUND: u64 = 2_000;

pub async fn reads() -> Result {
    const GAMES: u64 = 100_000;
    let read = async |server: &Server| wrk(&server.url, CLIENTS, "read", GAMES).await;
    for setup in Setup::ALL {
        let server = Server::in_memory(setup).await?;
        server.fill(0..GAMES, WHOLE_GAME).await?;
        let reply = server.get(&format!("/games/{}", game_id(0))).await?;
        let ceiling = Server::ceiling(&reply, setup).await?;
        let what = format!("reads of {GAMES} games from memory, against the ceiling ({setup:?})");
        compare(&what, async |_| read(&server).await, async |_| read(&ceiling).await).await?;

        if let Setup::Default = setup {
            let alone = Server::scoreboard_alone(WHOLE_GAME).await?;
            let what = "bare axum that only writes that scoreboard, against the ceiling";
            compare(what, async |_| read(&alone).await, async |_| read(&ceiling).await).await?;
        }
    }
    Ok(())
}

pub async fn rolls() -> Result {
    for setup in Setup::ALL {
        rolls_with(setup).await?;
    }
    Ok(())
}

async fn rolls_with(setup: Setup) -> Result {
    let server = Server::in_memory(setup).await?;
    for round in 0..ROUNDS {
        server
            .fill(round * MEMORY_GAMES_PER_ROUND..(round + 1) * MEMORY_GAMES_PER_ROUND, "[]")
            .await?;
    }
    // Replies grow with each ball, so the ceiling sends one from halfway through a game, which is
    // about the mean size.
    let halfway = server
        .create("/games", json!({"bowler": "Bowler number 100", "rolls": vec![4; 11]}))
        .await?;
    let ceiling = Server::ceiling(&server.get(&halfway).await?, setup).await?;
    let roll = async |server: &Server, round| {
        wrk(&server.url, CLIENTS, "roll", round * MEMORY_GAMES_PER_ROUND).await
    };
    let what = format!("rolls to memory, against the ceiling ({setup:?})");
    compare(
        &what,
        async |round| roll(&server, round).await,
        async |round| roll(&ceiling, round).await,
    )
    .await
}

pub async fn odds() -> Result {
    let server = Server::tenpin(&[]).await?;
    let bowler = |number: u32| json!({"name": "Ana", "team": (number % 2).to_string(), "average": 131 + 7 * number});
    let series = server
        .create(
            "/matches",
            json!({"game_count": 3, "bowlers": Value::from_iter((0..10).map(bowler))}),
        )
        .await?;
    let whole = server.create("/games", json!({"notation": WHOLE_GAME})).await?;
    // Before the first ball there are the most scores to consider.
    let fresh = server.create("/games", json!({})).await?;
    let [read, game, series] =
        [whole, format!("{fresh}/odds?target_score=200"), format!("{series}/odds")]
            .map(|path| format!("{}{path}", server.url));
    compare("a game's odds, against reads", async |_| get(&game).await, async |_| get(&read).await)
        .await?;
    compare(
        "a game's odds, against a series'",
        async |_| get(&game).await,
        async |_| get(&series).await,
    )
    .await
}

pub async fn sqlite() -> Result {
    const COMMITS: u32 = 2000;
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let path = folder.path().display();
    let server = Server::tenpin(&["--database", &format!("{path}/games.db")]).await?;
    server.fill(0..ROUNDS * DATABASE_GAMES_PER_ROUND, "[]").await?;

    let single_commits = async |round| {
        let mut bare =
            SqliteConnection::connect(&format!("sqlite:{path}/bare-{round}.db?mode=rwc")).await?;
        bare.execute(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t AS SELECT 0 AS n",
        )
        .await?;
        let commits = || AssertSqlSafe("UPDATE t SET n = n + 1;".repeat(COMMITS as usize));
        // The first run grows the log, which is slower than writing over it.
        bare.execute(commits()).await?;
        let started = Instant::now();
        bare.execute(commits()).await?;
        Ok(Speed {
            per_second: f64::from(COMMITS) / started.elapsed().as_secs_f64(),
            p99_ms: f64::NAN,
        })
    };
    let rolls =
        async |round| wrk(&server.url, CLIENTS, "roll", round * DATABASE_GAMES_PER_ROUND).await;
    compare("rolls to SQLite, against single commits", rolls, single_commits).await
}

pub async fn postgres() -> Result {
    let url = new_postgres_schema().await?;
    let flags = ["--database", &url];
    let (first, second) = (Server::tenpin(&flags).await?, Server::tenpin(&flags).await?);
    first.fill(0..4 * ROUNDS * DATABASE_GAMES_PER_ROUND, "[]").await?;

    let roll = async |server: &Server, clients, batch| {
        wrk(&server.url, clients, "roll", batch * DATABASE_GAMES_PER_ROUND).await
    };
    let bare = Pgbench::new(&url).await?;
    compare(
        "rolls to PostgreSQL, against pgbench",
        async |round| roll(&first, CLIENTS, 3 * ROUNDS + round).await,
        async |_| bare.update().await,
    )
    .await?;

    let two = async |round: u64| {
        let (one, other) = tokio::try_join!(
            roll(&first, CLIENTS / 2, 3 * round),
            roll(&second, CLIENTS / 2, 3 * round + 1)
        )?;
        Ok(Speed {
            per_second: one.per_second + other.per_second,
            p99_ms: one.p99_ms.max(other.p99_ms),
        })
    };
    compare("rolls to PostgreSQL by two replicas, against one", two, async |round| {
        roll(&first, CLIENTS, 3 * round + 2).await
    })
    .await
}
