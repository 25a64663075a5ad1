//! The queries that both databases share.
//!
//! A read or a change is a plain function, which cannot wait for the database. So it is run against
//! a [`RowCache`], which notes the keys that it lacks. Those rows are fetched, and the function is
//! run again, until it asks for nothing new.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

use sqlx::Result;

use super::{ROWS_PER_STATEMENT, session::Session};
use crate::{
    games::GameRecord,
    store::{Key, Kind, Position, Search, Term, Transaction, codec::Row, transaction::Edit},
};

pub(super) const SELECT_ROWS: &str = "SELECT key, body FROM tenpin_records WHERE key {in list}";

/// The rows that have been fetched so far.
#[derive(Default)]
pub(super) struct RowCache {
    /// `None` marks a row that is known not to exist.
    pub rows: HashMap<Key, Option<Row>>,
}

/// The result of running a read or a change against the cached rows.
pub(super) enum Attempt<T> {
    /// It asked for these rows, which are not cached yet, so its result was thrown away.
    NeedsRows(BTreeSet<Key>),
    /// It had every row that it asked for. This holds its result and the edits that it made.
    Finished(T, Vec<Edit>),
}

impl RowCache {
    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.rows.keys().copied()
    }

    /// Fetches rows into the cache with `select`, and returns the keys that have no row.
    pub(super) async fn fetch(
        &mut self,
        session: &mut Session<'_>,
        select: &str,
        keys: &[Key],
    ) -> Result<Vec<Key>> {
        self.rows.extend(keys.iter().map(|&key| (key, None)));
        for (key, body) in
            session.fetch_with_list::<(String, String)>(select, &keys_as_text(keys)).await?
        {
            let row = decode(&key, &body)?;
            self.rows.insert(row.key(), Some(row));
        }
        Ok(keys.iter().copied().filter(|key| matches!(self.rows.get(key), Some(None))).collect())
    }

    /// Runs `work` once. A row that is not cached looks to it like one that does not exist.
    pub(super) fn run<T>(
        &self,
        work: impl FnOnce(&mut Transaction) -> crate::error::Result<T>,
    ) -> Attempt<crate::error::Result<T>> {
        let needed = RefCell::new(BTreeSet::new());
        let stored = |key| {
            self.rows.get(&key).cloned().unwrap_or_else(|| {
                needed.borrow_mut().insert(key);
                None
            })
        };
        let mut tx = Transaction::new(&stored);
        let result = work(&mut tx);
        let needed = needed.take();
        if !needed.is_empty() {
            return Attempt::NeedsRows(needed);
        }
        match tx.into_edits() {
            Ok(edits) => Attempt::Finished(result, edits),
            Err(error) => Attempt::Finished(Err(error), Vec::new()),
        }
    }
}

pub(super) fn decode(key: &str, body: &str) -> Result<Row> {
    let key = key.parse().map_err(|cause: String| sqlx::Error::Decode(cause.into()))?;
    Row::decode(key, body).map_err(sqlx::Error::decode)
}

pub(super) fn keys_as_text(keys: &[Key]) -> Vec<String> {
    keys.iter().map(Key::to_string).collect()
}

/// Runs `read` on a consistent view of the database. Each round fetches all of its rows again in
/// one statement, so the last round sees a single moment without needing a transaction.
pub(super) async fn snapshot<T>(
    session: &mut Session<'_>,
    read: &(impl Fn(&Transaction) -> crate::error::Result<T> + Sync),
) -> Result<crate::error::Result<T>> {
    let mut cache = RowCache::default();
    loop {
        let keys: Vec<_> = match cache.run(|tx| read(tx)) {
            Attempt::Finished(result, _) => return Ok(result),
            Attempt::NeedsRows(more) => cache.keys().chain(more).collect(),
        };
        cache.fetch(session, SELECT_ROWS, &keys).await?;
    }
}

/// Builds a row of `tenpin_listings`. The separator is a tab because that sorts before every
/// character that a term can contain, so entries sort by term and then by position.
pub(super) fn index_entry(term: &Term, position: Position) -> String {
    format!("{}\t{}", term.as_str(), position.to_sortable())
}

/// Returns the first `limit` positions under each of the search's terms.
pub(super) async fn positions(
    session: &mut Session<'_>,
    search: &Search,
    limit: usize,
) -> Result<Vec<Position>> {
    let mut selects = Vec::new();
    let mut bounds = Vec::new();
    for term in search.terms_to_scan() {
        bounds.extend([
            index_entry(term, *search.span.start()),
            index_entry(term, *search.span.end()),
        ]);
        // These are the numbers of the two parameters just added. SQL counts them from 1.
        let first = bounds.len() - 1;
        let last = bounds.len();
        selects.push(format!(
            "SELECT entry FROM (SELECT entry FROM tenpin_listings \
             WHERE entry BETWEEN ${first} AND ${last} ORDER BY entry LIMIT {limit}) AS part"
        ));
    }
    // The entries come back as the lines of one value, because a row costs the driver more time to
    // receive than it costs the database to find.
    let select = format!(
        "SELECT coalesce(string_agg(entry, '\n'), '') FROM ({}) AS parts",
        selects.join(" UNION ALL ")
    );
    let found = session.fetch::<(String,)>(&select, bounds).await?;
    let position = |entry: &str| {
        let position = entry.rsplit('\t').next().and_then(Position::from_sortable);
        position.ok_or_else(|| sqlx::Error::Decode("the index for lists is damaged".into()))
    };
    found.iter().flat_map(|(entries,)| entries.lines()).map(position).collect()
}

/// Returns up to `limit` of the index's distinct terms in order, starting at `first`.
///
/// The query skips from one term straight to the next. It replaces an entry's position with `~`,
/// which sorts after every position, and looks for the first entry beyond that.
pub(super) async fn terms(
    session: &mut Session<'_>,
    first: &Term,
    limit: usize,
) -> Result<Vec<Term>> {
    let position_length = Position::SORTABLE_LENGTH;
    let select = format!(
        "WITH RECURSIVE found (entry, count) AS (\
           SELECT (SELECT min(entry) FROM tenpin_listings WHERE entry >= $1), 1 \
           UNION ALL \
           SELECT (SELECT min(later.entry) FROM tenpin_listings AS later \
                   WHERE later.entry > substr(found.entry, 1, length(found.entry) - {position_length}) || '~'), \
                  count + 1 \
           FROM found WHERE entry IS NOT NULL AND count < {limit}) \
         SELECT entry FROM found WHERE entry IS NOT NULL ORDER BY count"
    );
    let entries = session.fetch::<(String,)>(&select, vec![first.as_str().into()]).await?;
    let terms = entries.iter().filter_map(|(entry,)| entry.split_once('\t'));
    Ok(terms.map(|(term, _)| Term::from_stored(term)).collect())
}

/// Counts the games whose ids are not in the database yet.
pub(super) async fn count_new(session: &mut Session<'_>, games: &[GameRecord]) -> Result<usize> {
    let mut new = games.len();
    for batch in games.chunks(ROWS_PER_STATEMENT) {
        let keys: Vec<_> = batch.iter().map(|game| Kind::Game.key(game.id).to_string()).collect();
        let select = "SELECT key FROM tenpin_records WHERE key {in list}";
        new -= session.fetch_with_list::<(String,)>(select, &keys).await?.len();
    }
    Ok(new)
}
