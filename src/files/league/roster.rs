//! Reads a roster, which is a file with no games. It says who is in which team, and their entering
//! averages.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    ImportOptions, LeagueFile, Report,
    headings::{Column, check_hides_no_scores},
    names::{self, Apostrophes, KnownNames},
    rows::{LeagueRow, all_or_faults},
};
use crate::{
    error::{LineNote, Message, Result, message, quoted},
    files::{
        import::{
            refusal::{refuse_at, refuse_file},
            rows::whole_number,
        },
        vocabulary::terms::SUBSTITUTE,
    },
    leagues::{LeagueRecord, MAX_MEMBERS, MAX_TEAMS, Member, TeamName},
    values::{Name, TeamNumber},
};

/// `teams` and `members` have the form that creating a league takes.
#[derive(Default, Serialize, ToSchema)]
pub(crate) struct Roster {
    teams: Vec<TeamName>,
    members: Vec<Member>,
    ignored_columns: Vec<String>,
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
        Self::read(file, &mut KnownNames::default())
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
        check_teams_are_repeated(&rows)?;
        // Teams are numbered in the order in which they are added. Sorting keeps the file's own
        // numbers, which a later file of scores may use.
        let mut sorted = rows.clone();
        sorted.sort_by_cached_key(|row| {
            whole_number(row.text(Column::TeamNumber)).unwrap_or(u32::MAX)
        });
        all_or_faults(
            sorted.iter().map(|row| roster.add(row, known).map_err(|detail| row.fault(detail))),
        )?;
        check_teams_have_bowlers(&rows)?;
        Ok(roster)
    }

    fn add(&mut self, row: &LeagueRow, known: &mut KnownNames) -> Result<(), Message> {
        let team_number = self.team_number(row, known)?;
        // A roster gives 0 for someone who has no average.
        let entering_average =
            row.decimal(Column::Average, "average")?.filter(|average| average.0 > 0.0);
        let name = match row.bowler()? {
            None if entering_average.is_some() => {
                return Err(message!(
                    "row_has_no_bowler",
                    "The row has an average, but no bowler."
                ));
            }
            Some(name) if !names::is_vacancy(&name) || known.find_member(&name).is_some() => name,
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
        self.members.push(Member { entering_average, ..Member::new(name, team_number) });
        Ok(())
    }

    fn team_number(
        &mut self,
        row: &LeagueRow,
        known: &mut KnownNames,
    ) -> Result<Option<TeamNumber>, Message> {
        let names_a_team = |name: &Name| is_team(name.as_str()) || known.find_team(name).is_some();
        let Some(name) = row.team(Column::Team)?.filter(names_a_team) else { return Ok(None) };
        let folded = name.folded();
        if let Some(&number) = self.team_numbers.get(&folded) {
            return Ok(Some(number));
        }
        if self.teams.len() == MAX_TEAMS {
            return Err(message!("team_count", "A league has up to {max} teams.", max = MAX_TEAMS));
        }
        let number = TeamNumber::from_index(self.teams.len());
        self.teams.push(TeamName { name });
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
        // For each of the file's teams, this has its number in the league.
        let mut numbers = Vec::new();
        for (TeamName { name }, line) in self.teams.into_iter().zip(self.team_lines) {
            numbers.push(match known.find_team(&name) {
                Some(number) => number,
                None => {
                    report.teams_added.push(name.clone());
                    league.add_team(&name).map_err(|error| error.at_line(line))?
                }
            });
        }
        for Member { name, team_number, entering_average, .. } in self.members {
            let team_number = team_number.map(|number| numbers[number]);
            let Some(number) = known.find_member(&name) else {
                let line = self.member_lines[&name.folded()];
                let new = Member { entering_average, ..Member::new(name, team_number) };
                report.members_added.push(new.name.clone());
                known
                    .add_member(league, new, Apostrophes::Any)
                    .map_err(|error| error.at_line(line))?;
                continue;
            };
            let member = &mut league.members[number];
            let changed = Member {
                team_number: if self.has_team_column { team_number } else { member.team_number },
                entering_average: entering_average.or(member.entering_average),
                ..member.clone()
            };
            report.members_changed.extend((*member != changed).then(|| member.name.clone()));
            *member = changed;
        }
        Ok(())
    }
}

/// Refuses a sheet that names each team only once, above its bowlers. Those bowlers would otherwise
/// all be read as substitutes.
fn check_teams_are_repeated(rows: &[&LeagueRow]) -> Result<()> {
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
fn check_teams_have_bowlers(rows: &[&LeagueRow]) -> Result<()> {
    let (bare, filled): (Vec<&LeagueRow>, Vec<_>) =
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
