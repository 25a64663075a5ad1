//! The sides that bowl against each other, and the games that each of them owns.

use std::sync::Arc;

use super::{Bowler, GameList, LineupEntry};
use crate::{
    games::{GameRecord, Presence},
    scoring::Status,
    values::{BowlerNumber, GameNumber},
};

/// A team, or a bowler who has no team together with their substitutes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Side {
    /// One series for each of its bowlers, in the order of their numbers. In a Baker or Scotch match,
    /// they all share one. It is never empty.
    pub series: Vec<Series>,
}

/// The games that one bowler bowls for a side, which is one line of the score sheet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    /// For a series that a whole side shares, this is the side's first bowler.
    pub bowler: BowlerNumber,
    /// One for each game of the match, including those that the bowler misses or skips.
    pub games: GameList,
}

impl Side {
    pub(crate) fn first_bowler(&self) -> BowlerNumber {
        self.series[0].bowler
    }

    /// Whether the side has a score in that game, even if it is only from blinds.
    pub(super) fn takes_part(&self, game: GameNumber) -> bool {
        self.series.iter().any(|series| series.games[game].status() != Status::Skipped)
    }
}

impl Series {
    pub(crate) fn has_scores(&self) -> bool {
        self.games.iter().any(|game| game.play.has_scores())
    }

    /// The score of each game, or `None` for a game that was not bowled to the end.
    pub(crate) fn complete_scores(&self) -> impl Iterator<Item = Option<u16>> {
        self.games.iter().map(|game| (game.status() == Status::Complete).then(|| game.play.score()))
    }

    /// The numbers of the games that have that presence.
    pub(crate) fn game_numbers(&self, presence: Presence) -> Vec<GameNumber> {
        GameNumber::enumerate(&self.games)
            .filter(|(_, game)| game.presence == presence)
            .map(|(number, _)| number)
            .collect()
    }

    /// Whether the bowler bowls that game in person.
    pub(super) fn bowls_in(&self, game: GameNumber) -> bool {
        !matches!(self.games[game].status(), Status::Absent | Status::Skipped)
    }
}

/// A match's bowlers, and the sides that they form. Cloning this copies no bowler and no game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GroupedLineup {
    pub(super) bowlers: Arc<Vec<Bowler>>,
    pub(super) sides: Vec<Side>,
}

impl GroupedLineup {
    /// Numbers the bowlers of a lineup, and hands each one's games to the side that they bowl for.
    pub(crate) fn of(lineup: Vec<LineupEntry>) -> Self {
        let mut bowlers = Vec::<Bowler>::with_capacity(lineup.len());
        let mut sides = Vec::<Side>::new();
        let bowler_count = lineup.len();
        for (number, LineupEntry { bowler, games }) in BowlerNumber::enumerate(lineup) {
            let first_bowlers = || sides.iter().map(|side| &bowlers[side.first_bowler()]);
            let side_index = match &bowler.team {
                // This runs for most reads of a match, so the cheap exact comparison is tried first.
                Some(team) => first_bowlers()
                    .position(|first| first.team == bowler.team)
                    .or_else(|| first_bowlers().position(|first| first.is_in_team(team))),
                None => first_bowlers()
                    .position(|first| first.team.is_none() && first.seat == bowler.seat),
            };
            let series = Series { bowler: number, games };
            match side_index {
                Some(_) if series.games.is_empty() => {}
                Some(index) => sides[index].series.push(series),
                None => {
                    let room = if bowler.team.is_some() { bowler_count } else { 1 };
                    let mut side = Side { series: Vec::with_capacity(room) };
                    side.series.push(series);
                    sides.push(side);
                }
            }
            bowlers.push(bowler);
        }
        Self { bowlers: Arc::new(bowlers), sides }
    }

    /// The reverse of [`Self::of`].
    pub(crate) fn entries(&self) -> impl Iterator<Item = LineupEntry> {
        BowlerNumber::enumerate(self.bowlers()).map(|(number, bowler)| {
            let series = self.all_series().find(|series| series.bowler == number);
            let games = series.map(|series| series.games.clone()).unwrap_or_default();
            LineupEntry { bowler: bowler.clone(), games }
        })
    }

    pub(crate) fn bowlers(&self) -> &[Bowler] {
        &self.bowlers
    }

    pub(super) fn all_series(&self) -> impl Iterator<Item = &Series> + Clone {
        self.sides.iter().flat_map(|side| &side.series)
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.all_series().flat_map(|series| &series.games)
    }
}
