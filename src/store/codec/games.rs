use std::{num::NonZeroU32, ops::Not};

use serde::{Deserialize, Serialize, de::Error as _};
use serde_json::{Error, value::RawValue};
use uuid::Uuid;

use super::{Key, Kind, Record, Row};
use crate::{
    error::Result,
    games::{Arrivals, GameRecord, Play, Presence, Stop, Total},
    matches::MatchRecord,
    scoring::{Game, Rules, Status, balls_from_json, rolls_json},
    store::{
        Position, Records,
        listing::{Listing, Term},
    },
    values::{Bounded, Name, RetryKeys, StoredName, Tags, Time},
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
    /// In place of rolls.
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
    #[serde(default, skip_serializing_if = "Arrivals::is_empty")]
    arrivals: Arrivals,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<NonZeroU32>,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    tags: Tags,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    match_tags: Tags,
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
            league_id: record.league_id,
            arrivals: record.arrivals.clone(),
            total: record.play.balls().is_none().then(|| Bounded(record.play.score())),
            rules: record.play.rules(),
            rolls: RawValue::from_string(rolls_json(record.play.balls().map_or(&[], Game::rolls)))?,
            retry_keys: record.retry_keys.clone(),
            match_keys: record.match_keys.clone(),
        })
    }

    /// The balls go through the scoring core again, so a damaged row cannot make an illegal game.
    pub(super) fn read(self) -> Result<GameRecord, Error> {
        let balls = balls_from_json(self.rolls.get());
        let balls = balls.ok_or_else(|| Error::custom("its rolls are not a list of balls"))?;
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
            league_id: self.league_id,
            arrivals: self.arrivals,
            play: match self.total {
                Some(total) => Play::Total(self.rules, total.0),
                None => Game::from_balls(self.rules, balls).map_err(Error::custom)?.into(),
            },
            retry_keys: self.retry_keys,
            match_keys: self.match_keys,
        })
    }
}

/// All that a game is listed by.
#[derive(PartialEq)]
pub(super) struct Listed<'a> {
    position: Position,
    shelf: (Status, Rules),
    bowler: &'a Option<Name>,
    wholes: [Option<Key>; 2],
    tags: Tags,
}

impl<'a> Listed<'a> {
    pub(super) fn of(game: &'a GameRecord) -> Self {
        let whole = |kind: Kind, id: Option<Uuid>| id.map(|id| kind.key(id));
        Self {
            position: Position::new(game.started_at, game.number, game.id),
            shelf: (game.status(), game.play.rules()),
            bowler: &game.bowler,
            wholes: [whole(Kind::Match, game.match_id), whole(Kind::League, game.league_id)],
            tags: game.shown_tags(),
        }
    }

    pub(super) fn listing(self) -> Listing {
        let bowler = self.bowler.iter().map(|name| Term::bowler(Kind::Game, name));
        let wholes = self.wholes.into_iter().flatten().map(|it| Term::within(Kind::Game, it));
        let tags = self.tags.iter().map(|tag| Term::tag(Kind::Game, tag));
        Listing {
            position: self.position,
            shelf: Term::shelf(Kind::Game, self.shelf.0, self.shelf.1),
            others: bowler.chain(wholes).chain(tags).collect(),
        }
    }
}

impl Record for GameRecord {
    const KIND: Kind = Kind::Game;
    const BATCH_SIZE: usize = 500;

    fn id(&self) -> Uuid {
        self.id
    }

    fn assemble(row: Row, _: &Records) -> Result<Self> {
        let Row::Game(record) = row else { return Err(row.key().missing()) };
        Ok(record)
    }

    fn into_rows(self) -> Vec<Row> {
        vec![Row::Game(self)]
    }

    fn raise_version(&mut self, _: &Self) {
        self.version += 1;
    }

    /// A game of a match changes through its match.
    fn replace(records: &mut Records, old: &Self, new: Self) -> Result<Self> {
        let Some(match_id) = old.match_id else { return Ok(records.store_alone(old, new)) };
        let missing = || Kind::Game.key(old.id).missing();
        let whole = MatchRecord::update(records, match_id, |whole| {
            *whole.games_mut().find(|game| game.id == old.id).ok_or_else(missing)? = new;
            Ok(())
        })?;
        whole.games().find(|game| game.id == old.id).cloned().ok_or_else(missing)
    }
}
