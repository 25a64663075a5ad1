//! A file with a row for each bowler's night, entered as the recaps that its rows make.

use std::collections::{BTreeMap, HashMap};

use super::{
    LeagueFile, Leave, Report,
    headings::Column,
    marks, names,
    pairings::{self, Opponent},
    positions,
    rows::{Row, all_or_faults},
};
use crate::{
    error::{Error, Result, quoted},
    files::import::refusal::refuse_file,
    leagues::{Books, Cell, LeagueRecord, Line, MAX_WEEKS, Member, Origin, Recap},
    matches::Points,
    scoring::PERFECT,
    store::Records,
    values::{Bounded, Name},
};

pub(super) struct Night {
    week: usize,
    pub team: usize,
    pub opponent: Option<Opponent>,
    points_override: Option<Points>,
    /// Its position is 0 unless the file gives one.
    pub line: Line,
}

impl Night {
    fn is_blank(&self) -> bool {
        let Line { cells, average, handicap, .. } = &self.line;
        (self.points_override, *average, *handicap) == (None, None, None)
            && cells.iter().all(|cell| *cell == Cell::Empty)
    }
}

pub(super) fn import(
    file: &LeagueFile,
    books: &mut Books,
    records: &mut Records,
    leave: Leave,
    report: &mut Report,
) -> Result<()> {
    if !file.columns.contains(&Column::Week) || !file.columns.contains(&Column::Game(1)) {
        return Err(refuse_file("Scores need the columns Week and Game 1. A roster has neither."));
    }
    let league = &mut books.season.league;
    let members = HashMap::new();
    let names_teams = file.columns.contains(&Column::Team);
    let mut reader =
        Reader { league, members, leave, names_teams, added: &mut report.members_added };
    let (late, rows): (Vec<_>, Vec<_>) =
        file.rows.iter().partition(|row| pairings::is_not_joined(row));
    let late =
        all_or_faults(late.iter().map(|row| reader.late_team(row).map_err(|it| row.fault(it))))?;
    let nights =
        all_or_faults(rows.iter().map(|row| reader.night(row).map_err(|it| row.fault(it))))?;

    let mut weeks = BTreeMap::<_, Vec<_>>::new();
    nights.into_iter().for_each(|night| weeks.entry(night.week).or_default().push(night));
    // A sheet may have its names filled in ahead, which must not fix those weeks' pairings.
    let started = Vec::from_iter(books.season.league.weeks_with_matches());
    weeks.retain(|week, nights| started.contains(week) || !nights.iter().all(Night::is_blank));
    report.nights = weeks.values().map(Vec::len).sum();
    report.weeks = weeks.keys().copied().collect();
    books.ask_for_matches(records, weeks.keys().copied())?;
    for (week, mut nights) in weeks {
        let left_out = Vec::from_iter(late.iter().filter(|it| it.0 == week).map(|it| it.1));
        pairings::follow_opponents(&mut books.season, week, &nights, &left_out)?;
        let size = books.season.league.settings.lineup_size;
        nights.sort_by_key(|night| night.team);
        let recaps =
            nights.chunk_by(|one, next| one.team == next.team).map(|nights| recap(nights, size));
        books.enter(records, week, &recaps.collect::<Result<Vec<_>>>()?)?;
    }
    Ok(())
}

/// `nights` are one team's, and at least one.
fn recap(nights: &[Night], lineup_size: usize) -> Result<Recap> {
    let points_override = nights.iter().find_map(|night| night.points_override);
    if let Some(other) =
        nights.iter().find(|it| it.points_override.is_some_and(|it| Some(it) != points_override))
    {
        let detail = "Another row of this team and week has other points.";
        return Err(other.line.origin.blame(Error::invalid("points_override", detail)));
    }
    let mut lines = positions::assign(nights.iter().map(|night| night.line.clone()))?;
    // A sheet may list a team's whole roster, with no scores for those who stayed at home.
    if lines.iter().any(|line| line.position > lineup_size) && !nights.iter().all(Night::is_blank) {
        let came = nights.iter().filter(|night| !night.is_blank() || night.line.member.is_none());
        lines = positions::assign(came.map(|night| night.line.clone()))?;
    }
    Ok(Recap { team: nights[0].team, lines, points_override, origin: nights[0].line.origin })
}

