//! A tournament's events, with their entries, drawn teams and side brackets.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    batches::in_item,
    tournaments::{MAX_BYTES, change, change_with, check_part},
};
use crate::{
    error::Result,
    http::{
        Shared,
        reply::{resource::json_with_etag, tournament::TournamentView},
        request::{DryRun, EmptyBody, Event, Id, Number, Preconditions, Write},
    },
    tournaments::{
        EntryFields, EventFields, SideBracketFields, SideBrackets, TeamDraw, Tournament,
    },
    values::{EntryNumber, EventNumber, check_count},
    workflows::load_event,
};

fn entry_part(event: EventNumber, number: usize) -> String {
    format!("events[{}].entries[{}]", event.index(), number - 1)
}

/// Add an event
#[utoipa::path(
    post, path = "/tournaments/{id}/events", tag = "tournaments", request_body = EventFields,
    params(DryRun),
    responses((status = 200, description = "The tournament, whose last event is the new one.", body = TournamentView)),
)]
pub(super) async fn add_event(
    State(app): Shared,
    Id(id): Id,
    Write(new, headers): Write<EventFields, MAX_BYTES>,
) -> Result<Response> {
    change(&app, id, headers, move |Tournament { record, .. }| {
        new.add_to(record)?;
        check_part(record, format!("events[{}]", record.events.len() - 1))
    })
    .await
}

/// Change an event
///
/// A change that its scores would not fit, such as fewer games or another format, is refused.
#[utoipa::path(
    patch, path = "/tournaments/{id}/events/{e}", tag = "tournaments", request_body = EventFields,
    params(DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn update_event(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Write(changes, headers): Write<EventFields, MAX_BYTES>,
) -> Result<Response> {
    change(&app, id, headers, move |Tournament { record, .. }| {
        let event = record.event_in_path(event)?;
        changes.apply(record, event)?;
        check_part(record, format!("events[{}]", event.index()))
    })
    .await
}

/// Delete an event and its scores
///
/// The events after it are renumbered, so this needs `If-Match`.
#[utoipa::path(
    delete, path = "/tournaments/{id}/events/{e}", tag = "tournaments",
    params(DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn delete_event(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let is_guarded = headers.require_if_match("event");
    change_with(&app, id, headers, move |tx, editing| {
        let event = editing.tournament.record.event_in_path(event)?;
        is_guarded.clone()?;
        editing.delete_event(tx, event).map(|()| None)
    })
    .await
}

/// Add an entry
#[utoipa::path(
    post, path = "/tournaments/{id}/events/{e}/entries", tag = "tournaments", request_body = EntryFields,
    params(DryRun),
    responses((status = 200, description = "The tournament, in which the event's last entry is the new one.", body = TournamentView)),
)]
pub(super) async fn add_event_entry(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Write(new, headers): Write<EntryFields>,
) -> Result<Response> {
    change(&app, id, headers, move |Tournament { record, .. }| {
        let event = record.event_in_path(event)?;
        new.add_to(record, event)?;
        check_part(record, entry_part(event, record.events[event].entries.len()))
    })
    .await
}

/// Change an entry
#[utoipa::path(
    patch, path = "/tournaments/{id}/events/{e}/entries/{n}", tag = "tournaments", request_body = EntryFields,
    params(("n" = u16, Path, description = "The entry's number.", minimum = 1, maximum = 2000), DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn update_event_entry(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Number(number): Number<usize>,
    Write(changes, headers): Write<EntryFields>,
) -> Result<Response> {
    change(&app, id, headers, move |tournament| {
        let event = tournament.record.event_in_path(event)?;
        changes.apply(tournament, event, number).map_err(|error| {
            match error.place.field.as_deref() {
                Some("entry_number") => error.in_path(),
                _ => error,
            }
        })?;
        check_part(&tournament.record, entry_part(event, number))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"entries": [{"entry_number": 1, "changes": {"lane": 7}}]})))]
