//! Which weeks are drawn, and when. A week that has a match never changes its pairings.

use std::collections::BTreeSet;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    LeagueRecord, TeamNumber,
    record::{Pairing, Week, week_started},
    round_robin,
};
use crate::{
    error::{Error, Result},
    values::{Date, not_cleared, patched, set},
};

/// An omitted field is kept.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"date": "2026-09-16"})))]
pub(crate) struct WeekChanges {
    /// It moves this week alone. Null puts it back.
    #[serde(default, deserialize_with = "patched")]
    date: Option<Option<Date>>,
    /// Every team's number, as `[[1, 2], [3]]` in the order of lanes. Only until the week has a match.
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = Vec<Vec<u32>>)]
    pairings: Option<Vec<Vec<TeamNumber>>>,
}

impl WeekChanges {
    pub(crate) fn apply(&self, league: &mut LeagueRecord, week: usize) -> Result<()> {
        league.check_week("week", week).map_err(Error::in_path)?;
        set(&mut league.weeks[week - 1].moved_to, &self.date);
        let Some(sent) = &self.pairings else { return Ok(()) };
        let numbers = |teams: &Vec<TeamNumber>| teams.iter().map(|team| team.0).collect();
        league.pair_by_hand(week, &Vec::from_iter(sent.iter().map(numbers)), &[])
    }
}

impl LeagueRecord {
    /// None for a position week that the standings have yet to decide.
    pub(crate) fn drawn_pairings(&self, week: usize) -> Vec<Vec<usize>> {
        self.weeks[week - 1].pairings.iter().map(|pairing| pairing.teams.clone()).collect()
    }

    /// `left_out` are teams that had not joined by that week.
    pub(crate) fn pair_by_hand(
        &mut self,
        number: usize,
        pairings: &[Vec<usize>],
        left_out: &[usize],
    ) -> Result<()> {
        self.check_pairings(pairings, left_out)?;
        let week = &mut self.weeks[number - 1];
        if week.pairings.iter().map(|pairing| &pairing.teams).eq(pairings) {
            return Ok(());
        }
        if week.has_match() {
            let detail = format!("Week {number} has a match, so its pairings stay as they are.");
            return Err(week_started("pairings", detail));
        }
        week.pairings = pairings.iter().map(|teams| Pairing::of(teams)).collect();
        week.is_paired_by_hand = true;
        Ok(())
    }

    fn check_pairings(&self, pairings: &[Vec<usize>], left_out: &[usize]) -> Result<()> {
        let mut seen = BTreeSet::new();
        for (index, teams) in pairings.iter().enumerate() {
            let field = format!("pairings[{index}]");
            if !(1..=2).contains(&teams.len()) {
                return Err(Error::invalid(field, "A pairing has two teams, or one for a bye."));
            }
            for &team in teams {
                self.check_team(&field, team)?;
                if !seen.insert(team) {
                    return Err(Error::invalid(field, format!("Team {team} is paired twice.")));
                }
            }
        }
        let detail = match (1..=self.teams.len())
            .find(|team| !seen.contains(team) && !left_out.contains(team))
        {
            Some(team) => format!("Team {team} is not paired."),
            None if pairings.len() > seen.len().div_ceil(2) => {
                "Only one team has a bye, and only among an odd number.".into()
            }
            None => return Ok(()),
        };
        Err(Error::invalid("pairings", detail))
    }

    /// Adds or drops weeks at the end, to reach `week_count`.
    pub(super) fn extend_schedule(&mut self) {
        let drawn = self.weeks.len();
        self.weeks.resize(self.settings.week_count, Week::default());
        self.draw(|number, _| number > drawn);
    }

    /// After a change of settings. A position week uses up no round, so the others move along.
    pub(super) fn reschedule(&mut self, old_position_weeks: &BTreeSet<usize>) {
        self.extend_schedule();
        let changed = old_position_weeks ^ &self.settings.position_weeks;
        if let Some(&first) = changed.first() {
            self.draw(|number, week| {
                number >= first && (changed.contains(&number) || !week.is_paired_by_hand)
            });
        }
    }

    /// It takes the bye's place. With no bye, the weeks without a match are drawn again.
    pub(super) fn schedule_newest_team(&mut self) {
        let team = self.teams.len();
        if team % 2 == 1 {
            return self.draw(|_, _| true);
        }
        let open = self.weeks.iter_mut().filter(|week| !week.has_match());
        for bye in open.flat_map(|week| &mut week.pairings).filter(|it| it.teams.len() == 1) {
            bye.teams.push(team);
        }
    }

    /// Draws those of the wanted weeks that have no match. A position week is left to the standings.
    pub(super) fn draw(&mut self, is_wanted: impl Fn(usize, &Week) -> bool) {
        let (mut open, mut rounds) = (Vec::new(), Vec::new());
        for (index, week) in self.weeks.iter_mut().enumerate() {
            let is_open = !week.has_match() && is_wanted(index + 1, week);
            if is_open {
                (week.pairings, week.is_paired_by_hand) = Default::default();
            }
            if !self.settings.position_weeks.contains(&(index + 1)) {
                rounds.push(index);
                open.extend(is_open.then_some(index));
            }
        }
        round_robin::draw(&mut self.weeks, self.teams.len(), &open, &rounds);
    }
}
