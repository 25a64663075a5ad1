//! What was bowled in a game: either every ball, or only the total.

use crate::{
    error::{Error, Result, message},
    scoring::{Game, GameType, Next, PERFECT, Rules, Scoreboard, State},
    values::Bounded,
};

/// A whole game's score.
pub(crate) type Total = Bounded<u16, 0, { PERFECT as u64 }>;

/// A game that was scored live has its balls. One that was copied from paper may have only its total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Play {
    Balls(Game),
    Total(GameType, u16),
}

impl Play {
    /// A game known only by its total, which must be within what a game of that type can score.
    pub(crate) fn total(game_type: GameType, score: u16) -> Result<Self> {
        let start = State::start(game_type);
        let (min, max) = (start.fewest_points_left(), start.most_points_left());
        if (min..=max).contains(&score) {
            return Ok(Self::Total(game_type, score));
        }
        let GameType { rules, frame_count } = game_type;
        let detail = message!(
            "total_out_of_range",
            "A {frame_count}-frame game under the rules {rules} scores from {min} to {max}, not {score}.",
            min,
            max,
            score
        );
        Err(Error::invalid("score", detail))
    }

    pub(crate) fn balls(&self) -> Option<&Game> {
        match self {
            Self::Balls(game) => Some(game),
            Self::Total(..) => None,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.game_type().rules
    }

    pub(crate) fn game_type(&self) -> GameType {
        match self {
            Self::Balls(game) => game.game_type(),
            Self::Total(game_type, _) => *game_type,
        }
    }

    pub(crate) fn score(&self) -> u16 {
        match self {
            Self::Balls(game) => game.score(),
            Self::Total(_, score) => *score,
        }
    }

    pub(crate) fn next(&self) -> Option<Next> {
        self.balls()?.next()
    }

    /// Whether it has a ball or a total.
    pub(crate) fn has_scores(&self) -> bool {
        self.balls().is_none_or(|game| !game.rolls().is_empty())
    }

    /// Whether both would look the same on a score sheet. Which pins were left standing is ignored.
    pub(crate) fn reads_like(&self, other: &Self) -> bool {
        let written = |play: &Self| {
            (play.game_type(), play.score(), play.balls().map(|game| game.scoreboard().notation))
        };
        self == other || written(self) == written(other)
    }

    pub(crate) fn scoreboard(&self) -> Scoreboard {
        match self {
            Self::Balls(game) => game.scoreboard(),
            Self::Total(game_type, score) => Scoreboard::of_total(*game_type, *score),
        }
    }
}

impl From<Game> for Play {
    fn from(game: Game) -> Self {
        Self::Balls(game)
    }
}
