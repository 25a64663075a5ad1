//! Checks the size of an xls workbook before opening it.
//!
//! `calamine` can limit a sheet's range, but only after it has collected every cell, each with its
//! own copy of its text and formula. So this module first walks the file's records, which the
//! MS-XLS specification describes, and estimates how much memory that would take.

use std::{
    io::{Cursor, Read},
    iter,
};

use calamine::{Xls, XlsError, XlsOptions};

use super::{limits, unreadable};
use crate::{error::Result, files::import::refusal::refuse_file};

// These are the record types that affect the estimate.
const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const DEFINED_NAME: u16 = 0x0018;
const PASSWORD: u16 = 0x002F;
const CONTINUATION: u16 = 0x003C;
const SHEET: u16 = 0x0085;
const RUN_OF_NUMBERS: u16 = 0x00BD;
const SHARED_STRINGS: u16 = 0x00FC;
const TEXT_CELL: u16 = 0x00FD;
const ARRAY_FORMULA: u16 = 0x0221;
const SHARED_FORMULA: u16 = 0x04BC;
const BEGINNING: u16 = 0x0809;

pub(super) fn open(bytes: &[u8]) -> Result<Xls<Cursor<&[u8]>>> {
    Size::default().add_book(&book_stream(bytes)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::MAX_CELLS as usize;
    Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => limits::too_many_cells(),
        _ => unreadable(error),
    })
}

fn book_stream(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    // A password-protected xlsx file is stored inside the same kind of container as an xls file.
    if file.exists("EncryptedPackage") {
        return Err(password_error());
    }
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let mut stream = stream.map_err(unreadable)?.take(limits::MAX_UNPACKED_BYTES + 1);
    let mut book = Vec::new();
    limits::check_unpacked(stream.read_to_end(&mut book).map_err(unreadable)? as u64)?;
    Ok(book)
}

fn password_error() -> crate::error::Error {
    refuse_file("The workbook has a password. Save it without one, and send that.")
}

#[derive(Default)]
struct Size {
    /// Sheets may point at the same records, so this can exceed the file's own size.
    bytes_read: u64,
    cells: u64,
    text_bytes: u64,
    shared_string_lengths: Vec<u16>,
    formulas: u64,
    longest_formula: u64,
    /// The longest name of a sheet or a defined range. Four bytes of a formula can expand to such a
    /// name.
    longest_name: u64,
}

impl Size {
    fn add_book(&mut self, book: &[u8]) -> Result<()> {
        let mut sheet_starts = Vec::new();
        let mut records = records(book).take_while(|(kind, _)| *kind != END).peekable();
        while let Some((kind, data)) = records.next() {
            self.add_record(kind, data)?;
            match kind {
                PASSWORD if read_le(data, 2) != Some(0) => return Err(password_error()),
                SHEET => sheet_starts.extend(read_le(data, 4)),
                SHARED_STRINGS => {
                    let continuations =
                        iter::from_fn(|| records.next_if(|(kind, _)| *kind == CONTINUATION));
                    // The first eight bytes hold counts, and the strings follow.
                    let rest = data.get(8..).unwrap_or_default();
                    let mut strings =
                        SharedStrings { rest, continuations: continuations.map(|(_, data)| data) };
                    let lengths = iter::from_fn(|| strings.skip_one());
                    self.shared_string_lengths = lengths.collect();
                    self.cells += self.shared_string_lengths.len() as u64;
                }
                _ => {}
            }
        }
        limits::check_cells(self.cells)?;
        limits::check_sheets(sheet_starts.len() as u64)?;
        sheet_starts
            .into_iter()
            .try_for_each(|start| self.add_sheet(book.get(start..).unwrap_or_default()))
    }

    fn add_sheet(&mut self, from_start: &[u8]) -> Result<()> {
        // A chart inside the sheet has its own `BEGINNING` and `END` records.
        let mut depth = 0;
        for (kind, data) in records(from_start) {
            match kind {
                BEGINNING => depth += 1,
                END if depth > 1 => depth -= 1,
                END => break,
                _ => {}
            }
            self.add_record(kind, data)?;
        }
        Ok(())
    }

