//! The default store, which keeps everything in memory behind one `RwLock`.
//!
//! [`tables`] is the data that the lock guards: the rows, which are in [`row_maps`], and the index
//! for lists. [`snapshot`] lets a change run before it takes the [`lock`], and [`backup`] reads a
//! consistent copy of the rows without holding it for long.

mod backup;
mod feed;
mod lock;
mod row_maps;
mod snapshot;
mod tables;

use std::sync::Arc;

use parking_lot::{RwLockReadGuard, RwLockWriteGuard};
use smallvec::SmallVec;
use tokio::sync::Mutex;

use self::{lock::Lock, snapshot::Snapshot, tables::Tables};
use super::{
    Key, Kind, Listener, Position, RawRows, Search, Term, Transaction,
    codec::Row,
    feed::{FeedQuery, NumberedEntry},
    index_changes::IndexBatch,
    plan::Plan,
    transaction::{Edit, check_parents},
};
use crate::{
    error::{Error, Result},
    games::GameRecord,
};

/// How many rows an import or a plan handles before it lets other requests have the lock.
const BATCH_SIZE: usize = 256;

pub(super) struct MemoryStore {
    tables: Arc<Lock<Tables>>,
    listener: Arc<dyn Listener>,
    /// Held during a backup, because the tables can track only one at a time.
    backing_up: Arc<Mutex<()>>,
}

impl MemoryStore {
    pub(super) fn new(max_games: usize, listener: Arc<dyn Listener>) -> Self {
        Self {
            tables: Arc::new(Lock::new(Tables::new(max_games))),
            listener,
            backing_up: Arc::default(),
        }
    }

    pub(super) fn describe(&self) -> String {
        let max_games = self.tables.read().max_games;
        format!("memory, for up to {max_games} games, which are lost when it stops")
    }

    pub(super) fn read<T>(&self, read: impl Fn(&Transaction) -> Result<T>) -> Result<T> {
        let tables = self.tables.read();
        read(&Transaction::new(&|key| tables.row(key)))
    }

    pub(super) fn positions(&self, search: &Search, limit: usize) -> Vec<Position> {
        self.tables.read().positions(search, limit)
    }

    pub(super) fn terms(&self, first: &Term, limit: usize) -> Vec<Term> {
        self.tables.read().terms(first, limit)
    }

    pub(super) fn read_feed(&self, query: FeedQuery) -> Vec<NumberedEntry> {
        self.tables.read().feed.read(query)
    }

    pub(super) fn prune_feed(&self, oldest_millis: i64, min_kept: u64) {
        self.tables.write().feed.prune(oldest_millis, min_kept);
    }

    /// Runs the change without the lock. If another change writes one of its rows in the meantime, it
    /// runs again under the write lock, so it never runs more than twice.
    pub(super) fn change<T>(&self, change: impl Fn(&mut Transaction) -> Result<T>) -> Result<T> {
        let run = |stored: &dyn Fn(Key) -> Option<Row>| -> Result<(T, Vec<Edit>)> {
            let mut tx = Transaction::new(stored);
            Ok((change(&mut tx)?, tx.into_unchecked_edits()))
        };
        let snapshot = Snapshot::of(&self.tables);
        let mut outcome = run(&|key| snapshot.row(key));
        let mut tables = self.tables.write();
        if !snapshot.is_current(&tables) {
            outcome = run(&|key| tables.row(key));
        }
        let (result, mut edits) = outcome?;
        check_parents(&edits)?;

        let adds_a_game = |edit: &&Edit| edit.key.kind == Kind::Game && edit.old.is_none();
        tables.check_room(edits.iter().filter(adds_a_game).count())?;
        let changed: SmallVec<[_; 4]> = edits.iter().flat_map(Edit::watched_keys).collect();
        // The edits keep the old rows, so that those are freed only after the lock is released.
        edits.iter_mut().for_each(|edit| tables.apply(edit));
        debug_assert!(changed.iter().all(|&key| tables.has_current_games(key)));
        drop(tables);
        changed.into_iter().for_each(|key| self.listener.changed(key));
        Ok(result)
    }

