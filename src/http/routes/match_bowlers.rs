//! The bowlers of a match, and their balls.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::{Error, Result},
    games::Expect,
    http::{
        Shared,
        permits::Permit,
        reply::{match_view::MatchView, resource::Resource},
        request::{DryRun, EmptyBody, Id, MatchBall, Number, Write},
    },
    matches::{self, BowlerChanges, BowlerSelector, MatchRecord, NewBowler},
    values::{Name, StoredName},
    workflows::{self, Update},
};

/// Post a ball for whoever is up
#[utoipa::path(post, path = "/matches/{id}/rolls", tag = "matches", request_body = MatchBall, responses(
    (status = 200, description = "The match with that ball.", body = MatchView),
))]
pub(super) async fn roll_in_match(
    State(app): Shared,
    Id(id): Id,
    Write(sent, headers): Write<MatchBall>,
) -> Result<Response> {
    let ball = sent.ball()?;
    let selector = BowlerSelector {
        team: sent.team.map(|team| team.0),
        bowler_number: sent.bowler_number,
        is_cross_lane: false,
    };
    app.change(id, headers, move |record: &mut MatchRecord| {
        record.roll(&selector, ball, sent.expect.as_ref())
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MatchUndo {
    /// Take back this team's newest ball.
    #[schema(value_type = Option<Name>)]
    team: Option<StoredName>,
    expect: Option<Expect>,
}

/// Take back the match's newest ball
///
/// That is its `last_ball`, by whichever route it came. Absent, skipped and abandoned games are passed over.
#[utoipa::path(post, path = "/matches/{id}/undo", tag = "matches", request_body = Option<MatchUndo>, responses(
    (status = 200, description = "The match without that ball.", body = MatchView),
))]
pub(super) async fn undo_in_match(
    State(app): Shared,
    Id(id): Id,
    Write(sent, headers): Write<MatchUndo>,
) -> Result<Response> {
    let selector =
        BowlerSelector { team: sent.team.map(|team| team.0), ..BowlerSelector::default() };
    app.change(id, headers, move |record: &mut MatchRecord| {
        record.undo(&selector, sent.expect.as_ref())
    })
    .await
}

/// Add a bowler
///
/// They bowl last, unless they replace someone. Without `from_game` or `replaces`, they are absent from
/// the games that everyone else has finished.
#[utoipa::path(post, path = "/matches/{id}/bowlers", tag = "matches", params(DryRun), request_body = NewBowler, responses(
    (status = 200, description = "The match, rescored.", body = MatchView),
))]
pub(super) async fn add_bowler(
    State(app): Shared,
    Id(id): Id,
    Write(new, headers): Write<NewBowler>,
) -> Result<Response> {
    app.change_match(id, headers, move |tx, record| workflows::add_bowler(tx, record, &new)).await
}

/// Change a bowler
#[utoipa::path(
    patch, path = "/matches/{id}/bowlers/{n}", tag = "matches", request_body = BowlerChanges,
    params(("n" = u8, Path, description = "The bowler's number.", minimum = 1, maximum = 24), DryRun),
    responses((status = 200, description = "The match, rescored.", body = MatchView)),
)]
pub(super) async fn update_bowler(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number,
    Write(changes, headers): Write<BowlerChanges>,
) -> Result<Response> {
    if !headers.permit.as_ref().is_some_and(Permit::is_bowlers) {
        let headers = headers.for_managers_unless(changes.is_only_attendance());
        let by = headers.authority();
        return app
            .change_match(id, headers, move |_, record| changes.apply(record, number.into(), by))
            .await;
    }
    let prefers_minimal = headers.prefers_minimal;
    let claiming = app.store.change(move |tx| {
        let bowler = headers.bowler(tx)?.ok_or_else(Error::not_their_own)?;
        let claimed = MatchRecord::update(tx, id, headers.authority(), |record| {
            headers.apply(record, |record| changes.apply_as(record, number.into(), &bowler))
        });
        headers.discard_if_dry_run(tx);
        claimed
    });
    claiming.await?.reply_to_write(prefers_minimal)
}

/// Remove a bowler
///
/// The bowler must have no balls or totals. The bowlers after them are renumbered, so this needs `If-Match`.
#[utoipa::path(
    delete, path = "/matches/{id}/bowlers/{n}", tag = "matches",
    params(("n" = u8, Path, description = "The bowler's number.", minimum = 1, maximum = 24), DryRun),
    responses((status = 200, description = "The match, rescored.", body = MatchView)),
)]
pub(super) async fn remove_bowler(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let is_guarded = headers.require_if_match("bowler");
    app.change_match(id, headers, move |_, record| {
        is_guarded.clone()?;
        matches::remove_bowler(record, number.into())
    })
    .await
}
