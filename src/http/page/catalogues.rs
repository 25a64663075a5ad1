//! Splits each language's messages in two, so that a guest on a weak signal does not wait for the
//! words of the desk and the league office.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use crate::error::{Error, Result};

/// Splits a catalogue into the messages that `scripts` use, and all the others. A script uses a
/// message if it has the key in quotes, or builds keys from a start that fits, as in `` `fault.${reason}` ``.
pub(super) fn split(catalogue: &[u8], scripts: &str) -> Result<[Vec<u8>; 2]> {
    let messages: Map<String, Value> =
        serde_json::from_slice(catalogue).map_err(Error::internal)?;
    let quoted = BTreeSet::from_iter(scripts.split('"'));
    let templates = scripts.split('`').filter_map(|text| Some(text.split_once("${")?.0));
    let starts = Vec::from_iter(templates.filter(|start| start.contains('.')));
    let (first, rest): (Map<_, _>, Map<_, _>) = messages.into_iter().partition(|(key, _)| {
        quoted.contains(key.as_str()) || starts.iter().any(|start| key.starts_with(start))
    });
    Ok([first, rest].map(|part| Value::Object(part).to_string().into_bytes()))
}
