//! A tournament's import and export.

use std::sync::Arc;

use axum::{Extension, body::Body, extract::State, http::HeaderMap, response::Response};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::{files::csv_download, league_files::FileQuery, stage_scores::MaxReplaced};
use crate::{
    error::Result,
    files::tournament::{ImportOptions, Report, TournamentFile, accounts_csv, entries_csv},
    http::{
        App, Shared,
        permits::Permit,
        reply::{self, resource::Resource},
        request::{Id, Preconditions, Query, prefers_minimal, process_upload},
    },
    tournaments::TournamentRecord,
    values::{EventNumber, StageNumber},
    workflows::{TournamentEdit, import_tournament_file, load_tournament},
};

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary, examples("Name,Average,Partner,Paid\nAna,169,Bo,yes"))]
struct File(#[expect(dead_code, reason = "it only describes the body")] Vec<u8>);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct TournamentImportQuery {
    /// Report what would happen, and store nothing.
    dry_run: Option<bool>,
    /// The number of the event for rows that name none.
    #[param(value_type = Option<u8>, minimum = 1, maximum = 64)]
    event: Option<EventNumber>,
    /// The stage for rows that name none: 1, unless given.
    #[param(value_type = Option<u8>, minimum = 1, maximum = 6)]
    stage: Option<StageNumber>,
    /// Also add the unknown bowlers who have scores, or whose names are nearly those of known ones.
    add_members: Option<bool>,
    /// In a file of scores, let `Average` replace that of a known bowler.
    overrides: Option<bool>,
    /// Read only the bowlers, and enter them in no event.
    bowlers_only: Option<bool>,
}

/// Import a tournament's entry list, or scores
///
/// Text or a workbook with a row for each bowler. It has `Name`, and any of `Average`, `Event`, `Partner`,
/// `Team`, `Squad`, `Lane`, `Paid` and `Game 1` onwards. An empty cell keeps what is stored, and nothing
/// is removed. Either every row is taken or none is.
#[utoipa::path(
    post, path = "/tournaments/{id}/import", tag = "tournaments", params(TournamentImportQuery, FileQuery, MaxReplaced),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, description = "What was imported.", body = Report)),
)]
pub(super) async fn import_tournament(
    State(app): Shared,
    Id(id): Id,
    (Query(query), Query(file)): (Query<TournamentImportQuery>, Query<FileQuery>),
    Query(max_replaced): Query<MaxReplaced>,
    (permit, preconditions): (Option<Extension<Permit>>, Preconditions),
    headers: HeaderMap,
    body: Body,
) -> Result<Response> {
    let options = ImportOptions {
        event: query.event,
        stage: query.stage,
        add_members: query.add_members == Some(true),
        overrides: query.overrides == Some(true),
        bowlers_only: query.bowlers_only == Some(true),
    };
    let is_dry_run = query.dry_run == Some(true);
    let read =
        move |bytes: &[u8]| TournamentFile::read(bytes, file.encoding, file.sheet.as_deref());
    let import = move |app: Arc<App>, file: TournamentFile| async move {
        let importing = app.store.change_in_bulk(move |tx| {
            permit.as_ref().map(|permit| permit.check(tx)).transpose()?;
            let mut edit = TournamentEdit::begin(tx, id, Permit::authority(permit.as_deref()))?;
            preconditions.check_change(&edit.tournament.record.etag())?;
            let mut report = import_tournament_file(tx, &mut edit, &file, options)?;
            max_replaced.check(&edit)?;
            (_, report.effects) = edit.save(tx, is_dry_run)?;
            if is_dry_run {
                tx.forget_writes();
            }
            Ok(report)
        });
        importing.await
    };
    // This refuses an unknown tournament before the file is uploaded.
    app.store.get::<TournamentRecord>(id).await?;
    reply::json_unless(prefers_minimal(&headers), &process_upload(app, body, read, import).await?)
}

/// Export a tournament's entries and scores
///
/// Importing it into a tournament with the same events gives the same standings. It has nothing private.
#[utoipa::path(get, path = "/tournaments/{id}/export", tag = "tournaments", responses(
    (status = 200, description = "A row for each bowler of each entry and stage.", body = String, content_type = "text/csv"),
))]
pub(super) async fn export_tournament(State(app): Shared, Id(id): Id) -> Result<Response> {
    let _permit = app.list_limiter.acquire(1).await?;
    let tournament = app.store.read(move |tx| load_tournament(tx, id)).await?;
    Ok(csv_download("tournament-scores.csv", entries_csv(&tournament)?))
}

/// Export a tournament's fees, payments, payouts and contacts
///
/// Amounts are in the currency's main unit, such as dollars.
#[utoipa::path(get, path = "/tournaments/{id}/export/accounts", tag = "tournaments", responses(
    (status = 200, description = "A row for each bowler.", body = String, content_type = "text/csv"),
))]
pub(super) async fn export_tournament_accounts(State(app): Shared, Id(id): Id) -> Result<Response> {
    let _permit = app.list_limiter.acquire(1).await?;
    let tournament = app.store.read(move |tx| load_tournament(tx, id)).await?;
    Ok(reply::never_cached(csv_download("tournament-accounts.csv", accounts_csv(&tournament)?)))
}
