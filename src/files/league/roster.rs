//! A file with no games: who is in which team, and their entering averages.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    LeagueFile, Leave, Report,
    headings::Column,
    names,
    rows::{Row, all_or_faults},
};
use crate::{
    error::{LineNote, Result, quoted},
    files::import::{
        refusal::{refuse_at, refuse_file},
        rows::{plain, whole_number},
    },
    leagues::{LeagueRecord, MAX_MEMBERS, MAX_TEAMS, Member, TeamName},
};

const NO_TEAM: [&str; 4] = ["sub", "subs", "substitute", "substitutes"];

/// `teams` and `members` are as a new league takes them.
#[derive(Default, Serialize, ToSchema)]
pub(crate) struct Roster {
    teams: Vec<TeamName>,
    members: Vec<Member>,
    ignored_columns: Vec<String>,
    /// The line on which each team first stands.
    #[serde(skip)]
    team_lines: Vec<u64>,
    /// By folded name.
    #[serde(skip)]
    member_lines: HashMap<String, u64>,
    /// Without that column, a member keeps their team.
    #[serde(skip)]
    names_teams: bool,
}

impl Roster {
    pub(crate) fn of(file: &LeagueFile) -> Result<Self> {
        if !file.is_roster() {
            return Err(refuse_file(
                "This has weeks or games, and a roster has only Team, Bowler and Average.",
            ));
        }
        let (ignored_columns, names_teams) =
            (file.ignored_columns.clone(), file.columns.contains(&Column::Team));
        let mut roster = Self { ignored_columns, names_teams, ..Self::default() };
        check_teams_are_repeated(&file.rows)?;
        // Teams are numbered as they come, and scores may name them by the file's own numbers.
        let mut rows = Vec::from_iter(&file.rows);
        rows.sort_by_key(|row| whole_number(row.text(Column::TeamNumber)).unwrap_or(u32::MAX));
        all_or_faults(rows.iter().map(|row| roster.add(row).map_err(|detail| row.fault(detail))))?;
        check_teams_have_bowlers(&file.rows)?;
        Ok(roster)
    }

    fn add(&mut self, row: &Row) -> Result<(), String> {
        let team_number = self.team_number(row)?;
        // A roster gives 0 for someone who has no average.
        let entering_average = row.decimal(Column::Average, "average")?.filter(|it| it.0 > 0.0);
        let name = match row.bowler()? {
            None if entering_average.is_some() => {
                return Err("The row has an average, but no bowler.".into());
            }
            Some(name) if !names::is_vacancy(&name) => name,
            _ => return Ok(()),
        };
        if let Some(first) = self.member_lines.insert(name.folded(), row.line) {
            return Err(format!(
                "{} is on line {first} too. Names must differ.",
                quoted(name.as_str())
            ));
        }
        if self.members.len() == MAX_MEMBERS {
            return Err(format!("A league has up to {MAX_MEMBERS} members."));
        }
        self.members.push(Member { name, team_number, entering_average });
        Ok(())
    }

    fn team_number(&mut self, row: &Row) -> Result<Option<usize>, String> {
        let Some(name) = row.team(Column::Team)?.filter(|name| is_team(name.as_str())) else {
            return Ok(None);
        };
        if let Some(index) = self.teams.iter().position(|team| team.name.folded() == name.folded())
        {
            return Ok(Some(index + 1));
        }
        if self.teams.len() == MAX_TEAMS {
            return Err(format!("A league has up to {MAX_TEAMS} teams."));
        }
        self.teams.push(TeamName { name });
        self.team_lines.push(row.line);
        Ok(Some(self.teams.len()))
    }

    /// Neither a team nor a member can be removed, so a misspelt name must not become one.
    fn check_all_known(&self, league: &LeagueRecord) -> Result<()> {
        let teams = self.teams.iter().zip(&self.team_lines).filter_map(|(team, &line)| {
            let unknown = names::team(league, &team.name).err()?;
            Some((line, format!("{unknown} {}", names::IF_NEW)))
        });
        let new =
            self.members.iter().filter(|member| names::find_member(league, &member.name).is_none());
        let members = new.map(|Member { name, .. }| {
            (self.member_lines[&name.folded()], names::unknown_member(league, name))
        });
        let faults = teams.chain(members).map(|(line, detail)| Err(LineNote { line, detail }));
        all_or_faults::<()>(faults).map(drop)
    }

    /// Adds the teams and members that the league lacks, and brings the others up to date.
    pub(super) fn apply(
        self,
        league: &mut LeagueRecord,
        leave: Leave,
        report: &mut Report,
    ) -> Result<()> {
        if !leave.add_members && !league.members.is_empty() {
            self.check_all_known(league)?;
        }
        let known =
            Vec::from_iter(self.teams.iter().map(|team| names::find_team(league, &team.name)));
        let mut numbers = Vec::new();
        for ((TeamName { name }, line), known) in
            self.teams.into_iter().zip(self.team_lines).zip(known)
        {
            if known.is_none() {
                league.add_team(&name).map_err(|error| error.at_line(line))?;
                report.teams_added.push(name);
            }
            numbers.push(known.unwrap_or(league.teams.len()));
        }
        for Member { name, team_number, entering_average } in self.members {
            let team_number = team_number.map(|number| numbers[number - 1]);
            let Some(number) = names::find_member(league, &name) else {
                let (line, new) = (
                    self.member_lines[&name.folded()],
                    Member { name, team_number, entering_average },
                );
                report.members_added.push(new.name.clone());
                league.add_member(new).map_err(|error| error.at_line(line))?;
                continue;
            };
            let member = &mut league.members[number - 1];
            let changed = Member {
                name: member.name.clone(),
                team_number: if self.names_teams { team_number } else { member.team_number },
                entering_average: entering_average.or(member.entering_average),
            };
            report.members_changed.extend((*member != changed).then(|| member.name.clone()));
            *member = changed;
        }
        Ok(())
    }
}

/// A spreadsheet may name each team once, above its bowlers, who would all be read as substitutes.
fn check_teams_are_repeated(rows: &[Row]) -> Result<()> {
    let named = Vec::from_iter(rows.iter().filter(|row| !row.text(Column::Team).is_empty()));
    let teams = HashSet::<_>::from_iter(named.iter().map(|row| row.text(Column::Team)));
    let ([first, .., last], true) = (&named[..], teams.len() == named.len()) else { return Ok(()) };
    let mut between = rows.iter().filter(|row| (first.line..last.line).contains(&row.line));
    between.find(|row| row.text(Column::Team).is_empty()).map_or(Ok(()), |row| {
        Err(refuse_at(
            row.fault("The row has no team. Repeat the team on each row, or write Sub.".into()),
        ))
    })
}

/// Among teams with bowlers, a lone cell in their column is more likely a footer than a team.
fn check_teams_have_bowlers(rows: &[Row]) -> Result<()> {
    let (bare, filled): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.bowler() == Ok(None));
    let teams = HashSet::<_>::from_iter(filled.iter().map(|row| row.text(Column::Team)));
    let faults = bare.into_iter().filter_map(|row| {
        let team = row.text(Column::Team);
        let detail =
            format!("{} has no bowlers. If it is a team, give it one called Vacant.", quoted(team));
        (!teams.is_empty() && is_team(team) && !teams.contains(team))
            .then(|| Err(row.fault(detail)))
    });
    all_or_faults::<()>(faults).map(drop)
}

fn is_team(cell: &str) -> bool {
    !cell.trim_matches(['-', '–']).is_empty() && !NO_TEAM.contains(&plain(cell).as_str())
}
