use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Not,
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use uuid::Uuid;

use super::{Key, Kind, Record, Row};
use crate::{
    error::{Code, Result},
    games::GameRecord,
    leagues::{self, Sheet},
    matches::{
        Average, Bowler, Fixture, Handicap, HandicapFormula, MatchRecord, Membership, PointValues,
        Points, Settings,
    },
    scoring::{Rules, Status},
    store::{
        Position, Records,
        listing::{Listing, Term},
    },
    values::{Name, RetryKeys, StoredName, Tags, Time, Token},
};

/// A match without its games, which have rows of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredMatch {
    pub(super) id: Uuid,
    name: Option<StoredName>,
    started_at: Time,
    version: u32,
    rules: Rules,
    handicap_formula: Option<HandicapFormula>,
    game_points: Points,
    series_points: Points,
    bowlers: Vec<StoredBowler>,
    retry_keys: RetryKeys,
    /// A copy of what the games show, so that this row alone says where the match is listed.
    #[serde(default)]
    is_complete: bool,
    #[serde(default)]
    ended: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<Token>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) lane_ids: BTreeSet<Uuid>,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    tags: Tags,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixture: Option<Fixture>,
    // Format 1 has none of these, and scores as their usual values do.
    bowler_game_points: Option<Points>,
    bowler_series_points: Option<Points>,
    blind_deduction: Option<u16>,
    vacancy_score: Option<u16>,
    legal_lineup: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredBowler {
    name: StoredName,
    team: Option<StoredName>,
    average: Option<Average>,
    handicap: Option<Handicap>,
    /// Each ball makes these anew, so those of the usual series need no allocation.
    games: SmallVec<[Uuid; 3]>,
    /// In format 1, bowlers sit in the order of their numbers.
    seat: Option<usize>,
    #[serde(default, skip_serializing_if = "Not::not")]
    vacant: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    away: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    withdrawn: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<Membership>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    blinds: BTreeMap<usize, u16>,
}

impl StoredMatch {
    fn of(record: &MatchRecord) -> Self {
        let bowlers = record.bowlers.iter().map(|bowler| StoredBowler {
            name: StoredName(bowler.name.clone()),
            team: bowler.team.clone().map(StoredName),
            average: bowler.average,
            handicap: bowler.handicap,
            games: bowler.games.iter().map(|game| game.id).collect(),
            seat: Some(bowler.seat),
            vacant: bowler.is_vacant,
            away: bowler.is_away,
            withdrawn: bowler.has_withdrawn,
            member: bowler.member,
            blinds: bowler.blinds.clone(),
        });
        let (settings, points) = (record.settings, record.settings.point_values);
        Self {
            id: record.id,
            name: record.name.clone().map(StoredName),
            started_at: record.started_at,
            tags: record.tags.clone(),
            version: record.version,
            rules: record.rules,
            handicap_formula: settings.handicap_formula,
            game_points: points.game,
            series_points: points.series,
            bowlers: bowlers.collect(),
            retry_keys: record.retry_keys.clone(),
            token: record.token.clone(),
            lane_ids: record.lane_ids.clone(),
            fixture: record.fixture.clone(),
            is_complete: record.status() == Status::Complete,
            ended: record.has_ended,
            bowler_game_points: Some(points.bowler_game),
            bowler_series_points: Some(points.bowler_series),
            blind_deduction: Some(settings.blind_deduction),
            vacancy_score: Some(settings.vacancy_score),
            legal_lineup: Some(settings.legal_lineup),
        }
    }

    fn settings(&self) -> Settings {
        let usual = Settings::default();
        Settings {
            handicap_formula: self.handicap_formula,
            point_values: PointValues {
                game: self.game_points,
                series: self.series_points,
                bowler_game: self.bowler_game_points.unwrap_or(usual.point_values.bowler_game),
                bowler_series: self
                    .bowler_series_points
                    .unwrap_or(usual.point_values.bowler_series),
            },
            blind_deduction: self.blind_deduction.unwrap_or(usual.blind_deduction),
            vacancy_score: self.vacancy_score.unwrap_or(usual.vacancy_score),
            legal_lineup: self.legal_lineup.unwrap_or(usual.legal_lineup),
        }
    }
}

/// All that a match is listed by.
#[derive(PartialEq)]
pub(super) struct Listed<'a> {
    position: Position,
    shelf: (Status, Rules),
    names: Vec<&'a Name>,
    league: Option<Key>,
    tags: &'a Tags,
}

impl<'a> Listed<'a> {
    pub(super) fn of(stored: &'a StoredMatch) -> Self {
        let status = if stored.is_complete { Status::Complete } else { Status::InProgress };
        let seated = stored.bowlers.iter().filter(|bowler| !bowler.vacant);
        Self {
            position: Position::new(stored.started_at, None, stored.id),
            shelf: (status, stored.rules),
            names: seated.map(|bowler| &bowler.name.0).collect(),
            league: stored.fixture.as_ref().map(|it| Kind::League.key(it.league_id)),
            tags: &stored.tags,
        }
    }

