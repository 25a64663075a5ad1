//! What a league remembers in order to limit its token: the lanes that the API key gave it, and the
//! match tokens that must be revoked along with it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::LeagueRecord;
use crate::{matches::MatchRecord, values::Authority};

/// The lanes on which a league's token may start weeks. The names are part of the storage format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GivenLanes {
    /// Those that all of its teams need.
    #[default]
    ForAllTeams,
    /// Those that this many teams need. The league's token added the other teams.
    ForTeams(usize),
    /// Exactly these, whatever teams it has.
    Chosen(BTreeSet<usize>),
}

impl LeagueRecord {
    /// The numbers of the lanes on which its token may start weeks.
    pub(crate) fn lanes(&self) -> BTreeSet<usize> {
        let team_count = match &self.given_lanes {
            GivenLanes::ForAllTeams => self.teams.len(),
            GivenLanes::ForTeams(count) => *count,
            GivenLanes::Chosen(lanes) => return lanes.clone(),
        };
        (self.settings.first_lane..).take(team_count.next_multiple_of(2)).collect()
    }

    /// Call this after any change from `old`. The lanes follow the teams and the first lane when the key
    /// changes those, and stay as they were when a token does.
    pub(crate) fn update_given_lanes(&mut self, old: &Self, by: Authority) {
        if self.teams.len() == old.teams.len()
            && self.settings.first_lane == old.settings.first_lane
        {
            return;
        }
        match (&self.given_lanes, by) {
            (GivenLanes::ForAllTeams, Authority::Token) => {
                self.given_lanes = GivenLanes::ForTeams(old.teams.len());
            }
            (GivenLanes::ForTeams(_), Authority::Key) => self.given_lanes = GivenLanes::ForAllTeams,
            _ => {}
        }
    }

    /// Remembers that one of its matches has a token.
    pub(crate) fn note_match_token(&mut self, record: &MatchRecord) {
        if let Some(expires_at) = record.token.as_ref().and_then(|token| token.expires_at) {
            self.match_tokens.insert(record.id, expires_at);
        }
    }
}
