//! What a read or a change sees of the store.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{
    Position, Term,
    codec::{Key, Record, Row},
};
use crate::error::Result;

/// The stored rows at one moment, with a change's own writes on top.
pub(crate) struct Records<'a> {
    stored: &'a dyn Fn(Key) -> Option<Row>,
    /// `None` deletes.
    written: BTreeMap<Key, Option<Row>>,
}

impl<'a> Records<'a> {
    pub(super) fn over(stored: &'a dyn Fn(Key) -> Option<Row>) -> Self {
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

    /// Asks for every one before it reports a failure, so that a database can fetch them together.
    pub(crate) fn get_all<R: Record>(&self, ids: impl IntoIterator<Item = Uuid>) -> Result<Vec<R>> {
        let ids = ids.into_iter();
        let (mut found, mut failure) = (Vec::with_capacity(ids.size_hint().0), None);
        for id in ids {
            match self.get(id) {
                Ok(record) => found.push(record),
                Err(error) => drop(failure.get_or_insert(error)),
            }
        }
        failure.map_or(Ok(found), Err)
    }

    /// Likewise, leaving out those that do not exist.
    pub(crate) fn find_all<R: Record>(
        &self,
        ids: impl IntoIterator<Item = Uuid>,
    ) -> Result<Vec<R>> {
        let found: Vec<_> = ids.into_iter().filter_map(|id| self.find(id).transpose()).collect();
        found.into_iter().collect()
    }

    /// Stores a new record, or one that this change has read, at the version that it has.
    pub(crate) fn put(&mut self, record: impl Record) {
        self.put_rows(record.into_rows());
    }

    pub(super) fn put_rows(&mut self, rows: Vec<Row>) {
        self.written.extend(rows.into_iter().map(|row| (row.key(), Some(row))));
    }

    pub(crate) fn remove(&mut self, record: impl Record) {
        self.written.extend(record.into_rows().iter().map(|row| (row.key(), None)));
    }

    /// Stores a changed copy of a record that this change has read, at a new version if it differs.
    pub(crate) fn replace<R: Record>(&mut self, new: R) -> Result<R> {
        R::replace(self, &self.get(new.id())?, new)
    }

    /// Stores `new` in place of `old`, at a new version if it differs. Unlike [`Record::replace`], it
    /// leaves to the caller whatever follows from that for other records.
    pub(crate) fn store_alone<R: Record>(&mut self, old: &R, mut new: R) -> R {
        if new != *old {
            new.raise_version(old);
            self.written.extend(new.changes_from(old));
        }
        new
    }

    /// For a dry run: the change then stores nothing.
    pub(crate) fn forget_writes(&mut self) {
        self.written.clear();
    }

    /// The rows that the change made different, in the order of their keys.
    pub(super) fn into_edits(self) -> Vec<Edit> {
        let edits =
            self.written.into_iter().map(|(key, new)| Edit { key, old: (self.stored)(key), new });
        edits.filter(|edit| edit.old != edit.new).collect()
    }
}

/// One row's creation, change or deletion.
pub(super) struct Edit {
    pub key: Key,
    pub old: Option<Row>,
    pub new: Option<Row>,
}

impl Edit {
    /// The records whose watchers must hear of it.
    pub(super) fn audience(&self) -> impl Iterator<Item = Key> {
        self.new.iter().flat_map(Row::shown_in).chain([self.key])
    }

    /// Whether it keeps the promise of [`Row::owner`], on which PostgreSQL's short cut relies.
    pub(super) fn includes_its_owner(&self, all: &[Edit]) -> bool {
        let mut owners = self.old.iter().chain(&self.new).filter_map(Row::owner);
        owners.all(|owner| all.binary_search_by_key(&owner, |edit| edit.key).is_ok())
    }

    /// Whether it changes a row and leaves it where it is in the index, as most balls do.
    pub(super) fn is_in_place(&self) -> bool {
        self.old.as_ref().zip(self.new.as_ref()).is_some_and(|(old, new)| old.is_listed_like(new))
    }

    /// The index entries to remove, and then those to add.
    pub(super) fn relisting(&self) -> [Vec<(Term, Position)>; 2] {
        if self.is_in_place() {
            return Default::default();
        }
        [&self.old, &self.new]
            .map(|row| row.iter().flat_map(|it| it.listing().into_entries()).collect())
    }
}
