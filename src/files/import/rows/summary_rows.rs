//! Recognises rows that stand among the games but are not games, such as sums, averages and units.

use super::row::ImportRow;
use crate::{
    error::{Message, message, quoted},
    files::{
        import::cells::Line,
        vocabulary::{labels, normalize_heading, terms},
    },
};

const UNIT_WORDS: [&str; 13] = [
    "pins", "pts", "points", "count", "number", "numeric", "int", "integer", "float", "text",
    "scratch", "unit", "units",
];

/// Says why the row seems not to be a game, or returns `None` if it seems to be one. `score_cells`
/// are its cells of balls and scores, and `number_cells` are its cells under headings such as `Week`
/// and `Game #`.
pub(super) fn non_game_reason<'a>(
    row: &'a ImportRow,
    line: &'a Line,
    score_cells: impl Iterator<Item = &'a str>,
    number_cells: impl Iterator<Item = &'a str>,
) -> Option<Message> {
    let mut filled = score_cells.filter(|cell| !cell.is_empty()).peekable();
    if filled.peek().is_some() && filled.all(is_unit) {
        return Some(message!("row_of_units", "The row gives the columns' units."));
    }
    let is_label_not_number = |cell: &&str| {
        cell.contains(char::is_alphabetic)
            && (labels::is_label(cell)
                || labels::mentions_a_sum(cell)
                || terms::SERIES.matches(cell))
    };
    let in_bowler = || Some(row.bowler.as_str()).filter(|name| labels::is_label_not_name(name));
    // Any other column may hold notes, so it is searched only if nothing says whose game this is,
    // or when it was bowled.
    let is_anonymous = row.bowler.is_empty() && row.date.is_empty();
    let elsewhere = || line.cells().find(|cell| is_anonymous && labels::is_label(cell));
    let in_date_or_number = number_cells.chain([row.date.as_str()]).find(is_label_not_number);
    in_date_or_number.or_else(in_bowler).or_else(elsewhere).map(summary_reason)
}

pub(crate) fn summary_reason(label: &str) -> Message {
    message!("summary_row", "The row is a summary, labelled {label}.", label = quoted(label))
}

fn is_unit(cell: &str) -> bool {
    cell.contains("0-300")
        || (!cell.contains(|character: char| character.is_ascii_digit())
            && UNIT_WORDS.contains(&&*normalize_heading(cell)))
}
