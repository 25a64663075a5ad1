//! A game or a frame that a request sends whole, and not ball by ball.

use super::{Play, Total};
use crate::{
    error::{Error, Result},
    scoring::{Ball, Game, GameType, ListedBall},
};

/// Balls as a request gives them: as a list in `rolls`, or written in `notation`.
pub(crate) enum SentBalls {
    Listed(Vec<Ball>),
    Written(String),
}

impl SentBalls {
    pub(crate) fn of(rolls: Option<Vec<ListedBall>>, notation: Option<String>) -> Result<Self> {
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

    pub(crate) fn game(&self, game_type: GameType) -> Result<Game> {
        match self {
            Self::Listed(balls) => Game::of_balls(game_type, balls.iter().copied()),
            Self::Written(text) => Game::of_notation(game_type, text),
        }
    }
}

/// A whole game: its balls, or only its total.
pub(crate) enum SentGame {
    Balls(SentBalls),
    Total(Total),
}

impl SentGame {
    pub(crate) fn of(
        rolls: Option<Vec<ListedBall>>,
        notation: Option<String>,
        score: Option<Total>,
    ) -> Result<Self> {
        match score {
            None => SentBalls::of(rolls, notation).map(Self::Balls),
            Some(score) if rolls.is_none() && notation.is_none() => Ok(Self::Total(score)),
            Some(_) => Err(Error::invalid("score", "Send a `score` or the balls, not both.")),
        }
    }

    pub(crate) fn play(&self, game_type: GameType) -> Result<Play> {
        match self {
            Self::Balls(balls) => balls.game(game_type).map(Play::Balls),
            Self::Total(score) => Play::total(game_type, score.0),
        }
    }
}
