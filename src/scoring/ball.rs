//! A ball as someone reports it, and the checks that it must pass to become a [`Roll`].

use serde::Deserialize;

use super::{
    BallOutcome, Mark, PinSet, RACK, Roll, State,
    fault::{BallFault, FormFault},
};
use crate::{
    error::{Error, Result},
    parsing::Bounded,
};

/// One ball, as reported. It needs `pins`, `mark`, `standing` or `foul`, and what it has must agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "server", schema(examples(json!({"pins": 7}))))]
pub struct Ball {
    /// How many pins this ball knocked down.
    #[cfg_attr(feature = "server", schema(value_type = Option<u8>, maximum = 10))]
    pub(crate) pins: Option<Bounded<u8, 0, 10>>,
    pub(crate) mark: Option<Mark>,
    /// The pins left standing, numbered 1 to 10, in any order.
    #[cfg_attr(feature = "server", schema(value_type = Option<Vec<u32>>, max_items = 10))]
    pub(crate) standing: Option<PinSet>,
    /// A foul counts nothing, whatever fell.
    pub(crate) foul: Option<bool>,
    /// Whether a rack's first ball left a split. It is derived when `standing` is given.
    pub(crate) split: Option<bool>,
}

impl Ball {
    /// A ball that knocked down this many pins.
    pub fn pins(pins: u8) -> Self {
        Self { pins: Some(Bounded(pins)), ..Self::default() }
    }

    /// A ball as a score sheet marks it.
    pub fn mark(mark: Mark) -> Self {
        Self { mark: Some(mark), ..Self::default() }
    }

    /// A ball that left these pins standing. They are numbered 1 to 10, and each may appear once.
    pub fn standing(pins: &[u8]) -> Result<Self> {
        let left = PinSet::new(pins.iter().copied())
            .map_err(|cause| Error::invalid("standing", format!("In `standing`, {cause}.")))?;
        Ok(Self { standing: Some(left), ..Self::default() })
    }

    /// The same ball, marked as leaving a split.
    #[must_use]
    pub fn with_split(self) -> Self {
        Self { split: Some(true), ..self }
    }

    fn count(self) -> Option<u8> {
        self.pins.map(|pins| pins.0)
    }

    fn is_foul(self) -> bool {
        self.foul == Some(true) || self.mark == Some(Mark::Foul)
    }

    /// Checks that the fields describe a possible ball, whatever game it is for.
    pub(crate) fn check_form(self) -> Result<()> {
        self.form_fault().map_or(Ok(()), |fault| Err(fault.into()))
    }

    fn form_fault(self) -> Option<FormFault> {
        let marked = self.mark.and_then(Mark::count);
        if self.count().max(marked) > Some(RACK) {
            Some(FormFault::MoreThanARack)
        } else if self.foul.zip(self.mark).is_some_and(|(foul, mark)| foul != (mark == Mark::Foul))
        {
            Some(FormFault::MarkAgainstFoul)
        } else if self.is_foul() {
            None
        } else if (self.pins, self.mark, self.standing) == (None, None, None) {
            Some(FormFault::Empty)
        } else if self.count().zip(marked).is_some_and(|(pins, marked)| pins != marked) {
            Some(FormFault::MarkAgainstPins)
        } else {
            None
        }
    }

    /// Checks the ball against the pins that are standing, and turns it into a roll. `stood` says
    /// which pins those are, if the rack's first ball reported them.
    pub(super) fn accept(self, state: State, stood: Option<PinSet>) -> Result<Roll, BallFault> {
        if let Some(fault) = self.form_fault() {
            return Err(fault.into());
        }
        if state.is_over() {
            return Err(BallFault::GameComplete);
        }
        if self.is_foul() {
            return Ok(Roll::FOUL);
        }
        let marked = self.mark.map(|mark| mark.count().unwrap_or(state.standing));
        let fallen = self.standing.map(|left| fallen(state, stood, left)).transpose()?;
        let pins = self.count().or(fallen).or(marked).unwrap_or_default();
        if pins > state.standing {
            return Err(BallFault::TooManyPins { pins, standing: state.standing });
        }
        if let Some(fallen) = fallen.filter(|&fallen| fallen != pins) {
            return Err(BallFault::StandingAgainstPins { fallen, pins });
        }
        if let Some(mark) = self.mark {
            check_mark(state, mark, pins)?;
        }
        Ok(Roll::new(pins, self.leaves_split(state, pins)?, self.standing))
    }

    fn leaves_split(self, state: State, pins: u8) -> Result<bool, BallFault> {
        // A no-tap strike may leave a split standing, but nobody has to shoot at it.
        if state.fresh_rack && (state.game_type.rules.strike_pins()..=RACK - 2).contains(&pins) {
            return Ok(false);
        }
        let derived = self.standing.map(|left| state.fresh_rack && left.is_split());
        match (self.split, derived) {
            (Some(true), _) if !state.fresh_rack => Err(BallFault::SplitOnSecondBall),
            (Some(true), _) if !(1..=RACK - 2).contains(&pins) => Err(BallFault::SplitAgainstCount),
            (Some(true), Some(false)) => Err(BallFault::LeaveIsNoSplit),
            (Some(false), Some(true)) => Err(BallFault::LeaveIsASplit),
            (said, derived) => Ok(derived.or(said).unwrap_or(false)),
        }
    }
}

/// How many pins fell, for a ball that left these standing.
fn fallen(state: State, stood: Option<PinSet>, left: PinSet) -> Result<u8, BallFault> {
    if let Some(pin) = stood.and_then(|stood| left.iter().find(|&pin| !stood.contains(pin))) {
        return Err(BallFault::PinAlreadyDown { pin });
    }
    let left = left.count();
    let stood = state.standing;
    stood.checked_sub(left).ok_or(BallFault::MoreLeftThanStood { left, stood })
}

fn check_mark(state: State, mark: Mark, pins: u8) -> Result<(), BallFault> {
    match (mark, state.step(pins).outcome) {
        (Mark::Strike, BallOutcome::Strike) | (Mark::Spare, BallOutcome::Spare) => Ok(()),
        (Mark::Strike, BallOutcome::Spare | BallOutcome::Open) => {
            Err(BallFault::StrikeOnSecondBall)
        }
        (Mark::Spare, BallOutcome::Strike | BallOutcome::Leave) => Err(BallFault::SpareOnFirstBall),
        _ if mark.count() == Some(pins) => Ok(()),
        _ => Err(BallFault::MarkAgainstCount { mark, pins }),
    }
}

impl From<Roll> for Ball {
    fn from(roll: Roll) -> Self {
        Self {
            standing: roll.left(),
            foul: Some(roll.is_foul()),
            split: Some(roll.is_split()),
            ..Self::pins(roll.pins())
        }
    }
}
