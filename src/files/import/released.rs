//! Release 0.1.0 read every code page as Windows-1252, and the garbled names went into its games' ids.

use std::collections::HashMap;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use uuid::Uuid;

use super::{Options, cells::Document, read_rows, rows::Layout};

/// The id that it gave each game, by its line and its order in the file. None if it read the file as we do.
pub(super) fn ids(
    bytes: &[u8],
    encoding: Option<&str>,
    options: &Options,
) -> HashMap<(u64, usize), Uuid> {
    let read_alike = [UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252].map(|it| it.name());
    let read = || {
        encoding.filter(|name| !read_alike.contains(name))?;
        let Document::Text { text, .. } =
            Document::open(bytes, WINDOWS_1252.name().parse().ok()).ok()?
        else {
            return None;
        };
        let (batch, _) = read_rows(&Layout::of(&text, options), options).ok()?;
        Some(batch.games().map(|(game, source)| ((source.line, source.order), game.id)).collect())
    };
    read().unwrap_or_default()
}
