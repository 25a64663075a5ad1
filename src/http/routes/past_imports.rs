//! Listing past imports, and undoing one.

use std::sync::Arc;

use axum::{Extension, body::Body, extract::State, http::HeaderMap, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::{
    import::{File, ImportQuery},
    lists::{NameAndDateFilter, Paging, page, send},
};
use crate::{
    error::{Error, Result},
    files::import::{self, ParsedFile},
    games::PastImport,
    http::{
        App, Shared,
        permits::Permit,
        reply,
        request::{Filter, Query, ZoneQuery, prefers_minimal, process_upload},
    },
    values::{Name, Time},
    workflows::{self, UndoneImport},
};

#[derive(Serialize, ToSchema)]
struct ImportPage {
    imports: Vec<ListedImport>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ListedImport {
    import_id: Uuid,
    imported_at: Time,
    #[schema(required)]
    file_name: Option<Name>,
    /// The bowler whose own token made it. Null if the API key did.
    #[schema(required)]
    by: Option<Name>,
    /// The first 100 bowlers whose games it added or replaced. A bowler's token sees only their own name.
    bowlers: Vec<Name>,
    imported: usize,
    replaced: usize,
    undone: bool,
}

impl ListedImport {
    /// `reader` is the bowler whose own token asks, who may not list the others.
    fn of(import: &PastImport, reader: Option<&Name>) -> Self {
        let names = import.bowlers.iter().map(|name| &name.0);
        let names = names.filter(|name| reader.is_none_or(|reader| reader.is_same_as(name)));
        Self {
            import_id: import.id,
            imported_at: import.imported_at,
            file_name: import.file_name.clone().map(|name| name.0),
            by: import.by.clone().map(|name| name.0),
            bowlers: names.cloned().collect(),
            imported: import.added_count,
            replaced: import.replaced_count,
            undone: import.is_undone,
        }
    }
}

/// List past imports
///
/// Those of the last 90 days, the latest first. `bowler` finds the imports that have that bowler's games.
#[utoipa::path(get, path = "/games/imports", tag = "files", params(NameAndDateFilter, Paging), responses(
    (status = 200, description = "A page of imports.", body = ImportPage),
))]
pub(super) async fn list_imports(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
    permit: Option<Extension<Permit>>,
) -> Result<Response> {
    let reader = app.bowler_of(permit).await?;
    let turn = app.list_limiter.acquire(1).await?;
    let view = |import: &PastImport| ListedImport::of(import, reader.as_ref());
    let (imports, next_cursor) = page(&app, filter, paging, view).await?;
    send(&ImportPage { imports, next_cursor }, turn)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct UndoQuery {
    /// The import's `import_id`. The request then needs no body, and no other parameter but `dry_run`.
    import_id: Option<Uuid>,
}

/// Undo an import
///
/// With `import_id`, this takes back exactly what that import did, all at once, and puts back what it
/// replaced. That works for 90 days, and also after a rename. Games that were changed since stay.
///
/// Without it, send the same file and query. This then deletes the games that its rows without an `id`
/// made, unless they were changed since. If it fails part of the way, send it again for the rest.
#[utoipa::path(
    post, path = "/games/import/undo", tag = "files", params(UndoQuery, ImportQuery, ZoneQuery),
    request_body(content = inline(Option<File>), content_type = "application/octet-stream"),
    responses((status = 200, description = "What was taken back.", body = UndoneImport)),
)]
pub(super) async fn undo_import(
    State(app): Shared,
    (Query(UndoQuery { import_id }), Query(query)): (Query<UndoQuery>, Query<ImportQuery>),
    Query(zone): Query<ZoneQuery>,
    permit: Option<Extension<Permit>>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response> {
    let dry_run = query.dry_run == Some(true);
    let undone = match (import_id, app.bowler_of(permit).await?) {
        (Some(id), by) => {
            let _permit = app.import_limiter.acquire(1).await?;
            workflows::undo_import(&app.store, id, by, dry_run).await?
        }
        // A file does not show who imported its games.
        (None, Some(_)) => return Err(Error::not_their_own()),
        (None, None) => {
            let options = query.into_options(zone.zone(&app))?;
            let remove = move |app: Arc<App>, parsed: ParsedFile| async move {
                workflows::undo_import_of_file(&app.store, parsed.batch, dry_run).await
            };
            let removed =
                process_upload(app, body, move |bytes| import::read(bytes, &options), remove)
                    .await?;
            UndoneImport { removed, ..UndoneImport::default() }
        }
    };
    reply::json_unless(prefers_minimal(&headers), &undone)
}
