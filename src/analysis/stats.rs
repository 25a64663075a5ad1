//! One bowler's statistics, summed a game at a time.

use std::{cmp::Reverse, collections::HashMap};

use serde::Serialize;
use utoipa::ToSchema;

use super::series::SeriesTally;
use crate::{
    games::GameRecord,
    scoring::{Game, Outcome, PinSet, Rules, Status},
    values::Zone,
};

/// A bowler's statistics over complete games that were not simulated.
#[derive(Default, Serialize, ToSchema)]
#[schema(as = PlainStats)]
pub(crate) struct Stats {
    pub games: u64,
    /// Those of them whose balls are known. Only they count in `clean_games` and the figures after it.
    games_with_balls: u64,
    /// The sum of the scores.
    pinfall: u64,
    /// Null without games, as are `high_game` and `first_ball_average`.
    #[schema(required)]
    pub average: Option<f64>,
    #[schema(required)]
    pub high_game: Option<u16>,
    /// The best sum of the first three complete games of a match, or of one day outside matches.
    #[schema(required)]
    high_series: Option<u16>,
    /// Games with no open frame.
    clean_games: u64,
    #[schema(required)]
    first_ball_average: Option<f64>,
    /// Every first ball at a fresh rack is a chance.
    strikes: Rate,
    /// Every second ball thrown is a chance.
    spares: Rate,
    single_pin_spares: Rate,
    splits: Rate,
    /// Commonest first. Only balls recorded with `standing` show here.
    leaves: Vec<Leave>,
}

#[derive(Clone, Copy, Default, Serialize, ToSchema)]
struct Rate {
    made: u64,
    chances: u64,
}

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

#[derive(Default)]
pub(crate) struct Tally {
    stats: Stats,
    first_ball_pins: u64,
    leaves: HashMap<PinSet, Rate>,
    series: SeriesTally,
}

impl Tally {
    /// Whether a game counts towards statistics under those rules.
    pub(crate) fn counts(record: &GameRecord, rules: Rules) -> bool {
        record.status() == Status::Complete && record.play.rules() == rules && record.seed.is_none()
    }

    /// Games must come in the order of lists. `zone` says which day each is on.
    pub(crate) fn add(&mut self, record: &GameRecord, zone: Zone) {
        let score = record.play.score();
        self.series.add(record, score, zone);
        self.stats.games += 1;
        self.stats.pinfall += u64::from(score);
        self.stats.high_game = self.stats.high_game.max(Some(score));
        if let Some(game) = record.play.balls() {
            self.add_balls(game);
        }
    }

    fn add_balls(&mut self, game: &Game) {
        let stats = &mut self.stats;
        let (mut first_ball, mut clean) = (None, true);
        for throw in game.throws() {
            let outcome = throw.step.outcome;
            if throw.before.fresh_rack {
                stats.strikes.count(outcome == Outcome::Strike);
                self.first_ball_pins += u64::from(throw.step.counted);
                first_ball = Some(throw.roll);
                continue;
            }
            let made = outcome == Outcome::Spare;
            clean &= made || throw.before.filling;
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
        stats.clean_games += u64::from(clean);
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
            high_series: self.series.highest(),
            ..self.stats
        }
    }
}
