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

pub(super) fn is_whole_game(line: &str, rules: Rules) -> bool {
    Game::from_notation(rules, &parts(line).1).is_ok_and(|game| game.next().is_none())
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
    let quoted_name = || line.strip_prefix('"')?.split_once('"').filter(|(name, _)| is_name(name));
    let first_cell = || line.split_once(SEPARATORS).filter(|(name, _)| is_name(name));
    let (name, notation) =
        line.split_once(':').or_else(quoted_name).or_else(first_cell).unwrap_or(("", line));
    (name.trim_matches('"').trim().into(), notation.replace('"', " "))
}

/// A mistyped first frame must not pass for a name, or every later frame would shift.
fn is_name(cell: &str) -> bool {
    let is_word = |word: &str| {
        word.contains(char::is_alphabetic)
            && !word.contains(|it: char| it.is_numeric() || it == '/')
            && !is_marks(word)
    };
    // Letters and then digits, such as Lane7, make a name too.
    let stem_is_word =
        |word: &str| word.len() > 3 && is_word(word.trim_end_matches(char::is_numeric));
    cell.split([' ', '"']).any(|word| is_word(word) || stem_is_word(word))
}
