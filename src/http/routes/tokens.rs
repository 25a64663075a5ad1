//! Handing out and revoking tokens. No other reply shows a token, so these changes raise no version.

use axum::{extract::State, http::StatusCode, response::Response};
use compact_str::CompactString;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    error::Result,
    http::{
        App, Shared,
        own_records::OwnRecord,
        permits::Permit,
        reply::{self, resource::Resource},
        request::{EmptyBody, Id, Lane, Write, WriteHeaders},
    },
    lanes::{LaneAddress, LaneRecord},
    leagues::LeagueRecord,
    matches::MatchRecord,
    store::{Record, Transaction},
    tournaments::TournamentRecord,
    values::{Time, Token},
    workflows::{self, load_lane, load_season},
};

/// Send the token in `Authorization: Bearer`, in place of the API key. Both fields are null on a
/// server that has no key.
#[derive(Serialize, ToSchema)]
#[schema(as = Token)]
pub(super) struct TokenView {
    #[schema(required)]
    token: Option<String>,
    /// Null if it lasts until it is revoked.
    #[schema(required)]
    expires_at: Option<Time>,
}

/// A record that stores a token, and the ETag that `If-Match` is compared with.
type Holder<R> = Result<(R, CompactString)>;

fn the_match(id: uuid::Uuid) -> impl Fn(&Transaction) -> Holder<MatchRecord> {
    move |tx| tx.get(id).map(|record: MatchRecord| (record.clone(), record.etag()))
}

fn the_lane(address: LaneAddress) -> impl Fn(&Transaction) -> Holder<LaneRecord> {
    move |tx| {
        let state = load_lane(tx, &address)?;
        Ok((state.lane.clone(), state.etag()))
    }
}

fn the_league(id: uuid::Uuid) -> impl Fn(&Transaction) -> Holder<LeagueRecord> {
    move |tx| load_season(tx, id).map(|season| (season.league.clone(), season.etag()))
}

fn the_tournament(id: uuid::Uuid) -> impl Fn(&Transaction) -> Holder<TournamentRecord> {
    move |tx| tx.get(id).map(|record: TournamentRecord| (record.clone(), record.etag()))
}

async fn change_tokens<R: Record, T: Send + 'static>(
    app: &App,
    headers: WriteHeaders,
    find: impl Fn(&Transaction) -> Holder<R> + Send + Sync + 'static,
    change: impl Fn(&mut Transaction, &mut R) -> Result<T> + Send + Sync + 'static,
) -> Result<T> {
    let changing = app.store.change(move |tx| {
        headers.check_access(tx)?;
        let (mut record, etag) = find(tx)?;
        headers.preconditions.check_change(&etag)?;
        let result = change(tx, &mut record)?;
        tx.put(record);
        Ok(result)
    });
    changing.await
}

/// Replies with the token that `token` gets or creates. A server with no API key needs no tokens, and
/// makes none.
async fn hand_out<R: Record>(
    app: &App,
    headers: WriteHeaders,
    find: impl Fn(&Transaction) -> Holder<R> + Send + Sync + 'static,
    token: impl Fn(&mut Transaction, &mut R, Time) -> Result<Token> + Send + Sync + 'static,
) -> Result<Response> {
    let has_key = app.access.has_key();
    let now = Time::now();
    let prefers_minimal = headers.prefers_minimal;
    let token = change_tokens(app, headers, find, move |tx, record| {
        has_key.then(|| token(tx, record, now)).transpose()
    })
    .await?;
    token_reply(token, prefers_minimal)
}

pub(super) fn token_reply(token: Option<Token>, prefers_minimal: bool) -> Result<Response> {
    if prefers_minimal {
        return Ok(reply::minimal());
    }
    let view = TokenView {
        expires_at: token.as_ref().and_then(|token| token.expires_at),
        token: token.map(|token| token.secret),
    };
    reply::json(&view).map(reply::never_cached)
}

/// Get a match's token
///
/// It allows every write to the match and its games, except deleting it, for 24 hours. In a competition
/// it allows only balls, corrections, absences and turns, until 15 minutes after a finished match's
/// last score. One is made if there is none.
#[utoipa::path(post, path = "/matches/{id}/token", tag = "tokens", responses(
    (status = 200, description = "The token.", body = TokenView),
))]
pub(super) async fn get_match_token(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let permit = headers.permit.clone();
    let find = move |tx: &Transaction| {
        let (record, etag) = the_match(id)(tx)?;
        record.check_open_to(Permit::bowler(permit.as_ref(), tx)?.as_ref())?;
        Ok((record, etag))
    };
    hand_out(&app, headers, find, workflows::hand_out_match_token).await
}

