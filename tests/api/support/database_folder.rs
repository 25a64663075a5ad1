//! A folder for a SQLite database, for tests that look at its files.

use std::{
    collections::BTreeMap,
    fs::{self, Permissions},
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::{Path, PathBuf},
    process::Output,
};

use sqlx::{ConnectOptions, Executor, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::process::Command;

use super::{Process, wait_for};

pub struct DatabaseFolder(TempDir);

impl DatabaseFolder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A shell in this folder, with `tenpin` on its path and the usual umask. It is bound by file
    /// permissions, even if the tests run as root.
    pub fn shell(&self, script: &str) -> Command {
        let is_root = self.0.path().metadata().unwrap().uid() == 0;
        let mut command = Command::new(if is_root { "setpriv" } else { "env" });
        if is_root {
            command.args(["--bounding-set=-dac_override", "--inh-caps=-all"]);
        }
        let binaries = Path::new(env!("CARGO_BIN_EXE_tenpin")).parent().unwrap();
        command
            .args(["sh", "-ec", &format!("umask 022\n{script}")])
            .env_clear()
            .env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()))
            .env("TENPIN_LISTEN", "127.0.0.1:0")
            .current_dir(&self.0)
            .kill_on_drop(true);
        command
    }

    pub async fn try_run(&self, script: &str) -> Output {
        wait_for(script, self.shell(script).output()).await.unwrap()
    }

    /// Runs a script that must succeed, and returns its standard output.
    pub async fn run(&self, script: &str) -> String {
        let output = self.try_run(script).await;
        assert!(output.status.success(), "{script}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub async fn serve(&self, database: &str) -> Process {
        Process::start(&mut self.shell(&format!("exec tenpin --database '{database}'"))).await
    }

    /// Starts a server on `games.db`, and adds this many games to it.
    pub async fn serve_games(&self, count: usize) -> Process {
        let server = self.serve("games.db").await;
        let games = format!("{}: X 7/\n", uuid::Uuid::new_v4().simple()).repeat(count);
        assert_eq!(server.api.import("", games).await.ok()["imported"], count);
        server
    }

    /// Counts the games that a server finds in a database, and checks that it is not corrupt.
    pub async fn count_games(&self, database: &str) -> usize {
        let server = self.serve(database).await;
        let lines = server.api.get("/games/export").await.is(200).text.lines().count();
        let check = sqlx::query_scalar("PRAGMA integrity_check");
        let verdict: String = check.fetch_one(&mut self.connect(database).await).await.unwrap();
        assert_eq!(verdict, "ok");
        server.stop("TERM").await;
        lines - 1
    }

    /// Another program's connection. It has read the database, so it keeps the `-wal` file from
    /// being removed, as a `sqlite3` shell does.
    pub async fn connect(&self, database: &str) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.path(database));
        let mut connection = options.connect().await.unwrap();
        connection.execute("SELECT count(*) FROM sqlite_schema").await.unwrap();
        connection
    }

    /// The name and permission bits of everything in the folder.
    pub fn modes(&self) -> BTreeMap<String, u32> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        let describe = |entry: fs::DirEntry| {
            (entry.file_name().into_string().unwrap(), entry.metadata().unwrap().mode() & 0o777)
        };
        entries.map(describe).collect()
    }
}

impl Drop for DatabaseFolder {
    /// A test may have made the folder read-only, which would keep it from being removed.
    fn drop(&mut self) {
        fs::set_permissions(&self.0, Permissions::from_mode(0o700)).ok();
    }
}
