//! A file with a header: where that is, what parts its cells, and its rows.

use csv::StringRecord;

use super::{columns::Columns, lines, row::Row};
use crate::{error::LineNote, scoring::Rules};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// For a table of one column, whose rows may hold any of the real ones.
const NO_SEPARATOR: u8 = 0;
const MOST_TITLE_LINES: usize = 50;
const LONGEST_HEADER: usize = 16 * 1024;

pub(super) struct Table<'a> {
    /// From the header on.
    text: &'a str,
    header_line: u64,
    separator: u8,
    header: StringRecord,
    columns: Columns,
}

impl<'a> Table<'a> {
    /// The likeliest header above the first line that is a whole game by itself.
    pub(super) fn find(text: &'a str, rules: Rules) -> Result<Option<Self>, LineNote> {
        let starts = text.split_inclusive('\n').scan(0, |end, line| {
            *end += line.len();
            Some((*end - line.len(), line))
        });
        let best = (1..)
            .zip(starts)
            .filter(|(_, (_, line))| !lines::is_blank(line))
            .take(MOST_TITLE_LINES)
            .take_while(|(_, (_, line))| !lines::is_whole_game(line, rules))
            .flat_map(|(number, (start, _))| {
                SEPARATORS.map(|separator| Self::at(&text[start..], number, separator))
            })
            .flatten()
            .filter(|table| table.columns.likeness().is_some())
            .min_by_key(|table| std::cmp::Reverse(table.columns.likeness()));
        if let Some(table) = &best {
            table.columns.check().map_err(|detail| LineNote { line: table.header_line, detail })?;
        }
        Ok(best)
    }

    fn at(text: &'a str, header_line: u64, separator: u8) -> Option<Self> {
        let start = &text[..text.floor_char_boundary(LONGEST_HEADER)];
        let header = reader(start, separator).records().next()?.ok()?;
        let first = header.get(0)?.trim();
        if first.starts_with('#') && first != "#" {
            return None;
        }
        let separator = if header.len() == 1 { NO_SEPARATOR } else { separator };
        Some(Self { text, header_line, separator, columns: Columns::of(header.iter()), header })
    }

    /// Visits each row that is not blank, with its line, until `visit` says false.
    pub(super) fn each_row(&self, visit: &mut dyn FnMut(u64, Result<Row, String>) -> bool) {
        let (mut reader, mut cells) = (reader(self.text, self.separator), StringRecord::new());
        let (mut start, mut next_line) = (0, self.header_line);
        // Reading text from memory, with rows of any width, cannot fail.
        while reader.read_record(&mut cells).unwrap_or(false) {
            // The reader's own line numbers point at the blank lines before a row.
            let end = reader.position().byte() as usize;
            let raw = self.text.get(start..end).unwrap_or_default();
            let line = next_line + (raw.len() - raw.trim_start_matches('\n').len()) as u64;
            (start, next_line) = (end, next_line + raw.matches('\n').count() as u64);

            if cells == self.header || cells.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            let row = self.check_shape(raw, &cells).map(|()| self.columns.row(&cells));
            let has_balls = row.as_ref().is_ok_and(|row| !row.balls.is_empty());
            // A bowler may be called "#1 Fan".
            let is_comment =
                lines::is_comment(raw) && (!has_balls || cells[0].trim().starts_with("# "));
            if !is_comment && !visit(line, row) {
                return;
            }
        }
    }

    fn check_shape(&self, raw: &str, cells: &StringRecord) -> Result<(), String> {
        let width = self.header.len();
        let like_a_row = |line: &str| line.matches(char::from(self.separator)).count() + 1 >= width;
        let swallows_rows = |cell: &str| {
            cell.trim_end().contains('\n')
                && (raw.matches('"').count() % 2 == 1 || cell.lines().skip(1).any(like_a_row))
        };
        if cells.iter().any(swallows_rows) {
            Err("A quotation mark opens a cell here and takes in the rows below. Close or remove it.".into())
        } else if cells.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
            Err(format!(
                "The row has more cells than the header's {width}. Put quotation marks around any cell that holds {:?}.",
                char::from(self.separator)
            ))
        } else {
            Ok(())
        }
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}
