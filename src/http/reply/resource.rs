//! What games and matches share over HTTP: a version, its tag, and conditional reads.

use std::hash::{Hash, Hasher};

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use rustc_hash::FxHasher;

use super::{
    to_json,
    views::{GameView, MatchView},
};
use crate::{
    error::{Error, Result},
    games::GameRecord,
    http::{
        reply,
        reply::sheets::{game_sheet, match_sheet},
        request::Cached,
    },
    matches::MatchRecord,
    record::{Record, Target},
};

pub(crate) trait Resource {
    fn version(&self) -> u32;

    /// Something that tells this from an earlier bearer of its id, which had the same versions.
    fn hash_content(&self, hasher: &mut FxHasher);

    fn json(&self) -> Result<Vec<u8>>;

    fn sheet(&self) -> String;

    fn etag(&self) -> String {
        let mut hasher = FxHasher::default();
        self.hash_content(&mut hasher);
        hasher.write_u32(self.version());
        format!("\"{:x}\"", hasher.finish())
    }

    fn reply(&self) -> Result<Response> {
        self.read(&Cached::default())
    }

    fn read(&self, cached: &Cached) -> Result<Response> {
        unless_cached(self.etag(), cached, || Ok(reply::typed(reply::JSON, self.json()?)))
    }

    fn read_sheet(&self, cached: &Cached) -> Result<Response> {
        unless_cached(self.etag(), cached, || Ok(reply::text(self.sheet())))
    }
}

impl Resource for GameRecord {
    fn version(&self) -> u32 {
        self.version
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        (&self.game, &self.bowler, self.started_at, self.match_id).hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&GameView::from(self))
    }

    fn sheet(&self) -> String {
        game_sheet(self)
    }
}

impl Resource for MatchRecord {
    fn version(&self) -> u32 {
        self.version
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        self.games().next().map(|first| first.id).hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&MatchView::from(self))
    }

    fn sheet(&self) -> String {
        match_sheet(self)
    }
}

/// The part of a record that a URL names.
pub(crate) fn part(record: &Record, target: Target) -> Result<&dyn Resource> {
    let part = match target {
        Target::Game(id) => record.games().find(|game| game.id == id).map(|game| game as _),
        Target::Match(_) => record.as_match().map(|found| found as _),
    };
    part.ok_or_else(|| target.missing())
}

pub(crate) fn unless_cached(
    etag: String,
    cached: &Cached,
    render: impl FnOnce() -> Result<Response>,
) -> Result<Response> {
    let mut response =
        if cached.has(&etag) { StatusCode::NOT_MODIFIED.into_response() } else { render()? };
    let headers = response.headers_mut();
    headers.insert(header::ETAG, etag.try_into().map_err(Error::internal)?);
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    Ok(response)
}
