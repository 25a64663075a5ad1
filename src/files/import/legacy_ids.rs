//! Works out the ids that earlier releases gave to a file's games, so that importing the file again
//! does not store them twice.
//!
//! A game's id is made from its bowler and date, and earlier releases read those differently in two
//! ways. They knew only English headings, so they ignored a column such as `Spieler`. They also read
//! some other code pages as Windows-1252, which garbled the names.

use std::collections::HashMap;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use uuid::Uuid;

use super::{
    ColumnOverride, MAX_LISTED, Options,
    cells::Document,
    read_rows,
    records::Source,
    rows::{Layout, is_translated_heading},
};
use crate::{
    error::{ColumnNote, Meaning},
    games::GameRecord,
};

/// The ids from one earlier way of reading the file, by each game's [`key`].
pub(super) type LegacyIds = HashMap<(u64, u8, u16), Uuid>;

/// What identifies a game in every reading of a file: its line, its place in the row and its score.
pub(super) fn key(game: &GameRecord, source: &Source) -> (u64, u8, u16) {
    (source.line, source.index_in_row, game.play.score())
}

/// The ids from each earlier reading that may differ from today's. `text` and `columns` are today's
/// reading of `bytes`.
pub(super) fn find(
    bytes: &[u8],
    encoding: Option<&str>,
    text: &str,
    columns: &[ColumnNote],
    options: &Options,
) -> Vec<LegacyIds> {
    let mut readings = Vec::new();
    let changes_ids = |column: &ColumnNote| {
        matches!(column.meaning, Meaning::Bowler | Meaning::Date)
            && is_translated_heading(&column.header)
    };
    if columns.iter().any(changes_ids) {
        readings.extend(ids_with_english_headings(text, options));
    }
    let never_garbled = [UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252].map(|encoding| encoding.name());
    if encoding.is_some_and(|name| !never_garbled.contains(&name))
        && let Ok(Document::Text { text, .. }) =
            Document::open(bytes, WINDOWS_1252.name().parse().ok())
    {
        readings.extend(ids_with_english_headings(&text, options));
    }
    readings
}

/// Returns `None` if the file cannot be imported without its translated headings, because then no
/// earlier release imported it.
fn ids_with_english_headings(text: &str, options: &Options) -> Option<LegacyIds> {
    let headings = Layout::of(text, options).columns().into_iter().map(|column| column.header);
    let translated = headings.filter(|heading| is_translated_heading(heading)).take(MAX_LISTED);
    // The client's own choices come last, so that they win.
    let columns = translated.map(ColumnOverride::ignoring).chain(options.columns.iter().cloned());
    let options = Options { columns: columns.collect(), ..options.clone() };
    let (batch, _) = read_rows(&Layout::of(text, &options), &options).ok()?;
    Some(batch.games().map(|(game, source)| (key(game, source), game.id)).collect())
}