    /// The rows that exist among those with these keys.
    pub(super) fn fetch_rows(&self, keys: &[Key]) -> Vec<Row> {
        let mut rows = Vec::with_capacity(keys.len());
        for batch in keys.chunks(BATCH_SIZE) {
            let tables = self.tables.read();
            rows.extend(batch.iter().filter_map(|&key| tables.row(key)));
        }
        rows
    }

    /// Writes the plan, unless rows that it relies on have changed. It returns the keys of those rows.
    pub(super) fn write_plan(&self, mut plan: Plan) -> Result<Vec<Key>> {
        let mut tables = self.tables.write();
        let stale =
            plan.relies_on.iter().filter(|(key, row)| tables.row(*key).as_ref() != row.as_deref());
        let stale = Vec::from_iter(stale.map(|(key, _)| *key));
        if !stale.is_empty() {
            return Ok(stale);
        }
        let adds_a_game = |(key, row): &&(Key, Option<Box<Row>>)| {
            key.kind == Kind::Game && row.is_some() && !tables.has(*key)
        };
        tables.check_room(plan.writes.iter().filter(adds_a_game).count())?;
        for (key, row) in plan.writes {
            tables.set_row(key, row.map(|row| *row));
        }
        tables.feed.append(plan.feed);
        while let Some(batch) = plan.index.next_batch() {
            tables.update_index(batch);
        }
        debug_assert!(plan.watched.iter().all(|&key| tables.has_current_games(key)));
        drop(tables);
        plan.watched.into_iter().for_each(|key| self.listener.changed(key));
        Ok(Vec::new())
    }

    pub(super) fn write_index_batch(&self, batch: IndexBatch) {
        let mut tables = self.tables.write();
        tables.update_index(batch);
        // This hands the lock to a waiting ball, and does not let the next batch take it first.
        RwLockWriteGuard::unlock_fair(tables);
    }

    pub(super) async fn import(
        &self,
        games: Vec<GameRecord>,
        other_rows: Vec<Row>,
        dry_run: bool,
    ) -> Result<usize> {
        let tables = self.tables.clone();
        let work =
            tokio::task::spawn_blocking(move || import(&tables, &games, other_rows, dry_run));
        work.await.map_err(Error::internal)?
    }

    /// A large change is stored in several steps, so a backup waits for `large_change_lock` before it
    /// begins. Otherwise it might get only part of that change.
    pub(super) async fn rows(&self, large_change_lock: &Mutex<()>) -> RawRows {
        let backup_lock = self.backing_up.clone().lock_owned().await;
        let _between_large_changes = large_change_lock.lock().await;
        backup::start(self.tables.clone(), backup_lock)
    }
}

/// Stores the games whose ids are free, and counts them. It releases the lock between batches so
/// that scoring can go on, and reserves room first so that it cannot fail half way.
fn import(
    tables: &Lock<Tables>,
    games: &[GameRecord],
    other_rows: Vec<Row>,
    dry_run: bool,
) -> Result<usize> {
    let mut new_games = Vec::new();
    for batch in games.chunks(BATCH_SIZE) {
        let tables = tables.read();
        new_games.extend(batch.iter().filter(|game| !tables.has(Kind::Game.key(game.id))));
        RwLockReadGuard::unlock_fair(tables);
    }
    let mut tables = tables.write();
    tables.check_room(new_games.len())?;
    if dry_run {
        return Ok(new_games.len());
    }
    tables.reserved_games += new_games.len();
    let mut stored = 0;
    for batch in new_games.chunks(BATCH_SIZE) {
        tables.reserved_games -= batch.len();
        for &game in batch {
            let key = Kind::Game.key(game.id);
            // Another request may have taken the id while the lock was released.
            if !tables.has(key) {
                tables.apply(&mut Edit { key, old: None, new: Some(Row::Game(game.clone())) });
                stored += 1;
            }
        }
        RwLockWriteGuard::bump(&mut tables);
    }
    for row in other_rows {
        tables.apply(&mut Edit { key: row.key(), old: None, new: Some(row) });
    }
    Ok(stored)
}
