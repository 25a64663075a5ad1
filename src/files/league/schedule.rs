//! What a file of scores says about the schedule: who meets whom, which weeks were moved, which
//! pairings were postponed and which teams withdrew. Averages go by dates, so a season needs all of it.

use super::{
    dates::DateReader,
    names::KnownNames,
    pairings::{self, Meeting, Opponent},
    scores::no_team,
};
use crate::{
    error::{Error, Message, Result, message},
    files::bowler_table::{Column, Row},
    leagues::{LeagueRecord, Origin, Season},
    values::{Date, TeamNumber, WeekNumber},
};

/// What the rows of one week say about it.
#[derive(Default)]
pub(super) struct WeekSchedule {
    moved_to: Option<Date>,
    postponements: Vec<Postponement>,
    withdrawals: Vec<(Origin, TeamNumber, WeekNumber)>,
    /// These come from rows with no bowler.
    meetings: Vec<Meeting>,
    /// The teams that had not joined the league yet.
    not_joined: Vec<TeamNumber>,
}

struct Postponement {
    origin: Origin,
    team: TeamNumber,
    date: Date,
    /// An export may have a date before the week's, since the week can have been moved afterwards.
    is_exported: bool,
}

impl WeekSchedule {
    pub(super) fn add(
        &mut self,
        row: &Row,
        (week, team): (WeekNumber, Option<TeamNumber>),
        dates: &DateReader,
        known: &mut KnownNames,
    ) -> Result<(), Message> {
        let origin = Origin::FileLine(row.line);
        let team = || team.ok_or_else(no_team);
        if let Some(date) = dates.read(row, Column::WeekMovedTo, week)?
            && self.moved_to.replace(date).is_some_and(|other| other != date)
        {
            return Err(dates_differ());
        }
        if let Some(date) = dates.read(row, Column::PostponedTo, week)? {
            let team = team()?;
            match self.postponements.iter().find(|other| other.team == team) {
                Some(other) if other.date != date => return Err(dates_differ()),
                Some(_) => {}
                None => {
                    let is_exported = row.is_exported;
                    self.postponements.push(Postponement { origin, team, date, is_exported });
                }
            }
        }
        if let Some(from) = row.week_in(Column::WithdrawnFromWeek)? {
            self.withdrawals.push((origin, team()?, from));
        }
        if pairings::is_not_joined(row) {
            self.not_joined.push(team()?);
        } else if row.is_about_schedule()
            && let Some(name) = row.team(Column::Opponent)?
        {
            let opponent = Opponent::called(known, &name)?;
            self.meetings.push(Meeting {
                origin,
                team: team()?,
                opponent,
                is_exported: row.is_exported,
            });
        }
        Ok(())
    }

    /// Moves the week and withdraws the teams. This must be done for every week before any gets scores.
    pub(super) fn prepare(&self, league: &mut LeagueRecord, week: WeekNumber) -> Result<()> {
        if let Some(date) = self.moved_to {
            league.move_week(week, date);
        }
        self.withdrawals.iter().try_for_each(|&(origin, team, from)| {
            league.set_withdrawal(team, Some(from)).map_err(|error| origin.locate(error))
        })
    }

    /// Whether it says something that only a week with fixed pairings can have.
    pub(super) fn needs_pairings(&self) -> bool {
        !self.postponements.is_empty() || !self.meetings.is_empty()
    }

    /// Pairs the week by these rows and by `others`, and then postpones its pairings.
    pub(super) fn set_pairings(
        &self,
        season: &mut Season,
        week: WeekNumber,
        others: impl Iterator<Item = Meeting>,
    ) -> Result<()> {
        let meetings = Vec::from_iter(self.meetings.iter().copied().chain(others));
        pairings::pair_as_rows_say(&mut season.league, week, &meetings, &self.not_joined)?;
        for &Postponement { origin, team, date, is_exported } in &self.postponements {
            let postponed = match is_exported {
                true => season.set_pairing_date(week, team, Some(date)),
                false => season.postpone(week, team, Some(date)),
            };
            postponed.map_err(|error| origin.locate(error))?;
            let teams = season.pairing_of(week, team)?.teams;
            let disagrees = |it: &&Postponement| teams.contains(&it.team) && it.date != date;
            if let Some(other) = self.postponements.iter().find(disagrees) {
                let error = Error::invalid("date", dates_differ());
                return Err(other.origin.locate(error));
            }
        }
        Ok(())
    }
}

fn dates_differ() -> Message {
    message!("dates_differ", "Another row moves this week or this pairing to another date.")
}
