//! From a file's bytes to lines of cells, without asking what the cells mean.
//!
//! A [`Document`] gives text: its own, or a sheet's as CSV. [`Delimited`] parts that into lines.

mod decode;
mod delimited;
mod document;
mod line;
mod workbook;

pub(crate) use decode::NamedEncoding;
pub(crate) use delimited::{Delimited, SEPARATORS, is_blank};
pub(crate) use document::Document;
pub(crate) use line::Line;
pub(crate) use workbook::Workbook;
