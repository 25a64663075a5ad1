//! The queries, which both databases share.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap},
};

use sqlx::Result;

use super::{ROWS_A_STATEMENT, session::Session};
use crate::{
    games::GameRecord,
    store::{Key, Kind, Position, Records, Search, Term, codec::Row, records::Edit},
};

pub(super) const SELECT_ROWS: &str = "SELECT key, body FROM tenpin_records WHERE key {in list}";

/// The rows fetched so far. `None` is a row known not to exist.
#[derive(Default)]
pub(super) struct Fetched(pub HashMap<Key, Option<Row>>);

/// How a read or a change went on the rows fetched so far.
pub(super) enum Run<T> {
    /// It asked for these rows too, so what it made of their absence does not count.
    Needs(BTreeSet<Key>),
    Finished(T, Vec<Edit>),
}

impl Fetched {
    pub(super) fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.keys().copied()
    }

    /// Fetches rows with `select`, and gives the keys that have none.
    pub(super) async fn fetch(
        &mut self,
        session: &mut Session<'_>,
        select: &str,
        keys: &[Key],
    ) -> Result<Vec<Key>> {
        self.0.extend(keys.iter().map(|&key| (key, None)));
        for (key, body) in session.fetch_for::<(String, String)>(select, &as_text(keys)).await? {
            let row = decode(&key, &body)?;
            self.0.insert(row.key(), Some(row));
        }
        Ok(keys.iter().copied().filter(|key| matches!(self.0.get(key), Some(None))).collect())
    }

    pub(super) fn run<T>(&self, work: impl FnOnce(&mut Records) -> T) -> Run<T> {
        let needed = RefCell::new(BTreeSet::new());
        let stored = |key| {
            self.0.get(&key).cloned().unwrap_or_else(|| {
                needed.borrow_mut().insert(key);
                None
            })
        };
        let mut records = Records::over(&stored);
        let result = work(&mut records);
        match needed.take() {
            needed if needed.is_empty() => Run::Finished(result, records.into_edits()),
            needed => Run::Needs(needed),
        }
    }
}

pub(super) fn decode(key: &str, body: &str) -> Result<Row> {
    let key = key.parse().map_err(|cause: String| sqlx::Error::Decode(cause.into()))?;
    Row::decode(key, body).map_err(sqlx::Error::decode)
}

pub(super) fn as_text(keys: &[Key]) -> Vec<String> {
    keys.iter().map(Key::to_string).collect()
}

/// Each round fetches every row again, in one statement, so the last round sees one moment.
pub(super) async fn snapshot<T>(
    session: &mut Session<'_>,
    read: &(impl Fn(&Records) -> T + Sync),
) -> Result<T> {
    let mut fetched = Fetched::default();
    loop {
        let keys: Vec<_> = match fetched.run(|records| read(records)) {
            Run::Finished(result, _) => return Ok(result),
            Run::Needs(more) => fetched.keys().chain(more).collect(),
        };
        fetched.fetch(session, SELECT_ROWS, &keys).await?;
    }
}

/// A row of `tenpin_listings`. No term has a tab, which sorts before anything that one does have.
pub(super) fn entry(term: &Term, position: Position) -> String {
    format!("{}\t{}", term.as_str(), position.to_sortable())
}

/// The first positions under each of the search's terms.
pub(super) async fn positions(
    session: &mut Session<'_>,
    search: &Search,
    most: usize,
) -> Result<Vec<Position>> {
    let (mut selects, mut bounds) = (Vec::new(), Vec::new());
    for term in search.among() {
        bounds.extend([entry(term, *search.span.start()), entry(term, *search.span.end())]);
        let (first, last) = (bounds.len() - 1, bounds.len());
        selects.push(format!(
            "SELECT entry FROM (SELECT entry FROM tenpin_listings \
             WHERE entry BETWEEN ${first} AND ${last} ORDER BY entry LIMIT {most}) AS part"
        ));
    }
    // As the lines of one value, since each row costs the driver more than the database.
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

/// The index's terms in order, from `first`. It jumps from each to the next, over all its positions.
pub(super) async fn terms(
    session: &mut Session<'_>,
    first: &Term,
    most: usize,
) -> Result<Vec<Term>> {
    let tail = Position::SORTABLE_LENGTH;
    let select = format!(
        "WITH RECURSIVE found (entry, count) AS (\
           SELECT (SELECT min(entry) FROM tenpin_listings WHERE entry >= $1), 1 \
           UNION ALL \
           SELECT (SELECT min(later.entry) FROM tenpin_listings AS later \
                   WHERE later.entry > substr(found.entry, 1, length(found.entry) - {tail}) || '~'), \
                  count + 1 \
           FROM found WHERE entry IS NOT NULL AND count < {most}) \
         SELECT entry FROM found WHERE entry IS NOT NULL ORDER BY count"
    );
    let entries = session.fetch::<(String,)>(&select, vec![first.as_str().into()]).await?;
    let terms = entries.iter().filter_map(|(entry,)| entry.split_once('\t'));
    Ok(terms.map(|(term, _)| Term::from_stored(term)).collect())
}

/// How many of these games' ids are free.
pub(super) async fn count_new(session: &mut Session<'_>, games: &[GameRecord]) -> Result<usize> {
    let mut new = games.len();
    for some in games.chunks(ROWS_A_STATEMENT) {
        let keys: Vec<_> = some.iter().map(|game| Kind::Game.key(game.id).to_string()).collect();
        let select = "SELECT key FROM tenpin_records WHERE key {in list}";
        new -= session.fetch_for::<(String,)>(select, &keys).await?.len();
    }
    Ok(new)
}
