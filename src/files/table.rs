//! Writes CSV, in the same way for every export.

use super::formula::guard;
use crate::{
    error::{Error, Result},
    values::Name,
};

/// Excel recognises a CSV file as UTF-8 only if it starts with this.
pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// A user's text, which a spreadsheet will not run as a formula.
pub(super) fn name_cell(name: Option<&Name>) -> String {
    cell(name.map(|name| guard(name.as_str())))
}

pub(super) fn write(
    rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
) -> Result<Vec<u8>> {
    // Text is always quoted, so that a spreadsheet that also splits at semicolons keeps a name whole.
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    for row in rows {
        file.write_record(row).map_err(Error::internal)?;
    }
    file.into_inner().map_err(Error::internal)
}

/// Writes a whole file. Short rows are filled up with empty cells. The `rare` columns follow the
/// `usual` ones, and each is left out unless some row has a value in it.
pub(super) fn write_table(
    usual: &[&str],
    rare: &[&str],
    mut rows: Vec<Vec<String>>,
) -> Result<Vec<u8>> {
    let mut header = [usual, rare].concat();
    rows.iter_mut().for_each(|row| row.resize(header.len(), String::new()));
    for column in (usual.len()..header.len()).rev() {
        if rows.iter().all(|row| row[column].is_empty()) {
            header.remove(column);
            rows.iter_mut().for_each(|row| _ = row.remove(column));
        }
    }
    Ok([format!("{BYTE_ORDER_MARK}{}\r\n", header.join(",")).into(), write(rows)?].concat())
}
