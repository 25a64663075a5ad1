//! Most balls are one statement. The change runs on rows that this replica remembers, and the
//! statement writes only if the database still has those very rows.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, HashMap},
};

use parking_lot::RwLock;

use crate::store::{
    Key, Records,
    codec::Row,
    records::Edit,
    sql::{
        ROWS_REMEMBERED,
        reads::Fetched,
        session::Session,
        writes::{Answer, Change, Done, Job, encode},
    },
};

/// A ball through a lane has four: the lane's label, the lane, the match and the game.
const MOST_ROWS_COMPARED: usize = 6;
/// More than the largest match has. A league's import is not worth remembering.
const MOST_ROWS_A_CHANGE: usize = 400;

#[derive(Default)]
pub(super) struct ShortCut(RwLock<Remembered>);

#[derive(Default)]
struct Remembered {
    rows: HashMap<Key, Seen>,
    transactions: u64,
}

struct Seen {
    row: Row,
    /// The transaction that had it locked. Rows that share one were up to date at the same time.
    transaction: u64,
}

/// What a change made of the remembered rows.
struct Proposal {
    answer: Answer,
    /// Each with the transaction that its row is remembered from.
    edits: Vec<(Edit, u64)>,
    /// Rows that it does not write, and that must still be the same.
    relies_on: Vec<Row>,
}

impl ShortCut {
    /// Takes all the rows of one transaction, as it left them.
    pub(super) fn remember(&self, Fetched(rows): Fetched) {
        if rows.len() > MOST_ROWS_A_CHANGE {
            return;
        }
        let remembered = &mut *self.0.write();
        if remembered.rows.len() > ROWS_REMEMBERED {
            remembered.rows.clear();
        }
        remembered.transactions += 1;
        let transaction = remembered.transactions;
        for (key, row) in rows {
            match row {
                Some(row) => remembered.rows.insert(key, Seen { row, transaction }),
                None => remembered.rows.remove(&key),
            };
        }
    }

    /// `None` has written nothing, and leaves the job to a transaction.
    pub(super) async fn try_job(
        &self,
        session: &mut Session<'_>,
        job: &Job,
    ) -> sqlx::Result<Option<Done>> {
        let Job::Change(change) = job else { return Ok(None) };
        let Some(proposal) = self.0.read().propose(&**change) else { return Ok(None) };
        let (update, values) = proposal.statement()?;
        if session.fetch::<()>(&update, values).await?.is_empty() {
            return Ok(None);
        }
        let changed = proposal.edits.iter().flat_map(|(edit, _)| edit.audience()).collect();
        let written =
            proposal.edits.into_iter().filter_map(|(Edit { key, new, .. }, transaction)| {
                Some((key, Seen { row: new?, transaction }))
            });
        self.0.write().rows.extend(written);
        Ok(Some(Done { answer: Ok(proposal.answer), changed }))
    }
}

impl Remembered {
    /// `None` unless the change only updates a few remembered rows, and moves none in the lists. So a
    /// refusal or a repeat, which the statement would not check, is always judged under locks.
    fn propose(&self, change: &Change) -> Option<Proposal> {
        let (read, lacks_a_row) = (RefCell::new(BTreeMap::new()), Cell::new(false));
        let stored = |key| {
            let seen = self.rows.get(&key);
            lacks_a_row.set(lacks_a_row.get() || seen.is_none());
            read.borrow_mut().insert(key, seen?);
            Some(seen?.row.clone())
        };
        let mut records = Records::over(&stored);
        let answer = change(&mut records).ok()?;
        let (edits, read) = (records.into_edits(), read.take());
        let is_in_place =
            |edit: &Edit| edit.new.is_some() && edit.relisting().iter().all(Vec::is_empty);
        if lacks_a_row.get() || edits.is_empty() || !edits.iter().all(is_in_place) {
            return None;
        }

        // A match that is still the same vouches for the games that were remembered with it.
        let is_vouched_for = |seen: &Seen| {
            let owner = seen.row.owner().and_then(|key| read.get(&key));
            owner.is_some_and(|owner| owner.transaction == seen.transaction)
        };
        let unwritten = read.iter().filter(|(key, _)| edits.iter().all(|edit| edit.key != **key));
        let relies_on = unwritten.filter(|(_, seen)| !is_vouched_for(seen));
        let relies_on: Vec<_> = relies_on.map(|(_, seen)| seen.row.clone()).collect();
        let edits = edits.into_iter().map(|edit| {
            let transaction = read[&edit.key].transaction;
            (edit, transaction)
        });
        (edits.len() + relies_on.len() <= MOST_ROWS_COMPARED).then(|| Proposal {
            answer,
            edits: edits.collect(),
            relies_on,
        })
    }
}

impl Proposal {
    /// The statement and its values: the key and body of each row to compare, the written ones
    /// first, and then their new bodies.
    fn statement(&self) -> sqlx::Result<(String, Vec<String>)> {
        let (written, mut values) = (self.edits.len(), Vec::new());
        for row in self.edits.iter().flat_map(|(edit, _)| &edit.old).chain(&self.relies_on) {
            let old = encode(row)?;
            values.extend([old.key, old.body]);
        }
        let compared = values.len() / 2;
        for row in self.edits.iter().flat_map(|(edit, _)| &edit.new) {
            values.push(encode(row)?.body);
        }

        let key = |row: usize| format!("${}", 2 * row + 1);
        let keys = |count| Vec::from_iter((0..count).map(key)).join(", ");
        let bodies = |count, first: usize, step: usize| {
            let case = |row| format!(" WHEN {} THEN ${}", key(row), first + step * row);
            format!("CASE key{} END", String::from_iter((0..count).map(case)))
        };
        // It skips a row that someone has locked, so it never waits and cannot deadlock.
        let update = format!(
            "UPDATE tenpin_records SET body = {} WHERE key IN ({}) AND {compared} = (\
               SELECT count(*) FROM (\
                 SELECT FROM tenpin_records WHERE key IN ({}) AND body = {} FOR UPDATE SKIP LOCKED\
               ) AS unchanged\
             ) RETURNING TRUE",
            bodies(written, 2 * compared + 1, 1),
            keys(written),
            keys(compared),
            bodies(compared, 2, 2),
        );
        Ok((update, values))
    }
}
