//! Measures what calamine holds of an xlsx workbook before any cell is read: texts and styles.

use std::io::{BufRead, Cursor};

use calamine::{Reader, Xlsx};
use quick_xml::events::Event;

use super::{archive::Archive, limits, unreadable};
use crate::error::Result;

/// About what calamine keeps for a style, apart from its names.
const STYLE_BYTES: u64 = 512;
const MAX_STYLE_BYTES: u64 = 64 << 20;
/// Sheets may share one part, which is then read for each of them.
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
    texts: u64,
    styles: u64,
    sheets: u64,
    /// Of a font, a number format or a path. Each style or sheet that uses one has its own copy.
    longest_name: u64,
    largest_part: u64,
}

impl Size {
    /// A part may have any name, so all are searched. One that is not XML ends at its first fault.
    fn add_part(&mut self, part: impl BufRead) -> Result<()> {
        let (mut xml, mut buffer) = (quick_xml::Reader::from_reader(part), Vec::new());
        // As lenient as calamine, which must not read further than this does.
        xml.config_mut().check_end_names = false;
        xml.config_mut().allow_unmatched_ends = true;
        loop {
            buffer.clear();
            match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.local_name().as_ref() {
                    "si" | "definedName" => self.texts += 1,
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
        limits::check_cells(self.texts)?;
        limits::check_sheets(self.sheets)?;
        let style_bytes = (self.styles + self.sheets) * (STYLE_BYTES + self.longest_name);
        limits::check(style_bytes, MAX_STYLE_BYTES, || "has too many styles".into())?;
        limits::check(self.sheets * self.largest_part, MAX_BYTES_SEARCHED, || {
            "has too many sheets for their size".into()
        })
    }
}
