//! Where records are kept. A store knows no bowling: it applies a change atomically.

mod filter;
mod memory;

use async_trait::async_trait;
use uuid::Uuid;

pub(crate) use filter::{Filter, Position};
pub(crate) use memory::MemoryStore;

use crate::{
    error::{Code, Error, Result},
    record::GameRecord,
};

/// Turns the stored record into the new one, or into `None` to delete it.
pub(crate) type Change = Box<dyn FnOnce(&GameRecord) -> Result<Option<GameRecord>> + Send>;

#[async_trait]
pub(crate) trait Store: Send + Sync {
    /// Which store this is, for the start-up message.
    fn describe(&self) -> String;

    async fn ping(&self) -> Result<()>;

    async fn game(&self, id: Uuid) -> Result<GameRecord>;

    async fn games(&self, filter: &Filter) -> Result<Vec<GameRecord>>;

    /// Stores a record and says true, or says false if its id is taken.
    async fn create(&self, record: GameRecord) -> Result<bool>;

    /// Applies a change with no other write in between, and returns its result.
    async fn update(&self, id: Uuid, change: Change) -> Result<Option<GameRecord>>;
}

fn missing(id: Uuid) -> Error {
    Code::NotFound.because(format!("There is no game with the id {id}."))
}
