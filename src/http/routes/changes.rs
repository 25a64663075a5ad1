//! The feed of results, by the page and as a stream.

use std::sync::Arc;

use axum::{Extension, body::Bytes, extract::State, http::HeaderMap, response::Response};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::{
    sync::{OwnedSemaphorePermit, watch},
    time::{Instant, timeout_at},
};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{
    events::{HEARTBEAT, event_schema, event_stream, take_stream_slot},
    lists::{DEFAULT_LIMIT, Limit},
};
use crate::{
    error::{Error, Result},
    http::{
        App, Shared,
        permits::Permit,
        reply::{self, views::GameView},
        request::Query,
    },
    store::FeedCursor,
    values::{Name, StoredName},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct FeedFilter {
    /// A `next_cursor`, or an event's `id`. Without it, the feed starts now.
    #[param(inline)]
    after: Option<FeedCursor>,
    /// Only the games that are or were that bowler's.
    #[param(value_type = Option<Name>)]
    bowler: Option<StoredName>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct PageSize {
    #[param(value_type = Option<u16>, minimum = 1, maximum = 500, default = 50)]
    limit: Option<Limit>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = GameChange)]
struct Change {
    id: Uuid,
    /// The game as it is now. Null if it is gone, or is no longer the `bowler`'s.
    #[schema(required)]
    game: Option<GameView>,
    #[serde(skip)]
    cursor: FeedCursor,
}

#[derive(Serialize, ToSchema)]
struct ChangePage {
    /// The oldest first.
    changes: Vec<Change>,
    /// Pass this as `after`, now if `has_more` is true and otherwise later.
    #[serde(serialize_with = "as_text")]
    #[schema(value_type = String)]
    next_cursor: FeedCursor,
    has_more: bool,
}

fn as_text<S: serde::Serializer>(cursor: &FeedCursor, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(cursor)
}

async fn read_page(
    app: &App,
    after: Option<FeedCursor>,
    bowler: Option<&Name>,
    limit: usize,
) -> Result<ChangePage> {
    let page = app.store.changes(after, bowler, limit).await?;
    let changes = page.changes.iter().map(|change| Change {
        id: change.game_id,
        game: change.game.as_ref().map(GameView::from),
        cursor: change.cursor,
    });
    Ok(ChangePage { changes: changes.collect(), next_cursor: page.next, has_more: page.has_more })
}

/// Follow results
///
/// A game enters this feed when it becomes complete, by any route, and again when it is changed, reopened
/// or deleted. Balls in mid-game and simulated games do not. No change is missed, but one may come twice.
/// To start, ask without `after`, list the games, and then follow from that cursor. The feed keeps seven
/// days of changes, and at least the last 100,000.
#[utoipa::path(get, path = "/games/changes", tag = "games", params(FeedFilter, PageSize), responses(
    (status = 200, description = "A page of changes.", body = ChangePage),
))]
pub(super) async fn list_changes(
    State(app): Shared,
    Query(filter): Query<FeedFilter>,
    Query(size): Query<PageSize>,
) -> Result<Response> {
    let _permit = app.list_limiter.acquire(1).await?;
    let bowler = filter.bowler.map(|name| name.0);
    let limit = size.limit.map_or(DEFAULT_LIMIT, |limit| limit.0);
    reply::json(&read_page(&app, filter.after, bowler.as_ref(), limit).await?)
}

event_schema!(ChangeEvent, "GameChange", "`change`.", "The cursor just after this change.");

/// Watch results
///
/// The feed of results as a stream, with `event: change`. It resumes from `Last-Event-ID`, or else from
/// `after`. A comment comes at the start and every 15 s, with an `id` to resume from. The stream ends if
/// its token is revoked or the store fails, and connecting again says why.
#[utoipa::path(
    get, path = "/games/changes/events", tag = "events",
    params(FeedFilter, ("Last-Event-ID" = Option<String>, Header, nullable = false, description = "The last `id` that arrived.")),
    responses((status = 200, description = "The stream.", body = ChangeEvent, content_type = "text/event-stream")),
)]
pub(super) async fn watch_changes(
    State(app): Shared,
    Query(filter): Query<FeedFilter>,
    permit: Option<Extension<Permit>>,
    headers: HeaderMap,
) -> Result<Response> {
    let last_id = headers.get("last-event-id").filter(|id| !id.is_empty());
    let last_id = last_id.map(|id| id.to_str().unwrap_or_default().parse()).transpose();
    let after = last_id.map_err(|cause| Error::invalid("Last-Event-ID", cause))?.or(filter.after);
    let slot = take_stream_slot(&app)?;
    let newest = app.newest_change.subscribe();
    // This refuses a cursor that has expired while the reply can still say so.
    let now = app.store.changes(after, None, 1).await?.next;
    let mut follower = Follower {
        app: app.clone(),
        permit: permit.map(|permit| permit.0),
        bowler: filter.bowler.map(|name| name.0),
        cursor: after.unwrap_or(now),
        newest,
        next_heartbeat: Instant::now(),
        _slot: slot,
    };
    let first = follower.heartbeat();
    let later = stream::unfold(follower, async |mut follower| {
        Some((follower.next().await.ok()?, follower))
    });
    Ok(event_stream(&app, stream::iter([first]).chain(later)))
}

struct Follower {
    app: Arc<App>,
    permit: Option<Permit>,
    bowler: Option<Name>,
    cursor: FeedCursor,
    newest: watch::Receiver<Option<FeedCursor>>,
    next_heartbeat: Instant,
    _slot: OwnedSemaphorePermit,
}

impl Follower {
    /// Waits for the next changes, or for a heartbeat.
    async fn next(&mut self) -> Result<Bytes> {
        loop {
            self.newest.mark_unchanged();
            let page = read_page(&self.app, Some(self.cursor), self.bowler.as_ref(), DEFAULT_LIMIT)
                .await?;
            if let Some(permit) = self.permit.clone() {
                let bowler = self.bowler.clone();
                self.app.store.read(move |tx| permit.check_filter(tx, bowler.as_ref())).await?;
            }
            self.cursor = page.next_cursor;
            if !page.changes.is_empty() {
                let mut events = Vec::new();
                for change in &page.changes {
                    let head = format!("event: change\nid: {}\ndata: ", change.cursor);
                    events.extend([head.as_bytes(), &reply::to_json(change)?, b"\n\n"].concat());
                }
                return Ok(events.into());
            }
            let is_due = Instant::now() >= self.next_heartbeat;
            if is_due || timeout_at(self.next_heartbeat, self.newest.changed()).await.is_err() {
                return Ok(self.heartbeat());
            }
        }
    }

    /// The `id` lets a client that has had no change yet resume without missing one.
    fn heartbeat(&mut self) -> Bytes {
        self.next_heartbeat = Instant::now() + HEARTBEAT;
        format!(": heartbeat\nid: {}\n\n", self.cursor).into()
    }
}
