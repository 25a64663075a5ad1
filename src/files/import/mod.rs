//! Reads a file of games: all of them, or none and the reasons by line.
//!
//! There are three stages, and each knows only the ones before it.
//!
//! 1. [`cells`] turns bytes into lines of text cells.
//! 2. [`rows`] says what each cell holds: a bowler, a date, a frame.
//! 3. [`records`] reads those cells as games, and gives each game its id.

pub(super) mod cells;
mod records;
pub(super) mod refusal;
mod released;
mod report;
pub(super) mod rows;
pub(super) mod sheets;
#[cfg(test)]
mod tests;

use self::{
    cells::Document,
    records::{BatchBuilder, Survey},
    refusal::refuse_at,
    rows::{EXPECTED, Layout},
};
pub(crate) use self::{
    cells::NamedEncoding,
    records::{Batch, DateOrder},
    report::Report,
    rows::Declared,
};
use crate::{
    error::{Code, Error, LineNote, Result, quoted},
    scoring::Rules,
    values::{ColumnNote, Name, Outline, Tags, Time, Zone},
};

pub(crate) const MAX_BYTES: usize = 32 << 20;
const MAX_ROWS: usize = 200_000;
/// In each list of a report or a refusal.
pub(super) const MAX_LISTED: usize = 100;

/// What the sender says about a file.
pub(crate) struct Options {
    /// This and the rules are for rows that do not say.
    pub bowler: Option<Name>,
    pub rules: Rules,
    pub dates: Option<DateOrder>,
    pub zone: Zone,
    pub now: Time,
    pub encoding: Option<NamedEncoding>,
    pub sheet: Option<String>,
    pub columns: Vec<Declared>,
    /// Whether a row with only a total is a game, in a file that has balls.
    pub totals: bool,
    pub tags: Tags,
}

/// A file's games, and how it was understood.
pub(crate) struct Reading {
    pub batch: Batch,
    origin: Origin,
    columns: Vec<ColumnNote>,
    date_order: Option<DateOrder>,
}

/// Where the text that was read came from.
#[derive(Default)]
struct Origin {
    encoding: Option<&'static str>,
    sheet: Option<String>,
    sheets: Vec<String>,
}

pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<Reading> {
    let (text, origin) = match Document::open(bytes, options.encoding)? {
        Document::Workbook(mut workbook) => sheets::choose(&mut workbook, options)?,
        Document::Text { .. } if options.sheet.is_some() => return Err(sheets::text_has_none()),
        Document::Text { text, encoding } => {
            (text, Origin { encoding: Some(encoding), ..Origin::default() })
        }
    };
    let released_ids = released::ids(bytes, origin.encoding, options);
    let layout = Layout::of(&text, options);
    match read_rows(&layout, options) {
        Ok((mut batch, date_order)) => {
            batch.note_released_ids(&released_ids);
            Ok(Reading { batch, origin, columns: layout.columns(), date_order })
        }
        Err(error) => {
            let unknown = layout.unknown_columns(options).map(|(_, columns)| columns);
            Err(origin.explain(error, unknown.unwrap_or_else(|| layout.columns())))
        }
    }
}

fn read_rows(layout: &Layout, options: &Options) -> Result<(Batch, Option<DateOrder>)> {
    layout.check(options)?;
    // The rows are read twice, since keeping them would take several times the file's size.
    let survey = Survey::of(layout, options)?;
    let date_order = survey.date_order;
    let mut batch = BatchBuilder::new(options, survey);
    let faults = layout.rows().filter_map(|row| row.and_then(|row| batch.add(&row)).err());
    let faults: Vec<_> = faults.take(MAX_LISTED).collect();
    match faults.first() {
        None => Ok((batch.finish(), date_order)),
        Some(first) if layout.starts_headerless_at(first.line) && batch.len() < faults.len() => {
            Err(refuse_at(not_understood(layout, options, first)))
        }
        Some(_) => Err(Error::of_lines(faults)),
    }
}

/// For a file with no known header, whose first line and most others are no games either.
fn not_understood(layout: &Layout, options: &Options, first: &LineNote) -> LineNote {
    match layout.unknown_columns(options) {
        Some((line, _)) => {
            LineNote { line, detail: format!("No column here is known to hold scores. {EXPECTED}") }
        }
        None => LineNote {
            line: first.line,
            detail: format!(
                "{} No header row was found, so each line must be one game's marks or total, after \
                 an optional name and colon, or start with #. A table needs a header row, such as \
                 Date,Bowler,Score or Date,Bowler,Game 1,Game 2.",
                first.detail
            ),
        },
    }
}

impl Origin {
    /// Adds what a person needs to choose another sheet, or to say what the columns mean.
    fn explain(self, mut error: Error, mut columns: Vec<ColumnNote>) -> Error {
        if let Some(sheet) = self.sheet.filter(|_| self.sheets.len() > 1) {
            error.detail +=
                &format!(" This is in the sheet {}; `sheet` names another.", quoted(&sheet));
        }
        columns.truncate(MAX_LISTED);
        if error.code == Code::InvalidImport {
            error.outline = Some(Box::new(Outline { columns, sheets: self.sheets }));
        }
        error
    }
}
