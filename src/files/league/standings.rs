//! Exports a league's standings as CSV.

use crate::{
    error::Result,
    files::{
        formula::guard,
        table::{BYTE_ORDER_MARK, cell, write},
    },
    leagues::{LeagueRecord, LeagueStandings},
};

const TEAM_HEADER: &str =
    "Rank,Team,Won,Lost,Unearned,Season won,Scratch pins,Total pins,High game,High series";
const MEMBER_HEADER: &str =
    "Bowler,Team,Games,Pinfall,Average,Next average,Next handicap,High game,High series,Points";

/// The file has a table of teams, an empty row, and a table of members.
pub(crate) fn standings_csv(league: &LeagueRecord, standings: &LeagueStandings) -> Result<Vec<u8>> {
    let teams = standings.teams.iter().map(|team| {
        let points =
            [team.points_won, team.points_lost, team.points_unearned, team.season_points_won];
        let pins = [Some(team.scratch), Some(team.total), team.high_game, team.high_series];
        let labels = [team.rank.to_string(), guard(team.name.as_str())];
        labels.into_iter().chain(points.map(|points| points.0.to_string())).chain(pins.map(cell))
    });
    let members = standings.members.iter().map(|member| {
        [
            guard(member.name.as_str()),
            cell(member.team_number.map(|team| guard(league.teams[team].as_str()))),
            member.games.to_string(),
            member.pinfall.to_string(),
            cell(member.average),
            cell(member.next_average),
            member.next_handicap.to_string(),
            cell(member.high_game),
            cell(member.high_series),
            member.points.0.to_string(),
        ]
    });
    let team_header = format!("{BYTE_ORDER_MARK}{TEAM_HEADER}\r\n");
    let member_header = format!("\r\n{MEMBER_HEADER}\r\n");
    Ok([team_header.into(), write(teams)?, member_header.into(), write(members)?].concat())
}
