//! What a record is over HTTP: an address, JSON, a version and its tag.

use std::hash::{Hash, Hasher};

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use rustc_hash::FxHasher;

use super::{
    JSON, to_json, typed,
    views::{GameView, MatchView},
};
use crate::{
    error::{Error, Result},
    games::GameRecord,
    http::request::Preconditions,
    matches::MatchRecord,
    store::Record,
    values::RetryKeys,
};

pub(crate) trait Resource: Record {
    /// What its URLs start with.
    const PATH: &'static str;

    fn version(&self) -> u32;

    fn retry_keys(&mut self) -> &mut RetryKeys;

    /// An id can be deleted and used again, from version 1. This tells the two apart.
    fn hash_content(&self, hasher: &mut FxHasher);

    fn json(&self) -> Result<Vec<u8>>;

    fn etag(&self) -> String {
        let mut hasher = FxHasher::default();
        self.hash_content(&mut hasher);
        hasher.write_u32(self.version());
        format!("\"{:x}\"", hasher.finish())
    }

    fn reply(&self, preconditions: &Preconditions) -> Result<Response> {
        self.reply_with(preconditions, |record| Ok(typed(JSON, record.json()?)))
    }

    /// Renders it only if the reader does not have this version already.
    fn reply_with(
        &self,
        preconditions: &Preconditions,
        render: impl FnOnce(&Self) -> Result<Response>,
    ) -> Result<Response> {
        let etag = self.etag();
        let mut response = match preconditions.is_cached(&etag)? {
            true => StatusCode::NOT_MODIFIED.into_response(),
            false => render(self)?,
        };
        let headers = response.headers_mut();
        headers.insert(header::ETAG, etag.try_into().map_err(Error::internal)?);
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        Ok(response)
    }
}

impl Resource for GameRecord {
    const PATH: &'static str = "/games";

    fn version(&self) -> u32 {
        self.version
    }

    fn retry_keys(&mut self) -> &mut RetryKeys {
        &mut self.retry_keys
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        (&self.game, &self.bowler, self.started_at, self.match_id).hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&GameView::from(self))
    }
}

impl Resource for MatchRecord {
    const PATH: &'static str = "/matches";

    fn version(&self) -> u32 {
        self.version
    }

    fn retry_keys(&mut self) -> &mut RetryKeys {
        &mut self.retry_keys
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        self.games().next().map(|first| first.id).hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&MatchView::from(self))
    }
}
