//! Creating, reading, changing and deleting a match. Its bowlers and balls are in `match_bowlers`.

use axum::{extract::State, http::StatusCode, response::Response};

use crate::{
    error::{Error, Result},
    http::{
        Shared,
        permits::Permit,
        reply::{self, match_view::MatchView, resource::Resource, score_sheet::match_sheet},
        request::{DryRun, EmptyBody, Id, Preconditions, Query, Write, ZoneQuery},
    },
    matches::{MatchChanges, MatchRecord, NewMatch},
    workflows,
};

/// Create a match
#[utoipa::path(post, path = "/matches", tag = "matches", request_body = NewMatch, responses(
    (status = 201, description = "The new match.", body = MatchView),
    (status = 200, description = "A repeated key: the match that it created.", body = MatchView),
))]
pub(super) async fn create_match(
    State(app): Shared,
    Write(new, headers): Write<NewMatch>,
) -> Result<Response> {
    app.create(new.into_record(headers.new_id()?)?, headers).await
}

/// Read a match
#[utoipa::path(get, path = "/matches/{id}", tag = "matches", responses(
    (status = 200, description = "The match.", body = MatchView),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_match(
    State(app): Shared,
    Id(id): Id,
    preconditions: Preconditions,
) -> Result<Response> {
    app.store.get::<MatchRecord>(id).await?.reply(&preconditions)
}

/// Draw a match's score sheet
#[utoipa::path(get, path = "/matches/{id}/sheet", tag = "matches", params(ZoneQuery), responses(
    (status = 200, description = "The sheet and standings, in plain text.", body = String),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_match_sheet(
    State(app): Shared,
    Id(id): Id,
    Query(query): Query<ZoneQuery>,
    preconditions: Preconditions,
) -> Result<Response> {
    let record: MatchRecord = app.store.get(id).await?;
    let zone = query.zone(&app);
    record.reply_with(&preconditions, |record| Ok(reply::text(match_sheet(record, zone))))
}

/// Change a match's settings
#[utoipa::path(patch, path = "/matches/{id}", tag = "matches", params(DryRun), request_body = MatchChanges, responses(
    (status = 200, description = "The match, rescored.", body = MatchView),
))]
pub(super) async fn update_match(
    State(app): Shared,
    Id(id): Id,
    Write(changes, headers): Write<MatchChanges>,
) -> Result<Response> {
    let headers = headers.for_managers_unless(changes.is_only_bowling_order());
    let by = headers.authority();
    app.change_match(id, headers, move |_, record| changes.apply(record, by)).await
}

/// Delete a match and its games
///
/// A bowler's token deletes only a match that it started, which is on no lane, and in which everyone
/// else is a guest.
#[utoipa::path(delete, path = "/matches/{id}", tag = "matches", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_match(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    let by = headers.authority();
    let is_by_bowler = headers.permit.as_ref().is_some_and(Permit::is_bowlers);
    app.delete(id, headers, move |tx, record: MatchRecord| {
        if is_by_bowler && record.has_games_of_others() {
            return Err(Error::not_their_own());
        }
        // A league's token could otherwise delete a match that the key ended, and start it again.
        record.check_may_reopen(by)?;
        workflows::delete_match(tx, record)
    })
    .await
}
