//! The durable stores. SQLite and PostgreSQL differ only in how they open, lock and commit.

pub(super) mod backup;
mod migrations;
mod pool;
mod postgres;
mod reads;
mod session;
mod sqlite;
mod writes;

use std::{io, path::Path, sync::Arc, time::Duration};

use tokio::time::error::Elapsed;

use self::{
    pool::Pool,
    writes::{Import, Job},
};
use super::{FORMAT, Listener, Position, RawRows, Records, Search, Term};
use crate::{
    error::{Code, Error, Result},
    games::GameRecord,
};

const ROWS_A_STATEMENT: usize = 1000;
/// How many rows a writer remembers from one change for the next: those of 500 league matches.
const ROWS_REMEMBERED: usize = 16_000;
/// How long a request waits for the database's answer before it gets 503.
pub(super) const ANSWER_WITHIN: Duration = Duration::from_secs(5);
const FIRST_CONTACT_WITHIN: Duration = Duration::from_secs(10);
pub(super) const IMPORT_WITHIN: Duration = Duration::from_secs(600);

type OpenError = Box<dyn std::error::Error + Send + Sync>;

/// What `--database` names.
#[derive(Clone, Copy)]
enum Location<'a> {
    Postgres(&'a str),
    Sqlite(&'a Path),
}

impl<'a> Location<'a> {
    fn of(database: &'a str) -> Result<Self, String> {
        sqlx::any::install_default_drivers();
        if database.starts_with("postgres://") || database.starts_with("postgresql://") {
            Ok(Self::Postgres(database))
        } else if database.is_empty() || database.contains("://") || database.contains("password=")
        {
            Err("--database takes the path of a SQLite file, or a postgres:// URL".into())
        } else {
            Ok(Self::Sqlite(database.as_ref()))
        }
    }

    /// It never repeats a URL, which may hold a password.
    fn unusable(self, cause: OpenError) -> String {
        match self {
            Self::Postgres(_) => format!("cannot use the PostgreSQL database: {cause}"),
            Self::Sqlite(path) => format!("cannot use {}: {cause}", path.display()),
        }
    }
}

pub(super) struct SqlStore {
    pub description: String,
    pool: Pool,
    writer: Writer,
}

enum Writer {
    Sqlite(sqlite::Writer),
    Postgres(Arc<postgres::Writer>),
}

impl SqlStore {
    pub(super) async fn open(database: &str, listener: Arc<dyn Listener>) -> Result<Self, String> {
        let location = Location::of(database)?;
        let opened = match location {
            Location::Postgres(url) => postgres::open(url, listener).await,
            Location::Sqlite(path) => sqlite::open(path, listener).await,
        };
        opened.map_err(|cause| location.unusable(cause))
    }

    pub(super) fn rows(&self) -> RawRows {
        backup::rows(self.pool.clone(), FORMAT)
    }

    pub(super) async fn check_health(&self) -> Result<()> {
        let probe = match self.writer {
            // Its one writer may be busy with an import, which is no sign of ill health.
            Writer::Sqlite(_) => "SELECT key FROM tenpin_records LIMIT 1",
            // It deletes nothing, but fails where a real write would.
            Writer::Postgres(_) => "DELETE FROM tenpin_records WHERE FALSE",
        };
        self.pool.lend(ANSWER_WITHIN, move |session| Box::pin(session.command(probe))).await
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        read: impl Fn(&Records) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let reading = self.pool.lend(ANSWER_WITHIN, |session| {
            Box::pin(async move { reads::snapshot(session, &read).await })
        });
        reading.await?
    }

    pub(super) async fn positions(&self, search: Search, most: usize) -> Result<Vec<Position>> {
        let reading = self.pool.lend(ANSWER_WITHIN, move |session| {
            Box::pin(async move { reads::positions(session, &search, most).await })
        });
        reading.await
    }

    pub(super) async fn terms(&self, first: Term, most: usize) -> Result<Vec<Term>> {
        let reading = self.pool.lend(ANSWER_WITHIN, move |session| {
            Box::pin(async move { reads::terms(session, &first, most).await })
        });
        reading.await
    }

    pub(super) async fn change<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Records) -> Result<T> + Send + Sync + 'static,
        limit: Duration,
    ) -> Result<T> {
        let job = Job::Change(Box::new(move |records| Ok(Box::new(change(records)?))));
        self.commit(job, limit).await
    }

    pub(super) async fn import(&self, games: Vec<GameRecord>, dry_run: bool) -> Result<usize> {
        if !dry_run {
            let import = tokio::task::spawn_blocking(|| Import::new(games))
                .await
                .map_err(Error::internal)?;
            return self.commit(Job::Import(import), IMPORT_WITHIN).await;
        }
        let counting = self.pool.lend(IMPORT_WITHIN, |session| {
            Box::pin(async move { reads::count_new(session, &games).await })
        });
        counting.await
    }

    /// Runs a job in a transaction, answers once that is on disk, and sees that watchers hear of it.
    async fn commit<T: 'static>(&self, job: Job, limit: Duration) -> Result<T> {
        let answer = match &self.writer {
            Writer::Sqlite(writer) => writer.commit(job, limit).await?,
            Writer::Postgres(writer) => {
                let writer = writer.clone();
                self.pool.lend(limit, |session| Box::pin(writer.commit(session, job))).await??
            }
        };
        answer
            .downcast()
            .map(|answer| *answer)
            .map_err(|_| Error::internal("a job's answer has another type"))
    }

    pub(super) async fn close(&self) {
        if let Writer::Postgres(writer) = &self.writer {
            writer.stop();
        }
        self.pool.close().await;
        if let Writer::Sqlite(writer) = &self.writer {
            writer.close().await;
        }
    }
}

fn too_slow(_: Elapsed) -> Error {
    failure(io::Error::from(io::ErrorKind::TimedOut).into())
}

/// Logs what the database said, and tells the client only what to do.
fn failure(error: sqlx::Error) -> Error {
    /// SQLite's code, and PostgreSQL's.
    const DISK_FULL: [&str; 2] = ["13", "53100"];
    let code = error.as_database_error().and_then(|error| error.code());
    if code.is_some_and(|code| DISK_FULL.contains(&&*code)) {
        tracing::error!(%error, "the database's disk is full");
        return Code::StoreFull
            .because("The database's disk is full, so nothing was stored. Free some space.");
    }
    match error {
        sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. } | sqlx::Error::Encode(_) => {
            Error::internal(error)
        }
        _ => {
            tracing::warn!(%error, "the database is not answering");
            Code::Unavailable.because(
                "The database is not answering. Retry soon, with the same Idempotency-Key.",
            )
        }
    }
}
