//! Marks that a spreadsheet has taken for something else, as when `7/2` becomes 2 July.

use super::dates::{self, DateOrder};
use crate::{
    error::quoted,
    files::import::{cells::SEPARATORS, rows::Balls},
};

const NEEDS_HEADER: &str = "A file with dates needs a header row.";
const CURE: &str = "Format the column as text, and type the marks again.";

/// What to tell the sender, if a cell of balls that could not be read looks spoiled.
pub(super) fn find(balls: &Balls) -> Option<String> {
    let cells: Vec<&str> = match balls {
        Balls::Notation(text) => vec![text],
        Balls::RestOfLine(text) => text.split(SEPARATORS).map(str::trim).collect(),
        Balls::Frames(cells) => cells.iter().map(|cell| cell.as_str()).collect(),
        Balls::Boxes(cells) => cells.iter().map(|(_, cell)| cell.as_str()).collect(),
    };
    if let Some(cell) = cells.iter().find(|cell| became_a_date(cell)) {
        let or_else = match balls {
            Balls::RestOfLine(_) => " A file with real dates needs a header row.",
            _ => "",
        };
        let cell = quoted(cell);
        return Some(format!(
            "{cell} looks like a mark that a spreadsheet turned into a date. {CURE}{or_else}"
        ));
    }
    let cell = quoted(cells.iter().find(|cell| cell.starts_with(['#', '=']))?);
    Some(format!("{cell} looks like a mark that a spreadsheet took for a formula. {CURE}"))
}

/// A whole game's cell such as `2023-01-17` is a date, though its digits and dashes are legal marks.
pub(super) fn check_is_no_date(balls: &Balls) -> Result<(), String> {
    let (text, cure) = match balls {
        Balls::Notation(text) => (text.as_str(), CURE),
        Balls::RestOfLine(text) => (text.trim(), NEEDS_HEADER),
        Balls::Frames(_) | Balls::Boxes(_) => return Ok(()),
    };
    let has_year =
        || dates::words(text).any(|word| word.starts_with("19") || word.starts_with("20"));
    match text.len() <= "2023-01-17".len() && !text.contains(' ') && has_year() && is_date(text) {
        true => Err(format!("{} is a date, and not a game's marks. {cure}", quoted(text))),
        false => Ok(()),
    }
}

pub(super) fn check_names_no_date(bowler: &str) -> Result<(), String> {
    match is_full_date(bowler) {
        true => Err(format!("{} is a date, and not a name. {NEEDS_HEADER}", quoted(bowler))),
        false => Ok(()),
    }
}

fn is_date(cell: &str) -> bool {
    DateOrder::BOTH.into_iter().any(|order| dates::parse(cell, order).is_some())
}

fn became_a_date(cell: &str) -> bool {
    dates::is_day_number(cell) || is_day_and_month(cell) || is_full_date(cell)
}

/// Such as `2-Jul`.
fn is_day_and_month(cell: &str) -> bool {
    cell.len() < 12
        && cell.contains(|it: char| it.is_ascii_digit())
        && dates::words(cell).any(dates::is_month)
}

/// Counts such as `8/2/10` are a date too, so the year must have four digits or a leading zero.
fn is_full_date(cell: &str) -> bool {
    let is_year = |word: &str| word.len() == 4 || (word.len() == 2 && word.starts_with('0'));
    is_date(cell) && dates::words(cell).any(is_year)
}
