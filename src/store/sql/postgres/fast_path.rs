//! Commits a small change, such as most balls, with one statement and no explicit transaction.
//!
//! The ordinary path takes several round trips: it begins, locks and fetches rows, writes, and
//! commits. The fast path is optimistic instead. It runs the change on rows that this replica has
//! cached from earlier commits. It then sends one `UPDATE` that writes the new rows only if the
//! rows that the change read are still the same in the database. If they are not, nothing is
//! written and the job takes the ordinary path, which also refreshes the cache.
//!
//! # Why it is safe
//!
//! - A change depends only on the rows that it reads. The `UPDATE` locks those rows and compares
//!   their whole bodies, so when it succeeds, it has the same effect as running the change under
//!   locks. A stale cache can cost a wasted statement, but cannot cause a wrong write.
//! - One kind of row is not compared, to keep the statement small: a game that is read together
//!   with its match, and is not written. A match's games never change unless the match's row
//!   changes too (see [`Row::parent`]), so an unchanged match proves that its games are unchanged.
//!   That only holds if the cached game and match belong together, which [`Cache::get`] checks.
//! - A refusal, or a repeated request that writes nothing, has no `UPDATE` to confirm that the
//!   cache was up to date. So those results are thrown away, and decided again on the ordinary
//!   path.
//! - The `UPDATE` never waits for a row that another writer has locked, so it cannot deadlock.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, HashMap},
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use parking_lot::RwLock;

use crate::store::{
    Key, Kind, Transaction,
    codec::Row,
    sql::{
        MAX_CACHED_ROWS,
        reads::RowCache,
        session::Session,
        writes::{Change, Job, JobOutput, JobResult, encode},
    },
    transaction::Edit,
};

/// A ball sent to a lane compares four rows: the index of its name, the lane, the match and the game.
const MAX_ROWS_COMPARED: usize = 6;
/// This is more rows than the largest match has. A bigger transaction, such as a league's import,
/// is not worth caching.
const MAX_ROWS_CACHED_PER_TRANSACTION: usize = 400;

#[derive(Default)]
pub(super) struct FastPath {
    cache: RwLock<Cache>,
}

/// Rows as this replica last saw them. Other replicas may have changed them since.
#[derive(Default)]
struct Cache {
    rows: HashMap<Key, CachedRow>,
    /// The latest `cached_at` that has been given out.
    last_cached_at: Option<Instant>,
}

struct CachedRow {
    row: Row,
    /// When the transaction that had this row locked ended. No two transactions get the same time,
    /// so rows with equal times were seen together. A write by the fast path keeps the time.
    cached_at: Instant,
}

/// The result of running a change on cached rows, which the database has yet to accept.
struct Proposal {
    output: JobOutput,
    /// Each edit, with the `cached_at` of the row that it replaces.
    edits: Vec<(Edit, Instant)>,
    /// The rows that the change read and did not write, which must be compared as well.
    relies_on: Vec<Row>,
}

impl FastPath {
    /// Caches the rows of a transaction that has just committed, as it left them.
    pub(super) fn remember(&self, committed: RowCache) {
        if committed.rows.len() > MAX_ROWS_CACHED_PER_TRANSACTION {
            return;
        }
        let mut cache = self.cache.write();
        if cache.rows.len() > MAX_CACHED_ROWS {
            cache.rows.clear();
        }
        let cached_at = cache.next_timestamp();
        for (key, row) in committed.rows {
            // A competition's rules need its rows and its matches to be from one moment, which the cache
            // cannot promise. Leaving these out sends every change that reads them to the ordinary
            // path.
            if matches!(
                key.kind,
                Kind::League | Kind::WeekResults | Kind::Tournament | Kind::ResultsPage
            ) {
                continue;
            }
            match row {
                Some(row) => cache.rows.insert(key, CachedRow { row, cached_at }),
                None => cache.rows.remove(&key),
            };
        }
    }

    /// Tries to commit a job with one statement. `None` means that nothing was written, and that
    /// the job must take the ordinary path.
    pub(super) async fn try_commit(
        &self,
        session: &mut Session<'_>,
        job: &Job,
    ) -> sqlx::Result<Option<JobResult>> {
        let Job::Change(change) = job else { return Ok(None) };
        let Some(proposal) = self.cache.read().propose(&**change, session.opened_at) else {
            return Ok(None);
        };
        let (update, values) = proposal.statement()?;
        let updated_rows = session.fetch::<()>(&update, values).await?;
        if updated_rows.is_empty() {
            return Ok(None);
        }

        let changed = proposal.edits.iter().flat_map(|(edit, _)| edit.watched_keys()).collect();
        let mut cache = self.cache.write();
        for (edit, cached_at) in proposal.edits {
            if let Some(row) = edit.new {
                cache.rows.insert(edit.key, CachedRow { row, cached_at });
            }
        }
        Ok(Some(JobResult { output: Ok(proposal.output), changed }))
    }
}

impl Cache {
    /// Returns the present time, moved on if need be so that no two calls return the same one.
    fn next_timestamp(&mut self) -> Instant {
        let now = Instant::now();
        let next = self.last_cached_at.map_or(now, |last| now.max(last + Duration::from_nanos(1)));
        self.last_cached_at = Some(next);
        next
    }

