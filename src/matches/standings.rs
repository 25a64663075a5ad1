//! Totals, points and ranks.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;

use super::Up;
use crate::{
    matches::{MatchRecord, Points},
    scoring::Status,
    values::{Decimal, Name},
};

/// A team, or one bowler without a team.
pub(crate) struct Side {
    pub name: Name,
    pub bowler_indexes: Vec<usize>,
}

impl Side {
    pub(crate) fn bowler_numbers(&self) -> Vec<usize> {
        self.bowler_indexes.iter().map(|index| index + 1).collect()
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Totals {
    /// One for each game, handicap included. Null until that game counts.
    pub totals: Vec<Option<u32>>,
    /// Over the games that count, blinds included and handicap not.
    pub scratch: u32,
    /// Over the games that count, handicap included.
    pub total: u32,
}

/// One side's row in the standings.
#[derive(Serialize, ToSchema)]
pub(crate) struct Standing {
    pub name: Name,
    bowler_numbers: Vec<usize>,
    /// By `total`. Tied sides share a rank.
    pub rank: usize,
    #[serde(flatten)]
    pub pins: Totals,
    /// Ties split the points, so this may be a fraction.
    #[schema(value_type = f64)]
    pub points: Points,
    /// Whose ball is next on this side.
    #[schema(required)]
    up: Option<Up>,
}

impl MatchRecord {
    /// In lineup order.
    pub(crate) fn sides(&self) -> Vec<Side> {
        let mut sides: Vec<Side> = Vec::new();
        for (index, bowler) in self.bowlers.iter().enumerate() {
            let team = bowler.team.as_ref().map(Name::folded);
            let is_theirs = |side: &&mut Side| {
                team.as_ref()
                    .is_some_and(|team| self.bowlers[side.bowler_indexes[0]].is_in_team(team))
            };
            match sides.iter_mut().find(is_theirs) {
                Some(side) => side.bowler_indexes.push(index),
                None => {
                    let name = bowler.team.as_ref().unwrap_or(&bowler.name).clone();
                    sides.push(Side { name, bowler_indexes: vec![index] });
                }
            }
        }
        sides
    }

    /// A game that nobody has reached is left out, or its handicaps and blinds would skew the totals.
    pub(crate) fn counts(&self, game_index: usize) -> bool {
        game_index == 0 || self.anyone_rolled(game_index) || self.everyone_finished(game_index - 1)
    }

    pub(crate) fn totals(&self, bowler_indexes: &[usize]) -> Totals {
        let bowlers = || bowler_indexes.iter().map(|&index| &self.bowlers[index]);
        let handicap: u32 = bowlers().map(|bowler| u32::from(self.handicap(bowler))).sum();
        let scratch_in = |game: usize| {
            bowlers().map(|bowler| u32::from(bowler.scratch(&bowler.games[game]))).sum()
        };
        let scratches: Vec<Option<u32>> = (0..self.game_count())
            .map(|game| self.counts(game).then(|| scratch_in(game)))
            .collect();
        let totals: Vec<_> =
            scratches.iter().map(|scratch| scratch.map(|pins| pins + handicap)).collect();
        Totals {
            scratch: scratches.iter().flatten().sum(),
            total: totals.iter().flatten().sum(),
            totals,
        }
    }

    /// Highest total first.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let row = |side: Side| Standing {
            bowler_numbers: side.bowler_numbers(),
            name: side.name,
            rank: 1,
            pins: self.totals(&side.bowler_indexes),
            points: Decimal(0.0),
            up: self.up_among(side.bowler_indexes),
        };
        let mut rows: Vec<_> = self.sides().into_iter().map(row).collect();
        for game in (0..self.game_count()).filter(|&game| self.everyone_finished(game)) {
            award(&mut rows, self.point_values.game, |pins| pins.totals[game]);
        }
        if self.status() == Status::Complete {
            award(&mut rows, self.point_values.series, |pins| Some(pins.total));
        }
        rows.sort_by_key(|row| Reverse(row.pins.total));
        for index in 1..rows.len() {
            let tied = rows[index].pins.total == rows[index - 1].pins.total;
            rows[index].rank = if tied { rows[index - 1].rank } else { index + 1 };
        }
        rows
    }
}

/// Shares the points among the sides with the most pins.
fn award(rows: &mut [Standing], points: Points, pins: impl Fn(&Totals) -> Option<u32>) {
    let Some(most) = rows.iter().filter_map(|row| pins(&row.pins)).max() else { return };
    let winners: Vec<_> = rows.iter_mut().filter(|row| pins(&row.pins) == Some(most)).collect();
    let share = points.0 / winners.len() as f64;
    for winner in winners {
        winner.points.0 += share;
    }
}
