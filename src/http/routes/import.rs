//! Importing a file of games.

use std::sync::Arc;

use axum::{Extension, body::Body, extract::State, http::HeaderMap, response::Response};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::{
    error::{Error, Result, message},
    files::import::{self, ColumnOverride, DateOrder, NamedEncoding, ParsedFile, Report},
    http::{
        App, Shared,
        permits::Permit,
        reply,
        request::{Query, ZoneQuery, prefers_minimal, process_upload},
    },
    scoring::Rules,
    values::{Name, Tag, Tags, Time, Zone},
    workflows::{GameImport, OverlapChoice},
};

/// The limit on `column` parameters. Each one is searched for in every line that may be the header.
const MAX_COLUMN_OVERRIDES: usize = 128;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ImportQuery {
    /// The bowler for rows that name none.
    bowler: Option<Name>,
    /// The rules for rows that name none.
    rules: Option<Rules>,
    /// Whether the day or the month comes first. It is needed only when the file's own dates do not
    /// show their order.
    #[param(inline)]
    dates: Option<DateOrder>,
    /// Report what would happen, and store nothing.
    pub dry_run: Option<bool>,
    /// Which sheet of a workbook to read. Unless given, it is the first that holds scores.
    sheet: Option<String>,
    /// A text file's encoding, such as `windows-1250`. Unless given, it is guessed.
    #[param(inline)]
    encoding: Option<NamedEncoding>,
    /// In a file with balls, also take the rows that have only a total.
    totals: Option<bool>,
    /// Import the good rows of a file that also has faulty ones, and list those in `left_out`.
    skip_invalid: Option<bool>,
    /// Says what a column holds, as `HEADER:MEANING`, where the meaning is `bowler`, `date`,
    /// `score`, `notation`, `tag` or `ignore`.
    #[param(inline)]
    column: Option<Vec<ColumnOverride>>,
    /// A tag for every imported game, as `KEY:VALUE`.
    #[param(inline)]
    tag: Option<Vec<Tag>>,
}

impl ImportQuery {
    pub(super) fn into_options(self, zone: Zone) -> Result<import::Options> {
        let columns = self.column.unwrap_or_default();
        let tags = self.tag.unwrap_or_default();
        if columns.len() > MAX_COLUMN_OVERRIDES {
            return Err(Error::invalid(
                "column",
                format!("Name at most {MAX_COLUMN_OVERRIDES} columns."),
            ));
        }
        let distinct = Tags::from_iter(tags.iter().cloned());
        if distinct.iter().count() < tags.len() {
            return Err(Error::invalid(
                "tag",
                message!(
                    "tag_repeated",
                    "A game has one value for a key, and a key is given twice."
                ),
            ));
        }
        distinct.check_count().map_err(|error| Error::invalid("tag", error))?;
        Ok(import::Options {
            bowler: self.bowler,
            rules: self.rules.unwrap_or_default(),
            dates: self.dates,
            zone,
            now: Time::now(),
            encoding: self.encoding,
            sheet: self.sheet,
            columns,
            totals: self.totals == Some(true),
            skip_invalid: self.skip_invalid == Some(true),
            tags: distinct,
        })
    }
}

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary, examples("Ana: X 7/ 9- X G8 8/ G6 X X X81"))]
pub(super) struct File(#[expect(dead_code, reason = "it only describes the body")] Vec<u8>);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct StoringQuery {
    /// What to do on a day when the file has games of a bowler, and the store has games of theirs outside
    /// matches that the file lacks. `add`, the default, adds the file's. `skip` leaves them out, and
    /// `replace` puts them in place of the stored ones.
    #[param(inline)]
    overlap: Option<OverlapChoice>,
    /// What to call the import in the list of past imports.
    file_name: Option<Name>,
}

/// Import a file of games
///
/// CSV, text, xlsx, xls or ods of up to 32 MiB, with a game or a series on each row, and up to
/// 200,000 games. One faulty row refuses the whole file, unless `skip_invalid` is set. Sending a
/// file again adds nothing.
#[utoipa::path(
    post, path = "/games/import", tag = "files", params(ImportQuery, StoringQuery, ZoneQuery),
    request_body(content = inline(File), content_type = "application/octet-stream"),
    responses((status = 200, description = "What was imported.", body = Report)),
)]
pub(super) async fn import_games(
    State(app): Shared,
    (Query(query), Query(storing)): (Query<ImportQuery>, Query<StoringQuery>),
    Query(zone): Query<ZoneQuery>,
    permit: Option<Extension<Permit>>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response> {
    let zone = zone.zone(&app);
    let dry_run = query.dry_run == Some(true);
    let options = query.into_options(zone)?;
    let store = move |app: Arc<App>, parsed: ParsedFile| async move {
        let StoringQuery { overlap, file_name } = storing;
        let by = app.bowler_of(permit).await?;
        GameImport { zone, overlap: overlap.unwrap_or_default(), file_name, by, dry_run }
            .run(&app.store, parsed)
            .await
    };
    reply::json_unless(
        prefers_minimal(&headers),
        &process_upload(app, body, move |bytes| import::read(bytes, &options), store).await?,
    )
}
