//! The kinds of record, and how each is stored. The rest of the store treats them all alike.
//!
//! Users' databases and backups hold this JSON, so every later release must read it: add a field
//! with a default, and never rename or drop one.

mod games;
mod lanes;
mod leagues;
mod matches;

use std::{fmt, slice, str::FromStr, sync::Arc};

use uuid::Uuid;

use self::{
    games::StoredGame,
    lanes::{StoredLabel, StoredLane},
    matches::StoredMatch,
};
use super::{
    RawRow, Records,
    listing::{Listing, Term},
};
use crate::{
    error::{Code, Error, Result},
    games::GameRecord,
    leagues::{LeagueRecord, Ledger},
    scoring::{Rules, Status},
};

/// The storage format that this release writes.
pub(crate) const FORMAT: usize = 2;

/// In the order in which a transaction locks them.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Kind {
    LaneLabel,
    Lane,
    Match,
    Game,
    // These come last, since a ball only learns that it needs them once it has finished a game.
    League,
    Ledger,
}

/// What is stored under one key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Row {
    LaneLabel(StoredLabel),
    Lane(Box<StoredLane>),
    Match(Arc<StoredMatch>),
    Game(GameRecord),
    League(Arc<LeagueRecord>),
    Ledger(Arc<Ledger>),
}

impl Row {
    pub(crate) fn key(&self) -> Key {
        match self {
            Self::LaneLabel(stored) => Kind::LaneLabel.key(stored.name.label_id()),
            Self::Lane(stored) => Kind::Lane.key(stored.id),
            Self::Match(stored) => Kind::Match.key(stored.id),
            Self::Game(record) => Kind::Game.key(record.id),
            Self::League(league) => Kind::League.key(league.id),
            Self::Ledger(ledger) => Kind::Ledger.key(ledger.id),
        }
    }

    pub(super) fn listing(&self) -> Listing {
        match self {
            Self::LaneLabel(_) | Self::Lane(_) | Self::Ledger(_) => Listing::plain(self.key()),
            Self::League(league) => leagues::listing(league),
            Self::Match(stored) => matches::Listed::of(stored).listing(),
            Self::Game(record) => games::Listed::of(record).listing(),
        }
    }

    /// For the rows that a ball changes, it does not have to spell out their terms.
    pub(super) fn is_listed_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Match(one), Self::Match(other)) => {
                matches::Listed::of(one) == matches::Listed::of(other)
            }
            (Self::Game(one), Self::Game(other)) => {
                games::Listed::of(one) == games::Listed::of(other)
            }
            _ => self.listing() == other.listing(),
        }
    }

    /// The other records whose replies show this one, so that their watchers must hear of its changes.
    pub(super) fn shown_in(&self) -> Vec<Key> {
        match self {
            Self::Match(stored) => stored.lane_ids.iter().map(|&id| Kind::Lane.key(id)).collect(),
            _ => Vec::new(),
        }
    }

    /// The row that changes whenever this one does.
    pub(super) fn owner(&self) -> Option<Key> {
        match self {
            Self::Game(game) => game.match_id.map(|id| Kind::Match.key(id)),
            _ => None,
        }
    }

    pub(crate) fn encode(&self) -> serde_json::Result<RawRow> {
        let body = match self {
            Self::LaneLabel(stored) => serde_json::to_string(stored)?,
            Self::Lane(stored) => serde_json::to_string(stored)?,
            Self::Match(stored) => serde_json::to_string(&**stored)?,
            Self::Game(record) => serde_json::to_string(&StoredGame::new(record)?)?,
            Self::League(league) => serde_json::to_string(&**league)?,
            Self::Ledger(ledger) => serde_json::to_string(&**ledger)?,
        };
        Ok(RawRow { key: self.key().to_string(), body })
    }

    pub(crate) fn decode(key: Key, body: &str) -> Result<Self, Damaged> {
        let row = match key.kind {
            Kind::LaneLabel => serde_json::from_str(body).map(Self::LaneLabel),
            Kind::Lane => serde_json::from_str(body).map(Self::Lane),
            Kind::Match => serde_json::from_str(body).map(Arc::new).map(Self::Match),
            Kind::Game => serde_json::from_str(body).and_then(StoredGame::read).map(Self::Game),
            Kind::League => serde_json::from_str(body).map(Arc::new).map(Self::League),
            Kind::Ledger => serde_json::from_str(body).map(Arc::new).map(Self::Ledger),
        };
        row.map_err(|cause| Damaged { key, cause })
    }
}

/// A stored row that cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("the record {key} is damaged: {cause}")]
pub(crate) struct Damaged {
    key: Key,
    cause: serde_json::Error,
}

/// What the rules work on: one row, or several that belong together, such as a match and its games.
pub(crate) trait Record: Clone + PartialEq + Send + Sync + 'static {
    const KIND: Kind;
    /// How many a long read takes at a time, so that other requests get their turn.
    const BATCH_SIZE: usize;

    fn id(&self) -> Uuid;

    /// Builds the record from its own row, and any others that it needs.
    fn assemble(row: Row, records: &Records) -> Result<Self>;

    fn into_rows(self) -> Vec<Row>;

    /// Called when a change has made this differ from `old`.
    fn raise_version(&mut self, old: &Self);

    /// The rows to write in place of those of `old`, once the version is raised. `None` deletes one.
    fn changes_from(&self, _old: &Self) -> Vec<(Key, Option<Row>)> {
        self.clone().into_rows().into_iter().map(|row| (row.key(), Some(row))).collect()
    }

    /// Stores a changed copy of `old`, which is as the store has it, with all that follows from that.
    fn replace(records: &mut Records, old: &Self, new: Self) -> Result<Self> {
        Ok(records.store_alone(old, new))
    }

    /// Applies `edit` and stores the result.
    fn update(
        records: &mut Records,
        id: Uuid,
        edit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Self> {
        let old: Self = records.get(id)?;
        let mut new = old.clone();
        edit(&mut new)?;
        Self::replace(records, &old, new)
    }
}

/// Names one row. As text, it is `kind/id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub kind: Kind,
    pub id: Uuid,
}

impl Kind {
    /// The terms that together list each record of this kind once, or those of a status or rules.
    pub(super) fn shelves(self, status: Option<Status>, rules: Option<Rules>) -> Vec<Term> {
        if !matches!(self, Self::Match | Self::Game) {
            return vec![Term::all(self)];
        }
        let statuses = status.as_ref().map_or(&Status::ALL[..], slice::from_ref);
        let rules = rules.as_ref().map_or(&Rules::ALL[..], slice::from_ref);
        let of_status = |&status| rules.iter().map(move |&rules| Term::shelf(self, status, rules));
        statuses.iter().flat_map(of_status).collect()
    }

    pub(crate) fn key(self, id: Uuid) -> Key {
        Key { kind: self, id }
    }
}

impl Key {
    pub(crate) fn missing(self) -> Error {
        Code::NotFound.because(format!("There is no {} with the id {}.", self.kind, self.id))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.kind, self.id)
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('/');
        let key =
            parts.and_then(|(kind, id)| Some(kind.parse::<Kind>().ok()?.key(id.parse().ok()?)));
        key.ok_or_else(|| format!("{} names no record", crate::error::quoted(text)))
    }
}