pub(super) struct EntryBatch {
    #[schema(max_items = 2000)]
    entries: Vec<EntryBatchItem>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct EntryBatchItem {
    #[schema(value_type = u16, minimum = 1, maximum = 2000)]
    entry_number: EntryNumber,
    changes: EntryFields,
}

/// Change several entries
///
/// Either all of them are changed or none is. This assigns lanes, or swaps two bowlers between teams.
#[utoipa::path(
    patch, path = "/tournaments/{id}/events/{e}/entries", tag = "tournaments", request_body = EntryBatch,
    params(DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn update_event_entries(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Write(sent, headers): Write<EntryBatch, MAX_BYTES>,
) -> Result<Response> {
    check_count("entries", sent.entries.len(), EntryNumber::MAX)?;
    change(&app, id, headers, move |tournament| {
        let event = tournament.record.event_in_path(event)?;
        for (index, item) in sent.entries.iter().enumerate() {
            item.changes
                .apply(tournament, event, item.entry_number.get())
                .map_err(in_item("entries", index))?;
        }
        Ok(())
    })
    .await
}

/// Draw teams from those who came
///
/// It replaces the event's entries, and fixes their averages. Once a singles event has begun, it keeps the
/// entries with their scores and averages, and withdraws those who are not named.
#[utoipa::path(
    post, path = "/tournaments/{id}/events/{e}/draw", tag = "tournaments", request_body = TeamDraw,
    params(DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn draw_teams(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Write(draw, headers): Write<TeamDraw>,
) -> Result<Response> {
    let seed = rand::random();
    change(&app, id, headers, move |tournament| {
        let event = tournament.record.event_in_path(event)?;
        draw.apply(tournament, event, seed)
    })
    .await
}

/// Read an event's side brackets
#[utoipa::path(get, path = "/tournaments/{id}/events/{e}/side-brackets", tag = "tournaments", responses(
    (status = 200, description = "Its brackets, as far as the scores go.", body = SideBrackets),
    (status = 304, description = "They have not changed."),
))]
pub(super) async fn get_side_brackets(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    preconditions: Preconditions,
) -> Result<Response> {
    let (tournament, event) = app.store.read(move |tx| load_event(tx, id, event)).await?;
    json_with_etag(&tournament.side_brackets(event), &preconditions)
}

/// Set the terms and entries of a pot of side brackets
///
/// The number after the last adds a pot. Changing its entries undoes its draw, which is refused once a
/// bracket has a score.
#[utoipa::path(
    put, path = "/tournaments/{id}/events/{e}/side-brackets/{n}", tag = "tournaments", request_body = SideBracketFields,
    params(("n" = u16, Path, description = "The pot's number.", minimum = 1, maximum = 16), DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn put_side_brackets(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Number(number): Number<usize>,
    Write(terms, headers): Write<SideBracketFields>,
) -> Result<Response> {
    change(&app, id, headers, move |tournament| {
        let event = tournament.record.event_in_path(event)?;
        tournament.put_side_brackets(event, number, &terms)
    })
    .await
}

/// Delete a pot of side brackets
///
/// The pots after it are renumbered, so this needs `If-Match`.
#[utoipa::path(
    delete, path = "/tournaments/{id}/events/{e}/side-brackets/{n}", tag = "tournaments",
    params(("n" = u16, Path, description = "The pot's number.", minimum = 1, maximum = 16), DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn delete_side_brackets(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Number(number): Number<usize>,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let is_guarded = headers.require_if_match("pot");
    change(&app, id, headers, move |tournament| {
        let event = tournament.record.event_in_path(event)?;
        tournament.remove_side_brackets(event, number)?;
        is_guarded.clone()
    })
    .await
}

/// Draw a pot of side brackets
///
/// It fills as many brackets of eight as it can. It can be drawn again until a bracket has a score.
#[utoipa::path(
    post, path = "/tournaments/{id}/events/{e}/side-brackets/{n}/draw", tag = "tournaments",
    params(("n" = u16, Path, description = "The pot's number.", minimum = 1, maximum = 16), DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn draw_side_brackets(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Number(number): Number<usize>,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let seed = rand::random();
    change(&app, id, headers, move |tournament| {
        let event = tournament.record.event_in_path(event)?;
        tournament.draw_side_brackets(event, number, seed)
    })
    .await
}
