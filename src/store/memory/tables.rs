//! All that the one lock guards.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Bound,
};

use super::{
    backup::{Backup, Place},
    rows::Rows,
};
use crate::{
    error::{Code, Result},
    store::{Key, Position, Search, Term, codec::Row, records::Edit},
};

#[derive(Default)]
pub(super) struct Tables {
    rows: Rows,
    index: BTreeMap<Term, BTreeSet<Position>>,
    pub max_games: usize,
    /// Room promised to imports under way, which must not fail half way.
    pub reserved: usize,
    pub backup: Option<Backup>,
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

    /// The first positions under each of the search's terms.
    pub(super) fn positions(&self, search: &Search, most: usize) -> Vec<Position> {
        let lists = search.among().iter().filter_map(|term| self.index.get(term));
        lists.flat_map(|list| list.range(search.span.clone()).take(most)).copied().collect()
    }

    pub(super) fn terms(&self, first: &Term, most: usize) -> Vec<Term> {
        self.index.range(first..).take(most).map(|(term, _)| term.clone()).collect()
    }

    /// The whole index in order, from just after a place.
    pub(super) fn places_after(&self, place: Option<Place>) -> impl Iterator<Item = Place> {
        let first_term =
            place.as_ref().map_or(Bound::Unbounded, |(term, _)| Bound::Included(term.clone()));
        self.index.range((first_term, Bound::Unbounded)).flat_map(move |(term, list)| {
            let reached = place.as_ref().filter(|(reached, _)| reached == term);
            let first = reached.map_or(Position::FIRST, |(_, position)| position.next());
            list.range(first..).map(|&position| (term.clone(), position))
        })
    }

    pub(super) fn check_room(&self, more_games: usize) -> Result<()> {
        if self.rows.game_count() + self.reserved + more_games <= self.max_games {
            return Ok(());
        }
        Err(Code::StoreFull.because(format!(
            "The store is limited to {} games. Delete some, or raise --max-games.",
            self.max_games
        )))
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        if let Some(backup) = &mut self.backup {
            backup.note(&edit);
        }
        let [stale, fresh] = edit.relisting();
        for (term, position) in stale {
            if self
                .index
                .get_mut(&term)
                .is_some_and(|list| list.remove(&position) && list.is_empty())
            {
                self.index.remove(&term);
            }
        }
        for (term, position) in fresh {
            self.index.entry(term).or_default().insert(position);
        }
        self.rows.set(edit.key, edit.new);
    }
}
