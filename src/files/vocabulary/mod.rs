//! The words that files use for headings, summary rows and marks such as `absent`. The imports of
//! games, leagues and tournaments all look their words up here.
//!
//! [`terms`] is the one table of words. [`game_heading`] and [`labels`] recognise the phrases that
//! are made from them.

mod game_heading;
pub(super) mod labels;
pub(super) mod terms;

use unicode_normalization::UnicodeNormalization;

pub(super) use self::game_heading::GameHeading;

/// The words that mean one thing.
#[derive(Clone, Copy)]
pub(crate) struct Term {
    english: &'static [&'static str],
    translations: &'static [&'static str],
}

impl Term {
    /// Whether the text is one of this term's words, whatever its case, spaces and punctuation.
    pub(super) fn matches(self, text: &str) -> bool {
        is_among(&[self], &normalize_heading(text))
    }

    /// Whether one of this term's words is anywhere in the text, even inside a longer word.
    pub(super) fn is_part_of(self, text: &str) -> bool {
        let text = normalize_heading(text);
        words(&[self]).any(|word| text.contains(word))
    }
}

/// Lowers the text's case and removes spaces and punctuation, so that it can be compared with the
/// table's words. Full-width and half-width characters become ordinary ones.
pub(crate) fn normalize_heading(text: &str) -> String {
    if text.is_ascii() { lowercase_letters(text.chars()) } else { lowercase_letters(text.nfkc()) }
}

fn lowercase_letters(text: impl Iterator<Item = char>) -> String {
    text.filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The position of a normalized word among the words of `terms`. The lowest rank is preferred, and
/// every English word ranks before every translation.
pub(super) fn rank(terms: &[Term], word: &str) -> Option<usize> {
    // Most cells that are looked up hold numbers or marks, and no word in the table has a digit.
    if word.is_empty() || word.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    words(terms).position(|known| known == word)
}

/// Whether a normalized word belongs to one of the terms.
pub(super) fn is_among(terms: &[Term], word: &str) -> bool {
    rank(terms, word).is_some()
}

/// Whether the heading is one of the terms in another language, or is in full-width letters.
pub(super) fn is_translation(terms: &[Term], heading: &str) -> bool {
    let word = normalize_heading(heading);
    translations(terms).any(|known| known == word) || word != lowercase_letters(heading.chars())
}

fn words(terms: &[Term]) -> impl Iterator<Item = &'static str> {
    terms.iter().flat_map(|term| term.english).copied().chain(translations(terms))
}

fn translations(terms: &[Term]) -> impl Iterator<Item = &'static str> {
    terms.iter().flat_map(|term| term.translations).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A word in any other form could never match.
    #[test]
    fn every_word_in_the_table_is_normalized() {
        let words = Vec::from_iter(include_str!("terms.rs").split('"').skip(1).step_by(2));
        assert!(words.contains(&"bowler") && words.contains(&"suplente"));
        for word in words {
            assert_eq!(normalize_heading(word), word);
            assert!(!word.contains(char::is_numeric), "{word}");
        }
    }
}