    pub(super) fn listing(self) -> Listing {
        let names = self.names.into_iter().map(|name| Term::bowler(Kind::Match, name));
        let tags = self.tags.iter().map(|tag| Term::tag(Kind::Match, tag));
        let league = self.league.map(|league| Term::within(Kind::Match, league));
        Listing {
            position: self.position,
            shelf: Term::shelf(Kind::Match, self.shelf.0, self.shelf.1),
            others: names.chain(tags).chain(league).collect(),
        }
    }
}

impl Record for MatchRecord {
    const KIND: Kind = Kind::Match;
    const BATCH_SIZE: usize = 8;

    fn id(&self) -> Uuid {
        self.id
    }

    fn assemble(row: Row, records: &Records) -> Result<Self> {
        let Row::Match(stored) = row else { return Err(row.key().missing()) };
        // Every game is asked for before any failure, as in `Records::get_all`.
        let games = stored.bowlers.iter().map(|it| records.get_all(it.games.iter().copied()));
        let games =
            Vec::from_iter(games).into_iter().collect::<Result<Vec<_>>>().map_err(|_| {
                Code::Internal
                    .because(format!("The match {} is damaged: a game is missing.", stored.id))
            })?;
        let bowlers =
            stored.bowlers.iter().zip(games).enumerate().map(|(index, (bowler, games))| Bowler {
                name: bowler.name.0.clone(),
                team: bowler.team.clone().map(|name| name.0),
                average: bowler.average,
                handicap: bowler.handicap,
                seat: bowler.seat.unwrap_or(index),
                is_vacant: bowler.vacant,
                is_away: bowler.away,
                has_withdrawn: bowler.withdrawn,
                member: bowler.member,
                blinds: bowler.blinds.clone(),
                games,
            });
        Ok(Self {
            id: stored.id,
            name: stored.name.clone().map(|name| name.0),
            started_at: stored.started_at,
            tags: stored.tags.clone(),
            version: stored.version,
            rules: stored.rules,
            settings: stored.settings(),
            has_ended: stored.ended,
            bowlers: bowlers.collect(),
            retry_keys: stored.retry_keys.clone(),
            token: stored.token.clone(),
            lane_ids: stored.lane_ids.clone(),
            fixture: stored.fixture.clone(),
        })
    }

    fn into_rows(self) -> Vec<Row> {
        let own = Row::Match(Arc::new(StoredMatch::of(&self)));
        let games = self.bowlers.into_iter().flat_map(|bowler| bowler.games);
        games.map(Row::Game).chain([own]).collect()
    }

    /// Most games stay as they were, and so keep their versions.
    fn changes_from(&self, old: &Self) -> Vec<(Key, Option<Row>)> {
        let (in_old, in_new) = (game_finder(old), game_finder(self));
        let gone =
            old.games().enumerate().filter(|(place, game)| in_new(*place, game.id).is_none());
        let changed = self.games().enumerate().filter(|(place, game)| {
            in_old(*place, game.id).is_none_or(|old| old.version != game.version)
        });
        let own = Row::Match(Arc::new(StoredMatch::of(self)));
        let written = changed.map(|(_, game)| Row::Game(game.clone())).chain([own]);
        let deleted = gone.map(|(_, game)| (Kind::Game.key(game.id), None));
        deleted.chain(written.map(|row| (row.key(), Some(row)))).collect()
    }

    fn replace(records: &mut Records, old: &Self, mut new: Self) -> Result<Self> {
        new.settle();
        let new = records.store_alone(old, new);
        // Most balls finish no game, and so mean nothing to a league.
        match Sheet::of(&new).filter(|sheet| Some(sheet) != Sheet::of(old).as_ref()) {
            Some(sheet) => leagues::follow(records, &new, sheet).and_then(|()| records.get(new.id)),
            None => Ok(new),
        }
    }

    fn raise_version(&mut self, old: &Self) {
        self.version += 1;
        let in_old = game_finder(old);
        for (place, game) in self.games_mut().enumerate() {
            if let Some(old) = in_old(place, game.id).filter(|old| *old != game) {
                game.raise_version(old);
            }
        }
    }
}

/// Finds a game by its id, looking first at the place where it stands in another version of the match.
fn game_finder<'a>(record: &'a MatchRecord) -> impl Fn(usize, Uuid) -> Option<&'a GameRecord> {
    let game_count = record.game_count().max(1);
    move |place, id| {
        let in_place =
            record.bowlers.get(place / game_count).and_then(|it| it.games.get(place % game_count));
        in_place.filter(|game| game.id == id).or_else(|| record.games().find(|game| game.id == id))
    }
}
