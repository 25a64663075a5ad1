//! What a record is over HTTP: an address, JSON, a version and its tag.

use std::hash::{Hash, Hasher};

use axum::{
    http::{HeaderValue, header},
    response::Response,
};
use rustc_hash::FxHasher;

use super::{
    JSON, minimal, not_modified, to_json, typed,
    views::{GameView, MatchView},
};
use crate::{
    error::{Error, Result},
    games::GameRecord,
    http::request::Preconditions,
    matches::MatchRecord,
    store::Record,
    values::{Retry, RetryKeys},
};

pub(crate) trait Resource: Record {
    /// What its URLs start with.
    const PATH: &'static str;

    fn version(&self) -> u32;

    /// Wherever it keeps the keys of requests that were sent to it.
    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys>;

    /// Keeps the key of the request that made this out of `before`.
    fn remember(&mut self, retry: Retry, before: &Self);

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

    fn reply_to_write(&self, prefers_minimal: bool) -> Result<Response> {
        match prefers_minimal {
            true => self.reply_with(&Preconditions::default(), |_| Ok(minimal())),
            false => self.reply(&Preconditions::default()),
        }
    }

    /// Renders it only if the reader does not have this version already.
    fn reply_with(
        &self,
        preconditions: &Preconditions,
        render: impl FnOnce(&Self) -> Result<Response>,
    ) -> Result<Response> {
        let etag = self.etag();
        let mut response = match preconditions.is_cached(&etag)? {
            true => not_modified(),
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

    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys> {
        [&self.retry_keys].into_iter()
    }

    fn remember(&mut self, retry: Retry, _: &Self) {
        self.retry_keys.extend([retry]);
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        (&self.play, &self.bowler, self.started_at, self.match_id).hash(hasher);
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

    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys> {
        self.games().map(|game| &game.match_keys).chain([&self.retry_keys])
    }

    /// A ball's key is also kept on the game that got it, where no other bowler's can push it out.
    fn remember(&mut self, retry: Retry, before: &Self) {
        self.retry_keys.extend([retry]);
        for (game, old) in self.games_mut().zip(before.games()) {
            if game.id == old.id && game.play != old.play {
                game.match_keys.extend([retry]);
            }
        }
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        self.games().next().map(|first| first.id).hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&MatchView::from(self))
    }
}
