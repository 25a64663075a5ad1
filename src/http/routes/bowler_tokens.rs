//! A bowler's own link, and the read-only link that they share with a friend.

use axum::{Extension, extract::State, http::StatusCode, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::tokens::{TokenView, token_reply};
use crate::{
    error::Result,
    http::{
        Shared,
        permits::Permit,
        reply,
        request::{EmptyBody, Query, Write},
    },
    values::{Name, StoredName, Token},
    workflows,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Ana"})))]
pub(super) struct NewBowlerToken {
    name: Name,
    /// Get the token to share with a friend, which changes nothing.
    read_only: Option<bool>,
}

/// Get a bowler's token
///
/// It lists, exports and follows the games in that name, and shows their statistics. Unless it is
/// read-only, it also creates, imports, changes and deletes their games outside matches, and starts
/// matches in which everyone else is a guest. It follows a rename, and a merge of two names revokes it.
/// One is made if there is none.
#[utoipa::path(post, path = "/bowlers/token", tag = "tokens", request_body = NewBowlerToken, responses(
    (status = 200, description = "The token.", body = TokenView),
))]
pub(super) async fn get_bowler_token(
    State(app): Shared,
    Write(new, headers): Write<NewBowlerToken>,
) -> Result<Response> {
    headers.preconditions.check_creation()?;
    if !app.access.has_key() {
        return token_reply(None, headers.prefers_minimal);
    }
    let is_read_only = new.read_only == Some(true);
    let secret = app
        .store
        .change(move |tx| workflows::hand_out_bowler_token(tx, &new.name, is_read_only))
        .await?;
    token_reply(Some(Token { secret, expires_at: None }), headers.prefers_minimal)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct RevokeQuery {
    #[param(value_type = Name)]
    name: StoredName,
    /// Revoke only the token that is shared with friends.
    read_only: Option<bool>,
}

/// Revoke a bowler's tokens
///
/// This also revokes the tokens of the matches that they started.
#[utoipa::path(delete, path = "/bowlers/token", tag = "tokens", params(RevokeQuery), responses(
    (status = 204, description = "They no longer work."),
))]
pub(super) async fn revoke_bowler_token(
    State(app): Shared,
    Query(query): Query<RevokeQuery>,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    headers.preconditions.check_creation()?;
    workflows::revoke_bowler_tokens(&app.store, query.name.0, query.read_only == Some(true))
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct TokenHolder {
    /// Null for the API key, and on a server that has none.
    #[schema(required)]
    name: Option<Name>,
    read_only: bool,
}

/// Find out whose token this is
///
/// A bowler's token follows a rename, so an app asks here for the name to filter by.
#[utoipa::path(get, path = "/bowlers/me", tag = "tokens", responses(
    (status = 200, description = "The token's bowler.", body = TokenHolder),
))]
pub(super) async fn get_token_holder(
    State(app): Shared,
    permit: Option<Extension<Permit>>,
) -> Result<Response> {
    let token = app
        .store
        .read(move |tx| permit.as_ref().map_or(Ok(None), |permit| permit.bowler_token(tx)))
        .await?;
    let read_only = token.as_ref().is_some_and(|token| token.is_read_only);
    reply::json(&TokenHolder { name: token.map(|token| token.name.0), read_only })
}
