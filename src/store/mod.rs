//! Where records are kept. A store knows no bowling: it runs reads and changes atomically.
//!
//! A read or a change is a plain function of [`Records`]. A database learns which rows it needs by
//! running it, and runs it again once those are fetched. So it must have no other effect.

mod codec;
mod imported;
mod listing;
mod memory;
mod position;
mod records;
mod sql;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Instant};

use futures_util::{
    Stream,
    stream::{self, BoxStream},
};
use tokio::sync::Semaphore;
use uuid::Uuid;

pub(crate) use self::{
    codec::{FORMAT, Key, Kind, Record},
    listing::{Search, Term},
    position::Position,
    records::Records,
    sql::backup::{RestoreSource, read_database, restore},
};
use self::{memory::MemoryStore, sql::SqlStore};
use crate::{error::Result, games::GameRecord};

/// Hears of changes once they are stored. It may hear of one twice, or of one that never was.
pub(crate) trait Listener: Send + Sync {
    fn changed(&self, key: Key);

    /// What it must hear of even if another replica never says so.
    fn watches(&self) -> Vec<Watch>;
}

/// A record whose watchers see a row, which may be its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Watch {
    pub record: Key,
    pub row: Key,
    /// When the watching began, which tells it from an earlier watch of the same row.
    pub since: Instant,
}

/// A row as a database or a backup holds it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RawRow {
    pub key: String,
    pub body: String,
}

pub(crate) type RawRows = BoxStream<'static, Result<Vec<RawRow>>>;

pub(crate) struct Store {
    backend: Backend,
    /// Lists share these a batch at a time, which leaves cores and connections for scoring.
    list_limiter: Semaphore,
}

enum Backend {
    Memory(MemoryStore),
    Sql(SqlStore),
}

impl Store {
    /// The store that `--database` names. The error is a sentence for the operator.
    pub(crate) async fn open(
        database: Option<&str>,
        max_games: usize,
        listener: Arc<dyn Listener>,
    ) -> Result<Arc<Self>, String> {
        let backend = match database {
            None => Backend::Memory(MemoryStore::new(max_games, listener)),
            Some(database) => Backend::Sql(SqlStore::open(database, listener).await?),
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Arc::new(Self { backend, list_limiter: Semaphore::new((cores / 2).clamp(1, 2)) }))
    }

    /// Which store this is, for the start-up message.
    pub(crate) fn describe(&self) -> String {
        match &self.backend {
            Backend::Memory(store) => store.describe(),
            Backend::Sql(store) => store.description.clone(),
        }
    }

    pub(crate) async fn check_health(&self) -> Result<()> {
        match &self.backend {
            Backend::Memory(_) => Ok(()),
            Backend::Sql(store) => store.check_health().await,
        }
    }

