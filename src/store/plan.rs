//! Works out what a large change would write, without holding any lock.
//!
//! The store may change meanwhile, so a [`Plan`] lists the rows that it relies on. It is written
//! only if they are all still the same.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeSet, HashMap, HashSet},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use super::{
    Key, Kind, Transaction,
    codec::Row,
    feed::FeedEntry,
    index_changes::IndexChanges,
    transaction::{Edit, changed_without_parent},
};
use crate::error::{Error, Result};

/// A season of 32 teams has about a third as many games.
const MAX_GAMES_KEPT: usize = 50_000;
const REFETCH_BATCH_SIZE: usize = 1000;

type Fetch<'a> = &'a dyn Fn(Vec<Key>) -> Result<Vec<Row>>;

#[derive(Default)]
pub(super) struct Plan {
    /// Rows as the change saw them, in the order of their keys. `None` is a row that did not exist.
    pub relies_on: Vec<(Key, Option<Arc<Row>>)>,
    /// The rows to write, in the order of their keys. `None` deletes one.
    pub writes: Vec<(Key, Option<Box<Row>>)>,
    pub index: IndexChanges,
    pub feed: Vec<FeedEntry>,
    /// The records whose index entries change. A game of a match is represented by that match.
    pub relisted: HashSet<Key>,
    /// The records whose watchers must be told.
    pub watched: Vec<Key>,
}

impl Plan {
    fn add(&mut self, edit: Edit) {
        if self.index.add_edit(&edit) {
            self.relisted.insert(edit.parents().next().unwrap_or(edit.key));
        }
        self.feed.extend(edit.feed_entries());
        self.watched.extend(edit.watched_keys());
        self.writes.push((edit.key, edit.new.map(Box::new)));
    }
}

/// Keeps the rows that a change has read, so that a second attempt fetches only those that changed.
pub(super) struct Planner {
    rows: RefCell<HashMap<Key, ReadRow>>,
    /// Beyond this many, the games of matches are dropped to save memory, and fetched again when needed.
    max_games_kept: usize,
    games_fetched_since_drop: Cell<usize>,
    has_dropped_games: Cell<bool>,
}

impl Default for Planner {
    fn default() -> Self {
        Self::keeping(MAX_GAMES_KEPT)
    }
}

struct ReadRow {
    /// A plan shares this row and does not copy it, since it may rely on 200,000.
    row: Option<Arc<Row>>,
    /// True for a game that was fetched after its match. A game never changes without its match, so
    /// if the match is still the same, then so is the game.
    is_covered_by_parent: bool,
}

impl Planner {
    pub(super) fn keeping(max_games_kept: usize) -> Self {
        Self {
            rows: RefCell::default(),
            max_games_kept,
            games_fetched_since_drop: Cell::new(0),
            has_dropped_games: Cell::new(false),
        }
    }

    /// Runs `change` once, getting rows from `fetch` as it asks for them. The outer error is a
    /// failure of `fetch`. The inner one is a refusal by the change, whose plan writes nothing.
    pub(super) fn plan<T>(
        &self,
        fetch: Fetch,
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
            self.add_writes(&mut plan, tx, fetch)?;
        }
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

    fn read_row(&self, key: Key) -> Option<Row> {
        self.rows.borrow().get(&key)?.row.as_deref().cloned()
    }

    fn fetch_missing(&self, mut keys: Vec<Key>, fetch: Fetch) -> Result<()> {
        let mut rows = self.rows.borrow_mut();
        keys.retain(|key| !rows.contains_key(key));
        if keys.is_empty() {
            return Ok(());
        }
        if self.games_fetched_since_drop.get() > self.max_games_kept {
            rows.retain(|_, read| !read.is_covered_by_parent);
            self.games_fetched_since_drop.set(0);
            self.has_dropped_games.set(true);
        }
        let found = Vec::from_iter(fetch(keys.clone())?.into_iter().map(|row| {
            let is_covered_by_parent =
                row.parent().is_some_and(|parent| rows.contains_key(&parent));
            (row.key(), ReadRow { row: Some(Arc::new(row)), is_covered_by_parent })
        }));
        let game_count = found.iter().filter(|(_, read)| read.is_covered_by_parent).count();
        self.games_fetched_since_drop.update(|count| count + game_count);
        rows.extend(found);
        for key in keys {
            rows.entry(key).or_insert(ReadRow { row: None, is_covered_by_parent: false });
        }
        Ok(())
    }

    fn relies_on(&self) -> Vec<(Key, Option<Arc<Row>>)> {
        let rows = self.rows.borrow();
        let uncovered = rows.iter().filter(|(_, read)| !read.is_covered_by_parent);
        let mut relies_on = Vec::from_iter(uncovered.map(|(&key, read)| (key, read.row.clone())));
        relies_on.sort_unstable_by_key(|(key, _)| *key);
        relies_on
    }

    /// The stored games among these keys that may have been read and then dropped. If one has changed
    /// since, so has its match, and the plan will be found stale.
    fn refetch_dropped(
        &self,
        keys: impl Iterator<Item = Key>,
        fetch: Fetch,
    ) -> Result<HashMap<Key, Row>> {
        if !self.has_dropped_games.get() {
            return Ok(HashMap::new());
        }
        let rows = self.rows.borrow();
        let dropped = keys.filter(|key| key.kind == Kind::Game && !rows.contains_key(key));
        Ok(fetch(dropped.collect())?.into_iter().map(|row| (row.key(), row)).collect())
    }

    fn add_writes(&self, plan: &mut Plan, tx: Transaction, fetch: Fetch) -> Result<()> {
        let mut parents = BTreeSet::new();
        let mut writes = tx.into_writes().into_iter();
        plan.writes.reserve_exact(writes.len());
        while writes.len() > 0 {
            let batch = Vec::from_iter(writes.by_ref().take(REFETCH_BATCH_SIZE));
            let mut dropped = self.refetch_dropped(batch.iter().map(|(key, _)| *key), fetch)?;
            for (key, new) in batch {
                // A change reads every existing row that it writes, so one that it did not read is new.
                let old = self.read_row(key).or_else(|| dropped.remove(&key));
                let edit = Edit { key, old, new: new.map(|row| *row) };
                if edit.old != edit.new {
                    parents.extend(edit.parents());
                    plan.add(edit);
                }
            }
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
