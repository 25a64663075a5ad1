//! Recognises marks that a spreadsheet has turned into something else, as when `7/2` becomes 2
//! July.

use super::dates::{self, DateOrder};
use crate::{
    error::{Message, message, quoted},
    files::import::{cells::SEPARATORS, rows::Balls},
};

const NEEDS_HEADER: &str = "A file with dates needs a header row.";
const RETYPE_AS_TEXT: &str = "Format the column as text, and type the marks again.";

/// Given balls that could not be read, returns advice if one of the cells looks like a
/// spreadsheet's date or formula.
pub(super) fn find(balls: &Balls) -> Option<Message> {
    let cells: Vec<&str> = match balls {
        Balls::Notation(text) => vec![text],
        Balls::RestOfLine(text) => text.split(SEPARATORS).map(str::trim).collect(),
        Balls::Frames(cells) => cells.iter().map(|cell| cell.as_str()).collect(),
        Balls::Boxes(cells) => cells.iter().map(|(_, cell)| cell.as_str()).collect(),
    };
    if let Some(cell) = cells.iter().find(|cell| became_a_date(cell)) {
        let header_hint = match balls {
            Balls::RestOfLine(_) => " A file with real dates needs a header row.",
            _ => "",
        };
        let cell = quoted(cell);
        return Some(
            message!(
                "mark_became_date",
                "{cell} looks like a mark that a spreadsheet turned into a date. \
                 {RETYPE_AS_TEXT}{header_hint}",
                cell
            )
            .with("without_header", &matches!(balls, Balls::RestOfLine(_))),
        );
    }
    let cell = quoted(cells.iter().find(|cell| cell.starts_with(['#', '=']))?);
    Some(message!(
        "mark_became_formula",
        "{cell} looks like a mark that a spreadsheet took for a formula. {RETYPE_AS_TEXT}",
        cell
    ))
}

/// Rejects a date such as `2023-01-17` in place of a game's marks. It needs its own check because
/// digits and dashes are legal marks.
pub(super) fn check_is_not_a_date(balls: &Balls) -> Result<(), Message> {
    let (text, advice) = match balls {
        Balls::Notation(text) => (text.as_str(), RETYPE_AS_TEXT),
        Balls::RestOfLine(text) => (text.trim(), NEEDS_HEADER),
        Balls::Frames(_) | Balls::Boxes(_) => return Ok(()),
    };
    let has_year =
        || dates::words(text).any(|word| word.starts_with("19") || word.starts_with("20"));
    let is_short_word = text.len() <= "2023-01-17".len() && !text.contains(' ');
    if is_short_word && has_year() && is_date(text) {
        let cell = quoted(text);
        let detail = message!(
            "mark_became_date",
            "{cell} is a date, and not a game's marks. {advice}",
            cell
        );
        return Err(detail.with("without_header", &matches!(balls, Balls::RestOfLine(_))));
    }
    Ok(())
}

pub(super) fn check_name_is_not_a_date(bowler: &str) -> Result<(), Message> {
    if is_full_date(bowler) {
        return Err(message!(
            "name_is_date",
            "{cell} is a date, and not a name. {NEEDS_HEADER}",
            cell = quoted(bowler)
        ));
    }
    Ok(())
}

fn is_date(cell: &str) -> bool {
    DateOrder::BOTH.into_iter().any(|order| dates::parse(cell, order).is_some())
}

fn became_a_date(cell: &str) -> bool {
    dates::is_day_number(cell) || is_day_and_month(cell) || is_full_date(cell)
}

/// Whether the cell is a date without a year, such as `2-Jul`.
fn is_day_and_month(cell: &str) -> bool {
    cell.len() < 12
        && cell.contains(|character: char| character.is_ascii_digit())
        && dates::words(cell).any(dates::is_month)
}

/// Pin counts such as `8/2/10` also parse as a date, so this requires a year that has four digits
/// or a leading zero.
fn is_full_date(cell: &str) -> bool {
    let is_year = |word: &str| word.len() == 4 || (word.len() == 2 && word.starts_with('0'));
    is_date(cell) && dates::words(cell).any(is_year)
}
