//! Import and export.

use std::future::ready;

use axum::{
    body::Body,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    error::{Error, LineNote, Result},
    files::{export, import},
    games::GameRecord,
    http::{
        Shared, reply,
        request::{Filter, Query, check_length, read_body},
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
/// A CSV or text file of up to 32 MiB, with a game on each of up to 200,000 rows. Either every row
/// is taken or none is. Sending a file again adds nothing.
#[utoipa::path(
    post, path = "/games/import", tag = "files", params(ImportQuery),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, description = "What was imported.", body = ImportReport)),
)]
pub(super) async fn import_games(
    State(app): Shared,
    Query(query): Query<ImportQuery>,
    body: Body,
) -> Result<Response> {
    check_length(&body, import::MOST_BYTES)?;
    let bytes = read_body(body, import::MOST_BYTES).await?;
    let ImportQuery { bowler, rules, dates, dry_run } = query;
    let defaults =
        import::Defaults { bowler, rules: rules.unwrap_or_default(), dates, now: Time::now() };

    let turn = app.import_turn.clone().lock_owned().await;
    // The turn goes along, so that a client which hangs up does not free it while the work goes on.
    let reading = tokio::task::spawn_blocking(move || (import::read(&bytes, defaults), turn));
    let (sheet, _turn) = reading.await.map_err(Error::internal)?;
    let import::Sheet { games, repeats, left_out } = sheet?;
    let rows = games.len() + repeats;
    let imported = app.store.import(games, dry_run == Some(true)).await?;
    reply::json(&ImportReport { imported, duplicates: rows - imported, left_out })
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
    let batches = app.store.list::<GameRecord>(filter.search(Kind::Game), usize::MAX);
    let rows = batches.and_then(|batch| ready(export::rows(batch.iter().map(|(_, game)| game))));
    // Once the reply has begun, a failure can only cut it off. So it waits for the first rows.
    let mut rows = Box::pin(rows);
    let start = [export::HEADER.into(), rows.try_next().await?.unwrap_or_default()];
    let file = Body::from_stream(stream::iter(start.map(Ok)).chain(rows));
    let download = [(header::CONTENT_DISPOSITION, "attachment; filename=\"tenpin-games.csv\"")];
    Ok((download, reply::typed("text/csv; charset=utf-8", file)).into_response())
}
