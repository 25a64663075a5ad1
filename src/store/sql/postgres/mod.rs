//! The PostgreSQL store, which any number of tenpin servers (replicas) can share.
//!
//! This module opens the database and takes the row locks that keep replicas from overwriting each
//! other's changes.
//!
//! - [`writer`] commits a job. It tries [`fast_path`] first, and otherwise uses a transaction.
//! - [`notices`] tells the other replicas what has changed, so that their event streams stay live.
//! - [`polling`] finds the changes whose notices were lost.
//! - [`parameters`] warns of mistyped parameters in the database's URL.
//! - [`advice`] says what to do about a failure to connect.

pub(super) mod advice;
mod fast_path;
mod notices;
mod parameters;
mod polling;
mod writer;

use std::{collections::BTreeSet, sync::Arc};

use sqlx::{AnyConnection, Connection};
use tokio::time::timeout;

pub(super) use self::writer::Writer;
use super::{
    FIRST_CONNECT_TIMEOUT, OpenError, REQUEST_TIMEOUT, ROWS_PER_STATEMENT, SqlStore, migrations,
    pool::{Connector, Pool},
    reads::{RowCache, SELECT_ROWS, keys_as_text},
    session::{Dialect, Session},
};
use crate::store::{Key, Listener};

const POOL_SIZE: usize = 16;

/// The settings that tenpin relies on. Each connection sets them, whatever the server's defaults
/// are.
const SETTINGS: &str = "
    -- A commit must reach the disk.
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
    -- A lock must show the latest row.
    SET default_transaction_isolation = 'read committed';
    -- A replica that freezes must not keep its locks.
    SET idle_in_transaction_session_timeout = '10s';
    -- The server gives a statement up before we do, so none outlives its place in the pool.
    SET statement_timeout = '4s';
    -- Every statement walks a primary key, even while the statistics say that its table is empty.
    SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
    -- So one plan suits all values, and none is made again for each ball.
    SET plan_cache_mode = force_generic_plan";

pub(super) async fn open(url: &str, listener: Arc<dyn Listener>) -> Result<SqlStore, OpenError> {
    let connector = connector(url);
    let (connection, name) = connect_and_migrate(&connector).await?;
    connection.close().await?;
    let pool = Pool::new(connector, POOL_SIZE)?;
    Ok(SqlStore {
        description: format!("PostgreSQL, in the database {name}"),
        writer: super::Writer::Postgres(Arc::new(Writer::start(url, &pool, listener))),
        pool,
        sqlite_file: None,
    })
}

/// Makes a connector for a URL. Every command goes through here, so each warns of unknown
/// parameters.
pub(super) fn connector(url: &str) -> Connector {
    parameters::warn_of_ignored(url);
    Connector {
        url: url.into(),
        dialect: Dialect::Postgres,
        settings: SETTINGS,
        statement_timeout: REQUEST_TIMEOUT,
    }
}

/// Connects and brings the database up to date. It returns the connection and the database's name.
pub(super) async fn connect_and_migrate(
    connector: &Connector,
) -> Result<(AnyConnection, String), OpenError> {
    let connected = timeout(FIRST_CONNECT_TIMEOUT, connector.connect()).await;
    let mut connection = connected.map_err(|_| "it does not answer")??;
    let select = "SELECT current_database()::text, to_regclass('tenpin_migrations') IS NULL \
                 AND coalesce(to_regclass('games'), to_regclass('matches')) IS NOT NULL";
    let found =
        connector.session(&mut connection).fetch::<(String, bool)>(select, Vec::new()).await?;
    let (name, has_foreign_tables) = found.into_iter().next().unwrap_or_default();
    if has_foreign_tables {
        return Err("it has another program's games or matches table, and was left as it is".into());
    }
    migrations::run(&mut connection, Dialect::Postgres).await?;
    Ok((connection, name))
}

/// Fetches and locks more rows, for a transaction that has written nothing yet.
///
/// Locks are only ever taken in the order of their keys, so writers cannot deadlock. A transaction
/// that needs a lock out of order rolls back to release its locks, and then takes them all in
/// order.
pub(super) async fn fetch_and_lock(
    session: &mut Session<'_>,
    cache: &mut RowCache,
    mut keys: BTreeSet<Key>,
) -> sqlx::Result<()> {
    let is_out_of_order = cache.keys().max() > keys.first().copied();
    if is_out_of_order {
        session.execute("ROLLBACK; BEGIN").await?;
        keys.extend(cache.keys());
    }
    let select = format!("{SELECT_ROWS} ORDER BY key FOR UPDATE");
    let keys = Vec::from_iter(keys);
    // `ORDER BY key` sorts as text, which need not be the order of `Kind`. So each statement locks
    // rows of only one kind.
    let by_kind = keys.chunk_by(|one, next| one.kind == next.kind);
    let batches = Vec::from_iter(by_kind.flat_map(|keys| keys.chunks(ROWS_PER_STATEMENT)));
    for batch in batches {
        let absent = cache.fetch(session, &select, batch).await?;
        // A row that does not exist cannot be locked, yet another writer may be creating it. So
        // take an advisory lock on its key, and then look for the row again.
        let lock_keys =
            "SELECT pg_advisory_xact_lock(hashtextextended(value, 0))::text FROM {items}";
        session.execute_with_list(lock_keys, &keys_as_text(&absent)).await?;
        cache.fetch(session, &select, &absent).await?;
    }
    Ok(())
}
