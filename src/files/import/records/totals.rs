//! Reads games that are known only by their totals. A row may hold one game or a whole series.

use crate::{
    error::quoted,
    files::import::rows::{ImportRow, whole_number},
    scoring::PERFECT,
};

/// Returns the totals in the order in which they were bowled. In a series, a 0 stands for a game
/// that was not bowled, and is dropped.
pub(super) fn read(row: &ImportRow) -> Result<Vec<u16>, String> {
    if let Some((first, others)) = row.scores.split_first() {
        let total = read_total("The total", first)?;
        return match others.iter().find(|other| whole_number(other) != Some(total.into())) {
            Some(other) => Err(format!("The row has two totals, {total} and {}.", quoted(other))),
            None => Ok(vec![total]),
        };
    }
    let games =
        row.games.iter().map(|(number, cell)| read_total(&format!("Game {number}'s total"), cell));
    let mut games = games.collect::<Result<Vec<_>, _>>()?;
    games.retain(|&total| total > 0);
    if !games.is_empty() && !row.series.is_empty() {
        check_series(&row.series, games.iter().copied().map(u32::from).sum())?;
    }
    Ok(games)
}

fn read_total(what: &str, cell: &str) -> Result<u16, String> {
    let total = whole_number(cell).and_then(|number| u16::try_from(number).ok());
    total.filter(|&total| total <= PERFECT).ok_or_else(|| {
        format!("{what} {} is not a whole number from 0 to {PERFECT}.", quoted(cell))
    })
}

/// Checks the row's series total against the sum of its games. The cell may have a thousands
/// separator, as in `1,024`.
fn check_series(cell: &str, sum: u32) -> Result<(), String> {
    let without_separators =
        cell.replace(|character: char| character.is_whitespace() || ",.'".contains(character), "");
    if whole_number(cell) == Some(sum) || (sum >= 1000 && without_separators == sum.to_string()) {
        return Ok(());
    }
    // A handicap makes a series larger. One that is smaller leaves some games out, and ignoring the
    // column would import those as if they had been bowled. `1,000` is not taken for a small 1.
    let is_smaller =
        whole_number(cell).is_some_and(|series| series < sum && !cell.contains([',', '.']));
    let advice = match is_smaller {
        true => {
            "It may be a blind, which nobody bowled. Write absent in place of a blind's score, \
                 or set skip_invalid=true to leave the row out."
        }
        false => "If that column has a handicap in it, set column=HEADER:ignore.",
    };
    Err(format!("The row's series is {}, but its games make {sum}. {advice}", quoted(cell)))
}
