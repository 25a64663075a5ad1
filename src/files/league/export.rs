//! Exports a season's scores, with a row for each bowler's night. The file imports back to the same
//! standings.

use super::{
    game_cells,
    pairings::{BYE, NOT_JOINED},
};
use crate::{
    error::Result,
    files::{
        formula::guard,
        table::{BYTE_ORDER_MARK, cell, write},
    },
    games::Presence,
    leagues::{LeagueRecord, week_of},
    matches::{EnteredTeam, MatchPoints, MatchRecord, Owner, Series},
    scoring::Status,
    values::TeamNumber,
};

/// Each of these columns is left out unless some row has a value in it.
const RARE_COLUMNS: [&str; 4] =
    ["Position", "Average override", "Handicap override", "Points override"];

pub(crate) fn scores_csv(league: &LeagueRecord, matches: &[MatchRecord]) -> Result<Vec<u8>> {
    let mut header = Vec::from_iter(["Week", "Team", "Bowler"].map(String::from));
    header.extend((1..=league.settings.game_count).map(|number| format!("Game {number}")));
    header.extend(["Average", "Handicap", "Opponent"].map(String::from));
    let opponent_column = header.len() - 1;
    header.extend(RARE_COLUMNS.map(String::from));

    let mut rows = Vec::new();
    for record in matches {
        let Some(owner) = &record.owner else { continue };
        rows.extend(owner.teams.iter().flat_map(|team| team_rows(record, owner, team)));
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

/// A row for each bowler of the team. A team that has only its default lineup, and no scores, has none.
fn team_rows(record: &MatchRecord, owner: &Owner, team: &EnteredTeam) -> Vec<Vec<String>> {
    let Some(side) = record.side_of_team(&team.name) else { return Vec::new() };
    let game_cells = |series: &Series| {
        Vec::from_iter(record.game_numbers().map(|game| game_cells::write(record, series, game)))
    };
    let has_entries = |series: &Series| game_cells(series).iter().any(|cell| !cell.is_empty());
    if team.has_default_lineup
        && !side.series.iter().any(has_entries)
        && record.status() != Status::Complete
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
                opponent.map_or(BYE.into(), |other| guard(other.name.as_str())),
                cell(needs_positions.then_some(position)),
                cell(bowler.average.map(|average| average.0)),
                cell(bowler.handicap.map(u16::from)),
                cell(MatchPoints::overridden(record, team)),
            ]);
            rows.push(row);
        }
    }
    rows
}
