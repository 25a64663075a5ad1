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
    leagues::{Books, Cell, LeagueRecord, Line, Member, Origin, Recap},
    matches::Points,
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
    let members =
        (1..).zip(&league.members).map(|(number, member)| (member.name.folded(), number)).collect();
    let names_teams = file.columns.contains(&Column::Team);
    let mut reader =
        Reader { league, members, leave, names_teams, added: &mut report.members_added };
    let nights =
        all_or_faults(file.rows.iter().map(|row| reader.night(row).map_err(|it| row.fault(it))))?;
    report.nights = nights.len();

    let mut weeks = BTreeMap::<_, Vec<_>>::new();
    nights.into_iter().for_each(|night| weeks.entry(night.week).or_default().push(night));
    report.weeks = weeks.keys().copied().collect();
    books.ask_for_matches(records, weeks.keys().copied())?;
    for (week, mut nights) in weeks {
        pairings::follow_opponents(&mut books.season, week, &nights)?;
        nights.sort_by_key(|night| night.team);
        let recaps = nights.chunk_by(|one, next| one.team == next.team).map(recap);
        books.enter(records, week, &recaps.collect::<Result<Vec<_>>>()?)?;
    }
    Ok(())
}

/// `nights` are one team's, and at least one.
fn recap(nights: &[Night]) -> Result<Recap> {
    let points_override = nights.iter().find_map(|night| night.points_override);
    if let Some(other) =
        nights.iter().find(|it| it.points_override.is_some_and(|it| Some(it) != points_override))
    {
        let detail = "Another row of this team and week has other points.";
        return Err(other.line.origin.blame(Error::invalid("points_override", detail)));
    }
    let lines = positions::assign(nights.iter().map(|night| night.line.clone()))?;
    Ok(Recap { team: nights[0].team, lines, points_override, origin: nights[0].line.origin })
}

struct Reader<'a> {
    league: &'a mut LeagueRecord,
    /// Their numbers, by folded name.
    members: HashMap<String, usize>,
    leave: Leave,
    /// Without that column, each bowls for their own team.
    names_teams: bool,
    added: &'a mut Vec<Name>,
}

impl Reader<'_> {
    fn night(&mut self, row: &Row) -> Result<Night, String> {
        let week = row.whole(Column::Week, "week", 9999)?.ok_or("The row has no week.")?;
        self.league.check_week("week", week).map_err(|error| error.detail)?;
        let team =
            row.team(Column::Team)?.map(|name| names::team(self.league, &name)).transpose()?;
        let member = self.member(row.bowler()?.ok_or("The row has no bowler.")?, team)?;
        let own_team =
            || self.league.members[member? - 1].team_number.filter(|_| !self.names_teams);

        let (mut average, mut handicap) = (
            row.decimal(Column::AverageOverride, "average")?,
            row.whole(Column::HandicapOverride, "handicap", 300)?,
        );
        if self.leave.overrides {
            average = average.or(row.decimal(Column::Average, "average")?);
            handicap = handicap.or(row.whole(Column::Handicap, "handicap", 300)?);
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
        if !self.leave.add_members {
            let unknown =
                names::unknown("member", &name, self.league.members.iter().map(|it| &it.name));
            return Err(format!("{unknown} If they are new, set add_members=true."));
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
