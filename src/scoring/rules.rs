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
}

/// What a frame earns beyond its pins.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bonus {
    /// How many of the following balls it adds.
    pub balls: u8,
}

impl Rules {
    /// The fewest pins on a rack's first ball that make a strike.
    pub(super) fn strike_pins(self) -> u8 {
        match self {
            Self::Standard => RACK,
        }
    }

    pub(super) fn bonus(self, outcome: Outcome) -> Bonus {
        match (self, outcome) {
            (_, Outcome::Leave | Outcome::Open) => Bonus::default(),
            (Self::Standard, Outcome::Strike) => Bonus { balls: 2 },
            (Self::Standard, Outcome::Spare) => Bonus { balls: 1 },
        }
    }
}
