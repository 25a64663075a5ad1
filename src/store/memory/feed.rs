//! The memory store's feed of results.

use std::collections::VecDeque;

use crate::{
    store::feed::{FeedEntry, FeedQuery, NumberedEntry},
    values::Time,
};

pub(super) struct Feed {
    first_number: u64,
    /// Each entry with its time in milliseconds. There is always at least one.
    entries: VecDeque<(FeedEntry, i64)>,
}

impl Default for Feed {
    fn default() -> Self {
        Self { first_number: 0, entries: [(FeedEntry::first(), 0)].into() }
    }
}

impl Feed {
    pub(super) fn append(&mut self, entries: Vec<FeedEntry>) {
        self.entries.extend(entries.into_iter().map(|entry| (entry, Time::now().millis())));
    }

    pub(super) fn read(&self, FeedQuery { after, bowler, limit }: FeedQuery) -> Vec<NumberedEntry> {
        let count = self.entries.len();
        let start = after.checked_sub(self.first_number).map_or(count, |index| index as usize);
        let fits = |&index: &usize| {
            index == start || bowler.is_none_or(|bowler| self.entries[index].0.bowler == bowler)
        };
        let numbered = |index: usize| {
            let (FeedEntry { game_id, .. }, millis) = self.entries[index];
            NumberedEntry { number: self.first_number + index as u64, game_id, millis }
        };
        (start..count).filter(fits).take(1 + limit).chain([count - 1]).map(numbered).collect()
    }

    pub(super) fn prune(&mut self, oldest_millis: i64, min_kept: u64) {
        while self.entries.len() as u64 > min_kept + 1 && self.entries[1].1 < oldest_millis {
            self.entries.pop_front();
            self.first_number += 1;
        }
        if self.entries.len() < self.entries.capacity() / 4 {
            self.entries.shrink_to_fit();
        }
    }
}
