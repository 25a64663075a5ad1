//! Reads the memory store as it was at one moment, a batch at a time, while writes go on.
//!
//! The backup scans the index in order, and takes each row where it appears under its status term,
//! of which every row has exactly one. When a write changes a row that the scan has not reached,
//! the old row is saved, and the saved rows are sent last. The extra memory therefore grows with
//! the number of writes during the backup, and not with the size of the store.

use std::{collections::BTreeMap, sync::Arc};

use futures_util::{StreamExt, stream};
use tokio::sync::OwnedMutexGuard;

use super::{lock::Lock, tables::Tables};
use crate::{
    error::Error,
    store::{Key, Position, RawRows, Term, codec::Row, let_others_run},
};

const BATCH_SIZE: usize = 500;

/// An entry of the index. The scan visits these in order.
pub(super) type IndexEntry = (Term, Position);

/// The state of the backup that is under way.
#[derive(Default)]
pub(super) struct BackupState {
    /// The last entry that the scan has visited.
    reached: Option<IndexEntry>,
    /// The rows written since the backup began. Each has its original, unless the scan had already
    /// passed it or the row is new.
    written: BTreeMap<Key, Option<Row>>,
}

impl BackupState {
    /// Must be called before every write. Only the first write to a row has the original to save.
    pub(super) fn record_write(&mut self, key: Key, old: Option<Row>) {
        let is_ahead_of_scan = |row: &Row| Some(status_entry(row)) > self.reached;
        self.written.entry(key).or_insert_with(|| old.filter(is_ahead_of_scan));
    }
}

/// The one entry at which the scan takes this row.
fn status_entry(row: &Row) -> IndexEntry {
    let listing = row.listing();
    (listing.status_term, listing.position)
}

/// Starts a backup. `backup_lock` is held until the stream is dropped, which keeps a second backup
/// from replacing this one's [`BackupState`].
pub(super) fn start(tables: Arc<Lock<Tables>>, backup_lock: OwnedMutexGuard<()>) -> RawRows {
    tables.write().backup = Some(BackupState::default());
    let batches = stream::unfold(Scan { tables, _backup_lock: backup_lock }, async |scan| {
        let_others_run().await;
        let encode = |row: &Row| row.encode().map_err(Error::internal);
        let rows = scan.next_batch()?;
        Some((rows.iter().map(encode).collect(), scan))
    });
    batches.boxed()
}

struct Scan {
    tables: Arc<Lock<Tables>>,
    _backup_lock: OwnedMutexGuard<()>,
}

impl Scan {
    /// Returns the next batch of rows, or `None` after the last one.
    fn next_batch(&self) -> Option<Vec<Row>> {
        let mut tables = self.tables.write();
        let mut backup = tables.backup.take()?;
        let entries: Vec<_> =
            tables.entries_after(backup.reached.take()).take(BATCH_SIZE).collect();
        let Some(last) = entries.last().cloned() else {
            // The scan is over, so the saved rows are the last batch. The state is not put back,
            // which makes the next call return `None`.
            return Some(backup.written.into_values().flatten().collect());
        };
        let unwritten_row = |entry: IndexEntry| {
            let (term, position) = &entry;
            let key = term.kind()?.key(position.id);
            let row = tables.row(key)?;
            // A row is listed under other terms too, and must be taken only once.
            let is_status_entry = status_entry(&row) == entry;
            (is_status_entry && !backup.written.contains_key(&key)).then_some(row)
        };
        let rows = entries.into_iter().filter_map(unwritten_row).collect();
        tables.backup = Some(BackupState { reached: Some(last), ..backup });
        Some(rows)
    }
}

impl Drop for Scan {
    fn drop(&mut self) {
        self.tables.write().backup = None;
    }
}
