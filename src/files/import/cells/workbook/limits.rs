//! Limits the size of a workbook. Together these limits keep the server within 512 MiB of memory.

use quick_xml::events::Event;

use crate::{
    error::{Code, Error, Result, message},
    files::import::MAX_BYTES,
};

pub(super) const MAX_UNPACKED_BYTES: u64 = 64 << 20;
/// This counts the rectangle from A1 to the last row and column in use, including empty cells.
pub(super) const MAX_CELLS: u64 = 1_000_000;
/// The search for scores may pass over a few full sheets, but not over a thousand.
const MAX_CELLS_SEARCHED: u64 = 4 * MAX_CELLS;
const MAX_STRINGS: u64 = 1_000_000;
const MAX_SHEETS: u64 = 1000;
/// This is generous, because the unclosed tags in some programs' drawings look like nesting.
const MAX_DEPTH: u64 = 100_000;

pub(super) fn too_large(fault: &str) -> Error {
    Code::TooLarge.because(message!(
        "workbook_too_large",
        "The workbook {fault}. Save the scores alone as CSV, and send that."
    ))
}

pub(super) fn check_unpacked(bytes: u64) -> Result<()> {
    check(bytes, MAX_UNPACKED_BYTES, || {
        format!("unpacks to more than {} MiB", MAX_UNPACKED_BYTES >> 20)
    })
}

pub(super) fn check_cells(cells: u64) -> Result<()> {
    if cells > MAX_CELLS { Err(too_many_cells()) } else { Ok(()) }
}

pub(super) fn too_many_cells() -> Error {
    too_large(&format!(
        "spans more than {MAX_CELLS} cells, perhaps because of a stray one far from the rest"
    ))
}

pub(super) fn check_cells_searched(cells: u64) -> Result<()> {
    check(cells, MAX_CELLS_SEARCHED, || {
        format!(
            "has sheets that together span more than {MAX_CELLS_SEARCHED} cells, which is too many \
             to search for scores unless `sheet` names one"
        )
    })
}

pub(super) fn check_strings(strings: u64) -> Result<()> {
    check(strings, MAX_STRINGS, || format!("has more than {MAX_STRINGS} different texts"))
}

/// A workbook may store a string once and show it in many cells, so `bytes` must count it once for
/// each cell.
pub(super) fn check_text(bytes: u64) -> Result<()> {
    check(bytes, MAX_BYTES as u64, || {
        format!("has more than {} MiB of text and formulas", MAX_BYTES >> 20)
    })
}

pub(super) fn check_sheets(sheets: u64) -> Result<()> {
    check(sheets, MAX_SHEETS, || format!("has more than {MAX_SHEETS} sheets"))
}

pub(super) fn check(amount: u64, max: u64, fault: impl FnOnce() -> String) -> Result<()> {
    if amount > max { Err(too_large(&fault())) } else { Ok(()) }
}

/// Counts the open elements of an XML part, because a parser takes memory for each of them.
#[derive(Default)]
pub(super) struct Nesting(u64);

impl Nesting {
    pub(super) fn depth(&self) -> u64 {
        self.0
    }

    pub(super) fn follow(&mut self, event: &Event) -> Result<()> {
        match event {
            Event::Start(_) => self.0 += 1,
            Event::End(_) => self.0 = self.0.saturating_sub(1),
            _ => {}
        }
        check(self.0, MAX_DEPTH, || "nests its XML too deeply".into())
    }
}
