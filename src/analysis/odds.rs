//! Builds the reply that gives one game's odds.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Model, ModelAverage, ModelKind,
    distribution::Distribution,
    needs::Needs,
    summary::{Phrase, summary},
};
use crate::games::Play;

/// How the game will end, computed exactly for a model of the bowler.
#[derive(Serialize, ToSchema)]
pub(crate) struct Odds {
    model: ModelKind,
    /// The average that was assumed. Null for the uniform model.
    #[schema(required, value_type = Option<f64>)]
    average: Option<ModelAverage>,
    /// The expected final score.
    mean: f64,
    /// The 10th percentile: the lowest score that the game has at least a 10% chance of not
    /// exceeding.
    p10: usize,
    /// The 50th percentile, or median, of the final score.
    p50: usize,
    /// The 90th percentile of the final score.
    p90: usize,
    /// Every final score that is still possible, with its probability.
    distribution: Vec<ScoreChance>,
    /// The odds of reaching `target_score`. Null unless that was given.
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
    /// The probability of finishing with at least the target score.
    probability: f64,
    /// The easiest finish that reaches the target. Null unless the status is `possible`.
    #[schema(required)]
    needs: Option<Needs>,
    /// What is needed from the next ball on, such as "a spare and 8". Every finish that fits the
    /// words reaches the target. Null unless the status is `possible` and a short phrase exists.
    #[schema(required)]
    summary: Option<String>,
    /// Left out when there is no `summary`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    phrase: Option<Phrase>,
}

/// Whether the target is already certain, still possible or out of reach. The rules alone decide
/// this, however large or small the probability is.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TargetStatus {
    Clinched,
    Possible,
    OutOfReach,
}

impl TargetOdds {
    fn of(play: &Play, final_scores: &Distribution, score: u16) -> Self {
        let points_needed = score.saturating_sub(play.score());
        let state = play.balls().map(|game| game.state());
        let is_clinched = points_needed <= state.map_or(0, |state| state.fewest_points_left());
        let needs = state
            .filter(|_| !is_clinched)
            .and_then(|state| Needs::for_points(state, points_needed.into()));
        let (summary, phrase) = state
            .zip(needs.as_ref())
            .and_then(|(state, needs)| summary(state, points_needed, needs))
            .unzip();
        let status = match (is_clinched, &needs) {
            (true, _) => TargetStatus::Clinched,
            (_, Some(_)) => TargetStatus::Possible,
            (_, None) => TargetStatus::OutOfReach,
        };
        let probability = final_scores.mean_of(|reached| f64::from(reached >= score.into()));
        Self { score, status, probability, needs, summary, phrase }
    }
}

impl Odds {
    pub(crate) fn of(play: &Play, model: Model, target_score: Option<u16>) -> Self {
        let scores = model.final_score_of_play(play);
        let chance_below = scores.chance_below();
        let percentile = |share: f64| {
            // Without the small tolerance, rounding could skip a score that lands exactly on `share`.
            scores
                .iter()
                .map(|(score, _)| score)
                .find(|score| chance_below(score + 1) >= share - 1e-12)
                .unwrap_or_default()
        };
        let target = target_score.map(|score| TargetOdds::of(play, &scores, score));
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
