//! A tournament's files.

mod standings;

pub(crate) use standings::standings_csv;
