//! Finds which of a file's first lines is its header, and which separator it uses.

use std::cmp::Reverse;

use super::{column_override::ColumnOverride, columns::Columns, headerless, headings::Column};
use crate::{
    files::import::cells::{DelimitedTable, Line, SEPARATORS, is_blank},
    scoring::{Rules, is_marks},
};

const MAX_LINES_SEARCHED: usize = 50;

/// A line near the top of a file, which may be its header.
pub(crate) struct TopLine<'a> {
    pub number: u64,
    pub text: &'a str,
    /// The file's text from the start of this line to the end of the file.
    rest_of_file: &'a str,
}

impl<'a> TopLine<'a> {
    /// The tables that would have this line as their header, one for each possible separator.
    pub(crate) fn tables(&self) -> impl Iterator<Item = DelimitedTable<'a>> {
        let tables = SEPARATORS
            .into_iter()
            .filter_map(|separator| DelimitedTable::new(self.rest_of_file, self.number, separator));
        // A first cell of just `#` heads a column of row numbers. If more text follows the `#`, the
        // line is a comment.
        tables.filter(|table| !table.header.cell(0).starts_with('#') || table.header.cell(0) == "#")
    }
}

/// The lines that may be the header. The search stops at a line that is a complete game, because a
/// header cannot come after one.
pub(crate) fn top_lines(file: &str, rules: Rules) -> Vec<TopLine<'_>> {
    let lines = (1..).zip(file.split_inclusive('\n')).scan(0, |start, (number, text)| {
        let rest_of_file = &file[*start..];
        *start += text.len();
        Some(TopLine { number, text, rest_of_file })
    });
    lines
        .filter(|line| !is_blank(line.text))
        .take(MAX_LINES_SEARCHED)
        .take_while(|line| !headerless::is_whole_game(line.text, rules))
        .collect()
}

/// Tries each line as the header, with the separator that suits it best, and returns the likeliest.
/// It uses `min_by_key` with `Reverse` so that the first of equal candidates wins.
pub(super) fn likeliest_table<'a>(
    top: &[TopLine<'a>],
    overrides: &[ColumnOverride],
) -> Option<DelimitedTable<'a>> {
    let candidates = top.iter().filter_map(|line| {
        line.tables()
            .filter_map(|table| Some((HeaderLikeness::of(&table.header, overrides)?, table)))
            .min_by_key(|(likeness, _)| Reverse(*likeness))
    });
    // A lone word such as "Marks" may be a title, so it loses to a fuller header below it. Beyond
    // two known headings, more of them give no advantage, and the earlier line wins.
    candidates
        .min_by_key(|(likeness, _)| {
            Reverse(HeaderLikeness { known_headings: likeness.known_headings.min(2), ..*likeness })
        })
        .map(|(_, table)| table)
}

/// Guesses the header of a file whose headings are not recognised, so that an error can list them.
/// It is the first line that has the most words and no large numbers.
pub(super) fn unknown_header(top: &[TopLine]) -> Option<Line> {
    let above_others = top.iter().take(top.len().saturating_sub(1));
    let headers = above_others.flat_map(TopLine::tables).map(|table| table.header);
    let is_word = |cell: &&str| cell.contains(char::is_alphabetic) && !is_marks(cell);
    let (words, header) = headers
        .filter(|line| !has_large_number(line))
        .map(|line| (line.cells().filter(is_word).count(), line))
        .min_by_key(|(words, _)| Reverse(*words))?;
    let is_lone_word = header.width() == 1 && header.cell(0).chars().all(char::is_alphabetic);
    (words > 1 || is_lone_word).then_some(header)
}

/// Whether any cell is a number too large to be a frame's heading.
fn has_large_number(line: &Line) -> bool {
    line.cells().any(|cell| cell.parse().is_ok_and(|number: f64| number > 11.0))
}

/// How much a line looks like a header. The derived ordering compares the fields from top to
/// bottom, and a greater value is a likelier header.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HeaderLikeness {
    has_balls: bool,
    has_totals: bool,
    /// This is false for a line that mixes headings with values, such as `Bowler,Ana,Total,385`
    /// above the real table.
    has_only_headings: bool,
    known_headings: usize,
}

impl HeaderLikeness {
    /// Returns `None` for a line that cannot be a header.
    fn of(line: &Line, overrides: &[ColumnOverride]) -> Option<Self> {
        let columns = Columns::of(line, overrides, &[]);
        let has_balls = columns.has_balls();
        let known_headings = columns.known().len().max(columns.override_count);
        let has_only_headings = has_balls || !has_large_number(line);
        // Some headings are also legal marks, so they prove nothing. `G8` may be a gutter ball and
        // an eight, and a few bare numbers are more likely pin counts than frame numbers.
        let is_like_marks = |index: usize| is_marks(line.cell(index));
        let has_words = columns
            .known()
            .iter()
            .any(|&(column, index)| !matches!(column, Column::Frame(_)) && !is_like_marks(index));
        let games = columns.columns().filter_map(|column| match column {
            Column::Game(game) => Some(game.number),
            _ => None,
        });
        let others_are_words = || {
            let marks = line.cells().filter(|cell| !cell.is_empty() && is_marks(cell));
            marks.count() <= known_headings
        };
        let starts_a_series = games.take(2).eq([1, 2]);
        let has_real_headings =
            has_words || columns.override_count > 0 || (starts_a_series && others_are_words());
        let has_totals = !has_balls && columns.has_totals();
        let is_header = has_balls
            || (has_real_headings && (known_headings > 1 || (has_totals && has_only_headings)));
        is_header.then_some(Self { has_balls, has_totals, has_only_headings, known_headings })
    }
}
