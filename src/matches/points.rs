//! Who wins each game and the series, as sides and position by position.

use std::cmp::Reverse;

use super::{MatchRecord, Points, Side};
use crate::scoring::Status;

/// What the match has decided so far.
pub(crate) struct Results {
    /// In the order of the sides.
    pub sides: Vec<SideResult>,
    /// In the order of the bowlers' numbers.
    pub bowler_points: Vec<f64>,
}

#[derive(Clone, Default)]
pub(crate) struct SideResult {
    /// Its bowlers' own points included.
    pub points: f64,
    /// This and `unearned` only mean something in a league.
    pub lost: f64,
    pub unearned: f64,
    pub games_won: Vec<usize>,
    pub is_winner: bool,
}

impl SideResult {
    fn add(&mut self, points: f64, is_won: bool) {
        *if is_won { &mut self.points } else { &mut self.unearned } += points;
    }
}

/// One position's pins in a game or a series, and who would get the points for them. For a blind or
/// a vacancy that is nobody.
type Effort = (u32, Option<usize>);

impl MatchRecord {
    pub(crate) fn results(&self, sides: &[Side]) -> Results {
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
        let most_pins = (self.status() == Status::Complete)
            .then(|| self.award(sides, &games, values.series, values.bowler_series, &mut results));
        self.balance(sides, &mut results);
        let Some(most_pins) = most_pins else { return results };
        let between_bowlers =
            if sides.len() == 2 { values.bowler_game.0 + values.bowler_series.0 } else { 0.0 };
        let winners = match values.game.0 + values.series.0 + between_bowlers > 0.0 {
            true => leaders(
                results.sides.iter().map(|side| Some(rounded(side.points)).filter(|&it| it > 0.0)),
            ),
            false => most_pins,
        };
        winners.into_iter().for_each(|side| results.sides[side].is_winner = true);
        results
    }

    /// Hands out the points for these games taken together, and says which sides won them.
    fn award(
        &self,
        sides: &[Side],
        games: &[usize],
        for_side: Points,
        for_bowler: Points,
        results: &mut Results,
    ) -> Vec<usize> {
        let mut winners = leaders(
            sides.iter().map(|side| Some(self.effort(side, &side.bowler_indexes, games)?.0)),
        );
        let (share, must_earn) = (for_side.0 / winners.len() as f64, self.must_earn(sides, games));
        winners.retain(|&side| {
            let wins = !must_earn || self.earns(&sides[side], &sides[side].bowler_indexes, games);
            results.sides[side].add(share, wins);
            wins
        });
        if for_bowler.0 > 0.0 {
            self.award_positions(sides, games, for_bowler, results);
        }
        winners
    }

    fn award_positions(
        &self,
        sides: &[Side],
        games: &[usize],
        points: Points,
        results: &mut Results,
    ) {
        // A side that joins later must not undo what two had between them until then.
        let is_rival = |&side: &usize| {
            sides.len() <= 2 || games.iter().any(|&game| self.takes_part(&sides[side], game))
        };
        let rivals = Vec::from_iter((0..sides.len()).filter(is_rival));
        if rivals.len() != 2 && self.fixture.is_none() {
            return;
        }
        let must_earn = self.must_earn(sides, games);
        let lineups =
            Vec::from_iter(rivals.iter().map(|&side| (side, self.positions(&sides[side]))));
        for position in 0..lineups.iter().map(|(_, lineup)| lineup.len()).max().unwrap_or(0) {
            let efforts = Vec::from_iter(lineups.iter().filter_map(|(side, lineup)| {
                let indexes = lineup.get(position)?;
                Some((*side, indexes, self.effort(&sides[*side], indexes, games)?))
            }));
            let best = efforts.iter().map(|(.., (pins, _))| *pins).max();
            let credited =
                Vec::from_iter(efforts.iter().filter_map(|&(side, indexes, (pins, who))| {
                    Some((side, indexes, who.filter(|_| Some(pins) == best)?))
                }));
            for &(side, indexes, bowler) in &credited {
                let share = points.0 / credited.len() as f64;
                let wins = !must_earn || self.earns(&sides[side], indexes, games);
                results.bowler_points[bowler] += if wins { share } else { 0.0 };
                results.sides[side].add(share, wins);
            }
            // The best was a blind or a vacancy, so nobody beat these.
            for &(side, _, (_, who)) in efforts.iter().filter(|_| credited.is_empty()) {
                if who.is_some() || must_earn {
                    results.sides[side].add(points.0, false);
                }
            }
        }
    }

    /// In a league, points are not won just because nobody opposed any of the games.
    fn must_earn(&self, sides: &[Side], games: &[usize]) -> bool {
        let is_opposed =
            |&game: &usize| sides.iter().filter(|it| self.contests(it, game)).count() > 1;
        self.fixture.is_some() && !games.iter().any(is_opposed)
    }

    /// Whether these bowlers together came near enough to their averages, in the games that their side contests.
    fn earns(&self, side: &Side, bowler_indexes: &[usize], games: &[usize]) -> bool {
        let Some(within) = self.fixture.as_ref().and_then(|it| it.earn_within) else { return true };
        let margins = games.iter().filter(|&&game| self.contests(side, game)).flat_map(|&game| {
            bowler_indexes.iter().map(|&index| &self.bowlers[index]).filter_map(move |bowler| {
                let average = self.average(bowler).unwrap_or(self.settings.vacancy_score);
                Some(i32::from(self.scratch(bowler, game)? + within) - i32::from(average))
            })
        });
        margins.sum::<i32>() >= 0
    }

    /// In a league, whatever was at stake and is neither won nor unearned is lost.
    fn balance(&self, sides: &[Side], results: &mut Results) {
        let Some(fixture) = &self.fixture else { return };
        let stake = |games, with_series| {
            self.settings.point_values.at_stake(fixture.lineup_size, games, with_series)
        };
        let decided = (0..self.game_count()).filter(|&game| self.is_decided(game)).count();
        for (side, result) in sides.iter().zip(&mut results.sides) {
            let at_stake =
                match self.league_team(&side.name).and_then(|team| self.points_override(team)) {
                    Some(points) => {
                        (result.points, result.unearned) = (points, 0.0);
                        stake(self.game_count(), true)
                    }
                    None => stake(decided, decided > 0 && self.status() == Status::Complete),
                };
            result.lost = rounded(at_stake - result.points - result.unearned).max(0.0);
        }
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
fn leaders<T: PartialOrd + Copy>(figures: impl Iterator<Item = Option<T>>) -> Vec<usize> {
    let figures: Vec<_> = figures.collect();
    let highest = figures
        .iter()
        .flatten()
        .copied()
        .reduce(|one, other| if other > one { other } else { one });
    (0..figures.len()).filter(|&place| highest.is_some() && figures[place] == highest).collect()
}

/// To millionths, since shares such as tenths do not add up exactly.
pub(crate) fn rounded(points: f64) -> f64 {
    (points * 1e6).round() / 1e6 + 0.0
}
