//! The writes that both databases share. Each runs inside a transaction that its caller has begun.

use std::{any::Any, collections::HashSet};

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
    /// Runs the job. The rows in `cache` must be up to date, and still are afterwards.
    pub(super) async fn run(
        &self,
        session: &mut Session<'_>,
        cache: &mut RowCache,
    ) -> Result<JobResult> {
        match self {
            Self::Change(change) => run_change(session, &**change, cache).await,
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

/// Runs a change until it has every row that it asks for, and then writes its edits.
async fn run_change(
    session: &mut Session<'_>,
    change: &Change,
    cache: &mut RowCache,
) -> Result<JobResult> {
    loop {
        match (cache.run(change), session.dialect) {
            (Attempt::NeedsRows(keys), Dialect::Postgres) => {
                postgres::fetch_and_lock(session, cache, keys).await?
            }
            // SQLite has only one writer, so rows need no locks.
            (Attempt::NeedsRows(keys), Dialect::Sqlite) => {
                cache.fetch(session, SELECT_ROWS, &Vec::from_iter(keys)).await?;
            }
            (Attempt::Finished(output, edits), _) => {
                let edits = if output.is_ok() { edits } else { Vec::new() };
                apply(session, &edits).await?;
                feed::append(session, &Vec::from_iter(edits.iter().flat_map(Edit::feed_entries)))
                    .await?;
                let changed = edits.iter().flat_map(Edit::watched_keys).collect();
                cache.rows.extend(edits.into_iter().map(|edit| (edit.key, edit.new)));
                return Ok(JobResult { output, changed });
            }
        }
    }
}

/// Writes edits to the records and to the index for lists.
pub(super) async fn apply(session: &mut Session<'_>, edits: &[Edit]) -> Result<()> {
    let mut created_rows = Vec::new();
    let mut updated_rows = Vec::new();
    let mut deleted_keys = Vec::new();
    let mut removed_entries = Vec::new();
    let mut added_entries = Vec::new();
    for edit in edits {
        match (&edit.old, &edit.new) {
            (None, Some(row)) => created_rows.push(encode(row)?),
            (Some(_), Some(row)) => updated_rows.push(encode(row)?),
            (_, None) => deleted_keys.push(edit.key.to_string()),
        }
        let [removed, added] = edit.index_changes();
        removed_entries.extend(removed.iter().map(|(term, position)| index_entry(term, *position)));
        added_entries.extend(added.iter().map(|(term, position)| index_entry(term, *position)));
    }

    for batch in created_rows.chunks(ROWS_PER_STATEMENT) {
        session.insert_rows(batch, "").await?;
    }
    upsert_rows(session, &updated_rows).await?;
    delete_rows(session, &deleted_keys).await?;
    update_index(session, [removed_entries, added_entries]).await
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
