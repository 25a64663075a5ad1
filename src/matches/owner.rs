//! What a match knows about the competition that owns it.
//!
//! The owner copies into the match everything that scoring it needs, and keeps those copies up to
//! date. So a ball or a read touches only the match, and costs no more than in any other match. In
//! the other direction, `workflows::matches` tells the owner when the match's result changes.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Points;
use crate::{
    error::Error,
    values::{CompetitionId, Date, MemberNumber, Name, TeamNumber},
};

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Owner {
    pub id: CompetitionId,
    /// Where in the competition the match is, such as a league's week. Only the owner interprets it.
    pub round: usize,
    /// The teams that the owner entered, in the order of their lanes. A bye has only one, and a
    /// tournament's match has none.
    pub teams: Vec<EnteredTeam>,
    /// How many times the owner has refreshed its copies in the match. Such a refresh does not raise
    /// the match's `version`, so this is what changes the ETag.
    pub revision: u32,
}

/// One of the owner's teams. The serialised field names are part of the storage format.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct EnteredTeam {
    pub number: TeamNumber,
    pub name: Name,
    /// Points that were set by hand, in place of those that the team won.
    pub points_override: Option<Points>,
    /// True until someone enters this team's lineup or starts the match on the lanes. Until then,
    /// the lineup is only the default from the team's roster.
    #[serde(rename = "is_presumed")]
    pub has_default_lineup: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub extras: Vec<ExtraBowler>,
}

/// A member who bowled beside a team without a seat in it. The scores count only for their average.
#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
pub(crate) struct ExtraBowler {
    // The field names are part of the storage format.
    #[schema(value_type = usize)]
    pub member_number: MemberNumber,
    /// One for each game.
    pub scores: Vec<Option<u16>>,
    #[schema(required)]
    pub bowled_on: Option<Date>,
}

/// The scoring rules that only an owner can set. A match that stands alone has the defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(crate) struct CompetitionRules {
    /// How many positions every side has. When this is set, a bowler who is removed leaves a
    /// vacancy, and the same points are at stake whether or not a side has an opponent.
    pub lineup_size: Option<usize>,
    /// Bowlers with no opponent win their points only by coming within this many pins a game of
    /// their averages. When it is not set, they win the points whatever they bowl.
    pub earn_within: Option<u16>,
    /// A bowler who withdraws gets a blind score for what they did not bowl.
    pub blind_after_withdrawal: bool,
    pub blinds: BlindRules,
    /// The sides only share lanes, and do not bowl against each other.
    pub only_shares_lanes: bool,
}

/// A competition's rules for absent bowlers. The field names are part of the storage format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct BlindRules {
    /// The share of the average that a blind takes off, in place of the match's `blind_deduction`.
    pub percent: Option<u16>,
    /// A blind or a vacancy can win its position's points.
    pub win_points: bool,
    /// An absent member who has no average gets a vacancy's handicap, as well as its score.
    pub vacancy_handicap: bool,
}

impl BlindRules {
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// The blind score for that average. `deduction` is the match's `blind_deduction`.
    pub(crate) fn score(self, average: u16, deduction: u16) -> u16 {
        match self.percent {
            Some(percent) => average * (100 - percent) / 100,
            None => average.saturating_sub(deduction),
        }
    }
}

impl Owner {
    /// The error for a request to change something that the owner decides.
    pub(crate) fn refuse_change(&self, what: &str) -> Error {
        let noun = self.id.noun();
        let path = self.id.path();
        let detail = format!("The match is part of the {noun} at {path}, which decides {what}.");
        self.id.refusal_code().because(detail)
    }
}
