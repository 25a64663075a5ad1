//! From cells to rows, in which each cell has a meaning but is still text.

mod columns;
mod headerless;
mod layout;
mod row;
mod table;

pub(super) use columns::plain;
pub(super) use layout::Layout;
pub(super) use row::{Balls, Row};
