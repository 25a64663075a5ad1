//! Reads every row of a database for a backup, and fills an empty database from one.

use futures_util::{StreamExt, stream};
use sqlx::Connection;
use tokio::sync::mpsc;

use super::{
    FIRST_CONNECT_TIMEOUT, Location, OpenError, ROWS_PER_STATEMENT, feed, migrations,
    pool::{Connector, Pool},
    postgres,
    session::{Dialect, Session, with_timeout},
    sqlite,
};
use crate::{
    error::Result,
    store::{RawRow, RawRows},
};

/// Streams every row as one read-only transaction sees it. There is no time limit, so a slow reader
/// still gets a whole backup.
pub(super) fn rows(pool: Pool, format: usize) -> RawRows {
    let (sender, receiver) = mpsc::channel(1);
    tokio::spawn(async move {
        let batches = sender.clone();
        let sending = pool.with_connection(std::time::Duration::MAX, move |session| {
            Box::pin(send_rows(session, format, batches))
        });
        let last_message = sending.await.map(|()| None);
        let _ = sender.send(last_message).await;
    });
    // The task sends `Ok(None)` when it has finished. A channel that closes without that message is
    // an error, so that a task that died cannot be mistaken for a complete backup.
    let batches = stream::try_unfold(receiver, async |mut receiver| match receiver.recv().await {
        Some(message) => Ok(message?.map(|batch| (batch, receiver))),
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
    session.execute(begin).await?;
    for select in migrations::row_queries(format) {
        let select = format!("{select} LIMIT {ROWS_PER_STATEMENT}");
        let mut after = String::new();
        while !batches.is_closed() {
            let page: Vec<(String, String)> = session.fetch(&select, vec![after]).await?;
            let Some((last, _)) = page.last() else { break };
            after = last.clone();
            let rows = page.into_iter().map(|(key, body)| RawRow { key, body });
            let _ = batches.send(Ok(Some(rows.collect()))).await;
        }
    }
    session.execute("COMMIT").await
}

/// Streams the rows of a database in the current format or an earlier one. It writes nothing, so a
/// server may be using the database meanwhile.
pub(crate) async fn read_database(database: &str) -> Result<RawRows, String> {
    let location = Location::parse(database)?;
    let opening = async {
        match location {
            Location::Postgres(url) => read_with(postgres::connector(url)).await,
            Location::Sqlite(path) => {
                let file = sqlite::ReadOnlyFile::new(path)?;
                let rows = read_with(file.connector.clone()).await?;
                // The check is a last batch with no rows, so a backup that fails it gets no trailer.
                let check = async move { file.check_unchanged().map(|()| Vec::new()) };
                Ok(rows.chain(stream::once(check)).boxed())
            }
        }
    };
    opening.await.map_err(|cause| location.describe_error(cause))
}

async fn read_with(connector: Connector) -> Result<RawRows, OpenError> {
    let pool = Pool::new(connector.clone(), 1)?;
    let format = {
        let mut connection = pool.acquire().await?;
        migrations::read_format(&mut connector.session(&mut connection)).await?
    };
    match format {
        0 => Err("tenpin has stored nothing in it".into()),
        format => Ok(rows(pool, format)),
    }
}

/// Supplies the rows for a restore, and is told of its progress.
pub(crate) trait RestoreSource: Send {
    /// Returns the next row, or `None` at the end. An error is a sentence for the operator.
    fn next_row(&mut self) -> Result<Option<RawRow>, String>;

    /// Reports how many records have been indexed so far. Indexing starts after the last row.
    fn indexed(&mut self, count: usize);
}

/// Fills an empty database, all or nothing.
pub(crate) async fn restore(database: &str, source: &mut impl RestoreSource) -> Result<(), String> {
    let location = Location::parse(database)?;
    let restoring = async {
        // `fill` checks that the database is empty, but that is also checked before migrating.
        // Otherwise a refused restore would upgrade a database that an earlier release still uses.
        let (mut connection, dialect, _lock) = match location {
            Location::Postgres(url) => {
                let connector = postgres::connector(url);
                connect_and_check_empty(&connector).await?;
                let (connection, _name) = postgres::connect_and_migrate(&connector).await?;
                (connection, Dialect::Postgres, None)
            }
            Location::Sqlite(path) => {
                if path.metadata().is_ok_and(|file| file.len() > 0) {
                    let file = sqlite::ReadOnlyFile::new(path)?;
                    connect_and_check_empty(&file.connector).await?;
                }
                let (connection, lock) = sqlite::connect_and_migrate(path).await?;
                (connection, Dialect::Sqlite, Some(lock))
            }
        };
        let filled = fill(&mut Session::without_timeout(&mut connection, dialect), source).await;
        if let (Location::Sqlite(path), Ok(Ok(()))) = (location, &filled) {
            sqlite::checkpoint(&mut connection, path).await;
        }
        // Closing rolls back whatever was not committed.
        let _ = connection.close().await;
        filled
    };
    restoring.await.map_err(|cause| location.describe_error(cause))?
}

async fn connect_and_check_empty(connector: &Connector) -> Result<(), OpenError> {
    let mut connection = with_timeout(FIRST_CONNECT_TIMEOUT, connector.connect()).await?;
    let checked = check_empty(&mut connector.session(&mut connection)).await;
    connection.close().await?;
    checked
}

async fn check_empty(session: &mut Session<'_>) -> Result<(), OpenError> {
    for select in migrations::row_queries(migrations::read_format(session).await?) {
        let first = session
            .fetch::<(String, String)>(&format!("{select} LIMIT 1"), vec![String::new()])
            .await?;
        if !first.is_empty() {
            return Err("it is not empty. Restore into a new database".into());
        }
    }
    Ok(())
}

/// Inserts and indexes the source's rows in one transaction. The outer error comes from the
/// database, and the inner one from the source.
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
    session.execute(begin).await?;
    check_empty(session).await?;
    let mut batch = Vec::new();
    loop {
        match source.next_row() {
            Ok(Some(row)) => batch.push(row),
            Ok(None) => break,
            Err(error) => return Ok(Err(error)),
        }
        if batch.len() == ROWS_PER_STATEMENT {
            insert(session, std::mem::take(&mut batch)).await?;
        }
    }
    insert(session, batch).await?;
    migrations::rebuild_derived_data(session, &mut |count| source.indexed(count)).await?;
    feed::restart(session).await?;
    session.execute("COMMIT").await?;
    Ok(Ok(()))
}

/// A duplicate key is ignored here, because the source checks the backup and gives a clearer error.
async fn insert(session: &mut Session<'_>, rows: Vec<RawRow>) -> sqlx::Result<()> {
    session.insert_rows(&rows, "ON CONFLICT DO NOTHING").await.map(drop)
}
