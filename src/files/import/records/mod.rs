//! From rows to the records that are stored.

mod ball_cells;
mod batch;
mod date_order;
mod dates;
mod frame_cells;
mod game;
mod ids;
mod record;
mod spoiled;
mod survey;
mod tags;
mod totals;

pub(crate) use batch::Batch;
pub(super) use batch::BatchBuilder;
pub(crate) use dates::DateOrder;
pub(super) use survey::Survey;
