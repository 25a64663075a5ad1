//! CSV as every export writes it.

use crate::error::{Error, Result};

/// Excel reads UTF-8 as UTF-8 only after a byte order mark.
pub(super) const MARK: char = '\u{feff}';

pub(super) fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub(super) fn write(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
) -> Result<Vec<u8>> {
    // Quoted, so that a spreadsheet set to part cells at semicolons cannot split a name.
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    for row in rows {
        file.write_record(row).map_err(Error::internal)?;
    }
    file.into_inner().map_err(Error::internal)
}
