//! Opens the zip archive of an xlsx or ods workbook, checks that it is safe to unpack, and writes
//! an unpacked copy.

use std::io::{self, BufRead, BufReader, Cursor, Read, Write};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{limits, repacked::Repacked, unreadable};
use crate::error::Result;

const MAX_PARTS: u64 = 10_000;
const DIRECTORY_ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";

/// An archive that is known to unpack within the limit.
pub(super) struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        // Opening an archive takes memory for each entry, so the entries are counted first.
        let entries = bytes
            .windows(DIRECTORY_ENTRY_SIGNATURE.len())
            .filter(|window| *window == DIRECTORY_ENTRY_SIGNATURE);
        limits::check(entries.count() as u64, MAX_PARTS, || {
            format!("has more than {MAX_PARTS} parts")
        })?;
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        // The sizes that an archive declares may be false, so its parts are unpacked and counted.
        let mut unpacked = 0;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(unreadable)?;
            limits::check_unpacked(part.size().saturating_add(unpacked))?;
            let mut part = part.take(limits::MAX_UNPACKED_BYTES + 1);
            unpacked += io::copy(&mut part, &mut io::sink()).map_err(unreadable)?;
            limits::check_unpacked(unpacked)?;
        }
        Ok(Self(zip))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub(super) fn part_count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn part_at(&mut self, index: usize) -> Result<impl BufRead> {
        self.0.by_index(index).map(BufReader::new).map_err(unreadable)
    }

    pub(super) fn part_named(&mut self, name: &str) -> Result<impl BufRead> {
        self.0.by_name(name).map(BufReader::new).map_err(unreadable)
    }

    pub(super) fn name_at(&mut self, index: usize) -> Result<String> {
        let part = self.0.by_index_raw(index).map_err(unreadable)?;
        Ok(String::from_utf8_lossy(part.name_raw()).into())
    }
}

/// An archive that is being written, with nothing compressed.
pub(super) struct ArchiveCopy(ZipWriter<Cursor<Vec<u8>>>);

impl ArchiveCopy {
    pub(super) fn new() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }

    pub(super) fn start_part(&mut self, name: &str) -> Result<&mut dyn Write> {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.0.start_file(name, stored).map_err(unreadable)?;
        Ok(&mut self.0)
    }

    pub(super) fn add_part(&mut self, name: &str, mut content: impl Read) -> Result<()> {
        io::copy(&mut content, self.start_part(name)?).map(drop).map_err(unreadable)
    }

    pub(super) fn finish(self) -> Result<Repacked> {
        Ok(Repacked::new(self.0.finish().map_err(unreadable)?.into_inner()))
    }
}
