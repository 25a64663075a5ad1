//! The default store: a `RwLock` around a `HashMap` for each kind of record, and the index.

mod backup;
mod rows;
mod tables;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use tokio::sync::Mutex;

use self::tables::Tables;
use super::{Kind, Listener, Position, RawRows, Records, Search, Term, codec::Row, records::Edit};
use crate::{
    error::{Error, Result},
    games::GameRecord,
};

/// How many games an import handles before it lets other requests have the lock.
const IMPORT_STRIDE: usize = 256;
/// About as long as a ball in a large match holds the lock.
const SPIN_FOR: Duration = Duration::from_micros(50);

pub(super) struct MemoryStore {
    tables: Arc<RwLock<Tables>>,
    listener: Arc<dyn Listener>,
    /// An import arrives in strides, so a backup must not begin in the middle of one.
    importing: Arc<Mutex<()>>,
    backing_up: Arc<Mutex<()>>,
}

impl MemoryStore {
    pub(super) fn new(max_games: usize, listener: Arc<dyn Listener>) -> Self {
        Self {
            tables: Arc::new(RwLock::new(Tables::new(max_games))),
            listener,
            importing: Arc::default(),
            backing_up: Arc::default(),
        }
    }

    pub(super) fn describe(&self) -> String {
        let most = self.tables.read().max_games;
        format!("memory, for up to {most} games, which are lost when it stops")
    }

    pub(super) fn read<T>(&self, read: impl Fn(&Records) -> Result<T>) -> Result<T> {
        let tables = self.tables.read();
        read(&Records::over(&|key| tables.row(key)))
    }

    pub(super) fn positions(&self, search: &Search, most: usize) -> Vec<Position> {
        self.tables.read().positions(search, most)
    }

    pub(super) fn terms(&self, first: &Term, most: usize) -> Vec<Term> {
        self.tables.read().terms(first, most)
    }

    /// The lock itself puts a waiting thread to sleep almost at once, and waking it takes longer than most changes.
    fn spin_then_write(&self) -> RwLockWriteGuard<'_, Tables> {
        let started = Instant::now();
        while self.tables.is_locked_exclusive() && started.elapsed() < SPIN_FOR {
            std::hint::spin_loop();
        }
        self.tables.write()
    }

    pub(super) fn change<T>(&self, change: impl Fn(&mut Records) -> Result<T>) -> Result<T> {
        let mut tables = self.spin_then_write();
        let stored = |key| tables.row(key);
        let mut records = Records::over(&stored);
        let result = change(&mut records)?;
        let edits = records.into_edits();
        debug_assert!(edits.iter().all(|edit| edit.includes_its_owner(&edits)));

        let adds_a_game = |edit: &&Edit| edit.key.kind == Kind::Game && edit.old.is_none();
        tables.check_room(edits.iter().filter(adds_a_game).count())?;
        let changed: Vec<_> = edits.iter().flat_map(Edit::audience).collect();
        edits.into_iter().for_each(|edit| tables.apply(edit));
        drop(tables);
        changed.into_iter().for_each(|key| self.listener.changed(key));
        Ok(result)
    }

    pub(super) async fn import(&self, games: Vec<GameRecord>, dry_run: bool) -> Result<usize> {
        let (tables, importing) = (self.tables.clone(), self.importing.clone());
        let work = tokio::task::spawn_blocking(move || {
            let _importing = importing.blocking_lock();
            import(&tables, &games, dry_run)
        });
        work.await.map_err(Error::internal)?
    }

    pub(super) async fn rows(&self) -> RawRows {
        let turn = self.backing_up.clone().lock_owned().await;
        let _between_imports = self.importing.lock().await;
        backup::start(self.tables.clone(), turn)
    }
}

fn import(tables: &RwLock<Tables>, games: &[GameRecord], dry_run: bool) -> Result<usize> {
    let mut new = Vec::new();
    for stride in games.chunks(IMPORT_STRIDE) {
        let tables = tables.read();
        new.extend(stride.iter().filter(|game| !tables.has(Kind::Game.key(game.id))));
        RwLockReadGuard::unlock_fair(tables);
    }
    let mut tables = tables.write();
    tables.check_room(new.len())?;
    if dry_run {
        return Ok(new.len());
    }
    tables.reserved += new.len();
    let mut stored = 0;
    for stride in new.chunks(IMPORT_STRIDE) {
        tables.reserved -= stride.len();
        for &game in stride {
            let key = Kind::Game.key(game.id);
            if !tables.has(key) {
                tables.apply(Edit { key, old: None, new: Some(Row::Game(game.clone())) });
                stored += 1;
            }
        }
        RwLockWriteGuard::bump(&mut tables);
    }
    Ok(stored)
}
