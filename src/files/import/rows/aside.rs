//! Rows among the games that are about them: sums, averages and units.

use super::{headings::plain, row::Row};
use crate::{error::quoted, files::import::cells::Line};

/// Hardly a bowler's name ends in one of these, and the reply lists every row that is left out.
const SUMS: [&str; 14] = [
    "total", "totals", "subtotal", "sum", "summary", "average", "averages", "avg", "mean",
    "median", "handicap", "hdcp", "hcp", "overall",
];
/// Max and Low may be bowlers, so these label a row only outside the bowler's column.
const EXTREMES: [&str; 12] = [
    "max", "maximum", "min", "minimum", "high", "highest", "low", "lowest", "best", "worst",
    "count", "stdev",
];
const UNITS: [&str; 13] = [
    "pins", "pts", "points", "count", "number", "numeric", "int", "integer", "float", "text",
    "scratch", "unit", "units",
];

/// Why the row seems to be no game. `figures` are its cells of balls and scores, and `game_numbers`
/// those under headings such as `Game #`.
pub(super) fn reason<'a>(
    row: &Row,
    line: &Line,
    figures: impl Iterator<Item = &'a str>,
    mut game_numbers: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let mut filled = figures.filter(|cell| !cell.is_empty()).peekable();
    if filled.peek().is_some() && filled.all(is_unit) {
        return Some("The row gives the columns' units.".into());
    }
    let label = if row.bowler.is_empty() && row.date.is_empty() {
        line.cells().find(|cell| is_label(cell))
    } else {
        let in_date = Some(row.date.as_str()).filter(|date| is_label(date));
        let in_bowler = Some(row.bowler.as_str()).filter(|name| is_no_bowler(name));
        let is_no_number = |cell: &&str| is_label(cell) || cell.eq_ignore_ascii_case("series");
        in_date.or(in_bowler).or_else(|| game_numbers.find(is_no_number))
    };
    label.map(summary)
}

pub(super) fn summary(label: &str) -> String {
    format!("The row is a summary, labelled {}.", quoted(label))
}

fn is_unit(cell: &str) -> bool {
    cell.contains("0-300")
        || (!cell.contains(|it: char| it.is_ascii_digit()) && UNITS.contains(&&*plain(cell)))
}

/// Such as `Total`, `Team` or `High game`, but not `Max` or `Team 1`.
pub(super) fn is_no_bowler(name: &str) -> bool {
    is_sum(name)
        || is_among(Some(name), &["team", "scratch"])
        || (words(name).count() > 1 && is_label(name))
}

/// Such as `Total`, `Team average:` or `Team total pins`.
fn is_sum(cell: &str) -> bool {
    is_among(words(cell).next_back(), &SUMS)
        || words(cell).any(|word| is_among(Some(word), &["total", "totals"]))
}

fn is_label(cell: &str) -> bool {
    let bare = words(cell).filter(|&word| !is_among(Some(word), &["game", "score", "season"]));
    let bare: Vec<_> = bare.take(2).collect();
    is_sum(cell) || matches!(bare[..], [word] if is_among(Some(word), &EXTREMES) || is_sum(word))
}

fn words(cell: &str) -> impl DoubleEndedIterator<Item = &str> {
    cell.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_among(word: Option<&str>, list: &[&str]) -> bool {
    word.is_some_and(|word| list.iter().any(|known| known.eq_ignore_ascii_case(word)))
}
