//! A tournament's settings, bowlers and accounts.

use axum::{extract::State, http::StatusCode, response::Response};
use uuid::Uuid;

use crate::{
    error::{Error, Result},
    http::{
        App, Shared,
        permits::forbidden,
        reply::{
            self,
            resource::{Resource, json_with_etag},
            tournament::TournamentView,
        },
        request::{DryRun, EmptyBody, Id, Number, Preconditions, Write, WriteHeaders},
    },
    store::Transaction,
    tournaments::{
        EntrantFields, NewTournament, Tournament, TournamentAccounts, TournamentChanges,
        TournamentEffects, TournamentRecord,
    },
    values::CompetitionId,
    workflows::{self, TournamentEdit, load_tournament},
};

/// The limit on a body that may list every bowler or entry.
pub(super) const MAX_BYTES: usize = 512 * 1024;

/// Applies `edit` to a tournament, and updates the matches that this affects. A repeated request skips `edit`.
pub(super) async fn edit_tournament<T: Default + Send + 'static>(
    app: &App,
    id: Uuid,
    headers: WriteHeaders,
    edit: impl Fn(&mut Transaction, &mut TournamentEdit) -> Result<T> + Send + Sync + 'static,
) -> Result<(Tournament, Option<TournamentEffects>, T)> {
    let changing = app.store.change(move |tx| {
        headers.check_access(tx)?;
        let mut editing = TournamentEdit::begin(tx, id, headers.authority())?;
        let output = match headers.admit(&mut editing.tournament.record)? {
            true => edit(tx, &mut editing)?,
            false => T::default(),
        };
        let (tournament, effects) = editing.save(tx, headers.is_dry_run)?;
        headers.discard_if_dry_run(tx);
        Ok((tournament, effects, output))
    });
    changing.await
}

/// Like [`edit_tournament`], and replies with the tournament. `edit` may return lanes that are busy.
pub(super) async fn change_with(
    app: &App,
    id: Uuid,
    headers: WriteHeaders,
    edit: impl Fn(&mut Transaction, &mut TournamentEdit) -> Result<Option<Vec<usize>>>
    + Send
    + Sync
    + 'static,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let (tournament, effects, busy_lanes) = edit_tournament(app, id, headers, edit).await?;
    tournament.record.reply_with(&Preconditions::default(), |record| {
        let mut view = TournamentView::from(record);
        view.effects = effects;
        view.busy_lanes = busy_lanes;
        reply::json_unless(prefers_minimal, &view)
    })
}

/// Like [`change_with`], for an edit that needs only the tournament.
pub(super) async fn change(
    app: &App,
    id: Uuid,
    headers: WriteHeaders,
    edit: impl Fn(&mut Tournament) -> Result<()> + Send + Sync + 'static,
) -> Result<Response> {
    change_with(app, id, headers, move |_, editing| edit(&mut editing.tournament).map(|()| None))
        .await
}

/// Checks a tournament after a request whose body was only the `part` of it, such as `events[2]`.
pub(super) fn check_part(record: &TournamentRecord, part: String) -> Result<()> {
    record.check().map_err(|error| error.relative_to(&part))
}

/// Create a tournament
///
/// The body may have up to 512 KiB.
#[utoipa::path(post, path = "/tournaments", tag = "tournaments", request_body = NewTournament, responses(
    (status = 201, description = "The new tournament.", body = TournamentView),
    (status = 200, description = "A repeated key: the tournament that it created.", body = TournamentView),
))]
pub(super) async fn create_tournament(
    State(app): Shared,
    Write(new, headers): Write<NewTournament, MAX_BYTES>,
) -> Result<Response> {
    app.create(new.into_record(headers.new_id()?, app.time_zone)?, headers).await
}

/// Read a tournament
#[utoipa::path(get, path = "/tournaments/{id}", tag = "tournaments", responses(
    (status = 200, description = "The tournament, with its bowlers, events and entries.", body = TournamentView),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_tournament(
    State(app): Shared,
    Id(id): Id,
    preconditions: Preconditions,
) -> Result<Response> {
    app.store.get::<TournamentRecord>(id).await?.reply(&preconditions)
}

/// Change a tournament's settings
#[utoipa::path(patch, path = "/tournaments/{id}", tag = "tournaments", params(DryRun), request_body = TournamentChanges, responses(
    (status = 200, description = "The tournament.", body = TournamentView),
))]
pub(super) async fn update_tournament(
    State(app): Shared,
    Id(id): Id,
    Write(changes, headers): Write<TournamentChanges>,
) -> Result<Response> {
    if headers.permit.is_some() && changes.sets_lanes() {
        return Err(forbidden().within("lanes"));
    }
    change_with(&app, id, headers, move |tx, editing| {
        let settings = &mut editing.tournament.record.settings;
        let old_lanes = settings.lanes.clone();
        changes.apply(settings)?;
        workflows::take_back_lanes(
            tx,
            CompetitionId::Tournament(id),
            &old_lanes - &settings.lanes,
        )?;
        Ok(None)
    })
    .await
}

/// Delete a tournament and its matches
#[utoipa::path(delete, path = "/tournaments/{id}", tag = "tournaments", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_tournament(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    let deleting = app.store.change_in_bulk(move |tx| {
        let tournament = load_tournament(tx, id)?;
        headers.preconditions.check_change(&tournament.record.etag())?;
        workflows::delete_tournament(tx, tournament)
    });
    deleting.await.map(|()| StatusCode::NO_CONTENT)
}

/// Add a bowler to a tournament
#[utoipa::path(post, path = "/tournaments/{id}/bowlers", tag = "tournaments", request_body = EntrantFields, responses(
    (status = 200, description = "The tournament, whose last bowler is the new one.", body = TournamentView),
))]
pub(super) async fn add_tournament_bowler(
    State(app): Shared,
    Id(id): Id,
    Write(new, headers): Write<EntrantFields>,
) -> Result<Response> {
    change(&app, id, headers, move |Tournament { record, .. }| {
        new.add_to(record)?;
        check_part(record, format!("bowlers[{}]", record.bowlers.len() - 1))
    })
    .await
}

/// Change a tournament's bowler
///
/// A new average rescores their entries, except those that have their own.
#[utoipa::path(
    patch, path = "/tournaments/{id}/bowlers/{n}", tag = "tournaments", request_body = EntrantFields,
    params(("n" = u16, Path, description = "The bowler's number.", minimum = 1, maximum = 1000), DryRun),
    responses((status = 200, description = "The tournament.", body = TournamentView)),
)]
pub(super) async fn update_tournament_bowler(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number<usize>,
    Write(changes, headers): Write<EntrantFields>,
) -> Result<Response> {
    change(&app, id, headers, move |Tournament { record, .. }| {
        let number = record.bowler_number("bowler_number", number).map_err(Error::in_path)?;
        changes.apply(record, number);
        check_part(record, format!("bowlers[{}]", number.index()))
    })
    .await
}

/// Read a tournament's fees, payments, payouts and contacts
#[utoipa::path(get, path = "/tournaments/{id}/accounts", tag = "tournaments", responses(
    (status = 200, description = "A line for each event, and one for each bowler.", body = TournamentAccounts),
    (status = 304, description = "They have not changed."),
))]
pub(super) async fn get_tournament_accounts(
    State(app): Shared,
    Id(id): Id,
    preconditions: Preconditions,
) -> Result<Response> {
    let tournament = app.store.read(move |tx| load_tournament(tx, id)).await?;
    json_with_etag(&tournament.accounts(), &preconditions).map(reply::never_cached)
}
