//! Evaluates the conditional request headers, `If-Match` and `If-None-Match`.

use std::convert::Infallible;

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, request::Parts},
};
use headers::{ETag, HeaderMapExt, IfMatch, IfNoneMatch};

use crate::error::{Code, Error, Result};

#[derive(Clone, Default)]
pub(crate) struct Preconditions {
    if_match: Option<IfMatch>,
    if_none_match: Option<IfNoneMatch>,
}

impl<S: Sync> FromRequestParts<S> for Preconditions {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of(&parts.headers))
    }
}

impl Preconditions {
    pub(super) fn of(headers: &HeaderMap) -> Self {
        Self { if_match: headers.typed_get(), if_none_match: headers.typed_get() }
    }

    /// Whether the request has either header.
    pub(crate) fn are_present(&self) -> bool {
        self.if_match.is_some() || self.if_none_match.is_some()
    }

    pub(crate) fn has_if_match(&self) -> bool {
        self.if_match.is_some()
    }

    /// Returns whether `If-None-Match` matches `etag`, which means that the client already has this
    /// version. It fails if there is an `If-Match` that does not match.
    pub(crate) fn is_not_modified(&self, etag: &str) -> Result<bool> {
        if !self.are_present() {
            return Ok(false);
        }
        let current: ETag = etag.parse().map_err(Error::internal)?;
        if self.if_match.as_ref().is_some_and(|tags| !tags.precondition_passes(&current)) {
            return Err(Code::VersionMismatch.because(format!(
                "If-Match is not the present ETag, {etag}, quotes included. Read again, then retry."
            )));
        }
        Ok(self.if_none_match.as_ref().is_some_and(|tags| !tags.precondition_passes(&current)))
    }

    /// Checks both headers for a write to something that exists and has this `etag`.
    pub(crate) fn check_change(&self, etag: &str) -> Result<()> {
        let detail = "If-None-Match fits what is stored here, so nothing was changed.";
        if self.is_not_modified(etag)? {
            Err(Code::VersionMismatch.because(detail))
        } else {
            Ok(())
        }
    }

    /// Checks a PUT that creates what its URL names. Nothing is there yet, so even `If-Match: *`
    /// fails.
    pub(crate) fn check_absent(&self) -> Result<()> {
        let detail = "Nothing is here yet for If-Match to match.";
        if self.has_if_match() { Err(Code::VersionMismatch.because(detail)) } else { Ok(()) }
    }

    /// Checks a write to a URL that has no ETag, such as a collection. Only `If-Match: *` can
    /// match.
    pub(crate) fn check_creation(&self) -> Result<()> {
        if self.if_match.as_ref().is_some_and(|tags| !tags.is_any()) {
            return Err(
                Code::VersionMismatch.because("This URL has no ETag to match. Leave If-Match out.")
            );
        }
        Ok(())
    }
}
