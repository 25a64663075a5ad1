//! Who wins the points for each game and for the series, between sides and between the bowlers in
//! each position.

use std::cmp::Reverse;

use super::{EnteredTeam, MatchRecord, Points, Series, Side};
use crate::{
    scoring::Status,
    values::{BowlerNumber, GameNumber},
};

/// The points that a match has decided so far.
pub(crate) struct MatchPoints {
    /// In the order of the match's sides.
    pub sides: Vec<SidePoints>,
    /// Each bowler's own points, in the order of their numbers.
    pub bowlers: Vec<f64>,
}

#[derive(Clone, Default)]
pub(crate) struct SidePoints {
    /// This includes its bowlers' own points.
    pub won: f64,
    /// Worked out only where lineups have a fixed size, since that fixes what is at stake.
    pub lost: f64,
    /// Points that nobody won, for example because an unopposed side bowled too far below its average.
    pub unearned: f64,
    pub games_won: Vec<GameNumber>,
    pub is_winner: bool,
}

impl SidePoints {
    fn add(&mut self, points: f64, is_earned: bool) {
        if is_earned {
            self.won += points;
        } else {
            self.unearned += points;
        }
    }
}

/// What one side's position bowled, in a game or in the series.
struct PositionScore<'a> {
    side_index: usize,
    series: &'a [&'a Series],
    pins: u32,
    /// Who gets the points if it wins. A blind or a vacancy has nobody.
    bowler: Option<BowlerNumber>,
}

impl MatchPoints {
    pub(crate) fn of(record: &MatchRecord) -> Self {
        let values = record.settings.point_values;
        let mut points = Self {
            sides: vec![SidePoints::default(); record.sides().len()],
            bowlers: vec![0.0; record.bowlers().len()],
        };
        let games = Vec::from_iter(record.game_numbers());
        // A game that was under way when a best of was won gives nothing.
        let deciding_game = record.deciding_game();
        let is_needed = |game: GameNumber| deciding_game.is_none_or(|deciding| game <= deciding);
        for &game in games.iter().filter(|&&game| record.is_decided(game) && is_needed(game)) {
            for winner in points.award_to_sides(record, &[game], values.game) {
                points.sides[winner].games_won.push(game);
            }
            points.award_to_positions(record, &[game], values.bowler_game);
        }
        let mut series_winners = None;
        if record.status() == Status::Complete {
            series_winners = Some(points.award_to_sides(record, &games, values.series));
            points.award_to_positions(record, &games, values.bowler_series);
        }
        if let Some(lineup_size) = record.competition_rules.lineup_size {
            points.count_lost(record, lineup_size);
        }
        if let Some(series_winners) = series_winners {
            points.mark_winners(record, series_winners);
        }
        points
    }

    /// The points that were set by hand for a team, limited to what is at stake. The owner may have
    /// lowered the point values since they were set.
    pub(crate) fn overridden(record: &MatchRecord, team: &EnteredTeam) -> Option<f64> {
        let lineup_size = record.competition_rules.lineup_size?;
        let at_stake =
            record.settings.point_values.at_stake(lineup_size, record.game_count(), true);
        Some(team.points_override?.0.min(round_points(at_stake)))
    }

    /// Gives `value` to the side with the most pins over these games, or splits it in a tie. It
    /// returns the indexes of the sides that won.
    fn award_to_sides(
        &mut self,
        record: &MatchRecord,
        games: &[GameNumber],
        value: Points,
    ) -> Vec<usize> {
        let sides = record.sides();
        let mut winners = sides_with_most_pins(record, games);
        let share = value.0 / winners.len() as f64;
        let is_opposed = is_opposed(record, games);
        winners.retain(|&index| {
            let side = &sides[index];
            let is_earned = is_opposed || is_near_average(record, side, side.series.iter(), games);
            self.sides[index].add(share, is_earned);
            is_earned
        });
        winners
    }

