//! From a file's bytes to lines of cells, without asking what the cells mean.
//!
//! A [`Document`] gives text: its own, or a sheet's as CSV. [`Delimited`] parts that into lines.

mod decode;
mod delimited;
mod document;
mod line;
mod workbook;

pub(crate) use decode::NamedEncoding;
pub(super) use delimited::{Delimited, SEPARATORS, is_blank};
pub(super) use document::Document;
pub(super) use line::Line;
pub(super) use workbook::Workbook;
