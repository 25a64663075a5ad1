//! The writes, which both databases share. Each runs inside a transaction that its caller holds.

use std::{any::Any, collections::HashSet};

use serde::Serialize;
use sqlx::Result;

use super::{
    ROWS_A_STATEMENT, postgres,
    reads::{Fetched, Run, SELECT_ROWS, entry},
    session::{Dialect, Session},
};
use crate::{
    error::Error,
    games::GameRecord,
    store::{Key, RawRow, Records, codec::Row, records::Edit},
};

/// Whatever a job gives back to its caller, who knows its type.
pub(super) type Answer = Box<dyn Any + Send>;

pub(super) type Change = dyn Fn(&mut Records) -> Result<Answer, Error> + Send + Sync;

pub(super) enum Job {
    Change(Box<Change>),
    /// It answers with the number of games that were new.
    Import(Import),
}

pub(super) struct Done {
    /// A refusal has written nothing, so it leaves the transaction usable.
    pub answer: Result<Answer, Error>,
    /// For watchers, once the transaction commits.
    pub changed: Vec<Key>,
}

impl Job {
    /// `fetched` holds rows that are known to be up to date, and is kept so.
    pub(super) async fn run(
        &self,
        session: &mut Session<'_>,
        fetched: &mut Fetched,
    ) -> Result<Done> {
        match self {
            Self::Change(change) => self::change(session, &**change, fetched).await,
            Self::Import(import) => {
                // It may create rows that are known not to exist.
                *fetched = Fetched::default();
                let stored = import.run(session).await?;
                Ok(Done { answer: Ok(Box::new(stored)), changed: Vec::new() })
            }
        }
    }
}

async fn change(session: &mut Session<'_>, change: &Change, fetched: &mut Fetched) -> Result<Done> {
    loop {
        match (fetched.run(change), session.dialect) {
            (Run::Needs(keys), Dialect::Postgres) => postgres::lock(session, fetched, keys).await?,
            // With one writer, there is nobody to lock out.
            (Run::Needs(keys), Dialect::Sqlite) => {
                fetched.fetch(session, SELECT_ROWS, &Vec::from_iter(keys)).await?;
            }
            (Run::Finished(answer, edits), _) => {
                let edits = if answer.is_ok() { edits } else { Vec::new() };
                apply(session, &edits).await?;
                let changed = edits.iter().flat_map(Edit::audience).collect();
                fetched.0.extend(edits.into_iter().map(|edit| (edit.key, edit.new)));
                return Ok(Done { answer, changed });
            }
        }
    }
}

pub(super) async fn apply(session: &mut Session<'_>, edits: &[Edit]) -> Result<()> {
    let (mut created, mut changed, mut deleted) = (Vec::new(), Vec::new(), Vec::new());
    let (mut stale, mut fresh) = (Vec::new(), Vec::new());
    for edit in edits {
        match (&edit.old, &edit.new) {
            (None, Some(row)) => created.push(encode(row)?),
            (Some(_), Some(row)) => changed.push(encode(row)?),
            (_, None) => deleted.push(edit.key.to_string()),
        }
        for (entries, more) in [&mut stale, &mut fresh].into_iter().zip(edit.relisting()) {
            entries.extend(more.iter().map(|(term, position)| entry(term, *position)));
        }
    }
    let replacing = "ON CONFLICT (key) DO UPDATE SET body = excluded.body";
    for (rows, ending) in [(created, ""), (changed, replacing)] {
        for some in rows.chunks(ROWS_A_STATEMENT) {
            session.insert_rows(some, ending).await?;
        }
    }
    for (values, delete) in [
        (deleted, "DELETE FROM tenpin_records WHERE key {in list}"),
        (stale, "DELETE FROM tenpin_listings WHERE entry {in list}"),
    ] {
        for some in values.chunks(ROWS_A_STATEMENT) {
            session.execute_for(delete, some).await?;
        }
    }
    insert_entries(session, fresh).await
}

/// Games with their index entries, which are sorted beforehand, since in SQLite balls wait for as long as
/// an import's transaction runs. The games are encoded only as they go, or they would take thrice the memory.
pub(super) struct Import {
    rows: Vec<Row>,
    /// In order, each with the place of its row.
    entries: Vec<(Box<str>, usize)>,
}

impl Import {
    pub(super) fn new(games: Vec<GameRecord>) -> Self {
        let (rows, mut entries) = (Vec::from_iter(games.into_iter().map(Row::Game)), Vec::new());
        for (place, row) in rows.iter().enumerate() {
            entries.extend(entries_of(row).map(|entry| (entry.as_str().into(), place)));
        }
        entries.sort_unstable();
        Self { rows, entries }
    }

    /// Skips the ids that are taken, and counts the rest.
    async fn run(&self, session: &mut Session<'_>) -> Result<usize> {
        let mut is_new = Vec::new();
        for some in self.rows.chunks(ROWS_A_STATEMENT) {
            let some = some.iter().map(encode).collect::<Result<Vec<_>>>()?;
            let new = session.insert_rows(&some, "ON CONFLICT DO NOTHING RETURNING key").await?;
            let new: HashSet<_> = new.into_iter().map(|(key,)| key).collect();
            is_new.extend(some.iter().map(|row| new.contains(&row.key)));
        }
        let entries = self.entries.iter().filter(|(_, place)| is_new[*place]);
        insert_entries(session, entries.map(|(entry, _)| &**entry).collect()).await?;
        Ok(is_new.into_iter().filter(|&is_new| is_new).count())
    }
}

pub(super) fn entries_of(row: &Row) -> impl Iterator<Item = String> + use<> {
    row.listing().into_entries().map(|(term, position)| entry(&term, position))
}

pub(super) async fn insert_entries(
    session: &mut Session<'_>,
    mut entries: Vec<impl Ord + Serialize + Send + Sync>,
) -> Result<()> {
    // In order, they touch each page of the index once.
    entries.sort_unstable();
    // Two bowlers of a match may have one name, and so one entry.
    entries.dedup();
    for some in entries.chunks(ROWS_A_STATEMENT) {
        session.execute_for("INSERT INTO tenpin_listings SELECT value FROM {items}", some).await?;
    }
    Ok(())
}

pub(super) fn encode(row: &Row) -> Result<RawRow> {
    row.encode().map_err(sqlx::Error::decode)
}
