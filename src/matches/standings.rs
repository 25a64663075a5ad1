//! A match's standings: each side's pins, points and rank.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    LastBall, MatchPoints, MatchRecord, Points, Side, Totals, Up, points::SidePoints, round_points,
};
use crate::values::{BowlerNumber, Decimal, GameNumber, Name, TeamNumber};

pub(crate) struct Standings {
    /// Highest total first.
    pub sides: Vec<Standing>,
    /// Each bowler's place in their side's order, from 1.
    pub positions: Vec<usize>,
    pub bowler_points: Vec<f64>,
}

/// One side's pins, points and rank.
#[derive(Serialize, ToSchema)]
#[schema(as = SideResult)]
pub(crate) struct Standing {
    pub name: Name,
    #[schema(value_type = Vec<usize>)]
    pub bowler_numbers: Vec<BowlerNumber>,
    /// By `total`. Tied sides share a rank.
    pub rank: usize,
    #[serde(flatten)]
    pub pins: Totals,
    /// The side's points, including those that its bowlers won themselves. Ties split the points,
    /// so this may be a fraction.
    #[schema(value_type = f64)]
    pub points: Points,
    /// This and the next three are null outside a league.
    #[schema(required, value_type = Option<usize>)]
    team_number: Option<TeamNumber>,
    #[schema(required, value_type = Option<f64>)]
    points_lost: Option<Points>,
    #[schema(required, value_type = Option<f64>)]
    points_unearned: Option<Points>,
    /// Points that the team's recap set by hand.
    #[schema(required, value_type = Option<f64>)]
    points_override: Option<Points>,
    /// True once the match is complete, if this side has the most points. Where no points are at
    /// stake, it goes by pins. With `best_of`, it goes by `wins`.
    pub winner: bool,
    /// The games that it has won, where a tie is half a win. This is present only with `best_of`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<f64>)]
    wins: Option<Points>,
    /// The pins added to each of its games. This is present only in a Baker or Scotch match.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    handicap: Option<u16>,
    /// The numbers of the games that it won or tied.
    #[schema(value_type = Vec<usize>)]
    games_won: Vec<GameNumber>,
    /// The numbers of the games so far in which it is short of a legal lineup.
    #[schema(value_type = Vec<usize>)]
    pub games_forfeited: Vec<GameNumber>,
    /// Whose ball is next on this side.
    #[schema(required)]
    up: Option<Up>,
    /// What an undo for this side would take back.
    #[schema(required)]
    last_ball: Option<LastBall>,
}

impl Standings {
    pub(crate) fn of(record: &MatchRecord) -> Self {
        let points = MatchPoints::of(record);
        let mut positions = vec![0; record.bowlers().len()];
        let mut rows = Vec::new();
        let mut wins = record.best_of().into_iter().flat_map(|_| record.wins().0);
        for (side, side_points) in record.sides().iter().zip(points.sides) {
            note_positions(record, side, &mut positions);
            let wins = wins.next().map(Decimal);
            rows.push(Standing { wins, ..Standing::unranked(record, side, side_points) });
        }
        rows.sort_by_key(|row| Reverse(row.pins.total));
        for index in 1..rows.len() {
            let is_tied = rows[index].pins.total == rows[index - 1].pins.total;
            rows[index].rank = if is_tied { rows[index - 1].rank } else { index + 1 };
        }
        let bowler_points = points.bowlers.into_iter().map(round_points).collect();
        Self { sides: rows, positions, bowler_points }
    }
}

/// Bowlers who share a seat share a position. Those on the bench who have no position come last.
fn note_positions(record: &MatchRecord, side: &Side, positions: &mut [usize]) {
    let numbers = record.bowler_numbers(side);
    let playing = numbers.iter().map(|&number| record.bowler(number)).filter(|own| !own.is_benched);
    let seats = BTreeSet::from_iter(playing.map(|bowler| bowler.seat));
    for number in numbers {
        let index = seats.iter().position(|&seat| seat == record.bowler(number).seat);
        positions[number.index()] = index.unwrap_or(seats.len()) + 1;
    }
}

impl Standing {
    fn unranked(record: &MatchRecord, side: &Side, points: SidePoints) -> Self {
        // Points are rounded where a competition adds them up, so that both show the same figures.
        // A match that stands alone shows every digit, as clients of the first release expect.
        let to_points =
            |points| Decimal(if record.owner.is_some() { round_points(points) } else { points });
        let is_forfeited = |&game: &GameNumber| record.forfeits(side, game) && record.counts(game);
        let name = record.side_name(side);
        let team = record.entered_team(name);
        Self {
            name: name.clone(),
            bowler_numbers: record.bowler_numbers(side),
            rank: 1,
            pins: record.totals(&side.series),
            points: to_points(points.won),
            team_number: team.map(|team| team.number),
            points_lost: team.map(|_| Decimal(points.lost)),
            points_unearned: team.map(|_| to_points(points.unearned)),
            points_override: team.and_then(|team| team.points_override),
            winner: points.is_winner,
            wins: None,
            handicap: record.format.is_shared().then(|| record.handicap(&side.series[0])),
            games_won: points.games_won,
            games_forfeited: record.game_numbers().filter(is_forfeited).collect(),
            up: record.up_among(&side.series),
            last_ball: record.last_ball_among(&side.series),
        }
    }
}
