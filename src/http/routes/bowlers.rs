//! The bowlers of a match, and their balls.

use axum::{extract::State, response::Response};

use crate::{
    error::Result,
    http::{
        Shared,
        reply::views::MatchView,
        request::{Id, MatchBall, Number, Write},
    },
    matches::{BowlerChanges, MatchRecord, NewBowler, Who},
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
    let who = Who {
        team: sent.team.map(|team| team.0),
        bowler_number: sent.bowler_number.map(|number| number.0),
    };
    app.change(id, headers, move |record: &mut MatchRecord| record.roll(&who, ball, sent.expect))
        .await
}

/// Add a bowler
///
/// They go last in the lineup, and are absent from the games that everyone else has finished.
#[utoipa::path(post, path = "/matches/{id}/bowlers", tag = "matches", request_body = NewBowler, responses(
    (status = 200, description = "The match, rescored.", body = MatchView),
))]
pub(super) async fn add_bowler(
    State(app): Shared,
    Id(id): Id,
    Write(new, headers): Write<NewBowler>,
) -> Result<Response> {
    app.change(id, headers, move |record: &mut MatchRecord| record.add_bowler(new.clone())).await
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
    app.change(id, headers, move |record| changes.apply(record, number.into())).await
}
