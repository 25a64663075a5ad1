//! The durable stores, SQLite and PostgreSQL, which differ only in how they open, lock and commit.
//!
//! Both have the same two main tables. `tenpin_records` holds each row's key and JSON body, and
//! `tenpin_listings` is the index that lists are read from.
//!
//! - [`pool`] hands out connections, and [`session`] runs statements on one of them.
//! - [`reads`] and [`writes`] hold the queries that both databases share.
//! - [`plans`] writes a large change that was planned in advance.
//! - [`sqlite`] and [`postgres`] each open their database and provide the writer that commits to
//!   it.
//! - [`migrations`] upgrades the schema, and [`backup`] copies every row out or back in.
//! - [`feed`] keeps the feed of results, in tables of its own.
//! - [`league_index`] keeps leagues listed when the rules of time zones change.

pub(super) mod backup;
mod feed;
mod league_index;
mod migrations;
mod plans;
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
use super::{FORMAT, Listener, Position, RawRows, Search, Term, Transaction, codec::Row};
use crate::{
    error::{Code, Error, Result},
    games::GameRecord,
};

const ROWS_PER_STATEMENT: usize = 1000;
/// How many rows a writer caches between changes. This is enough for 500 league matches.
const MAX_CACHED_ROWS: usize = 16_000;
/// How long a request waits for the database's answer before it gets 503.
pub(super) const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
/// How long start-up or a restore waits for its first connection.
const FIRST_CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long an import or another bulk change may take.
pub(super) const BULK_TIMEOUT: Duration = Duration::from_secs(600);

type OpenError = Box<dyn std::error::Error + Send + Sync>;

/// The database that `--database` names.
#[derive(Clone, Copy)]
enum Location<'a> {
    Postgres(&'a str),
    Sqlite(&'a Path),
}

impl<'a> Location<'a> {
    fn parse(database: &'a str) -> Result<Self, String> {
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

    /// Says why the database cannot be used. A URL is left out, because it may hold a password.
    fn describe_error(self, cause: OpenError) -> String {
        match self {
            Self::Postgres(_) => {
                format!("cannot use the PostgreSQL database: {}", postgres::advice::explain(cause))
            }
            Self::Sqlite(path) => format!("cannot use {}: {cause}", path.display()),
        }
    }
}

pub(super) struct SqlStore {
    /// Names the database in the start-up message.
    pub description: String,
    pool: Pool,
    writer: Writer,
    sqlite_file: Option<sqlite::OpenFile>,
}

enum Writer {
    Sqlite(sqlite::Writer),
    Postgres(Arc<postgres::Writer>),
}

impl SqlStore {
    pub(super) async fn open(database: &str, listener: Arc<dyn Listener>) -> Result<Self, String> {
        let location = Location::parse(database)?;
        let opened = match location {
            Location::Postgres(url) => postgres::open(url, listener).await,
            Location::Sqlite(path) => sqlite::open(path, listener).await,
        };
        opened.map_err(|cause| location.describe_error(cause))
    }

    pub(super) fn rows(&self) -> RawRows {
        backup::rows(self.pool.clone(), FORMAT)
    }

    pub(super) async fn check_health(&self) -> Result<()> {
        if self.sqlite_file.as_ref().is_some_and(|file| file.is_read_only) {
            return Err(Code::Unavailable
                .because("The database cannot be written. The server's log says why."));
        }
        let probe = match self.writer {
            // This only reads, because a healthy writer may be busy with an import for minutes.
            Writer::Sqlite(_) => "SELECT key FROM tenpin_records LIMIT 1",
            // This deletes nothing, but fails wherever a real write would.
            Writer::Postgres(_) => "DELETE FROM tenpin_records WHERE FALSE",
        };
        self.pool
            .with_connection(REQUEST_TIMEOUT, move |session| Box::pin(session.execute(probe)))
            .await
    }

    pub(super) async fn read<T: Send + 'static>(
        &self,
        read: impl Fn(&Transaction) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let reading = self.pool.with_connection(REQUEST_TIMEOUT, |session| {
            Box::pin(async move { reads::snapshot(session, &read).await })
        });
        reading.await?
    }

    pub(super) async fn positions(&self, search: Search, limit: usize) -> Result<Vec<Position>> {
        let reading = self.pool.with_connection(REQUEST_TIMEOUT, move |session| {
            Box::pin(async move { reads::positions(session, &search, limit).await })
        });
        reading.await
    }

    pub(super) async fn terms(&self, first: Term, limit: usize) -> Result<Vec<Term>> {
        let reading = self.pool.with_connection(REQUEST_TIMEOUT, move |session| {
            Box::pin(async move { reads::terms(session, &first, limit).await })
        });
        reading.await
    }

    pub(super) async fn change<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Transaction) -> Result<T> + Send + Sync + 'static,
        time_limit: Duration,
    ) -> Result<T> {
        let job = Job::Change(Box::new(move |tx| Ok(Box::new(change(tx)?))));
        self.commit(job, time_limit).await
    }

    pub(super) async fn import(
        &self,
        games: Vec<GameRecord>,
        other_rows: Vec<Row>,
        dry_run: bool,
    ) -> Result<usize> {
        if dry_run {
            let counting = self.pool.with_connection(BULK_TIMEOUT, |session| {
                Box::pin(async move { reads::count_new(session, &games).await })
            });
            return counting.await;
        }
        let import = tokio::task::spawn_blocking(|| Import::new(games, other_rows))
            .await
            .map_err(Error::internal)?;
        self.commit(Job::Import(import), BULK_TIMEOUT).await
    }

    /// Runs a job atomically and returns its output once it is on disk. The writer tells the
    /// listener which records changed.
    async fn commit<T: 'static>(&self, job: Job, time_limit: Duration) -> Result<T> {
        let output = match &self.writer {
            Writer::Sqlite(writer) => writer.commit(job, time_limit).await?,
            Writer::Postgres(writer) => {
                let writer = writer.clone();
                self.pool
                    .with_connection(time_limit, |session| Box::pin(writer.commit(session, job)))
                    .await??
            }
        };
        output
            .downcast()
            .map(|boxed| *boxed)
            .map_err(|_| Error::internal("a job's answer has another type"))
    }

    /// Closes the database. On SQLite this waits for a write that has begun, however large it is,
    /// because the file is only complete after that.
    pub(super) async fn close(&self) {
        if let Writer::Postgres(writer) = &self.writer {
            writer.stop();
        }
        self.pool.close().await;
        if let Writer::Sqlite(writer) = &self.writer {
            writer.close().await;
        }
        if let Some(file) = &self.sqlite_file {
            file.close().await;
        }
    }
}

fn timeout_error(_: Elapsed) -> Error {
    database_error(io::Error::from(io::ErrorKind::TimedOut).into())
}

/// Converts a database error into one for the client. The database's own message goes only to the
/// log, and the client is told what to do next.
fn database_error(error: sqlx::Error) -> Error {
    /// The error codes for a full disk in SQLite and in PostgreSQL.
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
