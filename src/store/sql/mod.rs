//! The durable stores. SQLite and PostgreSQL differ only in how they open and how they commit.

mod format;
mod migrations;
mod postgres;
mod reads;
mod sqlite;
mod statement;
mod writes;

use std::{io, sync::Arc, time::Duration};

use async_trait::async_trait;
use futures_util::future::BoxFuture;
use sqlx::{AnyConnection, AnyPool};
use uuid::Uuid;

use self::{
    statement::Statement,
    writes::{Job, Outcome},
};
use super::{Change, Filter, Listener, Store};
use crate::{
    error::{Code, Error, Result},
    games::GameRecord,
    matches::MatchRecord,
    record::{Record, Target},
};

const ROWS_A_STATEMENT: usize = 50;
/// How long a request waits for a connection, and then for an answer, before it gets 503.
const CONNECT_WITHIN: Duration = Duration::from_secs(2);
const ANSWER_WITHIN: Duration = Duration::from_secs(5);
const IMPORT_WITHIN: Duration = Duration::from_secs(600);

type OpenError = Box<dyn std::error::Error + Send + Sync>;

/// Runs a job in a transaction, answers once that is on disk, and sees that watchers hear of it.
#[async_trait]
trait Committer: Send + Sync {
    async fn commit(&self, job: Job) -> Outcome;

    async fn close(&self) {}
}

pub(super) struct SqlStore {
    description: String,
    pool: AnyPool,
    committer: Box<dyn Committer>,
}

impl SqlStore {
    /// No message repeats a URL, since it may hold a password.
    pub(super) async fn open(database: &str, listener: Arc<dyn Listener>) -> Result<Self, String> {
        sqlx::any::install_default_drivers();
        if database.starts_with("postgres://") || database.starts_with("postgresql://") {
            let opened = postgres::open(database, listener).await;
            opened.map_err(|cause| format!("cannot use the PostgreSQL database: {cause}"))
        } else if database.is_empty() || database.contains("://") || database.contains("password=")
        {
            Err("--database takes the path of a SQLite file, or a postgres:// URL".into())
        } else {
            let opened = sqlite::open(database.as_ref(), listener).await;
            opened.map_err(|cause| format!("cannot use {database}: {cause}"))
        }
    }

    async fn select_games(&self, select: Statement) -> Result<Vec<GameRecord>> {
        within(ANSWER_WITHIN, &self.pool, |connection| Box::pin(reads::games(connection, select)))
            .await
    }

    async fn select_matches(&self, select: Statement) -> Result<Vec<MatchRecord>> {
        within(ANSWER_WITHIN, &self.pool, |connection| Box::pin(reads::matches(connection, select)))
            .await
    }
}

#[async_trait]
impl Store for SqlStore {
    fn describe(&self) -> String {
        self.description.clone()
    }

    async fn ping(&self) -> Result<()> {
        self.select_games(reads::game(Uuid::nil())).await.map(drop)
    }

    async fn game(&self, id: Uuid) -> Result<GameRecord> {
        self.select_games(reads::game(id)).await?.pop().ok_or_else(|| Target::Game(id).missing())
    }

    async fn get_match(&self, id: Uuid) -> Result<MatchRecord> {
        self.select_matches(reads::one_match(id))
            .await?
            .pop()
            .ok_or_else(|| Target::Match(id).missing())
    }

    async fn games(&self, filter: &Filter) -> Result<Vec<GameRecord>> {
        self.select_games(reads::game_page(filter)).await
    }

    async fn matches(&self, filter: &Filter) -> Result<Vec<MatchRecord>> {
        self.select_matches(reads::match_page(filter)).await
    }

    async fn create(&self, record: &Record) -> Result<bool> {
        Ok(self.committer.commit(Job::Create(record.clone())).await?.created == 1)
    }

    async fn import(&self, games: Vec<GameRecord>, dry_run: bool) -> Result<usize> {
        if !dry_run {
            return Ok(self.committer.commit(Job::Import(games)).await?.created);
        }
        within(IMPORT_WITHIN, &self.pool, |connection| {
            Box::pin(async move { reads::count_new(connection, &games).await })
        })
        .await
    }

    async fn update(&self, target: Target, change: Change) -> Result<Option<Record>> {
        Ok(self.committer.commit(Job::Update(target, change)).await?.updated)
    }

    async fn close(&self) {
        self.pool.close().await;
        self.committer.close().await;
    }
}

/// Lends `work` a connection. One that stops answering is thrown away, not returned to the pool.
async fn within<T>(
    limit: Duration,
    pool: &AnyPool,
    work: impl for<'c> FnOnce(&'c mut AnyConnection) -> BoxFuture<'c, sqlx::Result<T>>,
) -> Result<T> {
    let mut connection = pool.acquire().await.map_err(failure)?;
    let answer = tokio::time::timeout(limit, work(&mut connection)).await;
    let answer = answer.unwrap_or_else(|_| {
        drop(connection.detach());
        Err(io::Error::from(io::ErrorKind::TimedOut).into())
    });
    answer.map_err(failure)
}

/// Logs what the database said, and tells the client only what to do.
fn failure(error: sqlx::Error) -> Error {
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
