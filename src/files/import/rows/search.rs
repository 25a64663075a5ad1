//! Which of a text's first lines is its header, and with what between its cells.

use std::cmp::Reverse;

use super::{columns::Columns, declared::Declared, headerless, headings::Column};
use crate::{
    files::import::cells::{Delimited, Line, SEPARATORS, is_blank},
    scoring::{Rules, is_marks},
};

const MAX_LINES_SEARCHED: usize = 50;

pub(crate) struct TopLine<'a> {
    pub number: u64,
    pub text: &'a str,
    /// The file from this line's start to its own end.
    onwards: &'a str,
}

impl<'a> TopLine<'a> {
    /// The tables that it would head, one for each separator.
    pub(crate) fn tables(&self) -> impl Iterator<Item = Delimited<'a>> {
        let tables =
            SEPARATORS.into_iter().filter_map(|it| Delimited::new(self.onwards, self.number, it));
        // A lone # heads a column of row numbers. With more after it, it starts a comment.
        tables.filter(|table| !table.header.cell(0).starts_with('#') || table.header.cell(0) == "#")
    }
}

/// The lines that may be the header. They stop at one that is a whole game by itself.
pub(crate) fn top_lines(file: &str, rules: Rules) -> Vec<TopLine<'_>> {
    let lines = (1..).zip(file.split_inclusive('\n')).scan(0, |start, (number, text)| {
        let onwards = &file[*start..];
        *start += text.len();
        Some(TopLine { number, text, onwards })
    });
    lines
        .filter(|line| !is_blank(line.text))
        .take(MAX_LINES_SEARCHED)
        .take_while(|line| !headerless::is_whole_game(line.text, rules))
        .collect()
}

/// Tries each line as the header, with the separator that suits it best. Of equals, the first wins.
pub(super) fn likeliest_table<'a>(
    top: &[TopLine<'a>],
    declared: &[Declared],
) -> Option<Delimited<'a>> {
    let candidates = top.iter().filter_map(|line| {
        line.tables()
            .filter_map(|table| Some((Likeness::of(&table.header, declared)?, table)))
            .min_by_key(|(likeness, _)| Reverse(*likeness))
    });
    // A lone word such as "Marks" may be a title, so it yields to a fuller header below.
    candidates
        .min_by_key(|(it, _)| Reverse(Likeness { known_names: it.known_names.min(2), ..*it }))
        .map(|(_, table)| table)
}

/// Where no heading is known, the first line with the most words and no numbers.
pub(super) fn unknown_header(top: &[TopLine]) -> Option<Line> {
    let above_others = top.iter().take(top.len().saturating_sub(1));
    let headers = above_others.flat_map(TopLine::tables).map(|table| table.header);
    let is_word = |cell: &&str| cell.contains(char::is_alphabetic) && !is_marks(cell);
    let (words, header) = headers
        .filter(|line| !has_figure(line))
        .map(|line| (line.cells().filter(is_word).count(), line))
        .min_by_key(|(words, _)| Reverse(*words))?;
    let is_lone_word = header.width() == 1 && header.cell(0).chars().all(char::is_alphabetic);
    (words > 1 || is_lone_word).then_some(header)
}

/// A number too high to name a frame.
fn has_figure(line: &Line) -> bool {
    line.cells().any(|cell| cell.parse().is_ok_and(|number: f64| number > 11.0))
}

/// How much a line looks like a header. The greater is the likelier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    has_balls: bool,
    has_totals: bool,
    /// Unlike `Bowler,Ana,Total,385` above a table.
    has_only_names: bool,
    known_names: usize,
}

impl Likeness {
    /// `None` for a line that cannot be a header.
    fn of(line: &Line, declared: &[Declared]) -> Option<Self> {
        let columns = Columns::of(line, declared, &[]);
        let (has_balls, known_names) =
            (columns.has_balls(), columns.places().len().max(columns.declared));
        let has_only_names = has_balls || !has_figure(line);
        // `G8` is a gutter ball and an eight, and a few bare numbers are more likely pin counts
        // than the names of frames.
        let is_like_marks = |place: usize| is_marks(line.cell(place));
        let has_words = columns
            .places()
            .iter()
            .any(|&(column, place)| !matches!(column, Column::Frame(_)) && !is_like_marks(place));
        let games = columns.columns().filter_map(|column| match column {
            Column::Game(game) => Some(game.number),
            _ => None,
        });
        let others_are_words = || {
            let marks = line.cells().filter(|cell| !cell.is_empty() && is_marks(cell));
            marks.count() <= known_names
        };
        let is_named =
            has_words || columns.declared > 0 || (games.take(2).eq([1, 2]) && others_are_words());
        let has_totals = !has_balls && columns.has_totals();
        let is_header =
            has_balls || (is_named && (known_names > 1 || (has_totals && has_only_names)));
        is_header.then_some(Self { has_balls, has_totals, has_only_names, known_names })
    }
}
