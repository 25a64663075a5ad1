//! What a read or a change sees of the store, and the edits that a change results in.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{
    Position, Term,
    codec::{Key, Record, Row},
};
use crate::error::{Error, Result};

/// A snapshot of the stored rows, with a change's own writes on top.
///
/// On a database, a row that has not been fetched yet looks missing. The store notes that it was
/// requested, throws the result away, fetches the row and runs the function again. So code that needs
/// many records should request them all before it returns an error.
pub(crate) struct Transaction<'a> {
    stored: &'a dyn Fn(Key) -> Option<Row>,
    /// `None` marks a row that the change deleted.
    written: BTreeMap<Key, Option<Row>>,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(stored: &'a dyn Fn(Key) -> Option<Row>) -> Self {
        Self { stored, written: BTreeMap::new() }
    }

    pub(super) fn row(&self, key: Key) -> Option<Row> {
        self.written.get(&key).map_or_else(|| (self.stored)(key), Clone::clone)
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
        let found: Vec<_> = ids.into_iter().filter_map(|id| self.find(id).transpose()).collect();
        found.into_iter().collect()
    }

    /// Stores a record without raising its version. It must be new, or have been read by this change.
    pub(crate) fn put(&mut self, record: impl Record) {
        self.put_rows(record.into_rows());
    }

    pub(super) fn put_rows(&mut self, rows: Vec<Row>) {
        self.written.extend(rows.into_iter().map(|row| (row.key(), Some(row))));
    }

    pub(crate) fn remove(&mut self, record: impl Record) {
        self.written.extend(record.into_rows().iter().map(|row| (row.key(), None)));
    }

    /// Stores `new` in place of `old`, and raises its version if it differs. This touches no other
    /// record, so a change to the scores of a game or match should go through `workflows::Update`.
    pub(crate) fn replace<R: Record>(&mut self, old: &R, mut new: R) -> R {
        if new != *old {
            new.raise_version(old);
            self.written.extend(new.changes_from(old));
        }
        new
    }

    /// Discards everything written so far, which makes the change a dry run.
    pub(crate) fn forget_writes(&mut self) {
        self.written.clear();
    }

    /// The rows that the change made different, in the order of their keys.
    ///
    /// This fails if a row was edited without its [parent](Row::parent). PostgreSQL's fast path would
    /// then miss the edit, so every store refuses it, and any test finds such a bug.
    pub(super) fn into_edits(self) -> Result<Vec<Edit>> {
        let written =
            self.written.into_iter().map(|(key, new)| Edit { key, old: (self.stored)(key), new });
        let edits = Vec::from_iter(written.filter(|edit| edit.old != edit.new));
        match edits.iter().find(|edit| !edit.includes_its_parent(&edits)) {
            Some(Edit { key, .. }) => {
                Err(Error::internal(format!("{key} was changed without its match")))
            }
            None => Ok(edits),
        }
    }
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

    /// `all` must be in the order of their keys.
    fn includes_its_parent(&self, all: &[Edit]) -> bool {
        let mut parents = self.old.iter().chain(&self.new).filter_map(Row::parent);
        parents.all(|parent| all.binary_search_by_key(&parent, |edit| edit.key).is_ok())
    }

    /// Whether this changes a row without changing its index entries, as most balls do.
    pub(super) fn is_in_place(&self) -> bool {
        self.old.as_ref().zip(self.new.as_ref()).is_some_and(|(old, new)| old.is_listed_like(new))
    }

    /// The index entries to remove, and then those to add.
    pub(super) fn index_changes(&self) -> [Vec<(Term, Position)>; 2] {
        if self.is_in_place() {
            return Default::default();
        }
        [&self.old, &self.new]
            .map(|row| row.iter().flat_map(|row| row.listing().into_entries()).collect())
    }
}
