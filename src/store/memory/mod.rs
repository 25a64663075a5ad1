//! The default store: a `RwLock` around a `HashMap` of games, the matches, and their indexes.

mod index;
mod slot;
mod tables;

use std::sync::Arc;

use async_trait::async_trait;
use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use uuid::Uuid;

use self::tables::Tables;
use super::{Change, Filter, Listener, Store, diff::Diff};
use crate::{
    error::{Error, Result},
    games::GameRecord,
    matches::MatchRecord,
    record::{Record, Target},
};

/// How many games an import handles before it lets other requests have the lock.
const IMPORT_STRIDE: usize = 256;

pub(crate) struct MemoryStore {
    tables: Arc<RwLock<Tables>>,
    listener: Arc<dyn Listener>,
}

impl MemoryStore {
    pub(crate) fn new(max_games: usize, listener: Arc<dyn Listener>) -> Self {
        Self { tables: Arc::new(RwLock::new(Tables::new(max_games))), listener }
    }
}

#[async_trait]
impl Store for MemoryStore {
    fn describe(&self) -> String {
        let most = self.tables.read().max_games;
        format!("memory, for up to {most} games, which are lost when it stops")
    }

    async fn ping(&self) -> Result<()> {
        Ok(())
    }

    async fn game(&self, id: Uuid) -> Result<GameRecord> {
        self.tables.read().game(id)
    }

    async fn get_match(&self, id: Uuid) -> Result<MatchRecord> {
        self.tables.read().get_match(id)
    }

    async fn games(&self, filter: &Filter) -> Result<Vec<GameRecord>> {
        self.tables.read().games(filter)
    }

    async fn matches(&self, filter: &Filter) -> Result<Vec<MatchRecord>> {
        self.tables.read().matches(filter)
    }

    async fn create(&self, record: &Record) -> Result<bool> {
        let diff = Diff::between(None, Some(record));
        let mut tables = self.tables.write();
        if tables.has(record.target()) {
            return Ok(false);
        }
        tables.apply(&diff).map(|()| true)
    }

    async fn import(&self, games: Vec<GameRecord>, dry_run: bool) -> Result<usize> {
        let tables = self.tables.clone();
        tokio::task::spawn_blocking(move || import(&tables, &games, dry_run))
            .await
            .map_err(Error::internal)?
    }

    async fn update(&self, target: Target, change: Change) -> Result<Option<Record>> {
        let mut tables = self.tables.write();
        let old = tables.whole(target)?;
        let new = change(&old)?;
        let diff = Diff::between(Some(&old), new.as_ref());
        tables.apply(&diff)?;
        drop(tables);
        diff.targets().for_each(|target| self.listener.changed(target));
        Ok(new)
    }
}

fn import(tables: &RwLock<Tables>, games: &[GameRecord], dry_run: bool) -> Result<usize> {
    let mut new = Vec::new();
    for stride in games.chunks(IMPORT_STRIDE) {
        let tables = tables.read();
        new.extend(stride.iter().filter(|game| !tables.has(Target::Game(game.id))));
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
        for game in stride {
            if !tables.has(Target::Game(game.id)) {
                tables.set_game(game.id, Some(game));
                stored += 1;
            }
        }
        RwLockWriteGuard::bump(&mut tables);
    }
    Ok(stored)
}
