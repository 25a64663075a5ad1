//! Reads a file with no header, in which each line is an optional name followed by a game's
//! notation or total.

use super::{
    cell_values,
    row::{Balls, ImportRow},
    summary_rows,
};
use crate::{
    files::{
        import::{
            MAX_ROWS,
            cells::{SEPARATORS, is_blank},
        },
        vocabulary::labels,
    },
    scoring::{Game, RACK, Rules, Status, is_marks},
};

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().trim_start_matches('"').starts_with('#')
}

pub(super) fn is_whole_game(line: &str, rules: Rules) -> bool {
    game(line, rules).is_some_and(|game| game.status() == Status::Complete)
}

pub(super) fn game(line: &str, rules: Rules) -> Option<Game> {
    Game::from_notation(rules, &name_and_notation(line).1).ok()
}

pub(crate) struct Headerless<'a> {
    pub(super) text: &'a str,
    /// Whether the lines hold totals and no notation.
    pub(super) has_only_totals: bool,
    /// The lowest number that is read as a total. `90` could be a total or a first frame, so it is
    /// a total only if the file has other totals or the client asked for totals.
    min_total: u16,
}

impl<'a> Headerless<'a> {
    pub(super) fn new(text: &'a str, expects_totals: bool) -> Self {
        let mut highest = 0;
        let mut has_marks = false;
        for (_, line) in lines(text).take(MAX_ROWS) {
            let notation = name_and_notation(line).1;
            match lone_number(&notation) {
                Some(number) if number < 1000 => highest = highest.max(number),
                Some(_) => {}
                None => has_marks |= !is_no_score(&notation),
            }
        }
        let has_only_totals = !has_marks && highest > RACK.into();
        let min_total = if expects_totals || highest >= 100 { u16::from(RACK) + 1 } else { 100 };
        Self { text, has_only_totals, min_total }
    }

    pub(super) fn has_whole_game(&self, rules: Rules) -> bool {
        lines(self.text).any(|(_, line)| is_whole_game(line, rules))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = ImportRow> {
        lines(self.text).map(|(number, line)| {
            let (bowler, notation) = name_and_notation(line);
            let mut row = ImportRow { line: number, bowler: bowler.into(), ..ImportRow::default() };
            let is_total =
                |number: &u16| self.has_only_totals || (self.min_total..1000).contains(number);
            if let Some(total) = lone_number(&notation).filter(is_total) {
                row.scores.push(total.to_string().into());
                row.non_game_reason =
                    labels::is_label_not_name(bowler).then(|| summary_rows::summary_reason(bowler));
            } else if !(is_blank(&notation) || (self.has_only_totals && is_no_score(&notation))) {
                row.balls.push(Balls::RestOfLine(notation));
            }
            row
        })
    }
}

/// The lines that are neither blank nor comments, each with its line number.
fn lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    // Excel reads and writes a first line such as `sep=;`, which names the separator.
    let is_skipped =
        |line: &str| is_blank(line) || is_comment(line) || line.trim().starts_with("sep=");
    (1..).zip(text.lines()).filter(move |(_, line)| !is_skipped(line))
}

fn trim_separators(notation: &str) -> &str {
    notation.trim_matches(|character: char| {
        character.is_whitespace() || SEPARATORS.contains(&character)
    })
}

fn is_no_score(notation: &str) -> bool {
    is_blank(notation) || cell_values::clean_score(trim_separators(notation)).is_empty()
}

/// The number that the text holds, if it holds nothing else.
fn lone_number(notation: &str) -> Option<u16> {
    let cell = trim_separators(notation);
    // `160,0` is a total with a decimal comma, while `10,0` is two balls. No ball has three digits,
    // which tells them apart.
    let cell = match cell.split_once(',') {
        Some((whole, "0" | "00")) if whole.len() == 3 => whole,
        _ => cell,
    };
    let cell = cell_values::clean_cell(cell);
    cell.parse().ok().filter(|_| cell_values::is_count(&cell))
}

/// Splits a line into its name, which may be empty, and the rest. It drops a comment at the end of
/// the line, and the quotation marks that a spreadsheet adds.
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

/// Whether a line's first cell is a name and nothing more. A mistyped frame (`7o`) or a name
/// followed by a frame (`Ana 7/`) must not pass, because losing that frame would shift every later
/// one.
fn is_name(cell: &str) -> bool {
    let words = || cell.split([' ', '"']).filter(|word| !word.is_empty());
    let is_word = |word: &str| {
        let letters = word.chars().take_while(|character| character.is_alphabetic()).count();
        !is_marks(word)
            && (letters > 2
                || word
                    .chars()
                    .all(|character| character.is_alphabetic() || ".'".contains(character)))
    };
    words().any(is_word) && !words().next_back().is_some_and(is_marks)
}
