use std::time::Duration;

use axum::body::{Body, HttpBody};
use futures_util::TryStreamExt;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::ToSchema;

use super::input::Input;
use crate::error::{Code, Error, Result};

pub(super) const JSON_LIMIT: usize = 64 * 1024;
const STALL_LIMIT: Duration = Duration::from_secs(30);

/// No body, or `{}`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Nothing {}

/// The most that a body can take. One that declares too much is refused without waiting for it.
pub(crate) fn check_length(body: &Body, limit: usize) -> Result<usize> {
    match body.size_hint().exact() {
        Some(length) if length > limit as u64 => Err(too_large(limit)),
        length => Ok(length.map_or(limit, |length| length as usize)),
    }
}

pub(crate) async fn read_body(body: Body, limit: usize) -> Result<Vec<u8>> {
    check_length(&body, limit)?;
    // Not `collect`, under which each chunk, however small, would keep a whole buffer alive. Nor
    // tower-http's `TimeoutBody`, which sets a timer even for a chunk that has come already.
    let (mut chunks, mut whole) = (Limited::new(body, limit).into_data_stream(), Vec::new());
    loop {
        match timeout(STALL_LIMIT, chunks.try_next()).await {
            Ok(Ok(Some(chunk))) => whole.extend_from_slice(&chunk),
            Ok(Ok(None)) => return Ok(whole),
            Ok(Err(cause)) if cause.is::<LengthLimitError>() => return Err(too_large(limit)),
            Ok(Err(_)) => {
                return Err(Code::MalformedJson.because("The body was cut off. Send it again."));
            }
            Err(_) => {
                let seconds = STALL_LIMIT.as_secs();
                let detail = format!("No part of the body came for {seconds} s. Send it again.");
                return Err(Code::RequestTimeout.because(detail));
            }
        }
    }
}

fn too_large(limit: usize) -> Error {
    Code::TooLarge.because(format!("The body is over this route's limit of {limit} bytes."))
}

/// Reads JSON whatever its `Content-Type`, with or without a byte order mark. No text means `{}`.
pub(super) async fn read_json(body: Body, limit: usize) -> Result<Input> {
    let bytes = read_body(body, limit).await?;
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let text = if text.trim_ascii().is_empty() { b"{}" } else { text };
    let malformed = |cause: &dyn std::fmt::Display| {
        Code::MalformedJson.because(format!("The body is not valid JSON: {cause}."))
    };
    let text = str::from_utf8(text).map_err(|_| malformed(&"it is not UTF-8"))?;
    serde_json::from_str(text).map_err(|cause| malformed(&cause))
}
