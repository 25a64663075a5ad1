//! Cleans up the ways in which people and programs write numbers and missing values in a cell.

use compact_str::{CompactString, ToCompactString};
use unicode_normalization::UnicodeNormalization;

use crate::files::vocabulary::{
    self, normalize_heading,
    terms::{ABSENT, BYE, NOT_BOWLED},
};

/// What programs write in a cell that has no value.
const NO_VALUE: [&str; 6] = ["NA", "N/A", "#N/A", "NaN", "null", "None"];
/// The signs that people write in place of the score of a game that was not bowled.
const NO_SCORE: [&str; 9] = ["-", "--", "–", "—", "－", "―", "ー", "?", "."];

fn is_among(words: &[&str], cell: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Returns an empty string in place of `NA` and similar placeholders.
pub(super) fn blank_if_missing(cell: &str) -> &str {
    if is_among(&NO_VALUE, cell) { "" } else { cell }
}

/// Like [`blank_if_missing`], but the letter case must match, because Na and Nan are names.
pub(crate) fn blank_if_missing_name(cell: &str) -> &str {
    if NO_VALUE.contains(&cell) { "" } else { cell }
}

/// Removes the `'` or `="…"` that makes a spreadsheet keep a cell as text, and the `.0` that
/// programs add to a whole number. A placeholder such as `NA` becomes empty.
pub(crate) fn clean_cell(cell: &str) -> CompactString {
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let cell = blank_if_missing(formula.or(cell.strip_prefix('\'')).unwrap_or(cell));
    match cell.split_once('.') {
        Some((whole, "0" | "00")) if whole.parse::<u64>().is_ok() => whole.into(),
        _ => cell.into(),
    }
}

/// Cleans the cell of a frame or a ball. Unicode normalization is applied only to full-width
/// digits, because it would also turn `⑧`, which marks a split, into a plain 8.
pub(super) fn clean_marks(cell: &str) -> CompactString {
    let cell = clean_cell(cell);
    match whole_number(&cell) {
        Some(count) if cell.contains(['E', 'e']) => count.to_compact_string(),
        Some(_) if cell.chars().all(|character| ('０'..='９').contains(&character)) => {
            cell.nfkc().collect()
        }
        _ => cell,
    }
}

/// Cleans the cell of a score, and returns an empty string for a game that was not bowled. In such
/// a cell a dash means no score, and not a miss.
pub(crate) fn clean_score(cell: &str) -> CompactString {
    let cell = clean_cell(cell);
    let is_absence = !cell.starts_with(char::is_numeric)
        && vocabulary::is_among(&[ABSENT, NOT_BOWLED, BYE], &normalize_heading(&cell));
    if is_absence || is_among(&NO_SCORE, &cell) { CompactString::default() } else { cell }
}

/// Parses a whole number that is written in any of the forms `160`, `160,0`, `1.6E+02` or `１６０`.
pub(crate) fn whole_number(cell: &str) -> Option<u32> {
    let text: CompactString =
        cell.nfkc().map(|character| if character == ',' { '.' } else { character }).collect();
    let number: f64 = text.parse().ok()?;
    (number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&number)).then_some(number as u32)
}

/// Whether the cell is a plain number that is too short to be a whole game's marks. `08` does not
/// qualify, because it is two marks.
pub(crate) fn is_count(cell: &str) -> bool {
    cell.len() <= 4 && cell.parse::<u16>().is_ok_and(|number| number.to_string() == cell)
}
