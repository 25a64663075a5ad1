//! Most balls are one statement. The change runs on rows that this replica remembers, and the
//! statement writes only if the database still has those very rows.
//!
//! A match's games never change without its own row, so that row vouches for all of them.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, HashMap},
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use parking_lot::RwLock;

use crate::store::{
    Key, Kind, Records,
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
const MAX_ROWS_COMPARED: usize = 6;
/// More than the largest match has. A league's import is not worth remembering.
const MAX_ROWS_A_CHANGE: usize = 400;

#[derive(Default)]
pub(super) struct ShortCut(RwLock<Remembered>);

#[derive(Default)]
struct Remembered {
    rows: HashMap<Key, Seen>,
    latest: Option<Instant>,
}

struct Seen {
    row: Row,
    /// When the transaction that had it locked ended. Only rows that were seen together share this.
    at: Instant,
}

/// What a change made of the remembered rows.
struct Proposal {
    answer: Answer,
    /// Each with when its row was seen.
    edits: Vec<(Edit, Instant)>,
    /// Rows that it does not write, and that must still be the same.
    relies_on: Vec<Row>,
}

impl ShortCut {
    /// Takes all the rows of one transaction, as it left them.
    pub(super) fn remember(&self, Fetched(rows): Fetched) {
        if rows.len() > MAX_ROWS_A_CHANGE {
            return;
        }
        let remembered = &mut *self.0.write();
        if remembered.rows.len() > ROWS_REMEMBERED {
            remembered.rows.clear();
        }
        let now = Instant::now();
        let at = remembered.latest.map_or(now, |latest| now.max(latest + Duration::from_nanos(1)));
        remembered.latest = Some(at);
        for (key, row) in rows {
            match row {
                // A league's rules need its rows and its matches' to be from one moment.
                _ if matches!(key.kind, Kind::League | Kind::Ledger) => None,
                Some(row) => remembered.rows.insert(key, Seen { row, at }),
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
        let Some(proposal) = self.0.read().propose(&**change, session.opened_at) else {
            return Ok(None);
        };
        let (update, values) = proposal.statement()?;
        if session.fetch::<()>(&update, values).await?.is_empty() {
            return Ok(None);
        }
        let changed = proposal.edits.iter().flat_map(|(edit, _)| edit.audience()).collect();
        let written = proposal.edits.into_iter();
        let written =
            written.filter_map(|(edit, at)| Some((edit.key, Seen { row: edit.new?, at })));
        self.0.write().rows.extend(written);
        Ok(Some(Done { answer: Ok(proposal.answer), changed }))
    }
}

impl Remembered {
    /// A row from before the connection was opened may be of a database that has since failed over
    /// and lost commits. A game is only good together with its match's row as it was then.
    fn get(&self, key: Key, opened_at: Instant) -> Option<&Seen> {
        let seen = self.rows.get(&key).filter(|seen| seen.at > opened_at)?;
        let is_with = |owner| self.rows.get(&owner).is_some_and(|owner: &Seen| owner.at == seen.at);
        seen.row.owner().is_none_or(is_with).then_some(seen)
    }

    /// `None` unless the change only updates a few remembered rows, and moves none in the lists. So a
    /// refusal or a repeat, which the statement would not check, is always judged under locks.
    fn propose(&self, change: &Change, opened_at: Instant) -> Option<Proposal> {
        let (read, lacks_a_row) = (RefCell::new(BTreeMap::new()), Cell::new(false));
        let stored = |key| {
            let seen = self.get(key, opened_at);
            lacks_a_row.set(lacks_a_row.get() || seen.is_none());
            read.borrow_mut().insert(key, seen?);
            Some(seen?.row.clone())
        };
        let mut records = Records::over(&stored);
        // A lane and a match from different moments may make a state that no rule expects.
        let answer = catch_unwind(AssertUnwindSafe(|| change(&mut records))).ok()?.ok()?;
        let (edits, read) = (records.into_edits(), read.take());
        if lacks_a_row.get() || edits.is_empty() || !edits.iter().all(Edit::is_in_place) {
            return None;
        }

        let is_vouched_for = |row: &Row| row.owner().is_some_and(|owner| read.contains_key(&owner));
        let unwritten = read.iter().filter(|(key, _)| edits.iter().all(|edit| edit.key != **key));
        let relies_on = unwritten.map(|(_, seen)| &seen.row).filter(|row| !is_vouched_for(row));
        let relies_on = Vec::from_iter(relies_on.cloned());
        let edits = Vec::from_iter(edits.into_iter().map(|edit| {
            let at = read[&edit.key].at;
            (edit, at)
        }));
        let is_small = edits.len() + relies_on.len() <= MAX_ROWS_COMPARED;
        is_small.then_some(Proposal { answer, edits, relies_on })
    }
}

impl Proposal {
    /// The statement and its values. For one row that is written and one that is relied on, it is:
    ///
    /// ```sql
    /// UPDATE tenpin_records SET body = CASE key WHEN $1 THEN $5 END WHERE key IN ($1) AND 2 = (
    ///   SELECT count(*) FROM (SELECT FROM tenpin_records WHERE key IN ($1, $3)
    ///     AND body = CASE key WHEN $1 THEN $2 WHEN $3 THEN $4 END FOR UPDATE SKIP LOCKED) AS unchanged)
    /// ```
    ///
    /// A row that someone has locked counts as changed, so it never waits and cannot deadlock.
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
        let when = |row, value: usize| format!(" WHEN {} THEN ${value}", key(row));
        let old_bodies = String::from_iter((0..compared).map(|row| when(row, 2 * row + 2)));
        let new_bodies =
            String::from_iter((0..written).map(|row| when(row, 2 * compared + row + 1)));
        let update = format!(
            "UPDATE tenpin_records SET body = CASE key{new_bodies} END WHERE key IN ({}) AND {compared} = (\
               SELECT count(*) FROM (SELECT FROM tenpin_records WHERE key IN ({}) \
               AND body = CASE key{old_bodies} END FOR UPDATE SKIP LOCKED) AS unchanged\
             ) RETURNING TRUE",
            keys(written),
            keys(compared),
        );
        Ok((update, values))
    }
}
