//! Collects a sheet's cells, checks them against the size limits, and writes them as CSV.

use std::collections::BTreeMap;

use calamine::{CellErrorType, Data, ExcelDateTime};
use chrono::NaiveTime;
use compact_str::{CompactString, ToCompactString};

use super::limits;
use crate::{
    error::{Error, Result},
    files::import::cells::{delimited::check_line_lengths, error_value::OTHER_ERROR},
};

/// How much has been read from all of a workbook's sheets so far.
#[derive(Default)]
pub(super) struct Usage {
    cells: u64,
    text_bytes: u64,
}

pub(super) struct Grid<'a> {
    /// The filled cells, keyed by row and column, both counted from 0.
    cells: BTreeMap<(u32, u32), CompactString>,
    height: u32,
    width: u32,
    usage: &'a mut Usage,
}

impl<'a> Grid<'a> {
    pub(super) fn new(usage: &'a mut Usage) -> Self {
        Self { cells: BTreeMap::new(), height: 0, width: 0, usage }
    }

    pub(super) fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<()> {
        let text = as_text(value);
        self.usage.text_bytes += text.len() as u64;
        limits::check_text(self.usage.text_bytes)?;
        if text.trim().is_empty() {
            return Ok(());
        }
        self.height = self.height.max(row.saturating_add(1));
        self.width = self.width.max(column.saturating_add(1));
        limits::check_cells(self.area())?;
        self.cells.insert((row, column), text);
        Ok(())
    }

    fn area(&self) -> u64 {
        u64::from(self.height) * u64::from(self.width)
    }

    pub(super) fn into_csv(self) -> Result<String> {
        // Empty cells are written and searched too, so the whole rectangle counts.
        self.usage.cells += self.area();
        limits::check_cells_searched(self.usage.cells)?;
        let mut file = csv::Writer::from_writer(Vec::new());
        for row in 0..self.height {
            let cell = |column| self.cells.get(&(row, column)).map_or("", CompactString::as_str);
            file.write_record((0..self.width).map(cell)).map_err(Error::internal)?;
        }
        let bytes = file.into_inner().map_err(Error::internal)?;
        let text = String::from_utf8(bytes).map_err(Error::internal)?;
        check_line_lengths(&text)?;
        Ok(text)
    }
}

/// Replaces line breaks and other control characters with spaces, so that each row of the sheet
/// stays one line of text.
fn as_text(value: &Data) -> CompactString {
    match value {
        Data::String(text) => text.replace(char::is_control, " ").into(),
        Data::DateTime(date) => date_as_text(date).unwrap_or_else(|| value.to_compact_string()),
        // LibreOffice saves errors such as `Err:502`, and translates the usual ones. As text, these
        // would not be recognised as errors.
        Data::Error(CellErrorType::Other(_)) => OTHER_ERROR.into(),
        _ => value.to_string().replace(char::is_control, " ").into(),
    }
}

/// A spreadsheet stores a date as a number of days, so a value below 1 is a time of day alone.
fn date_as_text(date: &ExcelDateTime) -> Option<CompactString> {
    let moment = date.as_datetime().filter(|_| date.is_datetime())?;
    Some(if date.as_f64() < 1.0 {
        moment.time().to_compact_string()
    } else if moment.time() == NaiveTime::MIN {
        moment.date().to_compact_string()
    } else {
        moment.to_compact_string()
    })
}
