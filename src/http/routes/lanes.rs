//! Setting lanes up, and reading them.

use std::pin::pin;

use axum::{extract::State, http::StatusCode, response::Response};
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::lists::{DEFAULT_LIMIT, Limit};
use crate::{
    error::{Error, Result},
    http::{
        Shared,
        reply::{self, resource::Resource, views::LaneView},
        request::{Lane, Nothing, Preconditions, Query, Write},
        writes::Writable,
    },
    lanes::{self, LaneAddress, LaneName, LaneRecord, LaneSettings, LaneState},
    matches::MatchRecord,
    store::{Kind, Record, Search},
};

/// Create a lane, or set it
#[utoipa::path(put, path = "/lanes/{name}", tag = "lanes", request_body = LaneSettings, responses(
    (status = 201, description = "The new lane.", body = LaneView),
    (status = 200, description = "The lane.", body = LaneView),
))]
pub(super) async fn put_lane(
    State(app): Shared,
    address: Result<Lane>,
    Write(settings, headers): Write<LaneSettings>,
) -> Result<Response> {
    // Elsewhere a name that no lane could have is simply not found.
    let Lane(address) = address.map_err(|error| Error::invalid("name", error.detail))?;
    let prefers_minimal = headers.prefers_minimal;
    let putting = app.store.change(move |records| {
        let (lane, is_new) = match (&address, LaneRecord::find(records, &address)?) {
            (LaneAddress::Name(name), None) => {
                headers.preconditions.check_absent()?;
                (settings.create(records, name)?, true)
            }
            _ => {
                let state = LaneState::at(records, &address)?;
                headers.preconditions.check_change(&state.etag())?;
                (settings.change(records, state.lane)?, false)
            }
        };
        Ok((LaneState::of(records, lane)?, is_new))
    });
    let (state, is_new) = putting.await?;
    state.reply_to_creation(state.location(), is_new, prefers_minimal)
}

/// Read a lane
///
/// With an API key set, anyone may read it by its id. By its name, it needs the key or its token.
#[utoipa::path(get, path = "/lanes/{name}", tag = "lanes", responses(
    (status = 200, description = "The lane, with its match.", body = LaneView),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_lane(
    State(app): Shared,
    Lane(address): Lane,
    preconditions: Preconditions,
) -> Result<Response> {
    let reading = app.store.read(move |records| LaneState::at(records, &address));
    reading.await?.reply(&preconditions)
}

/// Delete a lane
///
/// Its match stays as it is.
#[utoipa::path(delete, path = "/lanes/{name}", tag = "lanes", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_lane(
    State(app): Shared,
    Lane(address): Lane,
    Write(Nothing {}, headers): Write<Nothing>,
) -> Result<StatusCode> {
    let deleting = app.store.change(move |records| {
        let state = LaneState::at(records, &address)?;
        headers.preconditions.check_change(&state.etag())?;
        lanes::delete_lane(records, state.lane)
    });
    deleting.await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LanePaging {
    #[param(value_type = Option<u16>, minimum = 1, maximum = 500, default = 50)]
    limit: Option<Limit>,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<LaneName>,
}

#[derive(Serialize, ToSchema)]
struct LanePage {
    lanes: Vec<LaneView>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// List lanes
///
/// By name, with 9 before 10.
#[utoipa::path(get, path = "/lanes", tag = "lanes", params(LanePaging), responses(
    (status = 200, description = "A page of lanes, without their matches.", body = LanePage),
))]
pub(super) async fn list_lanes(
    State(app): Shared,
    Query(paging): Query<LanePaging>,
) -> Result<Response> {
    let _turn = app.list_limiter.take(1).await?;
    // A centre has few enough lanes to sort them all.
    let mut all =
        pin!(app.store.list::<LaneRecord>(Search::new(Kind::Lane, Vec::new()), usize::MAX))
            .try_concat()
            .await?;
    all.retain(|(_, lane)| {
        paging.cursor.as_ref().is_none_or(|end| lane.name.order() > end.order())
    });
    all.sort_by_cached_key(|(_, lane)| lane.name.order());
    let (page, rest) =
        all.split_at(all.len().min(paging.limit.map_or(DEFAULT_LIMIT, |limit| limit.0)));

    let mut lanes = Vec::new();
    for some in page.chunks(MatchRecord::BATCH_SIZE) {
        let ids: Vec<_> = some.iter().map(|(_, lane)| lane.id).collect();
        let reading = app.store.read(move |records| {
            let found = ids.iter().filter_map(|&id| records.find(id).transpose());
            Vec::from_iter(found.map(|lane| LaneState::of(records, lane?)))
                .into_iter()
                .collect::<Result<Vec<_>>>()
        });
        lanes.extend(reading.await?.iter().map(LaneView::without_match));
    }
    let next_cursor =
        page.last().filter(|_| !rest.is_empty()).map(|(_, lane)| lane.name.to_string());
    reply::json(&LanePage { lanes, next_cursor })
}
