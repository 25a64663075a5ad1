//! Server-sent events.

use std::{convert::Infallible, time::Duration};

use axum::{
    body::{Body, Bytes},
    extract::State,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream};
use tokio::{
    sync::{OwnedSemaphorePermit, watch},
    time::{Instant, timeout_at},
};
use uuid::Uuid;

use crate::{
    error::{Code, Result},
    games::GameRecord,
    http::{
        App, Shared,
        feeds::Event,
        reply,
        reply::{
            resource::{ChangeCount, Resource},
            standings::StandingsJson,
        },
        request::{Id, Lane},
    },
    lanes::LaneState,
    matches::MatchRecord,
    workflows,
};

const HEARTBEAT: Duration = Duration::from_secs(15);

/// One event of a stream.
#[derive(utoipa::ToSchema)]
#[expect(dead_code, reason = "it only describes the stream")]
struct ServerSentEvent {
    /// `game`, `match`, `lane`, `standings` or `deleted`.
    event: String,
    /// The record's version.
    id: Option<String>,
    /// The state as JSON, or the id of what was deleted.
    data: String,
}

/// Watch a game
///
/// The first event is the present state, and each later one the whole new state: `event: game`,
/// `id:` its version and `data:` its JSON. A slow reader skips to the latest. A comment comes every
/// 15 s. The stream stays open after the game is complete, and ends only with `event: deleted`.
#[utoipa::path(get, path = "/games/{id}/events", tag = "events", responses(
    (status = 200, description = "The stream.", body = ServerSentEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_game(State(app): Shared, Id(id): Id) -> Result<Response> {
    watch::<GameRecord>(&app, id).await
}

/// Watch a match
///
/// As for a game, with `event: match`. When its league updates its settings, names or averages, that sends an event with the same `id`.
#[utoipa::path(get, path = "/matches/{id}/events", tag = "events", responses(
    (status = 200, description = "The stream.", body = ServerSentEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_match(State(app): Shared, Id(id): Id) -> Result<Response> {
    watch::<MatchRecord>(&app, id).await
}

/// Watch a lane
///
/// As for a game, with `event: lane`. One stream follows the lane from match to match. A change to
/// its match that did not come through the lane sends an event with the same `id`.
#[utoipa::path(get, path = "/lanes/{name}/events", tag = "events", responses(
    (status = 200, description = "The stream.", body = ServerSentEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_lane(State(app): Shared, Lane(address): Lane) -> Result<Response> {
    let lane = app.store.read(move |tx| workflows::get_lane(tx, &address)).await?;
    watch::<LaneState>(&app, lane.id).await
}

/// Watch a league's standings
///
/// As for a game, with `event: standings`. One comes when a game ends, or anything in the league changes.
#[utoipa::path(get, path = "/leagues/{id}/standings/events", tag = "events", responses(
    (status = 200, description = "The stream.", body = ServerSentEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_standings(State(app): Shared, Id(id): Id) -> Result<Response> {
    watch::<StandingsJson>(&app, id).await
}

async fn watch<R: Resource>(app: &App, id: Uuid) -> Result<Response> {
    let slot = app.stream_slots.clone().try_acquire_owned().map_err(|_| {
        Code::Unavailable
            .because("Too many event streams are open. Try again soon, or poll with If-None-Match.")
    })?;
    // Subscribing comes before reading, so that no change can fall between the two.
    let events = app.feeds.subscribe::<R>(&app.store, id);
    let first = Event::current::<R>(&app.store, id).await?;
    let watcher = Watcher {
        events,
        sent: first.change_count,
        next_heartbeat: Instant::now() + HEARTBEAT,
        _slot: slot,
    };

    let stream = stream::iter([first.bytes])
        .chain(stream::unfold(Some(watcher), async |watcher| watcher?.next().await))
        .take_until(app.stopping.child_token().cancelled_owned());
    let body = Body::from_stream(stream.map(Ok::<_, Infallible>));
    let unbuffered = [("cache-control", "no-cache, no-transform"), ("x-accel-buffering", "no")];
    Ok((unbuffered, reply::typed("text/event-stream", body)).into_response())
}

struct Watcher {
    events: watch::Receiver<Event>,
    sent: ChangeCount,
    next_heartbeat: Instant,
    _slot: OwnedSemaphorePermit,
}

impl Watcher {
    /// Waits for the next event or heartbeat. It also returns the watcher, unless the stream ends there.
    async fn next(mut self) -> Option<(Bytes, Option<Self>)> {
        let newer = async {
            self.events
                .wait_for(|event| event.change_count > self.sent)
                .await
                .map(|event| event.clone())
        };
        let Ok(event) = timeout_at(self.next_heartbeat, newer).await else {
            self.next_heartbeat = Instant::now() + HEARTBEAT;
            return Some((Bytes::from_static(b": heartbeat\n\n"), Some(self)));
        };
        let event = event.ok()?;
        self.sent = event.change_count;
        let more = (!event.is_last()).then_some(self);
        Some((event.bytes, more))
    }
}
