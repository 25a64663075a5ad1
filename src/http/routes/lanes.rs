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
        request::{EmptyBody, Lane, Preconditions, Query, Write},
        writes::Writable,
    },
    lanes::{LaneAddress, LaneChanges, LaneName, LaneRecord, LaneSettings},
    matches::MatchRecord,
    store::{Kind, Record, Search},
    workflows,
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
    // Other routes answer an invalid name with 404. This one creates lanes, so it says what is wrong.
    let Lane(address) = address.map_err(|error| Error::invalid("name", error))?;
    let prefers_minimal = headers.prefers_minimal;
    let putting = app.store.change(move |tx| {
        let (lane, is_new) = match (&address, workflows::find_lane(tx, &address)?) {
            (LaneAddress::Name(name), None) => {
                headers.preconditions.check_absent()?;
                (workflows::create_lane(tx, name, &settings)?, true)
            }
            _ => {
                let state = workflows::load_lane(tx, &address)?;
                headers.preconditions.check_change(&state.etag())?;
                (workflows::change_lane_settings(tx, state.lane, &settings)?, false)
            }
        };
        Ok((workflows::with_its_match(tx, lane)?, is_new))
    });
    let (state, is_new) = putting.await?;
    state.reply_to_creation(state.location(), is_new, prefers_minimal)
}

/// Change some of a lane's settings
#[utoipa::path(patch, path = "/lanes/{name}", tag = "lanes", request_body = LaneChanges, responses(
    (status = 200, description = "The lane.", body = LaneView),
))]
pub(super) async fn update_lane(
    State(app): Shared,
    Lane(address): Lane,
    Write(changes, headers): Write<LaneChanges>,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let changing = app.store.change(move |tx| {
        let state = workflows::load_lane(tx, &address)?;
        headers.preconditions.check_change(&state.etag())?;
        let lane = workflows::change_lane(tx, &state, &changes)?;
        workflows::with_its_match(tx, lane)
    });
    changing.await?.reply_to_write(prefers_minimal)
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
    let reading = app.store.read(move |tx| workflows::load_lane(tx, &address));
    reading.await?.reply(&preconditions)
}

/// Delete a lane
///
/// Its visit ends, and its match stays as it is. Its token is revoked, with the match tokens that its holder could have fetched.
#[utoipa::path(delete, path = "/lanes/{name}", tag = "lanes", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_lane(
    State(app): Shared,
    Lane(address): Lane,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    let deleting = app.store.change(move |tx| {
        let state = workflows::load_lane(tx, &address)?;
        headers.preconditions.check_change(&state.etag())?;
        workflows::delete_lane(tx, state.lane)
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
    let _permit = app.list_limiter.acquire(1).await?;
    // A centre has few enough lanes to sort them all.
    let mut all =
        pin!(app.store.list::<LaneRecord>(Search::new(Kind::Lane, Vec::new()), usize::MAX))
            .try_concat()
            .await?;
    all.retain(|(_, lane)| {
        paging.cursor.as_ref().is_none_or(|end| lane.name.sort_key() > end.sort_key())
    });
    all.sort_by_cached_key(|(_, lane)| lane.name.sort_key());
    let (page, rest) =
        all.split_at(all.len().min(paging.limit.map_or(DEFAULT_LIMIT, |limit| limit.0)));

    let mut lanes = Vec::new();
    for batch in page.chunks(MatchRecord::BATCH_SIZE) {
        let ids: Vec<_> = batch.iter().map(|(_, lane)| lane.id).collect();
        let reading = app.store.read(move |tx| {
            let found = ids.iter().filter_map(|&id| tx.find(id).transpose());
            Vec::from_iter(found.map(|lane| workflows::with_its_match(tx, lane?)))
                .into_iter()
                .collect::<Result<Vec<_>>>()
        });
        lanes.extend(reading.await?.iter().map(LaneView::for_list));
    }
    let next_cursor =
        page.last().filter(|_| !rest.is_empty()).map(|(_, lane)| lane.name.to_string());
    reply::json(&LanePage { lanes, next_cursor })
}