    /// Gives `value` to the bowler with the most pins over these games, in each position.
    fn award_to_positions(&mut self, record: &MatchRecord, games: &[GameNumber], value: Points) {
        if value.0 <= 0.0 || record.format.is_shared() {
            return;
        }
        // These points are between exactly two sides. A third side that joins later is left out of
        // the games that it missed, so that it does not cancel points that were already won.
        let sides = record.sides();
        let is_in_games = |side: &Side| games.iter().any(|&game| side.takes_part(game));
        let rivals =
            sides.iter().enumerate().filter(|(_, side)| sides.len() <= 2 || is_in_games(side));
        let lineups = Vec::from_iter(rivals.map(|(index, side)| (index, record.positions(side))));
        if lineups.len() != 2 && record.competition_rules.lineup_size.is_none() {
            return;
        }
        let position_count =
            lineups.iter().map(|(_, positions)| positions.len()).max().unwrap_or(0);
        for position in 0..position_count {
            let scores = Vec::from_iter(lineups.iter().filter_map(|(side_index, positions)| {
                let side = &sides[*side_index];
                let series = positions.get(position)?;
                Some(PositionScore {
                    side_index: *side_index,
                    series,
                    pins: contested_pins(record, side, series.iter().copied(), games)?,
                    bowler: main_bowler(record, side, series, games),
                })
            }));
            self.award_to_position(record, games, value, &scores);
        }
    }

    fn award_to_position(
        &mut self,
        record: &MatchRecord,
        games: &[GameNumber],
        value: Points,
        scores: &[PositionScore],
    ) {
        let is_opposed = is_opposed(record, games);
        let winners = position_winners(record, games, scores);
        for score in &winners {
            let share = value.0 / winners.len() as f64;
            let side = &record.sides()[score.side_index];
            let is_earned =
                is_opposed || is_near_average(record, side, score.series.iter().copied(), games);
            if let Some(bowler) = score.bowler.filter(|_| is_earned) {
                self.bowlers[bowler] += share;
            }
            self.sides[score.side_index].add(share, is_earned);
        }
        if winners.is_empty() {
            // The highest score was a blind or a vacancy, which cannot win. A bowler who fell short
            // of it has not lost to anyone, so for their side the points are unearned.
            for score in scores.iter().filter(|score| score.bowler.is_some() || !is_opposed) {
                self.sides[score.side_index].add(value.0, false);
            }
        }
    }

    /// Applies points that were set by hand. Then whatever was at stake, and is neither won nor
    /// unearned, is lost.
    fn count_lost(&mut self, record: &MatchRecord, lineup_size: usize) {
        let values = record.settings.point_values;
        let decided = record.game_numbers().filter(|&game| record.is_decided(game)).count();
        let is_series_decided = decided > 0 && record.status() == Status::Complete;
        for (side, points) in record.sides().iter().zip(&mut self.sides) {
            let mut at_stake = values.at_stake(lineup_size, decided, is_series_decided);
            let team = record.entered_team(record.side_name(side));
            if let Some(overridden) = team.and_then(|team| Self::overridden(record, team)) {
                points.won = overridden;
                points.unearned = 0.0;
                at_stake = values.at_stake(lineup_size, record.game_count(), true);
            }
            points.lost = round_points(at_stake - points.won - points.unearned).max(0.0);
        }
    }

    /// The match goes to the side with the most points. If it is not played for points, it goes to
    /// the side that won the series. In a best of, only games won count.
    fn mark_winners(&mut self, record: &MatchRecord, series_winners: Vec<usize>) {
        let values = record.settings.point_values;
        let has_bowler_points = record.sides().len() == 2
            && record.format.is_individual()
            && values.bowler_game.0 + values.bowler_series.0 > 0.0;
        let winners = if record.is_best_of {
            indexes_of_highest(record.wins().0.into_iter().map(|won| (won > 0.0).then_some(won)))
        } else if values.game.0 + values.series.0 > 0.0 || has_bowler_points {
            let won = self.sides.iter().map(|side| round_points(side.won));
            indexes_of_highest(won.map(|won| (won > 0.0).then_some(won)))
        } else {
            series_winners
        };
        for index in winners {
            self.sides[index].is_winner = true;
        }
    }
}

