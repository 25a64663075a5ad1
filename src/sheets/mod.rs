//! Scores as files and as text.

pub(crate) mod text;
