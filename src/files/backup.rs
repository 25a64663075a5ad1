//! The backup file. It is JSON lines: a header, a line for each row of the store, and a trailer with the
//! count and checksum of the rows. This is a storage format, so every later release must restore it.

use std::io::{BufRead, Read};

use futures_util::{Stream, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    error::{Error, Result},
    store::{FORMAT, Key, RawRow},
};

/// This is far more than any record takes.
const MAX_LINE_BYTES: u64 = 16 << 20;
const NOT_A_BACKUP: &str =
    "it is not a tenpin backup, which is UTF-8 text that starts {\"tenpin_backup\"";

#[derive(Serialize, Deserialize)]
struct Header {
    /// The storage format.
    tenpin_backup: usize,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    key: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<Box<RawValue>>,
    /// Holds a row that is not valid JSON, in place of `record`, so that someone can still repair it.
    #[serde(skip_serializing_if = "Option::is_none")]
    damaged: Option<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Trailer {
    records: usize,
    /// The checksum of the entries' lines, without their line ends.
    crc32: u32,
}

#[derive(Default)]
struct Checksum {
    records: usize,
    crc32: crc32fast::Hasher,
}

impl Checksum {
    fn count(&mut self, line: &[u8]) {
        self.records += 1;
        self.crc32.update(line);
    }

    fn trailer(&self) -> Trailer {
        Trailer { records: self.records, crc32: self.crc32.clone().finalize() }
    }
}

/// Streams the file's bytes, a batch of rows at a time. If reading the rows fails, the file gets no
/// trailer, so it cannot be mistaken for a whole backup.
pub(crate) fn write(
    batches: impl Stream<Item = Result<Vec<RawRow>>> + Unpin,
) -> impl Stream<Item = Result<Vec<u8>>> {
    stream::try_unfold(Some((batches, Checksum::default(), true)), async |state| {
        let Some((mut batches, mut checksum, is_first)) = state else { return Ok(None) };
        let mut lines = Vec::from_iter(
            is_first.then(|| to_line(&Header { tenpin_backup: FORMAT })).transpose()?,
        );
        let batch = batches.try_next().await?;
        let is_last = batch.is_none();
        for row in batch.unwrap_or_default() {
            let line = to_line(&entry(row))?;
            checksum.count(&line);
            lines.push(line);
        }
        lines.extend(is_last.then(|| to_line(&checksum.trailer())).transpose()?);
        lines.push(Vec::new());
        Ok(Some((lines.join(&b'\n'), (!is_last).then_some((batches, checksum, false)))))
    })
}

fn entry(RawRow { key, body }: RawRow) -> Entry {
    // In valid JSON, a line break can only be white space between values, so replacing it is safe.
    match serde_json::from_str::<&RawValue>(&body)
        .and_then(|_| RawValue::from_string(body.replace(['\r', '\n'], " ")))
    {
        Ok(record) if record.get().starts_with('{') => {
            Entry { key, record: Some(record), damaged: None }
        }
        _ => {
            tracing::warn!(key, "this record is damaged, and is backed up as it is");
            Entry { key, record: None, damaged: Some(body) }
        }
    }
}

fn to_line(value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(Error::internal)
}

/// Reads a backup row by row, and fails at the end unless the file was whole. Its errors are phrases
/// for the operator.
pub(crate) struct Reader<R> {
    source: R,
    line_number: usize,
    checksum: Checksum,
}

impl<R: BufRead> Reader<R> {
    pub(crate) fn open(source: R) -> Result<Self, String> {
        let mut reader = Self { source, line_number: 0, checksum: Checksum::default() };
        let line = reader.line()?.unwrap_or_default();
        match serde_json::from_slice(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line)) {
            Ok(Header { tenpin_backup: ..=FORMAT }) => Ok(reader),
            Ok(_) => Err("a newer release of tenpin wrote it, so upgrade to restore it".into()),
            Err(_) => Err(NOT_A_BACKUP.into()),
        }
    }

    pub(crate) fn next_row(&mut self) -> Result<Option<RawRow>, String> {
        let line = self
            .line()?
            .ok_or("it is cut short: the last line, with the count of records, is missing")?;
        if let Ok(Entry { key, record, damaged }) = serde_json::from_slice(&line)
            && let (Ok(_), Some(body)) =
                (key.parse::<Key>(), record.map(|record| record.get().into()).or(damaged))
        {
            self.checksum.count(&line);
            return Ok(Some(RawRow { key, body }));
        }
        match serde_json::from_slice::<Trailer>(&line) {
            Err(_) => Err(format!("line {} is cut short or damaged", self.line_number)),
            Ok(trailer) if trailer != self.checksum.trailer() => {
                Err("its records do not match its last line, so it was changed or damaged".into())
            }
            Ok(_) => match self.line()? {
                Some(_) => Err(format!("line {} comes after the backup's end", self.line_number)),
                None => Ok(None),
            },
        }
    }

    /// The next line that is not blank, without the space around it.
    fn line(&mut self) -> Result<Option<Vec<u8>>, String> {
        loop {
            let mut line = Vec::new();
            let read = self.source.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line);
            self.line_number += 1;
            match (read.map_err(|cause| cause.to_string())?, line.trim_ascii()) {
                (0, _) => return Ok(None),
                (_, []) => {}
                (_, line) => return Ok(Some(line.into())),
            }
        }
    }
}
