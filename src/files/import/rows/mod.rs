//! From cells to rows, in which each cell has a meaning but is still text.

mod aside;
mod columns;
mod declared;
mod figures;
mod headerless;
mod headings;
mod layout;
mod row;
mod search;
mod table;

pub(super) use columns::{EXPECTED, Export};
pub(crate) use declared::Declared;
pub(crate) use figures::{is_count, unwrapped, whole_number};
pub(crate) use headings::{GameHeading, plain};
pub(super) use layout::{Layout, Promise};
pub(super) use row::{Balls, Row};
pub(crate) use search::top_lines;
