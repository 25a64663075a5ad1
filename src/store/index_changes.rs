//! The entries that a large change removes from the index for lists, and those that it adds.

use std::collections::{BTreeMap, VecDeque};

use super::{Position, Term, transaction::Edit};

/// How many entries a store handles at a time. SQLite takes some tens of milliseconds for this many.
const BATCH_SIZE: usize = 4000;

/// A season has millions of entries but few terms, so each term is kept only once.
type Entries = BTreeMap<Term, VecDeque<Position>>;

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
                entries.entry(term.clone()).or_default().push_back(*position);
                has_changes = true;
            }
        }
        has_changes
    }

    /// Puts the entries in the index's own order, so that writing them touches each of its pages once.
    pub(super) fn sort(&mut self) {
        for positions in self.removed.values_mut().chain(self.added.values_mut()) {
            let mut sorted = Vec::from(std::mem::take(positions));
            sorted.sort_unstable();
            // Two bowlers in a match may have the same name, which gives the same entry twice.
            sorted.dedup();
            sorted.shrink_to_fit();
            *positions = sorted.into();
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.added.is_empty()
    }

    pub(super) fn fits_one_batch(&self) -> bool {
        self.removed.values().chain(self.added.values()).map(VecDeque::len).sum::<usize>()
            <= BATCH_SIZE
    }

    pub(super) fn next_batch(&mut self) -> Option<IndexBatch> {
        if self.is_empty() {
            return None;
        }
        let removed = take_first(&mut self.removed, BATCH_SIZE);
        let added = take_first(&mut self.added, BATCH_SIZE - removed.len());
        Some([removed, added])
    }
}

fn take_first(entries: &mut Entries, count: usize) -> Vec<(Term, Position)> {
    let mut taken = Vec::new();
    while taken.len() < count
        && let Some(mut first) = entries.first_entry()
    {
        let position = first.get_mut().pop_front();
        taken.extend(position.map(|position| (first.key().clone(), position)));
        if first.get().is_empty() {
            first.remove();
        }
    }
    taken
}
