//! Extractors for the parts of a URL's path. A part that cannot be parsed gives a 404.

use axum::{
    RequestPartsExt,
    extract::{FromRequestParts, RawPathParams},
    http::request::Parts,
};
use uuid::Uuid;

use crate::{
    error::{Code, Error, Message, Result, quoted},
    lanes::LaneAddress,
};

/// The `{id}` of the path.
pub(crate) struct Id(pub Uuid);

/// The `{name}` of the path.
pub(crate) struct Lane(pub LaneAddress);

/// The `{n}` of the path.
pub(crate) struct Number<T = u8>(pub T);

/// The `{w}` of the path.
pub(crate) struct Week(pub usize);

/// The `{e}` of the path.
pub(crate) struct Event(pub usize);

/// The `{s}` of the path.
pub(crate) struct Stage(pub usize);

impl<S: Send + Sync> FromRequestParts<S> for Event {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        segment(parts, "e", "the number of an event").await.map(Self)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Stage {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        segment(parts, "s", "the number of a stage").await.map(Self)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Id {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        segment(parts, "id", "an id, which is a UUID").await.map(Self)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Week {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        segment(parts, "w", "the number of a week").await.map(Self)
    }
}

impl<T: std::str::FromStr, S: Send + Sync> FromRequestParts<S> for Number<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        segment(parts, "n", "the number of a frame, bowler, team, member or entry").await.map(Self)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Lane {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let address = segment_text(&parts.extract().await.ok(), "name").parse();
        address.map(Self).map_err(|cause: Message| {
            Code::NotFound.because(cause.reword(|cause| format!("{cause}.")))
        })
    }
}

async fn segment<T: std::str::FromStr>(parts: &mut Parts, name: &str, expected: &str) -> Result<T> {
    let segments = parts.extract().await.ok();
    let text = segment_text(&segments, name);
    text.parse().map_err(|_| Code::NotFound.because(format!("{} is not {expected}.", quoted(text))))
}

/// The text of a path parameter. It is empty if there is no such parameter, or if it is not UTF-8.
pub(crate) fn segment_text<'a>(segments: &'a Option<RawPathParams>, name: &str) -> &'a str {
    segments.iter().flatten().find(|(key, _)| *key == name).map_or("", |(_, text)| text)
}
