//! Reads a file that has a row for each bowler's night, and makes a recap of each team's rows in a week.

use std::collections::BTreeMap;

use super::{
    ImportOptions, LeagueFile, Report, export, game_cells,
    headings::Column,
    names::{self, Apostrophes, KnownNames},
    pairings::{self, Opponent},
    positions::{self, UNASSIGNED},
    rows::{LeagueRow, all_or_faults},
};
use crate::{
    error::{Error, Message, Result, message, quoted},
    files::import::refusal::refuse_file,
    leagues::{LeagueRecord, Member, Origin, Recap, RecapCell, RecapLine, Season},
    matches::Points,
    scoring::PERFECT,
    values::{Bounded, MemberNumber, Name, TeamNumber, WeekNumber},
};

/// One row of the file: one bowler's scores in one week.
pub(super) struct ScoreRow {
    week: WeekNumber,
    pub team: TeamNumber,
    pub opponent: Option<Opponent>,
    points_override: Option<Points>,
    is_exported: bool,
    is_default_lineup: bool,
    /// Its position is [`UNASSIGNED`] unless the file gives one.
    pub line: RecapLine,
}

impl ScoreRow {
    /// Whether the row names a bowler and says nothing more about them.
    fn is_blank(&self) -> bool {
        let RecapLine { cells, average, handicap, .. } = &self.line;
        self.points_override.is_none()
            && average.is_none()
            && handicap.is_none()
            && cells.iter().all(|cell| *cell == RecapCell::Empty)
    }
}

/// The file's rows for one week.
pub(crate) struct WeekRows {
    pub week: WeekNumber,
    rows: Vec<ScoreRow>,
    /// The teams that the file says had not joined the league yet.
    not_joined: Vec<TeamNumber>,
}

/// Checks every row, and groups the rows by week. It adds new members to the league if `options` allow.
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
    let (late_team_rows, score_rows): (Vec<_>, Vec<_>) =
        file.rows(&mut known).into_iter().partition(|row| pairings::is_not_joined(row));
    let mut reader = Reader {
        league,
        known,
        options,
        has_team_column: file.columns.contains(&Column::Team),
        added: &mut report.members_added,
    };
    let late_teams = all_or_faults(
        late_team_rows.iter().map(|row| reader.late_team(row).map_err(|detail| row.fault(detail))),
    )?;
    let rows = all_or_faults(
        score_rows.iter().map(|row| reader.score_row(row).map_err(|detail| row.fault(detail))),
    )?;

    let mut weeks = BTreeMap::<_, Vec<_>>::new();
    for row in rows {
        weeks.entry(row.week).or_default().push(row);
    }
    // A sheet may have the names filled in for future weeks. Those rows must not create matches.
    // An export has rows only for real matches, and one between vacancies has a result but no scores.
    weeks.retain(|week, rows| {
        started_weeks.contains(week) || rows.iter().any(|row| row.is_exported || !row.is_blank())
    });
    report.nights = weeks.values().map(Vec::len).sum();
    report.weeks = weeks.keys().copied().collect();
    let week_rows = weeks.into_iter().map(|(week, rows)| {
        let not_joined =
            late_teams.iter().filter(|(missed, _)| *missed == week).map(|(_, team)| *team);
        WeekRows { week, rows, not_joined: not_joined.collect() }
    });
    Ok(week_rows.collect())
}

impl WeekRows {
    /// Pairs the week as the rows' opponents say, if they name any.
    pub(crate) fn set_pairings(&self, league: &mut LeagueRecord) -> Result<()> {
        pairings::pair_as_rows_say(league, self.week, &self.rows, &self.not_joined)
    }

    pub(crate) fn into_recaps(mut self, season: &Season) -> Result<Vec<Recap>> {
        self.rows.sort_by_key(|row| row.team);
        let teams = self.rows.chunk_by(|one, next| one.team == next.team);
        let recaps = teams.map(|rows| recap(rows, season.league.settings.lineup_size));
        let mut recaps = recaps.collect::<Result<Vec<_>>>()?;
        // A default lineup only fills a new match. It must not wipe a recap that was entered since.
        recaps.retain(|recap| {
            !recap.is_default_lineup || season.match_id(self.week, recap.team).is_none()
        });
        Ok(recaps)
    }
}

