//! One week of a file of scores, and the recap that each team's rows in it make.

use super::{merge::merge, pairings::Meeting, positions, schedule::WeekSchedule};
use crate::{
    error::{Error, Result, message},
    leagues::{Recap, RecapCell, RecapLine, Season},
    matches::Points,
    values::{TeamNumber, WeekNumber},
};

/// One row of the file: one bowler's scores in one week.
pub(super) struct ScoreRow {
    pub team: TeamNumber,
    pub meeting: Option<Meeting>,
    pub points_override: Option<Points>,
    pub is_exported: bool,
    pub is_default_lineup: bool,
    pub is_extra: bool,
    pub is_held: bool,
    /// Its position is [`positions::UNASSIGNED`] unless the file gives one.
    pub line: RecapLine,
}

impl ScoreRow {
    /// Whether the row names a bowler and says nothing more about them.
    pub(super) fn is_blank(&self) -> bool {
        self.points_override.is_none() && is_blank(&self.line)
    }
}

fn is_blank(line: &RecapLine) -> bool {
    line.average.is_none()
        && line.handicap.is_none()
        && line.cells.iter().all(|cell| *cell == RecapCell::Empty)
}

/// The file's rows for one week.
pub(crate) struct WeekRows {
    pub week: WeekNumber,
    pub(super) scores: Vec<ScoreRow>,
    pub(super) schedule: WeekSchedule,
}

impl WeekRows {
    pub(super) fn new(week: WeekNumber) -> Self {
        Self { week, scores: Vec::new(), schedule: WeekSchedule::default() }
    }

    pub(crate) fn has_scores(&self) -> bool {
        !self.scores.is_empty()
    }

    /// Whether the rows fix a position week's pairings even if they create no match.
    pub(crate) fn needs_pairings(&self) -> bool {
        self.schedule.needs_pairings()
    }

    /// Pairs the week as the rows' opponents say, if they name any, and postpones what they postpone.
    pub(crate) fn set_pairings(&self, season: &mut Season) -> Result<()> {
        let meetings = self.scores.iter().filter_map(|row| row.meeting);
        self.schedule.set_pairings(season, self.week, meetings)
    }

    /// A recap for each team that has rows. Where `stored` gives one, the rows are merged into it.
    pub(crate) fn recaps(
        &self,
        season: &Season,
        stored: impl Fn(TeamNumber) -> Result<Option<Recap>>,
    ) -> Result<Vec<Recap>> {
        let lineup_size = season.league.settings.lineup_size;
        let mut sorted = Vec::from_iter(&self.scores);
        sorted.sort_by_key(|row| row.team);
        let mut recaps = Vec::new();
        for rows in sorted.chunk_by(|one, next| one.team == next.team) {
            let mut sent = as_written(rows)?;
            // A default lineup only fills a new match. It must not wipe a recap that was entered since.
            if sent.is_default_lineup && season.match_id(self.week, sent.team).is_some() {
                continue;
            }
            // A whole lineup takes the place of one that has nothing to keep, so that its order counts.
            let is_worth_keeping =
                |stored: &Recap| sent.lines.len() < lineup_size || has_entries(stored);
            recaps.push(match stored(sent.team)?.filter(is_worth_keeping) {
                Some(stored) => merge(stored, sent, lineup_size)?,
                None => {
                    sent.lines = seated(rows, lineup_size)?;
                    sent
                }
            });
        }
        Ok(recaps)
    }

    /// Holds the recaps, and returns true, if they are pre-bowls for a week that has no match.
    pub(crate) fn hold_pre_bowls(&self, season: &mut Season, recaps: &[Recap]) -> Result<bool> {
        if season.league.match_ids(self.week).next().is_some()
            || self.scores.iter().any(|row| row.is_exported)
        {
            return Ok(false);
        }
        // The other teams' names may be filled in already, and must not start the week.
        let entered = Vec::from_iter(recaps.iter().filter(|recap| has_entries(recap)).cloned());
        // An export's mark counts for more than the dates, since the week can have been moved earlier.
        if self.scores.iter().all(|row| row.is_held) {
            entered.into_iter().try_for_each(|recap| season.hold(self.week, recap))?;
            return Ok(true);
        }
        Ok(!entered.is_empty() && season.hold_pre_bowls(self.week, &entered)?)
    }
}

/// Whether the recap says more than who is in the lineup.
fn has_entries(recap: &Recap) -> bool {
    recap.points_override.is_some() || !recap.extras.is_empty() || !recap.lines.iter().all(is_blank)
}

/// The recap of one team's rows, of which there must be at least one, before they are given positions.
fn as_written(rows: &[&ScoreRow]) -> Result<Recap> {
    let points_override = rows.iter().find_map(|row| row.points_override);
    let disagrees =
        |row: &&&ScoreRow| row.points_override.is_some() && row.points_override != points_override;
    if let Some(other) = rows.iter().find(disagrees) {
        let detail =
            message!("points_disagree", "Another row of this team and week has other points.");
        return Err(other.line.origin.locate(Error::invalid("points_override", detail)));
    }
    let lines = rows.iter().filter(|row| !row.is_extra).map(|row| row.line.clone());
    let extras = rows.iter().filter(|row| row.is_extra).map(|row| &row.line);
    Ok(Recap {
        extras: extras.map(|line| Ok((line.origin, line.to_extra()?))).collect::<Result<_>>()?,
        points_override,
        is_default_lineup: rows.iter().all(|row| row.is_default_lineup && row.is_blank()),
        ..Recap::of_lines(rows[0].team, lines.collect(), rows[0].line.origin)
    })
}

/// The lines of those of a team's rows that take a seat, each with its position.
fn seated(rows: &[&ScoreRow], lineup_size: usize) -> Result<Vec<RecapLine>> {
    let rows = rows.iter().filter(|row| !row.is_extra);
    let lines = positions::assign(rows.clone().map(|row| row.line.clone()))?;
    // A sheet may list a team's whole roster, with no scores for those who stayed at home.
    if lines.iter().any(|line| line.position > lineup_size) && !rows.clone().all(|it| it.is_blank())
    {
        let present = rows.filter(|row| !row.is_blank() || row.line.member.is_none());
        return positions::assign(present.map(|row| row.line.clone()));
    }
    Ok(lines)
}
