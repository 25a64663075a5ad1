//! Splits text into lines of cells that are separated by commas, semicolons, tabs or bars.

use std::{
    io::{Read, Take},
    iter,
};

use csv::StringRecord;

use super::line::Line;
use crate::{
    error::{Code, LineNote, Result, message},
    scoring::is_marks,
};

pub(crate) const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// The separator for a table of one column, whose cells may contain any of the real separators. It
/// never matches, because decoding rejects text that contains NUL.
const NO_SEPARATOR: char = '\0';
/// The limit on a row, in bytes of UTF-8. It is needed because every cell takes memory, even an
/// empty one.
const MAX_ROW_BYTES: usize = 64 * 1024;
/// An allowance for the CSV reader's buffer, which reads past the end of the current row.
const READ_AHEAD_BYTES: usize = 16 * 1024;

/// Whether a line of text holds nothing but empty cells.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|character| {
        character.is_whitespace() || character == '"' || SEPARATORS.contains(&character)
    })
}

pub(super) fn check_line_lengths(text: &str) -> Result<()> {
    let Some(index) = text.lines().position(|line| line.len() > MAX_ROW_BYTES) else {
        return Ok(());
    };
    let number = index + 1;
    let limit = MAX_ROW_BYTES / 1024;
    Err(Code::TooLarge.because(message!(
        "line_too_long",
        "Line {line} is longer than {limit} KiB, the limit for a row.",
        line = number
    )))
}

/// A table in delimited text, with its header line and separator already chosen.
pub(crate) struct DelimitedTable<'a> {
    /// The file's text, from the start of the header to the end.
    text: &'a str,
    separator: char,
    pub header: Line,
}

impl<'a> DelimitedTable<'a> {
    /// Treats the first line of `text` as the header. `number` is that line's number in the file.
    pub(crate) fn new(text: &'a str, number: u64, separator: char) -> Option<Self> {
        let start = &text[..text.floor_char_boundary(MAX_ROW_BYTES)];
        let header = Line::new(number, reader(start, separator).records().next()?.ok()?);
        let separator = if header.width() == 1 { NO_SEPARATOR } else { separator };
        Some(Self { text, separator, header })
    }

    /// Every line, starting with the header. A line with an unclosed quotation mark or too many
    /// cells is an error.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Result<Line, LineNote>> {
        self.unchecked_lines().map(|(line, has_open_quote)| self.check_line(line, has_open_quote))
    }

    /// The fault of the first line that has an unclosed quotation mark.
    pub(crate) fn find_open_quote(&self) -> Option<LineNote> {
        let mut open = self.unchecked_lines().filter(|(_, has_open_quote)| *has_open_quote);
        open.find_map(|(line, _)| self.check_line(line, true).err())
    }

    /// Every line, and whether it has an unclosed quotation mark.
    fn unchecked_lines(&self) -> impl Iterator<Item = (Line, bool)> {
        let mut reader = reader(self.text, self.separator);
        let mut start = 0;
        let mut next_number = self.header.number;
        iter::from_fn(move || {
            let mut cells = StringRecord::with_capacity(128, 32);
            // Line breaks inside quoted cells let a row grow past the limit on a line's length, so
            // the reader is given a limit for each row.
            let rest = self.text.get(start..).unwrap_or_default();
            let empty_lines = rest.len() - rest.trim_start_matches('\n').len();
            reader.get_mut().set_limit((empty_lines + MAX_ROW_BYTES + READ_AHEAD_BYTES) as u64);
            // Reading text from memory, with rows of any width, cannot fail.
            if !reader.read_record(&mut cells).unwrap_or(false) {
                return None;
            }
            // Lines are counted here, because the CSV reader numbers a row from the first of any
            // empty lines before it.
            let end = reader.position().byte() as usize;
            let raw = self.text.get(start..end).unwrap_or_default();
            let number = next_number + empty_lines as u64;
            start = end;
            next_number += raw.matches('\n').count() as u64;

            let has_open_quote = raw.trim_matches('\n').len() > MAX_ROW_BYTES
                || cells.iter().any(|cell| self.swallows_rows(cell, raw));
            Some((Line::new(number, cells), has_open_quote))
        })
    }

    fn check_line(&self, line: Line, has_open_quote: bool) -> Result<Line, LineNote> {
        let width = self.header.width();
        let separator = self.separator;
        let detail = if has_open_quote && !line.has_same_cells(&self.header) {
            message!(
                "open_quote",
                "A quotation mark opens a cell here and takes in the rows below. Close or remove \
                 it."
            )
        } else if line.cells().skip(width).any(|cell| !cell.is_empty()) {
            message!(
                "too_many_cells",
                "The row has more cells than the header's {width}. Put quotation marks around any \
                 cell that holds {separator:?}.",
                width
            )
        } else {
            return Ok(line);
        };
        Err(LineNote { line: line.number, detail })
    }

    /// Whether a stray quotation mark has pulled the following rows into this cell. A cell may also
    /// be a real note of several lines, so there must be more evidence: either the row's quotation
    /// marks do not pair up, or a later line of the cell looks like a row.
    fn swallows_rows(&self, cell: &str, raw_row: &str) -> bool {
        let is_like_a_row = |text: &str| {
            let cells = || text.split(self.separator);
            let width = cells().count();
            width >= self.header.width()
                || (width > 1 && cells().any(|cell| !is_blank(cell) && is_marks(cell)))
        };
        cell.trim_end().contains('\n')
            && (raw_row.matches('"').count() % 2 == 1 || cell.lines().skip(1).any(is_like_a_row))
    }
}

fn reader(text: &str, separator: char) -> csv::Reader<Take<&[u8]>> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes().take(u64::MAX))
}
