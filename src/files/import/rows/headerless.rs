//! A file with no header: each line is a game's notation or total, after an optional name.

use super::{
    aside, figures,
    row::{Balls, Row},
};
use crate::{
    files::import::{
        MAX_ROWS,
        cells::{SEPARATORS, is_blank},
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
    text: &'a str,
    /// Every line has one number, and nothing else.
    pub(super) has_only_totals: bool,
    /// `90` may be a total or a first frame. Other totals in the file, or the sender, decide.
    least_total: u16,
}

impl<'a> Headerless<'a> {
    pub(super) fn new(text: &'a str, expects_totals: bool) -> Self {
        let (mut highest, mut has_marks) = (0, false);
        for (_, line) in lines(text).take(MAX_ROWS) {
            let notation = name_and_notation(line).1;
            match lone_number(&notation) {
                Some(number) if number < 1000 => highest = highest.max(number),
                Some(_) => {}
                None => has_marks |= !is_no_score(&notation),
            }
        }
        let has_only_totals = !has_marks && highest > RACK.into();
        let least_total = if expects_totals || highest >= 100 { u16::from(RACK) + 1 } else { 100 };
        Self { text, has_only_totals, least_total }
    }

    pub(super) fn has_whole_game(&self, rules: Rules) -> bool {
        lines(self.text).any(|(_, line)| is_whole_game(line, rules))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row> {
        lines(self.text).map(|(number, line)| {
            let (bowler, notation) = name_and_notation(line);
            let mut row = Row { line: number, bowler: bowler.into(), ..Row::default() };
            let is_total =
                |number: &u16| self.has_only_totals || (self.least_total..1000).contains(number);
            if let Some(total) = lone_number(&notation).filter(is_total) {
                row.scores.push(total.to_string().into());
                row.aside = aside::is_no_bowler(bowler).then(|| aside::summary(bowler));
            } else if !(is_blank(&notation) || (self.has_only_totals && is_no_score(&notation))) {
                row.balls.push(Balls::RestOfLine(notation));
            }
            row
        })
    }
}

/// Those that are neither blank nor comments, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    // Excel reads and writes a first line such as `sep=;`, which names the separator.
    let is_skipped =
        |line: &str| is_blank(line) || is_comment(line) || line.trim().starts_with("sep=");
    (1..).zip(text.lines()).filter(move |(_, line)| !is_skipped(line))
}

fn trimmed(notation: &str) -> &str {
    notation.trim_matches(|it: char| it.is_whitespace() || SEPARATORS.contains(&it))
}

fn is_no_score(notation: &str) -> bool {
    is_blank(notation) || figures::score(trimmed(notation)).is_empty()
}

fn lone_number(notation: &str) -> Option<u16> {
    let cell = trimmed(notation);
    // A decimal comma. `10,0` is two balls, but no ball has three digits.
    let whole = cell.split_once(',').filter(|it| it.0.len() == 3 && ["0", "00"].contains(&it.1));
    let cell = figures::unwrapped(whole.map_or(cell, |(whole, _)| whole));
    cell.parse().ok().filter(|_| figures::is_count(&cell))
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
