//! Works out the ids that release 0.1.0 gave to a file's games, so that importing the file again
//! does not store them twice.
//!
//! That release read every legacy code page as Windows-1252. A game's id is made from its bowler's
//! name, so a name that was garbled then gave a different id from the one it gives now.

use std::collections::HashMap;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use uuid::Uuid;

use super::{Options, cells::Document, read_rows, rows::Layout};

/// Ids by the game's line number and its position among the file's games.
pub(super) type LegacyIds = HashMap<(u64, usize), Uuid>;

/// The id that release 0.1.0 gave each game. The map is empty if that release decoded the file in
/// the same way, or could not have imported it.
pub(super) fn find(bytes: &[u8], encoding: Option<&str>, options: &Options) -> LegacyIds {
    let decoded_correctly =
        [UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252].map(|encoding| encoding.name());
    if encoding.is_none_or(|name| decoded_correctly.contains(&name)) {
        return LegacyIds::new();
    }
    ids_as_windows_1252(bytes, options).unwrap_or_default()
}

fn ids_as_windows_1252(bytes: &[u8], options: &Options) -> Option<LegacyIds> {
    let document = Document::open(bytes, WINDOWS_1252.name().parse().ok()).ok()?;
    let Document::Text { text, .. } = document else { return None };
    let (batch, _) = read_rows(&Layout::of(&text, options), options).ok()?;
    Some(batch.games().map(|(game, source)| ((source.line, source.order), game.id)).collect())
}
