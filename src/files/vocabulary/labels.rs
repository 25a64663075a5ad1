//! Recognises the labels of summary rows, such as `Team total`, `Average per game` and `팀합계`.

use super::{Term, is_among, normalize_heading, terms::*, translations, words};

/// The figures that sum up several games.
const SUMS: [Term; 5] = [TOTAL, SUBTOTAL, AVERAGE, HANDICAP, STATISTIC];
const SCOPES: [Term; 4] = [TEAM, GAME, SCORE, SCOPE];
/// No phrase of the table's words is longer than this in practice, so longer text is not searched.
const MAX_PHRASE_BYTES: usize = 48;

/// Whether the text is a total or an average and says nothing else but its scope. This is the
/// strictest test, for a league's file, whose summary rows are skipped without being listed.
pub(crate) fn is_total_or_average(text: &str) -> bool {
    is_phrase(&normalize_heading(text), &[TOTAL, SUBTOTAL, AVERAGE])
}

/// Whether a cell that holds no name is a label, as `Ana's mean` and `Max` are.
pub(crate) fn is_label(cell: &str) -> bool {
    let Some(letters) = letters_of(cell) else { return false };
    is_phrase(&letters, &SUMS)
        || is_phrase(&letters, &[EXTREME])
        || has_sum_word(cell, &letters, |_| true)
        || (cell.ends_with(':') && mentions_a_sum(cell))
}

/// Whether the text in a bowler's place is a label. `Total`, `Ana's average`, `Team` and `High game`
/// are, but `Max`, `Kim Sum`, `Average Joe` and `Team 1` are not.
pub(crate) fn is_label_not_name(name: &str) -> bool {
    let Some(letters) = letters_of(name) else { return false };
    is_phrase(&letters, &SUMS)
        || (is_phrase(&letters, &[EXTREME]) && !is_among(&[EXTREME], &letters))
        || has_sum_word(name, &letters, |word| !is_among(&[ALSO_A_NAME], word))
        || TEAM.matches(name)
        || name.eq_ignore_ascii_case("scratch")
}

/// Whether any word of the cell names a sum or an average. That is enough to show a label in a
/// column that should hold numbers or dates.
pub(crate) fn mentions_a_sum(cell: &str) -> bool {
    spaced_words(cell).any(|word| is_among(&[TOTAL, SUBTOTAL, AVERAGE, STATISTIC], &word))
}

/// For a name such as `Ana Mean`, this returns `Ana`. Whether it is a surname or Ana's mean depends
/// on whether the file has a bowler called Ana.
pub(crate) fn name_before_sum(name: &str) -> Option<&str> {
    let (start, last) = name.rsplit_once(' ')?;
    let start = start.trim_end_matches([' ', '-', ':', ',']);
    let start = start.strip_suffix("'s").or(start.strip_suffix("’s")).unwrap_or(start);
    ALSO_A_NAME.matches(last).then_some(start)
}

/// The cell's letters, normalized. Most cells hold numbers or marks, so this returns `None` early
/// if there are too few letters for any label.
fn letters_of(cell: &str) -> Option<String> {
    let letter_bytes = cell.bytes().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii());
    (letter_bytes.count() >= 3).then(|| normalize_heading(cell).replace(char::is_numeric, ""))
}

/// Whether the text has a word for a sum where a label would have it. `counts` says which words to
/// accept.
fn has_sum_word(text: &str, letters: &str, counts: impl Fn(&str) -> bool) -> bool {
    let is_last = |word: String| is_among(&SUMS, &word) && counts(&word);
    // English puts the word last, apart from `total`. The other languages may put it anywhere, or
    // join it to the end of another word.
    let is_anywhere = |word: String| {
        let is_translated = translations(&SUMS).any(|known| known == word);
        (is_translated || is_among(&[TOTAL, SUBTOTAL], &word)) && counts(&word)
    };
    spaced_words(text).next_back().is_some_and(is_last)
        || spaced_words(text).any(is_anywhere)
        || translations(&SUMS)
            .any(|word| letters.ends_with(word) && !is_among(&[ALSO_A_NAME], word))
}

fn spaced_words(text: &str) -> impl DoubleEndedIterator<Item = String> {
    let words = text.split(|character: char| !character.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(normalize_heading)
}

/// Whether normalized text is one of the `figures`, with only words for its scope around it. It
/// needs no spaces, since Korean, Japanese and German often have none between these words.
fn is_phrase(text: &str, figures: &[Term]) -> bool {
    text.len() <= MAX_PHRASE_BYTES
        && (after_any(figures, text).any(is_scope)
            || after_any(&SCOPES, text).any(|rest| is_phrase(rest, figures)))
}

/// Whether the text after a figure is empty or only gives a scope, as `pergame` does.
fn is_scope(text: &str) -> bool {
    let starts_with_scope = |text: &str| after_any(&SCOPES, text).any(is_scope);
    text.is_empty() || starts_with_scope(text) || after_any(&[PER], text).any(starts_with_scope)
}

/// What remains of the text after each word of the terms that it starts with.
fn after_any<'a>(terms: &[Term], text: &'a str) -> impl Iterator<Item = &'a str> {
    words(terms).filter_map(move |word| text.strip_prefix(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_told_from_names() {
        let labels = "Total|Sum|Team mean|Mean score|Average per game:|Ana's average|Pin Pals Total|\
            High game|Team|Hdcp|합 계|팀합계|게임당 평균|1조 합계|チーム合計|平均点|男子平均|ｱﾍﾞﾚｰｼﾞ|計|\
            Summe|Mannschaftsschnitt|Tagesschnitt|Schnitt pro Spiel|Media|Promedio de Ana|\
            Total del equipo|Mejor partida";
        for label in labels.split('|') {
            assert!(is_label_not_name(label) && is_label(label) != (label == "Team"), "{label}");
        }
        let names = "Max|Max Low|Per Best|Kim Sum|Sok Mean|Jo Overall|Average Joe|Team 1|Sumin|\
            Máximo|Suma Rao|Mediavilla|박은계|최고은|平田 均|Schnitter";
        for name in names.split('|') {
            assert!(!is_label_not_name(name), "{name}");
        }
    }
}
