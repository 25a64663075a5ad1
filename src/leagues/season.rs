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
}

impl Season {
    /// The season of a league that has no match yet.
    pub(crate) fn unplayed(league: LeagueRecord) -> Self {
        Self { league, week_results: BTreeMap::new() }
    }

    /// The averages once that week has been bowled. `None` stands for the start of the season.
    pub(super) fn averages_after(&self, week: Option<WeekNumber>) -> Averages<'_> {
        let mut averages = Averages::entering(&self.league);
        for (_, results) in
            self.week_results.iter().take_while(|&(&number, _)| Some(number) <= week)
        {
            averages.add(results);
        }
        averages
    }

    /// A week's pairings. For a position week that is not fixed yet, they follow today's standings.
    pub(crate) fn pairings(&self, week: WeekNumber) -> Vec<Pairing> {
        match &self.league.weeks[week].pairings[..] {
            [] => self.ranking(week.previous()).chunks(2).map(Pairing::of).collect(),
            fixed => fixed.into(),
        }
    }

    /// False for a position week whose pairings still follow the standings.
    pub(crate) fn has_fixed_pairings(&self, week: WeekNumber) -> bool {
        !self.league.weeks[week].pairings.is_empty()
    }

    pub(crate) fn fix_pairings(&mut self, week: WeekNumber) {
        self.league.weeks[week].pairings = self.pairings(week);
    }

    /// The fixed pairing that the team is in.
    pub(crate) fn pairing_of(&self, week: WeekNumber, team: TeamNumber) -> Result<&Pairing> {
        let pairings = &self.league.weeks[week].pairings;
        pairings.iter().find(|pairing| pairing.teams.contains(&team)).ok_or_else(|| {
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

    pub(crate) fn week(&self, number: WeekNumber) -> WeekView {
        let pairings =
            self.pairings(number).into_iter().enumerate().map(|(index, pairing)| PairingView {
                team_numbers: pairing.teams,
                lanes: self.lanes(index).into(),
                match_id: pairing.match_id,
            });
        WeekView { number, date: self.league.date(number), pairings: pairings.collect() }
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
            }
        }
        let id = WeekResults::id_of(self.league.id, week);
        self.week_results
            .entry(week)
            .or_insert(WeekResults { id, matches: Vec::new() })
            .insert(summary);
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
