//! The writes, which both databases share. Each runs inside a transaction that its caller holds.

use std::{any::Any, collections::HashSet};

use sqlx::Result;

use super::{
    ROWS_A_STATEMENT, postgres,
    reads::{Fetched, Run, SELECT_ROWS, entry},
    session::{Dialect, Session},
};
use crate::{
    error::Error,
    games::GameRecord,
    store::{Key, Records, codec::Row, records::Edit},
};

// SQLite needs the `WHERE` to tell a following `ON CONFLICT` from a join's `ON`.
pub(super) const INSERT_ROWS: &str =
    "INSERT INTO tenpin_records SELECT value->>0, value->>1 FROM {rows} WHERE TRUE";

/// Whatever a job gives back to its caller, who knows its type.
pub(super) type Answer = Box<dyn Any + Send>;

pub(super) type Change = dyn Fn(&mut Records) -> Result<Answer, Error> + Send + Sync;

pub(super) enum Job {
    Change(Box<Change>),
    /// It answers with the number of games that were new.
    Import(Vec<GameRecord>),
}

pub(super) struct Done {
    /// A refusal has written nothing, so it leaves the transaction usable.
    pub answer: Result<Answer, Error>,
    /// For watchers, once the transaction commits.
    pub changed: Vec<Key>,
}

impl Job {
    pub(super) async fn run(&self, session: &mut Session<'_>) -> Result<Done> {
        match self {
            Self::Change(change) => self::change(session, &**change).await,
            Self::Import(games) => {
                let stored = import(session, games).await?;
                Ok(Done { answer: Ok(Box::new(stored)), changed: Vec::new() })
            }
        }
    }
}

async fn change(session: &mut Session<'_>, change: &Change) -> Result<Done> {
    let mut fetched = Fetched::default();
    loop {
        match (fetched.run(change), session.dialect) {
            (Run::Needs(keys), Dialect::Postgres) => {
                postgres::lock(session, &mut fetched, keys).await?
            }
            // With one writer, there is nobody to lock out.
            (Run::Needs(keys), Dialect::Sqlite) => {
                fetched.fetch(session, SELECT_ROWS, &Vec::from_iter(keys)).await?;
            }
            (Run::Finished(answer, edits), _) => {
                let edits = if answer.is_ok() { edits } else { Vec::new() };
                apply(session, &edits).await?;
                return Ok(Done { answer, changed: edits.iter().map(|edit| edit.key).collect() });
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
    let replace = format!("{INSERT_ROWS} ON CONFLICT (key) DO UPDATE SET body = excluded.body");
    session.execute_for(INSERT_ROWS, &created).await?;
    session.execute_for(&replace, &changed).await?;
    session.execute_for("DELETE FROM tenpin_records WHERE key {in list}", &deleted).await?;
    session.execute_for("DELETE FROM tenpin_listings WHERE entry {in list}", &stale).await?;
    insert_entries(session, fresh).await
}

/// Skips the ids that are taken, and counts the rest.
async fn import(session: &mut Session<'_>, games: &[GameRecord]) -> Result<usize> {
    let insert = format!("{INSERT_ROWS} ON CONFLICT DO NOTHING RETURNING key");
    let (mut stored, mut entries) = (0, Vec::new());
    for some in games.chunks(ROWS_A_STATEMENT) {
        let rows: Vec<_> = some.iter().cloned().map(Row::Game).collect();
        let encoded = rows.iter().map(encode).collect::<Result<Vec<_>>>()?;
        let new: Vec<(String,)> = session.fetch_for(&insert, &encoded).await?;
        let new: HashSet<_> = new.into_iter().map(|(key,)| key).collect();
        for (row, _) in rows.iter().zip(&encoded).filter(|(_, [key, _])| new.contains(key)) {
            entries.extend(entries_of(row));
        }
        stored += new.len();
    }
    insert_entries(session, entries).await.map(|()| stored)
}

pub(super) fn entries_of(row: &Row) -> impl Iterator<Item = String> + use<> {
    row.listing().into_entries().map(|(term, position)| entry(&term, position))
}

pub(super) async fn insert_entries(
    session: &mut Session<'_>,
    mut entries: Vec<String>,
) -> Result<()> {
    // In order, they touch each page of the index once.
    entries.sort_unstable();
    // Two bowlers of a match may have one name, and so one entry.
    entries.dedup();
    for some in entries.chunks(ROWS_A_STATEMENT) {
        let rows: Vec<_> = some.iter().map(|entry| [entry]).collect();
        session
            .execute_for("INSERT INTO tenpin_listings SELECT value->>0 FROM {rows}", &rows)
            .await?;
    }
    Ok(())
}

pub(super) fn encode(row: &Row) -> Result<[String; 2]> {
    Ok([row.key().to_string(), row.encode().map_err(sqlx::Error::decode)?])
}
