//! Models how a bowler bowls, for both the simulator and the exact odds.
//!
//! A bowler has bad, ordinary and good days. The skill model therefore draws one [`Form`] for each
//! game, and that form gives the chance of each ball.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    distribution::Distribution,
    graph::{Graph, PerRules, Solution},
    skill::Skill,
};
use crate::{games::Play, matches::Average, scoring::Game, values::Decimal};

/// An average within the range that the skill model covers.
pub(crate) type ModelAverage = Decimal<50, 250>;

const DEFAULT_AVERAGE: f64 = 150.0;
/// A bad, an ordinary and a good day. Each pair is the day's distance from the bowler's average, as
/// a multiple of [`SWINGS`], and the chance of such a day.
const DAYS: [(f64, f64); 3] = [(-1.0, 0.25), (0.0, 0.5), (1.0, 0.25)];
/// A swing is how many pins a good day adds to the average, or a bad day takes off. These are for
/// averages of 50, 100, 150, 200 and 250, and are fitted to the spread of league bowlers' scores.
const SWINGS: [f64; 5] = [2.0, 3.0, 6.0, 20.0, 16.0];
/// The mean score of the weakest form. All averages are blended from one fixed list of forms, so
/// that each form's odds are computed once and then shared.
const LOWEST_FORM_MEAN: f64 = 45.0;
/// The difference in mean score between neighbouring forms. It is small because blending two forms
/// widens the spread of scores.
const FORM_STEP: f64 = 5.0;
const FORM_COUNT: usize = 46;

/// How the bowler is modelled. `skill` is a real bowler of a given average. With `uniform`, every
/// pin count that a ball can have is equally likely.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ModelKind {
    #[default]
    Skill,
    Uniform,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Model {
    /// Every count, from none to all of the standing pins, is equally likely.
    Uniform,
    /// A real bowler of this average under standard rules.
    Skill(ModelAverage),
}

/// How well someone is bowling during one game. Given the form, each ball is independent of the
/// others.
pub(super) struct Form {
    /// This is `None` for the uniform model.
    skill: Option<Skill>,
    /// For each state of a game, the chance of each number of points still to come.
    points_to_come: PerRules<Solution<Vec<f64>>>,
}

impl Model {
    /// The skill model for a bowler's average, clamped to the model's range. A bowler with no
    /// average gets the default.
    pub(crate) fn for_average(average: Option<Average>) -> Self {
        Self::Skill(Decimal::clamped(average.map_or(DEFAULT_AVERAGE, |average| average.0)))
    }

    /// The forms that the bowler may be in for a game, each with its chance.
    pub(super) fn forms(self) -> Vec<(&'static Form, f64)> {
        static UNIFORM: Form = Form { skill: None, points_to_come: PerRules::new() };
        static SKILL_FORMS: [OnceLock<Form>; FORM_COUNT] = [const { OnceLock::new() }; FORM_COUNT];
        let Self::Skill(Decimal(average)) = self else { return vec![(&UNIFORM, 1.0)] };

        let swing: f64 =
            blend(average / 50.0 - 1.0).map(|(index, share)| share * SWINGS[index]).sum();
        let mut forms = Vec::new();
        for (swings, day_chance) in DAYS {
            let day_mean = average + swings * swing;
            for (index, share) in blend((day_mean - LOWEST_FORM_MEAN) / FORM_STEP) {
                let form = SKILL_FORMS[index].get_or_init(|| Form {
                    skill: Some(Skill::with_mean(LOWEST_FORM_MEAN + FORM_STEP * index as f64)),
                    points_to_come: PerRules::new(),
                });
                forms.push((form, day_chance * share));
            }
        }
        forms
    }

    /// The distribution of the final score. A game that is known only by its total is certain to
    /// end on that total.
    pub(super) fn final_score_of_play(self, play: &Play) -> Distribution {
        play.balls().map_or_else(
            || Distribution::certain(play.score().into()),
            |game| self.final_score(game),
        )
    }

    /// The exact distribution of the final score. Each form is weighted by how likely it makes the
    /// balls bowled so far, so a good start suggests a good day.
    pub(super) fn final_score(self, game: &Game) -> Distribution {
        let mut chances = vec![0.0; usize::from(game.state().most_points_left()) + 1];
        for (form, prior) in self.forms() {
            let likelihood: f64 = game
                .throws()
                .map(|throw| form.chance(throw.before.standing, throw.roll.pins()))
                .product();
            add_scaled(&mut chances, form.points_to_come_in(game), prior * likelihood);
        }
        let certain = game.state().fewest_points_left();
        chances.drain(..usize::from(certain));
        Distribution::new((game.score() + certain).into(), chances)
    }
}

impl Form {
    /// The chance that a ball knocks down exactly `pins` of the `standing` pins.
    pub(super) fn chance(&self, standing: u8, pins: u8) -> f64 {
        self.skill.map_or(1.0 / f64::from(standing + 1), |skill| skill.chance(standing, pins))
    }

    /// The chance of each number of points still to come in `game`, indexed by that number.
    fn points_to_come_in(&self, game: &Game) -> &[f64] {
        let solve = || {
            Graph::of(game.rules()).solve(|state, balls: &[(_, &Vec<f64>)]| {
                // A finished game has no balls to sum over, and is certain to add no points.
                let initial = if state.is_over() { 1.0 } else { 0.0 };
                let mut chances = vec![initial; usize::from(state.most_points_left()) + 1];
                for (pins, (step, after_ball)) in (0..).zip(balls) {
                    add_scaled(
                        &mut chances[step.points.into()..],
                        after_ball,
                        self.chance(state.standing, pins),
                    );
                }
                chances
            })
        };
        self.points_to_come.get(game.rules(), solve).at(game.state())
    }
}

fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

/// Splits a fractional position between the indexes on either side of it. For example, 2.25 gives
/// index 2 with a share of 0.75 and index 3 with a share of 0.25.
fn blend(position: f64) -> impl Iterator<Item = (usize, f64)> {
    let below = position as usize;
    let fraction = position.fract();
    [(below, 1.0 - fraction), (below + 1, fraction)].into_iter().filter(|&(_, share)| share > 0.0)
}
