//! Writes the plan of a large change to a database.

use std::{collections::BTreeSet, sync::Arc};

use parking_lot::Mutex;
use sqlx::Result;

use super::{
    REQUEST_TIMEOUT, ROWS_PER_STATEMENT, SqlStore, Writer, database_error, feed, migrations,
    postgres,
    reads::{RowCache, SELECT_ROWS, index_entry},
    session::{Dialect, Session},
    writes::{self, Job, JobResult, encode},
};
use crate::{
    error::Error,
    store::{
        Key, Kind, RawRow,
        codec::Row,
        feed::FeedEntry,
        index_changes::{IndexBatch, IndexChanges},
        plan::Plan,
    },
};

// SQLite updates the index after a large change has been committed. This number in the file's header
// is 1 in between, so that a server which is killed then knows to rebuild the index when it starts.
const MARK_INDEX_INCOMPLETE: &str = "PRAGMA user_version = 1";
const MARK_INDEX_COMPLETE: &str = "PRAGMA user_version = 0";

impl SqlStore {
    pub(in crate::store) fn has_one_writer(&self) -> bool {
        matches!(self.writer, Writer::Sqlite(_))
    }

    /// The rows that exist among those with these keys.
    pub(in crate::store) async fn fetch_rows(&self, keys: Vec<Key>) -> Result<Vec<Row>, Error> {
        let mut rows = Vec::new();
        for batch in read_batches(&keys, |key| key.kind) {
            let batch = batch.to_vec();
            let fetching = self.pool.with_connection(REQUEST_TIMEOUT, |session| {
                Box::pin(async move {
                    let mut cache = RowCache::default();
                    cache.fetch(session, SELECT_ROWS, &batch).await.map(|_| cache)
                })
            });
            rows.extend(fetching.await?.rows.into_values().flatten());
        }
        Ok(rows)
    }

    /// Writes the plan, unless rows that it relies on have changed. It returns the keys of those rows.
    /// It encodes every row before it first awaits, so it must run on a thread that may block.
    pub(in crate::store) async fn write_plan(
        &self,
        plan: Plan,
        index_follows: bool,
    ) -> Result<Vec<Key>, Error> {
        let plan = EncodedPlan::new(plan, index_follows).map_err(database_error)?;
        // This has no time limit of its own, because the caller must know whether it committed.
        self.commit(Job::Plan(Box::new(plan)), std::time::Duration::MAX).await
    }

    pub(in crate::store) async fn write_index_batch(
        &self,
        batch: IndexBatch,
        is_last: bool,
    ) -> Result<(), Error> {
        self.commit(
            Job::Index(IndexUpdate { entries: as_text(batch), is_last }),
            std::time::Duration::MAX,
        )
        .await
    }
}

/// Splits a list of rows to read into batches for one statement each.
fn read_batches<T>(rows: &[T], kind_of: fn(&T) -> Kind) -> Vec<&[T]> {
    // A part of an import can hold hundreds of whole games.
    const PARTS_PER_STATEMENT: usize = 8;
    let size = |row| {
        if kind_of(row) == Kind::ImportPart { PARTS_PER_STATEMENT } else { ROWS_PER_STATEMENT }
    };
    let by_kind = rows.chunk_by(|one, next| kind_of(one) == kind_of(next));
    by_kind.flat_map(|rows| rows.chunks(size(&rows[0]))).collect()
}

/// A plan whose rows are encoded in advance, to keep its transaction short.
pub(super) struct EncodedPlan {
    relies_on: Vec<(Key, Option<Arc<Row>>)>,
    stored_rows: Vec<RawRow>,
    deleted_keys: Vec<String>,
    /// Running the job takes the batches out, which frees their memory as it goes.
    index: Mutex<IndexChanges>,
    index_follows: bool,
    feed: Vec<FeedEntry>,
    watched: Vec<Key>,
}

