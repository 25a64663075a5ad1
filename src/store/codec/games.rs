//! How a game is stored and listed.

use std::{num::NonZeroU32, ops::Not};

use serde::{Deserialize, Serialize, de::Error as _};
use serde_json::{Error, value::RawValue};
use uuid::Uuid;

use super::{Key, Kind, Record, Row};
use crate::{
    error::Result,
    games::{ArrivalOrder, GameRecord, Play, Presence, Stop, Total},
    scoring::{FrameCount, Game, GameType, Rules, Status, balls_from_json, rolls_json},
    store::{
        Position, Transaction,
        listing::{Listing, Term},
    },
    values::{Bounded, BowlerNumber, CompetitionId, Date, Name, RetryKeys, StoredName, Tags, Time},
};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredGame {
    id: Uuid,
    bowler: Option<StoredName>,
    started_at: Time,
    match_id: Option<Uuid>,
    seed: Option<u64>,
    version: u32,
    absent: bool,
    rules: Rules,
    rolls: Box<RawValue>,
    retry_keys: RetryKeys,
    #[serde(default, skip_serializing_if = "RetryKeys::is_empty")]
    match_keys: RetryKeys,
    /// Set for a game that has only a total, and no balls.
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<Total>,
    #[serde(default, skip_serializing_if = "Not::not")]
    skipped: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    stopped: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    with_blind: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    league_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament_id: Option<Uuid>,
    #[serde(default, skip_serializing_if = "ArrivalOrder::is_empty")]
    arrivals: ArrivalOrder,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<NonZeroU32>,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    tags: Tags,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    match_tags: Tags,
    #[serde(default, skip_serializing_if = "Not::not")]
    guest: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    self_entered: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    reopened: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    plain_date: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    import_mark: Option<NonZeroU32>,
    /// Set for a short game.
    #[serde(skip_serializing_if = "Option::is_none")]
    frame_count: Option<FrameCount>,
    #[serde(default, skip_serializing_if = "Not::not")]
    bumpers: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    throwers: Vec<(u8, BowlerNumber)>,
}

impl StoredGame {
    pub(super) fn new(record: &GameRecord) -> Result<Self, Error> {
        Ok(Self {
            id: record.id,
            bowler: record.bowler.clone().map(StoredName),
            started_at: record.started_at,
            match_id: record.match_id,
            number: record.number,
            tags: record.tags.clone(),
            match_tags: record.match_tags.clone(),
            seed: record.seed,
            version: record.version,
            absent: record.presence == Presence::Absent,
            skipped: record.presence == Presence::Skipped,
            stopped: record.stop.is_some(),
            with_blind: record.stop == Some(Stop::WithBlind),
            league_id: record.competition.and_then(CompetitionId::league_id),
            tournament_id: record.competition.and_then(CompetitionId::tournament_id),
            arrivals: record.arrival_order.clone(),
            total: record.play.balls().is_none().then(|| Bounded(record.play.score())),
            rules: record.play.rules(),
            rolls: RawValue::from_string(rolls_json(record.play.balls().map_or(&[], Game::rolls)))?,
            retry_keys: record.retry_keys.clone(),
            match_keys: record.match_keys.clone(),
            guest: record.is_guest,
            self_entered: record.is_self_entered,
            reopened: record.is_reopened,
            plain_date: record.plain_date,
            import_mark: record.import_mark,
            frame_count: stored_frame_count(record.play.game_type()),
            bumpers: record.has_bumpers,
            throwers: record.throwers.clone(),
        })
    }

    /// The balls go through the scoring core again, so a damaged row cannot make an illegal game.
    pub(super) fn read(self) -> Result<GameRecord, Error> {
        let balls = balls_from_json(self.rolls.get());
        let balls = balls.ok_or_else(|| Error::custom("its rolls are not a list of balls"))?;
        let game_type = GameType::of(Some(self.rules), self.frame_count).map_err(Error::custom)?;
        Ok(GameRecord {
            id: self.id,
            bowler: self.bowler.map(|name| name.0),
            started_at: self.started_at,
            match_id: self.match_id,
            number: self.number,
            tags: self.tags,
            match_tags: self.match_tags,
            seed: self.seed,
            version: self.version,
            presence: match (self.absent, self.skipped) {
                (true, _) => Presence::Absent,
                (_, true) => Presence::Skipped,
                _ => Presence::Bowling,
            },
            stop: self.stopped.then_some(if self.with_blind {
                Stop::WithBlind
            } else {
                Stop::Plain
            }),
            competition: self
                .league_id
                .map(CompetitionId::League)
                .or(self.tournament_id.map(CompetitionId::Tournament)),
            arrival_order: self.arrivals,
            play: match self.total {
                Some(total) => Play::Total(game_type, total.0),
                None => Game::of_balls(game_type, balls).map_err(Error::custom)?.into(),
            },
            retry_keys: self.retry_keys,
            match_keys: self.match_keys,
            is_guest: self.guest,
            has_bumpers: self.bumpers,
            throwers: self.throwers,
            is_self_entered: self.self_entered,
            is_reopened: self.reopened,
            plain_date: self.plain_date,
            import_mark: self.import_mark,
        })
    }
}

/// Only a short game or match stores its length.
pub(super) fn stored_frame_count(game_type: GameType) -> Option<FrameCount> {
    game_type.is_short().then_some(Bounded(game_type.frame_count))
}

/// The fields that decide a game's index entries.
#[derive(PartialEq)]
pub(super) struct Listed<'a> {
    position: Position,
    status: Status,
    rules: Rules,
    bowler: Option<&'a Name>,
    parents: [Option<Key>; 2],
    tags: Tags,
}

impl<'a> Listed<'a> {
    pub(super) fn of(game: &'a GameRecord) -> Self {
        Self {
            position: Position::new(game.started_at, game.number, game.id),
            status: game.status(),
            rules: game.play.rules(),
            bowler: game.credited_to(),
            parents: [game.match_id.map(|id| Kind::Match.key(id)), game.competition.map(Key::from)],
            tags: game.shown_tags(),
        }
    }

    pub(super) fn listing(self) -> Listing {
        let bowler = self.bowler.iter().map(|name| Term::bowler(Kind::Game, name));
        let parents = self.parents.into_iter().flatten().map(|key| Term::within(Kind::Game, key));
        let tags = self.tags.iter().map(|tag| Term::tag(Kind::Game, tag));
        Listing {
            position: self.position,
            status_term: Term::status(Kind::Game, self.status, self.rules),
            others: bowler.chain(parents).chain(tags).collect(),
        }
    }
}

impl Record for GameRecord {
    const KIND: Kind = Kind::Game;
    const BATCH_SIZE: usize = 500;

    fn assemble(row: Row, _: &Transaction) -> Result<Self> {
        let Row::Game(record) = row else { return Err(row.key().missing()) };
        Ok(record)
    }

    fn into_rows(self) -> Vec<Row> {
        vec![Row::Game(self)]
    }

    fn raise_version(&mut self, old: &Self) {
        self.note_change(old);
    }
}
