//! How every stage says no.

use crate::error::{Code, Error, LineNote};

pub(crate) fn refuse(faults: Vec<LineNote>) -> Error {
    let first = faults.first().map(|note| format!(" Line {}: {}", note.line, note.detail));
    let error =
        Code::InvalidImport.because(format!("Nothing was imported.{}", first.unwrap_or_default()));
    Error { lines: faults, ..error }
}

pub(crate) fn refuse_at(fault: LineNote) -> Error {
    refuse(vec![fault])
}

/// For a fault of the whole file. Clients that show only `errors` find it at line 1.
pub(crate) fn refuse_file(detail: impl Into<String>) -> Error {
    let detail = detail.into();
    let error = Code::InvalidImport.because(format!("Nothing was imported. {detail}"));
    Error { lines: vec![LineNote { line: 1, detail }], ..error }
}
