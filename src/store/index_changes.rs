//! The entries that a large change removes from the index for lists, and those that it adds.

use std::collections::{BTreeMap, VecDeque};

use super::{Position, Term, transaction::Edit};

/// How many entries a store handles at a time. SQLite takes some tens of milliseconds for this many.
const BATCH_SIZE: usize = 4000;

/// A season has millions of entries, so each term and each row's position is kept only once.
#[derive(Default)]
struct Entries {
    positions: Vec<Position>,
    /// Each term's entries, as indexes into `positions`.
    by_term: BTreeMap<Term, VecDeque<u32>>,
}

#[derive(Default)]
pub(super) struct IndexChanges {
    removed: Entries,
    added: Entries,
}

/// The entries to remove, and then those to add.
pub(super) type IndexBatch = [Vec<(Term, Position)>; 2];

impl IndexChanges {
    /// Adds the entries in which the edit's old and new rows differ, and returns whether there were any.
    pub(super) fn add_edit(&mut self, edit: &Edit) -> bool {
        let [old, new] = edit.index_changes();
        let mut has_changes = false;
        for (entries, own, others) in
            [(&mut self.removed, &old, &new), (&mut self.added, &new, &old)]
        {
            for (term, position) in own.iter().filter(|entry| !others.contains(entry)) {
                entries.push(term.clone(), *position);
                has_changes = true;
            }
        }
        has_changes
    }

    /// Puts the entries in the index's own order, so that writing them touches each of its pages once.
    pub(super) fn sort(&mut self) {
        self.removed.sort();
        self.added.sort();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.removed.by_term.is_empty() && self.added.by_term.is_empty()
    }

    pub(super) fn fits_one_batch(&self) -> bool {
        self.removed.len() + self.added.len() <= BATCH_SIZE
    }

    pub(super) fn next_batch(&mut self) -> Option<IndexBatch> {
        if self.is_empty() {
            return None;
        }
        let removed = self.removed.take_first(BATCH_SIZE);
        let added = self.added.take_first(BATCH_SIZE - removed.len());
        Some([removed, added])
    }
}

impl Entries {
    fn push(&mut self, term: Term, position: Position) {
        // A row's entries come one after another, and all have the same position.
        if self.positions.last() != Some(&position) {
            self.positions.push(position);
        }
        self.by_term.entry(term).or_default().push_back(self.positions.len() as u32 - 1);
    }

    fn len(&self) -> usize {
        self.by_term.values().map(VecDeque::len).sum()
    }

    fn sort(&mut self) {
        self.positions.shrink_to_fit();
        for indexes in self.by_term.values_mut() {
            let mut sorted = Vec::from(std::mem::take(indexes));
            sorted.sort_unstable_by_key(|&index| self.positions[index as usize]);
            // Two bowlers in a match may have the same name, which gives the same entry twice.
            sorted.dedup();
            sorted.shrink_to_fit();
            *indexes = sorted.into();
        }
    }

    fn take_first(&mut self, count: usize) -> Vec<(Term, Position)> {
        let mut taken = Vec::new();
        while taken.len() < count
            && let Some(mut first) = self.by_term.first_entry()
        {
            if let Some(index) = first.get_mut().pop_front() {
                taken.push((first.key().clone(), self.positions[index as usize]));
            }
            if first.get().is_empty() {
                first.remove();
            }
        }
        taken
    }
}
