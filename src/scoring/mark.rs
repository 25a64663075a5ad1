//! The character that a score sheet shows for a ball.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};

use super::BallOutcome;
use crate::error::quoted;

/// What a score sheet shows for one ball. It displays as that character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// `X`
    Strike,
    /// `/`
    Spare,
    /// `G`: no pins on a rack's first ball.
    Gutter,
    /// `-`: no pins on a rack's second ball.
    Miss,
    /// `F`
    Foul,
    /// A digit.
    Pins(u8),
}

impl Mark {
    /// The mark for a ball that was no foul.
    pub(crate) fn of(outcome: BallOutcome, pins: u8) -> Self {
        match (outcome, pins) {
            (BallOutcome::Strike, _) => Self::Strike,
            (BallOutcome::Spare, _) => Self::Spare,
            (BallOutcome::Leave, 0) => Self::Gutter,
            (BallOutcome::Open, 0) => Self::Miss,
            (_, pins) => Self::Pins(pins),
        }
    }

    /// Reads a mark in any of the ways that people write it.
    pub(super) fn read(character: char) -> Option<Self> {
        Some(match character {
            'X' | 'x' | '×' => Self::Strike,
            '/' | '\\' => Self::Spare,
            'G' | 'g' => Self::Gutter,
            '-' | '–' | '—' | '−' => Self::Miss,
            'F' | 'f' => Self::Foul,
            digit => Self::Pins(digit.to_digit(10)? as u8),
        })
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Strike => 'X',
            Self::Spare => '/',
            Self::Gutter => 'G',
            Self::Miss => '-',
            Self::Foul => 'F',
            Self::Pins(pins) => char::from_digit(pins.into(), 10).unwrap_or('?'),
        }
    }

    /// How many pins the mark stands for. It is `None` for a strike or a spare, where that depends
    /// on how many were standing.
    pub(super) fn count(self) -> Option<u8> {
        match self {
            Self::Strike | Self::Spare => None,
            Self::Gutter | Self::Miss | Self::Foul => Some(0),
            Self::Pins(pins) => Some(pins),
        }
    }
}

impl FromStr for Mark {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mark = text.trim().parse().ok().and_then(Self::read);
        mark.ok_or_else(|| format!("{} is not one of X / G - F or a digit", quoted(text)))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.symbol())
    }
}

crate::parsing::text_value!(Mark, |text| text
    .description(Some(
        "`X` a strike, `/` a spare, `G` no pins on a rack's first ball, `-` none on its second, \
         `F` a foul, else the digit."
    ))
    .examples(["X"]));
