//! Holds the copy of a workbook that `calamine` reads, and limits how much of it may be read.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

/// Opening a file reads its directory more than once, and this allows for that in a small file.
const SPARE_BYTES: u64 = 1 << 20;

/// A workbook's file with nothing compressed, so that the bytes read from it are the bytes parsed.
///
/// A real workbook is read once. But a thousand sheets of an xlsx file can point at one large part,
/// which would be parsed for each of them.
pub(super) struct Repacked {
    file: Cursor<Vec<u8>>,
    bytes_allowed: u64,
}

impl Repacked {
    pub(super) fn new(file: Vec<u8>) -> Self {
        Self { bytes_allowed: 2 * file.len() as u64 + SPARE_BYTES, file: Cursor::new(file) }
    }
}

impl Read for Repacked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        let left = self.bytes_allowed.checked_sub(count as u64);
        self.bytes_allowed = left.ok_or_else(|| io::Error::other("sheets overlap"))?;
        Ok(count)
    }
}

impl Seek for Repacked {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.file.seek(position)
    }
}
