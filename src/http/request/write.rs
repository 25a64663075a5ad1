//! A write's body, and the headers that say how to apply it.

use axum::{
    extract::{FromRequest, Request},
    http::{HeaderMap, HeaderName, HeaderValue, Method, request::Parts},
};
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::{
    Preconditions,
    body::{JSON_LIMIT, read_json},
};
use crate::{
    error::{Error, Result},
    http::permits::Permit,
    values::Retry,
};

const KEY: &str = "Idempotency-Key";
static KEY_HEADER: HeaderName = HeaderName::from_static("idempotency-key");
static PREFER: HeaderName = HeaderName::from_static("prefer");
const LONGEST_KEY: usize = 255;
const SHORTEST_GLOBAL_KEY: usize = 16;

/// `LIMIT` is in bytes.
pub(crate) struct Write<T, const LIMIT: usize = JSON_LIMIT>(pub T, pub WriteHeaders);

#[derive(Clone)]
pub(crate) struct WriteHeaders {
    /// If a token was sent in place of the API key.
    pub permit: Option<Permit>,
    pub preconditions: Preconditions,
    /// The ways to read the `Idempotency-Key`, if there is one. A new request is stored under the first.
    pub retries: Vec<Retry>,
    /// For each of those, the id of what it creates.
    pub created_ids: Vec<Uuid>,
    key_length: usize,
    pub prefers_minimal: bool,
}

impl<T: DeserializeOwned + Send, S: Sync, const LIMIT: usize> FromRequest<S> for Write<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (Parts { method, uri, headers, mut extensions, .. }, body) = request.into_parts();
        let input = read_json(body, LIMIT).await?;
        let value = input.read()?;
        let key =
            headers.get(&KEY_HEADER).filter(|_| method == Method::POST).map(HeaderValue::as_bytes);
        let readings = key.map(readings).transpose()?.unwrap_or_default();
        let request = || format!("{} {}", uri.path().to_ascii_lowercase(), input.canonical());
        Ok(Self(
            value,
            WriteHeaders {
                permit: extensions.remove(),
                preconditions: Preconditions::of(&headers),
                retries: readings.iter().map(|key| Retry::new(key, &request())).collect(),
                created_ids: readings.iter().map(|key| Retry::created_id(key)).collect(),
                key_length: key.map_or(0, <[u8]>::len),
                prefers_minimal: prefers_minimal(&headers),
            },
        ))
    }
}

/// A key in quotes is the same key without them. Release 0.1.0 stored it as it was sent, so that is
/// looked for too.
fn readings(sent: &[u8]) -> Result<Vec<&[u8]>> {
    let bare = sent
        .strip_prefix(b"\"")
        .and_then(|rest| rest.strip_suffix(b"\""))
        .filter(|bare| !bare.is_empty());
    if !(1..=LONGEST_KEY).contains(&bare.unwrap_or(sent).len()) {
        return Err(Error::invalid(KEY, format!("An {KEY} has 1 to {LONGEST_KEY} characters.")));
    }
    Ok(bare.into_iter().chain([sent]).collect())
}

pub(crate) fn prefers_minimal(headers: &HeaderMap) -> bool {
    let lines = headers.get_all(&PREFER).iter().filter_map(|line| line.to_str().ok());
    let mut preferences = lines.flat_map(|line| line.split([',', ';']));
    preferences.any(|it| it.replace([' ', '\t', '"'], "").eq_ignore_ascii_case("return=minimal"))
}

impl WriteHeaders {
    /// The id for what this request creates, which a retry of it arrives at again.
    pub(crate) fn new_id(&self) -> Result<Uuid> {
        match self.created_ids.first() {
            None => Ok(Uuid::new_v4()),
            Some(&id) if self.key_length >= SHORTEST_GLOBAL_KEY => Ok(id),
            Some(_) => Err(Error::invalid(
                KEY,
                format!(
                    "An {KEY} that creates something is shared with every other client, \
                     so it needs {SHORTEST_GLOBAL_KEY} characters or more. A UUID will do."
                ),
            )),
        }
    }
}
