//! Reads a file that has a row for each bowler's night, and groups its rows by week.

use std::collections::BTreeMap;

use super::{
    ImportOptions, LeagueFile, Report,
    dates::DateReader,
    export, game_cells,
    names::KnownNames,
    pairings::{Meeting, Opponent},
    positions::UNASSIGNED,
    week_rows::{ScoreRow, WeekRows},
};
use crate::{
    error::{Message, Result, message, quoted},
    files::{
        bowler_table::{self, Apostrophes, Column, Row, all_or_faults},
        import::refusal::refuse_file,
    },
    leagues::{LeagueRecord, Member, Origin, RecapCell, RecapLine},
    scoring::PERFECT,
    values::{Bounded, MemberNumber, Name, TeamNumber, WeekNumber},
};

/// Checks every row, and groups the rows by week. It adds new members to the league if `options` allow,
/// and moves the weeks and withdraws the teams that the file says to.
pub(crate) fn read_weeks(
    file: &LeagueFile,
    league: &mut LeagueRecord,
    options: ImportOptions,
    report: &mut Report,
) -> Result<Vec<WeekRows>> {
    if !file.columns.contains(&Column::Week) || !file.columns.contains(&Column::Game(1)) {
        return Err(refuse_file(message!(
            "needs_week_and_game",
            "Scores need the columns Week and Game 1. A roster has neither."
        )));
    }
    let started_weeks = Vec::from_iter(league.weeks_with_matches());
    let mut known = KnownNames::of(league);
    let rows = file.rows(&mut known);
    let mut reader = Reader {
        dates: DateReader::new(&rows, options.dates, league)?,
        league,
        known,
        options,
        has_team_column: file.columns.contains(&Column::Team),
        added: &mut report.members_added,
        weeks: BTreeMap::new(),
    };
    all_or_faults(rows.iter().map(|row| reader.add(row).map_err(|detail| row.fault(detail))))?;

    let mut weeks = Vec::from_iter(reader.weeks.into_values());
    for rows in &mut weeks {
        rows.schedule.prepare(league, rows.week)?;
        // A sheet may have the names filled in for future weeks. Those rows must not create matches.
        // An export's rows are of real matches, and one between vacancies has a result but no scores.
        if !started_weeks.contains(&rows.week)
            && rows.scores.iter().all(|row| !row.is_exported && row.is_blank())
        {
            rows.scores.clear();
        }
        report.nights += rows.scores.len();
        report.weeks.extend(rows.has_scores().then_some(rows.week));
    }
    Ok(weeks)
}

/// Turns rows into [`ScoreRow`]s. Its errors are sentences about one row.
struct Reader<'a> {
    league: &'a mut LeagueRecord,
    known: KnownNames,
    options: ImportOptions,
    /// Without that column, each member bowls for their own team.
    has_team_column: bool,
    added: &'a mut Vec<Name>,
    dates: DateReader,
    weeks: BTreeMap<WeekNumber, WeekRows>,
}

