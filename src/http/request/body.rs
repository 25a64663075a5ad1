//! Reads a request's body, within limits on its size and on how long it may stall.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use futures_util::FutureExt;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::Deserialize;
use tokio::time::timeout;
use utoipa::ToSchema;

use super::input::Input;
use crate::error::{Code, Error, Result, message};

/// The default limit on a JSON body, in bytes.
pub(super) const JSON_LIMIT: usize = 64 * 1024;
const CHUNK_TIMEOUT: Duration = Duration::from_secs(30);

/// No body, or `{}`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EmptyBody {}

/// Returns the most bytes that the body can have: its declared length, or else `limit`. A body that
/// declares more than `limit` is refused before any of it is read.
pub(crate) fn check_length(body: &Body, limit: usize) -> Result<usize> {
    match body.size_hint().exact() {
        Some(length) if length > limit as u64 => Err(too_large(limit)),
        length => Ok(length.map_or(limit, |length| length as usize)),
    }
}

pub(crate) async fn read_body(body: Body, limit: usize) -> Result<Vec<u8>> {
    check_length(&body, limit)?;
    // This is a loop because `collect` would keep a whole buffer alive for each chunk, however
    // small, and tower-http's `TimeoutBody` sets a timer even for a chunk that has already arrived.
    let mut body = Limited::new(body, limit);
    let mut bytes = Vec::new();
    while !body.is_end_stream() {
        // A small body arrives with its headers, and then there is no need to set a timer.
        let chunk = match body.frame().now_or_never() {
            Some(arrived) => Ok(arrived),
            None => timeout(CHUNK_TIMEOUT, body.frame()).await,
        };
        match chunk.map(Option::transpose) {
            Ok(Ok(Some(frame))) => bytes.extend_from_slice(&frame.into_data().unwrap_or_default()),
            Ok(Ok(None)) => break,
            Ok(Err(cause)) if cause.is::<LengthLimitError>() => return Err(too_large(limit)),
            Ok(Err(_)) => {
                return Err(Code::MalformedJson.because("The body was cut off. Send it again."));
            }
            Err(_) => {
                let seconds = CHUNK_TIMEOUT.as_secs();
                let detail = format!("No part of the body came for {seconds} s. Send it again.");
                return Err(Code::RequestTimeout.because(detail));
            }
        }
    }
    Ok(bytes)
}

fn too_large(limit: usize) -> Error {
    Code::TooLarge.because(message!(
        "upload_too_large",
        "The body is over this route's limit of {limit} bytes.",
        kilobytes = limit / 1024
    ))
}

/// Reads the body as JSON whatever its `Content-Type`, with or without a byte order mark. A blank
/// body counts as `{}`.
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
