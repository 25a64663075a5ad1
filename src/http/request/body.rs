use std::time::Duration;

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;
use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, IgnoredAny},
};
use tokio::time::timeout;
use utoipa::ToSchema;

use super::invalid_field;
use crate::error::{Code, Result};

const JSON_LIMIT: usize = 64 * 1024;
const STALL_LIMIT: Duration = Duration::from_secs(30);

/// No body, or `{}`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Nothing {}

/// For a PATCH field with `#[serde(default)]`: tells null, `Some(None)`, from omitted, `None`.
pub(crate) fn patched<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    T::deserialize(deserializer).map(Some)
}

/// For a PATCH field that may be omitted, but that has no empty state for null to mean.
pub(crate) fn not_cleared<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let value = Option::deserialize(deserializer)?;
    value.map(Some).ok_or_else(|| {
        serde::de::Error::custom("this cannot be cleared; send a value or leave it out")
    })
}

pub(crate) async fn read_body(body: Body, limit: usize) -> Result<Vec<u8>> {
    let too_large =
        || Code::TooLarge.because(format!("The body is over this route's limit of {limit} bytes."));
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let stalled = |_| {
        let seconds = STALL_LIMIT.as_secs();
        Code::RequestTimeout
            .because(format!("No part of the body came for {seconds} s. Send it again."))
    };
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = timeout(STALL_LIMIT, chunks.next()).await.map_err(stalled)? {
        let chunk = chunk
            .map_err(|_| Code::MalformedJson.because("The body was cut off. Send it again."))?;
        if bytes.len() + chunk.len() > limit {
            return Err(too_large());
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// The text of a JSON body, whatever its `Content-Type`.
pub(super) struct JsonText(Vec<u8>);

impl JsonText {
    pub(super) async fn read(body: Body) -> Result<Self> {
        read_body(body, JSON_LIMIT).await.map(Self)
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let text = self.0.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.0);
        let text = if text.trim_ascii().is_empty() { b"{}" } else { text };
        let malformed = |cause: &dyn std::fmt::Display| {
            Code::MalformedJson.because(format!("The body is not valid JSON: {cause}."))
        };
        let text = str::from_utf8(text).map_err(|_| malformed(&"it is not UTF-8"))?;
        serde_json::from_str::<IgnoredAny>(text).map_err(|cause| malformed(&cause))?;
        // Serde would read a list as the fields in order.
        if !text.trim_start().starts_with('{') {
            return Err(Code::InvalidField.because("The body must be a JSON object, in { and }."));
        }
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(
            |error| {
                let complaint = error.inner().to_string();
                let complaint =
                    complaint.rsplit_once(" at line ").map_or(&*complaint, |(start, _)| start);
                // All that serde_json says of a value that is not a string where an enum's name belongs.
                let complaint =
                    if complaint == "expected value" { "expected a string" } else { complaint };
                invalid_field(error.path(), complaint)
            },
        )
    }
}
