//! One game's odds.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Model, ModelAverage, ModelKind, needs::Needs};
use crate::scoring::Game;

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
    pub(crate) fn of(game: &Game, model: Model, target_score: Option<u16>) -> Self {
        let scores = model.final_score(game);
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
            let (status, needs) = match score.saturating_sub(game.score()) {
                0 => (TargetStatus::Clinched, None),
                short => match Needs::for_points(game.state(), short.into()) {
                    None => (TargetStatus::OutOfReach, None),
                    needs => (TargetStatus::Possible, needs),
                },
            };
            let probability = scores.mean_of(|reached| f64::from(reached >= score.into()));
            TargetOdds { score, status, probability, needs }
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
