//! What was bowled in a game: either every ball, or only the total.

use crate::{
    scoring::{Game, Next, PERFECT, Rules, Scoreboard},
    values::Bounded,
};

/// A whole game's score.
pub(crate) type Total = Bounded<u16, 0, { PERFECT as u64 }>;

/// A game that was scored live has its balls. One that was copied from paper may have only its total.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Play {
    Balls(Game),
    Total(Rules, u16),
}

impl Play {
    pub(crate) fn balls(&self) -> Option<&Game> {
        match self {
            Self::Balls(game) => Some(game),
            Self::Total(..) => None,
        }
    }

    pub(crate) fn rules(&self) -> Rules {
        match self {
            Self::Balls(game) => game.rules(),
            Self::Total(rules, _) => *rules,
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
            (play.rules(), play.score(), play.balls().map(|game| game.scoreboard().notation))
        };
        self == other || written(self) == written(other)
    }

    pub(crate) fn scoreboard(&self) -> Scoreboard {
        match self {
            Self::Balls(game) => game.scoreboard(),
            Self::Total(rules, score) => Scoreboard::of_total(*rules, *score),
        }
    }
}

impl From<Game> for Play {
    fn from(game: Game) -> Self {
        Self::Balls(game)
    }
}
