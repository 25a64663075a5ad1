//! How the sides and bowlers stand.

use std::cmp::Reverse;

use serde::Serialize;
use utoipa::ToSchema;

use super::{LastBall, MatchRecord, Points, Totals, Up, rounded};
use crate::values::{Decimal, Name};

pub(crate) struct Standings {
    /// Highest total first.
    pub sides: Vec<Standing>,
    /// Each bowler's place in their side's order, from 1.
    pub positions: Vec<usize>,
    pub bowler_points: Vec<f64>,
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
    /// Its bowlers' own points included. Ties split the points, so this may be a fraction.
    #[schema(value_type = f64)]
    pub points: Points,
    /// This and the next three are null outside a league.
    #[schema(required)]
    team_number: Option<usize>,
    #[schema(required, value_type = Option<f64>)]
    points_lost: Option<Points>,
    #[schema(required, value_type = Option<f64>)]
    points_unearned: Option<Points>,
    /// What its recap gave as its `points`.
    #[schema(required, value_type = Option<f64>)]
    points_override: Option<Points>,
    /// Once the match is complete: it has the most points, or the most pins where no points are at stake.
    pub winner: bool,
    /// The numbers of the games that it won or tied.
    games_won: Vec<usize>,
    /// The numbers of the games so far in which it is short of a legal lineup.
    pub games_forfeited: Vec<usize>,
    /// Whose ball is next on this side.
    #[schema(required)]
    up: Option<Up>,
    /// What an undo for this side would take back.
    #[schema(required)]
    last_ball: Option<LastBall>,
}

impl MatchRecord {
    pub(crate) fn standings(&self) -> Standings {
        let sides = self.sides();
        let (results, mut positions, mut rows) =
            (self.results(&sides), vec![0; self.bowlers.len()], Vec::new());
        // As its league's standings do. Other matches were released with every digit.
        let shown = |points| Decimal(if self.fixture.is_some() { rounded(points) } else { points });
        for (side, result) in sides.into_iter().zip(results.sides) {
            for (position, indexes) in (1..).zip(self.positions(&side)) {
                indexes.into_iter().for_each(|index| positions[index] = position);
            }
            let forfeited = (0..self.game_count())
                .filter(|&game| self.forfeits(&side, game) && self.counts(game));
            let team = self.league_team(&side.name);
            rows.push(Standing {
                team_number: team.map(|team| team.number),
                points_lost: team.map(|_| Decimal(result.lost)),
                points_unearned: team.map(|_| shown(result.unearned)),
                points_override: team.and_then(|team| team.points_override),
                bowler_numbers: side.bowler_numbers(),
                rank: 1,
                pins: self.totals(&side.bowler_indexes),
                points: shown(result.points),
                winner: result.is_winner,
                games_won: result.games_won,
                games_forfeited: forfeited.map(|game| game + 1).collect(),
                up: self.up_among(&side.bowler_indexes),
                last_ball: self.last_ball_among(&side.bowler_indexes),
                name: side.name,
            });
        }
        rows.sort_by_key(|row| Reverse(row.pins.total));
        for index in 1..rows.len() {
            let tied = rows[index].pins.total == rows[index - 1].pins.total;
            rows[index].rank = if tied { rows[index - 1].rank } else { index + 1 };
        }
        Standings {
            sides: rows,
            positions,
            bowler_points: results.bowler_points.into_iter().map(rounded).collect(),
        }
    }
}
