//! The rule sets, and the two things in which they differ: what makes a strike, and what it earns.

use serde::{Deserialize, Serialize};

use super::{BallOutcome, RACK};

/// How a game is scored. Later releases may add rules with other ball counts, marks and maximums.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display,
)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Rules {
    /// A strike adds the next two balls and a spare the next one. The tenth frame grants them.
    #[default]
    Standard,
    /// A strike is 30 and a spare is 10 plus its own first ball, at once. There are no fill balls.
    CurrentFrame,
    /// As standard, but nine on a rack's first ball is a strike and counts ten.
    NinePinNoTap,
}

/// What a frame earns beyond its pins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bonus {
    /// How many of the following balls it adds.
    pub balls: u8,
    /// How many points it adds at once, without waiting for a ball.
    pub points: u8,
}

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Standard, Self::CurrentFrame, Self::NinePinNoTap];

    /// The fewest pins on a rack's first ball that make a strike.
    pub(super) fn strike_pins(self) -> u8 {
        match self {
            Self::Standard | Self::CurrentFrame => RACK,
            Self::NinePinNoTap => RACK - 1,
        }
    }

    /// The bonus for a ball with this outcome. `already_down` is how many pins of the rack fell
    /// before the ball.
    pub(super) fn bonus(self, outcome: BallOutcome, already_down: u8) -> Bonus {
        let (balls, points) = match (self, outcome) {
            (_, BallOutcome::Leave | BallOutcome::Open) => (0, 0),
            (Self::Standard | Self::NinePinNoTap, BallOutcome::Strike) => (2, 0),
            (Self::Standard | Self::NinePinNoTap, BallOutcome::Spare) => (1, 0),
            (Self::CurrentFrame, BallOutcome::Strike) => (0, 2 * RACK),
            (Self::CurrentFrame, BallOutcome::Spare) => (0, already_down),
        };
        Bonus { balls, points }
    }
}
