//! Checks the size of an xlsx workbook's shared strings and styles, which `calamine` loads in full
//! before any cell is read.

use std::io::{BufRead, Cursor};

use calamine::{Reader, Xlsx};
use quick_xml::events::Event;

use super::{archive::Archive, limits, unreadable};
use crate::error::Result;

/// Roughly how much memory `calamine` uses for a style, not counting the names in it.
const STYLE_BYTES: u64 = 512;
const MAX_STYLE_BYTES: u64 = 64 << 20;
/// Several sheets may point at one part of the archive, which is then read once for each of them.
const MAX_BYTES_SEARCHED: u64 = 1 << 30;

pub(super) fn open(mut archive: Archive<'_>) -> Result<Xlsx<Cursor<&[u8]>>> {
    let mut size = Size::default();
    for index in 0..archive.part_count() {
        size.add_part(archive.part_at(index)?)?;
    }
    Xlsx::new(archive.into_file()).map_err(unreadable)
}

#[derive(Default)]
struct Size {
    strings: u64,
    styles: u64,
    sheets: u64,
    /// The longest font name, number format or path. Each style or sheet that uses one gets its own
    /// copy.
    longest_name: u64,
    largest_part: u64,
}

impl Size {
    /// Every part of the archive is measured, because a workbook may give its parts any names. A
    /// part that is not XML is read only up to its first syntax error.
    fn add_part(&mut self, part: impl BufRead) -> Result<()> {
        let mut xml = quick_xml::Reader::from_reader(part);
        let mut buffer = Vec::new();
        // This parser must be as lenient as `calamine`'s, or `calamine` could go on to read
        // something that was never measured.
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        loop {
            buffer.clear();
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                    "si" | "definedName" => self.strings += 1,
                    "xf" | "font" | "fill" | "border" => self.styles += 1,
                    "sheet" => self.sheets += 1,
                    "name" | "rFont" | "family" | "numFmt" | "Relationship" => {
                        self.longest_name = self.longest_name.max(tag.len() as u64);
                    }
                    _ => continue,
                },
                Ok(Event::Eof) | Err(_) => break,
                Ok(_) => continue,
            }
            self.check()?;
        }
        self.largest_part = self.largest_part.max(xml.buffer_position());
        self.check()
    }

    fn check(&self) -> Result<()> {
        limits::check_cells(self.strings)?;
        limits::check_sheets(self.sheets)?;
        let style_bytes = (self.styles + self.sheets) * (STYLE_BYTES + self.longest_name);
        limits::check(style_bytes, MAX_STYLE_BYTES, || "has too many styles".into())?;
        limits::check(self.sheets * self.largest_part, MAX_BYTES_SEARCHED, || {
            "has too many sheets for their size".into()
        })
    }
}
