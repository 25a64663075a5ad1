//! Reads a roster, which is a file with no games. It says who is in which team, and gives their
//! entering averages and other details.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    ImportOptions, LeagueFile, Report,
    member_cells::MemberCells,
    names::{self, KnownNames},
    rows::check_hides_no_scores,
};
use crate::{
    error::{LineNote, Message, Result, message, quoted},
    files::{
        bowler_table::{self, Apostrophes, Column, Row, all_or_faults},
        import::{
            refusal::{refuse_at, refuse_file},
            rows::whole_number,
        },
        vocabulary::terms::SUBSTITUTE,
    },
    leagues::{FormerTeam, LeagueRecord, MAX_MEMBERS, MAX_TEAMS, Member, NewTeam},
    values::{Name, TeamNumber},
};

/// `teams` and `members` have the form that creating a league takes.
#[derive(Default, Serialize, ToSchema)]
pub(crate) struct Roster {
    teams: Vec<NewTeam>,
    members: Vec<Member>,
    ignored_columns: Vec<String>,
    /// What each member's row says, in the order of `members`.
    #[serde(skip)]
    cells: Vec<MemberCells>,
    /// Whether tenpin's own export wrote every row.
    #[serde(skip)]
    is_export: bool,
    /// The line on which each team first appears.
    #[serde(skip)]
    team_lines: Vec<u64>,
    /// Each team's number, by folded name.
    #[serde(skip)]
    team_numbers: HashMap<String, TeamNumber>,
    /// Each member's line, by folded name.
    #[serde(skip)]
    member_lines: HashMap<String, u64>,
    /// Without that column, a member keeps their team.
    #[serde(skip)]
    has_team_column: bool,
}

/// Adds a roster's teams and members to a league, and updates those that it already has.
pub(crate) fn import_roster(
    file: &LeagueFile,
    league: &mut LeagueRecord,
    options: ImportOptions,
    report: &mut Report,
) -> Result<()> {
    check_hides_no_scores(&file.ignored_columns)?;
    let known = &mut KnownNames::of(league);
    Roster::read(file, known)?.apply(league, known, options, report)
}

impl Roster {
    /// Reads the roster of a league that does not exist yet.
    pub(crate) fn of(file: &LeagueFile) -> Result<Self> {
        let roster = Self::read(file, &mut KnownNames::default())?;
        all_or_faults(roster.members.iter().map(|member| {
            let line = roster.member_lines[&member.name.folded()];
            member.check_carried_pins().map_err(|error| LineNote { line, detail: error.into() })
        }))?;
        Ok(roster)
    }

    fn read(file: &LeagueFile, known: &mut KnownNames) -> Result<Self> {
        if !file.is_roster() {
            return Err(refuse_file(message!(
                "not_a_roster",
                "This has weeks or games, and a roster has only Team, Bowler and Average."
            )));
        }
        let ignored_columns = file.ignored_columns.clone();
        let has_team_column = file.columns.contains(&Column::Team);
        let mut roster = Self { ignored_columns, has_team_column, ..Self::default() };
        let rows = file.rows(known);
        roster.is_export = rows.iter().all(|row| row.is_exported);
        if !rows.iter().any(|row| row.is_exported) {
            check_teams_are_repeated(&rows)?;
        }
        // Teams are numbered in the order in which they are added. Sorting keeps the file's own
        // numbers, which a later file of scores may use.
        let mut sorted = rows.clone();
        sorted.sort_by_cached_key(|row| {
            whole_number(row.text(Column::TeamNumber)).unwrap_or(u32::MAX)
        });
        let (former, current): (Vec<&Row>, Vec<_>) =
            sorted.iter().partition(|row| row.detail(Column::OnTeamUntilWeek).is_some());
        all_or_faults(
            current.iter().map(|row| roster.add(row, known).map_err(|detail| row.fault(detail))),
        )?;
        if rows.iter().any(|row| row.is_exported) {
            roster.put_members_in_file_order();
        }
        let members = roster.members.iter().enumerate();
        let indexes = HashMap::from_iter(members.map(|(index, it)| (it.name.folded(), index)));
        all_or_faults(former.iter().map(|row| {
            roster.add_former_team(row, &indexes, known).map_err(|detail| row.fault(detail))
        }))?;
        check_teams_have_bowlers(&rows)?;
        Ok(roster)
    }

