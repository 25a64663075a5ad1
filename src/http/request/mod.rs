//! Extractors that turn a request into checked values, or into a problem that names the cause.

mod body;
mod conditions;
mod path;
mod query;

pub(super) use body::{Nothing, not_cleared, patched, read_body};
pub(super) use conditions::{Cached, Conditions, Write};
pub(super) use path::{Id, Number};
pub(super) use query::{FirstMoment, LastMoment, Query};

use crate::error::{Code, Error};

/// Rewords serde's complaint about a field for someone who does not write Rust.
fn invalid_field(path: &serde_path_to_error::Path, complaint: &str) -> Error {
    let mut complaint = complaint.to_owned();
    for (jargon, plain) in [
        ("unknown variant", "unknown value"),
        ("a sequence", "a list"),
        ("type: sequence", "type: list"),
        ("type: map", "type: object"),
        ("floating point", "number"),
    ] {
        complaint = complaint.replacen(jargon, plain, 1);
    }
    if let Some((start, _)) = complaint.split_once("expected struct ") {
        complaint = format!("{start}expected an object");
    }
    // Serde reports these at the object that holds the field.
    let named = ["missing field `", "duplicate field `"]
        .iter()
        .find_map(|start| complaint.strip_prefix(start)?.strip_suffix('`'));
    let field = match (path.iter().next(), named) {
        (Some(_), Some(name)) => format!("{path}.{name}"),
        (Some(_), None) => path.to_string(),
        (None, Some(name)) => name.to_owned(),
        (None, None) => {
            return Code::InvalidField.because(format!("The request has an {complaint}."));
        }
    };
    Error::invalid(&field, format!("`{field}`: {complaint}."))
}
