//! Numbers and gaps, as people and programs write them in a cell.

use compact_str::{CompactString, ToCompactString};
use unicode_normalization::UnicodeNormalization;

const NO_VALUE: [&str; 6] = ["NA", "N/A", "#N/A", "NaN", "null", "None"];
const NO_SCORE: [&str; 12] =
    ["-", "--", "–", "—", "?", ".", "absent", "abs", "blind", "DNB", "DNP", "bye"];

fn is_among(words: &[&str], cell: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Empty in place of `NA` and the like.
pub(super) fn known(cell: &str) -> &str {
    if is_among(&NO_VALUE, cell) { "" } else { cell }
}

/// As [`known`], but Na and Nan are names.
pub(super) fn known_name(cell: &str) -> &str {
    if NO_VALUE.contains(&cell) { "" } else { cell }
}

/// Takes off the `'` or `="…"` that keeps a cell as text, and the `.0` that programs add to a number.
pub(crate) fn unwrapped(cell: &str) -> CompactString {
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let cell = known(formula.or(cell.strip_prefix('\'')).unwrap_or(cell));
    match cell.split_once('.') {
        Some((whole, "0" | "00")) if whole.parse::<u64>().is_ok() => whole.into(),
        _ => cell.into(),
    }
}

/// A frame or a ball. Only digits change width, since `⑧` is a split and not an 8.
pub(super) fn marks(cell: &str) -> CompactString {
    let cell = unwrapped(cell);
    match whole_number(&cell) {
        Some(count) if cell.contains(['E', 'e']) => count.to_compact_string(),
        Some(_) if cell.chars().all(|it| ('０'..='９').contains(&it)) => cell.nfkc().collect(),
        _ => cell,
    }
}

/// Empty for a game that was not bowled. A dash is no miss here.
pub(super) fn score(cell: &str) -> CompactString {
    Some(unwrapped(cell)).filter(|cell| !is_among(&NO_SCORE, cell)).unwrap_or_default()
}

/// Such as `160`, `160,0`, `1.6E+02` or `１６０`.
pub(crate) fn whole_number(cell: &str) -> Option<u32> {
    let text: CompactString = cell.nfkc().map(|it| if it == ',' { '.' } else { it }).collect();
    let number: f64 = text.parse().ok()?;
    (number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(&number)).then_some(number as u32)
}

/// A number too short to be a whole game's marks. `08` is none: it is two marks.
pub(crate) fn is_count(cell: &str) -> bool {
    cell.len() <= 4 && cell.parse::<u16>().is_ok_and(|number| number.to_string() == cell)
}
