//! One line of a table, whatever kind of file it came from.

use csv::StringRecord;

pub(crate) struct Line {
    /// From 1, as an editor or a spreadsheet numbers it.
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

    /// Trimmed, and empty past the line's end.
    pub(crate) fn cell(&self, place: usize) -> &str {
        self.cells.get(place).unwrap_or_default().trim()
    }

    /// Each one trimmed.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim)
    }

    pub(crate) fn repeats(&self, other: &Self) -> bool {
        self.cells().eq(other.cells())
    }
}
