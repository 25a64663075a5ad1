//! Recognises the heading of one game of a series.

use unicode_normalization::UnicodeNormalization;

use super::{
    is_among, is_translation, normalize_heading,
    terms::{GAME, ORDINAL},
    words,
};

/// A heading such as `Game 1`, `Gm2`, `G3 scratch`, `4th game`, `1G` or `Spiel 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameHeading {
    pub number: u8,
    /// Whether the heading says that the score is scratch. A plain `Game 1` beside such a column
    /// may well include a handicap.
    pub is_scratch: bool,
}

impl GameHeading {
    pub(crate) fn read(heading: &str) -> Option<Self> {
        Self::in_english(heading).or_else(|| Self::in_translation(heading))
    }

    pub(crate) fn in_english(heading: &str) -> Option<Self> {
        const IN_WORDS: [[&str; 2]; 4] = [
            ["gameone", "firstgame"],
            ["gametwo", "secondgame"],
            ["gamethree", "thirdgame"],
            ["gamefour", "fourthgame"],
        ];
        let Some(parts) = Parts::of(heading) else {
            let name = normalize_heading(heading);
            let (number, _) = (1..).zip(IN_WORDS).find(|(_, names)| names.contains(&&*name))?;
            return Some(Self { number, is_scratch: false });
        };
        let is_game = match (parts.before.as_str(), parts.after.as_str()) {
            ("game" | "gm" | "g" | "gameno", "" | "score" | "total" | "pins") => true,
            ("score" | "gamescore" | "scoregame", "") => true,
            ("", "stgame" | "ndgame" | "rdgame" | "thgame") => true,
            ("", "") => parts.game.is_scratch,
            _ => false,
        };
        is_game.then_some(parts.game)
    }

    /// Other languages put the number on either side of the word, and may make it an ordinal.
    fn in_translation(heading: &str) -> Option<Self> {
        let Parts { before, after, game } = Parts::of(&String::from_iter(heading.nfkc()))?;
        let word = before + &after;
        // `G` is short for a game in Korean and Japanese too, as in `1G` and `1G目`.
        let is_game = word == "g" || is_among(&[GAME], &word);
        let is_ordinal_game = |ordinal: &str| {
            word.strip_prefix(ordinal).or(word.strip_suffix(ordinal)).is_some_and(|rest| {
                is_translation(&[GAME], rest) || (rest == "g" && !ordinal.is_ascii())
            })
        };
        (is_game || words(&[ORDINAL]).any(is_ordinal_game)).then_some(game)
    }
}

/// A heading that is split at its first number. The words are normalized, and lack any `scratch`.
struct Parts {
    before: String,
    after: String,
    game: GameHeading,
}

impl Parts {
    /// Returns `None` unless the heading has a number from 1 to 99.
    fn of(heading: &str) -> Option<Self> {
        let is_digit = |character: char| character.is_ascii_digit();
        let (before, rest) = heading.split_at(heading.find(is_digit)?);
        let after = rest.trim_start_matches(is_digit);
        let number = rest[..rest.len() - after.len()].parse().ok();
        let number = number.filter(|number| (1..100).contains(number))?;
        let sides = [before, after].map(normalize_heading);
        let is_scratch = sides.iter().any(|side| side.contains("scr"));
        let [before, after] = sides.map(|side| side.replace("scratch", "").replace("scr", ""));
        Some(Self { before, after, game: GameHeading { number, is_scratch } })
    }
}
