//! The kinds of record, and the JSON in which each is stored. The rest of the store treats all kinds alike.
//!
//! Users' databases and backups hold this JSON, so every later release must be able to read it. Give a
//! new field a default, and never rename or drop one.

mod centre;
mod games;
mod imports;
mod lanes;
mod leagues;
mod lineup;
mod matches;
mod tournaments;

use std::{fmt, slice, str::FromStr, sync::Arc};

use uuid::Uuid;

use self::{
    games::StoredGame,
    imports::StoredPart,
    lanes::{StoredLane, StoredNameIndex},
    matches::StoredMatch,
};
use super::{
    RawRow, Transaction,
    listing::{Listing, Term},
};
use crate::{
    centre::{BookingList, CentreSettings, ONLY_ID, Pairings},
    error::{Code, Error, Result},
    games::{GameRecord, ImportPart, PastImport},
    lanes::VisitRecord,
    leagues::{Accounts, LeagueRecord, WeekResults},
    scoring::{Rules, Status},
    tournaments::{ResultsPage, TournamentRecord},
    values::{BowlerLinks, BowlerToken, CompetitionId},
};

/// The storage format that this release writes.
pub(crate) const FORMAT: usize = 6;

/// The kinds of row. A transaction locks rows in this order, which prevents deadlocks.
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
    BowlerToken,
    BowlerLinks,
    Import,
    ImportPart,
    Centre,
    Pairings,
    Bookings,
    // Stored keys use this name, so it cannot change.
    #[strum(serialize = "lane_label")]
    LaneNameIndex,
    Lane,
    Match,
    Game,
    Visit,
    // A competition's rows come last, because a ball needs them only after it is known to have finished a game.
    League,
    // Stored keys use this name, so it cannot change.
    #[strum(serialize = "ledger")]
    WeekResults,
    Accounts,
    Tournament,
    ResultsPage,
}

/// What is stored under one key.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "A box would make every read of a game allocate.")]
pub(crate) enum Row {
    BowlerToken(Arc<BowlerToken>),
    BowlerLinks(Arc<BowlerLinks>),
    Import(Arc<PastImport>),
    ImportPart(Arc<ImportPart>),
    Centre(Arc<CentreSettings>),
    Pairings(Arc<Pairings>),
    Bookings(Arc<BookingList>),
    LaneNameIndex(StoredNameIndex),
    Lane(Box<StoredLane>),
    Match(Arc<StoredMatch>),
    Game(GameRecord),
    Visit(Arc<VisitRecord>),
    League(Arc<LeagueRecord>),
    WeekResults(Arc<WeekResults>),
    Accounts(Arc<Accounts>),
    Tournament(Arc<TournamentRecord>),
    ResultsPage(Arc<ResultsPage>),
}

impl Row {
    pub(crate) fn key(&self) -> Key {
        match self {
            Self::BowlerToken(token) => Kind::BowlerToken.key(token.id),
            Self::BowlerLinks(links) => Kind::BowlerLinks.key(links.id),
            Self::Import(import) => Kind::Import.key(import.id),
            Self::ImportPart(part) => Kind::ImportPart.key(part.id),
            Self::LaneNameIndex(stored) => Kind::LaneNameIndex.key(stored.name.index_id()),
            Self::Lane(stored) => Kind::Lane.key(stored.id),
            Self::Match(stored) => Kind::Match.key(stored.id),
            Self::Game(record) => Kind::Game.key(record.id),
            Self::Centre(_) => Kind::Centre.key(ONLY_ID),
            Self::Pairings(_) => Kind::Pairings.key(ONLY_ID),
            Self::Bookings(_) => Kind::Bookings.key(ONLY_ID),
            Self::Visit(visit) => Kind::Visit.key(visit.id),
            Self::League(league) => Kind::League.key(league.id),
            Self::WeekResults(results) => Kind::WeekResults.key(results.id),
            Self::Accounts(accounts) => Kind::Accounts.key(accounts.id),
            Self::Tournament(tournament) => Kind::Tournament.key(tournament.id),
            Self::ResultsPage(page) => Kind::ResultsPage.key(page.id),
        }
    }

