//! Compares balls on PostgreSQL with and without its fast path.

use crate::{
    Result,
    lanes::Lanes,
    load::{CLIENTS, ROUNDS, compare, wrk},
    servers::{PLAIN_BINARY, Server, new_postgres_schema},
    speed::DATABASE_GAMES_PER_ROUND,
};

/// Names the binary that `benches/run` has built without the fast path.
const OTHER_BINARY: &str = "TENPIN_WITHOUT_FAST_PATH";

pub async fn run() -> Result {
    let binary = std::env::var(OTHER_BINARY).map_err(|_| format!("{OTHER_BINARY} is not set"))?;
    // The other binary has no profile-guided optimisation, so this side goes without it too.
    let with =
        Server::of_binary(PLAIN_BINARY, &["--database", &new_postgres_schema().await?]).await?;
    let without =
        Server::of_binary(&binary, &["--database", &new_postgres_schema().await?]).await?;

    let [lanes_with, lanes_without] = [&with, &without].map(Lanes::on);
    let what = "balls through lanes with the fast path, against without";
    compare(what, async |_| lanes_with.bowl().await, async |_| lanes_without.bowl().await).await?;

    for server in [&with, &without] {
        server.fill(0..ROUNDS * DATABASE_GAMES_PER_ROUND, "[]").await?;
    }
    let roll = async |server: &Server, round| {
        wrk(&server.url, CLIENTS, "roll", round * DATABASE_GAMES_PER_ROUND).await
    };
    compare(
        "a lone game's balls with the fast path, against without",
        async |round| roll(&with, round).await,
        async |round| roll(&without, round).await,
    )
    .await
}
