//! A file with no header: each line is a game's notation, after an optional name.

use super::row::{Balls, Row};
use crate::{
    files::import::cells::{SEPARATORS, is_blank},
    scoring::{Game, Rules, is_marks},
};

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().trim_start_matches('"').starts_with('#')
}

pub(super) fn game(line: &str, rules: Rules) -> Option<Game> {
    Game::from_notation(rules, &name_and_notation(line).1).ok()
}

pub(super) fn rows(text: &str) -> impl Iterator<Item = Row> {
    // Excel reads and writes a first line such as `sep=;`, which names the separator.
    let is_skipped =
        |line: &str| is_blank(line) || is_comment(line) || line.trim().starts_with("sep=");
    (1..).zip(text.lines()).filter(move |(_, line)| !is_skipped(line)).map(|(number, line)| {
        let (bowler, notation) = name_and_notation(line);
        let balls = Vec::from_iter((!is_blank(&notation)).then_some(Balls::RestOfLine(notation)));
        Row { line: number, bowler: bowler.into(), balls, ..Row::default() }
    })
}

/// Leaves out a comment at the line's end, and the quotation marks that a spreadsheet adds.
fn name_and_notation(line: &str) -> (&str, String) {
    let line = line.split('#').next().unwrap_or_default().trim();
    let is_clock = |(hour, minute): &(&str, &str)| {
        hour.ends_with(char::is_numeric) && minute.starts_with(char::is_numeric)
    };
    let before_colon = line.split_once(':').filter(|sides| !is_clock(sides));
    let quoted_name = || line.strip_prefix('"')?.split_once('"').filter(|(name, _)| is_name(name));
    let first_cell = || line.split_once(SEPARATORS).filter(|(name, _)| is_name(name));
    let (name, notation) =
        before_colon.or_else(quoted_name).or_else(first_cell).unwrap_or(("", line));
    (name.trim_matches('"').trim(), notation.replace('"', " "))
}

/// Whether a line's first cell is a name and nothing more. Neither a mistyped frame (`7o`) nor a name
/// with a frame after it (`Ana 7/`) is: losing that frame would shift every later one.
fn is_name(cell: &str) -> bool {
    let words = || cell.split([' ', '"']).filter(|word| !word.is_empty());
    let is_word = |word: &str| {
        let letters = word.chars().take_while(|character| character.is_alphabetic()).count();
        !is_marks(word)
            && (letters > 2 || word.chars().all(|it| it.is_alphabetic() || ".'".contains(it)))
    };
    words().any(is_word) && !words().next_back().is_some_and(is_marks)
}
