//! Exports an event's standings as CSV.

use super::amounts;
use crate::{
    error::Result,
    files::{
        formula::guard,
        table::{cell, name_cell, write_table},
    },
    tournaments::{EventStandings, TournamentRecord},
};

const USUAL: [&str; 8] =
    ["Place", "Entry", "Name", "Bowlers", "Games", "Scratch", "Total", "Prize"];
const RARE: [&str; 8] =
    ["Stage", "Carried", "Bonus", "Value", "Squad", "Division", "Division place", "Division prize"];

/// Prizes are in the currency's main unit, as in every other file.
pub(crate) fn standings_csv(
    record: &TournamentRecord,
    standings: &EventStandings,
) -> Result<Vec<u8>> {
    let amount = |amount| amounts::write(amount, &record.settings.currency);
    let rows = standings.entries.iter().map(|row| {
        let bowlers = row.bowler_numbers.iter().map(|&number| record.bowlers[number].name.as_str());
        let own = [
            cell(row.place),
            row.entry_number.to_string(),
            guard(row.name.as_str()),
            guard(&Vec::from_iter(bowlers).join(" / ")),
            row.game_count.to_string(),
            row.scratch.to_string(),
            row.total.to_string(),
            amount(row.prize),
            cell(row.stage_number),
            cell(row.carried),
            cell(row.record.map(|record| record.bonus)),
            cell(row.value),
            name_cell(row.squad.as_ref()),
            name_cell(row.division.as_ref()),
            cell(row.division_place),
            cell(row.division_prize.map(amount)),
        ];
        own.into_iter().chain(row.games.iter().map(|&game| cell(game))).collect()
    });
    let game_count = standings.entries.iter().map(|row| row.games.len()).max().unwrap_or(0);
    let games = Vec::from_iter((1..=game_count).map(|number| format!("Game {number}")));
    let rare = Vec::from_iter(RARE.into_iter().chain(games.iter().map(String::as_str)));
    write_table(&USUAL, &rare, rows.collect())
}
