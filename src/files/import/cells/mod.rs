//! Turns a file's bytes into lines of text cells, without asking what the cells mean.
//!
//! [`Document`] works out what kind of file it is. A text file goes through [`decode`], and a sheet
//! of a [`Workbook`] is written out as CSV, so both end up as text. [`DelimitedTable`] then splits that
//! text into [`Line`]s.

mod decode;
mod delimited;
mod document;
mod error_value;
mod line;
mod workbook;

pub(crate) use decode::NamedEncoding;
pub(crate) use delimited::{DelimitedTable, SEPARATORS, is_blank};
pub(crate) use document::Document;
pub(crate) use error_value::{check_no_error, check_no_error_without_header, is_error_value};
pub(crate) use line::Line;
pub(crate) use workbook::Workbook;
