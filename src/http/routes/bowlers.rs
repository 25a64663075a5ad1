//! The bowlers of a match, and their balls.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::{Code, Result},
    games::Expect,
    http::{
        Shared,
        reply::{resource::Resource, views::MatchView},
        request::{Id, MatchBall, Nothing, Number, Write},
    },
    leagues::LeagueRecord,
    matches::{BowlerChanges, BowlerSelector, MatchRecord, NewBowler},
    store::Record,
    values::{Name, StoredName},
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
    let who = BowlerSelector {
        team: sent.team.map(|team| team.0),
        bowler_number: sent.bowler_number.map(|number| number.0),
        is_cross_lane: false,
    };
    app.change(id, headers, move |record: &mut MatchRecord| record.roll(&who, ball, sent.expect))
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
/// That is its `last_ball`, by whichever route it came. Games that refuse balls are passed over.
#[utoipa::path(post, path = "/matches/{id}/undo", tag = "matches", request_body = Option<MatchUndo>, responses(
    (status = 200, description = "The match without that ball.", body = MatchView),
))]
pub(super) async fn undo_in_match(
    State(app): Shared,
    Id(id): Id,
    Write(sent, headers): Write<MatchUndo>,
) -> Result<Response> {
    let who = BowlerSelector { team: sent.team.map(|team| team.0), ..BowlerSelector::default() };
    app.change(id, headers, move |record: &mut MatchRecord| record.undo(&who, sent.expect)).await
}

/// Add a bowler
///
/// They bowl last, unless they replace someone. Without `from_game` or `replaces`, they are absent from
/// the games that everyone else has finished.
#[utoipa::path(post, path = "/matches/{id}/bowlers", tag = "matches", request_body = NewBowler, responses(
    (status = 200, description = "The match, rescored.", body = MatchView),
))]
pub(super) async fn add_bowler(
    State(app): Shared,
    Id(id): Id,
    Write(new, headers): Write<NewBowler>,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let adding = app.store.change(move |records| {
        headers.check_access(records)?;
        let fixture = records.get::<MatchRecord>(id)?.fixture;
        let league = fixture.map(|it| records.get::<LeagueRecord>(it.league_id)).transpose()?;
        let add = |record: &mut MatchRecord| match &league {
            Some(league) => league.add_bowler(record, &new),
            None => record.add_bowler(&new),
        };
        MatchRecord::update(records, id, |record| headers.apply(record, add))
    });
    adding.await?.reply_to_write(prefers_minimal)
}

/// Change a bowler
#[utoipa::path(
    patch, path = "/matches/{id}/bowlers/{n}", tag = "matches", request_body = BowlerChanges,
    params(("n" = u8, Path, description = "The bowler's number.", minimum = 1, maximum = 24)),
    responses((status = 200, description = "The match, rescored.", body = MatchView)),
)]
pub(super) async fn update_bowler(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number,
    Write(changes, headers): Write<BowlerChanges>,
) -> Result<Response> {
    let headers = headers.for_managers_unless(changes.is_only_of_absences_and_turns());
    app.change(id, headers, move |record| changes.apply(record, number.into())).await
}

/// Remove a bowler
///
/// Only one who has no balls or totals. Later numbers move up, so this needs `If-Match`.
#[utoipa::path(
    delete, path = "/matches/{id}/bowlers/{n}", tag = "matches",
    params(("n" = u8, Path, description = "The bowler's number.", minimum = 1, maximum = 24)),
    responses((status = 200, description = "The match, rescored.", body = MatchView)),
)]
pub(super) async fn remove_bowler(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number,
    Write(Nothing {}, headers): Write<Nothing>,
) -> Result<Response> {
    let has_if_match = headers.preconditions.has_if_match();
    app.change(id, headers, move |record: &mut MatchRecord| {
        if !has_if_match {
            let detail =
                "Send If-Match with the match's ETag, or a retry could remove the next bowler too.";
            return Err(Code::PreconditionRequired.because(detail));
        }
        record.remove_bowler(number.into())
    })
    .await
}