/// The indexes of the sides that have the most pins over these games.
pub(super) fn sides_with_most_pins(record: &MatchRecord, games: &[GameNumber]) -> Vec<usize> {
    let pins = |side: &Side| contested_pins(record, side, side.series.iter(), games);
    indexes_of_highest(record.sides().iter().map(pins))
}

/// Those of a position's scores that win its points.
fn position_winners<'a>(
    record: &MatchRecord,
    games: &[GameNumber],
    scores: &'a [PositionScore<'a>],
) -> Vec<&'a PositionScore<'a>> {
    let blinds_win = record.competition_rules.blinds.win_points;
    // Between two blinds or vacancies, the points go to the team that won.
    let goes_by_team = blinds_win && scores.iter().all(|score| score.bowler.is_none());
    let pins = scores.iter().map(|score| {
        let side = &record.sides()[score.side_index];
        match goes_by_team {
            true => contested_pins(record, side, side.series.iter(), games),
            false => Some(score.pins),
        }
    });
    let highest = indexes_of_highest(pins).into_iter().map(|index| &scores[index]);
    highest.filter(|score| blinds_win || score.bowler.is_some()).collect()
}

/// Whether at least two sides contest any of these games.
fn is_opposed(record: &MatchRecord, games: &[GameNumber]) -> bool {
    games
        .iter()
        .any(|&game| record.sides().iter().filter(|side| record.contests(side, game)).count() > 1)
}

/// Whether unopposed bowlers, taken together, came close enough to their averages to earn the points.
fn is_near_average<'a>(
    record: &MatchRecord,
    side: &Side,
    series: impl Iterator<Item = &'a Series> + Clone,
    games: &[GameNumber],
) -> bool {
    let Some(allowance) = record.competition_rules.earn_within else { return true };
    let mut margin = 0;
    for &game in games.iter().filter(|&&game| record.contests(side, game)) {
        for series in series.clone() {
            let Some(scratch) = record.scratch(series, game) else { continue };
            let average = record.average(series).unwrap_or(record.settings.vacancy_score);
            margin += i32::from(scratch + allowance) - i32::from(average);
        }
    }
    margin >= 0
}

/// The pins of some of a side's series, handicap included, in those of the games that it contests.
fn contested_pins<'a>(
    record: &MatchRecord,
    side: &Side,
    series: impl Iterator<Item = &'a Series> + Clone,
    games: &[GameNumber],
) -> Option<u32> {
    games
        .iter()
        .filter(|&&game| record.contests(side, game))
        .filter_map(|&game| record.pins(series.clone(), game))
        .reduce(|sum, more| sum + more)
}

/// Of the bowlers who shared a position, the one who bowled the most of these games. If two bowled
/// as many, it is the one who bowled first.
fn main_bowler(
    record: &MatchRecord,
    side: &Side,
    position: &[&Series],
    games: &[GameNumber],
) -> Option<BowlerNumber> {
    let claims = position.iter().filter_map(|series| {
        let bowled =
            || games.iter().filter(|&&game| record.contests(side, game) && series.bowls_in(game));
        Some((Reverse(bowled().count()), bowled().next()?, series.bowler))
    });
    claims.min().map(|(.., bowler)| bowler)
}

/// The indexes of the highest values, of which a tie has several. A `None` cannot be the highest.
fn indexes_of_highest<T: PartialOrd + Copy>(values: impl Iterator<Item = Option<T>>) -> Vec<usize> {
    let values = Vec::from_iter(values);
    let highest =
        values.iter().flatten().copied().reduce(|one, other| if other > one { other } else { one });
    (0..values.len()).filter(|&index| highest.is_some() && values[index] == highest).collect()
}

/// Rounds points to millionths, because shares such as tenths do not add up exactly in floating point.
pub(crate) fn round_points(points: f64) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    (points * 1e6).round() / 1e6 + 0.0
}