    /// Runs `read` on one moment of the store.
    // A database's future is boxed, here and below, or every request would copy its kilobytes about.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        read: impl Fn(&Records) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        match &self.backend {
            Backend::Memory(store) => store.read(read),
            Backend::Sql(store) => Box::pin(store.read(read)).await,
        }
    }

    pub(crate) async fn get<R: Record>(&self, id: Uuid) -> Result<R> {
        self.read(move |records| records.get(id)).await
    }

    /// Stores all that `change` writes, or nothing if it fails. No other write touches what it reads.
    pub(crate) async fn change<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Records) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        match &self.backend {
            Backend::Memory(store) => store.change(change),
            Backend::Sql(store) => Box::pin(store.change(change, sql::ANSWER_WITHIN)).await,
        }
    }

    /// Likewise, for a change to so many records that a database may need minutes.
    pub(crate) async fn change_in_bulk<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Records) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        match &self.backend {
            Backend::Memory(store) => store.change(change),
            Backend::Sql(store) => Box::pin(store.change(change, sql::IMPORT_WITHIN)).await,
        }
    }

    /// Stores all the games whose ids are free, or none, and counts them. A dry run only counts.
    pub(crate) async fn import(&self, games: Vec<GameRecord>, dry_run: bool) -> Result<usize> {
        match &self.backend {
            Backend::Memory(store) => store.import(games, dry_run).await,
            Backend::Sql(store) => store.import(games, dry_run).await,
        }
    }

    /// All that the search finds, in order and a batch at a time. `wanted` only sizes the first batch.
    pub(crate) fn list<R: Record>(
        self: &Arc<Self>,
        search: Search,
        wanted: usize,
    ) -> impl Stream<Item = Result<Vec<(Position, R)>>> + use<R> {
        let first = (self.clone(), Some(search), wanted.min(R::BATCH_SIZE));
        stream::try_unfold(first, async |(store, search, size)| {
            let Some(search) = search else { return Ok(None) };
            let (batch, rest) = store.batch(search, size).await?;
            if rest.is_some() {
                // The memory store never waits, so a long list would keep its thread to itself.
                tokio::task::yield_now().await;
            }
            Ok(Some((batch, (store, rest, R::BATCH_SIZE))))
        })
    }

    /// What the search finds among its next `size` positions, and the search for the rest.
    async fn batch<R: Record>(
        &self,
        search: Search,
        size: usize,
    ) -> Result<(Vec<(Position, R)>, Option<Search>)> {
        if search.span.is_empty() {
            return Ok((Vec::new(), None));
        }
        let _turn = self.list_limiter.acquire().await;
        let mut positions = match &self.backend {
            Backend::Memory(store) => store.positions(&search, size),
            Backend::Sql(store) => store.positions(search.clone(), size).await?,
        };
        positions.sort_unstable();
        positions.truncate(size);
        let rest = positions.get(size - 1).map(|&last| search.clone().after(last));
        let found = self.read(move |records| {
            let found = positions.iter().filter_map(|&position| {
                let row = records.row(R::KIND.key(position.id))?;
                let is_found = search.finds(&row.listing(), position);
                is_found.then(|| R::assemble(row, records).map(|record| (position, record)))
            });
            // Every record is asked for before any failure, as in `Records::get_all`.
            Vec::from_iter(found).into_iter().collect()
        });
        Ok((found.await?, rest))
    }

    /// The folded names on games that start so and come after `end`, in order and a batch at a time.
    pub(crate) fn bowlers(
        &self,
        prefix: String,
        end: Option<String>,
    ) -> impl Stream<Item = Result<Vec<String>>> {
        const BATCH_SIZE: usize = 200;
        // No name has a control character, so nothing sorts between one and this.
        let just_after = |name: &str| format!("{name}\u{1f}");
        let first = prefix.clone().max(end.as_deref().map(just_after).unwrap_or_default());
        let first = Some(first).filter(|_| !prefix.contains(char::is_control));
        stream::try_unfold((first, prefix), move |(first, prefix)| async move {
            let Some(first) = first else { return Ok(None) };
            let _turn = self.list_limiter.acquire().await;
            let term = |name| Term::bowler_by_folded(Kind::Game, name);
            let terms = match &self.backend {
                Backend::Memory(store) => store.terms(&term(&first), BATCH_SIZE),
                Backend::Sql(store) => store.terms(term(&first), BATCH_SIZE).await?,
            };
            let all = term("");
            let names = terms.iter().map_while(|term| term.as_str().strip_prefix(all.as_str()));
            let names: Vec<_> =
                names.take_while(|name| name.starts_with(&prefix)).map(String::from).collect();
            let rest = names.get(BATCH_SIZE - 1).map(|last| just_after(last));
            tokio::task::yield_now().await;
            Ok(Some((names, (rest, prefix))))
        })
    }

    /// Every row of every kind, from one moment and a batch at a time.
    pub(crate) async fn rows(&self) -> RawRows {
        match &self.backend {
            Backend::Memory(store) => store.rows().await,
            Backend::Sql(store) => store.rows(),
        }
    }

    pub(crate) async fn close(&self) {
        if let Backend::Sql(store) = &self.backend {
            store.close().await;
        }
    }
}
