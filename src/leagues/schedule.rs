//! The schedule: which teams meet in each week. Once a week has a match, its pairings are fixed.

use std::collections::BTreeSet;

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    LeagueRecord, Season,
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
    postpone: Option<Postponement>,
}

/// Gives one pairing a date of its own. While it has one, the week's pairings are not drawn again, and a
/// position week's no longer follow the standings.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Postponement {
    /// Either team of the pairing.
    #[schema(value_type = u8, minimum = 1, maximum = 64)]
    team_number: TeamNumber,
    /// Null puts the pairing back on its week's date.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    date: Option<Date>,
}

impl Postponement {
    fn apply(&self, season: &mut Season, week: WeekNumber) -> Result<()> {
        let team = season.league.team_number("team_number", self.team_number.get())?;
        season.postpone(week, team, self.date)
    }
}

impl Season {
    /// Gives the team's pairing a later date than its week's, or with `None` takes that back.
    pub(crate) fn postpone(
        &mut self,
        week: WeekNumber,
        team: TeamNumber,
        date: Option<Date>,
    ) -> Result<()> {
        let week_date = self.league.date(week);
        if date.is_some_and(|date| date < week_date) {
            let detail = message!(
                "postponed_to_earlier",
                "That is before the week's own date. Enter scores from then as a pre-bowl."
            );
            return Err(Error::invalid("date", detail));
        }
        if date.is_none() && !self.has_fixed_pairings(week) {
            return Ok(());
        }
        self.set_pairing_date(week, team, date.filter(|&date| date != week_date))?;
        self.league.reopen_week(week);
        Ok(())
    }

    /// Like [`Self::postpone`], but it takes any date.
    pub(crate) fn set_pairing_date(
        &mut self,
        week: WeekNumber,
        team: TeamNumber,
        date: Option<Date>,
    ) -> Result<()> {
        self.fix_pairings(week);
        self.pairing_of(week, team)?;
        let pairings = self.league.weeks[week].pairings.iter_mut();
        for pairing in pairings.filter(|pairing| pairing.teams.contains(&team)) {
            pairing.postponed_to = date;
        }
        Ok(())
    }
}

impl WeekChanges {
    pub(crate) fn apply(&self, season: &mut Season, week_in_path: usize) -> Result<()> {
        let league = &mut season.league;
        let week = league.week_number("week", week_in_path).map_err(Error::in_path)?;
        set(&mut league.weeks[week].moved_to, &self.date);
        league.drop_overtaken_postponements();
        if let Some(pairings) = &self.pairings {
            league.pair_by_hand(week, pairings, &[])?;
        }
        let Some(postponement) = &self.postpone else { return Ok(()) };
        postponement.apply(season, week).map_err(|error| error.within("postpone"))
    }
}

impl LeagueRecord {
    /// The teams of each pairing. This is empty for a position week that still follows the standings.
    pub(crate) fn fixed_pairings(&self, week: WeekNumber) -> Vec<Vec<TeamNumber>> {
        let pairings = self.remaining_pairings(week);
        pairings
            .iter()
            .map(|pairing| pairing.teams.clone())
            .filter(|teams| !teams.is_empty())
            .collect()
    }

    /// Sets a week's pairings. Every team must be in one, except those that have withdrawn, and those in
    /// `not_joined`, which entered the league after that week.
    pub(crate) fn pair_by_hand(
        &mut self,
        number: WeekNumber,
        pairings: &[Vec<TeamNumber>],
        not_joined: &[TeamNumber],
    ) -> Result<()> {
        let is_excused =
            |team: &TeamNumber| not_joined.contains(team) || self.has_withdrawn(*team, number);
        let excused = Vec::from_iter(TeamNumber::up_to(self.teams.len()).filter(is_excused));
        self.check_pairings(pairings, &excused)?;
        if self.fixed_pairings(number) == pairings {
            return Ok(());
        }
        let week = &mut self.weeks[number];
        if week.has_match() {
            let detail = message!(
                "pairings_are_fixed",
                "Week {week} has a match, so its pairings stay as they are.",
                week = number
            );
            return Err(week_started("pairings", detail));
        }
        // Two teams that only change lanes stay postponed.
        let paired = |teams: &Vec<TeamNumber>| {
            let is_same = |old: &&Pairing| teams.iter().all(|team| old.teams.contains(team));
            let old = week.pairings.iter().find(is_same);
            Pairing { postponed_to: old.and_then(|old| old.postponed_to), ..Pairing::of(teams) }
        };
        week.pairings = pairings.iter().map(paired).collect();
        week.is_paired_by_hand = true;
        Ok(())
    }

