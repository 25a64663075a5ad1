//! PostgreSQL: any number of replicas, kept in step by locks.

mod notices;
mod parameters;
mod short_cut;
mod sweep;
mod writer;

use std::{collections::BTreeSet, sync::Arc};

use sqlx::{AnyConnection, Connection};
use tokio::time::timeout;

pub(super) use self::writer::Writer;
use super::{
    ANSWER_WITHIN, FIRST_CONTACT_WITHIN, OpenError, ROWS_A_STATEMENT, SqlStore, migrations,
    pool::{Connector, Pool},
    reads::{Fetched, SELECT_ROWS, as_text},
    session::{Dialect, Session},
};
use crate::store::{Key, Listener};

const CONNECTIONS: usize = 16;

/// What tenpin relies on, whatever the server's defaults are.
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
    let (first, name) = migrated(&connector).await?;
    first.close().await?;
    let pool = Pool::new(connector, CONNECTIONS)?;
    Ok(SqlStore {
        description: format!("PostgreSQL, in the database {name}"),
        writer: super::Writer::Postgres(Arc::new(Writer::start(url, &pool, listener))),
        pool,
    })
}

/// Every use of a URL starts here.
pub(super) fn connector(url: &str) -> Connector {
    parameters::warn_of_ignored(url);
    Connector {
        url: url.into(),
        dialect: Dialect::Postgres,
        settings: SETTINGS,
        patience: ANSWER_WITHIN,
    }
}

/// A connection to the database, once that is in today's format, and the database's name.
pub(super) async fn migrated(connector: &Connector) -> Result<(AnyConnection, String), OpenError> {
    let first = timeout(FIRST_CONTACT_WITHIN, connector.connect()).await;
    let mut first = first.map_err(|_| "it does not answer")??;
    let about = "SELECT current_database()::text, to_regclass('tenpin_migrations') IS NULL \
                 AND coalesce(to_regclass('games'), to_regclass('matches')) IS NOT NULL";
    let about = connector.session(&mut first).fetch::<(String, bool)>(about, Vec::new()).await?;
    let (name, is_foreign) = about.into_iter().next().unwrap_or_default();
    if is_foreign {
        return Err("it has another program's games or matches table, and was left as it is".into());
    }
    migrations::run(&mut first, Dialect::Postgres).await?;
    Ok((first, name))
}

/// Fetches and locks more rows, for a transaction that has written nothing yet.
///
/// Locks are only ever taken in the order of their keys, so writers cannot deadlock. A transaction
/// that needs one out of order lets go of what it holds, and takes them all again.
pub(super) async fn lock(
    session: &mut Session<'_>,
    fetched: &mut Fetched,
    mut keys: BTreeSet<Key>,
) -> sqlx::Result<()> {
    if fetched.keys().max() > keys.first().copied() {
        session.command("ROLLBACK; BEGIN").await?;
        keys.extend(fetched.keys());
    }
    let select = format!("{SELECT_ROWS} ORDER BY key FOR UPDATE");
    let keys = Vec::from_iter(keys);
    let kinds = keys.chunk_by(|one, next| one.kind == next.kind);
    for of_one_kind in Vec::from_iter(kinds.flat_map(|keys| keys.chunks(ROWS_A_STATEMENT))) {
        let absent = fetched.fetch(session, &select, of_one_kind).await?;
        // A row that does not exist has no lock, and someone may be creating it. So lock its key.
        let lock_keys =
            "SELECT pg_advisory_xact_lock(hashtextextended(value, 0))::text FROM {items}";
        session.execute_for(lock_keys, &as_text(&absent)).await?;
        fetched.fetch(session, &select, &absent).await?;
    }
    Ok(())
}
