//! Scoring a game that is sent whole.

use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::Result,
    games::SentBalls,
    http::{reply, request::Write},
    scoring::{FrameCount, GameType, ListedBall, Rules, Scoreboard},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"notation": "X 7/ X 9"})))]
pub(super) struct GameToScore {
    rules: Option<Rules>,
    /// How many frames it has: 10, unless given. The last one works as a tenth does.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 10)]
    frame_count: Option<FrameCount>,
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
            .game(GameType::of(game.rules, game.frame_count)?)?
            .scoreboard(),
    )
}
