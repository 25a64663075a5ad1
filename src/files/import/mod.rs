//! Reads an uploaded file of games. It gives either every game, or an error that lists the lines
//! at fault. With `skip_invalid`, it gives the games of the other lines instead.
//!
//! There are three stages, and each uses only the ones before it.
//!
//! 1. [`cells`] turns bytes into lines of text cells.
//! 2. [`rows`] works out what each cell holds, such as a bowler, a date or a frame.
//! 3. [`records`] reads those cells as games, and gives each game its id.
//!
//! Around them, [`sheets`] picks which sheet of a workbook to read, [`legacy_ids`] recognises games
//! that an older release imported, [`report`] builds the reply, and [`refusal`] builds the errors.

pub(super) mod cells;
mod legacy_ids;
mod records;
pub(super) mod refusal;
mod report;
pub(super) mod rows;
pub(super) mod sheets;
#[cfg(test)]
mod tests;

use self::{
    cells::Document,
    records::{BatchBuilder, FileFacts},
    refusal::refuse_at,
    rows::{HEADER_ADVICE, Layout},
};
pub(crate) use self::{
    cells::NamedEncoding,
    records::{Batch, DateOrder, OrderEvidence, has_full_year, read_day},
    report::{ImportOutcome, Overlap, Report},
    rows::ColumnOverride,
};
use crate::{
    error::{Code, ColumnNote, Error, LineNote, Outline, Result, message, quoted},
    scoring::Rules,
    values::{Name, Tags, Time, Zone},
};

pub(crate) const MAX_BYTES: usize = 32 << 20;
const MAX_ROWS: usize = 200_000;
/// The most entries that any list in a report or an error may have.
pub(crate) const MAX_LISTED: usize = 100;

/// The choices that the client sent along with the file.
#[derive(Clone)]
pub(crate) struct Options {
    /// The bowler for rows that name none.
    pub bowler: Option<Name>,
    /// The rules for rows that name none.
    pub rules: Rules,
    pub dates: Option<DateOrder>,
    /// The time zone for dates that have no offset.
    pub zone: Zone,
    /// The start time for rows that have no date.
    pub now: Time,
    pub encoding: Option<NamedEncoding>,
    pub sheet: Option<String>,
    /// Meanings that the client gave to columns, which override what their headings suggest.
    pub columns: Vec<ColumnOverride>,
    /// Whether to import a row that has only a total, in a file whose other rows have balls.
    pub totals: bool,
    /// Whether to leave out the rows that have a fault, in place of refusing the file.
    pub skip_invalid: bool,
    /// Tags to put on every game.
    pub tags: Tags,
}

/// A file's games, and how its encoding, columns and dates were interpreted.
pub(crate) struct ParsedFile {
    pub batch: Batch,
    origin: Origin,
    columns: Vec<ColumnNote>,
    date_order: Option<DateOrder>,
}

/// Where the text came from: a text file in some encoding, or one of a workbook's sheets.
#[derive(Default)]
struct Origin {
    encoding: Option<&'static str>,
    sheet: Option<String>,
    sheets: Vec<String>,
}

pub(crate) fn read(bytes: &[u8], options: &Options) -> Result<ParsedFile> {
    let (text, origin) = match Document::open(bytes, options.encoding)? {
        Document::Workbook(mut workbook) => sheets::choose(&mut workbook, options)?,
        Document::Text { .. } if options.sheet.is_some() => {
            return Err(sheets::text_has_no_sheets());
        }
        Document::Text { text, encoding } => {
            (text, Origin { encoding: Some(encoding), ..Origin::default() })
        }
    };
    let layout = Layout::of(&text, options);
    let columns = layout.columns();
    let legacy_ids = legacy_ids::find(bytes, origin.encoding, &text, &columns, options);
    match read_rows(&layout, options) {
        Ok((mut batch, date_order)) => {
            legacy_ids.iter().for_each(|ids| batch.record_legacy_ids(ids));
            Ok(ParsedFile { batch, origin, columns, date_order })
        }
        Err(error) => {
            let unknown = layout.unknown_columns(options).map(|(_, columns)| columns);
            Err(origin.add_to_error(error, unknown.unwrap_or(columns)))
        }
    }
}

fn read_rows(layout: &Layout, options: &Options) -> Result<(Batch, Option<DateOrder>)> {
    layout.check(options)?;
    // The rows are parsed twice, because keeping them from the first pass would take several times
    // the file's size in memory.
    let facts = FileFacts::of(layout, options)?;
    let date_order = facts.date_order;
    let mut batch = BatchBuilder::new(options, facts);
    let mut faults = Vec::new();
    for row in layout.rows() {
        let Err(fault) = row.and_then(|row| batch.add(&row)) else { continue };
        if faults.len() < MAX_LISTED {
            faults.push(fault.clone());
        }
        if options.skip_invalid {
            batch.leave_out(fault);
        } else if faults.len() == MAX_LISTED {
            break;
        }
    }
    match faults.first() {
        Some(first) if layout.starts_headerless_at(first.line) && batch.len() < faults.len() => {
            Err(refuse_at(missing_header_fault(layout, options, first)))
        }
        Some(_) if !options.skip_invalid => Err(Error::of_lines(faults)),
        _ => Ok((batch.finish(), date_order)),
    }
}

/// Explains the failure of a file that has no known header, and in which the first line and most
/// others are not games either. One hint about headers helps more than a fault for every line.
fn missing_header_fault(layout: &Layout, options: &Options, first: &LineNote) -> LineNote {
    match layout.unknown_columns(options) {
        Some((line, _)) => LineNote {
            line,
            detail: message!(
                "no_score_column",
                "No column here is known to hold scores. {HEADER_ADVICE}"
            ),
        },
        None => LineNote {
            line: first.line,
            detail: first.detail.clone().with("without_header", &true).reword(|cause| {
                format!(
                    "{cause} No header row was found, so each line must be one game's marks or \
                     total, after an optional name and colon, or start with #. A table needs a \
                     header row, such as Date,Bowler,Score or Date,Bowler,Game 1,Game 2."
                )
            }),
        },
    }
}

impl Origin {
    /// Adds the file's sheets and columns to an error, so that the user can choose another sheet or
    /// say what the columns mean. It also names an unusual encoding, since a wrong guess at that can
    /// garble headings and marks.
    fn add_to_error(self, mut error: Error, mut columns: Vec<ColumnNote>) -> Error {
        if let Some(sheet) = self.sheet.filter(|_| self.sheets.len() > 1) {
            let sheet = quoted(&sheet);
            *error.detail = error.detail.with("in_sheet", &sheet).reword(|fault| {
                format!("{fault} This is in the sheet {sheet}; `sheet` names another.")
            });
        }
        let is_unusual = |name: &&str| !name.starts_with("UTF") && *name != "windows-1252";
        if let Some(encoding) = self.encoding.filter(is_unusual) {
            *error.detail = error.detail.with("in_encoding", &encoding).reword(|fault| {
                format!("{fault} The text was read as {encoding}; `encoding` names another.")
            });
        }
        columns.truncate(MAX_LISTED);
        if error.code == Code::InvalidImport {
            error.outline = Some(Box::new(Outline { columns, sheets: self.sheets }));
        }
        error
    }
}
