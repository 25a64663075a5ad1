//! The id of a competition, which is anything that owns matches.

use uuid::Uuid;

use crate::error::Code;

/// Names the competition that a match and its games belong to.
///
/// Games, matches and lanes only carry this and use its methods. They never look at the variant, so
/// a new kind of competition needs no change to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CompetitionId {
    League(Uuid),
    Tournament(Uuid),
}

impl CompetitionId {
    pub(crate) fn league_id(self) -> Option<Uuid> {
        match self {
            Self::League(id) => Some(id),
            Self::Tournament(_) => None,
        }
    }

    pub(crate) fn tournament_id(self) -> Option<Uuid> {
        match self {
            Self::League(_) => None,
            Self::Tournament(id) => Some(id),
        }
    }

    /// What messages call the person who runs it.
    pub(crate) fn official(self) -> &'static str {
        match self {
            Self::League(_) => "secretary",
            Self::Tournament(_) => "director",
        }
    }

    /// What messages call this kind of competition.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::League(_) => "league",
            Self::Tournament(_) => "tournament",
        }
    }

    /// Where the API serves it.
    pub(crate) fn path(self) -> String {
        match self {
            Self::League(id) => format!("/leagues/{id}"),
            Self::Tournament(id) => format!("/tournaments/{id}"),
        }
    }

    /// The error code for a change to a match or game that only the competition may make.
    pub(crate) fn refusal_code(self) -> Code {
        match self {
            Self::League(_) => Code::InLeague,
            Self::Tournament(_) => Code::InTournament,
        }
    }
}
