//! Baker and Scotch doubles, in which a side bowls one game together.
//!
//! Such a side has a single [`Series`], which goes by the number of its first bowler. Each of its games
//! remembers who threw every ball. `team_lineup` has the changes to who bowls.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Average, Bowler, Handicap, MatchRecord, Series};
use crate::{
    error::{Error, Result, message},
    games::GameRecord,
    scoring::{BallOutcome, Game},
    values::{BowlerNumber, Decimal, Name},
};

/// Who bowls a game. In `baker`, a side's bowlers take the frames of one game in turn. In `scotch_doubles`,
/// two partners take its balls in turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MatchFormat)]
pub(crate) enum Format {
    #[default]
    Individual,
    Baker,
    ScotchDoubles,
}

impl Format {
    /// Whether a side bowls one game together.
    pub(crate) fn is_shared(self) -> bool {
        self != Self::Individual
    }

    pub(crate) fn is_individual(&self) -> bool {
        !self.is_shared()
    }
}

/// A side's handicap for each game, in place of the mean of its bowlers'.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SideHandicap {
    // The field names are part of the storage format.
    pub team: Name,
    #[schema(value_type = u16, maximum = 300)]
    pub handicap: Handicap,
}

/// What one bowler has thrown in their side's games.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contribution {
    /// The frames in which they threw a ball.
    pub frames: usize,
    pub strikes: usize,
    pub spares: usize,
}

impl MatchRecord {
    /// Those who bowl a series: its one bowler, or a whole side with its bench.
    pub(crate) fn bowlers_of(&self, series: &Series) -> impl Iterator<Item = BowlerNumber> {
        let first = series.bowler;
        let team = self.bowler(first).team.as_ref().filter(|_| self.format.is_shared());
        BowlerNumber::enumerate(self.bowlers())
            .filter(move |(number, bowler)| {
                *number == first || team.is_some_and(|team| bowler.is_in_team(team))
            })
            .map(|(number, _)| number)
    }

    /// Those who take turns in a series now, starting with the lead-off.
    pub(super) fn rotation(&self, series: &Series) -> Vec<BowlerNumber> {
        let playing = self.bowlers_of(series).filter(|&number| !self.bowler(number).is_benched);
        let mut rotation = Vec::from_iter(playing);
        rotation.sort_by_key(|&number| self.bowler(number).seat);
        rotation
    }

    /// Who throws the next ball of one of the series' games, which is in that frame.
    pub(super) fn next_thrower(
        &self,
        series: &Series,
        game: &GameRecord,
        frame: u8,
    ) -> BowlerNumber {
        if self.format.is_individual() {
            return series.bowler;
        }
        by_turn(self.format, &self.rotation(series), frame, game.throwers.len())
    }

    /// A side's one handicap. It goes by those who started, so a substitution rescores no game.
    pub(super) fn side_handicap(&self, series: &Series) -> u16 {
        let first = self.bowler(series.bowler);
        match self.side_handicaps.iter().find(|given| first.is_in_team(&given.team)) {
            Some(given) => given.handicap.0,
            None => {
                mean(self.starters(series).map(|bowler| self.own_handicap(bowler))).unwrap_or(0)
            }
        }
    }

    /// The mean of those starters' averages that are known.
    pub(super) fn side_average(&self, series: &Series) -> Option<u16> {
        mean(self.starters(series).filter_map(|bowler| bowler.average).map(Average::floor))
    }

    /// What a bowler brings to their side's handicap.
    pub(crate) fn own_handicap(&self, bowler: &Bowler) -> u16 {
        let by_formula = || self.handicap_for(bowler.average.map(Decimal::floor)?);
        bowler.handicap.map(u16::from).or_else(by_formula).unwrap_or(0)
    }

    fn starters(&self, series: &Series) -> impl Iterator<Item = &Bowler> {
        self.bowlers_of(series)
            .map(|number| self.bowler(number))
            .filter(|bowler| !bowler.is_reserve)
    }

    /// Until a side has a score, its reserves are simply those on its bench.
    pub(super) fn update_reserves(&mut self) {
        let unstarted = self.all_series().filter(|series| !series.has_scores());
        // Editing a bowler copies all of them, so only those who have moved to or from the bench are edited.
        let moved = unstarted
            .flat_map(|series| self.bowlers_of(series))
            .filter(|&number| self.bowler(number).is_reserve != self.bowler(number).is_benched);
        for number in Vec::from_iter(moved) {
            let bowler = self.bowler_mut(number);
            bowler.is_reserve = bowler.is_benched;
        }
    }