    pub(super) fn listing(&self) -> Listing {
        match self {
            Self::BowlerToken(_)
            | Self::BowlerLinks(_)
            | Self::LaneNameIndex(_)
            | Self::Lane(_)
            | Self::Centre(_)
            | Self::Pairings(_)
            | Self::Bookings(_)
            | Self::WeekResults(_)
            | Self::ResultsPage(_)
            | Self::Accounts(_) => Listing::plain(self.key()),
            Self::Import(import) => imports::listing(import),
            Self::ImportPart(part) => imports::part_listing(part),
            Self::Visit(visit) => centre::visit_listing(visit),
            Self::League(league) => leagues::listing(league),
            Self::Tournament(tournament) => tournaments::listing(tournament),
            Self::Match(stored) => matches::Listed::of(stored).listing(),
            Self::Game(record) => games::Listed::of(record).listing(),
        }
    }

    /// Whether both rows have the same index entries. This runs for every ball, so for matches and games
    /// it compares the fields directly and does not build the terms.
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

    /// The other records whose replies include this row. Their watchers must be told when it changes.
    pub(super) fn shown_in(&self) -> Vec<Key> {
        match self {
            Self::Match(stored) => stored.lane_ids.iter().map(|&id| Kind::Lane.key(id)).collect(),
            Self::ResultsPage(page) => vec![Kind::Tournament.key(page.tournament_id)],
            _ => Vec::new(),
        }
    }

    /// The row that must be written whenever this one is. For a game in a match, it is the match's row.
    pub(super) fn parent(&self) -> Option<Key> {
        match self {
            Self::Game(game) => game.match_id.map(|id| Kind::Match.key(id)),
            _ => None,
        }
    }

    pub(crate) fn encode(&self) -> serde_json::Result<RawRow> {
        let body = match self {
            Self::BowlerToken(token) => serde_json::to_string(&**token)?,
            Self::BowlerLinks(links) => serde_json::to_string(&**links)?,
            Self::Import(import) => serde_json::to_string(&**import)?,
            Self::ImportPart(part) => serde_json::to_string(&StoredPart::new(part)?)?,
            Self::LaneNameIndex(stored) => serde_json::to_string(stored)?,
            Self::Lane(stored) => serde_json::to_string(stored)?,
            Self::Match(stored) => serde_json::to_string(&**stored)?,
            Self::Game(record) => serde_json::to_string(&StoredGame::new(record)?)?,
            Self::Centre(settings) => serde_json::to_string(&**settings)?,
            Self::Pairings(pairings) => serde_json::to_string(&**pairings)?,
            Self::Bookings(list) => serde_json::to_string(&**list)?,
            Self::Visit(visit) => serde_json::to_string(&**visit)?,
            Self::League(league) => serde_json::to_string(&**league)?,
            Self::WeekResults(results) => serde_json::to_string(&**results)?,
            Self::Accounts(accounts) => serde_json::to_string(&**accounts)?,
            Self::Tournament(tournament) => serde_json::to_string(&**tournament)?,
            Self::ResultsPage(page) => serde_json::to_string(&**page)?,
        };
        Ok(RawRow { key: self.key().to_string(), body })
    }

