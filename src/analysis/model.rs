//! The models of a bowler, which the simulator plays and the odds sum over.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    distribution::Distribution,
    graph::{Graph, PerRules, Solution},
    skill::Skill,
};
use crate::{games::Play, matches::Average, scoring::Game, values::Decimal};

pub(crate) type ModelAverage = Decimal<50, 250>;

const USUAL_AVERAGE: f64 = 150.0;
/// A bad, an ordinary and a good game: how many swings each is from the average, and its chance.
const DAYS: [(f64, f64); 3] = [(-1.0, 0.25), (0.0, 0.5), (1.0, 0.25)];
/// The swing in pins at averages of 50, 100 and so on, fitted to league bowlers' spread.
const SWINGS: [f64; 5] = [2.0, 3.0, 6.0, 20.0, 16.0];
/// Every average is a blend of the same few forms, so that what follows from each is worked out once.
const LOWEST_FORM: f64 = 45.0;
/// Blending two forms adds spread, so they stand close together.
const FORM_STEP: f64 = 5.0;
const FORMS: usize = 46;

#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ModelKind {
    #[default]
    Skill,
    Uniform,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Model {
    /// Every count from none to all of the pins standing is as likely.
    Uniform,
    /// A real bowler of this average under standard rules.
    Skill(ModelAverage),
}

/// How someone bowls for one game, in which each ball is independent.
pub(super) struct Form {
    /// `None` is uniform.
    skill: Option<Skill>,
    /// From each state, the chance of each number of points still to come.
    futures: PerRules<Solution<Vec<f64>>>,
}

impl Model {
    /// For someone who may have an average, which may be out of the model's range.
    pub(crate) fn like(average: Option<Average>) -> Self {
        Self::Skill(Decimal::clamped(average.map_or(USUAL_AVERAGE, |average| average.0)))
    }

    /// The forms that a game may draw, with their chances.
    pub(super) fn forms(self) -> Vec<(&'static Form, f64)> {
        static UNIFORM: Form = Form { skill: None, futures: PerRules::new() };
        static LADDER: [OnceLock<Form>; FORMS] = [const { OnceLock::new() }; FORMS];
        let Self::Skill(Decimal(average)) = self else { return vec![(&UNIFORM, 1.0)] };

        let swing: f64 =
            blend(average / 50.0 - 1.0).map(|(index, share)| share * SWINGS[index]).sum();
        let rungs = DAYS.into_iter().flat_map(|(swings, chance)| {
            blend((average + swings * swing - LOWEST_FORM) / FORM_STEP)
                .map(move |(rung, share)| (rung, chance * share))
        });
        let form = |rung: usize| Form {
            skill: Some(Skill::with_mean(LOWEST_FORM + FORM_STEP * rung as f64)),
            futures: PerRules::new(),
        };
        rungs.map(|(rung, chance)| (LADDER[rung].get_or_init(|| form(rung)), chance)).collect()
    }

    pub(super) fn outcome(self, play: &Play) -> Distribution {
        play.balls().map_or_else(
            || Distribution::certain(play.score().into()),
            |game| self.final_score(game),
        )
    }

    /// The final score's exact distribution. The balls so far shift the weights of the forms.
    pub(super) fn final_score(self, game: &Game) -> Distribution {
        let mut chances = vec![0.0; usize::from(game.state().most_points_left()) + 1];
        for (form, prior) in self.forms() {
            let so_far =
                game.throws().map(|throw| form.chance(throw.before.standing, throw.roll.pins()));
            add_scaled(&mut chances, form.future(game), prior * so_far.product::<f64>());
        }
        Distribution::new(game.score().into(), chances)
    }
}

impl Form {
    pub(super) fn chance(&self, standing: u8, pins: u8) -> f64 {
        self.skill.map_or(1.0 / f64::from(standing + 1), |skill| skill.chance(standing, pins))
    }

    fn future(&self, game: &Game) -> &[f64] {
        let solve = || {
            Graph::of(game.rules()).solve(|state, balls: &[(_, &Vec<f64>)]| {
                let mut chances =
                    vec![f64::from(state.is_over()); usize::from(state.most_points_left()) + 1];
                for (pins, (step, later)) in (0..).zip(balls) {
                    add_scaled(
                        &mut chances[step.points.into()..],
                        later,
                        self.chance(state.standing, pins),
                    );
                }
                chances
            })
        };
        self.futures.get(game.rules(), solve).at(game.state())
    }
}

fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

/// The whole numbers on either side of a position, with the shares that average to it.
fn blend(position: f64) -> impl Iterator<Item = (usize, f64)> {
    let (below, rest) = (position as usize, position.fract());
    [(below, 1.0 - rest), (below + 1, rest)].into_iter().filter(|&(_, share)| share > 0.0)
}
