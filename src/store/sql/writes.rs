//! The writes that both databases share. Each runs inside a transaction that its caller has begun.

use std::{
    any::Any,
    collections::{BTreeSet, HashSet},
    mem::take,
    ops::ControlFlow,
};

use futures_util::future::try_join;
use serde::Serialize;
use sqlx::Result;

use super::{
    ROWS_PER_STATEMENT, feed,
    plans::{EncodedPlan, IndexUpdate},
    postgres,
    reads::{Attempt, RowCache, SELECT_ROWS, index_entry},
    session::{Dialect, Session},
};
use crate::{
    error::Error,
    games::GameRecord,
    store::{Key, RawRow, Transaction, codec::Row, feed::FeedEntry, transaction::Edit},
};

/// The value that a job returns. Its type is erased so that all jobs fit one queue, and the caller
/// downcasts it again.
pub(super) type JobOutput = Box<dyn Any + Send>;

pub(super) type Change = dyn Fn(&mut Transaction) -> Result<JobOutput, Error> + Send + Sync;

/// A piece of work that a writer commits atomically.
pub(super) enum Job {
    Change(Box<Change>),
    /// Its output is the number of games that were new.
    Import(Import),
    Plan(Box<EncodedPlan>),
    Index(IndexUpdate),
    /// Drops the feed's entries before this number.
    PruneFeed(i64),
}

pub(super) struct JobResult {
    /// An error here means that the change refused the request. It wrote nothing, so the
    /// transaction can still be used.
    pub output: Result<JobOutput, Error>,
    /// The records whose watchers must be told once the transaction commits.
    pub changed: Vec<Key>,
}

impl Job {
    /// Runs several jobs in order, like [`Self::run`]. Each change is worked out while the database
    /// writes the one before it.
    pub(super) async fn run_all(
        jobs: Vec<&Self>,
        session: &mut Session<'_>,
        cache: &mut RowCache,
    ) -> Result<Vec<JobResult>> {
        let mut unwritten = EncodedEdits::default();
        let mut results = Vec::with_capacity(jobs.len());
        for job in jobs {
            let Self::Change(change) = job else {
                take(&mut unwritten).write(session).await?;
                results.push(job.run(session, cache).await?);
                continue;
            };
            let (result, edits) = work_out(session, &**change, cache, unwritten).await?;
            results.push(result);
            unwritten = edits;
        }
        unwritten.write(session).await.map(|()| results)
    }

    /// Runs the job. The rows in `cache` must be up to date, and still are afterwards.
    pub(super) async fn run(
        &self,
        session: &mut Session<'_>,
        cache: &mut RowCache,
    ) -> Result<JobResult> {
        match self {
            Self::Change(change) => {
                let (result, edits) =
                    work_out(session, &**change, cache, EncodedEdits::default()).await?;
                edits.write(session).await.map(|()| result)
            }
            Self::Import(import) => {
                // The import may create rows that the cache has marked as not existing.
                *cache = RowCache::default();
                let stored = import.run(session).await?;
                Ok(JobResult { output: Ok(Box::new(stored)), changed: Vec::new() })
            }
            Self::Plan(plan) => {
                // The plan writes rows without going through the cache.
                *cache = RowCache::default();
                plan.run(session).await
            }
            Self::Index(update) => update.run(session).await,
            Self::PruneFeed(number) => {
                feed::drop_before(session, *number).await?;
                Ok(JobResult { output: Ok(Box::new(())), changed: Vec::new() })
            }
        }
    }
}

