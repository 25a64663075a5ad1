//! Times the upgrade of a million games from storage format 1, which happens at the first start.

use std::time::Instant;

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection, SqliteConnection};

use crate::{
    Result,
    servers::{Server, new_postgres_schema},
};

const GAMES: u32 = 1_000_000;

/// SQL that adds complete games to a fixture, a hundred for each bowler. `hex` is the database's
/// own expression for writing the column `scattered` as eight hexadecimal digits.
fn more_games(hex: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        r#"WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {GAMES}),
           spread AS (SELECT n, CAST(n AS bigint) * 48271 % 2147483647 AS scattered FROM numbers),
           named AS (SELECT {hex} || '-0000-4000-8000-000000000000' AS id, 'bowler ' || (n / 100) AS name FROM spread)
           INSERT INTO games SELECT id, NULL, name, 1600000000000, 'complete',
             '{{"id":"' || id || '","bowler":"' || name || '","started_at":"2020-09-13T12:26:40.000Z","match_id":null,'
             || '"seed":null,"version":1,"absent":false,"rules":"standard",'
             || '"rolls":[10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1],"retry_keys":[]}}'
           FROM named ORDER BY id"#
    ))
}

pub async fn run() -> Result {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let file = format!("{}/games.db", folder.path().display());
    std::fs::write(&file, include_bytes!("../../tests/fixtures/format-1.sqlite"))?;
    let mut sqlite = SqliteConnection::connect(&format!("sqlite:{file}")).await?;
    sqlite.execute(more_games("printf('%08x', scattered)")).await?;
    sqlite.close().await?;
    time_first_start("SQLite", &file).await?;

    let url = new_postgres_schema().await?;
    let mut postgres = PgConnection::connect(&url).await?;
    postgres.execute(include_str!("../../tests/fixtures/format-1.postgres.sql")).await?;
    postgres.execute(more_games("lpad(to_hex(scattered), 8, '0')")).await?;
    time_first_start("PostgreSQL", &url).await
}

async fn time_first_start(store: &str, database: &str) -> Result {
    let started = Instant::now();
    let server = Server::on(Some(database)).await?;
    println!("{store}: an upgrade of {GAMES} games: {:.1?}", started.elapsed());
    let stats: serde_json::Value =
        serde_json::from_str(&server.get("/stats?bowler=bowler+5000").await?)?;
    if stats["games"] != 100 {
        return Err(format!("the upgrade lost games: {stats}").into());
    }
    Ok(())
}
