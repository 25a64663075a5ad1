//! From rows to the records that are stored.

mod ball_cells;
mod date_order;
mod dates;
mod frame_cells;
mod game;
mod ids;
mod record;
mod sheet;
mod spoiled;

pub(super) use date_order::OrderEvidence;
pub(crate) use dates::DateOrder;
pub(crate) use record::Defaults;
pub(crate) use sheet::Sheet;
pub(super) use sheet::SheetBuilder;
