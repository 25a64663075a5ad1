//! The chance of each ball for a bowler of a given skill. `docs/rules/odds.md` credits the data.

use super::graph::Graph;
use crate::scoring::{RACK, Rules, State, Step};

/// From the worst to the best, with the average that each was drawn from. A skill between two
/// rows blends them. The first and last rows only extend the trend. Those from 101 to 142 are steadier
/// than their ball counts, which come from casual games, to have the spread of league bowlers.
#[rustfmt::skip]
const ROWS: [[f64; 5]; 9] = [
    // strike, wild, nine, single, whiff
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
/// What a wild first ball takes, from no pins up.
const WILD: [f64; 7] = [0.43, 0.16, 0.02, 0.14, 0.06, 0.11, 0.08];
/// How a decent first ball that is neither a strike nor a nine divides among six, seven and eight.
const DECENT: [f64; 3] = [0.18, 0.40, 0.42];
/// The chance of a spare at one to nine pins, relative to that at one.
const SPARE_FALLOFF: [f64; 9] = [1.0, 0.73, 0.60, 0.52, 0.47, 0.44, 0.42, 0.41, 0.40];

#[derive(Clone, Copy)]
pub(super) struct Skill {
    strike: f64,
    /// The share of other first balls that miss the pocket badly.
    wild: f64,
    /// The share of the remaining ones that take nine.
    nine: f64,
    /// The chance of making a single pin.
    single: f64,
    /// The share of missed two-pin spares that take nothing.
    whiff: f64,
}

impl Skill {
    /// The skill whose games have this exact mean under standard rules.
    pub(super) fn with_mean(mean: f64) -> Self {
        let (mut low, mut high) = (0.0, (ROWS.len() - 1) as f64);
        for _ in 0..24 {
            let middle = (low + high) / 2.0;
            *if Self::at_level(middle).mean() < mean { &mut low } else { &mut high } = middle;
        }
        Self::at_level(low)
    }

    fn at_level(level: f64) -> Self {
        let (below, above) = (ROWS[level as usize], ROWS[level as usize + 1]);
        let [strike, wild, nine, single, whiff] = std::array::from_fn(|column| {
            below[column] + level.fract() * (above[column] - below[column])
        });
        Self { strike, wild, nine, single, whiff }
    }

    fn mean(self) -> f64 {
        let means = Graph::of(Rules::Standard).solve(|state, balls| {
            let worth = |(pins, (step, later)): (u8, &(Step, &f64))| {
                self.chance(state.standing, pins) * (f64::from(step.points) + *later)
            };
            (0..).zip(balls).map(worth).sum()
        });
        *means.at(State::start(Rules::Standard))
    }

    /// A second ball at ten pins is just another first ball.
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
            6..=8 => (1.0 - self.nine) * DECENT[pins - 6],
            _ => 0.0,
        };
        (1.0 - self.strike)
            * (self.wild * WILD.get(pins).unwrap_or(&0.0) + (1.0 - self.wild) * decent)
    }

    fn second_ball(self, standing: u8, pins: u8) -> f64 {
        let (spare, left) =
            (self.single * SPARE_FALLOFF[usize::from(standing) - 1], f64::from(standing));
        // More pins are harder to miss altogether, and a near miss is likelier than a graze.
        let nothing = if standing == 1 {
            1.0
        } else {
            self.whiff.powf(0.6 * left - 0.2).max(self.whiff / 4.0)
        };
        match pins {
            0 => (1.0 - spare) * nothing,
            _ if pins == standing => spare,
            _ => (1.0 - spare) * (1.0 - nothing) * f64::from(pins) / (left * (left - 1.0) / 2.0),
        }
    }
}
