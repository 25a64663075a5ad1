use std::{collections::BTreeSet, num::NonZeroU32, time::Duration};

use uuid::Uuid;

use super::Settings;
use crate::{
    games::{GameRecord, Presence},
    scoring::{Rules, Status},
    values::{Bounded, Decimal, Name, RetryKeys, Tags, Time, Token},
};

pub(crate) type Average = Decimal<0, 300>;
pub(crate) type Handicap = Bounded<u16, 0, 300>;
pub(super) type GameNumber = Bounded<usize, 1, 12>;
pub(super) type BowlerNumber = Bounded<usize, 1, 24>;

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
}

impl MatchRecord {
    pub(crate) const TOKEN_LIFE: Duration = Duration::from_secs(24 * 60 * 60);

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
        for bowler in &mut self.bowlers {
            for (number, game) in (1..).zip(&mut bowler.games) {
                game.number = NonZeroU32::new(number);
                game.match_tags.clone_from(&self.tags);
                game.bowler = (!bowler.is_vacant).then(|| bowler.name.clone());
                if bowler.is_vacant && game.presence == Presence::Bowling {
                    game.presence = Presence::Absent;
                }
                let is_unfinished =
                    game.presence == Presence::Bowling && game.play.next().is_some();
                game.is_stopped = is_unfinished && (self.has_ended || bowler.has_withdrawn);
                game.arrivals.number_the_new(latest_ball.map_or(0, |latest| latest + 1));
            }
        }
    }
}

impl Bowler {
    /// The numbers of the games for which they are marked so.
    pub(crate) fn game_numbers(&self, presence: Presence) -> Vec<usize> {
        (1..)
            .zip(&self.games)
            .filter(|(_, game)| game.presence == presence)
            .map(|(number, _)| number)
            .collect()
    }
}