impl Reader<'_> {
    fn week_and_team(&mut self, row: &Row) -> Result<(WeekNumber, Option<TeamNumber>), Message> {
        let week = row
            .whole(Column::Week, "week", WeekNumber::MAX)?
            .ok_or_else(|| message!("row_has_no_week", "The row has no week."))?;
        let week = self.league.week_number("week", week)?;
        let team = row.team(Column::Team)?.map(|name| self.known.team(&name));
        Ok((week, team.transpose()?))
    }

    fn add(&mut self, row: &Row) -> Result<(), Message> {
        let (week, team) = self.week_and_team(row)?;
        let scores =
            (!row.is_about_schedule()).then(|| self.score_row(row, week, team)).transpose()?;
        let team = team.or(scores.as_ref().map(|scores| scores.team));
        let rows = self.weeks.entry(week).or_insert_with(|| WeekRows::new(week));
        rows.scores.extend(scores);
        rows.schedule.add(row, (week, team), &self.dates, &mut self.known)
    }

    fn score_row(
        &mut self,
        row: &Row,
        week: WeekNumber,
        team: Option<TeamNumber>,
    ) -> Result<ScoreRow, Message> {
        let member = self.member(row, team)?;
        let own_team = member.filter(|_| !self.has_team_column).and_then(|number| {
            let member = &self.league.members[number];
            member.team_in(week).or(member.team_number)
        });
        let is_extra = row.is_yes(Column::ExtraBowler)?;

        let mut average = row.decimal(Column::AverageOverride, "average")?;
        let mut handicap = row.whole(Column::HandicapOverride, "handicap", PERFECT.into())?;
        if self.options.overrides && !is_extra {
            average = average.or(row.decimal(Column::Average, "average")?);
            handicap = handicap.or(row.whole(Column::Handicap, "handicap", PERFECT.into())?);
        }
        let team = team.or(own_team).ok_or_else(no_team)?;
        let origin = Origin::FileLine(row.line);
        let opponent =
            row.team(Column::Opponent)?.map(|name| Opponent::called(&mut self.known, &name));
        Ok(ScoreRow {
            team,
            meeting: opponent.transpose()?.map(|opponent| Meeting {
                origin,
                team,
                opponent,
                is_exported: row.is_exported,
            }),
            is_extra,
            is_held: row.is_yes(Column::HeldPreBowl)?,
            points_override: row.decimal(Column::PointsOverride, "points")?,
            is_exported: row.is_exported,
            is_default_lineup: row.text(Column::DefaultLineup).eq_ignore_ascii_case(export::YES),
            line: RecapLine {
                origin,
                member,
                position: row
                    .whole(Column::Position, "position", self.league.settings.lineup_size)?
                    .unwrap_or(UNASSIGNED),
                cells: self.cells(row, member.is_none())?,
                average,
                handicap: handicap.map(|pins| Bounded(pins as u16)),
                bowled_on: self.dates.read(row, Column::BowledOn, week)?,
            },
        })
    }

    /// Finds the row's member, or adds them to that team. It gives `None` for a vacancy.
    fn member(
        &mut self,
        row: &Row,
        team_number: Option<TeamNumber>,
    ) -> Result<Option<MemberNumber>, Message> {
        let name =
            row.bowler()?.ok_or_else(|| message!("row_has_no_bowler", "The row has no bowler."))?;
        if let Some(number) = self.known.find_member(&name) {
            return Ok(Some(number));
        }
        // An export spells each name in just one way, so in it any other spelling is someone else.
        let (is_vacancy, apostrophes) = match row.is_exported && self.options.add_members {
            true => (name.is_same_as(&Name::vacant()), Apostrophes::Exact),
            false => (bowler_table::is_vacancy(&name), Apostrophes::Any),
        };
        if is_vacancy {
            return Ok(None);
        }
        if !self.options.add_members {
            return Err(self.known.unknown_member(&name));
        }
        let mut new = Member::new(name.clone(), None);
        self.league.move_member(&mut new, team_number, None)?;
        let number = self.known.add_member(self.league, new, apostrophes)?;
        self.added.push(name);
        Ok(Some(number))
    }

    fn cells(&self, row: &Row, is_vacant: bool) -> Result<Vec<RecapCell>, Message> {
        let count = self.league.settings.game_count;
        let rules = self.league.settings.rules;
        let mut cells = vec![RecapCell::Empty; count];
        for (number, text) in row.games() {
            let beyond = || {
                message!(
                    "game_beyond_night",
                    "Game {game} has {cell}, but a night has {count} games.",
                    game = number,
                    cell = quoted(&text),
                    count
                )
            };
            let cell = game_cells::read(&text, rules).map_err(|cause| {
                cause.with("at_game", &number).reword(|cause| format!("Game {number}: {cause}"))
            })?;
            *cells.get_mut(number - 1).ok_or_else(beyond)? = match cell {
                // Other programs print the score that a vacancy gets. It is kept as a blind.
                RecapCell::Total(score) if is_vacant => RecapCell::Absent(Some(score)),
                cell => cell,
            };
        }
        Ok(cells)
    }
}

pub(super) fn no_team() -> Message {
    message!("row_has_no_team", "The row has no team.")
}
