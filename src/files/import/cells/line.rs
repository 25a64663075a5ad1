//! Holds one line of a table as text cells, whatever kind of file it came from.

use csv::StringRecord;

pub(crate) struct Line {
    /// The line's number, counted from 1 as in an editor or a spreadsheet.
    pub number: u64,
    cells: StringRecord,
}

impl Line {
    pub(super) fn new(number: u64, cells: impl Into<StringRecord>) -> Self {
        Self { number, cells: cells.into() }
    }

    pub(crate) fn width(&self) -> usize {
        self.cells.len()
    }

    /// The trimmed cell at `index`, or an empty string if the line is too short to have one.
    pub(crate) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).unwrap_or_default().trim()
    }

    /// Every cell, trimmed.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim)
    }

    /// Whether both lines have the same cells.
    pub(crate) fn has_same_cells(&self, other: &Self) -> bool {
        self.cells().eq(other.cells())
    }
}