    /// Gives each ball that was added or corrected its thrower, and forgets those of balls that are gone.
    pub(super) fn update_throwers(&mut self, is_wanted: impl Fn(&Series) -> bool) {
        let format = self.format;
        let wanted = self.all_series().filter(|series| is_wanted(series));
        let rotations = Vec::from_iter(wanted.map(|series| self.rotation(series)));
        for (series, rotation) in self.series_mut().filter(|it| is_wanted(it)).zip(rotations) {
            for game in &mut series.games {
                game.throwers = throwers(format, &rotation, game);
            }
        }
    }

    /// Corrects who threw each ball of a game.
    pub(crate) fn set_throwers(&mut self, game_id: Uuid, numbers: &[BowlerNumber]) -> Result<()> {
        let is_its_series = |series: &&Series| series.games.iter().any(|game| game.id == game_id);
        let series = self.all_series().find(is_its_series).filter(|_| self.format.is_shared());
        let side = Vec::from_iter(series.into_iter().flat_map(|series| self.bowlers_of(series)));
        let game = self.game_mut(game_id)?;
        let frames = ball_frames(game);
        if side.is_empty()
            || numbers.len() != frames.len()
            || !numbers.iter().all(|number| side.contains(number))
        {
            let detail = message!(
                "bad_throwers",
                "In a Baker or Scotch game, `thrown_by` names a bowler of the side for each ball. \
                 This game has {count}.",
                count = frames.len()
            );
            return Err(Error::invalid("thrown_by", detail));
        }
        game.throwers = frames.into_iter().zip(numbers.iter().copied()).collect();
        Ok(())
    }

    /// What each bowler has thrown, in the order of their numbers.
    pub(crate) fn contributions(&self) -> Vec<Contribution> {
        let mut all = vec![Contribution::default(); self.bowlers().len()];
        for game in self.games() {
            let throws = game.play.balls().into_iter().flat_map(Game::throws);
            for (index, (throw, thrower)) in throws.zip(&game.throwers).enumerate() {
                let own = &mut all[thrower.1];
                own.frames += usize::from(!game.throwers[..index].contains(thrower));
                own.strikes += usize::from(throw.step.outcome == BallOutcome::Strike);
                own.spares += usize::from(throw.step.outcome == BallOutcome::Spare);
            }
        }
        all
    }
}

/// Whose turn it is to throw a ball in that frame, after that many balls of the game.
fn by_turn(
    format: Format,
    rotation: &[BowlerNumber],
    frame: u8,
    balls_before: usize,
) -> BowlerNumber {
    let turn = if format == Format::Baker { usize::from(frame) - 1 } else { balls_before };
    rotation[turn % rotation.len()]
}

/// The frame of each of the game's balls.
fn ball_frames(game: &GameRecord) -> Vec<u8> {
    game.play.balls().into_iter().flat_map(Game::throws).map(|throw| throw.before.frame).collect()
}

/// Who threw each ball that the game has now, given who threw those that it had before.
fn throwers(
    format: Format,
    rotation: &[BowlerNumber],
    game: &GameRecord,
) -> Vec<(u8, BowlerNumber)> {
    let frames = ball_frames(game);
    let mut throwers = Vec::with_capacity(frames.len());
    for (index, &frame) in frames.iter().enumerate() {
        let remembered = if format == Format::Baker {
            // A correction may add a ball to a frame, and that is also the ball of whoever bowled the
            // frame. A ball that was just thrown is not, since a substitute may have come in.
            let is_just_thrown = index + 1 == frames.len() && game.arrival_order.has_new_ball();
            let in_frame = || game.throwers.iter().filter(|(other, _)| *other == frame);
            let ball = frames[..index].iter().filter(|&&other| other == frame).count();
            in_frame().nth(ball).or_else(|| in_frame().next_back().filter(|_| !is_just_thrown))
        } else {
            // Partners alternate through the whole game, so a correction that adds a ball shifts the rest.
            game.throwers.get(index)
        };
        let by_turn = || by_turn(format, rotation, frame, index);
        throwers.push((frame, remembered.map_or_else(by_turn, |&(_, bowler)| bowler)));
    }
    throwers
}

/// Rounds down.
fn mean(values: impl Iterator<Item = u16>) -> Option<u16> {
    let values = Vec::from_iter(values);
    values.iter().sum::<u16>().checked_div(values.len() as u16)
}