/// Runs a change until it has every row that it asks for, and meanwhile writes the `earlier` edits.
/// The edits that it returns are in the cache, but not yet in the database.
async fn work_out(
    session: &mut Session<'_>,
    change: &Change,
    cache: &mut RowCache,
    mut earlier: EncodedEdits,
) -> Result<(JobResult, EncodedEdits)> {
    loop {
        // `try_join` starts the write first, and the database carries on with it on its own thread.
        let attempting = async { attempt(change, cache) };
        match try_join(take(&mut earlier).write(session), attempting).await?.1 {
            ControlFlow::Break(finished) => return Ok(finished),
            ControlFlow::Continue(keys) if session.dialect == Dialect::Postgres => {
                postgres::fetch_and_lock(session, cache, keys).await?
            }
            // SQLite has only one writer, so rows need no locks.
            ControlFlow::Continue(keys) => {
                cache.fetch(session, SELECT_ROWS, &Vec::from_iter(keys)).await?;
            }
        }
    }
}

/// Runs a change once. It either finishes, or needs more rows to go on with.
fn attempt(
    change: &Change,
    cache: &mut RowCache,
) -> Result<ControlFlow<(JobResult, EncodedEdits), BTreeSet<Key>>> {
    let (output, edits) = match cache.run(change) {
        Attempt::NeedsRows(keys) => return Ok(ControlFlow::Continue(keys)),
        Attempt::Finished(output @ Ok(_), edits) => (output, edits),
        Attempt::Finished(refusal, _) => (refusal, Vec::new()),
    };
    let encoded = EncodedEdits::new(&edits)?;
    let changed = edits.iter().flat_map(Edit::watched_keys).collect();
    cache.rows.extend(edits.into_iter().map(|edit| (edit.key, edit.new)));
    Ok(ControlFlow::Break((JobResult { output, changed }, encoded)))
}

/// Edits that are ready to be written to the records, the index for lists and the feed.
#[derive(Default)]
pub(super) struct EncodedEdits {
    created_rows: Vec<RawRow>,
    updated_rows: Vec<RawRow>,
    deleted_keys: Vec<String>,
    /// The entries to remove from the index, and then those to add.
    index_entries: [Vec<String>; 2],
    feed: Vec<FeedEntry>,
}

impl EncodedEdits {
    pub(super) fn new(edits: &[Edit]) -> Result<Self> {
        let mut encoded = Self::default();
        for edit in edits {
            match (&edit.old, &edit.new) {
                (None, Some(row)) => encoded.created_rows.push(encode(row)?),
                (Some(_), Some(row)) => encoded.updated_rows.push(encode(row)?),
                (_, None) => encoded.deleted_keys.push(edit.key.to_string()),
            }
            for (entries, changes) in encoded.index_entries.iter_mut().zip(edit.index_changes()) {
                entries.extend(changes.iter().map(|(term, position)| index_entry(term, *position)));
            }
            encoded.feed.extend(edit.feed_entries());
        }
        Ok(encoded)
    }

    pub(super) fn without_feed(self) -> Self {
        Self { feed: Vec::new(), ..self }
    }

    pub(super) async fn write(self, session: &mut Session<'_>) -> Result<()> {
        for batch in self.created_rows.chunks(ROWS_PER_STATEMENT) {
            session.insert_rows(batch, "").await?;
        }
        upsert_rows(session, &self.updated_rows).await?;
        delete_rows(session, &self.deleted_keys).await?;
        update_index(session, self.index_entries).await?;
        feed::append(session, &self.feed).await
    }
}

pub(super) async fn upsert_rows(session: &mut Session<'_>, mut rows: &[RawRow]) -> Result<()> {
    // A statement's text is copied several times on its way, and some rows are very long.
    const BYTES_PER_STATEMENT: usize = 1 << 20;
    while !rows.is_empty() {
        let mut bytes = 0;
        let fitting = rows.iter().take(ROWS_PER_STATEMENT).take_while(|row| {
            bytes += row.body.len();
            bytes <= BYTES_PER_STATEMENT
        });
        let (batch, rest) = rows.split_at(fitting.count().max(1));
        session.insert_rows(batch, "ON CONFLICT (key) DO UPDATE SET body = excluded.body").await?;
        rows = rest;
    }
    Ok(())
}