impl EncodedPlan {
    fn new(plan: Plan, index_follows: bool) -> Result<Self> {
        let mut stored_rows = Vec::with_capacity(plan.writes.len());
        let mut deleted_keys = Vec::new();
        // Freeing the rows in the order of their addresses gives whole pages of memory back while the
        // text grows. In any other order, both would be held in full at once.
        let mut writes = plan.writes;
        writes.sort_by_key(|(_, row)| row.as_deref().map(std::ptr::from_ref));
        for (key, row) in writes {
            match row {
                Some(row) => {
                    let mut encoded = encode(&row)?;
                    encoded.body.shrink_to_fit();
                    stored_rows.push(encoded);
                }
                None => deleted_keys.push(key.to_string()),
            }
        }
        stored_rows.sort_unstable();
        let Plan { relies_on, index, feed, watched, .. } = plan;
        Ok(Self {
            relies_on,
            stored_rows,
            deleted_keys,
            index: Mutex::new(index),
            index_follows,
            feed,
            watched,
        })
    }

    /// Its output is the keys of the stale rows. If there are any, it has written nothing.
    pub(super) async fn run(&self, session: &mut Session<'_>) -> Result<JobResult> {
        let stale = self.stale_keys(session).await?;
        if !stale.is_empty() {
            return Ok(JobResult { output: Ok(Box::new(stale)), changed: Vec::new() });
        }
        writes::upsert_rows(session, &self.stored_rows).await?;
        writes::delete_rows(session, &self.deleted_keys).await?;
        feed::append(session, &self.feed).await?;
        while let Some(batch) = self.next_index_batch() {
            writes::update_index(session, as_text(batch)).await?;
        }
        if self.index_follows {
            session.execute(MARK_INDEX_INCOMPLETE).await?;
        }
        Ok(JobResult { output: Ok(Box::new(stale)), changed: self.watched.clone() })
    }

    fn next_index_batch(&self) -> Option<IndexBatch> {
        self.index.lock().next_batch()
    }

    /// On PostgreSQL, this also locks the rows, so that they stay the same until the commit.
    async fn stale_keys(&self, session: &mut Session<'_>) -> Result<Vec<Key>> {
        let mut stale = Vec::new();
        for batch in read_batches(&self.relies_on, |(key, _)| key.kind) {
            let keys = Vec::from_iter(batch.iter().map(|(key, _)| *key));
            let mut current = RowCache::default();
            match session.dialect {
                Dialect::Postgres => {
                    postgres::fetch_and_lock(session, &mut current, BTreeSet::from_iter(keys))
                        .await?
                }
                Dialect::Sqlite => _ = current.fetch(session, SELECT_ROWS, &keys).await?,
            }
            let changed = batch.iter().filter(|(key, row)| {
                current.rows.get(key).map(Option::as_ref) != Some(row.as_deref())
            });
            stale.extend(changed.map(|(key, _)| *key));
        }
        Ok(stale)
    }
}

/// One batch of the index entries that follow a large change in SQLite.
pub(super) struct IndexUpdate {
    entries: [Vec<String>; 2],
    is_last: bool,
}

impl IndexUpdate {
    pub(super) async fn run(&self, session: &mut Session<'_>) -> Result<JobResult> {
        writes::update_index(session, self.entries.clone()).await?;
        if self.is_last {
            session.execute(MARK_INDEX_COMPLETE).await?;
        }
        Ok(JobResult { output: Ok(Box::new(())), changed: Vec::new() })
    }
}

fn as_text(batch: IndexBatch) -> [Vec<String>; 2] {
    batch.map(|entries| {
        entries.iter().map(|(term, position)| index_entry(term, *position)).collect()
    })
}

/// Rebuilds a SQLite file's index, if its last server stopped before it had finished updating it.
pub(super) async fn repair_index(session: &mut Session<'_>) -> Result<()> {
    if session.fetch::<(i64,)>("PRAGMA user_version", Vec::new()).await? == [(0,)] {
        return Ok(());
    }
    tracing::info!(
        "rebuilding the index for lists, because the last server stopped while updating it"
    );
    session.execute("BEGIN IMMEDIATE").await?;
    migrations::rebuild_derived_data(session, &mut |_| {}).await?;
    session.execute(MARK_INDEX_COMPLETE).await?;
    session.execute("COMMIT").await
}
