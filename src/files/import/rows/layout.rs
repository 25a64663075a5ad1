//! Whether a text file has a header, on which line, and with what between its cells.

use std::cmp::Reverse;

use super::{columns::Columns, headerless, row::Row, table};
use crate::{
    error::LineNote,
    files::import::cells::{Delimited, SEPARATORS, is_blank},
    scoring::{Rules, Status},
};

const MOST_LINES_SEARCHED: usize = 50;

pub(crate) enum Layout<'a> {
    Table(Delimited<'a>),
    Headerless(&'a str),
}

impl<'a> Layout<'a> {
    pub(crate) fn of(text: &'a str, rules: Rules) -> Result<Self, LineNote> {
        let top = top_lines(text, rules);
        let Some(table) = likeliest_table(&top) else {
            return match headerless::rows(text).next() {
                Some(_) => Ok(Self::Headerless(text)),
                None => Err(LineNote { line: 1, detail: "The file has no games.".into() }),
            };
        };
        let header = &table.header;
        Columns::of(header).check().map_err(|detail| LineNote { line: header.number, detail })?;

        let mut titles = top.iter().take_while(|line| line.number < header.number);
        match titles.find(|title| is_begun_game(title.text, rules)) {
            Some(game) => Err(LineNote {
                line: game.number,
                detail: "This game is above the header. Move it below.".into(),
            }),
            None => Ok(Self::Table(table)),
        }
    }

    pub(crate) fn rows(&self) -> Box<dyn Iterator<Item = Result<Row, LineNote>> + '_> {
        match self {
            Self::Table(text) => Box::new(table::rows(&text.header, text.lines())),
            Self::Headerless(text) => Box::new(headerless::rows(text).map(Ok)),
        }
    }
}

struct TopLine<'a> {
    number: u64,
    text: &'a str,
    /// The file from this line's start to its own end.
    onwards: &'a str,
}

/// The lines that may be the header. They stop at one that is a whole game by itself.
fn top_lines(file: &str, rules: Rules) -> Vec<TopLine<'_>> {
    let lines = (1..).zip(file.split_inclusive('\n')).scan(0, |start, (number, text)| {
        let onwards = &file[*start..];
        *start += text.len();
        Some(TopLine { number, text, onwards })
    });
    let is_whole_game =
        |text| headerless::game(text, rules).is_some_and(|game| game.status() == Status::Complete);
    lines
        .filter(|line| !is_blank(line.text))
        .take(MOST_LINES_SEARCHED)
        .take_while(|line| !is_whole_game(line.text))
        .collect()
}

/// Tries each line as the header, with the separator that suits it best. Of equals, the first wins.
fn likeliest_table<'a>(top: &[TopLine<'a>]) -> Option<Delimited<'a>> {
    let candidates = top.iter().filter_map(|line| {
        SEPARATORS
            .into_iter()
            .filter_map(|separator| Delimited::new(line.onwards, line.number, separator))
            .filter_map(|table| Some((Columns::likeness(&table.header)?, table)))
            .min_by_key(|(likeness, _)| Reverse(*likeness))
    });
    // A lone word such as "Marks" may be a title, so it yields to a fuller header below.
    candidates
        .min_by_key(|(likeness, _)| Reverse((likeness.has_balls, likeness.known_names > 1)))
        .map(|(_, table)| table)
}

/// A title such as 2026 is legal notation too, but has few balls and no strike or spare.
fn is_begun_game(text: &str, rules: Rules) -> bool {
    headerless::game(text, rules).is_some_and(|game| {
        game.rolls().len() > 4 || game.scoreboard().notation.contains(['X', '/'])
    })
}
