//! Whether a text is a table below a header, or a game on each line.

use super::{
    columns::{Columns, Export},
    declared::Declared,
    headerless::{self, Headerless},
    headings::plain,
    row::Row,
    search::{self, TopLine},
    table::Table,
};
use crate::{
    error::{LineNote, Result, quoted},
    files::import::{Options, cells::Line, refusal::refuse_at},
    scoring::Rules,
    values::ColumnNote,
};

pub(crate) struct Layout<'a> {
    top: Vec<TopLine<'a>>,
    body: Body<'a>,
}

enum Body<'a> {
    Table(Table<'a>),
    Headerless(Headerless<'a>),
}

/// How likely a sheet is to be the one with the scores, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Promise {
    Nothing,
    Text,
    /// With no header, so they may as well be dues.
    Numbers,
    Header,
    Scores,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(text: &'a str, options: &Options) -> Self {
        let top = search::top_lines(text, options.rules);
        let body = match search::likeliest_table(&top, &options.columns) {
            Some(table) => Body::Table(Table::new(table, &options.columns)),
            None => Body::Headerless(Headerless::new(text, options.totals)),
        };
        Self { top, body }
    }

    pub(crate) fn check(&self, options: &Options) -> Result<()> {
        self.check_declared(&options.columns)?;
        let Some(table) = self.table() else {
            let empty = || refuse_at(LineNote { line: 1, detail: "The file has no games.".into() });
            return self.rows().next().map(drop).ok_or_else(empty);
        };
        let line = table.text.header.number;
        table.check(&options.columns).map_err(|detail| refuse_at(LineNote { line, detail }))?;
        let mut titles = self.top.iter().take_while(|title| title.number < line);
        match titles.find(|title| is_begun_game(title.text, options.rules)) {
            Some(game) => Err(refuse_at(LineNote {
                line: game.number,
                detail: "This game is above the header. Move it below.".into(),
            })),
            None => Ok(()),
        }
    }

    fn check_declared(&self, declared: &[Declared]) -> Result<()> {
        let unknown = self.unknown_header();
        let header = self.table().map(|table| &table.text.header).or(unknown.as_ref());
        let headings = Vec::from_iter(header.iter().flat_map(|it| it.cells()).map(plain));
        let is_missing =
            |one: &&Declared| header.is_none_or(|it| one.places(it, &headings).is_empty());
        let Some(missing) = declared.iter().find(is_missing) else { return Ok(()) };
        let detail =
            format!("`column` names {}, but no column has that header.", quoted(&missing.heading));
        Err(refuse_at(LineNote { line: header.map_or(1, |it| it.number), detail }).within("column"))
    }

    pub(crate) fn rows(&self) -> Box<dyn Iterator<Item = Result<Row, LineNote>> + '_> {
        match &self.body {
            Body::Table(table) => Box::new(table.rows()),
            Body::Headerless(lines) => Box::new(lines.rows().map(Ok)),
        }
    }

    pub(crate) fn promise(&self, options: &Options) -> Promise {
        let is_game = |row: Row| row.has_figures() && row.aside.is_none();
        let has_scores = match &self.body {
            Body::Table(table) => table.rows().flatten().any(is_game),
            Body::Headerless(lines) => lines.has_whole_game(options.rules),
        };
        if has_scores && self.check_declared(&options.columns).is_ok() {
            Promise::Scores
        } else if self.has_header() || self.unknown_header().is_some() {
            Promise::Header
        } else if self.has_only_totals() {
            Promise::Numbers
        } else if self.top.is_empty() {
            Promise::Nothing
        } else {
            Promise::Text
        }
    }

    pub(crate) fn has_header(&self) -> bool {
        self.table().is_some()
    }

    pub(crate) fn starts_headerless_at(&self, line: u64) -> bool {
        !self.has_header() && self.rows().flatten().next().is_some_and(|row| row.line == line)
    }

    /// Whether the file has no place for balls, so that its totals are its games.
    pub(crate) fn has_only_totals(&self) -> bool {
        match &self.body {
            Body::Table(table) => !table.columns.has_balls(),
            Body::Headerless(lines) => lines.has_only_totals,
        }
    }

    pub(crate) fn export(&self) -> Option<Export> {
        self.table()?.columns.export()
    }

    /// Empty for a file with no header.
    pub(crate) fn columns(&self) -> Vec<ColumnNote> {
        self.table().map(|table| table.columns.describe(&table.text.header)).unwrap_or_default()
    }

    /// The number and columns of a line that looks like a header, though it names no scores.
    pub(crate) fn unknown_columns(&self, options: &Options) -> Option<(u64, Vec<ColumnNote>)> {
        let header = self.unknown_header()?;
        Some((header.number, Columns::of(&header, &options.columns, &[]).describe(&header)))
    }

    fn unknown_header(&self) -> Option<Line> {
        if self.has_header() { None } else { search::unknown_header(&self.top) }
    }

    fn table(&self) -> Option<&Table<'a>> {
        match &self.body {
            Body::Table(table) => Some(table),
            Body::Headerless(_) => None,
        }
    }
}

/// A title such as 2026 is legal notation too, but has few balls and no strike or spare.
fn is_begun_game(text: &str, rules: Rules) -> bool {
    headerless::game(text, rules).is_some_and(|game| {
        game.rolls().len() > 4 || game.scoreboard().notation.contains(['X', '/'])
    })
}
