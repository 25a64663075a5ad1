//! A league together with its weekly results. The schedule, averages and standings come from these.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    LeagueRecord, MatchSummary, WeekResults, averages::Averages, record::Pairing, week_of,
    week_results::TeamNight,
};
use crate::{
    error::{Error, Result, message},
    matches::MatchRecord,
    values::{Date, MemberNumber, TeamNumber, WeekNumber},
};

#[derive(Clone, PartialEq)]
pub(crate) struct Season {
    pub league: LeagueRecord,
    /// Only the weeks that have a match are here.
    pub week_results: BTreeMap<WeekNumber, WeekResults>,
}

/// One week of the schedule.
#[derive(Serialize, ToSchema)]
#[schema(as = LeagueWeek)]
pub(crate) struct WeekView {
    #[schema(value_type = usize)]
    number: WeekNumber,
    date: Date,
    /// In a position week, these follow the standings until the week has a match.
    pairings: Vec<PairingView>,
    /// The teams for which pre-bowls are held. It is left out if there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(value_type = Vec<usize>, required = false)]
    pre_bowl_teams: Vec<TeamNumber>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pairing)]
struct PairingView {
    /// Two teams, or one for a bye.
    #[schema(value_type = Vec<usize>)]
    team_numbers: Vec<TeamNumber>,
    lanes: Vec<usize>,
    /// Null until the match exists.
    #[schema(required)]
    match_id: Option<Uuid>,
    /// This is present only if the pairing was postponed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    postponed_to: Option<Date>,
}

impl Season {
    /// The season of a league that has no match yet.
    pub(crate) fn unplayed(league: LeagueRecord) -> Self {
        Self { league, week_results: BTreeMap::new() }
    }

    /// The games of that week and all earlier ones. `None` stands for the start of the season.
    pub(super) fn averages_after(&self, last_week: Option<WeekNumber>) -> Averages<'_> {
        Averages::of(&self.league, &self.week_results, |week, _| Some(week) <= last_week)
    }

    /// A week's pairings. For a position week that is not fixed yet, they follow today's standings. A
    /// pairing has no team if all of its teams have withdrawn.
    pub(crate) fn pairings(&self, week: WeekNumber) -> Vec<Pairing> {
        if self.has_fixed_pairings(week) {
            return self.league.remaining_pairings(week).into();
        }
        let ranked = self.ranked_teams(week.previous()).into_iter().map(|team| team.number);
        let teams = Vec::from_iter(ranked.filter(|&team| !self.league.has_withdrawn(team, week)));
        teams.chunks(2).map(Pairing::of).collect()
    }

    /// False for a position week whose pairings still follow the standings.
    pub(crate) fn has_fixed_pairings(&self, week: WeekNumber) -> bool {
        !self.league.weeks[week].pairings.is_empty()
    }

    pub(crate) fn fix_pairings(&mut self, week: WeekNumber) {
        if !self.has_fixed_pairings(week) {
            self.league.weeks[week].pairings = self.pairings(week);
        }
    }

    /// Refuses a team that has withdrawn by that week.
    pub(super) fn check_not_withdrawn(&self, week: WeekNumber, team: TeamNumber) -> Result<()> {
        if !self.league.has_withdrawn(team, week) {
            return Ok(());
        }
        let detail = message!(
            "team_withdrew",
            "Team {team} has withdrawn, so it has no match in week {week}.",
            team,
            week
        );
        Err(Error::invalid("team_number", detail))
    }

    /// The fixed pairing that the team is in.
    pub(crate) fn pairing_of(&self, week: WeekNumber, team: TeamNumber) -> Result<Pairing> {
        self.check_not_withdrawn(week, team)?;
        let pairings = self.league.remaining_pairings(week);
        pairings.iter().find(|pairing| pairing.teams.contains(&team)).cloned().ok_or_else(|| {
            let detail = message!(
                "joined_later",
                "Team {team} joined after week {week} began, so it has no match then.",
                team,
                week
            );
            Error::invalid("team_number", detail)
        })
    }

    pub(crate) fn match_id(&self, week: WeekNumber, team: TeamNumber) -> Option<Uuid> {
        self.pairing_of(week, team).ok()?.match_id
    }

    /// The numbers of the two lanes for the pairing at that index in a week.
    pub(crate) fn lanes(&self, pairing_index: usize) -> [usize; 2] {
        let left = self.league.settings.first_lane + 2 * pairing_index;
        [left, left + 1]
    }

    pub(crate) fn weeks(&self) -> Vec<WeekView> {
        WeekNumber::enumerate(self.league.dates())
            .map(|(number, date)| self.week(number, date))
            .collect()
    }

    pub(super) fn week(&self, number: WeekNumber, date: Date) -> WeekView {
        let pairings = self.pairings(number).into_iter().enumerate();
        let pairings =
            pairings.filter(|(_, pairing)| !pairing.teams.is_empty()).map(|(index, pairing)| {
                PairingView {
                    team_numbers: pairing.teams,
                    lanes: self.lanes(index).into(),
                    match_id: pairing.match_id,
                    postponed_to: pairing.postponed_to,
                }
            });
        let held = self.league.weeks[number].pre_bowls.iter();
        let pre_bowl_teams = held.map(|pre_bowl| pre_bowl.team_number).collect();
        WeekView { number, date, pairings: pairings.collect(), pre_bowl_teams }
    }

    /// The teams that have the member in their lineup that week.
    pub(crate) fn teams_with(
        &self,
        week: WeekNumber,
        member: MemberNumber,
    ) -> impl Iterator<Item = &TeamNight> {
        self.week_results.get(&week).into_iter().flat_map(move |results| results.teams_with(member))
    }

    /// Enters one of the league's matches, new or changed, in the schedule and the week's results.
    pub(crate) fn record_match(&mut self, record: &MatchRecord) {
        let (Some(owner), Some(summary)) = (&record.owner, MatchSummary::of(record)) else {
            return;
        };
        let week = week_of(owner);
        for pairing in &mut self.league.weeks[week].pairings {
            if pairing.teams.contains(&owner.teams[0].number) {
                pairing.match_id = Some(record.id);
                // If an opponent had withdrawn, this stays a bye even if that is taken back.
                pairing.teams = owner.teams.iter().map(|team| team.number).collect();
            }
        }
        let id = WeekResults::id_of(self.league.id, week);
        let results =
            self.week_results.entry(week).or_insert(WeekResults { id, matches: Vec::new() });
        results.insert(summary);
        let members = results.nights().flat_map(|night| &night.members);
        self.league.weeks[week].last_bowled_on = members.filter_map(|night| night.bowled_on).max();
    }

    /// Takes a deleted match out of the schedule and the week's results.
    pub(crate) fn remove_match(&mut self, week: WeekNumber, match_id: Uuid) {
        for results in self.week_results.values_mut() {
            results.matches.retain(|summary| summary.match_id != match_id);
        }
        self.week_results.retain(|_, results| !results.matches.is_empty());
        self.league.unschedule_match(week, match_id);
    }
}
