//! A ball as reported, and the one gate between that and an accepted roll.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Mark, Outcome, PinSet, RACK, Roll, State};
use crate::{
    error::{Code, Error, Result},
    values::Bounded,
};

/// One ball, as reported. It needs `pins`, `mark`, `standing` or `foul`, and what it has must agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"pins": 7})))]
pub struct Ball {
    /// How many pins this ball knocked down.
    #[schema(value_type = Option<u8>, maximum = 10)]
    pub(crate) pins: Option<Bounded<u8, 0, 10>>,
    pub(crate) mark: Option<Mark>,
    /// The pins left standing, numbered 1 to 10, in any order.
    #[schema(value_type = Option<Vec<u32>>, max_items = 10)]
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

    /// The checks that need no game.
    pub(crate) fn check_form(self) -> Result<()> {
        let marked = self.mark.and_then(Mark::count);
        let (field, detail) = if self.count().max(marked) > Some(RACK) {
            ("pins", "A ball knocks down from 0 to 10 pins.")
        } else if self
            .foul
            .is_some_and(|foul| self.mark.is_some_and(|mark| foul != (mark == Mark::Foul)))
        {
            ("mark", "`mark` and `foul` disagree: a foul, and nothing else, is marked F.")
        } else if self.is_foul() {
            return Ok(());
        } else if (self.pins, self.mark, self.standing) == (None, None, None) {
            ("pins", "A roll needs `pins`, `mark`, `standing` or `\"foul\": true`.")
        } else if self.count().zip(marked).is_some_and(|(pins, marked)| pins != marked) {
            ("mark", "`mark` and `pins` disagree. Send one of them, or make them match.")
        } else {
            return Ok(());
        };
        Err(Error::invalid(field, detail))
    }

    /// Checks the ball against the rack. `stood` is the rack's leave, where that is known.
    pub(super) fn accept(self, state: State, stood: Option<PinSet>) -> Result<Roll> {
        self.check_form()?;
        if state.is_over() {
            return Err(Code::GameComplete
                .because("The game is complete. To change it, undo a ball or replace a frame."));
        }
        if self.is_foul() {
            return Ok(Roll::FOUL);
        }
        let refuse = |field, cause| state.refuse(Code::InvalidField, cause).within(field);

        let marked = self.mark.map(|mark| mark.count().unwrap_or(state.standing));
        let fallen = self.standing.map(|left| fallen(state, stood, left)).transpose();
        let fallen = fallen.map_err(|cause| refuse("standing", cause))?;
        let pins = self.count().or(fallen).or(marked).unwrap_or_default();
        if pins > state.standing {
            let are = if state.standing == 1 { "is" } else { "are" };
            let cause =
                format!("{pins} pins were reported, but only {} {are} standing", state.standing);
            return Err(state.refuse(Code::TooManyPins, cause));
        }
        if let Some(fallen) = fallen.filter(|&fallen| fallen != pins) {
            return Err(refuse(
                "standing",
                format!("`standing` says {fallen} fell, but `pins` says {pins}"),
            ));
        }
        if let Some(mark) = self.mark {
            check_mark(state, mark, pins).map_err(|cause| refuse("mark", cause))?;
        }
        let split =
            self.leaves_split(state, pins).map_err(|cause| refuse("split", cause.into()))?;
        Ok(Roll::new(pins, split, self.standing))
    }

    fn leaves_split(self, state: State, pins: u8) -> Result<bool, &'static str> {
        let derived = self.standing.map(|left| state.fresh_rack && left.is_split());
        match (self.split, derived) {
            (Some(true), _) if !state.fresh_rack => Err("only a rack's first ball leaves a split"),
            (Some(true), _) if !(1..=RACK - 2).contains(&pins) => {
                Err("a split needs from one to eight pins down")
            }
            (Some(true), Some(false)) => Err("the pins left standing are not a split"),
            (Some(false), Some(true)) => Err("the pins left standing are a split"),
            (said, derived) => Ok(derived.or(said).unwrap_or(false)),
        }
    }
}

fn fallen(state: State, stood: Option<PinSet>, left: PinSet) -> Result<u8, String> {
    if let Some(pin) = stood.and_then(|stood| left.iter().find(|&pin| !stood.contains(pin))) {
        return Err(format!("pin {pin} cannot be standing, since the ball before knocked it down"));
    }
    state.standing.checked_sub(left.count()).ok_or_else(|| {
        format!("{} pins cannot be left when only {} stood", left.count(), state.standing)
    })
}

fn check_mark(state: State, mark: Mark, pins: u8) -> Result<(), String> {
    match (mark, state.step(pins).outcome) {
        (Mark::Strike, Outcome::Strike) | (Mark::Spare, Outcome::Spare) => Ok(()),
        (Mark::Strike, Outcome::Spare | Outcome::Open) => {
            Err("X cannot be a rack's second ball, where clearing the pins is a spare, /".into())
        }
        (Mark::Spare, Outcome::Strike | Outcome::Leave) => {
            Err("a spare cannot be a rack's first ball".into())
        }
        _ if mark.count() == Some(pins) => Ok(()),
        _ => Err(format!("the mark {mark} does not fit a count of {pins}")),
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
