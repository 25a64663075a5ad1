//! What a read or a change sees of the store, and the edits that a change results in.

use std::{
    cell::Cell,
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use uuid::Uuid;

use super::{
    codec::{Key, Record, Row},
    index_changes::IndexBatch,
};
use crate::error::{Error, Result};

/// A snapshot of the stored rows, with a change's own writes on top.
///
/// On a database, a row that has not been fetched yet looks missing. The store notes that it was
/// requested, throws the result away, fetches the row and runs the function again. So code that needs
/// many records should request them all before it returns an error.
pub(crate) struct Transaction<'a> {
    stored: &'a dyn Fn(Key) -> Option<Row>,
    /// `None` marks a row that the change deleted. The boxes let a large change pass its rows on
    /// without copying them.
    written: BTreeMap<Key, Option<Box<Row>>>,
    /// Set while a large change is planned. It fetches several rows at once.
    prefetch: Option<&'a dyn Fn(Vec<Key>)>,
    /// When this reaches 0, every stored row looks missing, which makes the change stop soon.
    reads_left: Cell<usize>,
    /// Reading one of these rows uses up `reads_left`.
    reserved: Option<Arc<HashSet<Key>>>,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(stored: &'a dyn Fn(Key) -> Option<Row>) -> Self {
        Self {
            stored,
            written: BTreeMap::new(),
            prefetch: None,
            reads_left: Cell::new(usize::MAX),
            reserved: None,
        }
    }

    pub(super) fn with_prefetch(self, prefetch: &'a dyn Fn(Vec<Key>)) -> Self {
        Self { prefetch: Some(prefetch), ..self }
    }

    /// Announces rows that are about to be read one by one.
    pub(super) fn prefetch(&self, keys: impl Iterator<Item = Key>) {
        if let Some(prefetch) = self.prefetch {
            // A row that this change has written is not read from the store. Fetching it would make the
            // plan rely on it, and PostgreSQL takes a lock for each such row that does not exist yet.
            prefetch(keys.filter(|key| !self.written.contains_key(key)).collect());
        }
    }

    /// Stops the change once it has read `limit` rows, or asks for one of the `reserved` ones.
    pub(super) fn limit_reads(&mut self, limit: usize, reserved: Option<Arc<HashSet<Key>>>) {
        self.reads_left.set(limit);
        self.reserved = reserved;
    }

    /// If this is true, the change may have missed rows, so its result must be thrown away.
    pub(super) fn reached_read_limit(&self) -> bool {
        self.reads_left.get() == 0
    }

    pub(super) fn row(&self, key: Key) -> Option<Row> {
        if let Some(written) = self.written.get(&key) {
            return written.as_deref().cloned();
        }
        if self.reserved.as_ref().is_some_and(|reserved| reserved.contains(&key)) {
            self.reads_left.set(0);
        }
        self.reads_left.set(self.reads_left.get().checked_sub(1)?);
        (self.stored)(key)
    }

    pub(crate) fn has(&self, key: Key) -> bool {
        self.row(key).is_some()
    }

    pub(crate) fn find<R: Record>(&self, id: Uuid) -> Result<Option<R>> {
        self.row(R::KIND.key(id)).map(|row| R::assemble(row, self)).transpose()
    }

    pub(crate) fn get<R: Record>(&self, id: Uuid) -> Result<R> {
        self.find(id)?.ok_or_else(|| R::KIND.key(id).missing())
    }

    /// Requests every record before it reports a failure, so that a database can fetch them together.
    pub(crate) fn get_all<R: Record>(&self, ids: impl IntoIterator<Item = Uuid>) -> Result<Vec<R>> {
        let ids = ids.into_iter();
        let mut found = Vec::with_capacity(ids.size_hint().0);
        let mut failure = None;
        for id in ids {
            match self.get(id) {
                Ok(record) => found.push(record),
                Err(error) => _ = failure.get_or_insert(error),
            }
        }
        failure.map_or(Ok(found), Err)
    }

    /// Like [`Self::get_all`], but leaves out the records that do not exist.
    pub(crate) fn find_all<R: Record>(
        &self,
        ids: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<R>> {
        let ids = Vec::from_iter(ids);
        self.prefetch(ids.iter().map(|&id| R::KIND.key(id)));
        let found: Vec<_> = ids.into_iter().filter_map(|id| self.find(id).transpose()).collect();
        found.into_iter().collect()
    }

    /// Stores a record without raising its version. It must be new, or have been read by this change.
    pub(crate) fn put(&mut self, record: impl Record) {
        self.put_rows(record.into_rows());
    }

    pub(super) fn put_rows(&mut self, rows: Vec<Row>) {
        self.written.extend(rows.into_iter().map(|row| (row.key(), Some(Box::new(row)))));
    }

    pub(crate) fn remove(&mut self, record: impl Record) {
        self.written.extend(record.into_rows().iter().map(|row| (row.key(), None)));
    }

    /// Stores `new` in place of `old`, and raises its version if it differs. This touches no other
    /// record, so a change to the scores of a game or match should go through `workflows::Update`.
    pub(crate) fn replace<R: Record>(&mut self, old: &R, mut new: R) -> R {
        if new != *old {
            new.raise_version(old);
            self.put_changes(old, &new);
        }
        new
    }

    /// Stores only those rows of `new` that differ from `old`. The caller has raised their versions.
    pub(crate) fn put_changes<R: Record>(&mut self, old: &R, new: &R) {
        self.written
            .extend(new.changes_from(old).into_iter().map(|(key, row)| (key, row.map(Box::new))));
    }

    /// Discards everything written so far, which makes the change a dry run.
    pub(crate) fn forget_writes(&mut self) {
        self.written.clear();
    }

    pub(super) fn written_count(&self) -> usize {
        self.written.len()
    }

    pub(super) fn into_writes(self) -> BTreeMap<Key, Option<Box<Row>>> {
        self.written
    }

    /// The rows that the change made different, in the order of their keys.
    pub(super) fn into_edits(self) -> Result<Vec<Edit>> {
        let edits = self.into_unchecked_edits();
        check_parents(&edits)?;
        Ok(edits)
    }

    /// The caller must pass these to [`check_parents`], once it knows that no stored row was hidden from them.
    pub(super) fn into_unchecked_edits(self) -> Vec<Edit> {
        let written = self.written.into_iter().map(|(key, new)| Edit {
            key,
            old: (self.stored)(key),
            new: new.map(|row| *row),
        });
        written.filter(|edit| edit.old != edit.new).collect()
    }
}

/// Fails if a row was edited without its [parent](Row::parent). PostgreSQL's fast path and the plans of
/// large changes would then miss the edit, so every store refuses it, and any test finds such a bug.
pub(super) fn check_parents(edits: &[Edit]) -> Result<()> {
    let is_unwritten = |parent: &Key| edits.binary_search_by_key(parent, |edit| edit.key).is_err();
    match edits.iter().flat_map(Edit::parents).find(is_unwritten) {
        Some(parent) => Err(changed_without_parent(parent)),
        None => Ok(()),
    }
}

pub(super) fn changed_without_parent(parent: Key) -> Error {
    Error::internal(format!("a game of {parent} was changed without its match"))
}

/// One row's creation, change or deletion.
pub(super) struct Edit {
    pub key: Key,
    pub old: Option<Row>,
    pub new: Option<Row>,
}

impl Edit {
    /// The records whose watchers must be told of this edit.
    pub(super) fn watched_keys(&self) -> impl Iterator<Item = Key> {
        self.new.iter().flat_map(Row::shown_in).chain([self.key])
    }

    /// The [parent](Row::parent) of the old row, and that of the new one.
    pub(super) fn parents(&self) -> impl Iterator<Item = Key> {
        self.old.iter().chain(&self.new).filter_map(Row::parent)
    }

    /// Whether this changes a row without changing its index entries, as most balls do.
    pub(super) fn is_in_place(&self) -> bool {
        self.old.as_ref().zip(self.new.as_ref()).is_some_and(|(old, new)| old.is_listed_like(new))
    }

    /// The index entries to remove, and then those to add.
    pub(super) fn index_changes(&self) -> IndexBatch {
        if self.is_in_place() {
            return Default::default();
        }
        [&self.old, &self.new]
            .map(|row| row.iter().flat_map(|row| row.listing().into_entries()).collect())
    }
}