    fn add(&mut self, row: &Row, known: &mut KnownNames) -> Result<(), Message> {
        let team_number = self.team_number(row, known)?;
        if let Some(team) = team_number
            && let Some(week) = row.week_in(Column::WithdrawnFromWeek)?
            && self.teams[team.index()]
                .withdrawn_from_week
                .replace(week)
                .is_some_and(|it| it != week)
        {
            return Err(message!(
                "withdrawals_differ",
                "Another row withdraws this team from another week."
            ));
        }
        let cells = MemberCells::read(row)?;
        let is_vacancy = |name: &Name| match row.is_exported {
            true => name.is_same_as(&Name::vacant()),
            false => bowler_table::is_vacancy(name),
        };
        let name = match row.bowler()? {
            None if cells.entering_average.is_some() => {
                return Err(message!(
                    "row_has_no_bowler",
                    "The row has an average, but no bowler."
                ));
            }
            Some(name) if !is_vacancy(&name) || known.find_member(&name).is_some() => name,
            _ => return Ok(()),
        };
        if let Some(first) = self.member_lines.insert(name.folded(), row.line) {
            return Err(message!(
                "name_repeated",
                "{name} is on line {line} too. Names must differ.",
                name = quoted(name.as_str()),
                line = first
            ));
        }
        if self.members.len() == MAX_MEMBERS {
            return Err(message!(
                "too_many_members",
                "A league has up to {max} members.",
                max = MAX_MEMBERS
            ));
        }
        self.members.push(cells.clone().applied_to(Member::new(name, team_number)));
        self.cells.push(cells);
        Ok(())
    }

    /// An export lists the members by their numbers, which a league that is rebuilt from it keeps.
    fn put_members_in_file_order(&mut self) {
        let mut members = Vec::from_iter(self.members.drain(..).zip(self.cells.drain(..)));
        members.sort_by_cached_key(|(member, _)| self.member_lines[&member.name.folded()]);
        (self.members, self.cells) = members.into_iter().unzip();
    }

    /// Reads a row that says where a member was before. `indexes` finds a member by their folded name.
    fn add_former_team(
        &mut self,
        row: &Row,
        indexes: &HashMap<String, usize>,
        known: &mut KnownNames,
    ) -> Result<(), Message> {
        let team_number = self.team_number(row, known)?;
        let Some(last_week) = row.week_in(Column::OnTeamUntilWeek)? else { return Ok(()) };
        let index = row.bowler()?.and_then(|name| indexes.get(&name.folded())).ok_or_else(|| {
            message!(
                "former_team_only",
                "This row gives a former team, so its bowler needs another row with their team today."
            )
        })?;
        let former_teams = &mut self.members[*index].former_teams;
        let Err(place) = former_teams.binary_search_by_key(&last_week, |it| it.last_week) else {
            return Err(message!(
                "former_team_repeated",
                "Another row has this bowler on a team until the same week."
            ));
        };
        former_teams.insert(place, FormerTeam { team_number, last_week });
        Ok(())
    }

    fn team_number(
        &mut self,
        row: &Row,
        known: &mut KnownNames,
    ) -> Result<Option<TeamNumber>, Message> {
        let names_a_team = |name: &Name| {
            row.is_exported || is_team(name.as_str()) || known.find_team(name).is_some()
        };
        let Some(name) = row.team(Column::Team)?.filter(names_a_team) else { return Ok(None) };
        let folded = name.folded();
        if let Some(&number) = self.team_numbers.get(&folded) {
            return Ok(Some(number));
        }
        if self.teams.len() == MAX_TEAMS {
            return Err(message!("team_count", "A league has up to {max} teams.", max = MAX_TEAMS));
        }
        let number = TeamNumber::from_index(self.teams.len());
        self.teams.push(NewTeam { name, withdrawn_from_week: None });
        self.team_lines.push(row.line);
        self.team_numbers.insert(folded, number);
        Ok(Some(number))
    }

    /// Refuses names that the league does not know. Teams and members can never be removed, so a
    /// misspelt name must not create one.
    fn check_all_known(&self, known: &mut KnownNames) -> Result<()> {
        let teams = self.teams.iter().zip(&self.team_lines).filter_map(|(team, &line)| {
            let unknown = known.team(&team.name).err()?;
            Some((line, names::offer_to_add(unknown)))
        });
        let teams = Vec::from_iter(teams).into_iter();
        let members = self.members.iter().filter_map(|Member { name, .. }| {
            let is_new = known.find_member(name).is_none();
            is_new.then(|| (self.member_lines[&name.folded()], known.unknown_member(name)))
        });
        let faults = teams.chain(members).map(|(line, detail)| Err(LineNote { line, detail }));
        all_or_faults::<()>(faults).map(drop)
    }