    pub(crate) fn decode(key: Key, body: &str) -> Result<Self, Damaged> {
        let row = match key.kind {
            Kind::BowlerToken => serde_json::from_str(body).map(Arc::new).map(Self::BowlerToken),
            Kind::BowlerLinks => serde_json::from_str(body).map(Arc::new).map(Self::BowlerLinks),
            Kind::Import => serde_json::from_str(body).map(Arc::new).map(Self::Import),
            Kind::ImportPart => serde_json::from_str(body)
                .and_then(StoredPart::read)
                .map(Arc::new)
                .map(Self::ImportPart),
            Kind::LaneNameIndex => serde_json::from_str(body).map(Self::LaneNameIndex),
            Kind::Lane => serde_json::from_str(body).map(Self::Lane),
            Kind::Match => serde_json::from_str(body).map(Arc::new).map(Self::Match),
            Kind::Game => serde_json::from_str(body).and_then(StoredGame::read).map(Self::Game),
            Kind::Centre => serde_json::from_str(body).map(Arc::new).map(Self::Centre),
            Kind::Pairings => serde_json::from_str(body).map(Arc::new).map(Self::Pairings),
            Kind::Bookings => serde_json::from_str(body).map(Arc::new).map(Self::Bookings),
            Kind::Visit => serde_json::from_str(body).map(Arc::new).map(Self::Visit),
            Kind::League => serde_json::from_str(body).map(Arc::new).map(Self::League),
            Kind::WeekResults => serde_json::from_str(body).map(Arc::new).map(Self::WeekResults),
            Kind::Accounts => serde_json::from_str(body).map(Arc::new).map(Self::Accounts),
            Kind::Tournament => serde_json::from_str(body).map(Arc::new).map(Self::Tournament),
            Kind::ResultsPage => serde_json::from_str(body).map(Arc::new).map(Self::ResultsPage),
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

/// Something that can be stored. Most records are one row, but a match is a row of its own and one for
/// each of its games.
pub(crate) trait Record: Clone + PartialEq + Send + Sync + 'static {
    const KIND: Kind;
    /// How many records a long read takes at a time, so that other requests can run in between.
    const BATCH_SIZE: usize;

    /// Builds the record from its own row, and any others that it needs.
    fn assemble(row: Row, tx: &Transaction) -> Result<Self>;

    fn into_rows(self) -> Vec<Row>;

    /// Called when a change has made this differ from `old`.
    fn raise_version(&mut self, old: &Self);

    /// The rows to write in place of those of `old`, once the version is raised. `None` deletes one.
    fn changes_from(&self, _old: &Self) -> Vec<(Key, Option<Row>)> {
        self.clone().into_rows().into_iter().map(|row| (row.key(), Some(row))).collect()
    }
}

/// Implements [`Record`] for a type whose row holds it as it is, behind an `Arc`. The last argument
/// raises its version, if it has one.
macro_rules! shared_record {
    ($record:ty, $kind:ident, batch_size = $batch_size:literal $(, $raise_version:expr)?) => {
        impl $crate::store::Record for $record {
            const KIND: Kind = Kind::$kind;
            const BATCH_SIZE: usize = $batch_size;

            fn assemble(row: $crate::store::codec::Row, _: &$crate::store::Transaction) -> $crate::error::Result<Self> {
                let $crate::store::codec::Row::$kind(record) = row else { return Err(row.key().missing()) };
                Ok(std::sync::Arc::unwrap_or_clone(record))
            }

            fn into_rows(self) -> Vec<$crate::store::codec::Row> {
                vec![$crate::store::codec::Row::$kind(std::sync::Arc::new(self))]
            }

            fn raise_version(&mut self, _: &Self) {
                $(let raise_version: fn(&mut Self) = $raise_version; raise_version(self);)?
            }
        }
    };
}
use shared_record;

shared_record!(BowlerToken, BowlerToken, batch_size = 8);
shared_record!(BowlerLinks, BowlerLinks, batch_size = 8);

/// Names one row. As text, it is `kind/id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub kind: Kind,
    pub id: Uuid,
}

impl Kind {
    /// The terms that together list each record of this kind once. Giving a status or rules narrows
    /// them down to the records that have it.
    pub(super) fn status_terms(self, status: Option<Status>, rules: Option<Rules>) -> Vec<Term> {
        if !matches!(self, Self::Match | Self::Game) {
            return vec![Term::all(self)];
        }
        let statuses = status.as_ref().map_or(&Status::ALL[..], slice::from_ref);
        let rules = rules.as_ref().map_or(&Rules::ALL[..], slice::from_ref);
        let of_status = |&status| rules.iter().map(move |&rules| Term::status(self, status, rules));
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

impl From<CompetitionId> for Key {
    fn from(competition: CompetitionId) -> Self {
        match competition {
            CompetitionId::League(id) => Kind::League.key(id),
            CompetitionId::Tournament(id) => Kind::Tournament.key(id),
        }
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
