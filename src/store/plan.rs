//! Works out what a large change would write, without holding any lock.
//!
//! The store may change meanwhile, so a [`Plan`] lists the rows that it relies on. It is written
//! only if they are all still the same.

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashMap, HashSet},
    panic::{AssertUnwindSafe, catch_unwind},
};

use super::{
    Key, Transaction,
    codec::Row,
    feed::FeedEntry,
    index_changes::IndexChanges,
    transaction::{Edit, changed_without_parent},
};
use crate::error::{Error, Result};

/// A season of 32 teams has about a fifth as many rows.
const MAX_ROWS_KEPT: usize = 100_000;

#[derive(Default)]
pub(super) struct Plan {
    /// Rows as the change saw them, in the order of their keys. `None` is a row that did not exist.
    pub relies_on: Vec<(Key, Option<Row>)>,
    /// The rows to write, in the order of their keys. `None` deletes one.
    pub writes: Vec<(Key, Option<Box<Row>>)>,
    pub index: IndexChanges,
    pub feed: Vec<FeedEntry>,
    /// The records whose index entries change. A game of a match is represented by that match.
    pub relisted: HashSet<Key>,
    /// The records whose watchers must be told.
    pub watched: Vec<Key>,
}

/// Keeps the rows that a change has read, so that a second attempt fetches only those that changed.
#[derive(Default)]
pub(super) struct Planner {
    rows: RefCell<HashMap<Key, ReadRow>>,
}

struct ReadRow {
    /// The box keeps the map's empty buckets small, since it may hold a whole season.
    row: Option<Box<Row>>,
    /// True for a game that was fetched after its match. A game never changes without its match, so
    /// if the match is still the same, then so is the game.
    is_covered_by_parent: bool,
}

impl Planner {
    /// Runs `change` once, getting rows from `fetch` as it asks for them. The outer error is a
    /// failure of `fetch`. The inner one is a refusal by the change, whose plan writes nothing.
    pub(super) fn plan<T>(
        &self,
        fetch: &dyn Fn(Vec<Key>) -> Result<Vec<Row>>,
        change: &dyn Fn(&mut Transaction) -> Result<T>,
    ) -> Result<(Result<T>, Plan)> {
        let fetch_failure = RefCell::new(None);
        let prefetch = |keys| {
            let mut failure = fetch_failure.borrow_mut();
            if failure.is_none() {
                *failure = self.fetch_missing(keys, fetch).err();
            }
        };
        let stored = |key| {
            prefetch(vec![key]);
            self.read_row(key)
        };
        let mut tx = Transaction::new(&stored).with_prefetch(&prefetch);
        // Rows from different moments may form a state that no rule expects. If that is the cause of
        // a panic, the check on `relies_on` fails and the change is planned again.
        let output = catch_unwind(AssertUnwindSafe(|| change(&mut tx))).unwrap_or_else(|_| {
            Err(Error::internal("a change panicked while it was being planned"))
        });
        if let Some(error) = fetch_failure.take() {
            return Err(error);
        }
        let mut plan = Plan { relies_on: self.relies_on(), ..Plan::default() };
        if output.is_ok() {
            self.add_writes(&mut plan, tx)?;
        }
        self.forget_games_if_many();
        Ok((output, plan))
    }

    /// Forgets rows that have changed in the store, and the games of any matches among them.
    pub(super) fn forget(&mut self, stale: &[Key]) {
        let stale = HashSet::<&Key>::from_iter(stale);
        self.rows.get_mut().retain(|key, read| {
            let parent = read.row.as_ref().and_then(|row| row.parent());
            !stale.contains(key) && parent.is_none_or(|parent| !stale.contains(&parent))
        });
    }

    /// Frees memory for writing a very large plan. A second attempt must then fetch the games again.
    fn forget_games_if_many(&self) {
        let mut rows = self.rows.borrow_mut();
        if rows.len() > MAX_ROWS_KEPT {
            rows.retain(|_, read| !read.is_covered_by_parent);
            rows.shrink_to_fit();
        }
    }

    fn read_row(&self, key: Key) -> Option<Row> {
        self.rows.borrow().get(&key)?.row.as_deref().cloned()
    }

    fn fetch_missing(
        &self,
        mut keys: Vec<Key>,
        fetch: &dyn Fn(Vec<Key>) -> Result<Vec<Row>>,
    ) -> Result<()> {
        let mut rows = self.rows.borrow_mut();
        keys.retain(|key| !rows.contains_key(key));
        if keys.is_empty() {
            return Ok(());
        }
        let found = Vec::from_iter(fetch(keys.clone())?.into_iter().map(|row| {
            let is_covered_by_parent =
                row.parent().is_some_and(|parent| rows.contains_key(&parent));
            (row.key(), ReadRow { row: Some(Box::new(row)), is_covered_by_parent })
        }));
        rows.extend(found);
        for key in keys {
            rows.entry(key).or_insert(ReadRow { row: None, is_covered_by_parent: false });
        }
        Ok(())
    }

    fn relies_on(&self) -> Vec<(Key, Option<Row>)> {
        let rows = self.rows.borrow();
        let uncovered = rows.iter().filter(|(_, read)| !read.is_covered_by_parent);
        let mut relies_on =
            Vec::from_iter(uncovered.map(|(&key, read)| (key, read.row.as_deref().cloned())));
        relies_on.sort_unstable_by_key(|(key, _)| *key);
        relies_on
    }

    fn add_writes(&self, plan: &mut Plan, tx: Transaction) -> Result<()> {
        let mut parents = BTreeSet::new();
        let writes = tx.into_writes();
        plan.writes.reserve_exact(writes.len());
        for (key, new) in writes {
            // A change reads every existing row that it writes, so one that it did not read is new.
            let edit = Edit { key, old: self.read_row(key), new: new.map(|row| *row) };
            if edit.old == edit.new {
                continue;
            }
            parents.extend(edit.parents());
            if plan.index.add_edit(&edit) {
                plan.relisted.insert(edit.parents().next().unwrap_or(key));
            }
            plan.feed.extend(edit.feed_entries());
            plan.watched.extend(edit.watched_keys());
            plan.writes.push((key, edit.new.map(Box::new)));
        }
        plan.index.sort();
        let is_unwritten =
            |parent: &Key| plan.writes.binary_search_by_key(parent, |(key, _)| *key).is_err();
        parents
            .into_iter()
            .find(is_unwritten)
            .map_or(Ok(()), |parent| Err(changed_without_parent(parent)))
    }
}
