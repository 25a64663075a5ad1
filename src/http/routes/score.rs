//! Scoring a game that is sent whole.

use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::{Error, Result},
    http::{reply, request::Write},
    scoring::{Ball, Game, ListedBall, Rules, Scoreboard},
};

/// Balls, given in one of the two ways.
pub(super) enum Balls {
    Listed(Vec<Ball>),
    Written(String),
}

impl Balls {
    pub(super) fn of(rolls: Option<Vec<ListedBall>>, notation: Option<String>) -> Result<Self> {
        match (rolls, notation) {
            (Some(_), Some(_)) => {
                Err(Error::invalid("notation", "Send `rolls` or `notation`, not both."))
            }
            (None, Some(text)) => Ok(Self::Written(text)),
            (rolls, None) => {
                Ok(Self::Listed(rolls.into_iter().flatten().map(|ball| ball.0).collect()))
            }
        }
    }

    pub(super) fn into_game(self, rules: Option<Rules>) -> Result<Game> {
        let rules = rules.unwrap_or_default();
        match self {
            Self::Listed(balls) => Game::from_balls(rules, balls),
            Self::Written(text) => Game::from_notation(rules, &text),
        }
    }
}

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
    reply::json(&Balls::of(game.rolls, game.notation)?.into_game(game.rules)?.scoreboard())
}
