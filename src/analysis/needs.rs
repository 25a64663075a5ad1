//! The least finish that reaches a score.

use serde::Serialize;
use utoipa::ToSchema;

use super::graph::{Graph, PerRules, Solution};
use crate::scoring::{Outcome, State, Step};

/// A finish that reaches the target with the fewest strikes, then spares, then pins.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Needs {
    pub strikes: u8,
    pub spares: u8,
    /// The pins of each remaining ball.
    #[schema(value_type = Vec<u32>)]
    pub rolls: Vec<u8>,
}

/// The fields are in the order that makes one finish less than another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Finish {
    strikes: u8,
    spares: u8,
    pins: u8,
    first_ball: u8,
}

impl Needs {
    /// `None` if that many points are no longer there to be had.
    pub(super) fn for_points(mut state: State, mut points: usize) -> Option<Self> {
        static LEAST: PerRules<Solution<Vec<Finish>>> = PerRules::new();
        let least = LEAST.get(state.rules, || Graph::of(state.rules).solve(least_finishes));

        let Finish { strikes, spares, .. } = *least.at(state).get(points)?;
        let mut rolls = Vec::new();
        while !state.is_over() {
            let pins = least.at(state).get(points)?.first_ball;
            let step = state.step(pins);
            (state, points) = (step.next, points.saturating_sub(step.points.into()));
            rolls.push(pins);
        }
        Some(Self { strikes, spares, rolls })
    }
}

/// The least finish for each number of points wanted, up to the most there are.
fn least_finishes(state: State, balls: &[(Step, &Vec<Finish>)]) -> Vec<Finish> {
    let least = |wanted: usize| {
        let finishes = (0..).zip(balls).filter_map(|(pins, (step, later))| {
            let rest = later.get(wanted.saturating_sub(step.points.into()))?;
            Some(Finish {
                strikes: rest.strikes + u8::from(step.outcome == Outcome::Strike),
                spares: rest.spares + u8::from(step.outcome == Outcome::Spare),
                pins: rest.pins + pins,
                first_ball: pins,
            })
        });
        finishes.min().unwrap_or_default()
    };
    (0..=state.most_points_left().into()).map(least).collect()
}
