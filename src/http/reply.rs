//! Replies, and the version tags that they carry.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::{
    body::Body,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::request::Cached;
use crate::{
    error::{Error, Result},
    record::GameRecord,
    scoring::Scoreboard,
    values::{Name, Time},
};

/// A game and its scoreboard.
#[derive(Serialize, ToSchema)]
#[schema(as = Game, examples(example_game))]
pub(super) struct GameView {
    id: Uuid,
    #[schema(required)]
    bowler: Option<Name>,
    started_at: Time,
    /// The match that the game is part of.
    #[schema(required)]
    match_id: Option<Uuid>,
    /// Set on simulated games only.
    #[schema(required)]
    seed: Option<u64>,
    /// 1 when created, and one more with each change.
    version: u32,
    #[serde(flatten)]
    board: Scoreboard,
}

impl From<&GameRecord> for GameView {
    fn from(record: &GameRecord) -> Self {
        let &GameRecord { id, started_at, match_id, seed, version, .. } = record;
        let (bowler, board) = (record.bowler.clone(), record.game.scoreboard());
        Self { id, bowler, started_at, match_id, seed, version, board }
    }
}

fn example_game() -> Option<GameView> {
    use crate::scoring::{Ball, Game, Rules};
    let game = Game::from_balls(Rules::Standard, [10, 7, 3, 10, 9].map(Ball::pins)).ok()?;
    let id = uuid::uuid!("0b9f4c1e-52d7-4a36-8e0a-7d3c91f5b2a4");
    let record =
        GameRecord::new(id, "Ana".parse().ok(), "2026-03-01T19:04:05.120Z".parse().ok()?, game);
    Some(GameView::from(&record))
}

/// Something with a URL and a version.
pub(super) trait Resource {
    fn etag(&self) -> String;

    fn view(&self) -> impl Serialize;

    /// 200 with its JSON.
    fn reply(&self) -> Result<Response> {
        tagged(self.etag(), json(&self.view())?)
    }

    /// 304 if the reader has this version, else what `render` makes of it.
    fn read(&self, cached: &Cached, render: impl FnOnce() -> Result<Response>) -> Result<Response> {
        let etag = self.etag();
        let response = match cached.has(&etag) {
            true => StatusCode::NOT_MODIFIED.into_response(),
            false => render()?,
        };
        tagged(etag, response)
    }
}

impl Resource for GameRecord {
    fn etag(&self) -> String {
        etag(self.version, (&self.game, &self.bowler, self.started_at))
    }

    fn view(&self) -> impl Serialize {
        GameView::from(self)
    }
}

/// The version alone would not do: a deleted id can come back, at version 1, with other balls.
fn etag(version: u32, content: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("\"{version}-{:08x}\"", hasher.finish() as u32)
}

fn tagged(etag: String, mut response: Response) -> Result<Response> {
    let headers = response.headers_mut();
    headers.insert(header::ETAG, etag.try_into().map_err(Error::internal)?);
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    Ok(response)
}

pub(super) fn json(value: &impl Serialize) -> Result<Response> {
    // Room for a whole game, so that the commonest reply never regrows.
    let mut body = Vec::with_capacity(2048);
    serde_json::to_writer(&mut body, value).map_err(Error::internal)?;
    Ok(typed("application/json", body))
}

pub(super) fn text(body: String) -> Result<Response> {
    let mut response = typed("text/plain; charset=utf-8", body);
    // It holds users' names, which no browser may take for a page.
    response
        .headers_mut()
        .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    Ok(response)
}

pub(super) fn typed(content_type: &'static str, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}
