//! A league's import and export.

use std::sync::Arc;

use axum::{Extension, body::Body, extract::State, http::HeaderMap, response::Response};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::files::csv_download;
use crate::{
    error::Result,
    files::{
        import::{DateOrder, NamedEncoding},
        league::{ImportOptions, LeagueFile, Report, Roster, averages_csv, roster_csv, scores_csv},
    },
    http::{
        App, Shared,
        permits::Permit,
        reply::{self, resource::Resource},
        request::{Id, Preconditions, Query, prefers_minimal, process_upload},
    },
    leagues::LeagueRecord,
    matches::MatchRecord,
    store::let_others_run,
    workflows::{SeasonEdit, import_league_file, load_season},
};

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary, examples("Team,Bowler,Average\nPin Pals,Ana,150"))]
struct File(#[expect(dead_code, reason = "it only describes the body")] Vec<u8>);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct FileQuery {
    /// A workbook's sheet. Unless given, it is the first that has a header.
    pub sheet: Option<String>,
    /// A text file's encoding, such as `windows-1250`.
    #[param(value_type = Option<String>)]
    pub encoding: Option<NamedEncoding>,
}

impl FileQuery {
    fn reader(self) -> impl FnOnce(&[u8]) -> Result<LeagueFile> {
        move |bytes| LeagueFile::read(bytes, self.encoding, self.sheet.as_deref())
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LeagueImportQuery {
    /// Report what would happen, and store nothing.
    dry_run: Option<bool>,
    /// Add unknown bowlers as new members. In a roster, also add unknown teams.
    add_members: Option<bool>,
    /// In a file of scores, let `Average` and `Handicap` replace the league's own figures.
    overrides: Option<bool>,
    /// Change only the bowlers and games that the file has, and keep the rest of each stored recap.
    merge: Option<bool>,
    /// Whether the day or the month comes first. It is needed only if no date in the file settles that.
    #[param(inline)]
    dates: Option<DateOrder>,
}

/// Import a league's scores, or its roster
///
/// Text or a workbook with the columns `Week`, `Team`, `Bowler` and one for each game, starting
/// with `Game 1`. A team's rows for a week replace its recap for that week, unless `merge` is set.
/// A file with no games is a roster. Either every row is taken or none is.
#[utoipa::path(
    post, path = "/leagues/{id}/import", tag = "leagues", params(LeagueImportQuery, FileQuery),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, description = "What was imported.", body = Report)),
)]
pub(super) async fn import_league(
    State(app): Shared,
    Id(id): Id,
    (Query(query), Query(file)): (Query<LeagueImportQuery>, Query<FileQuery>),
    (permit, preconditions): (Option<Extension<Permit>>, Preconditions),
    headers: HeaderMap,
    body: Body,
) -> Result<Response> {
    let options = ImportOptions {
        add_members: query.add_members == Some(true),
        overrides: query.overrides == Some(true),
        merge: query.merge == Some(true),
        dates: query.dates,
    };
    let import = move |app: Arc<App>, file: LeagueFile| async move {
        let importing = app.store.change_in_bulk(move |tx| {
            permit.as_ref().map(|permit| permit.check(tx)).transpose()?;
            let mut edit = SeasonEdit::begin(tx, id, Permit::authority(permit.as_deref()))?;
            preconditions.check_change(&edit.season.etag())?;
            let mut report = import_league_file(tx, &mut edit, &file, options)?;
            let is_dry_run = query.dry_run == Some(true);
            (_, report.effects) = edit.save_or_preview(tx, is_dry_run)?;
            if is_dry_run {
                tx.forget_writes();
            }
            Ok(report)
        });
        importing.await
    };
    // This refuses an unknown league before the file is uploaded.
    app.store.get::<LeagueRecord>(id).await?;
    reply::json_unless(
        prefers_minimal(&headers),
        &process_upload(app, body, file.reader(), import).await?,
    )
}

/// Read a roster for a new league
///
/// A file with the columns `Team`, `Bowler` and `Average`. Nothing is stored.
#[utoipa::path(
    post, path = "/leagues/roster", tag = "leagues", params(FileQuery),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, description = "Its teams and members.", body = Roster)),
)]
pub(super) async fn read_roster(
    State(app): Shared,
    Query(file): Query<FileQuery>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response> {
    let read = move |bytes: &[u8]| Roster::of(&file.reader()(bytes)?);
    reply::json_unless(
        prefers_minimal(&headers),
        &process_upload(app, body, read, async |_, roster| Ok(roster)).await?,
    )
}

/// Export a league's scores
#[utoipa::path(get, path = "/leagues/{id}/export", tag = "leagues", responses(
    (status = 200, description = "A row for each bowler's night.", body = String, content_type = "text/csv"),
))]
pub(super) async fn export_league(State(app): Shared, Id(id): Id) -> Result<Response> {
    let _permit = app.list_limiter.acquire(1).await?;
    let league: LeagueRecord = app.store.get(id).await?;
    let mut matches = Vec::new();
    // Reading a week at a time lets balls on the lanes get through in between.
    for week in league.weeks_with_matches() {
        let ids = Vec::from_iter(league.match_ids(week));
        matches.extend(app.store.read(move |tx| tx.find_all::<MatchRecord>(ids.clone())).await?);
        let_others_run().await;
    }
    Ok(csv_download("league-scores.csv", scores_csv(&league, &matches)?))
}

/// Export a league's roster
///
/// It has the members' private details, and `POST /leagues/roster` reads it back.
#[utoipa::path(get, path = "/leagues/{id}/export/roster", tag = "leagues", responses(
    (status = 200, description = "A row for each member.", body = String, content_type = "text/csv"),
))]
pub(super) async fn export_roster(State(app): Shared, Id(id): Id) -> Result<Response> {
    let league: LeagueRecord = app.store.get(id).await?;
    Ok(csv_download("league-roster.csv", roster_csv(&league)?))
}

/// Export a league's final averages
///
/// They are those of the latest standings, with each member's private association id.
#[utoipa::path(get, path = "/leagues/{id}/export/averages", tag = "leagues", responses(
    (status = 200, description = "A row for each member.", body = String, content_type = "text/csv"),
))]
pub(super) async fn export_averages(State(app): Shared, Id(id): Id) -> Result<Response> {
    let _permit = app.list_limiter.acquire(1).await?;
    let season = app.store.read(move |tx| load_season(tx, id)).await?;
    let file = averages_csv(&season.league, &season.standings_after(None)?)?;
    Ok(csv_download("league-averages.csv", file))
}
