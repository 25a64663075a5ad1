//! Finds the easiest way to finish a game that still reaches a target score.

use serde::Serialize;
use utoipa::ToSchema;

use super::graph::{Graph, PerRules, Solution};
use crate::scoring::{BallOutcome, State, Step};

/// The easiest finish that reaches the target: the one with the fewest strikes, then the fewest
/// spares, then the fewest pins.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Needs {
    pub strikes: u8,
    pub spares: u8,
    /// How many pins each remaining ball must knock down.
    #[schema(value_type = Vec<u32>)]
    pub rolls: Vec<u8>,
}

/// What a finish demands of the bowler. The derived ordering compares the fields from top to
/// bottom, so the smallest value is the easiest finish.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Finish {
    strikes: u8,
    spares: u8,
    pins: u8,
    first_ball: u8,
}

impl Needs {
    /// The easiest finish that adds at least `points`, or `None` if the game has fewer left.
    pub(super) fn for_points(mut state: State, mut points: usize) -> Option<Self> {
        static EASIEST: PerRules<Solution<Vec<Finish>>> = PerRules::new();
        let rules = state.game_type.rules;
        let easiest = EASIEST.get(rules, || Graph::of(rules).solve(easiest_finishes));

        let Finish { strikes, spares, .. } = *easiest.at(state).get(points)?;
        let mut rolls = Vec::new();
        while !state.is_over() {
            let pins = easiest.at(state).get(points)?.first_ball;
            let step = state.step(pins);
            state = step.next;
            points = points.saturating_sub(step.points.into());
            rolls.push(pins);
        }
        Some(Self { strikes, spares, rolls })
    }
}

/// The easiest finish from `state` for each number of points wanted, indexed by that number.
fn easiest_finishes(state: State, balls: &[(Step, &Vec<Finish>)]) -> Vec<Finish> {
    let easiest = |wanted: usize| {
        let finishes = (0..).zip(balls).filter_map(|(pins, (step, after_ball))| {
            let rest = after_ball.get(wanted.saturating_sub(step.points.into()))?;
            Some(Finish {
                strikes: rest.strikes + u8::from(step.outcome == BallOutcome::Strike),
                spares: rest.spares + u8::from(step.outcome == BallOutcome::Spare),
                pins: rest.pins + pins,
                first_ball: pins,
            })
        });
        finishes.min().unwrap_or_default()
    };
    (0..=state.most_points_left().into()).map(easiest).collect()
}
