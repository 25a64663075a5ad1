//! The standings of a tournament's event, as JSON, as CSV and as a stream.

use std::sync::Arc;

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::{
    events::{event_schema, watch_topic},
    files::csv_download,
    standings::Format,
};
use crate::{
    error::Result,
    files::tournament::standings_csv,
    http::{
        Shared,
        feeds::{self, Topic},
        reply::{resource::json_with_etag, to_json},
        request::{Event, Id, Preconditions, Query},
    },
    store::{Kind, Store},
    tournaments::{EventStandings, StandingsFilter},
    values::StageNumber,
    workflows::load_event,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct FilterQuery {
    /// That stage alone.
    #[param(value_type = Option<u8>, minimum = 1, maximum = 6)]
    stage: Option<StageNumber>,
    /// That division alone, with its own places and prizes. Give its name or its number.
    division: Option<String>,
}

impl From<FilterQuery> for StandingsFilter {
    fn from(query: FilterQuery) -> Self {
        Self { stage: query.stage.map(StageNumber::get), division: query.division }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct FormatQuery {
    #[param(inline)]
    format: Option<Format>,
}

/// An event's standings
#[utoipa::path(get, path = "/tournaments/{id}/events/{e}/standings", tag = "tournaments", params(FilterQuery, FormatQuery), responses(
    (status = 200, description = "The standings.", content((EventStandings = "application/json"), (String = "text/csv"))),
    (status = 304, description = "They have not changed."),
))]
pub(super) async fn get_event_standings(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    (Query(filter), Query(query)): (Query<FilterQuery>, Query<FormatQuery>),
    preconditions: Preconditions,
) -> Result<Response> {
    let (tournament, event) = app.store.read(move |tx| load_event(tx, id, event)).await?;
    let standings = tournament.standings(event, &filter.into())?;
    match query.format {
        Some(Format::Csv) => Ok(csv_download(
            &format!("standings-event-{event}.csv"),
            standings_csv(&tournament.record, &standings)?,
        )),
        _ => json_with_etag(&standings, &preconditions),
    }
}

event_schema!(
    EventStandingsEvent,
    "EventStandings",
    "`standings`, or `deleted`, whose `data` is the tournament's bare id.",
    "The tournament's version."
);

/// Watch an event's standings
///
/// As for a game, with `event: standings`. One comes when one of its games ends, or the tournament changes.
#[utoipa::path(get, path = "/tournaments/{id}/events/{e}/standings/events", tag = "events", params(FilterQuery), responses(
    (status = 200, description = "The stream.", body = EventStandingsEvent, content_type = "text/event-stream"),
))]
pub(super) async fn watch_event_standings(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Query(filter): Query<FilterQuery>,
) -> Result<Response> {
    let filter = StandingsFilter::from(filter);
    let store = app.store.clone();
    let topic = Topic {
        key: Kind::Tournament.key(id),
        view: format!("{event} {filter:?}"),
        read: Arc::new(move || Box::pin(standings_event(store.clone(), id, event, filter.clone()))),
    };
    watch_topic(&app, topic).await
}

async fn standings_event(
    store: Arc<Store>,
    id: Uuid,
    event: usize,
    filter: StandingsFilter,
) -> Result<feeds::Event> {
    let (tournament, event) = store.read(move |tx| load_event(tx, id, event)).await?;
    let record = &tournament.record;
    let json = to_json(&tournament.standings(event, &filter)?)?;
    // A page is removed only by a change to the tournament, so this pair never falls.
    let change_count = (record.version, tournament.pages.values().map(|page| page.version).sum());
    let pages = record.sources(event).into_iter().flat_map(|source| record.pages_of(source));
    Ok(feeds::Event::new(
        "standings",
        change_count,
        &json,
        pages.map(|page| Kind::ResultsPage.key(page.id(id))).collect(),
    ))
}
