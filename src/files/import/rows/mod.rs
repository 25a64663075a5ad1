//! Turns lines of cells into [`ImportRow`]s, in which each cell has a meaning but is still text.
//!
//! [`Layout`] is the entry point. It uses [`header_search`] to look for a header, and then reads
//! the file as a [`table`] or, if there is no header, as [`headerless`] lines.
//!
//! For a table, [`headings`] says what one heading suggests, [`column_override`] holds what the
//! client said about it, and [`columns`] weighs the whole header to decide. [`cell_values`] cleans
//! up the text of each cell, and [`summary_rows`] spots rows of sums and averages. [`numbering`]
//! reads the columns that put games in order.

mod cell_values;
mod column_override;
mod columns;
mod header_search;
mod headerless;
mod headings;
mod layout;
mod numbering;
mod row;
mod summary_rows;
mod table;

pub(crate) use cell_values::{
    blank_if_missing_name, clean_cell, clean_score, is_count, whole_number,
};
pub(crate) use column_override::ColumnOverride;
pub(super) use columns::{Export, HEADER_ADVICE};
pub(crate) use header_search::top_lines;
pub(super) use headings::is_translated_heading;
pub(super) use layout::{Layout, SheetRank};
pub(super) use row::{Balls, ImportRow};
pub(super) use summary_rows::summary_reason;
