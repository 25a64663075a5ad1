//! A write's body, and the headers that say how to apply it.

use axum::{
    extract::{FromRequest, Request},
    http::{HeaderValue, Method, request::Parts},
};
use serde::de::DeserializeOwned;
use uuid::Uuid;

use super::{Preconditions, body::read_json};
use crate::{
    error::{Error, Result},
    values::Retry,
};

const KEY: &str = "Idempotency-Key";
const LONGEST_KEY: usize = 255;
const SHORTEST_GLOBAL_KEY: usize = 16;

pub(crate) struct Write<T>(pub T, pub WriteHeaders);

#[derive(Clone)]
pub(crate) struct WriteHeaders {
    pub preconditions: Preconditions,
    key: Option<HeaderValue>,
    pub retry: Option<Retry>,
}

impl<T: DeserializeOwned + Send, S: Sync> FromRequest<S> for Write<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (Parts { method, uri, headers, .. }, body) = request.into_parts();
        let input = read_json(body).await?;
        let value = input.read()?;
        let key = headers.get("idempotency-key").filter(|_| method == Method::POST).cloned();
        if key.as_ref().is_some_and(|key| !(1..=LONGEST_KEY).contains(&key.len())) {
            return Err(Error::invalid(
                KEY,
                format!("An {KEY} has 1 to {LONGEST_KEY} characters."),
            ));
        }
        let request = || format!("{} {}", uri.path().to_ascii_lowercase(), input.canonical());
        let retry = key.as_ref().map(|key| Retry::new(key.as_bytes(), &request()));
        Ok(Self(value, WriteHeaders { preconditions: Preconditions::of(&headers), key, retry }))
    }
}

impl WriteHeaders {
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
}
