use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Outcome, RACK};

/// How a game is scored. Later releases may add rules with other ball counts, marks and maximums.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    strum::Display,
)]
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
    /// What it adds at once.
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

    /// `already_down` is what the rack's first ball took, when this is its second.
    pub(super) fn bonus(self, outcome: Outcome, already_down: u8) -> Bonus {
        let (balls, points) = match (self, outcome) {
            (_, Outcome::Leave | Outcome::Open) => (0, 0),
            (Self::Standard | Self::NinePinNoTap, Outcome::Strike) => (2, 0),
            (Self::Standard | Self::NinePinNoTap, Outcome::Spare) => (1, 0),
            (Self::CurrentFrame, Outcome::Strike) => (0, 2 * RACK),
            (Self::CurrentFrame, Outcome::Spare) => (0, already_down),
        };
        Bonus { balls, points }
    }
}
