//! The matches that are still to be bowled, although their week has come.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Season, record::Pairing};
use crate::values::{Date, TeamNumber, WeekNumber};

#[derive(Serialize, ToSchema)]
pub(super) struct OwedMatch {
    #[schema(value_type = usize)]
    week: WeekNumber,
    /// The week's date.
    date: Date,
    /// Two teams, or one for a bye that must earn its points.
    #[schema(value_type = Vec<usize>)]
    team_numbers: Vec<TeamNumber>,
    /// Null until the match exists.
    #[schema(required)]
    match_id: Option<Uuid>,
    #[schema(required)]
    postponed_to: Option<Date>,
}

impl Season {
    /// Whether the pairing needs a complete match, and has none.
    fn is_unbowled(&self, week: WeekNumber, pairing: &Pairing) -> bool {
        let needs_match = match pairing.teams.len() {
            0 => false,
            1 => self.league.settings.earn_within.is_some(),
            _ => true,
        };
        let summary = || self.week_results.get(&week)?.summary(pairing.match_id?);
        needs_match && !summary().is_some_and(|summary| summary.is_complete)
    }

    /// Whether every match of the week is complete.
    pub(super) fn is_fully_bowled(&self, week: WeekNumber) -> bool {
        self.has_fixed_pairings(week)
            && !self.league.remaining_pairings(week).iter().any(|it| self.is_unbowled(week, it))
    }

    /// Whether every match of the week is complete or postponed.
    pub(super) fn is_night_over(&self, week: WeekNumber) -> bool {
        let is_awaited = |it: &Pairing| it.postponed_to.is_none() && self.is_unbowled(week, it);
        !self.pairings(week).iter().any(is_awaited)
    }

    /// The unfinished pairings of the weeks up to `last_week`, and the postponed ones of any week.
    pub(super) fn owed_matches(&self, last_week: Option<WeekNumber>) -> Vec<OwedMatch> {
        let mut owed = Vec::new();
        for (week, date) in WeekNumber::enumerate(self.league.dates()) {
            let has_come = Some(week) <= last_week;
            let pairings = match has_come && !self.has_fixed_pairings(week) {
                true => self.pairings(week).into(),
                false => self.league.remaining_pairings(week),
            };
            let due = pairings.iter().filter(|pairing| has_come || pairing.postponed_to.is_some());
            owed.extend(due.filter(|pairing| self.is_unbowled(week, pairing)).map(|pairing| {
                OwedMatch {
                    week,
                    date,
                    team_numbers: pairing.teams.clone(),
                    match_id: pairing.match_id,
                    postponed_to: pairing.postponed_to,
                }
            }));
        }
        owed
    }
}
