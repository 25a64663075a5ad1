//! The reasons for refusing a ball. They stay typed inside the scoring core, and become an
//! [`Error`] only when they are returned to its caller.

use super::{Mark, State};
use crate::error::{Code, Error, Message, message};

/// The fields of a ball are missing or contradict each other, so no game could accept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FormFault {
    MoreThanARack,
    Empty,
    MarkAgainstFoul,
    MarkAgainstPins,
}

impl From<FormFault> for Message {
    fn from(fault: FormFault) -> Self {
        match fault {
            FormFault::MoreThanARack => {
                message!("more_than_a_rack", "A ball knocks down from 0 to 10 pins")
            }
            FormFault::Empty => message!(
                "unclear_ball",
                "A roll needs `pins`, `mark`, `standing` or `\"foul\": true`"
            ),
            FormFault::MarkAgainstFoul => message!(
                "unclear_ball",
                "`mark` and `foul` disagree: a foul, and nothing else, is marked F"
            ),
            FormFault::MarkAgainstPins => message!(
                "unclear_ball",
                "`mark` and `pins` disagree. Send one of them, or make them match"
            ),
        }
    }
}

impl From<FormFault> for Error {
    fn from(fault: FormFault) -> Self {
        let field = match fault {
            FormFault::MoreThanARack | FormFault::Empty => "pins",
            FormFault::MarkAgainstFoul | FormFault::MarkAgainstPins => "mark",
        };
        Self::invalid(field, Message::from(fault).reword(|cause| format!("{cause}.")))
    }
}

/// Why a ball cannot come next in its game. The message gives only the cause. The caller adds the
/// place, which is worded one way for a single ball and another way for notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BallFault {
    Form(FormFault),
    GameComplete,
    TooManyPins { pins: u8, standing: u8 },

    PinAlreadyDown { pin: u8 },
    MoreLeftThanStood { left: u8, stood: u8 },
    StandingAgainstPins { fallen: u8, pins: u8 },

    StrikeOnSecondBall,
    SpareOnFirstBall,
    MarkAgainstCount { mark: Mark, pins: u8 },

    SplitOnSecondBall,
    SplitAgainstCount,
    LeaveIsNoSplit,
    LeaveIsASplit,
}

impl From<FormFault> for BallFault {
    fn from(fault: FormFault) -> Self {
        Self::Form(fault)
    }
}

impl From<BallFault> for Message {
    fn from(fault: BallFault) -> Self {
        use BallFault::*;
        match fault {
            Form(fault) => fault.into(),
            GameComplete => {
                "The game is complete. To change it, undo a ball or replace a frame".into()
            }
            TooManyPins { pins, standing } => {
                let verb = if standing == 1 { "is" } else { "are" };
                message!(
                    "too_many_pins",
                    "{pins} pins were reported, but only {count} {verb} standing",
                    pins,
                    count = standing
                )
            }
            PinAlreadyDown { pin } => message!(
                "pin_already_down",
                "pin {pin} cannot be standing, since the ball before knocked it down",
                pin
            ),
            MoreLeftThanStood { left, stood } => message!(
                "more_left_than_stood",
                "{left} pins cannot be left when only {stood} stood",
                left,
                stood
            ),
            StandingAgainstPins { fallen, pins } => {
                message!("unclear_ball", "`standing` says {fallen} fell, but `pins` says {pins}")
            }
            StrikeOnSecondBall => message!(
                "strike_on_second_ball",
                "X cannot be a rack's second ball, where clearing the pins is a spare, /"
            ),
            SpareOnFirstBall => {
                message!("spare_on_first_ball", "a spare cannot be a rack's first ball")
            }
            MarkAgainstCount { mark, pins } => {
                message!("unclear_ball", "the mark {mark} does not fit a count of {pins}")
            }
            SplitOnSecondBall => {
                message!("split_on_second_ball", "only a rack's first ball leaves a split")
            }
            SplitAgainstCount => {
                message!("split_against_count", "a split needs from one to eight pins down")
            }
            LeaveIsNoSplit => message!("unclear_ball", "the pins left standing are not a split"),
            LeaveIsASplit => message!("unclear_ball", "the pins left standing are a split"),
        }
    }
}

impl BallFault {
    /// The error for a ball that was sent when the game was in this state.
    pub(super) fn at(self, state: State) -> Error {
        let field = match self {
            Self::Form(fault) => return fault.into(),
            Self::GameComplete => {
                return Code::GameComplete
                    .because(Message::from(self).reword(|cause| format!("{cause}.")));
            }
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