    /// The teams in `excused` may be left out, and each that is may leave its opponent with a bye.
    fn check_pairings(&self, pairings: &[Vec<TeamNumber>], excused: &[TeamNumber]) -> Result<()> {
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
        let is_missing = |team: &TeamNumber| !paired.contains(team) && !excused.contains(team);
        if let Some(team) = TeamNumber::up_to(self.teams.len()).find(is_missing) {
            return Err(Error::invalid(
                "pairings",
                message!("not_paired", "Team {team} is not paired.", team),
            ));
        }
        if pairings.len() > self.teams.len().div_ceil(2) {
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

    /// In the weeks that have no match yet, a new team takes the place of a team that has withdrawn, or
    /// else of the bye. If there is neither, those weeks are drawn again.
    pub(super) fn schedule_new_team(&mut self, team: TeamNumber) {
        if self.replace_withdrawn_team(team) {
            return;
        }
        let mut had_bye = false;
        let mut drawn_weeks = Vec::new();
        for (index, week) in self.weeks.iter_mut().enumerate().filter(|(_, week)| !week.has_match())
        {
            let Some(bye) = week.pairings.iter_mut().find(|pairing| pairing.is_bye()) else {
                continue;
            };
            bye.teams.push(team);
            had_bye = true;
            drawn_weeks.extend((!week.is_paired_by_hand).then_some(index));
        }
        match had_bye {
            // The bye was always on the last pair of lanes, and the new team must not be.
            true => round_robin::share_lanes(&mut self.weeks, self.teams.len(), &drawn_weeks),
            false => self.redraw(|_, _| true),
        }
    }

    /// Returns false if no team that has withdrawn is still in the schedule.
    fn replace_withdrawn_team(&mut self, new: TeamNumber) -> bool {
        for (&withdrawn, from) in &self.withdrawals {
            let open_weeks =
                self.weeks.iter_mut().skip(from.index()).filter(|week| !week.has_match());
            let teams = open_weeks.flat_map(|week| &mut week.pairings).flat_map(|it| &mut it.teams);
            let places = Vec::from_iter(teams.filter(|team| **team == withdrawn));
            if !places.is_empty() {
                places.into_iter().for_each(|place| *place = new);
                return true;
            }
        }
        false
    }

    /// Draws a team back into the weeks that went on without it while it had withdrawn.
    pub(super) fn schedule_returning_team(&mut self, team: TeamNumber) {
        let lacks_it = |&week: &WeekNumber| {
            self.weeks[week].pairing_of(team).is_none() && !self.has_withdrawn(team, week)
        };
        let weeks = Vec::from_iter(WeekNumber::up_to(self.weeks.len()).filter(lacks_it));
        self.redraw(|number, _| weeks.contains(&number));
    }

    /// Forgets a deleted match.
    pub(super) fn unschedule_match(&mut self, week: WeekNumber, match_id: Uuid) {
        for pairing in &mut self.weeks[week].pairings {
            pairing.match_id.take_if(|id| *id == match_id);
        }
        self.reopen_week(week);
    }

    /// Once a week has no match and no postponement left, a position week follows the standings again, and
    /// teams that have joined since are drawn into the week.
    fn reopen_week(&mut self, week_number: WeekNumber) {
        let week = &self.weeks[week_number];
        let is_left_out =
            |team| week.pairing_of(team).is_none() && !self.has_withdrawn(team, week_number);
        let follows_standings =
            self.settings.position_weeks.contains(&week_number) && !week.is_paired_by_hand;
        if follows_standings || TeamNumber::up_to(self.teams.len()).any(is_left_out) {
            self.redraw(|number, _| number == week_number);
        }
    }

    /// Draws new pairings for each week that `is_wanted` accepts, unless it has a match or a postponement. A
    /// position week is left without pairings, so that it follows the standings.
    fn redraw(&mut self, is_wanted: impl Fn(WeekNumber, &Week) -> bool) {
        let mut round_robin_weeks = Vec::new();
        let mut weeks_to_draw = Vec::new();
        for number in WeekNumber::up_to(self.weeks.len()) {
            let teams = TeamNumber::up_to(self.teams.len());
            let teams = Vec::from_iter(teams.filter(|&team| !self.has_withdrawn(team, number)));
            let week = &mut self.weeks[number];
            let has_postponement =
                week.pairings.iter().any(|pairing| pairing.postponed_to.is_some());
            let is_redrawn = !week.has_match() && !has_postponement && is_wanted(number, week);
            if is_redrawn {
                week.pairings.clear();
                week.is_paired_by_hand = false;
            }
            if !self.settings.position_weeks.contains(&number) {
                round_robin_weeks.push(number.index());
                weeks_to_draw.extend(is_redrawn.then_some((number.index(), teams)));
            }
        }
        round_robin::draw(&mut self.weeks, self.teams.len(), &weeks_to_draw, &round_robin_weeks);
    }
}
