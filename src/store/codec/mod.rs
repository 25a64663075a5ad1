//! The kinds of record, and how each is stored. The rest of the store treats them all alike.
//!
//! Users' databases and backups hold this JSON, so every later release must read it: add a field
//! with a default, and never rename or drop one.

mod games;
mod matches;

use std::{fmt, str::FromStr};

use uuid::Uuid;

use self::{games::StoredGame, matches::StoredMatch};
use super::{RawRow, Records, listing::Listing};
use crate::{
    error::{Code, Error, Result},
    games::GameRecord,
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
    Match,
    Game,
}

/// What is stored under one key.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Row {
    Match(Box<StoredMatch>),
    Game(GameRecord),
}

impl Row {
    pub(crate) fn key(&self) -> Key {
        match self {
            Self::Match(stored) => Kind::Match.key(stored.id),
            Self::Game(record) => Kind::Game.key(record.id),
        }
    }

    pub(super) fn listing(&self) -> Listing {
        match self {
            Self::Match(stored) => stored.listing(),
            Self::Game(record) => games::listing(record),
        }
    }

    pub(crate) fn encode(&self) -> serde_json::Result<RawRow> {
        let body = match self {
            Self::Match(stored) => serde_json::to_string(stored)?,
            Self::Game(record) => serde_json::to_string(&StoredGame::new(record)?)?,
        };
        Ok(RawRow { key: self.key().to_string(), body })
    }

    pub(crate) fn decode(key: Key, body: &str) -> Result<Self, Damaged> {
        let row = match key.kind {
            Kind::Match => serde_json::from_str(body).map(Self::Match),
            Kind::Game => serde_json::from_str(body).and_then(StoredGame::read).map(Self::Game),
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
    const A_BATCH: usize;

    fn id(&self) -> Uuid;

    /// Builds the record from its own row, and any others that it needs.
    fn assemble(row: Row, records: &Records) -> Result<Self>;

    fn into_rows(self) -> Vec<Row>;

    /// Called when a change has made this differ from `old`.
    fn raise_version(&mut self, old: &Self);

    /// Applies `edit` and stores the result. A record that is part of another goes through that one.
    fn update(
        records: &mut Records,
        id: Uuid,
        edit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Self> {
        records.edit(records.get(id)?, edit)
    }
}

/// Names one row. As text, it is `kind/id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub kind: Kind,
    pub id: Uuid,
}

impl Kind {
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
