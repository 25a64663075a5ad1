//! Recognises rows that stand among the games but are not games, such as sums, averages and units.

use super::{headings::normalize_heading, row::ImportRow};
use crate::{error::quoted, files::import::cells::Line};

/// A label that ends in one of these words marks a summary. A bowler's name rarely does, and the
/// report lists every row that is left out, so a mistake will be seen.
const SUM_WORDS: [&str; 14] = [
    "total", "totals", "subtotal", "sum", "summary", "average", "averages", "avg", "mean",
    "median", "handicap", "hdcp", "hcp", "overall",
];
/// Max and Low may be bowlers' names, so one of these words alone is a label only outside the
/// bowler's column.
const EXTREME_WORDS: [&str; 12] = [
    "max", "maximum", "min", "minimum", "high", "highest", "low", "lowest", "best", "worst",
    "count", "stdev",
];
const UNIT_WORDS: [&str; 13] = [
    "pins", "pts", "points", "count", "number", "numeric", "int", "integer", "float", "text",
    "scratch", "unit", "units",
];

/// Says why the row seems not to be a game, or returns `None` if it seems to be one. `score_cells`
/// are its cells of balls and scores, and `game_numbers` are its cells under headings such as `Game
/// #`.
pub(super) fn non_game_reason<'a>(
    row: &ImportRow,
    line: &Line,
    score_cells: impl Iterator<Item = &'a str>,
    mut game_numbers: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let mut filled = score_cells.filter(|cell| !cell.is_empty()).peekable();
    if filled.peek().is_some() && filled.all(is_unit) {
        return Some("The row gives the columns' units.".into());
    }
    let label = if row.bowler.is_empty() && row.date.is_empty() {
        line.cells().find(|cell| is_label(cell))
    } else {
        let in_date = Some(row.date.as_str()).filter(|date| is_label(date));
        let in_bowler = Some(row.bowler.as_str()).filter(|name| is_label_not_name(name));
        let is_label_not_number =
            |cell: &&str| is_label(cell) || cell.eq_ignore_ascii_case("series");
        in_date.or(in_bowler).or_else(|| game_numbers.find(is_label_not_number))
    };
    label.map(summary_reason)
}

pub(super) fn summary_reason(label: &str) -> String {
    format!("The row is a summary, labelled {}.", quoted(label))
}

fn is_unit(cell: &str) -> bool {
    cell.contains("0-300")
        || (!cell.contains(|character: char| character.is_ascii_digit())
            && UNIT_WORDS.contains(&&*normalize_heading(cell)))
}

/// Whether the text in a bowler's place is a summary's label. `Total`, `Team` and `High game` are,
/// but `Max` and `Team 1` are not.
pub(super) fn is_label_not_name(name: &str) -> bool {
    is_sum(name)
        || is_among(name, &["team", "scratch"])
        || (words(name).count() > 1 && is_label(name))
}

/// Whether the cell names a sum or an average, as `Total`, `Team average:` and `Team total pins`
/// do.
fn is_sum(cell: &str) -> bool {
    words(cell).next_back().is_some_and(|last| is_among(last, &SUM_WORDS))
        || words(cell).any(|word| is_among(word, &["total", "totals"]))
}

/// Whether the cell names a sum, an average or an extreme, as `High game` and `Season average` do.
fn is_label(cell: &str) -> bool {
    let key_words = words(cell).filter(|&word| !is_among(word, &["game", "score", "season"]));
    let key_words: Vec<_> = key_words.take(2).collect();
    is_sum(cell)
        || matches!(key_words[..], [word] if is_among(word, &EXTREME_WORDS) || is_sum(word))
}

fn words(cell: &str) -> impl DoubleEndedIterator<Item = &str> {
    cell.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}
