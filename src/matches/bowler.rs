//! One bowler of a match. The games that they bowl belong to their side.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Pins;
use crate::{
    scoring::PERFECT,
    values::{Date, Decimal, GameNumber, MemberNumber, Name},
};

pub(crate) type Average = Decimal<0, PERFECT>;
pub(crate) type Handicap = Pins;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bowler {
    pub name: Name,
    /// Their games belong to nobody's history.
    pub is_guest: bool,
    /// The bumpers go up for their next ball. Each game remembers whether it had them.
    pub has_bumpers: bool,
    pub team: Option<Name>,
    /// An average that was given for this match. It replaces the one in `member`.
    pub average: Option<Average>,
    /// A handicap that was given for this match. It replaces the one from the handicap formula.
    pub handicap: Option<Handicap>,
    /// Their place in the bowling order of the whole match, where the lowest seat bowls first. A
    /// substitute shares the seat of the bowler whom they replace.
    pub seat: usize,
    /// Nobody fills this place in the lineup, so it scores the match's `vacancy_score`.
    pub is_vacant: bool,
    /// They have stepped away, so the others bowl on without waiting for them.
    pub is_away: bool,
    pub has_withdrawn: bool,
    /// In a Baker or Scotch match, they take no turn for now.
    pub is_benched: bool,
    /// In a Baker or Scotch match, they were not in the lineup with which their side began.
    pub is_reserve: bool,
    /// Set if they withdrew and came back. The games before this one stay as the withdrawal left them.
    pub rejoined_at: Option<GameNumber>,
    /// Set in a match that has an owner, unless the place is vacant.
    pub member: Option<Membership>,
    /// Blind scores that were given for games that they missed, in place of the calculated ones.
    pub blinds: BTreeMap<GameNumber, u16>,
}

/// Who a bowler is in the competition that owns the match. The field names are part of the storage
/// format.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Membership {
    pub number: MemberNumber,
    /// The average that they bring to this match. The owner sets it and keeps it up to date.
    pub prior_average: Option<u16>,
    /// Set if they did not bowl on the match's own date.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bowled_on: Option<Date>,
}

impl Membership {
    pub(crate) fn new(number: MemberNumber) -> Self {
        Self { number, prior_average: None, bowled_on: None }
    }
}

impl Bowler {
    /// A place in the lineup that nobody fills.
    pub(crate) fn vacancy(team: Option<Name>, seat: usize) -> Self {
        Self {
            name: Name::vacant(),
            is_guest: false,
            has_bumpers: false,
            team,
            average: None,
            handicap: None,
            seat,
            is_vacant: true,
            is_away: false,
            has_withdrawn: false,
            is_benched: false,
            is_reserve: false,
            rejoined_at: None,
            member: None,
            blinds: BTreeMap::new(),
        }
    }

    pub(crate) fn member_number(&self) -> Option<MemberNumber> {
        self.member.map(|member| member.number)
    }

    /// Takes the member out of this place in the lineup, and leaves it vacant.
    pub(crate) fn vacate(&mut self) {
        self.member = None;
        self.name = Name::vacant();
        self.is_vacant = true;
        self.average = None;
        self.handicap = None;
        self.blinds.clear();
    }

    /// Team names match in any letter case.
    pub(crate) fn is_in_team(&self, team: &Name) -> bool {
        self.team.as_ref().is_some_and(|own| own.is_same_as(team))
    }
}
