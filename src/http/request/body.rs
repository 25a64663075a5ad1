use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde::Deserialize;
use tower_http::timeout::{TimeoutBody, TimeoutError};
use utoipa::ToSchema;

use super::input::Input;
use crate::error::{Code, Error, Result};

const JSON_LIMIT: usize = 64 * 1024;
const STALL_LIMIT: Duration = Duration::from_secs(30);

/// No body, or `{}`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Nothing {}

/// Refuses a body by the length that it declares, without waiting for it.
pub(crate) fn check_length(body: &Body, limit: usize) -> Result<()> {
    if body.size_hint().lower() > limit as u64 { Err(too_large(limit)) } else { Ok(()) }
}

pub(crate) async fn read_body(body: Body, limit: usize) -> Result<Bytes> {
    check_length(&body, limit)?;
    match TimeoutBody::new(STALL_LIMIT, Limited::new(body, limit)).collect().await {
        Ok(whole) => Ok(whole.to_bytes()),
        Err(cause) if cause.is::<LengthLimitError>() => Err(too_large(limit)),
        Err(cause) if cause.is::<TimeoutError>() => Err(Code::RequestTimeout.because(format!(
            "No part of the body came for {} s. Send it again.",
            STALL_LIMIT.as_secs()
        ))),
        Err(_) => Err(Code::MalformedJson.because("The body was cut off. Send it again.")),
    }
}

fn too_large(limit: usize) -> Error {
    Code::TooLarge.because(format!("The body is over this route's limit of {limit} bytes."))
}

/// Reads JSON whatever its `Content-Type`, with or without a byte order mark. No text means `{}`.
pub(super) async fn read_json(body: Body) -> Result<Input> {
    let bytes = read_body(body, JSON_LIMIT).await?;
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let text = if text.trim_ascii().is_empty() { b"{}" } else { text };
    let malformed = |cause: &dyn std::fmt::Display| {
        Code::MalformedJson.because(format!("The body is not valid JSON: {cause}."))
    };
    let text = str::from_utf8(text).map_err(|_| malformed(&"it is not UTF-8"))?;
    serde_json::from_str(text).map_err(|cause| malformed(&cause))
}
