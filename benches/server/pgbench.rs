//! The baseline for PostgreSQL: pgbench, updating one row by its key.

use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::NamedTempFile;
use tokio::process::Command;

use crate::{
    Result,
    load::{CLIENTS, Speed},
};

const ROWS: u32 = 100_000;

pub struct Pgbench {
    url: String,
    script: NamedTempFile,
}

impl Pgbench {
    pub async fn new(url: &str) -> Result<Self> {
        let table = format!(
            "CREATE TABLE bare (key integer PRIMARY KEY, count integer);
             INSERT INTO bare SELECT generate_series(1, {ROWS}), 0; ANALYZE bare"
        );
        PgConnection::connect(url).await?.execute(AssertSqlSafe(table)).await?;
        let script = NamedTempFile::new()?;
        let update = "UPDATE bare SET count = count + 1 WHERE key = :key;";
        std::fs::write(&script, format!("\\set key random(1, {ROWS})\n{update}\n"))?;
        Ok(Self { url: url.into(), script })
    }

    /// Runs for two seconds, because connecting uses up part of the time. The rate excludes
    /// connecting.
    pub async fn update(&self) -> Result<Speed> {
        let mut command = Command::new("pgbench");
        command.args(["--no-vacuum", "--protocol=prepared", "--time=2"]);
        command.arg(format!("--client={CLIENTS}")).arg("--file").arg(self.script.path());
        let output = String::from_utf8(command.arg(&self.url).output().await?.stdout)?;
        let rate = output.lines().find_map(|line| line.strip_prefix("tps = ")?.split(' ').next());
        let rate = rate.ok_or_else(|| format!("pgbench failed:\n{output}"))?;
        Ok(Speed { per_second: rate.parse()?, p99_ms: f64::NAN })
    }
}
