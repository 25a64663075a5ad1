//! Runs a change to very many records, such as a league's import, without stopping the lanes.
//!
//! An ordinary change may hold the store's locks while it runs. A large one is planned first, with no
//! lock, and only its writes take one:
//!
//! 1. A [`Planner`] runs the change on a thread of its own, and notes which rows it read.
//! 2. One short transaction checks that those rows are still the same, and writes the new ones. If
//!    any has changed, the change is planned again.
//! 3. The memory store and SQLite have only one writer, and the index for lists is most of the work.
//!    So they update it afterwards, a batch at a time. Lists wait for that, and balls do not.

use std::{any::Any, collections::HashSet, sync::Arc, time::Duration};

use parking_lot::RwLock;
use tokio::{runtime::Handle, task::spawn_blocking};

use super::{
    Backend, Key, Store, Transaction,
    codec::Row,
    index_changes::{IndexBatch, IndexChanges},
    plan::{Plan, Planner},
    sql,
};
use crate::error::{Code, Error, Result};

/// An ordinary change that reads or writes more rows than this is stopped, and run as a large one.
const MAX_ROWS_UNDER_LOCK: usize = 4000;
/// After this many plans have gone stale, the change runs under the store's locks, so that it is
/// sure to finish. Only writes through other PostgreSQL replicas can make that many go stale.
const MAX_PLANS: usize = 4;
const RETRY_INDEX_AFTER: Duration = Duration::from_secs(2);

/// A change whose output's type is erased, so that the code below is compiled only once.
type AnyChange = dyn Fn(&mut Transaction) -> Result<Box<dyn Any + Send>> + Send + Sync;

/// The rows that ordinary changes must leave alone until the present large change is done.
#[derive(Default)]
pub(super) struct ReservedRows(RwLock<Option<Arc<HashSet<Key>>>>);

impl ReservedRows {
    /// Runs an ordinary change. It returns `None`, and writes nothing, if the change turns out to be
    /// large or to need a reserved row. It must then take its turn among the large changes.
    pub(super) fn run_ordinary<T>(
        &self,
        tx: &mut Transaction,
        change: &impl Fn(&mut Transaction) -> Result<T>,
    ) -> Result<Option<T>> {
        tx.limit_reads(MAX_ROWS_UNDER_LOCK, self.0.read().clone());
        let output = change(tx);
        if tx.reached_read_limit() || tx.written_count() > MAX_ROWS_UNDER_LOCK {
            tx.forget_writes();
            return Ok(None);
        }
        output.map(Some)
    }

    pub(super) fn reserve(&self, keys: impl IntoIterator<Item = Key>) {
        Arc::make_mut(self.0.write().get_or_insert_default()).extend(keys);
    }

    fn release_all(&self) {
        *self.0.write() = None;
    }
}

impl Store {
    /// Like [`Self::change`], for a change that may take long. It waits for any other large change.
    pub(crate) async fn change_in_bulk<T: Send + 'static>(
        self: &Arc<Self>,
        change: impl Fn(&mut Transaction) -> Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        let change: Arc<AnyChange> = Arc::new(move |tx| Ok(Box::new(change(tx)?)));
        let output = self.clone().spawn_large_change(change).await?;
        output
            .downcast()
            .map(|output| *output)
            .map_err(|_| Error::internal("a change's output has another type"))
    }

    /// The change has a thread of its own, so it runs to its end even if the client disconnects.
    async fn spawn_large_change(
        self: Arc<Self>,
        change: Arc<AnyChange>,
    ) -> Result<Box<dyn Any + Send>> {
        let turn = self.large_change_lock.clone().lock_owned().await;
        let running = spawn_blocking(move || {
            let _turn = turn;
            let output = self.run_large_change(change);
            self.reserved_rows.release_all();
            output
        });
        running.await.map_err(Error::internal)?
    }

    // This method and those below it block their thread.
    fn run_large_change(&self, change: Arc<AnyChange>) -> Result<Box<dyn Any + Send>> {
        let mut planner = Planner::default();
        for _ in 0..MAX_PLANS {
            let (output, plan) = planner.plan(&|keys| self.fetch_rows(keys), &*change)?;
            let relied_on = Vec::from_iter(plan.relies_on.iter().map(|(key, _)| *key));
            let stale = self.commit_plan(plan)?;
            if stale.is_empty() {
                return output;
            }
            // The league's own lanes may be bowling. They wait for the next attempt, which is quicker
            // because the planner has kept rows from this one.
            self.reserved_rows.reserve(relied_on);
            planner.forget(&stale);
        }
        drop(planner);
        match &self.backend {
            Backend::Memory(store) => store.change(&*change),
            Backend::Sql(store) => block_on(store.change(move |tx| change(tx), sql::BULK_TIMEOUT)),
        }
    }

    fn fetch_rows(&self, keys: Vec<Key>) -> Result<Vec<Row>> {
        match &self.backend {
            Backend::Memory(store) => Ok(store.fetch_rows(&keys)),
            Backend::Sql(store) => block_on(store.fetch_rows(keys)),
        }
    }

    /// Writes the plan, unless rows that it relies on have changed. It returns the keys of those rows.
    fn commit_plan(&self, mut plan: Plan) -> Result<Vec<Key>> {
        let has_one_writer = match &self.backend {
            Backend::Memory(_) => true,
            Backend::Sql(store) => store.has_one_writer(),
        };
        if !has_one_writer {
            // A ball for one of these rows would otherwise wait for its lock in the database. A few
            // such balls would hold every connection, and balls on other lanes would be refused.
            self.reserved_rows.reserve(plan.relies_on.iter().map(|(key, _)| *key));
        }
        if plan.index.fits_one_batch() || !has_one_writer {
            return self.write_plan(plan, false);
        }
        let index = std::mem::take(&mut plan.index);
        let _lists_wait = block_on(self.list_limiter.acquire_many(self.list_permits));
        // Another change to these rows would assume that their entries are in the index already.
        self.reserved_rows.reserve(std::mem::take(&mut plan.relisted));
        let stale = self.write_plan(plan, true)?;
        if stale.is_empty() {
            self.update_index(index)?;
        }
        Ok(stale)
    }

    fn write_plan(&self, plan: Plan, index_follows: bool) -> Result<Vec<Key>> {
        match &self.backend {
            Backend::Memory(store) => store.write_plan(plan),
            Backend::Sql(store) => block_on(store.write_plan(plan, index_follows)),
        }
    }

    fn update_index(&self, mut index: IndexChanges) -> Result<()> {
        while let Some(batch) = index.next_batch() {
            // The rows are committed, so a full disk or a locked file can only delay this.
            while let Err(error) = self.write_index_batch(batch.clone(), index.is_empty()) {
                if !matches!(error.code, Code::StoreFull | Code::Unavailable) {
                    return Err(error);
                }
                std::thread::sleep(RETRY_INDEX_AFTER);
            }
        }
        Ok(())
    }

    fn write_index_batch(&self, batch: IndexBatch, is_last: bool) -> Result<()> {
        match &self.backend {
            Backend::Memory(store) => {
                store.write_index_batch(batch);
                Ok(())
            }
            Backend::Sql(store) => block_on(store.write_index_batch(batch, is_last)),
        }
    }
}

fn block_on<F: Future>(future: F) -> F::Output {
    Handle::current().block_on(future)
}
