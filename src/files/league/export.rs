//! Exports a season's scores, with a row for each bowler's night. The file imports back to the same
//! standings.

use super::{
    game_cells,
    pairings::{self, NOT_JOINED},
};
use crate::{
    error::Result,
    files::{
        formula::guard,
        import::cells::Line,
        table::{BYTE_ORDER_MARK, cell, write},
    },
    games::Presence,
    leagues::{LeagueRecord, week_of},
    matches::{EnteredTeam, MatchPoints, MatchRecord, Owner, Series, Side},
    values::{MemberNumber, TeamNumber},
};

const BEFORE_GAMES: [&str; 3] = ["Week", "Team", "Bowler"];
const AFTER_GAMES: [&str; 3] = ["Average", "Handicap", "Opponent"];
/// Each of these columns is left out unless some row has a value in it.
const RARE_COLUMNS: [&str; 5] =
    ["Position", "Average override", "Handicap override", "Points override", "Default lineup"];
/// The mark in the column `Default lineup`.
pub(super) const YES: &str = "yes";

/// Whether a file starts with the very headings that an export has.
pub(super) fn is_header(line: &Line) -> bool {
    let mut headings = line.cells().filter(|heading| !heading.starts_with("Game "));
    BEFORE_GAMES.into_iter().chain(AFTER_GAMES).all(|own| headings.next() == Some(own))
}

pub(crate) fn scores_csv(league: &LeagueRecord, matches: &[MatchRecord]) -> Result<Vec<u8>> {
    let mut header = Vec::from_iter(BEFORE_GAMES.map(String::from));
    header.extend((1..=league.settings.game_count).map(|number| format!("Game {number}")));
    header.extend(AFTER_GAMES.map(String::from));
    let opponent_column = header.len() - 1;
    header.extend(RARE_COLUMNS.map(String::from));

    let bye = pairings::word_for_bye(league);
    let mut rows = Vec::new();
    for record in matches {
        let Some(owner) = &record.owner else { continue };
        rows.extend(
            owner.teams.iter().flat_map(|team| team_rows(league, record, owner, team, &bye)),
        );
    }
    // A team that joined late gets a row for each week that it missed, so that an import leaves it
    // out of those weeks too.
    for week in league.weeks_with_matches() {
        let paired = league.fixed_pairings(week).concat();
        for (_, team) in
            TeamNumber::enumerate(&league.teams).filter(|(number, _)| !paired.contains(number))
        {
            let mut row = vec![week.to_string(), guard(team.as_str())];
            row.resize(header.len(), String::new());
            row[opponent_column] = NOT_JOINED.into();
            rows.push(row);
        }
    }
    for column in (opponent_column + 1..header.len()).rev() {
        if rows.iter().all(|row| row[column].is_empty()) {
            for row in rows.iter_mut().chain([&mut header]) {
                row.remove(column);
            }
        }
    }
    Ok([format!("{BYTE_ORDER_MARK}{}\r\n", header.join(",")).into(), write(rows)?].concat())
}

/// A row for each bowler of the team. A team with no recap has none, if an import can do without them.
fn team_rows(
    league: &LeagueRecord,
    record: &MatchRecord,
    owner: &Owner,
    team: &EnteredTeam,
    bye: &str,
) -> Vec<Vec<String>> {
    let Some(side) = record.side_of_team(&team.name) else { return Vec::new() };
    let game_cells = |series: &Series| {
        Vec::from_iter(record.game_numbers().map(|game| game_cells::write(record, series, game)))
    };
    let has_entries = |series: &Series| game_cells(series).iter().any(|cell| !cell.is_empty());
    let is_untouched = |series: &Series| {
        let bowler = record.bowler(series.bowler);
        !has_entries(series) && bowler.average.is_none() && bowler.handicap.is_none()
    };
    let is_default_lineup = team.has_default_lineup && side.series.iter().all(is_untouched);
    // A team called Bye needs its rows to show that its opponent did not have a bye.
    if is_default_lineup
        && follows_roster(league, record, side, team.number)
        && !pairings::reads_as_bye(&team.name)
    {
        return Vec::new();
    }
    let opponent = owner.teams.iter().find(|other| other.number != team.number);
    // Without positions, an import would have to guess who substituted for whom.
    let needs_positions = side.series.iter().any(|series| {
        let starts_late = game_cells(series)[0].is_empty() && has_entries(series);
        starts_late || !series.game_numbers(Presence::Skipped).is_empty()
    });
    let mut rows = Vec::new();
    for (position, sharers) in (1_usize..).zip(record.positions(side)) {
        for series in sharers {
            let bowler = record.bowler(series.bowler);
            let mut row = vec![
                week_of(owner).to_string(),
                guard(team.name.as_str()),
                guard(bowler.name.as_str()),
            ];
            row.extend(game_cells(series));
            row.extend([
                cell(record.average(series)),
                record.handicap(series).to_string(),
                opponent.map_or(bye.into(), |other| guard(other.name.as_str())),
                cell(needs_positions.then_some(position)),
                cell(bowler.average.map(|average| average.0)),
                cell(bowler.handicap.map(u16::from)),
                cell(MatchPoints::overridden(record, team)),
                cell(is_default_lineup.then_some(YES)),
            ]);
            rows.push(row);
        }
    }
    rows
}

/// Whether the side is just the team's first members and then vacancies, which is what an import gives
/// a team that has no rows. It is not, once one of them has moved or has bowled for another team.
fn follows_roster(
    league: &LeagueRecord,
    record: &MatchRecord,
    side: &Side,
    team: TeamNumber,
) -> bool {
    let mut roster = MemberNumber::enumerate(&league.members)
        .filter(|(_, member)| member.team_number == Some(team))
        .map(|(number, _)| number);
    let lineup = record.positions(side).concat();
    lineup.len() == league.settings.lineup_size
        && lineup.iter().all(|series| record.bowler(series.bowler).member_number() == roster.next())
}
