//! A file with a header: where that is, what parts its cells, and its rows.

use std::cmp::Reverse;

use csv::StringRecord;

use super::{columns::Columns, lines, row::Row};
use crate::{
    error::LineNote,
    scoring::{Rules, is_marks},
};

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
    /// The first likely header above any line that is a whole game by itself.
    pub(super) fn find(text: &'a str, rules: Rules) -> Result<Option<Self>, LineNote> {
        let starts = text.split_inclusive('\n').scan(0, |end, line| {
            *end += line.len();
            Some((*end - line.len(), line))
        });
        let top = (1..)
            .zip(starts)
            .filter(|(_, (_, line))| !lines::is_blank(line))
            .take(MOST_TITLE_LINES);
        let top: Vec<_> = top
            .take_while(|(_, (_, line))| {
                lines::game(line, rules).is_none_or(|game| game.next().is_some())
            })
            .collect();
        let headers = top.iter().filter_map(|&(number, (start, _))| {
            let readings = SEPARATORS
                .into_iter()
                .filter_map(|separator| Self::at(&text[start..], number, separator));
            let best = readings.min_by_key(|table| Reverse(table.columns.likeness()))?;
            // A lone word such as "Marks" may be a title, so it yields to a fuller header below.
            best.columns.likeness().map(|(has_balls, names)| ((has_balls, names > 1), best))
        });
        let Some((_, table)) = headers.min_by_key(|(likeness, _)| Reverse(*likeness)) else {
            return Ok(None);
        };
        table.columns.check().map_err(|detail| LineNote { line: table.header_line, detail })?;

        // A title such as 2026 is legal notation too, but has no strike or spare and few balls.
        let is_game = |line| {
            lines::game(line, rules).is_some_and(|game| {
                game.rolls().len() > 4 || game.scoreboard().notation.contains(['X', '/'])
            })
        };
        match top.iter().find(|&&(number, (_, line))| number < table.header_line && is_game(line)) {
            Some(&(line, _)) => Err(LineNote {
                line,
                detail: "This game is above the header. Move it below.".into(),
            }),
            None => Ok(Some(table)),
        }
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
            // A bowler may be called "#1 Fan", so a row with figures is no comment.
            let has_no_figures = |row: &Row| {
                self.separator == NO_SEPARATOR || (row.balls.is_empty() && row.scores.is_empty())
            };
            let is_comment = lines::is_comment(raw) && row.as_ref().is_ok_and(has_no_figures);
            if !is_comment && !visit(line, row) {
                return;
            }
        }
    }

    fn check_shape(&self, raw: &str, cells: &StringRecord) -> Result<(), String> {
        let width = self.header.len();
        let like_a_row = |line: &str| {
            let cells: Vec<_> = line.split(char::from(self.separator)).collect();
            cells.len() >= width
                || (cells.len() > 1
                    && cells.iter().any(|cell| !lines::is_blank(cell) && is_marks(cell)))
        };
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
