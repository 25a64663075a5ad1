//! Scoring a game that is sent whole.

use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::Result,
    games::SentBalls,
    http::{reply, request::Write},
    scoring::{ListedBall, Rules, Scoreboard},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"notation": "X 7/ X 9"})))]
pub(super) struct GameToScore {
    rules: Option<Rules>,
    rolls: Option<Vec<ListedBall>>,
    /// Marks or pin counts, in place of `rolls`.
    notation: Option<String>,
}

/// Score a game without storing it
#[utoipa::path(post, path = "/score", tag = "games", request_body = GameToScore, responses(
    (status = 200, description = "The scoreboard.", body = Scoreboard),
))]
pub(super) async fn score_game(Write(game, _): Write<GameToScore>) -> Result<Response> {
    reply::json(
        &SentBalls::of(game.rolls, game.notation)?
            .game(game.rules.unwrap_or_default())?
            .scoreboard(),
    )
}
