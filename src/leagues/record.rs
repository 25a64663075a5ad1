//! The stored league. These structs are serialised as they are, so their field names are part of the
//! storage format, and a new field needs a default.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{LeagueSettings, Member, PreBowl, access::GivenLanes};
use crate::{
    error::{Code, Error, Message, Result, message},
    matches::Settings,
    values::{Date, MemberNumber, Name, RetryKeys, TeamNumber, Time, Token, WeekNumber},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LeagueRecord {
    pub id: Uuid,
    pub version: u32,
    pub revision: Revision,
    pub settings: LeagueSettings,
    /// The settings that each of its matches gets.
    pub scoring: Settings,
    // These three lists are indexed by `TeamNumber`, `MemberNumber` and `WeekNumber`.
    pub teams: Vec<Name>,
    pub members: Vec<Member>,
    pub(super) weeks: Vec<Week>,
    pub retry_keys: RetryKeys,
    pub token: Option<Token>,
    /// The matches that have tokens, and when those expire. With this, revoking the league's token need
    /// not read every match of the season.
    #[serde(default)]
    pub match_tokens: BTreeMap<Uuid, Time>,
    #[serde(default)]
    pub(super) given_lanes: GivenLanes,
    /// For each team that has withdrawn, the first week in which it does not bowl.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub withdrawals: BTreeMap<TeamNumber, WeekNumber>,
}

/// Changes whenever the league or any of its results does. Cached standings are checked against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Revision {
    pub count: u32,
    /// A random number, because a league that is deleted and created again repeats the same counts.
    stamp: u32,
}

impl Revision {
    pub(super) fn numbered(count: u32) -> Self {
        Self { count, stamp: rand::random() }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Week {
    /// Set if this week alone was moved from the date that the weekly schedule gives it.
    pub moved_to: Option<Date>,
    /// In the order of their lanes. A position week has none until its first match is created.
    pub pairings: Vec<Pairing>,
    pub is_paired_by_hand: bool,
    /// The date that the schedule gave it, if it had a match when the schedule's dates last changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kept_on: Option<Date>,
    /// The latest `bowled_on` in its matches. With this, a ball can tell whether other weeks depend on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_bowled_on: Option<Date>,
    /// These are held until the week has a match.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pre_bowls: Vec<PreBowl>,
}

/// The teams that share a pair of lanes in one week.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    /// Two teams, or one for a bye.
    pub teams: Vec<TeamNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub postponed_to: Option<Date>,
}

impl Pairing {
    pub(super) fn of(teams: &[TeamNumber]) -> Self {
        Self { teams: teams.into(), match_id: None, postponed_to: None }
    }

    pub(crate) fn is_bye(&self) -> bool {
        self.teams.len() == 1
    }
}

impl Week {
    fn match_ids(&self) -> impl Iterator<Item = Uuid> {
        self.pairings.iter().filter_map(|pairing| pairing.match_id)
    }

    pub(super) fn has_match(&self) -> bool {
        self.match_ids().next().is_some()
    }

    /// The fixed pairing that the team is in.
    pub(super) fn pairing_of(&self, team: TeamNumber) -> Option<&Pairing> {
        self.pairings.iter().find(|pairing| pairing.teams.contains(&team))
    }
}

impl LeagueRecord {
    /// A league with no teams, members or weeks yet.
    pub(super) fn empty(id: Uuid, settings: LeagueSettings, scoring: Settings) -> Self {
        Self {
            id,
            version: 1,
            revision: Revision::numbered(1),
            settings,
            scoring,
            teams: Vec::new(),
            members: Vec::new(),
            weeks: Vec::new(),
            retry_keys: RetryKeys::default(),
            token: None,
            match_tokens: BTreeMap::new(),
            given_lanes: GivenLanes::default(),
            withdrawals: BTreeMap::new(),
        }
    }

    pub(crate) fn match_ids(&self, week: WeekNumber) -> impl Iterator<Item = Uuid> {
        self.weeks[week].match_ids()
    }

    pub(crate) fn weeks_with_matches(&self) -> impl Iterator<Item = WeekNumber> {
        WeekNumber::enumerate(&self.weeks)
            .filter(|(_, week)| week.has_match())
            .map(|(number, _)| number)
    }

    /// Whether the team has withdrawn from the league by that week.
    pub(crate) fn has_withdrawn(&self, team: TeamNumber, week: WeekNumber) -> bool {
        self.withdrawals.get(&team).is_some_and(|&from| from <= week)
    }

    /// The week's fixed pairings, without the teams that have withdrawn. A pairing may then have no team
    /// at all. It stays in the list, so that the others keep their lanes.
    pub(super) fn remaining_pairings(&self, week: WeekNumber) -> Cow<'_, [Pairing]> {
        let mut pairings = Cow::from(&self.weeks[week].pairings);
        if !self.withdrawals.is_empty() {
            for pairing in pairings.to_mut() {
                pairing.teams.retain(|&team| !self.has_withdrawn(team, week));
            }
        }
        pairings
    }

    /// The most points that one team can win in a week.
    pub(super) fn points_a_week(&self) -> f64 {
        let LeagueSettings { lineup_size, game_count, .. } = self.settings;
        self.scoring.point_values.at_stake(lineup_size, game_count, true)
    }

    /// Marks any cached standings as out of date.
    pub(crate) fn raise_revision(&mut self) {
        self.revision = Revision::numbered(self.revision.count + 1);
    }

    /// Checks a week's number that a request gave in `field`.
    pub(crate) fn week_number(&self, field: &str, number: usize) -> Result<WeekNumber> {
        let count = self.settings.week_count;
        WeekNumber::among(number, count).ok_or_else(|| {
            let detail = message!(
                "no_such_week",
                "There is no week {week}: this league has {count}.",
                week = number,
                count
            );
            Error::invalid(field, detail)
        })
    }

    /// Checks a team's number that a request gave in `field`.
    pub(crate) fn team_number(&self, field: &str, number: usize) -> Result<TeamNumber> {
        let count = self.teams.len();
        TeamNumber::among(number, count).ok_or_else(|| no_such(field, "team", number, count))
    }

    /// Checks the numbers of a week and a team that came in the URL's path.
    pub(crate) fn week_and_team_in_path(
        &self,
        week: usize,
        team: usize,
    ) -> Result<(WeekNumber, TeamNumber)> {
        let week = self.week_number("week", week).map_err(Error::in_path)?;
        Ok((week, self.team_number("team_number", team).map_err(Error::in_path)?))
    }

    /// Checks a member's number that a request gave in `field`.
    pub(crate) fn member_number(&self, field: &str, number: usize) -> Result<MemberNumber> {
        let count = self.members.len();
        MemberNumber::among(number, count).ok_or_else(|| no_such(field, "member", number, count))
    }
}

fn no_such(field: &str, what: &str, number: usize, count: usize) -> Error {
    Error::invalid(field, format!("There is no {what} {number}: this league has {count}."))
}

pub(super) fn week_started(field: &str, detail: Message) -> Error {
    Code::WeekStarted.because(detail).within(field)
}
