//! Extracts a write request's JSON body, and the headers that say how to apply it.

use axum::{
    extract::{FromRequest, Request},
    http::{HeaderMap, HeaderName, HeaderValue, Method, request::Parts},
};
use serde::{Deserialize, de::DeserializeOwned};
use utoipa::IntoParams;
use uuid::Uuid;

use super::{
    Preconditions, Query,
    body::{JSON_LIMIT, read_json},
};
use crate::{
    error::{Error, Result},
    http::permits::Permit,
    values::Retry,
};

const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
static IDEMPOTENCY_KEY_HEADER: HeaderName = HeaderName::from_static("idempotency-key");
static PREFER: HeaderName = HeaderName::from_static("prefer");
const MAX_KEY_LENGTH: usize = 255;
/// The id of a new record is derived from its key, so a short key could collide with another
/// client's.
const MIN_CREATION_KEY_LENGTH: usize = 16;

/// A write's body, read as a `T`, and its headers. `LIMIT` is the body's largest size in bytes.
pub(crate) struct Write<T, const LIMIT: usize = JSON_LIMIT>(pub T, pub WriteHeaders);

#[derive(Clone)]
pub(crate) struct WriteHeaders {
    /// Set when the request has a token in place of the API key.
    pub permit: Option<Permit>,
    pub preconditions: Preconditions,
    /// One entry for each spelling of the `Idempotency-Key` (see [`key_spellings`]), or none
    /// without a key. A new request is stored under the first.
    pub retries: Vec<Retry>,
    /// For each spelling of the key, the id of the record that it would create.
    pub created_ids: Vec<Uuid>,
    key_length: usize,
    /// Whether the request has `Prefer: return=minimal`.
    pub prefers_minimal: bool,
    /// Only a route that declares [`DryRun`] can get this, because the guard refuses other parameters.
    pub is_dry_run: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct DryRun {
    /// Reply as if the change had been made, and store nothing.
    dry_run: Option<bool>,
}

impl<T: DeserializeOwned + Send, S: Sync, const LIMIT: usize> FromRequest<S> for Write<T, LIMIT> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (Parts { method, uri, headers, mut extensions, .. }, body) = request.into_parts();
        let input = read_json(body, LIMIT).await?;
        let value = input.read()?;
        let is_dry_run =
            uri.query().is_some() && Query::<DryRun>::of(&uri)?.0.dry_run == Some(true);
        let key = headers
            .get(&IDEMPOTENCY_KEY_HEADER)
            .filter(|_| method == Method::POST)
            .map(HeaderValue::as_bytes);
        let spellings = key.map(key_spellings).transpose()?.unwrap_or_default();
        let canonical_request =
            || format!("{} {}", uri.path().to_ascii_lowercase(), input.canonical());
        Ok(Self(
            value,
            WriteHeaders {
                permit: extensions.remove(),
                preconditions: Preconditions::of(&headers),
                retries: spellings
                    .iter()
                    .map(|key| Retry::new(key, &canonical_request()))
                    .collect(),
                created_ids: spellings.iter().map(|key| Retry::created_id(key)).collect(),
                key_length: key.map_or(0, <[u8]>::len),
                prefers_minimal: prefers_minimal(&headers),
                is_dry_run,
            },
        ))
    }
}

/// Checks a key's length, and returns the spellings under which it may have been stored.
///
/// A key in quotes means the same as the key without them, so the unquoted spelling comes first.
/// Release 0.1.0 stored keys with their quotes, so that spelling is looked for too.
fn key_spellings(sent: &[u8]) -> Result<Vec<&[u8]>> {
    let unquoted = sent
        .strip_prefix(b"\"")
        .and_then(|rest| rest.strip_suffix(b"\""))
        .filter(|unquoted| !unquoted.is_empty());
    if !(1..=MAX_KEY_LENGTH).contains(&unquoted.unwrap_or(sent).len()) {
        return Err(Error::invalid(
            IDEMPOTENCY_KEY,
            format!("An {IDEMPOTENCY_KEY} has 1 to {MAX_KEY_LENGTH} characters."),
        ));
    }
    Ok(unquoted.into_iter().chain([sent]).collect())
}

pub(crate) fn prefers_minimal(headers: &HeaderMap) -> bool {
    let lines = headers.get_all(&PREFER).iter().filter_map(|line| line.to_str().ok());
    let mut preferences = lines.flat_map(|line| line.split([',', ';']));
    preferences.any(|preference| {
        preference.replace([' ', '\t', '"'], "").eq_ignore_ascii_case("return=minimal")
    })
}

impl WriteHeaders {
    /// Returns the id for the record that this request creates. With an idempotency key, a retry
    /// gets the same id, and without one the id is random.
    pub(crate) fn new_id(&self) -> Result<Uuid> {
        match self.created_ids.first() {
            None => Ok(Uuid::new_v4()),
            Some(&id) if self.key_length >= MIN_CREATION_KEY_LENGTH => Ok(id),
            Some(_) => Err(Error::invalid(
                IDEMPOTENCY_KEY,
                format!(
                    "An {IDEMPOTENCY_KEY} that creates something is shared with every other client, \
                     so it needs {MIN_CREATION_KEY_LENGTH} characters or more. A UUID will do."
                ),
            )),
        }
    }
}
