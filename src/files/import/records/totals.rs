//! Reads games that are known only by their totals. A row may hold one game or a whole series.

use crate::{
    error::{Message, message, quoted},
    files::import::rows::{ImportRow, whole_number},
    scoring::PERFECT,
};

/// Returns the totals in the order in which they were bowled. In a series, a 0 stands for a game
/// that was not bowled, and is dropped.
pub(super) fn read(row: &ImportRow) -> Result<Vec<u16>, Message> {
    if let Some((first, others)) = row.scores.split_first() {
        let total = read_total(first)
            .map_err(|fault| fault.reword(|fault| format!("The total {fault}")))?;
        return match others.iter().find(|other| whole_number(other) != Some(total.into())) {
            Some(other) => Err(message!(
                "two_totals",
                "The row has two totals, {total} and {other}.",
                total,
                other = quoted(other)
            )),
            None => Ok(vec![total]),
        };
    }
    let games = row.games.iter().map(|(number, cell)| {
        read_total(cell).map_err(|fault| {
            fault.with("at_game", number).reword(|fault| format!("Game {number}'s total {fault}"))
        })
    });
    let mut games = games.collect::<Result<Vec<_>, _>>()?;
    games.retain(|&total| total > 0);
    if !games.is_empty() && !row.series.is_empty() {
        check_series(&row.series, games.iter().copied().map(u32::from).sum())?;
    }
    Ok(games)
}

fn read_total(cell: &str) -> Result<u16, Message> {
    let total = whole_number(cell).and_then(|number| u16::try_from(number).ok());
    total.filter(|&total| total <= PERFECT).ok_or_else(|| {
        message!(
            "bad_total",
            "{cell} is not a whole number from 0 to {max}.",
            cell = quoted(cell),
            max = PERFECT
        )
    })
}

/// Checks the row's series total against the sum of its games. The cell may have a thousands
/// separator, as in `1,024`.
fn check_series(cell: &str, sum: u32) -> Result<(), Message> {
    let without_separators =
        cell.replace(|character: char| character.is_whitespace() || ",.'".contains(character), "");
    if whole_number(cell) == Some(sum) || (sum >= 1000 && without_separators == sum.to_string()) {
        return Ok(());
    }
    // A handicap makes a series larger. One that is smaller leaves some games out, and ignoring the
    // column would import those as if they had been bowled. `1,000` is not taken for a small 1.
    let is_smaller =
        whole_number(cell).is_some_and(|series| series < sum && !cell.contains([',', '.']));
    let series = quoted(cell);
    let fault = format!("The row's series is {series}, but its games make {sum}.");
    Err(match is_smaller {
        true => message!(
            "series_below_games",
            "{fault} It may be a blind, which nobody bowled. Write absent in place of a blind's \
             score, or set skip_invalid=true to leave the row out.",
            series,
            sum
        ),
        false => message!(
            "series_above_games",
            "{fault} If that column has a handicap in it, set column=HEADER:ignore.",
            series,
            sum
        ),
    })
}
