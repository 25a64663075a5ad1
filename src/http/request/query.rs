use std::str::FromStr;

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::de::DeserializeOwned;

use super::invalid_field;
use crate::{
    error::{Error, Result, quoted},
    values::{Time, text_value},
};

pub(crate) struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs))
            .map(Self)
            .map_err(|error| {
                let complaint = error.inner().to_string();
                // These are the words of Rust's own number parser.
                let no_number = ["invalid digit", "cannot parse", "number too", "invalid float"]
                    .iter()
                    .any(|start| complaint.starts_with(start));
                let complaint =
                    if no_number { "expected a number in its range" } else { &complaint };
                invalid_field(error.path(), complaint)
            })
    }
}

/// A time, or the start of a UTC date.
pub(crate) struct FirstMoment(pub Time);

/// A time, or the end of a UTC date.
pub(crate) struct LastMoment(pub Time);

impl FromStr for FirstMoment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        moment(text, "00:00:00").map(Self)
    }
}

impl FromStr for LastMoment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        moment(text, "23:59:59.999").map(Self)
    }
}

text_value!(FirstMoment, |text| text.examples(["2026-03-01"]));
text_value!(LastMoment, |text| text.examples(["2026-03-31"]));

fn moment(text: &str, time_of_day: &str) -> Result<Time, String> {
    // An offset's `+` arrives as a space when the client did not escape it.
    let as_time = text.parse().or_else(|_| text.replace(' ', "+").parse());
    as_time.or_else(|_| format!("{text}T{time_of_day}Z").parse()).map_err(|_| {
        format!("{} is neither a date such as 2026-03-01 nor an RFC 3339 time", quoted(text))
    })
}
