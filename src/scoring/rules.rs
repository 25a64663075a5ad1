//! The rule sets, and how they differ: what makes a strike, what it earns, and which frames are free.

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
    /// As standard, but eight or more on a rack's first ball are a strike and count ten.
    EightPinNoTap,
    /// As standard, but seven or more on a rack's first ball are a strike and count ten.
    SevenPinNoTap,
    /// As standard, but frames 3, 6 and 9 are strikes with no ball thrown. It needs ten frames.
    ThreeSixNine,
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
    pub(crate) const ALL: [Self; 6] = [
        Self::Standard,
        Self::CurrentFrame,
        Self::NinePinNoTap,
        Self::EightPinNoTap,
        Self::SevenPinNoTap,
        Self::ThreeSixNine,
    ];

    /// The fewest pins on a rack's first ball that make a strike.
    pub(super) fn strike_pins(self) -> u8 {
        match self {
            Self::Standard | Self::CurrentFrame | Self::ThreeSixNine => RACK,
            Self::NinePinNoTap => 9,
            Self::EightPinNoTap => 8,
            Self::SevenPinNoTap => 7,
        }
    }

    pub(super) fn has_free_frames(self) -> bool {
        self == Self::ThreeSixNine
    }

    /// Whether that frame is a strike with no ball thrown.
    pub(crate) fn is_free_frame(self, frame: u8) -> bool {
        self.has_free_frames() && matches!(frame, 3 | 6 | 9)
    }

    /// The bonus for a ball with this outcome. `already_down` is how many pins of the rack fell
    /// before the ball.
    pub(super) fn bonus(self, outcome: BallOutcome, already_down: u8) -> Bonus {
        let (balls, points) = match (self, outcome) {
            (_, BallOutcome::Leave | BallOutcome::Open) => (0, 0),
            (Self::CurrentFrame, BallOutcome::Strike) => (0, 2 * RACK),
            (Self::CurrentFrame, BallOutcome::Spare) => (0, already_down),
            (_, BallOutcome::Strike) => (2, 0),
            (_, BallOutcome::Spare) => (1, 0),
        };
        Bonus { balls, points }
    }
}
