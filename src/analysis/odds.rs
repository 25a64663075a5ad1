//! One game's odds.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Model, ModelAverage, ModelKind, needs::Needs, summary::summary};
use crate::games::Play;

/// How the game will end, computed exactly for a model of the bowler.
#[derive(Serialize, ToSchema)]
pub(crate) struct Odds {
    model: ModelKind,
    /// The average that was assumed. Null for the uniform model.
    #[schema(required, value_type = Option<f64>)]
    average: Option<ModelAverage>,
    mean: f64,
    /// The lowest score that the game has a 10% chance of not passing. Likewise `p50` and `p90`.
    p10: usize,
    p50: usize,
    p90: usize,
    /// Every final score that is still possible.
    distribution: Vec<ScoreChance>,
    /// Null unless `target_score` was given.
    #[schema(required)]
    target: Option<TargetOdds>,
}

#[derive(Serialize, ToSchema)]
struct ScoreChance {
    score: usize,
    probability: f64,
}

#[derive(Serialize, ToSchema)]
struct TargetOdds {
    score: u16,
    status: TargetStatus,
    /// Of reaching that score or more.
    probability: f64,
    /// Null unless the status is `possible`.
    #[schema(required)]
    needs: Option<Needs>,
    /// What is needed from the next ball on, such as "a spare and 8". Every finish that fits the words
    /// reaches the target. Null unless the status is `possible` and a short phrase exists.
    #[schema(required)]
    summary: Option<String>,
}

/// By the rules, and not by how small or large the probability is.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TargetStatus {
    Clinched,
    Possible,
    OutOfReach,
}

impl Odds {
    pub(crate) fn of(play: &Play, model: Model, target_score: Option<u16>) -> Self {
        let scores = model.outcome(play);
        let below = scores.below();
        let percentile = |share: f64| {
            // The allowance keeps rounding from passing over a score whose share is exactly this.
            scores
                .iter()
                .map(|(score, _)| score)
                .find(|score| below(score + 1) >= share - 1e-12)
                .unwrap_or_default()
        };
        let target = target_score.map(|score| {
            let (short, state) =
                (score.saturating_sub(play.score()), play.balls().map(|game| game.state()));
            let needs = state
                .filter(|_| short > 0)
                .and_then(|state| Needs::for_points(state, short.into()));
            let summary =
                state.zip(needs.as_ref()).and_then(|(state, needs)| summary(state, short, needs));
            let status = match (short, &needs) {
                (0, _) => TargetStatus::Clinched,
                (_, Some(_)) => TargetStatus::Possible,
                (_, None) => TargetStatus::OutOfReach,
            };
            let probability = scores.mean_of(|reached| f64::from(reached >= score.into()));
            TargetOdds { score, status, probability, needs, summary }
        });
        let (kind, average) = match model {
            Model::Uniform => (ModelKind::Uniform, None),
            Model::Skill(average) => (ModelKind::Skill, Some(average)),
        };
        let possible = scores.iter().filter(|&(_, chance)| chance > 0.0);
        Self {
            model: kind,
            average,
            mean: scores.mean_of(|score| score as f64),
            p10: percentile(0.1),
            p50: percentile(0.5),
            p90: percentile(0.9),
            distribution: possible
                .map(|(score, probability)| ScoreChance { score, probability })
                .collect(),
            target,
        }
    }
}
