//! Copies an ods workbook without its padding, and checks the size of what is left.
//!
//! In this format a few bytes can repeat a cell a billion times, and `calamine` expands every
//! repeat in every sheet as it opens the file. That includes a run of empty cells, unless the run
//! ends its row. Spreadsheet programs write several such runs in a row wherever empty columns have
//! been formatted, so the copy has only the runs that lead up to a value.

use std::io::{BufRead, BufWriter, Read, Write};

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::{
    archive::{Archive, ArchiveCopy},
    limits, password_error,
    repacked::Repacked,
    unreadable,
};
use crate::error::Result;

const CONTENT: &str = "content.xml";
const MANIFEST: &str = "META-INF/manifest.xml";
const MEDIA_TYPE: &str = "mimetype";
const COLUMN_REPEATS: &str = "table:number-columns-repeated";
const VALUE_ATTRIBUTES: [&str; 5] = [
    "office:value",
    "office:string-value",
    "office:date-value",
    "office:time-value",
    "office:boolean-value",
];

/// With a password, a file may have a manifest and no content of its own.
pub(super) fn is_open_document(archive: &Archive) -> bool {
    archive.has(CONTENT) || (archive.has(MANIFEST) && archive.has(MEDIA_TYPE))
}

pub(super) fn open(mut archive: Archive) -> Result<Ods<Repacked>> {
    if read_text(&mut archive, MANIFEST)?.contains("<manifest:encryption-data") {
        return Err(password_error());
    }
    let media_type = read_text(&mut archive, MEDIA_TYPE)?;
    if !media_type.contains("spreadsheet") {
        return Err(unreadable("this OpenDocument file is no spreadsheet"));
    }
    let mut copy = ArchiveCopy::new();
    copy.add_part(MEDIA_TYPE, media_type.as_bytes())?;
    copy.add_part(MANIFEST, &b""[..])?;
    copy_content(archive.part_named(CONTENT)?, copy.start_part(CONTENT)?)?;
    Ods::new(copy.finish()?).map_err(unreadable)
}

fn read_text(archive: &mut Archive, name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    archive.part_named(name)?.take(1 << 20).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn copy_content(content: impl BufRead, copy: impl Write) -> Result<()> {
    let mut xml = quick_xml::Reader::from_reader(content);
    let mut copy = quick_xml::Writer::new(BufWriter::new(copy));
    let mut size = Size::default();
    let mut nesting = limits::Nesting::default();
    // While this is set, the reader is inside an element that is left out, which began at that depth.
    let mut skipping_from = None;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let event = xml.read_event_into(&mut buffer).map_err(unreadable)?;
        let depth_before = nesting.depth();
        nesting.follow(&event)?;
        match &event {
            Event::Eof => return copy.into_inner().flush().map_err(unreadable),
            _ if skipping_from.is_some() => {}
            // Named ranges are not needed, and each would take memory.
            Event::Start(tag) if tag.name().as_ref() == "table:named-expressions" => {
                skipping_from = Some(depth_before);
            }
            Event::Start(tag) | Event::Empty(tag) if is_empty_cell(tag)? => {
                size.empty_cells += repeat_count(tag, COLUMN_REPEATS)?;
                skipping_from = Some(depth_before);
            }
            Event::Start(tag) | Event::Empty(tag) => {
                if is_cell(tag) && size.empty_cells > 0 {
                    let run =
                        format!(r#"<table:table-cell {COLUMN_REPEATS}="{}"/>"#, size.empty_cells);
                    copy.get_mut().write_all(run.as_bytes()).map_err(unreadable)?;
                }
                size.enter(tag)?;
                if matches!(event, Event::Empty(_)) {
                    size.leave(tag.name().as_ref());
                }
            }
            Event::End(tag) => size.leave(tag.name().as_ref()),
            Event::Text(text) => size.add_to_cell(text.len() as u64)?,
            Event::GeneralRef(name) => size.add_to_cell(name.len() as u64)?,
            _ => continue,
        }
        match skipping_from {
            None => copy.write_event(event).map_err(unreadable)?,
            Some(depth) if depth == nesting.depth() => skipping_from = None,
            Some(_) => {}
        }
    }
}

fn is_cell(tag: &BytesStart) -> bool {
    matches!(Level::of(tag.name().as_ref()), Some((_, Level::Cell)))
}

fn is_empty_cell(tag: &BytesStart) -> Result<bool> {
    if !is_cell(tag) {
        return Ok(false);
    }
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(unreadable)?;
        let name: &str = attribute.key.as_ref();
        // A string may have its text inside the element, and not in an attribute.
        if VALUE_ATTRIBUTES.contains(&name)
            || (name == "office:value-type" && &*attribute.value == "string")
        {
            return Ok(false);
        }
    }
    Ok(true)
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

/// The running size of the copy, with its repeats expanded.
#[derive(Default)]
struct Size {
    level: Level,
    sheets: u64,
    cells_of_earlier_sheets: u64,
    text_bytes: u64,
    rows: Axis,
    columns: Axis,
    /// How many empty cells have been passed since the row's last value.
    empty_cells: u64,
    /// The length of the latest style's tag, which holds its name.
    style_bytes: u64,
}

/// The reader's progress down a sheet's rows, or across its columns.
#[derive(Default)]
struct Axis {
    /// How many rows or columns have been passed, including the current one and its repeats.
    reached: u64,
    /// How many times the current row or cell is repeated.
    repeats: u64,
    /// How far the cells with values reach.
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
            return self.enter_other(tag);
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
                self.empty_cells = 0;
                Ok(())
            }
            Level::Cell => self.enter_cell(tag),
        }
    }

    fn enter_cell(&mut self, tag: &BytesStart) -> Result<()> {
        self.columns.reached += std::mem::take(&mut self.empty_cells);
        self.columns.advance(repeat_count(tag, COLUMN_REPEATS)?);
        self.rows.used = self.rows.reached;
        self.columns.used = self.columns.used.max(self.columns.reached);
        limits::check_cells(self.cells())?;
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(unreadable)?;
            let name: &str = attribute.key.as_ref();
            if VALUE_ATTRIBUTES.contains(&name) || name == "table:formula" {
                self.add_to_cell(attribute.value.len() as u64)?;
            }
        }
        Ok(())
    }

    fn enter_other(&mut self, tag: &BytesStart) -> Result<()> {
        match tag.name().as_ref() {
            "style:style" => {
                self.style_bytes = tag.len() as u64;
                Ok(())
            }
            // Each of these makes `calamine` copy the style's name.
            "style:table-properties" => self.add_text(self.style_bytes),
            // A run of spaces is stored as a count.
            "text:s" => self.add_to_cell(repeat_count(tag, "text:c")?),
            // Any other element adds at most one character, such as a line break.
            _ => self.add_to_cell(1),
        }
    }

    fn leave(&mut self, element: &str) {
        self.level = Level::of(element).map_or(self.level, |(outer, _)| outer);
    }

    /// Counts text once for each repeat of the current cell. Text outside a cell is not kept.
    fn add_to_cell(&mut self, bytes: u64) -> Result<()> {
        if self.level != Level::Cell {
            return Ok(());
        }
        self.add_text(bytes.saturating_mul(self.rows.repeats).saturating_mul(self.columns.repeats))
    }

    fn add_text(&mut self, bytes: u64) -> Result<()> {
        self.text_bytes = self.text_bytes.saturating_add(bytes);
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
