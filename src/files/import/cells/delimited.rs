//! Text with commas, semicolons, tabs or bars between its cells.

use std::{
    io::{Read, Take},
    iter,
};

use csv::StringRecord;

use super::line::Line;
use crate::{
    error::{Code, LineNote, Result},
    scoring::is_marks,
};

pub(crate) const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// For a table of one column, whose cells may hold any of the separators. Text has no NUL.
const NO_SEPARATOR: char = '\0';
/// In bytes of UTF-8. Each cell of a row takes memory, even an empty one.
const LONGEST_ROW: usize = 64 * 1024;
/// More than the CSV reader takes in advance of a row's end.
const READ_AHEAD: usize = 16 * 1024;

/// Whether a line of text holds nothing but empty cells.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|it| it.is_whitespace() || it == '"' || SEPARATORS.contains(&it))
}

pub(super) fn check_line_lengths(text: &str) -> Result<()> {
    let Some(index) = text.lines().position(|line| line.len() > LONGEST_ROW) else {
        return Ok(());
    };
    let (number, limit) = (index + 1, LONGEST_ROW / 1024);
    Err(Code::TooLarge
        .because(format!("Line {number} is longer than {limit} KiB, the limit for a row.")))
}

pub(crate) struct Delimited<'a> {
    /// From the header on.
    text: &'a str,
    separator: char,
    pub header: Line,
}

impl<'a> Delimited<'a> {
    /// Takes the first line of `text`, which is line `number` of its file, for the header.
    pub(crate) fn new(text: &'a str, number: u64, separator: char) -> Option<Self> {
        let start = &text[..text.floor_char_boundary(LONGEST_ROW)];
        let header = Line::new(number, reader(start, separator).records().next()?.ok()?);
        let separator = if header.width() == 1 { NO_SEPARATOR } else { separator };
        Some(Self { text, separator, header })
    }

    /// Every line from the header on. One whose cells did not part as meant is a fault.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Result<Line, LineNote>> {
        let mut reader = reader(self.text, self.separator);
        let (mut start, mut next_number) = (0, self.header.number);
        iter::from_fn(move || {
            let mut cells = StringRecord::with_capacity(128, 32);
            // A row with line breaks in its cells is as long as it likes, unless the reader is cut off.
            let rest = self.text.get(start..).unwrap_or_default();
            let empty_lines = rest.len() - rest.trim_start_matches('\n').len();
            reader.get_mut().set_limit((empty_lines + LONGEST_ROW + READ_AHEAD) as u64);
            // Reading text from memory, with rows of any width, cannot fail.
            if !reader.read_record(&mut cells).unwrap_or(false) {
                return None;
            }
            // Lines are counted here, since the reader gives a row the number of the empty
            // lines before it.
            let end = reader.position().byte() as usize;
            let raw = self.text.get(start..end).unwrap_or_default();
            let number = next_number + empty_lines as u64;
            (start, next_number) = (end, next_number + raw.matches('\n').count() as u64);

            let has_open_quote = raw.trim_matches('\n').len() > LONGEST_ROW
                || cells.iter().any(|cell| self.swallows_rows(cell, raw));
            Some(self.checked(Line::new(number, cells), has_open_quote))
        })
    }

    fn checked(&self, line: Line, has_open_quote: bool) -> Result<Line, LineNote> {
        let width = self.header.width();
        let detail = if has_open_quote && !line.repeats(&self.header) {
            "A quotation mark opens a cell here and takes in the rows below. Close or remove it."
                .into()
        } else if line.cells().skip(width).any(|cell| !cell.is_empty()) {
            format!(
                "The row has more cells than the header's {width}. \
                 Put quotation marks around any cell that holds {:?}.",
                self.separator
            )
        } else {
            return Ok(line);
        };
        Err(LineNote { line: line.number, detail })
    }

    /// Tells a cell that a stray quotation mark opened from a note of several lines: the row's
    /// marks do not pair up, or a later line of the cell looks like a row itself.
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
