//! Builds the errors with which any stage of an import rejects a file.

use crate::error::{Error, LineNote, Message};

/// Rejects the file because of a fault on one line.
pub(crate) fn refuse_at(fault: LineNote) -> Error {
    Error::of_lines(vec![fault])
}

/// Rejects the file as a whole. The fault is also listed at line 1, for clients that show only the
/// `errors` list.
pub(crate) fn refuse_file(detail: Message) -> Error {
    let error = Error::of_file(detail.clone());
    Error { lines: vec![LineNote { line: 1, detail }], ..error }
}
