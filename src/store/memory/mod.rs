//! The default store: a `RwLock<HashMap>` and its indexes.

mod index;

use std::{collections::HashMap, sync::Arc};

use async_trait::async_trait;
use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};
use uuid::Uuid;

use self::index::{Index, Listing};
use super::{Change, Filter, Position, Store, missing};
use crate::{
    error::{Code, Error, Result},
    record::GameRecord,
};

/// How many games an import handles before it lets other requests have the lock.
const IMPORT_STRIDE: usize = 256;

pub(crate) struct MemoryStore {
    tables: Arc<RwLock<Tables>>,
}

#[derive(Default)]
struct Tables {
    games: HashMap<Uuid, Box<GameRecord>>,
    game_index: Index,
    max_games: usize,
    /// Room promised to imports under way, which must not fail half way.
    reserved: usize,
}

impl MemoryStore {
    pub(crate) fn new(max_games: usize) -> Self {
        Self { tables: Arc::new(RwLock::new(Tables { max_games, ..Tables::default() })) }
    }
}

#[async_trait]
impl Store for MemoryStore {
    fn describe(&self) -> String {
        format!(
            "memory, for up to {} games, which are lost when it stops",
            self.tables.read().max_games
        )
    }

    async fn ping(&self) -> Result<()> {
        Ok(())
    }

    async fn game(&self, id: Uuid) -> Result<GameRecord> {
        self.tables.read().game(id)
    }

    async fn games(&self, filter: &Filter) -> Result<Vec<GameRecord>> {
        let tables = self.tables.read();
        tables.game_index.page(filter).into_iter().map(|id| tables.game(id)).collect()
    }

    async fn create(&self, record: GameRecord) -> Result<bool> {
        let mut tables = self.tables.write();
        if tables.games.contains_key(&record.id) {
            return Ok(false);
        }
        tables.check_room(1)?;
        tables.set_game(record.id, Some(&record));
        Ok(true)
    }

    async fn import(&self, games: Vec<GameRecord>, dry_run: bool) -> Result<usize> {
        let tables = self.tables.clone();
        tokio::task::spawn_blocking(move || import(&tables, &games, dry_run))
            .await
            .map_err(Error::internal)?
    }

    async fn update(&self, id: Uuid, change: Change) -> Result<Option<GameRecord>> {
        let mut tables = self.tables.write();
        let new = change(&tables.game(id)?)?;
        tables.set_game(id, new.as_ref());
        Ok(new)
    }
}

fn import(tables: &RwLock<Tables>, games: &[GameRecord], dry_run: bool) -> Result<usize> {
    let mut new = Vec::new();
    for stride in games.chunks(IMPORT_STRIDE) {
        let tables = tables.read();
        new.extend(stride.iter().filter(|game| !tables.games.contains_key(&game.id)));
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
            if !tables.games.contains_key(&game.id) {
                tables.set_game(game.id, Some(game));
                stored += 1;
            }
        }
        RwLockWriteGuard::bump(&mut tables);
    }
    Ok(stored)
}

impl Tables {
    fn check_room(&self, more: usize) -> Result<()> {
        if self.games.len() + self.reserved + more <= self.max_games {
            return Ok(());
        }
        Err(Code::StoreFull.because(format!(
            "The store is limited to {} games. Delete some, or raise --max-games.",
            self.max_games
        )))
    }

    fn game(&self, id: Uuid) -> Result<GameRecord> {
        self.games.get(&id).map(|game| (**game).clone()).ok_or_else(|| missing(id))
    }

    fn set_game(&mut self, id: Uuid, new: Option<&GameRecord>) {
        let old = match new {
            Some(new) => self.games.insert(id, Box::new(new.clone())),
            None => self.games.remove(&id),
        };
        self.game_index.replace(old.as_deref().map(game_listing), new.map(game_listing));
    }
}

fn game_listing(game: &GameRecord) -> Listing<'_> {
    let position = Position::new(game.started_at, game.id);
    Listing { position, status: game.status(), bowlers: game.bowler.as_slice() }
}
