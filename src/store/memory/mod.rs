//! The default store: a `RwLock<HashMap>` and its indexes.

mod index;

use std::collections::HashMap;

use async_trait::async_trait;
use parking_lot::RwLock;
use uuid::Uuid;

use self::index::{Index, Listing};
use super::{Change, Filter, Position, Store, missing};
use crate::{
    error::{Code, Result},
    record::GameRecord,
};

pub(crate) struct MemoryStore {
    tables: RwLock<Tables>,
    max_games: usize,
}

#[derive(Default)]
struct Tables {
    games: HashMap<Uuid, Box<GameRecord>>,
    game_index: Index,
}

impl MemoryStore {
    pub(crate) fn new(max_games: usize) -> Self {
        Self { tables: RwLock::default(), max_games }
    }
}

#[async_trait]
impl Store for MemoryStore {
    fn describe(&self) -> String {
        format!("memory, for up to {} games, which are lost when it stops", self.max_games)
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
        if tables.games.len() >= self.max_games {
            return Err(Code::StoreFull.because(format!(
                "The store is limited to {} games. Delete some, or raise --max-games.",
                self.max_games
            )));
        }
        tables.set_game(record.id, Some(&record));
        Ok(true)
    }

    async fn update(&self, id: Uuid, change: Change) -> Result<Option<GameRecord>> {
        let mut tables = self.tables.write();
        let new = change(&tables.game(id)?)?;
        tables.set_game(id, new.as_ref());
        Ok(new)
    }
}

impl Tables {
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
