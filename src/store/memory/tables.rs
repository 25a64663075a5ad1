//! The data behind the memory store's lock: the rows, and the index that lists are read from.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Bound,
};

use super::{
    backup::{BackupState, IndexEntry},
    feed::Feed,
    row_maps::RowMaps,
    snapshot::RecentWrites,
};
use crate::{
    error::{Code, Result},
    store::{
        Key, Position, Search, Term, codec::Row, index_changes::IndexBatch, transaction::Edit,
    },
};

#[derive(Default)]
pub(super) struct Tables {
    rows: RowMaps,
    index: BTreeMap<Term, BTreeSet<Position>>,
    pub feed: Feed,
    pub max_games: usize,
    /// How many games an import under way has still to store. They count towards `max_games`, so
    /// that the import cannot run out of room half way.
    pub reserved_games: usize,
    pub backup: Option<BackupState>,
    pub recent_writes: RecentWrites,
}

impl Tables {
    pub(super) fn new(max_games: usize) -> Self {
        Self { max_games, ..Self::default() }
    }

    pub(super) fn has(&self, key: Key) -> bool {
        self.rows.has(key)
    }

    pub(super) fn row(&self, key: Key) -> Option<Row> {
        self.rows.get(key)
    }

    /// Whether the games that a match's row carries, if any, are the same as their own rows.
    pub(super) fn has_current_games(&self, key: Key) -> bool {
        let Some(Row::Match(stored)) = self.row(key) else { return true };
        let mut copies = stored.loaded_games().cloned().map(Row::Game);
        copies.all(|copy| self.row(copy.key()) == Some(copy))
    }

    /// Returns the first `limit` positions under each of the search's terms.
    pub(super) fn positions(&self, search: &Search, limit: usize) -> Vec<Position> {
        let lists = search.terms_to_scan().iter().filter_map(|term| self.index.get(term));
        lists.flat_map(|list| list.range(search.span.clone()).take(limit)).copied().collect()
    }

    pub(super) fn terms(&self, first: &Term, limit: usize) -> Vec<Term> {
        self.index.range(first..).take(limit).map(|(term, _)| term.clone()).collect()
    }

    /// Iterates over the index in order, starting just after `after`, or at the beginning for
    /// `None`.
    pub(super) fn entries_after(
        &self,
        after: Option<IndexEntry>,
    ) -> impl Iterator<Item = IndexEntry> {
        let first_term =
            after.as_ref().map_or(Bound::Unbounded, |(term, _)| Bound::Included(term.clone()));
        self.index.range((first_term, Bound::Unbounded)).flat_map(move |(term, list)| {
            let first = match &after {
                Some((last_term, last_position)) if last_term == term => last_position.next(),
                _ => Position::FIRST,
            };
            list.range(first..).map(|&position| (term.clone(), position))
        })
    }

    pub(super) fn check_room(&self, more_games: usize) -> Result<()> {
        if self.rows.game_count() + self.reserved_games + more_games <= self.max_games {
            return Ok(());
        }
        Err(Code::StoreFull.because(format!(
            "The store is limited to {} games. Delete some, or raise --max-games.",
            self.max_games
        )))
    }

    /// Applies an edit to the rows, the index and the feed. It takes the new row out of the edit.
    pub(super) fn apply(&mut self, edit: &mut Edit) {
        self.feed.append(edit.feed_entries());
        self.update_index(edit.index_changes());
        self.set_row(edit.key, edit.new.take());
    }

    /// Stores or deletes a row. The caller must update the index to match.
    pub(super) fn set_row(&mut self, key: Key, row: Option<Row>) {
        if let Some(backup) = &mut self.backup {
            backup.record_write(key, self.rows.get(key));
        }
        self.recent_writes.add(key);
        self.rows.set(key, row);
    }

    pub(super) fn update_index(&mut self, [removed, added]: IndexBatch) {
        for (term, position) in removed {
            let Some(list) = self.index.get_mut(&term) else { continue };
            list.remove(&position);
            if list.is_empty() {
                self.index.remove(&term);
            }
        }
        for (term, position) in added {
            self.index.entry(term).or_default().insert(position);
        }
    }
}
