//! From a file's bytes to lines of cells, without asking what the cells mean.

mod decode;
mod delimited;
mod line;

pub(super) use decode::decode;
pub(super) use delimited::{Delimited, LONGEST_ROW, SEPARATORS, is_blank};
pub(super) use line::Line;
