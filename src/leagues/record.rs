//! The stored league. These structs are serialised as they are, so their field names are part of the
//! storage format, and a new field needs a default.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::access::GivenLanes;
use crate::{
    error::{Code, Error, Message, Result, message},
    matches::{Average, Settings},
    scoring::Rules,
    values::{
        Date, MemberNumber, Name, RetryKeys, TeamNumber, Time, TimeOfDay, Token, WeekNumber, Zone,
    },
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct LeagueSettings {
    pub name: Name,
    pub first_date: Date,
    pub week_count: usize,
    pub lineup_size: usize,
    pub rules: Rules,
    pub game_count: usize,
    pub start_time: TimeOfDay,
    pub time_zone: Zone,
    pub dates_off: BTreeSet<Date>,
    pub first_lane: usize,
    pub entering_average_games: usize,
    #[schema(required)]
    pub earn_within: Option<u16>,
    #[schema(value_type = BTreeSet<usize>)]
    pub position_weeks: BTreeSet<WeekNumber>,
    #[schema(value_type = BTreeSet<usize>)]
    pub segment_starts: BTreeSet<WeekNumber>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Member {
    pub name: Name,
    /// Null for a substitute.
    #[schema(required, value_type = Option<usize>)]
    pub team_number: Option<TeamNumber>,
    #[schema(required, value_type = Option<f64>)]
    pub entering_average: Option<Average>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Week {
    /// Set if this week alone was moved from the date that the weekly schedule gives it.
    pub moved_to: Option<Date>,
    /// In the order of their lanes. A position week has none until its first match is created.
    pub pairings: Vec<Pairing>,
    pub is_paired_by_hand: bool,
}

/// The teams that share a pair of lanes in one week.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    /// Two teams, or one for a bye.
    pub teams: Vec<TeamNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_id: Option<Uuid>,
}

impl Pairing {
    pub(super) fn of(teams: &[TeamNumber]) -> Self {
        Self { teams: teams.into(), match_id: None }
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
}

impl LeagueRecord {
    pub(crate) fn match_ids(&self, week: WeekNumber) -> impl Iterator<Item = Uuid> {
        self.weeks[week].match_ids()
    }

    pub(crate) fn weeks_with_matches(&self) -> impl Iterator<Item = WeekNumber> {
        WeekNumber::enumerate(&self.weeks)
            .filter(|(_, week)| week.has_match())
            .map(|(number, _)| number)
    }

    /// Weeks follow each other by seven days and pass over the dates off, unless one was moved.
    pub(super) fn date(&self, week: WeekNumber) -> Date {
        let LeagueSettings { first_date, dates_off, .. } = &self.settings;
        let weekly = std::iter::successors(Some(*first_date), |date| Some(date.a_week_later()));
        let scheduled = || weekly.filter(|date| !dates_off.contains(date)).nth(week.index());
        self.weeks[week].moved_to.or_else(scheduled).unwrap_or(*first_date)
    }

    /// When bowling starts on that date, by the league's start time and time zone.
    pub(crate) fn start_on(&self, date: Date) -> Time {
        let local = date.0.and_time(self.settings.start_time.0);
        // This fails only for a year past 9999, and a league's dates stop long before that.
        self.settings.time_zone.moment(local).unwrap_or_else(Time::now)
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
