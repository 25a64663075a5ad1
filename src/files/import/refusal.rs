//! How every stage says no.

use crate::error::{Error, LineNote};

pub(crate) fn refuse_at(fault: LineNote) -> Error {
    Error::of_lines(vec![fault])
}

/// For a fault of the whole file. Clients that show only `errors` find it at line 1.
pub(crate) fn refuse_file(detail: impl Into<String>) -> Error {
    let detail = detail.into();
    let error = Error::of_file(&detail);
    Error { lines: vec![LineNote { line: 1, detail }], ..error }
}
