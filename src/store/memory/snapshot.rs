//! Lets a change run without the write lock, so that balls on different lanes do not wait for each other.
//!
//! The change reads its rows through a [`Snapshot`]. The store then takes the write lock, and asks the
//! snapshot whether any of those rows has been written in the meantime.

use std::{cell::RefCell, collections::VecDeque};

use smallvec::SmallVec;

use super::{lock::Lock, tables::Tables};
use crate::store::{Key, codec::Row};

/// A ball writes up to a handful of rows, so this lets dozens of balls overtake a change.
const MAX_RECENT_WRITES: usize = 256;

/// The keys of the rows that were written last.
#[derive(Default)]
pub(super) struct RecentWrites {
    /// The newest is first.
    keys: VecDeque<Key>,
    /// How many writes there have ever been.
    count: u64,
}

impl RecentWrites {
    pub(super) fn add(&mut self, key: Key) {
        self.keys.truncate(MAX_RECENT_WRITES - 1);
        self.keys.push_front(key);
        self.count += 1;
    }

    /// Whether the row is certain not to have been written since the count was `earlier_count`.
    fn is_unwritten_since(&self, key: Key, earlier_count: u64) -> bool {
        let newer = self.count - earlier_count;
        newer <= self.keys.len() as u64
            && self.keys.range(..newer as usize).all(|&written| written != key)
    }
}

/// The rows as they were at one moment. It holds the read lock only while it copies a row.
pub(super) struct Snapshot<'a> {
    tables: &'a Lock<Tables>,
    write_count: u64,
    requested: RefCell<SmallVec<[Key; 16]>>,
}

impl<'a> Snapshot<'a> {
    pub(super) fn of(tables: &'a Lock<Tables>) -> Self {
        let write_count = tables.read().recent_writes.count;
        Self { tables, write_count, requested: RefCell::default() }
    }

    /// A row that has been written since the snapshot's moment looks missing. A change must cope with
    /// that on a database too, whereas rows from different moments could contradict each other.
    pub(super) fn row(&self, key: Key) -> Option<Row> {
        self.requested.borrow_mut().push(key);
        let tables = self.tables.read();
        tables.recent_writes.is_unwritten_since(key, self.write_count).then(|| tables.row(key))?
    }

    /// Whether every row that was requested, even a missing one, is still as it was.
    pub(super) fn is_current(&self, tables: &Tables) -> bool {
        let is_unwritten = |&key| tables.recent_writes.is_unwritten_since(key, self.write_count);
        self.requested.borrow().iter().all(is_unwritten)
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;
    use crate::{
        games::GameRecord,
        scoring::{Game, Rules},
        store::Kind,
        values::Time,
    };

    fn write_game(tables: &Lock<Tables>, id: Uuid) -> Key {
        let game = GameRecord::new(id, None, Time::now(), Game::new(Rules::Standard));
        let key = Kind::Game.key(id);
        tables.write().set_row(key, Some(Row::Game(game)));
        key
    }

    #[test]
    fn only_a_write_to_a_requested_row_makes_a_snapshot_stale() {
        let tables = Lock::new(Tables::default());
        let key = write_game(&tables, Uuid::new_v4());
        let snapshot = Snapshot::of(&tables);
        write_game(&tables, Uuid::new_v4());
        assert!(snapshot.row(key).is_some());
        assert!(snapshot.is_current(&tables.read()));

        write_game(&tables, key.id);
        assert!(!snapshot.is_current(&tables.read()));
        assert_eq!(snapshot.row(key), None);
    }

    #[test]
    fn creating_a_row_that_was_found_missing_makes_a_snapshot_stale() {
        let tables = Lock::new(Tables::default());
        let id = Uuid::new_v4();
        let snapshot = Snapshot::of(&tables);
        assert_eq!(snapshot.row(Kind::Game.key(id)), None);
        write_game(&tables, id);
        assert!(!snapshot.is_current(&tables.read()));
    }

    #[test]
    fn a_write_is_noticed_however_many_others_follow_it() {
        let tables = Lock::new(Tables::default());
        let key = write_game(&tables, Uuid::new_v4());
        let snapshot = Snapshot::of(&tables);
        snapshot.row(key);
        write_game(&tables, key.id);
        for _ in 0..2 * MAX_RECENT_WRITES {
            write_game(&tables, Uuid::new_v4());
            assert!(!snapshot.is_current(&tables.read()));
        }
    }
}
