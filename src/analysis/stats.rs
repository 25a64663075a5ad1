//! Adds up one bowler's statistics, one game at a time.

use std::{cmp::Reverse, collections::HashMap};

use serde::Serialize;
use utoipa::ToSchema;

use super::series::SeriesTally;
use crate::{
    games::GameRecord,
    scoring::{BallOutcome, FRAMES, Game, PERFECT, PinSet, Rules, Status},
    values::Zone,
};

/// A bowler's statistics over complete ten-frame games that were not simulated, and had no bumpers.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = PlainStats)]
pub(crate) struct Stats {
    /// How many games were counted.
    pub games: u64,
    /// How many of the games were recorded ball by ball, and not only as a total. Only these count
    /// towards `longest_strike_run`, `frames`, `clean_games`, `first_ball_average`, the strike, spare and split rates, and
    /// `leaves`.
    games_with_balls: u64,
    /// The sum of the scores.
    pinfall: u64,
    /// The mean score. Null if there are no games.
    #[schema(required)]
    pub average: Option<f64>,
    /// The highest score. Null if there are no games.
    #[schema(required)]
    pub high_game: Option<u16>,
    /// The highest three-game total. Three or more games with one `started_at` are a series: the first
    /// three. The day's other games, in order, make one more. Null if there is no series.
    #[schema(required)]
    high_series: Option<u16>,
    /// How many games were 200 or more. That includes the 300s.
    games_of_200: u64,
    games_of_300: u64,
    /// The most strikes in a row within one game.
    longest_strike_run: u8,
    /// How each frame went, from the first to the tenth. The tenth counts by its first rack.
    frames: Vec<FrameResults>,
    /// How many games had no open frame.
    clean_games: u64,
    /// The mean pin count of the first ball at a full rack. Null if no game's balls are known.
    #[schema(required)]
    first_ball_average: Option<f64>,
    /// Strikes made. Every first ball at a full rack counts as a chance.
    strikes: Rate,
    /// Spares made. Every second ball at a rack counts as a chance.
    spares: Rate,
    /// Spares made when one pin was standing.
    single_pin_spares: Rate,
    /// Spares made after a split.
    splits: Rate,
    /// Spares made for each set of pins left standing, with the most frequent first. Only balls
    /// that were recorded with `standing` are counted.
    leaves: Vec<Leave>,
}

#[derive(Serialize, ToSchema)]
struct FrameResults {
    number: u8,
    strikes: u64,
    spares: u64,
    opens: u64,
}

/// How often something was made, out of the chances to make it.
#[derive(Clone, Copy, Default, Serialize, ToSchema)]
struct Rate {
    made: u64,
    chances: u64,
}

/// A set of pins left by a first ball, and how often the bowler made the spare.
#[derive(Serialize, ToSchema)]
struct Leave {
    #[schema(value_type = Vec<u32>)]
    standing: PinSet,
    made: u64,
    chances: u64,
}

impl Rate {
    fn count(&mut self, made: bool) {
        self.chances += 1;
        self.made += u64::from(made);
    }
}

/// The running totals from which [`Stats`] are made.
#[derive(Default)]
pub(crate) struct StatsTally {
    stats: Stats,
    first_ball_pins: u64,
    /// The strikes, spares and opens of each frame.
    frames: [[u64; 3]; FRAMES as usize],
    leaves: HashMap<PinSet, Rate>,
    series: SeriesTally,
}

impl StatsTally {
    /// Whether a game counts towards statistics for `rules`. A game with a seed was simulated, so
    /// it never counts.
    pub(crate) fn should_count(record: &GameRecord, rules: Rules) -> bool {
        record.status() == Status::Complete
            && record.play.rules() == rules
            && record.seed.is_none()
            && record.is_regulation()
    }

    /// Games must be added newest first, as the store lists them. `zone` decides which day each
    /// game was bowled on.
    pub(crate) fn add(&mut self, record: &GameRecord, zone: Zone) {
        let score = record.play.score();
        self.series.add(record, score, zone);
        self.stats.games += 1;
        self.stats.games_of_200 += u64::from(score >= 200);
        self.stats.games_of_300 += u64::from(score == PERFECT);
        self.stats.pinfall += u64::from(score);
        self.stats.high_game = self.stats.high_game.max(Some(score));
        if let Some(game) = record.play.balls() {
            self.add_balls(game);
        }
    }

    fn add_balls(&mut self, game: &Game) {
        let stats = &mut self.stats;
        let mut first_ball = None;
        let mut is_clean = true;
        let mut strike_run = 0;
        for throw in game.throws() {
            let outcome = throw.step.outcome;
            strike_run = if outcome == BallOutcome::Strike { strike_run + 1 } else { 0 };
            stats.longest_strike_run = stats.longest_strike_run.max(strike_run);
            let [strikes, spares, opens] = &mut self.frames[usize::from(throw.before.frame) - 1];
            match outcome {
                _ if throw.before.filling => {}
                BallOutcome::Strike => *strikes += 1,
                BallOutcome::Spare => *spares += 1,
                BallOutcome::Open => *opens += 1,
                BallOutcome::Leave => {}
            }
            if throw.before.fresh_rack {
                stats.strikes.count(outcome == BallOutcome::Strike);
                self.first_ball_pins += u64::from(throw.step.counted);
                first_ball = Some(throw.roll);
                continue;
            }
            let made = outcome == BallOutcome::Spare;
            // Missing a spare with a fill ball does not make the tenth frame open.
            is_clean &= made || throw.before.filling;
            stats.spares.count(made);
            if throw.before.standing == 1 {
                stats.single_pin_spares.count(made);
            }
            if first_ball.is_some_and(|roll| roll.is_split()) {
                stats.splits.count(made);
            }
            if let Some(leave) = first_ball.and_then(|roll| roll.left()) {
                self.leaves.entry(leave).or_default().count(made);
            }
        }
        stats.games_with_balls += 1;
        stats.clean_games += u64::from(is_clean);
    }

    pub(crate) fn finish(self) -> Stats {
        let mean = |sum: u64, count: u64| (count > 0).then(|| sum as f64 / count as f64);
        let leave = |(standing, Rate { made, chances })| Leave { standing, made, chances };
        let mut leaves: Vec<_> = self.leaves.into_iter().map(leave).collect();
        leaves.sort_by_cached_key(|leave| {
            (Reverse(leave.chances), Vec::from_iter(leave.standing.iter()))
        });
        Stats {
            average: mean(self.stats.pinfall, self.stats.games),
            first_ball_average: mean(self.first_ball_pins, self.stats.strikes.chances),
            leaves,
            frames: Vec::from_iter((1..).zip(self.frames).map(
                |(number, [strikes, spares, opens])| FrameResults {
                    number,
                    strikes,
                    spares,
                    opens,
                },
            )),
            high_series: self.series.highest().map(|series| series.total()),
            ..self.stats
        }
    }
}
