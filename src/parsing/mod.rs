//! Helpers for reading numbers and text from JSON, with errors that say what was expected. The
//! scoring core uses them, so they must build without the server's dependencies.

mod number;
mod reasons;
mod text;

pub(crate) use number::{Bounded, Decimal};
pub(crate) use reasons::{passed_message, serde_error};
pub(crate) use text::{from_text, text_value};
