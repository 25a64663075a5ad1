//! Checks the size of an ods workbook before opening it.
//!
//! In this format a few bytes can repeat a cell a billion times, and `calamine` expands every
//! repeat in every sheet as it opens the file.

use std::io::Cursor;

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::{archive::Archive, limits, unreadable};
use crate::error::Result;

pub(super) const CONTENT: &str = "content.xml";

pub(super) fn open(mut archive: Archive<'_>) -> Result<Ods<Cursor<&[u8]>>> {
    let mut xml = quick_xml::Reader::from_reader(archive.part_named(CONTENT)?);
    xml.config_mut().expand_empty_elements = true;
    let mut size = Size::default();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) => size.enter(&tag)?,
            Event::End(tag) => size.leave(tag.name().as_ref()),
            Event::Text(text) => size.add_text(text.len() as u64)?,
            Event::GeneralRef(name) => size.add_text(name.len() as u64)?,
            Event::Eof => break,
            _ => {}
        }
    }
    drop(xml);
    Ods::new(archive.into_file()).map_err(unreadable)
}

/// How deep in the workbook's XML the reader is.
#[derive(Clone, Copy, Default, PartialEq)]
enum Level {
    #[default]
    Book,
    Sheet,
    Row,
    Cell,
}

impl Level {
    /// Returns the level that must contain this element, and the level that the element opens.
    fn of(element: &str) -> Option<(Self, Self)> {
        match element {
            "table:table" => Some((Self::Book, Self::Sheet)),
            "table:table-row" => Some((Self::Sheet, Self::Row)),
            "table:table-cell" | "table:covered-table-cell" => Some((Self::Row, Self::Cell)),
            _ => None,
        }
    }
}

/// The running size of the workbook, with its repeats expanded.
#[derive(Default)]
struct Size {
    level: Level,
    sheets: u64,
    cells_of_earlier_sheets: u64,
    text_bytes: u64,
    rows: Axis,
    columns: Axis,
}

/// The reader's progress down a sheet's rows, or across its columns.
#[derive(Default)]
struct Axis {
    /// How many rows or columns have been passed, including the current one and its repeats.
    reached: u64,
    /// How many times the current row or cell is repeated.
    repeats: u64,
    /// How far the filled cells reach. Empty ones do not count, because spreadsheet programs pad a
    /// sheet to its edges with them.
    used: u64,
}

impl Axis {
    fn advance(&mut self, repeats: u64) {
        self.repeats = repeats;
        self.reached += repeats;
    }
}

impl Size {
    fn enter(&mut self, tag: &BytesStart) -> Result<()> {
        let Some((outer, level)) = Level::of(tag.name().as_ref()) else {
            // A run of spaces is stored as a count in `text:c`. Any other element adds at most one
            // character, a line break.
            return self.add_text(repeat_count(tag, "text:c")?);
        };
        if std::mem::replace(&mut self.level, level) != outer {
            return Err(unreadable("a table is out of place"));
        }
        match level {
            Level::Book | Level::Sheet => {
                self.cells_of_earlier_sheets = self.cells();
                self.rows = Axis::default();
                self.columns = Axis::default();
                self.sheets += 1;
                limits::check_sheets(self.sheets)
            }
            Level::Row => {
                self.rows.advance(repeat_count(tag, "table:number-rows-repeated")?);
                self.columns.reached = 0;
                Ok(())
            }
            Level::Cell => self.enter_cell(tag),
        }
    }

    fn enter_cell(&mut self, tag: &BytesStart) -> Result<()> {
        self.columns.advance(repeat_count(tag, "table:number-columns-repeated")?);
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(unreadable)?;
            let name: &str = attribute.key.as_ref();
            if name.contains("value") || name.contains("formula") {
                self.rows.used = self.rows.reached;
                self.columns.used = self.columns.used.max(self.columns.reached);
                limits::check_cells(self.cells())?;
                self.add_text(attribute.value.len() as u64)?;
            }
        }
        Ok(())
    }

    fn leave(&mut self, element: &str) {
        self.level = Level::of(element).map_or(self.level, |(outer, _)| outer);
    }

    fn add_text(&mut self, bytes: u64) -> Result<()> {
        if self.level == Level::Cell {
            let copies = self.rows.repeats.saturating_mul(self.columns.repeats);
            self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(copies));
        }
        limits::check_text(self.text_bytes)
    }

    fn cells(&self) -> u64 {
        let of_this_sheet = self.rows.used.saturating_mul(self.columns.used);
        self.cells_of_earlier_sheets.saturating_add(of_this_sheet)
    }
}

/// Reads an attribute that holds a number of repeats. One that is missing or zero counts as 1.
fn repeat_count(tag: &BytesStart, name: &str) -> Result<u64> {
    let Some(attribute) = tag.try_get_attribute(name).map_err(unreadable)? else { return Ok(1) };
    let repeats: u32 = attribute.value.parse().map_err(unreadable)?;
    Ok(repeats.max(1).into())
}
