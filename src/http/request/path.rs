use axum::{
    extract::{FromRequestParts, RawPathParams},
    http::request::Parts,
};
use uuid::Uuid;

use crate::error::{Code, Error, Result, quoted};

/// The `{id}` of the path.
pub(crate) struct Id(pub Uuid);

/// The `{n}` of the path.
pub(crate) struct Number(pub u8);

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        segment(parts, "id", "an id, which is a UUID").await.map(Self)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Number {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        segment(parts, "n", "the number of a frame or bowler").await.map(Self)
    }
}

async fn segment<T: std::str::FromStr>(parts: &mut Parts, name: &str, expected: &str) -> Result<T> {
    let segments = RawPathParams::from_request_parts(parts, &()).await.ok();
    let text = segments.iter().flatten().find(|(key, _)| *key == name).map_or("", |(_, text)| text);
    text.parse().map_err(|_| Code::NotFound.because(format!("{} is not {expected}.", quoted(text))))
}
