//! A file with no header: each line is a game's notation, after an optional name.

use super::row::{Balls, Row};
use crate::scoring::{Game, Rules, is_marks};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|character| {
        character.is_whitespace() || character == '"' || SEPARATORS.contains(&character)
    })
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().trim_start_matches('"').starts_with('#')
}

pub(super) fn game(line: &str, rules: Rules) -> Option<Game> {
    Game::from_notation(rules, &parts(line).1).ok()
}

/// Visits each line that is not blank, with its number, until `visit` says false.
pub(super) fn each_row(text: &str, visit: &mut dyn FnMut(u64, Result<Row, String>) -> bool) {
    for (number, line) in (1..).zip(text.lines()) {
        if is_blank(line) || is_comment(line) || line.trim().starts_with("sep=") {
            continue;
        }
        let (bowler, notation) = parts(line);
        let balls = Vec::from_iter((!is_blank(&notation)).then_some(Balls::Notation(&notation)));
        if !visit(number, Ok(Row { bowler: &bowler, balls, headerless: true, ..Row::default() })) {
            return;
        }
    }
}

/// The name and the notation, without a comment or the quotes that a spreadsheet puts around either.
fn parts(line: &str) -> (String, String) {
    let line = line.split('#').next().unwrap_or_default().trim();
    let is_clock = |(hour, minute): &(&str, &str)| {
        hour.ends_with(char::is_numeric) && minute.starts_with(char::is_numeric)
    };
    let before_colon = line.split_once(':').filter(|sides| !is_clock(sides));
    let quoted_name = || line.strip_prefix('"')?.split_once('"').filter(|(name, _)| is_name(name));
    let first_cell = || line.split_once(SEPARATORS).filter(|(name, _)| is_name(name));
    let (name, notation) =
        before_colon.or_else(quoted_name).or_else(first_cell).unwrap_or(("", line));
    (name.trim_matches('"').trim().into(), notation.replace('"', " "))
}

/// A first frame that is mistyped, or only a space away from the name, must not pass for part of the
/// name, or every later frame would shift.
fn is_name(cell: &str) -> bool {
    let words = || cell.split([' ', '"']).filter(|word| !word.is_empty());
    let is_word = |word: &str| {
        let letters = word.chars().take_while(|character| character.is_alphabetic()).count();
        !is_marks(word)
            && (letters > 2 || word.chars().all(|it| it.is_alphabetic() || ".'".contains(it)))
    };
    words().any(is_word) && !words().next_back().is_some_and(is_marks)
}
