//! Where records are kept: in memory, in SQLite or in PostgreSQL. A store applies no rules of bowling.
//! It only runs reads and changes atomically, and keeps an index for lists.
//!
//! A read or a change is a plain function of a [`Transaction`]. A database finds out which rows that
//! function needs by running it, fetches them, and then runs it again. So the function must have no
//! side effects.

mod codec;
mod feed;
mod index_changes;
mod large_changes;
mod listing;
mod memory;
mod plan;
mod position;
mod sql;
#[cfg(test)]
mod tests;
mod transaction;

use std::{sync::Arc, time::Instant};

use futures_util::{
    Stream, TryStreamExt,
    stream::{self, BoxStream},
};
use tokio::sync::{Mutex, Semaphore};
use uuid::Uuid;

pub(crate) use self::{
    codec::{FORMAT, Key, Kind, Record},
    feed::FeedCursor,
    listing::{Period, Search, Term},
    position::Position,
    sql::backup::{RestoreSource, read_database, restore},
    transaction::Transaction,
};
use self::{large_changes::ReservedRows, memory::MemoryStore, sql::SqlStore};
use crate::{error::Result, games::GameRecord, values::Name};

/// Is told which rows changed, once the change is stored. A notice is only a hint to read the row
/// again, so it may come twice, or for a row that did not change. The server's listener is
/// `http::feeds::Feeds`.
pub(crate) trait Listener: Send + Sync {
    fn changed(&self, key: Key);

    /// The rows that are being watched now. PostgreSQL polls them, in case another replica's notice is lost.
    fn watches(&self) -> Vec<Watch>;
}

/// A row that the watchers of a record depend on. It is the record's own row, or one that its reply
/// includes, such as a lane's match.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Watch {
    pub record: Key,
    pub row: Key,
    /// When the watching began, which tells this apart from an earlier watch of the same row.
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
    /// Limits how many batches of lists are read at once, to leave cores and connections for scoring.
    list_limiter: Semaphore,
    list_permits: u32,
    /// Held during an import or another large change, so that only one runs at a time.
    large_change_lock: Arc<Mutex<()>>,
    reserved_rows: Arc<ReservedRows>,
}

enum Backend {
    Memory(MemoryStore),
    Sql(SqlStore),
}

impl Store {
    /// Opens the store that `--database` names. The error is a sentence for the operator.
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
        let list_permits = (cores / 2).clamp(1, 2);
        Ok(Arc::new(Self {
            backend,
            list_limiter: Semaphore::new(list_permits),
            list_permits: list_permits as u32,
            large_change_lock: Arc::default(),
            reserved_rows: Arc::default(),
        }))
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

