//! Copies the values of an xls workbook, and checks their size.
//!
//! As it opens a file, `calamine` collects every cell of every sheet, and spells out every formula,
//! which can take thousands of times the formula's own size. An import needs only the results that
//! were saved with the formulas. So the copy has just the records that give a cell its value, and its
//! formulas are blank. The MS-XLS specification describes the records.

use std::{
    io::{self, Cursor, Read, Write},
    iter,
};

use calamine::{Xls, XlsError, XlsOptions};

use super::{limits, password_error, repacked::Repacked, unreadable};
use crate::error::{Error, Result};

// These are the types of record that are used.
const FORMULA: u16 = 0x0006;
const END: u16 = 0x000A;
const DATE_SYSTEM: u16 = 0x0022;
const PASSWORD: u16 = 0x002F;
const CONTINUATION: u16 = 0x003C;
const CODE_PAGE: u16 = 0x0042;
const SHEET: u16 = 0x0085;
const RUN_OF_NUMBERS: u16 = 0x00BD;
const RICH_TEXT_CELL: u16 = 0x00D6;
const STYLE: u16 = 0x00E0;
const SHARED_STRINGS: u16 = 0x00FC;
const SHARED_STRING_CELL: u16 = 0x00FD;
const NUMBER_CELL: u16 = 0x0203;
const TEXT_CELL: u16 = 0x0204;
const BOOLEAN_OR_ERROR_CELL: u16 = 0x0205;
const FORMULA_TEXT: u16 = 0x0207;
const SHORT_NUMBER_CELL: u16 = 0x027E;
const NUMBER_FORMAT: u16 = 0x041E;
const BEGINNING: u16 = 0x0809;

/// A record starts with its type and its length.
const RECORD_HEADER_BYTES: usize = 4;
/// A cell's record starts with its row, its column and its style.
const CELL_HEADER_BYTES: usize = 6;
/// A formula's record has the cell, its result and some flags before the formula itself.
const FORMULA_HEADER_BYTES: usize = 20;
/// This refers to a shared formula. The copy has none, so `calamine` leaves the formula empty.
const BLANK_FORMULA: [u8; 3] = [1, 0, 1];
/// `calamine`'s time grows with the square of this number. The largest real file has about 4,000.
const MAX_CONTINUATIONS: u64 = 10_000;