    fn apply(
        self,
        league: &mut LeagueRecord,
        known: &mut KnownNames,
        options: ImportOptions,
        report: &mut Report,
    ) -> Result<()> {
        if !options.add_members && !league.members.is_empty() {
            self.check_all_known(known)?;
        }
        let numbers = self.apply_teams(league, known, report)?;
        let in_league = |team: Option<TeamNumber>| team.map(|number| numbers[number]);
        let apostrophes = if self.is_export { Apostrophes::Exact } else { Apostrophes::Any };
        for (read, cells) in self.members.into_iter().zip(self.cells) {
            let line = self.member_lines[&read.name.folded()];
            let number = known.find_member(&read.name);
            let old = number.map(|number| &league.members[number]);
            let mut member =
                cells.applied_to(old.cloned().unwrap_or_else(|| Member::new(read.name, None)));
            let team =
                if self.has_team_column { in_league(read.team_number) } else { member.team_number };
            let former_teams = Vec::from_iter(read.former_teams.iter().map(|&former| FormerTeam {
                team_number: in_league(former.team_number),
                ..former
            }));
            if former_teams.is_empty() || former_teams == member.former_teams {
                league.move_member(&mut member, team, None)?;
            } else {
                member = Member { team_number: team, former_teams, ..member };
            }
            let stored = match number {
                Some(_) if old == Some(&member) => Ok(()),
                Some(number) => {
                    report.members_changed.push(member.name.clone());
                    league.replace_member(number, member)
                }
                None => {
                    report.members_added.push(member.name.clone());
                    known.add_member(league, member, apostrophes).map(drop)
                }
            };
            stored.map_err(|error| error.at_line(line))?;
        }
        Ok(())
    }

    /// Returns the number that each of the file's teams has in the league.
    fn apply_teams(
        &self,
        league: &mut LeagueRecord,
        known: &mut KnownNames,
        report: &mut Report,
    ) -> Result<Vec<TeamNumber>> {
        let mut teams = Vec::from_iter(self.teams.iter().zip(&self.team_lines).enumerate());
        // Known teams go first, so that a new team can take the place of one that withdraws.
        teams.sort_by_cached_key(|(_, (team, _))| known.find_team(&team.name).is_none());
        let mut numbers = vec![TeamNumber::FIRST; teams.len()];
        for (index, (team, &line)) in teams {
            let number = match known.find_team(&team.name) {
                Some(number) => number,
                None => {
                    report.teams_added.push(team.name.clone());
                    league.add_team(&team.name).map_err(|error| error.at_line(line))?
                }
            };
            if let Some(week) = team.withdrawn_from_week {
                league.set_withdrawal(number, Some(week)).map_err(|error| error.at_line(line))?;
            }
            numbers[index] = number;
        }
        Ok(numbers)
    }
}

/// Refuses a sheet that names each team only once, above its bowlers. Those bowlers would otherwise
/// all be read as substitutes.
fn check_teams_are_repeated(rows: &[&Row]) -> Result<()> {
    let named = Vec::from_iter(rows.iter().filter(|row| !row.text(Column::Team).is_empty()));
    let teams = HashSet::<_>::from_iter(named.iter().map(|row| row.text(Column::Team)));
    let ([first, .., last], true) = (&named[..], teams.len() == named.len()) else { return Ok(()) };
    let mut between = rows.iter().filter(|row| (first.line..last.line).contains(&row.line));
    between.find(|row| row.text(Column::Team).is_empty()).map_or(Ok(()), |row| {
        Err(refuse_at(row.fault(message!(
            "team_not_repeated",
            "The row has no team. Repeat the team on each row, or write Sub."
        ))))
    })
}

/// Refuses a team that has no bowlers, where other teams do. Such a cell is more likely to be a footer.
fn check_teams_have_bowlers(rows: &[&Row]) -> Result<()> {
    let (bare, filled): (Vec<&Row>, Vec<_>) =
        rows.iter().copied().partition(|row| row.bowler() == Ok(None));
    let teams = HashSet::<_>::from_iter(filled.iter().map(|row| row.text(Column::Team)));
    let faults = bare.into_iter().filter_map(|row| {
        let team = row.text(Column::Team);
        let detail = message!(
            "team_has_no_bowlers",
            "{team} has no bowlers. If it is a team, give it one called Vacant.",
            team = quoted(team)
        );
        (!teams.is_empty() && is_team(team) && !teams.contains(team))
            .then(|| Err(row.fault(detail)))
    });
    all_or_faults::<()>(faults).map(drop)
}

fn is_team(cell: &str) -> bool {
    !cell.trim_matches(['-', '–']).is_empty() && !SUBSTITUTE.matches(cell)
}
