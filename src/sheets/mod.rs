//! Scores as files and as text.

pub(crate) mod export;
mod formula;
pub(crate) mod import;
pub(crate) mod text;
