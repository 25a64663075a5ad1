//! A league as it is kept. It is stored in this form, so a new field needs a default.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::MAX_TEAMS;
use crate::{
    error::{Code, Error, Result},
    matches::{Average, Settings},
    scoring::Rules,
    values::{Bounded, Date, Name, RetryKeys, Time, TimeOfDay, Token, Zone},
};

pub(crate) type TeamNumber = Bounded<usize, 1, { MAX_TEAMS as u64 }>;
pub(crate) const MAX_WEEKS: usize = 60;
pub(crate) type WeekNumber = Bounded<usize, 1, { MAX_WEEKS as u64 }>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LeagueRecord {
    pub id: Uuid,
    pub version: u32,
    pub revision: Revision,
    pub settings: LeagueSettings,
    pub scoring: Settings,
    /// These three are in the order of their numbers, from 1.
    pub teams: Vec<Name>,
    pub members: Vec<Member>,
    pub(super) weeks: Vec<Week>,
    pub retry_keys: RetryKeys,
    pub token: Option<Token>,
}

/// It changes with the league and with any result, and so says whether standings are still good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Revision {
    pub count: u32,
    /// Random, since a league that is deleted and made again counts from the start.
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
    pub position_weeks: BTreeSet<usize>,
    pub segment_starts: BTreeSet<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Member {
    pub name: Name,
    /// Null for a substitute.
    #[schema(required)]
    pub team_number: Option<usize>,
    #[schema(required, value_type = Option<f64>)]
    pub entering_average: Option<Average>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Week {
    /// In place of its usual date.
    pub moved_to: Option<Date>,
    /// In the order of their lanes. A position week has none until it has a match.
    pub pairings: Vec<Pairing>,
    pub is_paired_by_hand: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pairing {
    /// A bye has one.
    pub teams: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_id: Option<Uuid>,
}

impl Pairing {
    pub(super) fn of(teams: &[usize]) -> Self {
        Self { teams: teams.into(), match_id: None }
    }
}

impl Week {
    pub(super) fn match_ids(&self) -> impl Iterator<Item = Uuid> {
        self.pairings.iter().filter_map(|pairing| pairing.match_id)
    }

    pub(super) fn has_match(&self) -> bool {
        self.match_ids().next().is_some()
    }
}

impl LeagueRecord {
    pub(crate) fn match_ids(&self, week: usize) -> impl Iterator<Item = Uuid> {
        self.weeks[week - 1].match_ids()
    }

    pub(crate) fn weeks_with_matches(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.weeks).filter(|(_, week)| week.has_match()).map(|(number, _)| number)
    }

    pub(super) fn date(&self, week: usize) -> Date {
        let weekly =
            std::iter::successors(Some(self.settings.first_date), |it| Some(it.a_week_later()));
        let usual = || weekly.filter(|date| !self.settings.dates_off.contains(date)).nth(week - 1);
        self.weeks[week - 1].moved_to.or_else(usual).unwrap_or(self.settings.first_date)
    }

    pub(crate) fn start_on(&self, date: Date) -> Time {
        let local = date.0.and_time(self.settings.start_time.0);
        // Only a year past 9999 has no moment, and a league's dates stop long before that.
        self.settings.time_zone.moment(local).unwrap_or_else(Time::now)
    }

    /// What one team can win in a week.
    pub(super) fn points_a_week(&self) -> f64 {
        self.scoring.point_values.at_stake(
            self.settings.lineup_size,
            self.settings.game_count,
            true,
        )
    }

    pub(super) fn revise(&mut self) {
        self.revision = Revision::numbered(self.revision.count + 1);
    }

    pub(crate) fn check_week(&self, field: &str, number: usize) -> Result<()> {
        check_number(field, "week", number, self.weeks.len())
    }

    pub(crate) fn check_team(&self, field: &str, number: usize) -> Result<()> {
        check_number(field, "team", number, self.teams.len())
    }

    pub(crate) fn check_member(&self, field: &str, number: usize) -> Result<()> {
        check_number(field, "member", number, self.members.len())
    }
}

pub(super) fn check_number(field: &str, what: &str, number: usize, count: usize) -> Result<()> {
    if (1..=count).contains(&number) {
        return Ok(());
    }
    Err(Error::invalid(field, format!("There is no {what} {number}: this league has {count}.")))
}

pub(super) fn week_started(field: &str, detail: String) -> Error {
    Code::WeekStarted.because(detail).within(field)
}
