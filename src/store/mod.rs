//! Where records are kept. A store knows no bowling: it applies a change atomically.

mod diff;
mod filter;
mod memory;
mod sql;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use async_trait::async_trait;
pub(crate) use filter::{Filter, Position};
use futures_util::{Stream, stream};
use uuid::Uuid;

use crate::{
    error::Result,
    games::GameRecord,
    matches::MatchRecord,
    record::{Record, Target},
};

/// Turns the stored record into the new one, or into `None` to delete it. A store writes only the
/// parts whose version differs.
pub(crate) type Change = Box<dyn FnOnce(&Record) -> Result<Option<Record>> + Send>;

/// Hears of changes once they are stored.
pub(crate) trait Listener: Send + Sync {
    fn changed(&self, target: Target);

    /// Word of some changes may have been lost.
    fn anything_changed(&self);
}

#[async_trait]
pub(crate) trait Store: Send + Sync {
    /// Which store this is, for the start-up message.
    fn describe(&self) -> String;

    async fn ping(&self) -> Result<()>;

    async fn game(&self, id: Uuid) -> Result<GameRecord>;

    /// One moment of the whole match.
    async fn get_match(&self, id: Uuid) -> Result<MatchRecord>;

    /// The target alone: a game comes without its match.
    async fn read(&self, target: Target) -> Result<Record> {
        match target {
            Target::Game(id) => self.game(id).await.map(Record::Game),
            Target::Match(id) => self.get_match(id).await.map(Record::Match),
        }
    }

    async fn games(&self, filter: &Filter) -> Result<Vec<GameRecord>>;

    async fn matches(&self, filter: &Filter) -> Result<Vec<MatchRecord>>;

    /// Stores a record and says true, or says false if its id is taken.
    async fn create(&self, record: &Record) -> Result<bool>;

    /// Stores all the games whose ids are free, or none, and counts them. A dry run only counts.
    async fn import(&self, games: Vec<GameRecord>, dry_run: bool) -> Result<usize>;

    /// Changes the target, or the match that it is part of, with no other write in between.
    async fn update(&self, target: Target, change: Change) -> Result<Option<Record>>;

    async fn close(&self) {}
}

/// The store that `--database` names. The error is a sentence for the operator.
pub(crate) async fn open(
    database: Option<&str>,
    max_games: usize,
    listener: Arc<dyn Listener>,
) -> Result<Arc<dyn Store>, String> {
    Ok(match database {
        None => Arc::new(memory::MemoryStore::new(max_games, listener)),
        Some(database) => Arc::new(sql::SqlStore::open(database, listener).await?),
    })
}

/// Every game that the filter matches, holding one page at a time.
pub(crate) fn every_page(
    store: Arc<dyn Store>,
    filter: Filter,
) -> impl Stream<Item = Result<Vec<GameRecord>>> {
    stream::try_unfold((store, Some(filter)), async |(store, filter)| {
        let Some(filter) = filter else { return Ok(None) };
        if filter.after.is_some() {
            // The memory store never waits, so a long read would keep its thread to itself.
            tokio::task::yield_now().await;
        }
        let page = store.games(&filter).await?;
        let last = page.last().filter(|_| page.len() == filter.limit);
        let next = last
            .map(|last| Filter { after: Some(Position::new(last.started_at, last.id)), ..filter });
        Ok(Some((page, (store, next))))
    })
}
