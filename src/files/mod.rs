//! Scores as files.

pub(crate) mod export;
mod formula;
pub(crate) mod import;
