//! Server-sent events.

use std::{convert::Infallible, time::Duration};

use axum::{
    body::{Body, Bytes},
    extract::State,
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt, stream};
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
        feeds::{Event, Topic},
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

pub(super) const HEARTBEAT: Duration = Duration::from_secs(15);

/// Declares one event of a stream for the OpenAPI spec. Its `data` is text that holds the JSON of the
/// schema called `$data`.
macro_rules! event_schema {
    ($name:ident, $data:literal, $event:literal, $id:literal) => {
        /// One event of a stream.
        #[derive(utoipa::ToSchema)]
        #[expect(dead_code, reason = "it only describes the stream")]
        struct $name {
            #[doc = $event]
            event: String,
            #[doc = $id]
            id: Option<String>,
            #[schema(required, schema_with = $name::data)]
            data: String,
        }

        impl $name {
            fn data() -> utoipa::openapi::ObjectBuilder {
                utoipa::openapi::ObjectBuilder::new()
                    .schema_type(utoipa::openapi::Type::String)
                    .description(Some(concat!("The JSON of a `", $data, "`.")))
                    .content_media_type("application/json")
                    .content_schema(Some(utoipa::openapi::Ref::from_schema_name($data)))
            }
        }
    };
}
pub(super) use event_schema;

event_schema!(
    GameEvent,
    "Game",
    "`game`, or `deleted`, whose `data` is the bare id.",
    "The game's version."
);
event_schema!(
    MatchEvent,
    "Match",
    "`match`, or `deleted`, whose `data` is the bare id.",
    "The match's version."
);
event_schema!(
    LaneEvent,
    "Lane",
    "`lane`, or `deleted`, whose `data` is the bare id.",
    "The lane's version."
);
event_schema!(
    StandingsEvent,
    "LeagueStandings",
    "`standings`, or `deleted`, whose `data` is the bare id.",
    "The league's version."
);

/// Watch a game
///
/// The first event is the present state, and each later one the whole new state: `event: game`,
/// `id:` its version and `data:` its JSON. A slow reader skips to the latest. A comment comes every
/// 15 s. The stream stays open after the game is complete, and ends only with `event: deleted`.
#[utoipa::path(get, path = "/games/{id}/events", tag = "events", responses(
    (status = 200, description = "The stream.", body = GameEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_game(State(app): Shared, Id(id): Id) -> Result<Response> {
    watch::<GameRecord>(&app, id).await
}

/// Watch a match
///
/// As for a game, with `event: match`. When its league updates its settings, names or averages, that sends an event with the same `id`.
#[utoipa::path(get, path = "/matches/{id}/events", tag = "events", responses(
    (status = 200, description = "The stream.", body = MatchEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_match(State(app): Shared, Id(id): Id) -> Result<Response> {
    watch::<MatchRecord>(&app, id).await
}

/// Watch a lane
///
/// As for a game, with `event: lane`. One stream follows the lane from match to match. A change to
/// its match that did not come through the lane sends an event with the same `id`.
#[utoipa::path(get, path = "/lanes/{name}/events", tag = "events", responses(
    (status = 200, description = "The stream.", body = LaneEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_lane(State(app): Shared, Lane(address): Lane) -> Result<Response> {
    let lane = app.store.read(move |tx| workflows::get_lane(tx, &address)).await?;
    watch::<LaneState>(&app, lane.id).await
}

/// Watch a league's standings
///
/// As for a game, with `event: standings`. One comes when a game ends, or anything in the league changes.
#[utoipa::path(get, path = "/leagues/{id}/standings/events", tag = "events", responses(
    (status = 200, description = "The stream.", body = StandingsEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_standings(State(app): Shared, Id(id): Id) -> Result<Response> {
    watch::<StandingsJson>(&app, id).await
}

/// Counts a stream towards the server's limit, for as long as the permit is kept.
pub(super) fn take_stream_slot(app: &App) -> Result<OwnedSemaphorePermit> {
    app.stream_slots.clone().try_acquire_owned().map_err(|_| {
        Code::Unavailable
            .because("Too many event streams are open. Try again soon, or poll with If-None-Match.")
    })
}

/// Sends the events as they come, until the server stops.
pub(super) fn event_stream(
    app: &App,
    events: impl Stream<Item = Bytes> + Send + 'static,
) -> Response {
    let events = events.take_until(app.stopping.child_token().cancelled_owned());
    let body = Body::from_stream(events.map(Ok::<_, Infallible>));
    let unbuffered = [("cache-control", "no-cache, no-transform"), ("x-accel-buffering", "no")];
    (unbuffered, reply::typed("text/event-stream", body)).into_response()
}

async fn watch<R: Resource>(app: &App, id: Uuid) -> Result<Response> {
    watch_topic(app, Topic::of::<R>(&app.store, id)).await
}

pub(super) async fn watch_topic(app: &App, topic: Topic) -> Result<Response> {
    let slot = take_stream_slot(app)?;
    // Subscribing comes before reading, so that no change can fall between the two.
    let events = app.feeds.subscribe(&topic);
    let first = (topic.read)().await?;
    let watcher = Watcher {
        events,
        sent: first.change_count,
        next_heartbeat: Instant::now() + HEARTBEAT,
        _slot: slot,
    };

    let later = stream::unfold(Some(watcher), async |watcher| watcher?.next().await);
    Ok(event_stream(app, stream::iter([first.bytes]).chain(later)))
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
