use std::{
    collections::{BTreeMap, BTreeSet},
    num::NonZeroU32,
    time::Duration,
};

use uuid::Uuid;

use super::{Fixture, MAX_BOWLERS, Membership, Pins, Settings};
use crate::{
    games::{GameRecord, Presence, Stop},
    scoring::{PERFECT, Rules, Status},
    values::{Bounded, Decimal, Name, RetryKeys, Tags, Time, Token},
};

pub(crate) type Average = Decimal<0, PERFECT>;
pub(crate) type Handicap = Pins;
pub(crate) type GameNumber = Bounded<usize, 1, 12>;
pub(crate) type BowlerNumber = Bounded<usize, 1, { MAX_BOWLERS as u64 }>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchRecord {
    pub id: Uuid,
    pub name: Option<Name>,
    pub started_at: Time,
    pub tags: Tags,
    pub version: u32,
    pub rules: Rules,
    pub settings: Settings,
    pub has_ended: bool,
    /// In the order of their numbers. Each has the same number of games.
    pub bowlers: Vec<Bowler>,
    pub retry_keys: RetryKeys,
    pub token: Option<Token>,
    /// The lanes that it is on.
    pub lane_ids: BTreeSet<Uuid>,
    pub fixture: Option<Fixture>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bowler {
    pub name: Name,
    pub team: Option<Name>,
    pub average: Option<Average>,
    pub handicap: Option<Handicap>,
    /// Lower seats bowl first. A substitute shares the seat of the bowler whom they replace.
    pub seat: usize,
    pub is_vacant: bool,
    pub is_away: bool,
    pub has_withdrawn: bool,
    pub games: Vec<GameRecord>,
    /// In a league, for all but a vacancy.
    pub member: Option<Membership>,
    /// Those that a league's recap gave in place of the usual ones, by their places in `games`.
    pub blinds: BTreeMap<usize, u16>,
}

impl MatchRecord {
    pub(crate) const TOKEN_LIFE: Duration = Duration::from_secs(24 * 60 * 60);

    /// It is no match until it has a bowler.
    pub(crate) fn empty(id: Uuid, started_at: Time, rules: Rules) -> Self {
        Self {
            id,
            name: None,
            started_at,
            tags: Tags::default(),
            version: 1,
            rules,
            settings: Settings::default(),
            has_ended: false,
            bowlers: Vec::new(),
            retry_keys: RetryKeys::default(),
            token: None,
            lane_ids: BTreeSet::new(),
            fixture: None,
        }
    }

    pub(crate) fn move_to(&mut self, started_at: Time) {
        self.started_at = started_at;
        self.games_mut().for_each(|game| game.started_at = started_at);
    }

    pub(crate) fn game_count(&self) -> usize {
        self.bowlers.first().map_or(0, |bowler| bowler.games.len())
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.bowlers.iter().flat_map(|bowler| &bowler.games)
    }

    pub(crate) fn games_mut(&mut self) -> impl Iterator<Item = &mut GameRecord> {
        self.bowlers.iter_mut().flat_map(|bowler| &mut bowler.games)
    }

    /// Each bowler's game of that place in the series.
    pub(super) fn round(&self, game_index: usize) -> impl Iterator<Item = &GameRecord> {
        self.bowlers.iter().map(move |bowler| &bowler.games[game_index])
    }

    pub(crate) fn status(&self) -> Status {
        if self.games().all(GameRecord::is_finished) {
            Status::Complete
        } else {
            Status::InProgress
        }
    }

    /// Brings the games in line with the match. It follows every change, since a game is also read alone.
    pub(crate) fn settle(&mut self) {
        let latest_ball = self.games().filter_map(|game| game.arrivals.latest()).max();
        let league_id = self.fixture.as_ref().map(|fixture| fixture.league_id);
        for bowler in &mut self.bowlers {
            let stop = match (bowler.has_withdrawn, league_id) {
                (true, Some(_)) => Some(Stop::WithBlind),
                (has_withdrawn, _) => (has_withdrawn || self.has_ended).then_some(Stop::Plain),
            };
            for (number, game) in (1..).zip(&mut bowler.games) {
                game.number = NonZeroU32::new(number);
                game.league_id = league_id;
                game.match_tags.clone_from(&self.tags);
                game.bowler = (!bowler.is_vacant).then(|| bowler.name.clone());
                if bowler.is_vacant && game.presence == Presence::Bowling {
                    game.presence = Presence::Absent;
                }
                let is_unfinished =
                    game.presence == Presence::Bowling && game.play.next().is_some();
                game.stop = stop.filter(|_| is_unfinished);
                game.arrivals.number_the_new(latest_ball.map_or(0, |latest| latest + 1));
            }
            bowler.blinds.retain(|&index, _| bowler.games[index].presence == Presence::Absent);
        }
    }
}

impl Bowler {
    /// One for each game, which is `None` unless they bowled it to the end.
    pub(crate) fn complete_scores(&self) -> impl Iterator<Item = Option<u16>> {
        self.games.iter().map(|game| (game.status() == Status::Complete).then(|| game.play.score()))
    }

    /// The numbers of the games for which they are marked so.
    pub(crate) fn game_numbers(&self, presence: Presence) -> Vec<usize> {
        (1..)
            .zip(&self.games)
            .filter(|(_, game)| game.presence == presence)
            .map(|(number, _)| number)
            .collect()
    }
}
