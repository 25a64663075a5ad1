//! What the routes that change several things at once have in common. Each is all or nothing, so that
//! a form is saved with one request.

use crate::{
    error::{Code, Error, Result},
    games::GameRecord,
};

pub(super) const MAX_ITEMS: usize = 300;

/// Says which item of a list an error is about.
pub(super) fn in_item(list: &str, index: usize) -> impl Fn(Error) -> Error {
    move |error| error.within(format!("{list}[{index}]"))
}

pub(super) fn check_version(game: &GameRecord, seen: Option<u32>) -> Result<()> {
    match seen {
        Some(seen) if seen != game.version => Err(Code::VersionMismatch.because(format!(
            "The game is at version {}, not {seen}. Read again, then retry.",
            game.version
        ))),
        _ => Ok(()),
    }
}
