//! The headers that make a request conditional or safe to retry.

use axum::{
    extract::{FromRequest, FromRequestParts, Request},
    http::{HeaderMap, HeaderName, HeaderValue, Method, header, request::Parts},
};
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::body::JsonText;
use crate::{
    error::{Code, Error, Result},
    values::Retry,
};

const KEY: &str = "Idempotency-Key";
const LONGEST_KEY: usize = 255;
const SHORTEST_GLOBAL_KEY: usize = 16;

/// A write's JSON body, and the conditions that came with it.
pub(crate) struct Write<T>(pub T, pub Conditions);

pub(crate) struct Conditions {
    if_match: Option<Tags>,
    key: Option<HeaderValue>,
    pub retry: Option<Retry>,
}

impl<T: DeserializeOwned + Send, S: Sync> FromRequest<S> for Write<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (Parts { method, uri, headers, .. }, body) = request.into_parts();
        let text = JsonText::read(body).await?;
        let value = text.parse()?;
        let key = headers.get("idempotency-key").filter(|_| method == Method::POST).cloned();
        let retry = key.as_ref().map(|key| retry(key, uri.path(), &text)).transpose()?;
        Ok(Self(value, Conditions { if_match: Tags::of(&headers, header::IF_MATCH), key, retry }))
    }
}

fn retry(key: &HeaderValue, path: &str, text: &JsonText) -> Result<Retry> {
    if !(1..=LONGEST_KEY).contains(&key.len()) {
        return Err(Error::invalid(KEY, format!("An {KEY} has 1 to {LONGEST_KEY} characters.")));
    }
    // A client may space or order its JSON differently when it retries.
    let mut body: serde_json::Value = text.parse()?;
    body.sort_all_objects();
    Ok(Retry::new(key.as_bytes(), &format!("{} {body}", path.to_ascii_lowercase())))
}

impl Conditions {
    /// The id for what this request creates, which a retry of it arrives at again.
    pub(crate) fn new_id(&self) -> Result<Uuid> {
        match &self.key {
            None => Ok(Uuid::new_v4()),
            Some(key) if key.len() >= SHORTEST_GLOBAL_KEY => Ok(Retry::created_id(key.as_bytes())),
            Some(_) => Err(Error::invalid(
                KEY,
                format!(
                    "An {KEY} that creates something is shared with every other client, \
                     so it needs {SHORTEST_GLOBAL_KEY} characters or more. A UUID will do."
                ),
            )),
        }
    }

    /// Applies `If-Match`. The tag, which a list lacks, is only worked out when the header is there.
    pub(crate) fn check_version(
        &self,
        etag: impl FnOnce() -> Result<Option<String>>,
    ) -> Result<()> {
        let Some(tags) = &self.if_match else { return Ok(()) };
        let etag = etag()?;
        if tags.iter().any(|tag| tag == "*" || Some(tag) == etag.as_deref()) {
            return Ok(());
        }
        Err(Code::VersionMismatch.because(match etag {
            Some(etag) => format!(
                "If-Match is not the present ETag, {etag}, quotes included. Read again, then retry."
            ),
            None => "This URL has no ETag to match. Leave If-Match out.".into(),
        }))
    }
}

/// The versions that a reader already has, by `If-None-Match`.
#[derive(Default)]
pub(crate) struct Cached(Option<Tags>);

impl<S: Sync> FromRequestParts<S> for Cached {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Ok(Self(Tags::of(&parts.headers, header::IF_NONE_MATCH)))
    }
}

impl Cached {
    pub(crate) fn has(&self, etag: &str) -> bool {
        let mut tags = self.0.iter().flat_map(Tags::iter);
        tags.any(|tag| tag == "*" || tag.trim_start_matches("W/") == etag)
    }
}

struct Tags(Vec<HeaderValue>);

impl Tags {
    fn of(headers: &HeaderMap, name: HeaderName) -> Option<Self> {
        let lines: Vec<_> = headers.get_all(name).iter().cloned().collect();
        (!lines.is_empty()).then_some(Self(lines))
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|line| line.to_str().unwrap_or_default().split(',')).map(str::trim)
    }
}
