//! The processes under test, and the games that fill them.

use std::{ops::Range, process::Stdio};

use reqwest::Method;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use crate::{Result, ceiling};

/// The server that Cargo builds beside the benchmarks, without profile-guided optimisation.
pub const PLAIN_BINARY: &str = env!("CARGO_BIN_EXE_tenpin");

/// The server under test, which `benches/run` builds as the Dockerfile does.
pub fn binary() -> Result<String> {
    Ok(std::env::var("TENPIN_BINARY").map_err(|_| "TENPIN_BINARY is not set")?)
}

pub struct Server {
    pub url: String,
    client: reqwest::Client,
    child: Child,
}

/// The ways in which the server is built and run for its comparisons with the ceiling.
#[derive(Clone, Copy, Debug)]
pub enum Setup {
    Default,
    /// On two cores, this leaves the other to wrk.
    OneThread,
    WithoutPgo,
}

impl Setup {
    pub const ALL: [Self; 3] = [Self::Default, Self::OneThread, Self::WithoutPgo];

    fn variable(self) -> Option<(&'static str, &'static str)> {
        matches!(self, Self::OneThread).then_some(("TOKIO_WORKER_THREADS", "1"))
    }
}

fn tenpin_command(binary: &str) -> Command {
    let mut command = Command::new(binary);
    command.env_clear().args(["--listen", "127.0.0.1:0"]);
    command
}

/// The id of the game with this number. `load.lua` works it out the same way.
pub fn game_id(number: u64) -> String {
    format!("{:08x}-0000-4000-8000-000000000000", number * 48_271 % 2_147_483_647)
}

/// The URL of an empty database.
pub async fn new_postgres_schema() -> Result<String> {
    let url =
        std::env::var("TENPIN_TEST_POSTGRES").map_err(|_| "TENPIN_TEST_POSTGRES is not set")?;
    let schema = format!("bench_{}", uuid::Uuid::new_v4().simple());
    PgConnection::connect(&url)
        .await?
        .execute(AssertSqlSafe(format!("CREATE SCHEMA {schema}")))
        .await?;
    Ok(format!("{url}?options=-c%20search_path%3D{schema}"))
}

/// The name of each store, and what `--database` takes for an empty one.
pub async fn each_store(folder: &TempDir) -> Result<[(&'static str, Option<String>); 3]> {
    Ok([
        ("memory", None),
        ("SQLite", Some(format!("{}/games.db", folder.path().display()))),
        ("PostgreSQL", Some(new_postgres_schema().await?)),
    ])
}

impl Server {
    pub async fn on(database: Option<&str>) -> Result<Self> {
        Self::tenpin(&Vec::from_iter(database.into_iter().flat_map(|it| ["--database", it]))).await
    }

    pub async fn tenpin(flags: &[&str]) -> Result<Self> {
        Self::of_binary(&binary()?, flags).await
    }

    pub async fn of_binary(binary: &str, flags: &[&str]) -> Result<Self> {
        Self::start(tenpin_command(binary).args(flags)).await
    }

    pub async fn in_memory(setup: Setup) -> Result<Self> {
        let binary = if let Setup::WithoutPgo = setup { PLAIN_BINARY.into() } else { binary()? };
        Self::start(tenpin_command(&binary).envs(setup.variable())).await
    }

    pub async fn ceiling(body: &str, setup: Setup) -> Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        Self::start(command.env(ceiling::BODY, body).envs(setup.variable())).await
    }

    pub async fn scoreboard_alone(notation: &str) -> Result<Self> {
        Self::start(Command::new(std::env::current_exe()?).env(ceiling::GAME, notation)).await
    }

    async fn start(command: &mut Command) -> Result<Self> {
        let mut child = command.stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
        let line =
            BufReader::new(child.stdout.take().ok_or("no output")?).lines().next_line().await?;
        let url = line
            .as_deref()
            .and_then(|line| line.split(' ').next_back())
            .ok_or("it did not start")?;
        let client = reqwest::Client::builder().no_proxy();
        // A queued upload can go unread for longer than the default TCP timeout allows.
        #[cfg(target_os = "linux")]
        let client = client.tcp_user_timeout(None);
        Ok(Self { url: url.into(), client: client.build()?, child })
    }

    pub async fn send(
        &self,
        method: Method,
        path: &str,
        body: impl Into<reqwest::Body>,
    ) -> Result<String> {
        let request = self.client.request(method, format!("{}{path}", self.url)).body(body);
        Ok(request.send().await?.error_for_status()?.text().await?)
    }

    pub async fn get(&self, path: &str) -> Result<String> {
        self.send(Method::GET, path, "").await
    }

    pub async fn post(&self, path: &str, body: impl Into<reqwest::Body>) -> Result<String> {
        self.send(Method::POST, path, body).await
    }

    pub async fn put(&self, path: &str, body: serde_json::Value) -> Result<String> {
        self.send(Method::PUT, path, body.to_string()).await
    }

    /// Creates a game or match, and gives its path.
    pub async fn create(&self, path: &str, body: serde_json::Value) -> Result<String> {
        let created: serde_json::Value =
            serde_json::from_str(&self.post(path, body.to_string()).await?)?;
        Ok(format!("{path}/{}", created["id"].as_str().ok_or("no id")?))
    }

    /// Imports games with these numbers and balls, a minute apart. Each bowler has a hundred.
    pub async fn fill(&self, numbers: Range<u64>, rolls: &'static str) -> Result {
        let row = move |number: u64| {
            let time = chrono::DateTime::from_timestamp(1_600_000_000 + 60 * number as i64, 0)
                .unwrap_or_default();
            format!(
                "{},Bowler number {},{},{rolls}\n",
                game_id(number),
                number / 100,
                time.to_rfc3339()
            )
        };
        let file =
            tokio::task::spawn_blocking(move || numbers.map(row).collect::<String>()).await?;
        self.post("/games/import", format!("id,bowler,date,rolls\n{file}")).await.map(drop)
    }

    pub fn resident_bytes(&self) -> Result<f64> {
        self.memory("VmRSS:")
    }

    pub fn peak_resident_bytes(&self) -> Result<f64> {
        self.memory("VmHWM:")
    }

    fn memory(&self, label: &str) -> Result<f64> {
        let status = std::fs::read_to_string(format!(
            "/proc/{}/status",
            self.child.id().ok_or("it ended")?
        ))?;
        let kibibytes = status.split_whitespace().skip_while(|word| *word != label).nth(1);
        Ok(1024.0 * kibibytes.ok_or("no such figure")?.parse::<f64>()?)
    }
}
