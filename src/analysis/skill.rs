//! Gives the chance of each ball at a given skill. `docs/rules/odds.md` credits the data.

use super::graph::Graph;
use crate::scoring::{RACK, Rules, State, Step};

/// Skill levels from the worst to the best. The columns are the fields of [`Skill`], and each row
/// is labelled with the average of the bowlers that it came from. A skill between two rows is
/// interpolated. The first and last rows have no data behind them, and only extend the trend.
///
/// The data for averages from 101 to 142 comes from casual games. Those rows were made steadier
/// than the data, so that their scores have the spread of league bowlers' scores.
#[rustfmt::skip]
const SKILL_LEVELS: [[f64; 5]; 9] = [
    // strike, wild, nine, single_pin_spare, complete_miss
    [0.003, 0.980, 0.27, 0.03, 0.90],
    [0.070, 0.570, 0.28, 0.18, 0.78], // 78
    [0.120, 0.360, 0.29, 0.31, 0.68], // 101
    [0.200, 0.130, 0.33, 0.41, 0.56], // 128
    [0.255, 0.080, 0.34, 0.50, 0.48], // 142
    [0.360, 0.045, 0.41, 0.77, 0.20], // 174
    [0.490, 0.015, 0.50, 0.88, 0.13], // 201
    [0.610, 0.008, 0.58, 0.95, 0.08], // professionals
    [0.950, 0.003, 0.70, 0.99, 0.05],
];
/// The chance that a wild first ball knocks down 0, 1, 2 and so on up to 6 pins.
const WILD_BALL_PINS: [f64; 7] = [0.43, 0.16, 0.02, 0.14, 0.06, 0.11, 0.08];
/// The chance of 6, 7 and 8 pins for a first ball that is not wild, a strike or a nine.
const DECENT_BALL_PINS: [f64; 3] = [0.18, 0.40, 0.42];
/// The chance of a spare with 1 to 9 pins standing, relative to the chance with one pin.
const SPARE_FALLOFF: [f64; 9] = [1.0, 0.73, 0.60, 0.52, 0.47, 0.44, 0.42, 0.41, 0.40];

/// The five rates that describe how well someone bowls.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The share of first balls that are strikes.
    strike: f64,
    /// The share of the other first balls that miss the pocket badly.
    wild: f64,
    /// The share of first balls, among those neither wild nor strikes, that knock down nine.
    nine: f64,
    /// The chance of making a single-pin spare.
    single_pin_spare: f64,
    /// The share of missed two-pin spares in which the ball hits neither pin.
    complete_miss: f64,
}

impl Skill {
    /// Finds, by bisection, the skill whose games have this mean score under standard rules.
    pub(super) fn with_mean(mean: f64) -> Self {
        let mut low = 0.0;
        let mut high = (SKILL_LEVELS.len() - 1) as f64;
        for _ in 0..24 {
            let middle = (low + high) / 2.0;
            if Self::at_level(middle).mean() < mean {
                low = middle;
            } else {
                high = middle;
            }
        }
        Self::at_level(low)
    }

    /// `level` is a fractional index into [`SKILL_LEVELS`].
    fn at_level(level: f64) -> Self {
        let below = SKILL_LEVELS[level as usize];
        let above = SKILL_LEVELS[level as usize + 1];
        let [strike, wild, nine, single_pin_spare, complete_miss] = std::array::from_fn(|column| {
            below[column] + level.fract() * (above[column] - below[column])
        });
        Self { strike, wild, nine, single_pin_spare, complete_miss }
    }

    fn mean(self) -> f64 {
        let means = Graph::of(Rules::Standard).solve(|state, balls| {
            let expected_points = |(pins, (step, after_ball)): (u8, &(Step, &f64))| {
                self.chance(state.standing, pins) * (f64::from(step.points) + *after_ball)
            };
            (0..).zip(balls).map(expected_points).sum()
        });
        *means.at(State::start(Rules::Standard))
    }

    /// The chance that a ball knocks down exactly `pins` of the `standing` pins. A second ball at
    /// all ten pins is treated as a first ball.
    pub(super) fn chance(self, standing: u8, pins: u8) -> f64 {
        if standing == RACK {
            self.first_ball(pins.into())
        } else {
            self.second_ball(standing, pins)
        }
    }

    fn first_ball(self, pins: usize) -> f64 {
        let decent = match pins {
            10 => return self.strike,
            9 => self.nine,
            6..=8 => (1.0 - self.nine) * DECENT_BALL_PINS[pins - 6],
            _ => 0.0,
        };
        (1.0 - self.strike)
            * (self.wild * WILD_BALL_PINS.get(pins).unwrap_or(&0.0) + (1.0 - self.wild) * decent)
    }

    fn second_ball(self, standing: u8, pins: u8) -> f64 {
        let spare = self.single_pin_spare * SPARE_FALLOFF[usize::from(standing) - 1];
        let left = f64::from(standing);
        // This is the share of missed spares that hit no pin. It falls as more pins stand.
        let hits_nothing = if standing == 1 {
            1.0
        } else {
            self.complete_miss.powf(0.6 * left - 0.2).max(self.complete_miss / 4.0)
        };
        match pins {
            0 => (1.0 - spare) * hits_nothing,
            _ if pins == standing => spare,
            _ => {
                // A near miss is likelier than a graze, so each count is weighted by its pins.
                // The weights 1, 2 and so on up to `left - 1` have this sum.
                let total_weight = left * (left - 1.0) / 2.0;
                (1.0 - spare) * (1.0 - hits_nothing) * f64::from(pins) / total_weight
            }
        }
    }
}
