//! Exports a league's roster, from which the league can be rebuilt, and its members' final averages.
//! Both have private details.

use crate::{
    error::Result,
    files::{
        import::cells::Line,
        table::{cell, name_cell, write_table},
    },
    leagues::{LeagueRecord, LeagueStandings, Member},
    values::{Name, TeamNumber},
};

const ROSTER_COLUMNS: [&str; 11] = [
    "Team #",
    "Team",
    "Bowler",
    "Entering average",
    "Division",
    "Association id",
    "Contact",
    "Carried games",
    "Carried pins",
    "Left from week",
    "Team withdrawn from week",
];
/// This is left out unless someone has changed teams.
const FORMER_TEAM_COLUMN: &str = "On team until week";
const AVERAGES_COLUMNS: [&str; 7] =
    ["Name", "Association id", "Division", "Team", "Games", "Pinfall", "Average"];

/// Whether a file starts with the very headings that an exported roster has.
pub(super) fn is_header(line: &Line) -> bool {
    line.cells().take(ROSTER_COLUMNS.len()).eq(ROSTER_COLUMNS)
}

/// The members come first, in the order of their numbers. Then come the teams that have no members,
/// and last a row for each team that a member was on before.
pub(crate) fn roster_csv(league: &LeagueRecord) -> Result<Vec<u8>> {
    let labels = |team: Option<TeamNumber>, name: &Name| {
        let number = team.map_or(0, TeamNumber::get).to_string();
        vec![number, name_cell(team.map(|team| &league.teams[team])), name_cell(Some(name))]
    };
    let member_row = |member: &Member| {
        let mut row = labels(member.team_number, &member.name);
        let carries = member.carried_games > 0;
        row.extend([
            cell(member.entering_average.map(|average| average.0)),
            name_cell(member.division.as_ref()),
            name_cell(member.association_id.as_ref()),
            name_cell(member.contact.as_ref()),
            cell(carries.then_some(member.carried_games)),
            cell(carries.then_some(member.carried_pins)),
            cell(member.left_from_week),
            cell(member.team_number.and_then(|team| league.withdrawals.get(&team))),
        ]);
        row
    };
    let mut rows = Vec::from_iter(league.members.iter().map(member_row));
    for team in TeamNumber::up_to(league.teams.len()) {
        if league.members.iter().all(|member| member.team_number != Some(team)) {
            rows.push(member_row(&Member::new(Name::vacant(), Some(team))));
        }
    }
    for member in &league.members {
        for former in &member.former_teams {
            let mut row = labels(former.team_number, &member.name);
            row.resize(ROSTER_COLUMNS.len(), String::new());
            row.push(former.last_week.to_string());
            rows.push(row);
        }
    }
    write_table(&ROSTER_COLUMNS, &[FORMER_TEAM_COLUMN], rows)
}

pub(crate) fn averages_csv(league: &LeagueRecord, standings: &LeagueStandings) -> Result<Vec<u8>> {
    let rows = standings.members.iter().map(|standing| {
        let member = &league.members[standing.member_number];
        vec![
            name_cell(Some(&member.name)),
            name_cell(member.association_id.as_ref()),
            name_cell(member.division.as_ref()),
            name_cell(member.team_number.map(|team| &league.teams[team])),
            standing.games.to_string(),
            standing.pinfall.to_string(),
            cell(standing.average),
        ]
    });
    write_table(&AVERAGES_COLUMNS, &[], rows.collect())
}
