//! Running a stage of a tournament: its field, its roll-offs and its lanes.

use axum::{extract::State, response::Response};

use super::tournaments::{change, change_with};
use crate::{
    error::Result,
    http::{
        Shared,
        reply::tournament::TournamentView,
        request::{DryRun, EmptyBody, Event, Id, Number, Stage, Write},
    },
    tournaments::{LaneStart, NewRollOff, StageStart},
};

/// Start a later stage
///
/// It fixes the field and the seeds, from the standings of the stage before. No later correction changes them.
#[utoipa::path(
    post, path = "/tournaments/{id}/events/{e}/stages/{s}/start", tag = "tournaments", request_body = Option<StageStart>,
    params(DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn start_stage(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Stage(stage): Stage,
    Write(start, headers): Write<StageStart>,
) -> Result<Response> {
    change(&app, id, headers, move |tournament| {
        let at = tournament.record.stage_in_path(event, stage)?;
        start.apply(tournament, at)
    })
    .await
}

/// Take back a stage's start
///
/// It and the stages after it must have no scores.
#[utoipa::path(
    delete, path = "/tournaments/{id}/events/{e}/stages/{s}/start", tag = "tournaments",
    params(DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn undo_stage_start(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Stage(stage): Stage,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    change(&app, id, headers, move |tournament| {
        let at = tournament.record.stage_in_path(event, stage)?;
        tournament.record.undo_start(at)
    })
    .await
}

/// Record a roll-off
///
/// It settles a tie for a place, or a tied match. It replaces any roll-off between the same entries.
#[utoipa::path(
    post, path = "/tournaments/{id}/events/{e}/stages/{s}/roll-offs", tag = "tournaments", request_body = NewRollOff,
    params(DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn add_roll_off(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Stage(stage): Stage,
    Write(roll_off, headers): Write<NewRollOff>,
) -> Result<Response> {
    change(&app, id, headers, move |tournament| {
        let at = tournament.record.stage_in_path(event, stage)?;
        roll_off.apply(tournament, at)
    })
    .await
}

/// Delete a roll-off
///
/// The roll-offs after it are renumbered, so this needs `If-Match`.
#[utoipa::path(
    delete, path = "/tournaments/{id}/events/{e}/stages/{s}/roll-offs/{n}", tag = "tournaments",
    params(("n" = u16, Path, description = "The roll-off's number.", minimum = 1, maximum = 200), DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn delete_roll_off(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Stage(stage): Stage,
    Number(number): Number<usize>,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let is_guarded = headers.require_if_match("roll-off");
    change(&app, id, headers, move |tournament| {
        let at = tournament.record.stage_in_path(event, stage)?;
        tournament.record.remove_roll_off(at, number)?;
        is_guarded.clone()
    })
    .await
}

/// Start a stage on the lanes
///
/// In `pins`, the entries on each lane get a match. In any other kind, the next round's pairings do. A match is
/// made even if its lane is busy, so it can be scored from a phone. Sending this again fills the lanes that
/// have come free, and moves the games of entries whose lanes have changed.
#[utoipa::path(
    post, path = "/tournaments/{id}/events/{e}/stages/{s}/lanes", tag = "tournaments", request_body = Option<LaneStart>,
    responses((status = 200, description = "The tournament, with `busy_lanes`.", body = TournamentView)),
)]
pub(super) async fn start_stage_on_lanes(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Stage(stage): Stage,
    Write(start, mut headers): Write<LaneStart>,
) -> Result<Response> {
    // Starting twice is harmless, and a repeated request must run again to find out which lanes are busy.
    headers.retries.clear();
    change_with(&app, id, headers, move |tx, editing| {
        let at = editing.tournament.record.stage_in_path(event, stage)?;
        editing.start_on_lanes(tx, at, &start).map(Some)
    })
    .await
}

/// Take a stage off the lanes
///
/// Its matches are not ended, so their games can still be bowled or typed.
#[utoipa::path(
    delete, path = "/tournaments/{id}/events/{e}/stages/{s}/lanes", tag = "tournaments",
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn free_stage_lanes(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Stage(stage): Stage,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    change_with(&app, id, headers, move |tx, editing| {
        let at = editing.tournament.record.stage_in_path(event, stage)?;
        editing.free_lanes(tx, at).map(|()| None)
    })
    .await
}
