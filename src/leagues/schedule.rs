//! The schedule: which teams meet in each week. Once a week has a match, its pairings are fixed.

use std::collections::BTreeSet;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    LeagueRecord,
    record::{Pairing, Week, week_started},
    round_robin,
};
use crate::{
    error::{Error, Result, message},
    values::{Date, TeamNumber, WeekNumber, non_null, nullable, set},
};

/// An omitted field is kept.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"date": "2026-09-16"})))]
pub(crate) struct WeekChanges {
    /// Moves this week alone. Null puts it back on its scheduled date.
    #[serde(default, deserialize_with = "nullable")]
    date: Option<Option<Date>>,
    /// Every team's number, as `[[1, 2], [3]]` in the order of lanes. They are fixed once the week has a match.
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Vec<Vec<u32>>)]
    pairings: Option<Vec<Vec<TeamNumber>>>,
}

impl WeekChanges {
    pub(crate) fn apply(&self, league: &mut LeagueRecord, week_in_path: usize) -> Result<()> {
        let week = league.week_number("week", week_in_path).map_err(Error::in_path)?;
        set(&mut league.weeks[week].moved_to, &self.date);
        match &self.pairings {
            Some(pairings) => league.pair_by_hand(week, pairings, &[]),
            None => Ok(()),
        }
    }
}

impl LeagueRecord {
    /// The teams of each pairing. This is empty for a position week that still follows the standings.
    pub(crate) fn fixed_pairings(&self, week: WeekNumber) -> Vec<Vec<TeamNumber>> {
        self.weeks[week].pairings.iter().map(|pairing| pairing.teams.clone()).collect()
    }

    /// Sets a week's pairings. Every team must be in one, except those in `not_joined`, which entered
    /// the league after that week.
    pub(crate) fn pair_by_hand(
        &mut self,
        number: WeekNumber,
        pairings: &[Vec<TeamNumber>],
        not_joined: &[TeamNumber],
    ) -> Result<()> {
        self.check_pairings(pairings, not_joined)?;
        let week = &mut self.weeks[number];
        if week.pairings.iter().map(|pairing| &pairing.teams).eq(pairings) {
            return Ok(());
        }
        if week.has_match() {
            let detail = message!(
                "pairings_are_fixed",
                "Week {week} has a match, so its pairings stay as they are.",
                week = number
            );
            return Err(week_started("pairings", detail));
        }
        week.pairings = pairings.iter().map(|teams| Pairing::of(teams)).collect();
        week.is_paired_by_hand = true;
        Ok(())
    }

    fn check_pairings(
        &self,
        pairings: &[Vec<TeamNumber>],
        not_joined: &[TeamNumber],
    ) -> Result<()> {
        let mut paired = BTreeSet::new();
        for (index, teams) in pairings.iter().enumerate() {
            let field = format!("pairings[{index}]");
            if !(1..=2).contains(&teams.len()) {
                return Err(Error::invalid(field, "A pairing has two teams, or one for a bye."));
            }
            for &team in teams {
                self.team_number(&field, team.get())?;
                if !paired.insert(team) {
                    return Err(Error::invalid(
                        field,
                        message!("paired_twice", "Team {team} is paired twice.", team),
                    ));
                }
            }
        }
        let is_missing = |team: &TeamNumber| !paired.contains(team) && !not_joined.contains(team);
        if let Some(team) = TeamNumber::up_to(self.teams.len()).find(is_missing) {
            return Err(Error::invalid(
                "pairings",
                message!("not_paired", "Team {team} is not paired.", team),
            ));
        }
        if pairings.len() > paired.len().div_ceil(2) {
            let detail =
                message!("too_many_byes", "Only one team has a bye, and only among an odd number.");
            return Err(Error::invalid("pairings", detail));
        }
        Ok(())
    }

    /// Adds or drops weeks at the end, so that there are `week_count` of them.
    pub(super) fn extend_schedule(&mut self) {
        let old_count = self.weeks.len();
        self.weeks.resize(self.settings.week_count, Week::default());
        self.redraw(|number, _| number.get() > old_count);
    }

    /// Brings the schedule in line with changed settings. A position week is not part of the round
    /// robin, so adding or removing one shifts the pairings of all the weeks after it.
    pub(super) fn reschedule(&mut self, old_position_weeks: &BTreeSet<WeekNumber>) {
        self.extend_schedule();
        let changed = old_position_weeks ^ &self.settings.position_weeks;
        if let Some(&first) = changed.first() {
            self.redraw(|number, week| {
                number >= first && (changed.contains(&number) || !week.is_paired_by_hand)
            });
        }
    }

    /// A new team takes the place of the bye. If there was no bye, the weeks that have no match yet
    /// are drawn again.
    pub(super) fn schedule_new_team(&mut self, team: TeamNumber) {
        let had_bye = self.teams.len().is_multiple_of(2);
        if !had_bye {
            return self.redraw(|_, _| true);
        }
        let open_weeks = self.weeks.iter_mut().filter(|week| !week.has_match());
        for bye in open_weeks.flat_map(|week| &mut week.pairings).filter(|pairing| pairing.is_bye())
        {
            bye.teams.push(team);
        }
    }

    /// Forgets a deleted match. If it was the week's last, a position week follows the standings
    /// again, and teams that have joined since are drawn into the week.
    pub(super) fn unschedule_match(&mut self, week_number: WeekNumber, match_id: Uuid) {
        let week = &mut self.weeks[week_number];
        for pairing in &mut week.pairings {
            pairing.match_id.take_if(|id| *id == match_id);
        }
        let paired_teams: usize = week.pairings.iter().map(|pairing| pairing.teams.len()).sum();
        let follows_standings =
            self.settings.position_weeks.contains(&week_number) && !week.is_paired_by_hand;
        let needs_redraw = follows_standings || paired_teams < self.teams.len();
        self.redraw(|number, _| needs_redraw && number == week_number);
    }

    /// Draws new pairings for each week that `is_wanted` accepts and that has no match. A position
    /// week is left without pairings, so that it follows the standings.
    fn redraw(&mut self, is_wanted: impl Fn(WeekNumber, &Week) -> bool) {
        let mut round_robin_weeks = Vec::new();
        let mut weeks_to_draw = Vec::new();
        for (number, week) in WeekNumber::enumerate(&mut self.weeks) {
            let is_redrawn = !week.has_match() && is_wanted(number, week);
            if is_redrawn {
                week.pairings.clear();
                week.is_paired_by_hand = false;
            }
            if !self.settings.position_weeks.contains(&number) {
                round_robin_weeks.push(number.index());
                weeks_to_draw.extend(is_redrawn.then_some(number.index()));
            }
        }
        round_robin::draw(&mut self.weeks, self.teams.len(), &weeks_to_draw, &round_robin_weeks);
    }
}