pub(super) async fn delete_rows(session: &mut Session<'_>, keys: &[String]) -> Result<()> {
    for batch in keys.chunks(ROWS_PER_STATEMENT) {
        session.execute_with_list("DELETE FROM tenpin_records WHERE key {in list}", batch).await?;
    }
    Ok(())
}

pub(super) async fn update_index(
    session: &mut Session<'_>,
    [removed, added]: [Vec<String>; 2],
) -> Result<()> {
    for batch in removed.chunks(ROWS_PER_STATEMENT) {
        session
            .execute_with_list("DELETE FROM tenpin_listings WHERE entry {in list}", batch)
            .await?;
    }
    insert_index_entries(session, added).await
}

/// Games that are ready to be imported.
///
/// Their index entries are built and sorted before the transaction begins, because in SQLite every
/// ball waits while it runs. The games are encoded one batch at a time, because encoding them all
/// in advance would take three times the memory.
pub(super) struct Import {
    rows: Vec<Row>,
    /// The sorted entries, each with the index of its row in `rows`.
    entries: Vec<(Box<str>, usize)>,
    /// The feed's entries, likewise.
    changes: Vec<(FeedEntry, usize)>,
}

impl Import {
    pub(super) fn new(games: Vec<GameRecord>, other_rows: Vec<Row>) -> Self {
        let mut rows = Vec::from_iter(games.into_iter().map(Row::Game));
        rows.reserve_exact(other_rows.len());
        rows.extend(other_rows);
        let mut entries = Vec::new();
        let mut changes = Vec::new();
        for (row_index, row) in rows.iter().enumerate() {
            entries.extend(index_entries(row).map(|entry| (entry.as_str().into(), row_index)));
            changes
                .extend(FeedEntry::of(None, Some(row)).into_iter().map(|entry| (entry, row_index)));
        }
        entries.sort_unstable();
        Self { rows, entries, changes }
    }

    /// Stores the games whose ids are not taken, and returns how many those were.
    async fn run(&self, session: &mut Session<'_>) -> Result<usize> {
        let mut is_new = Vec::new();
        for batch in self.rows.chunks(ROWS_PER_STATEMENT) {
            let encoded = batch.iter().map(encode).collect::<Result<Vec<_>>>()?;
            let inserted =
                session.insert_rows(&encoded, "ON CONFLICT DO NOTHING RETURNING key").await?;
            let new_keys: HashSet<_> = inserted.into_iter().map(|(key,)| key).collect();
            is_new.extend(encoded.iter().map(|row| new_keys.contains(&row.key)));
        }
        let entries = self.entries.iter().filter(|(_, row_index)| is_new[*row_index]);
        insert_index_entries(session, entries.map(|(entry, _)| &**entry).collect()).await?;
        let changes = self.changes.iter().filter(|(_, row_index)| is_new[*row_index]);
        feed::append(session, &Vec::from_iter(changes.map(|(entry, _)| *entry))).await?;
        let rows = self.rows.iter().zip(is_new);
        Ok(rows.filter(|(row, is_new)| *is_new && matches!(row, Row::Game(_))).count())
    }
}

pub(super) fn index_entries(row: &Row) -> impl Iterator<Item = String> + use<> {
    row.listing().into_entries().map(|(term, position)| index_entry(&term, position))
}

pub(super) async fn insert_index_entries(
    session: &mut Session<'_>,
    mut entries: Vec<impl Ord + Serialize + Send + Sync>,
) -> Result<()> {
    // Inserting in sorted order touches each page of the index only once.
    entries.sort_unstable();
    // Two bowlers in a match may have the same name, which gives the same entry twice.
    entries.dedup();
    for batch in entries.chunks(ROWS_PER_STATEMENT) {
        session
            .execute_with_list("INSERT INTO tenpin_listings SELECT value FROM {items}", batch)
            .await?;
    }
    Ok(())
}

pub(super) fn encode(row: &Row) -> Result<RawRow> {
    row.encode().map_err(sqlx::Error::decode)
}
