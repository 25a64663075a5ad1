//! Reads a table that has a row for each bowler, as the files of leagues and of tournaments do.
//!
//! [`read_table`] finds the table in a file, [`Headings`] says what its columns hold, and [`read_rows`] gives
//! its [`Row`]s. A [`NameIndex`] then finds whom a row means.

mod headings;
mod names;
mod row;
mod suggestion;

use std::{cmp::Reverse, collections::BTreeMap};

pub(super) use self::{
    headings::{Column, FileKind, Headings},
    names::{Apostrophes, NameIndex, is_vacancy},
    row::{Row, name},
};
use crate::{
    error::{Code, Error, LineNote, Result, message},
    files::import::{
        MAX_LISTED, NamedEncoding,
        cells::{DelimitedTable, Document, check_no_error},
        rows::top_lines,
        sheets,
    },
    scoring::Rules,
};

/// This is more than the largest season has.
const MAX_ROWS: usize = 50_000;
/// The columns that may hold any text, so that nothing else would notice a spreadsheet's error there.
const NAME_COLUMNS: [Column; 7] = [
    Column::Team,
    Column::TeamNumber,
    Column::Bowler,
    Column::FirstName,
    Column::LastName,
    Column::Opponent,
    Column::Event,
];
/// These hold any text too. A lookup that found nothing leaves `#N/A` in them, which counts as empty.
const DETAIL_COLUMNS: [Column; 7] = [
    Column::Division,
    Column::AssociationId,
    Column::Contact,
    Column::Email,
    Column::Phone,
    Column::Partner,
    Column::Squad,
];

/// Passes the file's table to `read`. It gives `None` if the file has no header for that kind of table.
pub(super) fn read_table<T>(
    bytes: &[u8],
    encoding: Option<NamedEncoding>,
    sheet: Option<&str>,
    kind: FileKind,
    read: impl Fn(&DelimitedTable) -> Result<T>,
) -> Result<Option<T>> {
    let read_text = |text: &str| find_table(text, kind).map(|table| read(&table)).transpose();
    let mut workbook = match Document::open(bytes, encoding)? {
        Document::Workbook(workbook) => workbook,
        Document::Text { .. } if sheet.is_some() => return Err(sheets::text_has_no_sheets()),
        Document::Text { text, .. } => return read_text(&text),
    };
    let candidates = match sheet {
        Some(wanted) => vec![sheets::find(&workbook.sheet_names(), wanted)?],
        None => workbook.visible_sheet_names(),
    };
    for name in candidates {
        if let Some(found) = read_text(&workbook.sheet_as_csv(&name)?)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

/// Finds the header near the top of the file. A lone heading such as `Name` may be a title, so a line
/// below it with two or more known headings is preferred.
fn find_table(text: &str, kind: FileKind) -> Option<DelimitedTable<'_>> {
    let top = top_lines(text, Rules::default());
    let candidates = top.iter().filter_map(|line| {
        let tables = line
            .tables()
            .filter_map(|table| Some((Headings::known_count(&table.header, kind)?, table)));
        tables.min_by_key(|(known, _)| Reverse(*known))
    });
    candidates.min_by_key(|(known, _)| Reverse(*known.min(&2))).map(|(_, table)| table)
}

/// Reads the rows below the header. `classify` sets each row's flags, and says whether to keep it.
pub(super) fn read_rows(
    table: &DelimitedTable,
    places: &BTreeMap<Column, usize>,
    classify: impl Fn(&mut Row) -> bool,
) -> Result<Vec<Row>> {
    let lines = table
        .lines()
        .filter(|line| !line.as_ref().is_ok_and(|line| line.has_same_cells(&table.header)));
    let rows = lines.map(|line| {
        let line = line?;
        let mut row = Row::of(&line, places);
        let is_kept = classify(&mut row);
        if !row.looks_like_summary {
            let details = DETAIL_COLUMNS.iter().filter(|&&it| row.detail(it).is_some());
            let texts = NAME_COLUMNS.iter().chain(details);
            check_no_error(&line, texts.flat_map(|column| places.get(column)).copied())?;
        }
        Ok(is_kept.then_some(row))
    });
    // Summaries do not count towards the limit, unless they outnumber the other rows.
    let rows = all_or_faults(rows.filter_map(Result::transpose).take(2 * MAX_ROWS + 1))?;
    let ordinary_count = rows.iter().filter(|row| !row.looks_like_summary).count();
    if ordinary_count > MAX_ROWS || rows.len() > 2 * MAX_ROWS {
        return Err(Code::TooLarge
            .because(message!("file_too_large", "The file has more than {MAX_ROWS} rows.")));
    }
    Ok(rows)
}

/// Collects every value, or refuses the file with a list of the faulty lines.
pub(super) fn all_or_faults<T>(
    results: impl Iterator<Item = Result<T, LineNote>>,
) -> Result<Vec<T>> {
    let mut read = Vec::new();
    let faults = results.filter_map(|result| result.map(|value| read.push(value)).err());
    let faults = Vec::from_iter(faults.take(MAX_LISTED));
    if faults.is_empty() { Ok(read) } else { Err(Error::of_lines(faults)) }
}
