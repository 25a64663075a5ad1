//! The odds for a game or a match.

use axum::{extract::State, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    analysis::{MatchOdds, Model, ModelAverage, ModelKind, Odds},
    error::{Error, Result},
    games::{GameRecord, SentBalls},
    http::{
        App, Shared, reply,
        request::{Id, Query, Write},
    },
    matches::MatchRecord,
    scoring::{FrameCount, GameType, ListedBall, Rules},
    values::Bounded,
};

type TargetScore = Bounded<u16, 0, 1000>;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct OddsQuery {
    /// The average to assume. It defaults to the bowler's average in their match, or else to 150.
    #[param(value_type = Option<f64>, minimum = 50, maximum = 250)]
    average: Option<ModelAverage>,
    model: Option<ModelKind>,
    #[param(value_type = Option<u16>, maximum = 1000)]
    target_score: Option<TargetScore>,
}

/// The model that a request chose, if it chose one.
fn chosen(kind: Option<ModelKind>, average: Option<ModelAverage>) -> Result<Option<Model>> {
    match (kind.unwrap_or_default(), average) {
        (ModelKind::Skill, average) => Ok(average.map(Model::Skill)),
        (ModelKind::Uniform, None) => Ok(Some(Model::Uniform)),
        (ModelKind::Uniform, Some(_)) => {
            Err(Error::invalid("average", "The uniform model takes no `average`."))
        }
    }
}

/// A game's odds
#[utoipa::path(get, path = "/games/{id}/odds", tag = "analysis", params(OddsQuery), responses(
    (status = 200, description = "The odds.", body = Odds),
))]
pub(super) async fn get_game_odds(
    State(app): Shared,
    Id(id): Id,
    Query(query): Query<OddsQuery>,
) -> Result<Response> {
    let chosen = chosen(query.model, query.average)?;
    let record: GameRecord = app.store.get(id).await?;
    record.check_takes_balls()?;
    let mut average = None;
    if let (None, Some(match_id)) = (chosen, record.match_id) {
        let its_match: MatchRecord = app.store.get(match_id).await?;
        let series =
            its_match.all_series().find(|series| series.games.iter().any(|game| game.id == id));
        average = series.and_then(|series| its_match.average_for_odds(series));
    }
    let model = chosen.unwrap_or(Model::for_average(average));
    let target = query.target_score.map(|score| score.0);
    compute(&app, move || Ok(Odds::of(&record.play, model, target))).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"notation": "X 7/ X 9", "average": 170, "target_score": 200})))]
pub(super) struct GameToForecast {
    rules: Option<Rules>,
    /// How many frames it has: 10, unless given. The last one works as a tenth does.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 10)]
    frame_count: Option<FrameCount>,
    rolls: Option<Vec<ListedBall>>,
    notation: Option<String>,
    #[schema(value_type = Option<f64>, minimum = 50, maximum = 250)]
    average: Option<ModelAverage>,
    model: Option<ModelKind>,
    #[schema(value_type = Option<u16>, maximum = 1000)]
    target_score: Option<TargetScore>,
}

/// The odds of a game that is not stored
#[utoipa::path(post, path = "/odds", tag = "analysis", request_body = GameToForecast, responses(
    (status = 200, description = "The odds.", body = Odds),
))]
pub(super) async fn forecast_game(
    State(app): Shared,
    Write(sent, _): Write<GameToForecast>,
) -> Result<Response> {
    let model = chosen(sent.model, sent.average)?.unwrap_or(Model::for_average(None));
    let game_type = GameType::of(sent.rules, sent.frame_count)?;
    let play = SentBalls::of(sent.rolls, sent.notation)?.game(game_type)?.into();
    compute(&app, move || Ok(Odds::of(&play, model, sent.target_score.map(|score| score.0)))).await
}

/// Each side's chance of winning
#[utoipa::path(get, path = "/matches/{id}/odds", tag = "analysis", responses(
    (status = 200, description = "The odds for the game being bowled, and for the series.", body = MatchOdds),
))]
pub(super) async fn get_match_odds(State(app): Shared, Id(id): Id) -> Result<Response> {
    let record = app.store.get::<MatchRecord>(id).await?;
    compute(&app, move || MatchOdds::of(&record)).await
}

/// Runs a calculation on a blocking thread, with at most one for each core, so that odds cannot slow
/// down scoring.
async fn compute<T: Serialize>(
    app: &App,
    odds: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<Response> {
    let permit = app.odds_limiter.acquire(1).await?;
    let computing = tokio::task::spawn_blocking(move || {
        let _permit = permit;
        reply::json(&odds()?)
    });
    computing.await.map_err(Error::internal)?
}
