//! Import, export and backup.

use std::future::ready;

use axum::{
    body::Body,
    extract::State,
    http::{HeaderMap, header},
    response::{IntoResponse, Response},
};
use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    error::{Error, LineNote, Result},
    files::{backup, export, import},
    games::GameRecord,
    http::{
        Shared, reply,
        request::{Filter, Query, check_length, prefers_minimal, read_body},
    },
    scoring::Rules,
    store::Kind,
    values::{Name, Time},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ImportQuery {
    /// For rows that name no bowler.
    bowler: Option<Name>,
    /// For rows that name no rules.
    rules: Option<Rules>,
    /// Needed only when the file's own dates do not show their order.
    #[param(inline)]
    dates: Option<import::DateOrder>,
    /// Report what would happen, and store nothing.
    dry_run: Option<bool>,
}

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary, examples("Ana: X 7/ 9- X G8 8/ G6 X X X81"))]
struct File(#[expect(dead_code, reason = "it only describes the body")] Vec<u8>);

#[derive(Serialize, ToSchema)]
struct ImportReport {
    imported: usize,
    /// Games whose id was stored already.
    duplicates: usize,
    /// Rows that have no balls.
    left_out: Vec<LineNote>,
}

/// Import a file of games
///
/// A CSV or text file of up to 32 MiB, with a game on each of up to 200,000 rows of 64 KiB. Either
/// every row is taken or none is. Sending a file again adds nothing.
#[utoipa::path(
    post, path = "/games/import", tag = "files", params(ImportQuery),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, description = "What was imported.", body = ImportReport)),
)]
pub(super) async fn import_games(
    State(app): Shared,
    Query(query): Query<ImportQuery>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response> {
    let room = app.upload_room.take(check_length(&body, import::MOST_BYTES)? as u32).await?;
    let bytes = read_body(body, import::MOST_BYTES).await?;
    let ImportQuery { bowler, rules, dates, dry_run } = query;
    let defaults =
        import::Defaults { bowler, rules: rules.unwrap_or_default(), dates, now: Time::now() };

    let turn = app.import_turn.take(1).await?;
    // A task of its own keeps the turn to the end, even if the connection goes.
    let importing = tokio::spawn(async move {
        let _held = (room, turn);
        let reading = tokio::task::spawn_blocking(move || import::read(&bytes, defaults));
        let import::Sheet { games, repeats, left_out } =
            reading.await.map_err(Error::internal)??;
        let rows = games.len() + repeats;
        let imported = app.store.import(games, dry_run == Some(true)).await?;
        Ok::<_, Error>(ImportReport { imported, duplicates: rows - imported, left_out })
    });
    let report = importing.await.map_err(Error::internal)??;
    if prefers_minimal(&headers) { Ok(reply::minimal()) } else { reply::json(&report) }
}

/// Export games as CSV
///
/// The filters are those of the list. The file imports back to the same games.
#[utoipa::path(get, path = "/games/export", tag = "files", params(Filter), responses(
    (status = 200, description = "Columns: `id,started_at,bowler,rules,notation,score,seed,rolls`.",
     body = String, content_type = "text/csv"),
))]
pub(super) async fn export_games(
    State(app): Shared,
    Query(filter): Query<Filter>,
) -> Result<Response> {
    let batches = app.store.list::<GameRecord>(filter.search(Kind::Game, &app), usize::MAX);
    let rows = batches.and_then(|batch| ready(export::rows(batch.iter().map(|(_, game)| game))));
    download("tenpin-games.csv", "text/csv; charset=utf-8", export::HEADER, rows).await
}

/// Back up everything
///
/// One moment of the whole store, as JSON lines for `tenpin restore`. Only a whole backup ends in a
/// line with `records` and `crc32`.
#[utoipa::path(get, path = "/backup", tag = "operations", responses(
    (status = 200, description = "The backup.", body = String, content_type = "text/plain"),
))]
pub(super) async fn get_backup(State(app): Shared) -> Result<Response> {
    let turn = app.backup_turn.take(1).await?;
    let bytes = backup::write(app.store.rows().await).inspect(move |_| {
        let _held = &turn;
    });
    download("tenpin-backup.jsonl", "text/plain; charset=utf-8", "", bytes).await
}

/// Once a reply has begun, a failure can only cut it off. So this waits for the first of `rest`.
async fn download(
    name: &str,
    content_type: &'static str,
    start: &str,
    rest: impl Stream<Item = Result<Vec<u8>>> + Send + 'static,
) -> Result<Response> {
    let mut rest = Box::pin(rest.fuse());
    let start = [start.into(), rest.try_next().await?.unwrap_or_default()];
    let file = Body::from_stream(stream::iter(start.map(Ok)).chain(rest));
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    Ok((disposition, reply::typed(content_type, file)).into_response())
}
