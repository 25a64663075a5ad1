//! Suggests the known name that a misspelt one was meant to be.

use unicode_normalization::UnicodeNormalization;

use crate::values::Name;

/// An edit distance takes time in the square of a name's length. So it is measured only for this
/// many names, which are picked by a much cheaper comparison.
const SHORTLIST: usize = 10;
/// Letters are counted in this many groups. Each letter of the English alphabet has its own.
const LETTER_GROUPS: usize = 64;

/// A name in the form in which it is compared with a misspelt one.
pub(super) struct Spelling {
    /// The name's words, folded and sorted, so that "Smith, Ana" is equal to "Ana Smith".
    letters: String,
    letter_counts: [u8; LETTER_GROUPS],
    words: Vec<String>,
    /// `letters`, with accents set apart and Korean syllables split up, so that one wrong key is one edit.
    keystrokes: Vec<char>,
    digits: String,
}

impl Spelling {
    pub(super) fn of(name: &Name) -> Self {
        let folded = name.folded();
        let mut words = Vec::from_iter(folded.split([' ', ',']));
        words.sort_unstable();
        let letters = words.concat();
        let mut letter_counts = [0_u8; LETTER_GROUPS];
        for letter in letters.chars() {
            let count = &mut letter_counts[letter as usize % LETTER_GROUPS];
            *count = count.saturating_add(1);
        }
        let words =
            words.iter().map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty());
        Self {
            words: words.map(String::from).collect(),
            keystrokes: letters.nfd().filter(|&key| key != '.').collect(),
            digits: letters.matches(char::is_numeric).collect(),
            letters,
            letter_counts,
        }
    }

    /// Whether the two differ by no more than a slip of the keys, or by words that one of them leaves out.
    /// This is much stricter than a suggestion, since most new names are really new.
    pub(super) fn is_near_miss_of(&self, other: &Self) -> bool {
        // `Guest 1` and `Guest 2` are two people.
        if self.digits != other.digits {
            return false;
        }
        let is_part_of = |short: &Self, long: &Self| {
            (1..long.words.len()).contains(&short.words.len())
                && short.words.iter().all(|word| long.words.contains(word))
        };
        let (own, known) = (&self.keystrokes, &other.keystrokes);
        let allowed = match own.len().max(known.len()) {
            ..4 => 0,
            4..10 => 1,
            10.. => 2,
        };
        // The two cheap comparisons rule out nearly every name.
        let is_slip = own.len().abs_diff(known.len()) <= allowed
            && self.unshared_letters(other) <= 2 * allowed as u32 + 2
            && strsim::generic_damerau_levenshtein(own, known) <= allowed;
        is_slip || is_part_of(self, other) || is_part_of(other, self)
    }

    /// The index of the nearest known spelling, if one is near enough to suggest.
    pub(super) fn nearest(&self, known: &[Self]) -> Option<usize> {
        let by_letters = known.iter().map(|other| self.unshared_letters(other)).zip(0..);
        let mut shortlist = Vec::from_iter(by_letters);
        if shortlist.len() > SHORTLIST {
            shortlist.select_nth_unstable(SHORTLIST);
            shortlist.truncate(SHORTLIST);
        }
        let distances = shortlist.into_iter().map(|(_, index): (u32, usize)| {
            (strsim::damerau_levenshtein(&self.letters, &known[index].letters), index)
        });
        let (distance, index) = distances.min()?;
        let longer = self.letters.chars().count().max(known[index].letters.chars().count());
        (3 * distance <= 2 * longer).then_some(index)
    }

    /// How many letters are in one spelling and not in the other, in whatever order.
    fn unshared_letters(&self, other: &Self) -> u32 {
        let counts = self.letter_counts.iter().zip(&other.letter_counts);
        counts.map(|(own, other)| u32::from(own.abs_diff(*other))).sum()
    }
}
