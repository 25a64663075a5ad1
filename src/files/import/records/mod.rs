//! Turns rows of text into the game records that are stored.
//!
//! The rows are read twice. The first pass gathers [`file_facts`], such as the [`date_order`]. In
//! the second, [`row_reader`] turns each row into games, [`batch`] collects them, and [`series`]
//! numbers them.
//!
//! The other modules each read one part of a row. [`game`] reads its balls, with [`frame_cells`]
//! and [`ball_cells`] for those layouts, and [`mangled_marks`] to explain a spreadsheet's damage.
//! [`totals`], [`dates`] and [`tags`] read the rest, and [`ids`] makes an id for a row without one.

mod ball_cells;
mod batch;
mod date_order;
mod dates;
mod file_facts;
mod frame_cells;
mod game;
mod ids;
mod mangled_marks;
mod row_reader;
mod series;
mod tags;
mod totals;

pub(crate) use batch::Batch;
pub(super) use batch::{BatchBuilder, Source};
pub(crate) use date_order::OrderEvidence;
pub(crate) use dates::{DateOrder, has_full_year, read_day};
pub(super) use file_facts::FileFacts;