/// Revoke a match's token
#[utoipa::path(delete, path = "/matches/{id}/token", tag = "tokens", responses(
    (status = 204, description = "It no longer works."),
))]
pub(super) async fn revoke_match_token(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    change_tokens(&app, headers, the_match(id), |_, record| {
        record.set_token(None);
        Ok(())
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Get a lane's token
///
/// It allows reading the lane by name, posting and undoing its balls, starting matches on it, and
/// getting its invitations. Outside a league, it also allows everything that the token of the match on
/// the lane does, and fetching that token. One is made if there is none.
#[utoipa::path(post, path = "/lanes/{name}/token", tag = "tokens", responses(
    (status = 200, description = "The token.", body = TokenView),
))]
pub(super) async fn get_lane_token(
    State(app): Shared,
    Lane(address): Lane,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    hand_out(&app, headers, the_lane(address), |_, lane, now| Ok(lane.hand_out_token(now))).await
}

/// Revoke a lane's token, and its unused invitations
///
/// This also revokes every match token that its holder could have fetched, even if the match has left
/// the lane since.
#[utoipa::path(delete, path = "/lanes/{name}/token", tag = "tokens", responses(
    (status = 204, description = "They no longer work."),
))]
pub(super) async fn revoke_lane_token(
    State(app): Shared,
    Lane(address): Lane,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    change_tokens(&app, headers, the_lane(address), workflows::revoke_lane_token).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Get an invitation to a lane
///
/// It starts one match there while the lane is not `in_use`, and then becomes that match's
/// token. An unused invitation lasts 15 minutes. In its last five minutes, this route returns a new
/// one.
#[utoipa::path(post, path = "/lanes/{name}/invitation", tag = "tokens", responses(
    (status = 200, description = "The invitation.", body = TokenView),
))]
pub(super) async fn get_invitation(
    State(app): Shared,
    Lane(address): Lane,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    hand_out(&app, headers, the_lane(address), |_, lane, now| Ok(lane.invite(now))).await
}

/// Exchange an invitation for a private one
///
/// Send the invitation that was scanned as the bearer token. Others may have scanned it too, so start
/// the match with the new one, which then becomes a token that only you have. It lasts 15 minutes.
#[utoipa::path(post, path = "/lanes/{name}/invitation/exchange", tag = "tokens", responses(
    (status = 200, description = "The private invitation.", body = TokenView),
))]
pub(super) async fn exchange_invitation(
    State(app): Shared,
    Lane(address): Lane,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let sent = headers.permit.as_ref().map(|permit| permit.secret.clone()).unwrap_or_default();
    hand_out(&app, headers, the_lane(address), move |_, lane, now| {
        Ok(lane.exchange_invitation(&sent, now))
    })
    .await
}

/// Get a league's token
///
/// It allows everything in the league and its matches, except deleting the league, changing its
/// `first_lane` or `lanes`, and reopening or deleting a match that the API key ended. One is made if
/// there is none.
#[utoipa::path(post, path = "/leagues/{id}/token", tag = "tokens", responses(
    (status = 200, description = "The token.", body = TokenView),
))]
pub(super) async fn get_league_token(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    hand_out(&app, headers, the_league(id), |_, league, now| {
        Ok(Token::get_or_create(&mut league.token, now))
    })
    .await
}

/// Revoke a league's token
///
/// This also revokes the tokens of its matches, since its holder could have fetched any of them.
#[utoipa::path(delete, path = "/leagues/{id}/token", tag = "tokens", responses(
    (status = 204, description = "It no longer works."),
))]
pub(super) async fn revoke_league_token(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    change_tokens(&app, headers, the_league(id), |tx, league| {
        workflows::revoke_competition_token(tx, &mut league.token, &mut league.match_tokens);
        Ok(())
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Get a tournament's token
///
/// It allows everything in the tournament and its matches, except deleting the tournament, changing its
/// `lanes`, and reopening or deleting a match that the API key ended. One is made if there is none.
#[utoipa::path(post, path = "/tournaments/{id}/token", tag = "tokens", responses(
    (status = 200, description = "The token.", body = TokenView),
))]
pub(super) async fn get_tournament_token(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    hand_out(&app, headers, the_tournament(id), |_, record, now| {
        Ok(Token::get_or_create(&mut record.token, now))
    })
    .await
}

/// Revoke a tournament's token
///
/// This also revokes the tokens of its matches, since its holder could have fetched any of them.
#[utoipa::path(delete, path = "/tournaments/{id}/token", tag = "tokens", responses(
    (status = 204, description = "It no longer works."),
))]
pub(super) async fn revoke_tournament_token(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    change_tokens(&app, headers, the_tournament(id), |tx, record| {
        workflows::revoke_competition_token(tx, &mut record.token, &mut record.match_tokens);
        Ok(())
    })
    .await?;
    Ok(StatusCode::NO_CONTENT)
}
