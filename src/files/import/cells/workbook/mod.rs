//! Reads xlsx, xls and ods workbooks, and gives a sheet as if it had been saved as CSV.
//!
//! The `calamine` crate does the reading, but it takes as much memory and time as a file asks for.
//! So it never sees the file itself. [`xlsx`], [`xls`] and [`ods`] each give it a [`repacked`] copy,
//! which they measure against the [`limits`] as they make it. [`archive`] handles the zip container of
//! xlsx and ods, and [`grid`] collects a sheet's cells.

mod archive;
mod grid;
mod limits;
mod ods;
mod repacked;
mod xls;
mod xlsx;

use std::{
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
};

use calamine::{Reader, SheetType, SheetVisible, Sheets};

use self::{
    archive::Archive,
    grid::{Grid, Usage},
    repacked::Repacked,
};
use crate::{
    error::{Error, Result, message, quoted},
    files::import::refusal::refuse_file,
};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";
/// Other formats that are zip archives: a part that only each has, and what to call it in the error.
const UNSUPPORTED_ARCHIVES: [(&str, &str); 3] = [
    ("xl/workbook.bin", "an Excel binary workbook (xlsb)"),
    ("word/document.xml", "a Word document"),
    ("Index/Document.iwa", "a file from Apple's Numbers or Pages"),
];

pub(crate) struct Workbook {
    sheets: Sheets<Repacked>,
    usage: Usage,
}

impl Workbook {
    /// Returns `None` if the bytes are not a workbook.
    pub(super) fn open(bytes: &[u8]) -> Result<Option<Self>> {
        let sheets = catch_panic(|| {
            if bytes.starts_with(XLS_SIGNATURE) {
                return Ok(Some(Sheets::Xls(xls::open(bytes)?)));
            }
            if !bytes.starts_with(ZIP_SIGNATURE) {
                return Ok(None);
            }
            let archive = Archive::open(bytes)?;
            if let Some((_, format)) =
                UNSUPPORTED_ARCHIVES.iter().find(|(part, _)| archive.has(part))
            {
                return Err(refuse_file(message!(
                    "unsupported_format",
                    "This is {format}. Save the scores as xlsx or CSV, and send that."
                )));
            }
            if ods::is_open_document(&archive) {
                Ok(Some(Sheets::Ods(ods::open(archive)?)))
            } else {
                Ok(Some(Sheets::Xlsx(xlsx::open(archive)?)))
            }
        })?;
        Ok(sheets.map(|sheets| Self { sheets, usage: Usage::default() }))
    }

    pub(crate) fn sheet_names(&self) -> Vec<String> {
        self.sheets.sheet_names()
    }

    /// The names of the visible worksheets, which leaves out charts and hidden sheets.
    pub(crate) fn visible_sheet_names(&self) -> Vec<String> {
        let shown = self.sheets.sheets_metadata().iter().filter(|sheet| {
            sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
        });
        shown.map(|sheet| sheet.name.clone()).collect()
    }

    /// Each row of the sheet becomes one line, so that line numbers in errors match the row numbers
    /// that the user sees.
    pub(crate) fn sheet_as_csv(&mut self, name: &str) -> Result<String> {
        let mut grid = Grid::new(&mut self.usage);
        catch_panic(|| match &mut self.sheets {
            // An xlsx sheet is read one cell at a time, because asking for its whole range would
            // allocate the memory before its size could be checked.
            Sheets::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(name).map_err(unreadable)?;
                while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                    grid.add(cell.get_position(), &cell.get_value().clone().into())?;
                }
                Ok(())
            }
            book => {
                let range = book.worksheet_range(name).map_err(unreadable)?;
                let (top, left) = range.start().unwrap_or_default();
                range.used_cells().try_for_each(|(row, column, value)| {
                    grid.add((top + row as u32, left + column as u32), value)
                })
            }
        })?;
        grid.into_csv()
    }
}

/// Turns a panic into an error. `calamine` uses numbers from the file as indexes, so a damaged file
/// can make it panic.
fn catch_panic<T>(read: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(unreadable("it is damaged")))
}

fn password_error() -> Error {
    refuse_file(message!(
        "workbook_has_password",
        "The workbook has a password. Save it without one, and send that."
    ))
}

fn unreadable(cause: impl Display) -> Error {
    let cause = quoted(&cause.to_string());
    refuse_file(message!(
        "workbook_unreadable",
        "This cannot be read as an xlsx, xls or ods workbook: {cause}. Save the sheet as CSV, and \
         send that."
    ))
}