    fn add_record(&mut self, kind: u16, data: &[u8]) -> Result<()> {
        let length = data.len() as u64;
        self.bytes_read += 4 + length;
        // A run of numbers takes six bytes for each cell. No other record holds more than one cell.
        self.cells += if kind == RUN_OF_NUMBERS { length / 6 } else { 1 };
        if [FORMULA, SHARED_FORMULA, ARRAY_FORMULA, DEFINED_NAME].contains(&kind) {
            self.formulas += 1;
            self.longest_formula = self.longest_formula.max(length);
        }
        if [SHEET, DEFINED_NAME].contains(&kind) {
            self.longest_name = self.longest_name.max(length);
        }
        if kind == TEXT_CELL {
            // The cell's row, column and format take six bytes, and its string's index follows.
            let index = data.get(6..).and_then(|index| read_le(index, 4));
            let characters = index.and_then(|index| self.shared_string_lengths.get(index));
            // As UTF-8, a character may take three bytes.
            self.text_bytes += 3 * u64::from(*characters.unwrap_or(&0));
        }
        let formula_bytes = self.formulas * self.longest_formula * self.longest_name.div_ceil(4);
        limits::check_unpacked(self.bytes_read)?;
        limits::check_cells(self.cells)?;
        limits::check_text(self.text_bytes + formula_bytes)
    }
}

/// Yields each record's type and data, and stops at the first record that is truncated.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    iter::from_fn(move || {
        let kind = read_le(stream.split_off(..2)?, 2)? as u16;
        let length = read_le(stream.split_off(..2)?, 2)?;
        Some((kind, stream.split_off(..length)?))
    })
}

/// Reads the little-endian number in the first `width` bytes.
fn read_le(bytes: &[u8], width: usize) -> Option<usize> {
    Some(bytes.get(..width)?.iter().rfold(0, |high, &byte| high << 8 | usize::from(byte)))
}

/// A reader for the workbook's table of shared strings, which may continue over several records.
struct SharedStrings<'a, Records> {
    /// The unread part of the current record.
    rest: &'a [u8],
    /// The data of the continuation records that follow it.
    continuations: Records,
}

impl<'a, Records: Iterator<Item = &'a [u8]>> SharedStrings<'a, Records> {
    // These are bits in a string's flags. A wide string takes two bytes for each character.
    const WIDE: usize = 1;
    const PHONETIC: usize = 4;
    const FORMATTED: usize = 8;

    /// Skips one string, and returns its length in characters.
    fn skip_one(&mut self) -> Option<u16> {
        while self.rest.is_empty() {
            self.rest = self.continuations.next()?;
        }
        let length = self.take(2)?;
        let mut flags = self.take(1)?;
        let format_runs = if flags & Self::FORMATTED == 0 { 0 } else { self.take(2)? };
        let phonetic_bytes = if flags & Self::PHONETIC == 0 { 0 } else { self.take(4)? };
        let mut characters = length;
        loop {
            characters -= self.skip(characters, 1 + (flags & Self::WIDE));
            if characters == 0 {
                break;
            }
            // A string that continues in the next record states its character width again.
            self.rest = self.continuations.next()?;
            flags = self.take(1)?;
        }
        let mut extra_bytes = 4 * format_runs + phonetic_bytes;
        loop {
            extra_bytes -= self.skip(extra_bytes, 1);
            if extra_bytes == 0 {
                return Some(length as u16);
            }
            self.rest = self.continuations.next()?;
        }
    }

    fn take(&mut self, width: usize) -> Option<usize> {
        read_le(self.rest.split_off(..width)?, width)
    }

    /// Skips up to `items` items of `width` bytes in the current record, and returns how many it
    /// skipped.
    fn skip(&mut self, items: usize, width: usize) -> usize {
        let found = items.min(self.rest.len() / width);
        self.rest = &self.rest[found * width..];
        found
    }
}