pub(super) fn open(bytes: &[u8]) -> Result<Xls<Repacked>> {
    let stream = BookCopy::of(&book_stream(bytes)?)?;
    let file = into_container(stream).map_err(Error::internal)?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::MAX_CELLS as usize;
    Xls::new_with_options(Repacked::new(file), options).map_err(|error| match error {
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

fn into_container(stream: Vec<u8>) -> io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut book = file.create_stream("Workbook")?;
    book.write_all(&stream)?;
    book.flush()?;
    drop(book);
    Ok(file.into_inner().into_inner())
}

/// The copy's stream of records, and its size so far.
#[derive(Default)]
struct BookCopy {
    stream: Vec<u8>,
    /// Sheets may point at the same records, so this can exceed the file's own size.
    bytes_read: u64,
    cells: u64,
    /// The length of the cells' text. As UTF-8, a character takes up to three bytes.
    characters: u64,
    shared_string_lengths: Vec<u16>,
}

/// Where a sheet's records start in the original, and where the copy must say that its own do.
struct SheetPointer {
    original_start: usize,
    place_in_copy: usize,
}

impl BookCopy {
    fn of(book: &[u8]) -> Result<Vec<u8>> {
        let mut copy = Self::default();
        for sheet in copy.add_globals(book)? {
            let start = (copy.stream.len() as u32).to_le_bytes();
            copy.stream[sheet.place_in_copy..][..start.len()].copy_from_slice(&start);
            copy.add_sheet(book.get(sheet.original_start..).ok_or_else(cut_short)?)?;
        }
        Ok(copy.stream)
    }

    /// Copies the records that come before the first sheet, and apply to all of them.
    fn add_globals(&mut self, book: &[u8]) -> Result<Vec<SheetPointer>> {
        let mut sheets = Vec::new();
        let mut records = records(book).peekable();
        while let Some(record) = records.next() {
            let (kind, data) = record?;
            match kind {
                END => break,
                PASSWORD => return Err(password_error()),
                BEGINNING | CODE_PAGE | DATE_SYSTEM | NUMBER_FORMAT | STYLE => {
                    self.write(kind, data);
                }
                SHEET => {
                    sheets.push(SheetPointer {
                        original_start: read_le(data, 4).ok_or_else(cut_short)?,
                        place_in_copy: self.stream.len() + RECORD_HEADER_BYTES,
                    });
                    limits::check_sheets(sheets.len() as u64)?;
                    self.write(kind, data);
                }
                SHARED_STRINGS => {
                    let continuations = iter::from_fn(|| {
                        records.next_if(|record| matches!(record, Ok((CONTINUATION, _))))?.ok()
                    });
                    self.add_shared_strings(data, continuations.map(|(_, data)| data))?;
                }
                _ => {}
            }
        }
        self.write(END, &[]);
        Ok(sheets)
    }

    fn add_shared_strings<'a>(
        &mut self,
        first: &'a [u8],
        continuations: impl Iterator<Item = &'a [u8]>,
    ) -> Result<()> {
        if !self.shared_string_lengths.is_empty() {
            return Err(unreadable("it has two tables of texts"));
        }
        // `calamine` would take an empty record for a string, and so number the others differently.
        let continuations = continuations.filter(|data| !data.is_empty());
        let continuations = Vec::from_iter(continuations.take(MAX_CONTINUATIONS as usize + 1));
        limits::check(continuations.len() as u64, MAX_CONTINUATIONS, || {
            "splits its text into too many pieces".into()
        })?;
        self.write(SHARED_STRINGS, first);
        continuations.iter().for_each(|data| self.write(CONTINUATION, data));

        // The first eight bytes hold counts, and the strings follow.
        let rest = first.get(8..).unwrap_or_default();
        let mut strings = SharedStrings { rest, continuations: continuations.into_iter() };
        self.shared_string_lengths = iter::from_fn(|| strings.skip_one()).collect();
        limits::check_strings(self.shared_string_lengths.len() as u64)
    }

    fn add_sheet(&mut self, from_start: &[u8]) -> Result<()> {
        // A chart inside the sheet has its own `BEGINNING` and `END`, and records that look like cells.
        let mut depth = 0;
        for record in records(from_start) {
            let (kind, data) = record?;
            self.bytes_read += (RECORD_HEADER_BYTES + data.len()) as u64;
            limits::check_unpacked(self.bytes_read)?;
            match kind {
                BEGINNING => depth += 1,
                END if depth > 1 => depth -= 1,
                END => break,
                _ if depth > 1 => {}
                _ => self.add_if_cell(kind, data)?,
            }
        }
        self.write(END, &[]);
        Ok(())
    }

    fn add_if_cell(&mut self, kind: u16, data: &[u8]) -> Result<()> {
        let value = data.get(CELL_HEADER_BYTES..).unwrap_or_default();
        // A string starts with its length, and `calamine` allocates that much whatever follows.
        let (cells, characters) = match kind {
            NUMBER_CELL | SHORT_NUMBER_CELL | BOOLEAN_OR_ERROR_CELL | FORMULA => (1, None),
            // Each cell of a run takes six bytes.
            RUN_OF_NUMBERS => (value.len() / 6, None),
            TEXT_CELL | RICH_TEXT_CELL => (1, read_le(value, 2)),
            FORMULA_TEXT => (1, read_le(data, 2)),
            SHARED_STRING_CELL => {
                let length =
                    read_le(value, 4).and_then(|index| self.shared_string_lengths.get(index));
                (1, length.map(|&length| length.into()))
            }
            _ => return Ok(()),
        };
        self.cells += cells as u64;
        self.characters += characters.unwrap_or(0) as u64;
        limits::check_cells(self.cells)?;
        limits::check_text(self.characters)?;
        if kind == FORMULA {
            let header = data.get(..FORMULA_HEADER_BYTES).ok_or_else(cut_short)?;
            self.write(kind, &[header, &BLANK_FORMULA].concat());
        } else {
            self.write(kind, data);
        }
        Ok(())
    }

    fn write(&mut self, kind: u16, data: &[u8]) {
        self.stream.extend(kind.to_le_bytes());
        self.stream.extend((data.len() as u16).to_le_bytes());
        self.stream.extend(data);
    }
}

/// Yields each record's type and data. A record that is cut short is an error, because passing over
/// it would lose cells.
fn records(mut stream: &[u8]) -> impl Iterator<Item = Result<(u16, &[u8])>> {
    fn split_record<'a>(stream: &mut &'a [u8]) -> Option<(u16, &'a [u8])> {
        let kind = read_le(stream.split_off(..2)?, 2)? as u16;
        let length = read_le(stream.split_off(..2)?, 2)?;
        Some((kind, stream.split_off(..length)?))
    }
    iter::from_fn(move || {
        (!stream.is_empty()).then(|| split_record(&mut stream).ok_or_else(cut_short))
    })
}

fn cut_short() -> Error {
    unreadable("it is cut short")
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