    /// Runs `read` on a consistent snapshot of the store.
    // A database's future takes kilobytes. It is boxed here and below, so that requests to the memory
    // store do not carry that much around.
    pub(crate) async fn read<T: Send + 'static>(
        &self,
        read: impl Fn(&Transaction) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        match &self.backend {
            Backend::Memory(store) => store.read(read),
            Backend::Sql(store) => Box::pin(store.read(read)).await,
        }
    }

    pub(crate) async fn get<R: Record>(&self, id: Uuid) -> Result<R> {
        self.read(move |tx| tx.get(id)).await
    }

    /// Stores everything that `change` writes, or nothing if it fails. No other change can alter the
    /// rows that it reads until it is done. After the commit, the [`Listener`] is told which
    /// records changed, and that is how watchers get their events.
    ///
    /// A change that turns out to touch thousands of rows is passed on to [`Self::change_in_bulk`].
    pub(crate) async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        change: impl Fn(&mut Transaction) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let change = match &self.backend {
            Backend::Memory(store) => {
                match store.change(|tx| self.reserved_rows.run_ordinary(tx, &change))? {
                    Some(output) => return Ok(output),
                    None => Arc::new(change),
                }
            }
            Backend::Sql(store) => {
                let change = Arc::new(change);
                let own_change = change.clone();
                let reserved = self.reserved_rows.clone();
                let ordinary = move |tx: &mut Transaction| reserved.run_ordinary(tx, &*own_change);
                match Box::pin(store.change(ordinary, sql::REQUEST_TIMEOUT)).await? {
                    Some(output) => return Ok(output),
                    None => change,
                }
            }
        };
        Box::pin(self.change_in_bulk(move |tx| change(tx))).await
    }

    /// Stores the games whose ids are not taken, all at once, and counts them. A dry run only counts.
    /// `also` puts new records that are to be stored along with the games.
    pub(crate) async fn import(
        &self,
        games: Vec<GameRecord>,
        also: impl FnOnce(&mut Transaction),
        dry_run: bool,
    ) -> Result<usize> {
        let other_rows = {
            let mut tx = Transaction::new(&|_| None);
            also(&mut tx);
            Vec::from_iter(tx.into_writes().into_values().flatten().map(|row| *row))
        };
        let _turn = self.large_change_lock.lock().await;
        match &self.backend {
            Backend::Memory(store) => store.import(games, other_rows, dry_run).await,
            Backend::Sql(store) => store.import(games, other_rows, dry_run).await,
        }
    }

    /// Streams everything that the search finds, in order and in batches. `wanted` is how many records
    /// the caller expects to take. It only limits the size of the first batch.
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
                // The memory store never awaits, so without this a long list would hog the thread.
                let_others_run().await;
            }
            Ok(Some((batch, (store, rest, R::BATCH_SIZE))))
        })
    }

    /// The ids of the records that are listed under a bowler and that `is_wanted` accepts.
    pub(crate) async fn ids_of_bowler<R: Record>(
        self: &Arc<Self>,
        name: &Name,
        is_wanted: impl Fn(&R) -> bool,
    ) -> Result<Vec<Uuid>> {
        let search = Search::new(R::KIND, vec![Term::bowler(R::KIND, name)]);
        let mut batches = std::pin::pin!(self.list::<R>(search, usize::MAX));
        let mut ids = Vec::new();
        while let Some(batch) = batches.try_next().await? {
            ids.extend(
                batch
                    .iter()
                    .filter(|(_, record)| is_wanted(record))
                    .map(|(position, _)| position.id),
            );
        }
        Ok(ids)
    }

    /// Reads the records that match among the search's next `size` index entries. It also returns the
    /// search for the rest, if there may be more.
    async fn batch<R: Record>(
        &self,
        search: Search,
        size: usize,
    ) -> Result<(Vec<(Position, R)>, Option<Search>)> {
        if search.span.is_empty() {
            return Ok((Vec::new(), None));
        }
        let _permit = self.list_limiter.acquire().await;
        let mut positions = match &self.backend {
            Backend::Memory(store) => store.positions(&search, size),
            Backend::Sql(store) => store.positions(search.clone(), size).await?,
        };
        positions.sort_unstable();
        positions.truncate(size);
        let rest = positions.get(size - 1).map(|&last| search.clone().after(last));
        let found = self.read(move |tx| {
            let found = positions.iter().filter_map(|&position| {
                let row = tx.row(R::KIND.key(position.id))?;
                let is_found = search.finds(&row, position);
                is_found.then(|| R::assemble(row, tx).map(|record| (position, record)))
            });
            // Collecting first requests every record before any failure, as `Transaction::get_all` does.
            Vec::from_iter(found).into_iter().collect()
        });
        Ok((found.await?, rest))
    }

    /// Streams the folded names of bowlers who have games, in order and in batches. It gives only the
    /// names that start with `prefix` and sort after `end`.
    pub(crate) fn bowlers(
        &self,
        prefix: String,
        end: Option<String>,
    ) -> impl Stream<Item = Result<Vec<String>>> {
        const BATCH_SIZE: usize = 200;
        // No name contains a control character, so no name sorts between `name` and this text.
        let just_after = |name: &str| format!("{name}\u{1f}");
        let first = prefix.clone().max(end.as_deref().map(just_after).unwrap_or_default());
        let first = Some(first).filter(|_| !prefix.contains(char::is_control));
        stream::try_unfold((first, prefix), move |(first, prefix)| async move {
            let Some(first) = first else { return Ok(None) };
            let _permit = self.list_limiter.acquire().await;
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
            let_others_run().await;
            Ok(Some((names, (rest, prefix))))
        })
    }

    /// Streams every row of every kind from one snapshot, for a backup.
    pub(crate) async fn rows(&self) -> RawRows {
        match &self.backend {
            Backend::Memory(store) => store.rows(&self.large_change_lock).await,
            Backend::Sql(store) => store.rows(),
        }
    }

    pub(crate) async fn close(&self) {
        if let Backend::Sql(store) = &self.backend {
            store.close().await;
        }
    }
}

/// Pauses until the thread has looked for other work.
///
/// `yield_now` alone ends at its second poll, and hyper polls a reply's body several times in a row.
/// On a server with one core, a download would then keep balls waiting for most of its length.
pub(crate) async fn let_others_run() {
    // This fails only if the runtime is stopping.
    let _ = tokio::spawn(tokio::task::yield_now()).await;
}
