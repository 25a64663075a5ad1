//! The bowlers of a match, and their balls.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::Result,
    http::{
        Shared,
        reply::views::MatchView,
        request::{Id, Number, Write},
    },
    matches::{BowlerChanges, MatchRecord, NewBowler, Who},
    scoring::{Ball, Mark, PinSet},
    values::{Bounded, Name},
};

/// A ball, as for a game, and whom it is for.
// Serde cannot both flatten `Ball` and name a faulty field.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"pins": 7, "team": "Pin Pals"})))]
pub(super) struct MatchBall {
    #[schema(value_type = Option<u8>, maximum = 10)]
    pins: Option<Bounded<u8, 0, 10>>,
    mark: Option<Mark>,
    #[schema(value_type = Option<Vec<u32>>, max_items = 10)]
    standing: Option<PinSet>,
    foul: Option<bool>,
    split: Option<bool>,
    /// The ball is for whoever is up in this team.
    team: Option<Name>,
    /// The ball is this bowler's next.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 24)]
    bowler_number: Option<Bounded<usize, 1, 24>>,
}

/// Post a ball for whoever is up
#[utoipa::path(post, path = "/matches/{id}/rolls", tag = "matches", request_body = MatchBall, responses(
    (status = 200, description = "The match with that ball.", body = MatchView),
))]
pub(super) async fn roll_in_match(
    State(app): Shared,
    Id(id): Id,
    Write(sent, headers): Write<MatchBall>,
) -> Result<Response> {
    let MatchBall { pins, mark, standing, foul, split, team, bowler_number } = sent;
    let ball = Ball { pins, mark, standing, foul, split };
    ball.check_form()?;
    let who = Who { team, bowler_number: bowler_number.map(|number| number.0) };
    app.change(id, headers, move |record: &mut MatchRecord| record.roll(&who, ball)).await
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