/// Makes a recap from one team's rows, of which there must be at least one.
fn recap(rows: &[ScoreRow], lineup_size: usize) -> Result<Recap> {
    let points_override = rows.iter().find_map(|row| row.points_override);
    let disagrees =
        |row: &&ScoreRow| row.points_override.is_some() && row.points_override != points_override;
    if let Some(other) = rows.iter().find(disagrees) {
        let detail =
            message!("points_disagree", "Another row of this team and week has other points.");
        return Err(other.line.origin.locate(Error::invalid("points_override", detail)));
    }
    let mut lines = positions::assign(rows.iter().map(|row| row.line.clone()))?;
    // A sheet may list a team's whole roster, with no scores for those who stayed at home.
    if lines.iter().any(|line| line.position > lineup_size) && !rows.iter().all(ScoreRow::is_blank)
    {
        let present = rows.iter().filter(|row| !row.is_blank() || row.line.member.is_none());
        lines = positions::assign(present.map(|row| row.line.clone()))?;
    }
    let is_default_lineup = rows.iter().all(|row| row.is_default_lineup && row.is_blank());
    Ok(Recap {
        points_override,
        is_default_lineup,
        ..Recap::of_lines(rows[0].team, lines, rows[0].line.origin)
    })
}

/// Turns rows into [`ScoreRow`]s. Its errors are sentences about one row.
struct Reader<'a> {
    league: &'a mut LeagueRecord,
    known: KnownNames,
    options: ImportOptions,
    /// Without that column, each member bowls for their own team.
    has_team_column: bool,
    added: &'a mut Vec<Name>,
}

impl Reader<'_> {
    fn week_and_team(
        &mut self,
        row: &LeagueRow,
    ) -> Result<(WeekNumber, Option<TeamNumber>), Message> {
        let week = row
            .whole(Column::Week, "week", WeekNumber::MAX)?
            .ok_or_else(|| message!("row_has_no_week", "The row has no week."))?;
        let week = self.league.week_number("week", week)?;
        let team = row.team(Column::Team)?.map(|name| self.known.team(&name));
        Ok((week, team.transpose()?))
    }

    fn late_team(&mut self, row: &LeagueRow) -> Result<(WeekNumber, TeamNumber), Message> {
        let (week, team) = self.week_and_team(row)?;
        Ok((week, team.ok_or_else(no_team)?))
    }

    fn score_row(&mut self, row: &LeagueRow) -> Result<ScoreRow, Message> {
        let (week, team) = self.week_and_team(row)?;
        let member = self.member(row, team)?;
        let own_team = member
            .filter(|_| !self.has_team_column)
            .and_then(|member| self.league.members[member].team_number);

        let mut average = row.decimal(Column::AverageOverride, "average")?;
        let mut handicap = row.whole(Column::HandicapOverride, "handicap", PERFECT.into())?;
        if self.options.overrides {
            average = average.or(row.decimal(Column::Average, "average")?);
            handicap = handicap.or(row.whole(Column::Handicap, "handicap", PERFECT.into())?);
        }
        Ok(ScoreRow {
            week,
            team: team.or(own_team).ok_or_else(no_team)?,
            opponent: row
                .team(Column::Opponent)?
                .map(|name| Opponent::called(&mut self.known, &name))
                .transpose()?,
            points_override: row.decimal(Column::PointsOverride, "points")?,
            is_exported: row.is_exported,
            is_default_lineup: row.text(Column::DefaultLineup).eq_ignore_ascii_case(export::YES),
            line: RecapLine {
                origin: Origin::FileLine(row.line),
                member,
                position: row
                    .whole(Column::Position, "position", self.league.settings.lineup_size)?
                    .unwrap_or(UNASSIGNED),
                cells: self.cells(row, member.is_none())?,
                average,
                handicap: handicap.map(|pins| Bounded(pins as u16)),
                bowled_on: None,
            },
        })
    }

    /// Finds the row's member, or adds them to that team. It gives `None` for a vacancy.
    fn member(
        &mut self,
        row: &LeagueRow,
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
            false => (names::is_vacancy(&name), Apostrophes::Any),
        };
        if is_vacancy {
            return Ok(None);
        }
        if !self.options.add_members {
            return Err(self.known.unknown_member(&name));
        }
        let new = Member::new(name.clone(), team_number);
        let number = self.known.add_member(self.league, new, apostrophes)?;
        self.added.push(name);
        Ok(Some(number))
    }

    fn cells(&self, row: &LeagueRow, is_vacant: bool) -> Result<Vec<RecapCell>, Message> {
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

fn no_team() -> Message {
    message!("row_has_no_team", "The row has no team.")
}
