//! Opening, changing and listing visits.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use utoipa::{
    IntoParams, ToSchema,
    openapi::path::{Parameter, ParameterIn},
};

use super::{
    files::{CSV, download},
    lists::{self, Limit, Paging},
};
use crate::{
    centre::{BookingList, ONLY_ID},
    error::Result,
    files::visit_report,
    http::{
        Shared,
        reply::{resource::Resource, visit::VisitView},
        request::{Filter, Id, Lane, Preconditions, Query, Write},
    },
    lanes::{NewVisit, VisitChanges, VisitRecord, VisitState},
    store::{Kind, Position, Store},
    values::{Bounded, Retry},
    workflows,
};

/// Open a visit on a lane
///
/// A group that is bowling there goes on under this visit, and a finished match is taken off the lane.
/// A lane has one visit from staff at a time.
#[utoipa::path(post, path = "/lanes/{name}/visits", tag = "visits", request_body = Option<NewVisit>, responses(
    (status = 201, description = "The new visit.", body = VisitView),
    (status = 200, description = "A repeated key: the visit that it opened.", body = VisitView),
))]
pub(super) async fn open_visit(
    State(app): Shared,
    Lane(address): Lane,
    Write(new, headers): Write<NewVisit>,
) -> Result<Response> {
    let id = headers.new_id()?;
    let prefers_minimal = headers.prefers_minimal;
    let opening = app.store.change(move |tx| {
        if let Some(stored) = tx.find::<VisitRecord>(id)? {
            return match headers.is_among(&stored.retry_keys)? {
                true => Ok((workflows::load_visit(tx, id)?, false)),
                false => Err(Retry::reused()),
            };
        }
        let mut booked = None;
        if let Some(booking_id) = new.booking_id {
            let mut list: BookingList = tx.find(ONLY_ID)?.unwrap_or_default();
            booked = Some(list.remove(booking_id)?.into_visit_terms());
            tx.put(list);
        }
        let state = workflows::load_lane(tx, &address)?;
        headers.preconditions.check_change(&state.etag())?;
        let mut visit = new.to_record(id, &state.lane, booked);
        visit.retry_keys.extend(headers.retries.first().copied());
        workflows::open_visit(tx, state, visit)?;
        Ok((workflows::load_visit(tx, id)?, true))
    });
    let (state, is_new) = opening.await?;
    state.reply_to_creation(format!("/visits/{id}"), is_new, prefers_minimal)
}

/// Read a visit
#[utoipa::path(get, path = "/visits/{id}", tag = "visits", responses(
    (status = 200, description = "The visit.", body = VisitView),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_visit(
    State(app): Shared,
    Id(id): Id,
    preconditions: Preconditions,
) -> Result<Response> {
    app.store.read(move |tx| workflows::load_visit(tx, id)).await?.reply(&preconditions)
}

/// Change, move or end a visit
///
/// Giving a limit to a visit that began by itself makes it one that staff opened.
#[utoipa::path(patch, path = "/visits/{id}", tag = "visits", request_body = VisitChanges, responses(
    (status = 200, description = "The visit.", body = VisitView),
))]
pub(super) async fn update_visit(
    State(app): Shared,
    Id(id): Id,
    Write(changes, headers): Write<VisitChanges>,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let changing = app.store.change(move |tx| {
        let state = workflows::load_visit(tx, id)?;
        headers.preconditions.check_change(&state.etag())?;
        workflows::change_visit(tx, &state, &changes)
    });
    changing.await?.reply_to_write(prefers_minimal)
}

struct DateFilter;

impl IntoParams for DateFilter {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        Filter::parameters_but(&[
            "bowler",
            "status",
            "rules",
            "tag",
            "match_id",
            "league_id",
            "tournament_id",
        ])
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Format {
    Json,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct VisitQuery {
    /// `csv` downloads every visit in the period, and takes no notice of `limit` or `cursor`.
    #[param(inline)]
    format: Option<Format>,
    #[param(value_type = Option<u16>, minimum = 1, maximum = 500, default = 500)]
    limit: Option<Limit>,
    /// The `next_cursor` of the page before.
    #[param(inline)]
    cursor: Option<Position>,
}

#[derive(Serialize, ToSchema)]
struct VisitPage {
    visits: Vec<VisitView>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// List visits
///
/// This is the day's report. `from` and `to` go by `started_at`, and the latest comes first.
#[utoipa::path(get, path = "/visits", tag = "visits", params(DateFilter, VisitQuery), responses(
    (status = 200, description = "A page of visits, or the file.",
     content((VisitPage = "application/json"), (String = "text/csv"))),
))]
pub(super) async fn list_visits(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(VisitQuery { format, limit, cursor }): Query<VisitQuery>,
) -> Result<Response> {
    if format == Some(Format::Csv) {
        let zone = filter.zone(&app);
        let store = app.store.clone();
        let batches = app.store.list::<VisitRecord>(filter.search(Kind::Visit, &app), usize::MAX);
        let rows = batches.and_then(move |batch| {
            let store = store.clone();
            let visits = Vec::from_iter(batch.into_iter().map(|(_, visit)| visit));
            async move { visit_report::rows(&with_matches(&store, visits).await?, zone) }
        });
        return download("tenpin-visits.csv", CSV, &visit_report::header(), rows).await;
    }
    let permit = app.list_limiter.acquire(1).await?;
    // By default a page is large enough for a busy centre's whole day.
    let paging = Paging { limit: limit.or(Some(Bounded(500))), cursor };
    let (visits, next_cursor) = lists::page(&app, filter, paging, VisitRecord::clone).await?;
    let visits = with_matches(&app.store, visits).await?.iter().map(VisitView::from).collect();
    lists::send(&VisitPage { visits, next_cursor }, permit)
}

/// Only a visit whose match is still on a lane has one, so there are at most as many reads as lanes.
async fn with_matches(store: &Arc<Store>, visits: Vec<VisitRecord>) -> Result<Vec<VisitState>> {
    let mut states = Vec::with_capacity(visits.len());
    for visit in visits {
        states.push(match visit.match_id {
            Some(_) => store.read(move |tx| workflows::load_visit(tx, visit.id)).await?,
            None => VisitState { visit, current_match: None },
        });
    }
    Ok(states)
}