struct Reader<'a> {
    league: &'a mut LeagueRecord,
    /// The numbers of those met so far, by folded name.
    members: HashMap<String, usize>,
    leave: Leave,
    /// Without that column, each bowls for their own team.
    names_teams: bool,
    added: &'a mut Vec<Name>,
}

impl Reader<'_> {
    fn week_and_team(&self, row: &Row) -> Result<(usize, Option<usize>), String> {
        let week = row.whole(Column::Week, "week", MAX_WEEKS)?.ok_or("The row has no week.")?;
        self.league.check_week("week", week).map_err(|error| error.detail)?;
        let team = row.team(Column::Team)?.map(|name| names::team(self.league, &name));
        Ok((week, team.transpose()?))
    }

    fn late_team(&self, row: &Row) -> Result<(usize, usize), String> {
        let (week, team) = self.week_and_team(row)?;
        Ok((week, team.ok_or("The row has no team.")?))
    }

    fn night(&mut self, row: &Row) -> Result<Night, String> {
        let (week, team) = self.week_and_team(row)?;
        let member = self.member(row.bowler()?.ok_or("The row has no bowler.")?, team)?;
        let own_team =
            || self.league.members[member? - 1].team_number.filter(|_| !self.names_teams);

        let (mut average, mut handicap) = (
            row.decimal(Column::AverageOverride, "average")?,
            row.whole(Column::HandicapOverride, "handicap", PERFECT.into())?,
        );
        if self.leave.overrides {
            average = average.or(row.decimal(Column::Average, "average")?);
            handicap = handicap.or(row.whole(Column::Handicap, "handicap", PERFECT.into())?);
        }
        Ok(Night {
            week,
            team: team.or_else(own_team).ok_or("The row has no team.")?,
            opponent: row
                .team(Column::Opponent)?
                .map(|name| Opponent::called(self.league, &name))
                .transpose()?,
            points_override: row.decimal(Column::PointsOverride, "points")?,
            line: Line {
                origin: Origin::FileLine(row.line),
                member,
                position: row
                    .whole(Column::Position, "position", self.league.settings.lineup_size)?
                    .unwrap_or(0),
                cells: self.cells(row, member.is_none())?,
                average,
                handicap: handicap.map(|pins| Bounded(pins as u16)),
            },
        })
    }

    /// `None` is a vacancy.
    fn member(&mut self, name: Name, team_number: Option<usize>) -> Result<Option<usize>, String> {
        if let Some(&number) = self.members.get(&name.folded()) {
            return Ok(Some(number));
        }
        if names::is_vacancy(&name) {
            return Ok(None);
        }
        if let Some(number) = names::find_member(self.league, &name) {
            self.members.insert(name.folded(), number);
            return Ok(Some(number));
        }
        if !self.leave.add_members {
            return Err(names::unknown_member(self.league, &name));
        }
        let new = Member { name: name.clone(), team_number, entering_average: None };
        self.league.add_member(new).map_err(|error| error.detail)?;
        self.members.insert(name.folded(), self.league.members.len());
        self.added.push(name);
        Ok(Some(self.league.members.len()))
    }

    fn cells(&self, row: &Row, is_vacant: bool) -> Result<Vec<Cell>, String> {
        let (count, rules) = (self.league.settings.game_count, self.league.settings.rules);
        let mut cells = vec![Cell::Empty; count];
        for (number, text) in row.games() {
            let beyond =
                || format!("Game {number} has {}, but a night has {count} games.", quoted(&text));
            let cell =
                marks::read(&text, rules).map_err(|cause| format!("Game {number}: {cause}"))?;
            *cells.get_mut(number - 1).ok_or_else(beyond)? = match cell {
                // Other programs print what a vacancy scores.
                Cell::Total(score) if is_vacant => Cell::Absent(Some(score)),
                cell => cell,
            };
        }
        Ok(cells)
    }
}
