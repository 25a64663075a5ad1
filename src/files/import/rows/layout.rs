//! Decides whether a text is a table with a header or a list with a game on each line, and gives
//! its rows either way.

use super::{
    column_override::ColumnOverride,
    columns::{Columns, Export},
    header_search::{self, TopLine},
    headerless::{self, Headerless},
    row::ImportRow,
    table::Table,
};
use crate::{
    error::{ColumnNote, LineNote, Meaning, Result, message, quoted},
    files::{
        import::{
            Options,
            cells::{Line, check_no_error_without_header},
            refusal::refuse_at,
        },
        vocabulary::normalize_heading,
    },
    scoring::Rules,
};

pub(crate) struct Layout<'a> {
    /// The lines that were considered for the header.
    top: Vec<TopLine<'a>>,
    body: Body<'a>,
}

enum Body<'a> {
    Table(Table<'a>),
    Headerless(Headerless<'a>),
}

/// How likely a sheet is to be the one with the scores, from the least likely to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SheetRank {
    Empty,
    Text,
    /// The sheet has numbers but no header, so they could as well be league dues as scores.
    Numbers,
    Header,
    Scores,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(text: &'a str, options: &Options) -> Self {
        let top = header_search::top_lines(text, options.rules);
        let body = match header_search::likeliest_table(&top, &options.columns) {
            Some(table) => Body::Table(Table::new(table, &options.columns)),
            None => Body::Headerless(Headerless::new(text, options.totals)),
        };
        Self { top, body }
    }

    /// Rejects a file that is empty, has an unusable header, or has a game above its header.
    pub(crate) fn check(&self, options: &Options) -> Result<()> {
        self.check_overrides(&options.columns)?;
        if let Body::Headerless(lines) = &self.body {
            check_no_error_without_header(lines.text).map_err(refuse_at)?;
        }
        let Some(table) = self.table() else {
            if self.rows().next().is_none() {
                return Err(refuse_at(LineNote {
                    line: 1,
                    detail: message!("no_games", "The file has no games."),
                }));
            }
            return Ok(());
        };
        let line = table.text.header.number;
        table.check(&options.columns).map_err(|detail| refuse_at(LineNote { line, detail }))?;
        // An open quotation mark hides the rows below it, so it is not a fault of one row alone.
        if options.skip_invalid
            && let Some(fault) = table.text.find_open_quote()
        {
            return Err(refuse_at(fault));
        }
        let mut titles = self.top.iter().take_while(|title| title.number < line);
        match titles.find(|title| looks_like_a_game(title.text, options.rules)) {
            Some(game) => Err(refuse_at(LineNote {
                line: game.number,
                detail: message!(
                    "game_above_header",
                    "This game is above the header. Move it below."
                ),
            })),
            None => Ok(()),
        }
    }

    /// Checks that each of the client's overrides names one column. Only `ignore` may name several.
    fn check_overrides(&self, overrides: &[ColumnOverride]) -> Result<()> {
        let unknown = self.unknown_header();
        let header = self.table().map(|table| &table.text.header).or(unknown.as_ref());
        let headings =
            Vec::from_iter(header.iter().flat_map(|header| header.cells()).map(normalize_heading));
        let fault = |column: &ColumnOverride| {
            let count = header.map_or(0, |header| column.matching_indexes(header, &headings).len());
            let heading = quoted(&column.heading);
            match count {
                0 => Some(message!(
                    "no_such_column",
                    "`column` names {heading}, but no column has that header.",
                    heading
                )),
                2.. if column.meaning != Meaning::Ignore => Some(message!(
                    "header_repeated",
                    "The header {heading} is repeated in {count} columns, so it is not clear \
                     which is meant. Give each a header of its own.",
                    heading,
                    count
                )),
                _ => None,
            }
        };
        let Some(detail) = overrides.iter().find_map(fault) else { return Ok(()) };
        Err(refuse_at(LineNote { line: header.map_or(1, |header| header.number), detail })
            .within("column"))
    }

    pub(crate) fn rows(&self) -> Box<dyn Iterator<Item = Result<ImportRow, LineNote>> + '_> {
        match &self.body {
            Body::Table(table) => Box::new(table.rows()),
            Body::Headerless(lines) => Box::new(lines.rows().map(Ok)),
        }
    }

    pub(crate) fn sheet_rank(&self, options: &Options) -> SheetRank {
        let is_game = |row: ImportRow| row.has_balls_or_totals() && row.non_game_reason.is_none();
        let has_scores = match &self.body {
            Body::Table(table) => table.rows().flatten().any(is_game),
            Body::Headerless(lines) => lines.has_whole_game(options.rules),
        };
        if has_scores && self.check_overrides(&options.columns).is_ok() {
            SheetRank::Scores
        } else if self.has_header() || self.unknown_header().is_some() {
            SheetRank::Header
        } else if self.has_only_totals() {
            SheetRank::Numbers
        } else if self.top.is_empty() {
            SheetRank::Empty
        } else {
            SheetRank::Text
        }
    }

    pub(crate) fn has_header(&self) -> bool {
        self.table().is_some()
    }

    /// Whether the file has no header, and its first row is on this line.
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

    /// What each column was taken to mean. The list is empty for a file with no header.
    pub(crate) fn columns(&self) -> Vec<ColumnNote> {
        self.table().map(Table::describe_columns).unwrap_or_default()
    }

    /// The line number and columns of a line that looks like a header, although none of its
    /// headings is known to hold scores.
    pub(crate) fn unknown_columns(&self, options: &Options) -> Option<(u64, Vec<ColumnNote>)> {
        let header = self.unknown_header()?;
        Some((header.number, Columns::of(&header, &options.columns, &[]).describe(&header)))
    }

    fn unknown_header(&self) -> Option<Line> {
        if self.has_header() { None } else { header_search::unknown_header(&self.top) }
    }

    fn table(&self) -> Option<&Table<'a>> {
        match &self.body {
            Body::Table(table) => Some(table),
            Body::Headerless(_) => None,
        }
    }
}

/// Whether a line above the header is a game and not a title. A title such as `2026` is legal
/// notation too, but it has few balls and no strike or spare.
fn looks_like_a_game(text: &str, rules: Rules) -> bool {
    headerless::game(text, rules).is_some_and(|game| {
        game.rolls().len() > 4 || game.scoreboard().notation.contains(['X', '/'])
    })
}
