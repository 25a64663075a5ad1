//! Replies: the JSON views of each resource, errors, and helpers for building a response.

pub(super) mod accounts;
mod game_json;
pub(super) mod league;
pub(super) mod listed_match;
pub(super) mod match_view;
pub(super) mod problem;
pub(super) mod resource;
pub(super) mod score_sheet;
pub(super) mod standings;
pub(super) mod tournament;
pub(super) mod views;
pub(super) mod visit;

use axum::{
    body::{Body, Bytes},
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use futures_util::stream;
use serde::Serialize;

use crate::error::{Error, Result};

pub(crate) const JSON: &str = "application/json";
/// A buffer of this size has room for a whole game, so the most common reply never reallocates.
const GAME_BYTES: usize = 2048;

pub(crate) fn to_json(value: &impl Serialize) -> Result<Vec<u8>> {
    // The serializer owns the buffer, because writing through a reference is a sixth slower.
    let mut serializer = serde_json::Serializer::new(Vec::with_capacity(GAME_BYTES));
    value.serialize(&mut serializer).map_err(Error::internal)?;
    Ok(serializer.into_inner())
}

pub(crate) fn json(value: &impl Serialize) -> Result<Response> {
    Ok(typed(JSON, to_json(value)?))
}

pub(crate) fn json_unless(prefers_minimal: bool, value: &impl Serialize) -> Result<Response> {
    if prefers_minimal { Ok(minimal()) } else { json(value) }
}

pub(crate) fn text(body: String) -> Response {
    let mut response = typed("text/plain; charset=utf-8", body);
    // The text contains users' names, so a browser must never guess that it is HTML.
    response
        .headers_mut()
        .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

pub(crate) fn typed(content_type: &'static str, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

/// Keeps a reply out of the browser's cache, where the next user of a shared computer could find it.
pub(crate) fn never_cached(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

/// The reply for a client that sent `Prefer: return=minimal`.
pub(super) fn minimal() -> Response {
    (StatusCode::NO_CONTENT, [("preference-applied", "return=minimal")]).into_response()
}

/// The body is a stream, so that no `Content-Length: 0` is sent. In a reply to HEAD, that would claim
/// that the resource is empty.
pub(super) fn not_modified() -> Response {
    let nothing = Body::from_stream(stream::empty::<Result<Bytes>>());
    (StatusCode::NOT_MODIFIED, nothing).into_response()
}