    /// Returns a cached row, unless it is older than the connection or was cached apart from its
    /// match.
    fn get(&self, key: Key, connection_opened_at: Instant) -> Option<&CachedRow> {
        let cached = self.rows.get(&key)?;
        // A row that is older than the connection may come from a database server that has since
        // failed over and lost commits.
        if cached.cached_at <= connection_opened_at {
            return None;
        }
        // Comparing a match only proves something about the games that were cached along with it.
        if let Some(parent_key) = cached.row.parent()
            && self.rows.get(&parent_key)?.cached_at != cached.cached_at
        {
            return None;
        }
        Some(cached)
    }

    /// Runs a change on the cached rows. It returns `None` unless the change succeeds, reads only
    /// cached rows, and updates a few of them without touching the index for lists or the feed.
    fn propose(&self, change: &Change, connection_opened_at: Instant) -> Option<Proposal> {
        let rows_read = RefCell::new(BTreeMap::new());
        let had_cache_miss = Cell::new(false);
        let stored = |key| {
            let Some(cached) = self.get(key, connection_opened_at) else {
                had_cache_miss.set(true);
                return None;
            };
            rows_read.borrow_mut().insert(key, cached);
            Some(cached.row.clone())
        };
        let mut tx = Transaction::new(&stored);
        // A lane and a match that were cached at different times may form a state that no rule
        // expects. So a panic here only means that the job must take the ordinary path.
        let Ok(Ok(output)) = catch_unwind(AssertUnwindSafe(|| change(&mut tx))) else {
            return None;
        };
        let edits = tx.into_edits().ok()?;
        let rows_read = rows_read.take();
        let is_one_update = |edit: &Edit| edit.is_in_place() && edit.feed_entries().is_empty();
        if had_cache_miss.get() || edits.is_empty() || !edits.iter().all(is_one_update) {
            return None;
        }

        let mut relies_on = Vec::new();
        for (key, cached) in &rows_read {
            let is_written = edits.iter().any(|edit| edit.key == *key);
            let parent_was_read =
                cached.row.parent().is_some_and(|key| rows_read.contains_key(&key));
            if !is_written && !parent_was_read {
                relies_on.push(cached.row.clone());
            }
        }
        if edits.len() + relies_on.len() > MAX_ROWS_COMPARED {
            return None;
        }
        let edits = edits.into_iter().map(|edit| {
            let cached_at = rows_read[&edit.key].cached_at;
            (edit, cached_at)
        });
        Some(Proposal { output, edits: edits.collect(), relies_on })
    }
}

impl Proposal {
    /// Builds the `UPDATE` and its values. The values are the key and old body of each compared
    /// row, starting with the written ones, and then the new body of each written row.
    ///
    /// For one row that is written (`$1`) and one that is only relied on (`$3`), the statement is:
    ///
    /// ```sql
    /// UPDATE tenpin_records SET body = CASE key WHEN $1 THEN $5 END
    /// WHERE key IN ($1) AND 2 = (
    ///   SELECT count(*) FROM (
    ///     SELECT FROM tenpin_records
    ///     WHERE key IN ($1, $3) AND body = CASE key WHEN $1 THEN $2 WHEN $3 THEN $4 END
    ///     FOR UPDATE SKIP LOCKED
    ///   ) AS unchanged
    /// ) RETURNING TRUE
    /// ```
    ///
    /// The inner query locks and counts the rows that still have their old bodies. Unless that is
    /// all of them, no row is updated. `SKIP LOCKED` makes a row that someone else holds count as
    /// changed.
    fn statement(&self) -> sqlx::Result<(String, Vec<String>)> {
        let mut values = Vec::new();
        for row in self.edits.iter().flat_map(|(edit, _)| &edit.old).chain(&self.relies_on) {
            let old = encode(row)?;
            values.extend([old.key, old.body]);
        }
        let compared = values.len() / 2;
        let written = self.edits.len();
        for row in self.edits.iter().flat_map(|(edit, _)| &edit.new) {
            values.push(encode(row)?.body);
        }

        // These give the parameters for a row. Rows count from 0, and parameters from 1.
        let key = |row: usize| format!("${}", 2 * row + 1);
        let old_body = |row: usize| format!("${}", 2 * row + 2);
        let new_body = |row: usize| format!("${}", 2 * compared + row + 1);

        let written_keys = Vec::from_iter((0..written).map(key)).join(", ");
        let compared_keys = Vec::from_iter((0..compared).map(key)).join(", ");
        let when = |row, body: String| format!(" WHEN {} THEN {body}", key(row));
        let old_bodies: String = (0..compared).map(|row| when(row, old_body(row))).collect();
        let new_bodies: String = (0..written).map(|row| when(row, new_body(row))).collect();
        let update = format!(
            "UPDATE tenpin_records SET body = CASE key{new_bodies} END \
             WHERE key IN ({written_keys}) AND {compared} = (\
               SELECT count(*) FROM (SELECT FROM tenpin_records WHERE key IN ({compared_keys}) \
               AND body = CASE key{old_bodies} END FOR UPDATE SKIP LOCKED) AS unchanged\
             ) RETURNING TRUE"
        );
        Ok((update, values))
    }
}
