//! Every row of a database at one moment, out and back in.

use futures_util::{StreamExt, stream};
use sqlx::Connection;
use tokio::sync::mpsc;

use super::{
    FIRST_CONTACT_WITHIN, Location, OpenError, ROWS_A_STATEMENT, migrations,
    pool::{Connector, Pool},
    postgres,
    session::{Dialect, Session, within},
    sqlite,
};
use crate::{
    error::Result,
    store::{RawRow, RawRows},
};

/// The rows as one read-only transaction sees them. It is not cut off however slowly they are taken.
pub(super) fn rows(pool: Pool, format: usize) -> RawRows {
    let (batches, taken) = mpsc::channel(1);
    tokio::spawn(async move {
        let sender = batches.clone();
        let sending = pool.lend(std::time::Duration::MAX, move |session| {
            Box::pin(send_rows(session, format, sender))
        });
        let _ = batches.send(sending.await.map(|()| None)).await;
    });
    // Only `None` ends it well, so a task that vanishes cannot pass for a whole backup.
    let batches = stream::try_unfold(taken, async |mut taken| match taken.recv().await {
        Some(batch) => Ok(batch?.map(|batch| (batch, taken))),
        None => Err(crate::Error::internal("the backup stopped early")),
    });
    batches.boxed()
}

async fn send_rows(
    session: &mut Session<'_>,
    format: usize,
    batches: mpsc::Sender<Result<Option<Vec<RawRow>>>>,
) -> sqlx::Result<()> {
    let begin = match session.dialect {
        Dialect::Sqlite => "BEGIN",
        Dialect::Postgres => {
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; \
             SET LOCAL idle_in_transaction_session_timeout = 0"
        }
    };
    session.command(begin).await?;
    for select in migrations::selects_of_rows(format) {
        let (select, mut after) = (format!("{select} LIMIT {ROWS_A_STATEMENT}"), String::new());
        while !batches.is_closed() {
            let page: Vec<(String, String)> = session.fetch(&select, vec![after]).await?;
            let Some((last, _)) = page.last() else { break };
            after = last.clone();
            let rows = page.into_iter().map(|(key, body)| RawRow { key, body });
            let _ = batches.send(Ok(Some(rows.collect()))).await;
        }
    }
    session.command("COMMIT").await
}

/// The rows of a database that a server may be using, in any format up to ours. Nothing is written.
pub(crate) async fn read_database(database: &str) -> Result<RawRows, String> {
    let location = Location::of(database)?;
    let opening = async {
        let connector = match location {
            Location::Postgres(url) => postgres::connector(url),
            Location::Sqlite(path) => sqlite::existing(path)?,
        };
        let pool = Pool::new(connector.clone(), 1)?;
        match migrations::format(&mut connector.session(&mut *pool.acquire().await?)).await? {
            0 => Err("tenpin has stored nothing in it".into()),
            format => Ok(rows(pool, format)),
        }
    };
    opening.await.map_err(|cause| location.unusable(cause))
}

/// What a restore takes its rows from, and tells how far it has come.
pub(crate) trait RestoreSource: Send {
    /// A fault is a sentence for the operator.
    fn next_row(&mut self) -> Result<Option<RawRow>, String>;

    /// Once every row is in, that many have been put in the index for lists.
    fn indexed(&mut self, records: usize);
}

/// Fills an empty database, all or nothing.
pub(crate) async fn restore(database: &str, source: &mut impl RestoreSource) -> Result<(), String> {
    let location = Location::of(database)?;
    let restoring = async {
        // Emptiness is checked before any migration too, which would shut an earlier release out of
        // its own database.
        let (mut connection, dialect, _lock) = match location {
            Location::Postgres(url) => {
                let connector = postgres::connector(url);
                check_unused(&connector).await?;
                (postgres::migrated(&connector).await?.0, Dialect::Postgres, None)
            }
            Location::Sqlite(path) => {
                if path.metadata().is_ok_and(|file| file.len() > 0) {
                    check_unused(&sqlite::existing(path)?).await?;
                }
                let (connection, lock) = sqlite::migrated(path).await?;
                (connection, Dialect::Sqlite, Some(lock))
            }
        };
        let filled = fill(&mut Session::patient(&mut connection, dialect), source).await;
        // Closing rolls back whatever was not committed.
        let _ = connection.close().await;
        filled
    };
    restoring.await.map_err(|cause| location.unusable(cause))?
}

async fn check_unused(connector: &Connector) -> Result<(), OpenError> {
    let mut connection = within(FIRST_CONTACT_WITHIN, connector.connect()).await?;
    let checked = check_empty(&mut connector.session(&mut connection)).await;
    connection.close().await?;
    checked
}

async fn check_empty(session: &mut Session<'_>) -> Result<(), OpenError> {
    for select in migrations::selects_of_rows(migrations::format(session).await?) {
        let first = session
            .fetch::<(String, String)>(&format!("{select} LIMIT 1"), vec![String::new()])
            .await?;
        if !first.is_empty() {
            return Err("it is not empty. Restore into a new database".into());
        }
    }
    Ok(())
}

/// The inner fault is the source's.
async fn fill(
    session: &mut Session<'_>,
    source: &mut impl RestoreSource,
) -> Result<Result<(), String>, OpenError> {
    let begin = match session.dialect {
        Dialect::Sqlite => "BEGIN IMMEDIATE",
        Dialect::Postgres => {
            "BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0; \
             LOCK TABLE tenpin_records IN EXCLUSIVE MODE; SET LOCAL statement_timeout = 0"
        }
    };
    session.command(begin).await?;
    check_empty(session).await?;
    let mut batch = Vec::new();
    loop {
        match source.next_row() {
            Ok(Some(row)) => batch.push(row),
            Ok(None) => break,
            Err(fault) => return Ok(Err(fault)),
        }
        if batch.len() == ROWS_A_STATEMENT {
            insert(session, std::mem::take(&mut batch)).await?;
        }
    }
    insert(session, batch).await?;
    migrations::derive_from_records(session, &mut |records| source.indexed(records)).await?;
    Ok(Ok(session.command("COMMIT").await?))
}

/// A repeated line is left for the source's own check to explain.
async fn insert(session: &mut Session<'_>, rows: Vec<RawRow>) -> sqlx::Result<()> {
    session.insert_rows(&rows, "ON CONFLICT DO NOTHING").await.map(drop)
}
