//! Checks the size of an xlsx workbook's shared strings and styles, which `calamine` loads in full
//! before any cell is read.

use std::io::BufRead;

use calamine::{Reader, Style, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::{
    archive::{Archive, ArchiveCopy},
    limits,
    repacked::Repacked,
    unreadable,
};
use crate::error::Result;

const MAX_STYLE_BYTES: u64 = 64 << 20;

pub(super) fn open(mut archive: Archive) -> Result<Xlsx<Repacked>> {
    let mut copy = ArchiveCopy::new();
    let mut sheets = 0;
    let mut longest_path = 0;
    // Every part is measured, because a workbook may give its parts any names.
    for index in 0..archive.part_count() {
        let size = PartSize::of(archive.part_at(index)?)?;
        sheets = sheets.max(size.sheets);
        longest_path = longest_path.max(size.longest_path);
        copy.add_part(&archive.name_at(index)?, archive.part_at(index)?)?;
    }
    // Each sheet gets its own copy of its path.
    limits::check_text(sheets * longest_path)?;
    Xlsx::new(copy.finish()?).map_err(unreadable)
}

/// What `calamine` would keep from one part of the archive. It takes each kind of thing from a
/// single part, so the parts' sizes do not add up.
#[derive(Default)]
struct PartSize {
    strings: u64,
    sheets: u64,
    longest_path: u64,
    /// This also counts the fonts, fills and borders of which styles are made.
    styles: u64,
    longest_font_name: u64,
    longest_number_format: u64,
}

impl PartSize {
    /// A part that is not XML is read only up to its first syntax error.
    fn of(part: impl BufRead) -> Result<Self> {
        let mut xml = quick_xml::Reader::from_reader(part);
        // This parser must be as lenient as `calamine`'s, or `calamine` could go on to read
        // something that was never measured.
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        let mut size = Self::default();
        let mut nesting = limits::Nesting::default();
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            let event = xml.read_event_into(&mut buffer).unwrap_or(Event::Eof);
            nesting.follow(&event)?;
            match event {
                Event::Start(tag) | Event::Empty(tag) => size.add(&tag)?,
                Event::Eof => return Ok(size),
                _ => {}
            }
        }
    }

    fn add(&mut self, tag: &BytesStart) -> Result<()> {
        let length = tag.len() as u64;
        match tag.local_name().as_ref() {
            "si" | "definedName" => self.strings += 1,
            "sheet" => self.sheets += 1,
            "Relationship" => {
                self.strings += 1;
                self.longest_path = self.longest_path.max(length);
            }
            "xf" | "font" | "fill" | "border" => self.styles += 1,
            "name" => self.longest_font_name = self.longest_font_name.max(length),
            "numFmt" => {
                self.strings += 1;
                self.longest_number_format = self.longest_number_format.max(length);
            }
            _ => return Ok(()),
        }
        limits::check_strings(self.strings)?;
        limits::check_sheets(self.sheets)?;
        // Each style gets its own copy of its font's name and its number format.
        let each = size_of::<Style>() as u64 + self.longest_font_name + self.longest_number_format;
        limits::check(self.styles * each, MAX_STYLE_BYTES, || "has too many styles".into())
    }
}
