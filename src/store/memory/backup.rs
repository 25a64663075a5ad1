//! One moment of the memory store, read a batch at a time while writes go on.
//!
//! The backup walks the shelves of the index. A write to a row that the walk has not reached sets
//! the old row aside for it, so its memory follows the writes meanwhile, and not the store's size.

use std::{collections::BTreeMap, sync::Arc};

use futures_util::{StreamExt, stream};
use parking_lot::RwLock;
use tokio::sync::OwnedMutexGuard;

use super::tables::Tables;
use crate::{
    error::Error,
    store::{Key, Position, RawRows, Term, codec::Row, records::Edit},
};

const BATCH_SIZE: usize = 500;

/// Where a row comes in the walk.
pub(super) type Place = (Term, Position);

#[derive(Default)]
pub(super) struct Backup {
    reached: Option<Place>,
    /// The rows written since it began, each with its old self if the walk still owed that.
    written: BTreeMap<Key, Option<Row>>,
}

impl Backup {
    pub(super) fn note(&mut self, edit: &Edit) {
        let is_owed = |row: &&Row| Some(place(row)) > self.reached;
        self.written.entry(edit.key).or_insert_with(|| edit.old.as_ref().filter(is_owed).cloned());
    }
}

fn place(row: &Row) -> Place {
    let listing = row.listing();
    (listing.shelf, listing.position)
}

/// `turn` keeps a second backup from starting while this one has the tables' one [`Backup`].
pub(super) fn start(tables: Arc<RwLock<Tables>>, turn: OwnedMutexGuard<()>) -> RawRows {
    tables.write().backup = Some(Backup::default());
    let batches = stream::unfold(Walk { tables, _turn: turn }, async |walk| {
        tokio::task::yield_now().await;
        let encode = |row: &Row| row.encode().map_err(Error::internal);
        Some((walk.step()?.iter().map(encode).collect(), walk))
    });
    batches.boxed()
}

struct Walk {
    tables: Arc<RwLock<Tables>>,
    _turn: OwnedMutexGuard<()>,
}

impl Walk {
    /// The next rows, of which the ones set aside come last. `None` is the end.
    fn step(&self) -> Option<Vec<Row>> {
        let mut tables = self.tables.write();
        let mut backup = tables.backup.take()?;
        let places: Vec<_> = tables.places_after(backup.reached.take()).take(BATCH_SIZE).collect();
        let Some(last) = places.last().cloned() else {
            return Some(backup.written.into_values().flatten().collect());
        };
        let unwritten = |found: Place| {
            let key = found.0.kind()?.key(found.1.id);
            // A row is under other terms too, but only its shelf counts.
            tables.row(key).filter(|row| place(row) == found && !backup.written.contains_key(&key))
        };
        let rows = places.into_iter().filter_map(unwritten).collect();
        tables.backup = Some(Backup { reached: Some(last), ..backup });
        Some(rows)
    }
}

impl Drop for Walk {
    fn drop(&mut self) {
        self.tables.write().backup = None;
    }
}
