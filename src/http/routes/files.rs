//! Export and backup.

use std::future::ready;

use axum::{
    body::Body,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    error::Result,
    files::{backup, export},
    games::GameRecord,
    http::{
        Shared,
        daily_backups::BackupStatus,
        reply,
        request::{Filter, Query},
    },
    store::Kind,
};

pub(super) const CSV: &str = "text/csv; charset=utf-8";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ExportQuery {
    /// `all` adds `status,match_id,game_number,tags,guest,plain_date,frame_count,bumpers`, so that an import
    /// keeps those, and leaves out absent, skipped and abandoned games. Guests' games, Baker and Scotch games,
    /// short games and games with bumpers are exported only with `all`.
    #[param(inline)]
    columns: Option<export::MoreColumns>,
}

/// Export games as CSV
///
/// The filters are those of the list. The file imports back to the same games.
#[utoipa::path(get, path = "/games/export", tag = "files", params(Filter, ExportQuery), responses(
    (status = 200, description = "Columns: `id,started_at,bowler,rules,notation,score,seed,rolls`.",
     body = String, content_type = "text/csv"),
))]
pub(super) async fn export_games(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(ExportQuery { columns }): Query<ExportQuery>,
) -> Result<Response> {
    let batches = app.store.list::<GameRecord>(filter.search(Kind::Game, &app), usize::MAX);
    let rows = batches
        .and_then(move |batch| ready(export::rows(batch.iter().map(|(_, game)| game), columns)));
    download("tenpin-games.csv", CSV, &export::header(columns), rows).await
}

/// Back up everything
///
/// A snapshot of the whole store, as JSON lines for `tenpin restore`. Only a whole backup ends in a
/// line with `records` and `crc32`.
#[utoipa::path(get, path = "/backup", tag = "operations", responses(
    (status = 200, description = "The backup.", body = String, content_type = "text/plain"),
))]
pub(super) async fn get_backup(State(app): Shared) -> Result<Response> {
    let permit = app.backup_limiter.acquire(1).await?;
    let bytes = backup::write(app.store.rows().await).inspect(move |_| {
        // The stream owns the permit, so it is held until the download ends.
        let _held = &permit;
    });
    download("tenpin-backup.jsonl", "text/plain; charset=utf-8", "", bytes).await
}

/// See how the daily backups are going
#[utoipa::path(get, path = "/backup/daily", tag = "operations", responses(
    (status = 200, description = "What this server's `--backup-dir` holds.", body = BackupStatus),
))]
pub(super) async fn get_daily_backups(State(app): Shared) -> Result<Response> {
    reply::json(&app.daily_backups.status())
}

/// Streams `start` and then `rest` as a file. It waits for the first part of `rest` before replying,
/// because once a reply has begun, a failure can only cut it off and not explain itself.
pub(super) async fn download(
    name: &str,
    content_type: &'static str,
    start: &str,
    rest: impl Stream<Item = Result<Vec<u8>>> + Send + 'static,
) -> Result<Response> {
    let mut rest = Box::pin(rest.fuse());
    let start = [start.into(), rest.try_next().await?.unwrap_or_default()];
    let file = Body::from_stream(stream::iter(start.map(Ok)).chain(rest));
    Ok(attachment(name, content_type, file))
}

pub(super) fn csv_download(name: &str, file: Vec<u8>) -> Response {
    attachment(name, CSV, file.into())
}

fn attachment(name: &str, content_type: &'static str, file: Body) -> Response {
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    (disposition, reply::typed(content_type, file)).into_response()
}
