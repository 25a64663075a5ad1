//! Who wins each game and the series, as sides and position by position.

use std::cmp::Reverse;

use super::{MatchRecord, Points, Side};
use crate::scoring::Status;

/// What the match has decided so far.
pub(super) struct Results {
    /// In the order of the sides.
    pub sides: Vec<SideResult>,
    /// In the order of the bowlers' numbers.
    pub bowler_points: Vec<f64>,
}

#[derive(Clone, Default)]
pub(super) struct SideResult {
    /// Its bowlers' own points included.
    pub points: f64,
    pub games_won: Vec<usize>,
    pub is_winner: bool,
}

/// One position's pins in a game or a series, and who would get the points for them. For a blind or
/// a vacancy that is nobody.
type Effort = (u32, Option<usize>);

impl MatchRecord {
    pub(super) fn results(&self, sides: &[Side]) -> Results {
        let values = self.settings.point_values;
        let mut results = Results {
            sides: vec![SideResult::default(); sides.len()],
            bowler_points: vec![0.0; self.bowlers.len()],
        };
        let games = Vec::from_iter(0..self.game_count());
        for &game in games.iter().filter(|&&game| self.is_decided(game)) {
            for side in self.award(sides, &[game], values.game, values.bowler_game, &mut results) {
                results.sides[side].games_won.push(game + 1);
            }
        }
        if self.status() != Status::Complete {
            return results;
        }
        let most_pins =
            self.award(sides, &games, values.series, values.bowler_series, &mut results);
        let between_bowlers =
            if sides.len() == 2 { values.bowler_game.0 + values.bowler_series.0 } else { 0.0 };
        let winners = match values.game.0 + values.series.0 + between_bowlers > 0.0 {
            // In millionths, since shares such as thirds do not add up exactly.
            true => leaders(
                results
                    .sides
                    .iter()
                    .map(|side| Some((side.points * 1e6).round() as u64).filter(|&it| it > 0)),
            ),
            false => most_pins,
        };
        winners.into_iter().for_each(|side| results.sides[side].is_winner = true);
        results
    }

    /// Hands out the points for these games taken together, and says which sides had the most pins.
    fn award(
        &self,
        sides: &[Side],
        games: &[usize],
        for_side: Points,
        for_bowler: Points,
        results: &mut Results,
    ) -> Vec<usize> {
        let winners = leaders(
            sides.iter().map(|side| Some(self.effort(side, &side.bowler_indexes, games)?.0)),
        );
        for &side in &winners {
            results.sides[side].points += for_side.0 / winners.len() as f64;
        }
        // A side that joins later must not undo what two had between them until then.
        let is_rival = |&side: &usize| {
            sides.len() == 2 || games.iter().any(|&game| self.takes_part(&sides[side], game))
        };
        let Ok(rivals) = <[usize; 2]>::try_from(Vec::from_iter((0..sides.len()).filter(is_rival)))
        else {
            return winners;
        };
        let lineups = rivals.map(|side| self.positions(&sides[side]));
        for position in 0..lineups[0].len().max(lineups[1].len()) {
            let efforts = [0, 1].map(|rival| {
                self.effort(&sides[rivals[rival]], lineups[rival].get(position)?, games)
            });
            let best = leaders(efforts.iter().map(|effort| effort.map(|(pins, _)| pins)));
            let credited: Vec<_> = best
                .into_iter()
                .filter_map(|rival| Some((rivals[rival], efforts[rival]?.1?)))
                .collect();
            for &(side, bowler) in &credited {
                let share = for_bowler.0 / credited.len() as f64;
                results.bowler_points[bowler] += share;
                results.sides[side].points += share;
            }
        }
        winners
    }

    /// What some of a side's bowlers made in those of the games that the side contests.
    fn effort(&self, side: &Side, bowler_indexes: &[usize], games: &[usize]) -> Option<Effort> {
        let games: Vec<_> =
            games.iter().copied().filter(|&game| self.contests(side, game)).collect();
        let pins = games
            .iter()
            .filter_map(|&game| self.pins(bowler_indexes, game))
            .reduce(|sum, more| sum + more)?;
        // Whoever bowled the most of them, and of equals whoever bowled first.
        let shares = bowler_indexes.iter().filter_map(|&index| {
            let bowled = || games.iter().filter(move |&&game| self.bowls_in(index, game));
            Some((Reverse(bowled().count()), bowled().next()?, index))
        });
        Some((pins, shares.min().map(|(.., index)| index)))
    }
}

/// The places of the highest figures. `None` is out of the running.
fn leaders<T: Ord + Copy>(figures: impl Iterator<Item = Option<T>>) -> Vec<usize> {
    let figures: Vec<_> = figures.collect();
    let highest = figures.iter().flatten().max().copied();
    (0..figures.len()).filter(|&place| highest.is_some() && figures[place] == highest).collect()
}
