//! The reasons for refusing a ball. They stay typed inside the scoring core, and become an
//! [`Error`] only when they are returned to its caller.

use super::{Mark, State};
use crate::error::{Code, Error};

/// The fields of a ball are missing or contradict each other, so no game could accept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum FormFault {
    #[error("A ball knocks down from 0 to 10 pins")]
    MoreThanARack,
    #[error("A roll needs `pins`, `mark`, `standing` or `\"foul\": true`")]
    Empty,
    #[error("`mark` and `foul` disagree: a foul, and nothing else, is marked F")]
    MarkAgainstFoul,
    #[error("`mark` and `pins` disagree. Send one of them, or make them match")]
    MarkAgainstPins,
}

impl From<FormFault> for Error {
    fn from(fault: FormFault) -> Self {
        let field = match fault {
            FormFault::MoreThanARack | FormFault::Empty => "pins",
            FormFault::MarkAgainstFoul | FormFault::MarkAgainstPins => "mark",
        };
        Self::invalid(field, format!("{fault}."))
    }
}

/// Why a ball cannot come next in its game. The message gives only the cause. The caller adds the
/// place, which is worded one way for a single ball and another way for notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum BallFault {
    #[error(transparent)]
    Form(#[from] FormFault),
    #[error("The game is complete. To change it, undo a ball or replace a frame")]
    GameComplete,
    #[error(
        "{pins} pins were reported, but only {standing} {} standing",
        if *.standing == 1 { "is" } else { "are" }
    )]
    TooManyPins { pins: u8, standing: u8 },

    #[error("pin {pin} cannot be standing, since the ball before knocked it down")]
    PinAlreadyDown { pin: u8 },
    #[error("{left} pins cannot be left when only {stood} stood")]
    MoreLeftThanStood { left: u8, stood: u8 },
    #[error("`standing` says {fallen} fell, but `pins` says {pins}")]
    StandingAgainstPins { fallen: u8, pins: u8 },

    #[error("X cannot be a rack's second ball, where clearing the pins is a spare, /")]
    StrikeOnSecondBall,
    #[error("a spare cannot be a rack's first ball")]
    SpareOnFirstBall,
    #[error("the mark {mark} does not fit a count of {pins}")]
    MarkAgainstCount { mark: Mark, pins: u8 },

    #[error("only a rack's first ball leaves a split")]
    SplitOnSecondBall,
    #[error("a split needs from one to eight pins down")]
    SplitAgainstCount,
    #[error("the pins left standing are not a split")]
    LeaveIsNoSplit,
    #[error("the pins left standing are a split")]
    LeaveIsASplit,
}

impl BallFault {
    /// The error for a ball that was sent when the game was in this state.
    pub(super) fn at(self, state: State) -> Error {
        let field = match self {
            Self::Form(fault) => return fault.into(),
            Self::GameComplete => return Code::GameComplete.because(format!("{self}.")),
            Self::TooManyPins { .. } => return state.refuse(Code::TooManyPins, self),
            Self::PinAlreadyDown { .. }
            | Self::MoreLeftThanStood { .. }
            | Self::StandingAgainstPins { .. } => "standing",
            Self::StrikeOnSecondBall | Self::SpareOnFirstBall | Self::MarkAgainstCount { .. } => {
                "mark"
            }
            Self::SplitOnSecondBall
            | Self::SplitAgainstCount
            | Self::LeaveIsNoSplit
            | Self::LeaveIsASplit => "split",
        };
        state.refuse(Code::InvalidField, self).within(field)
    }
}
