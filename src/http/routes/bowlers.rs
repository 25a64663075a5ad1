//! The bowlers of a match, and their balls.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::{Code, Error, Result},
    http::{
        Shared,
        reply::views::MatchView,
        request::{Id, Number, Write, not_cleared, patched},
    },
    matches::{Average, GameNumber, Handicap, NewBowler, Who},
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
    Write(sent, conditions): Write<MatchBall>,
) -> Result<Response> {
    let MatchBall { pins, mark, standing, foul, split, team, bowler_number } = sent;
    let ball = Ball { pins, mark, standing, foul, split };
    ball.check_form()?;
    let who = Who { team, bowler_number: bowler_number.map(|number| number.0) };
    app.change_match(id, conditions, move |record| record.roll(&who, ball)).await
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
    Write(new, conditions): Write<NewBowler>,
) -> Result<Response> {
    app.change_match(id, conditions, move |record| record.add_bowler(new)).await
}

/// An omitted field is kept, and null clears one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"average": 163})))]
pub(super) struct BowlerChanges {
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = Name)]
    name: Option<Name>,
    #[serde(default, deserialize_with = "patched")]
    team: Option<Option<Name>>,
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Option<Average>>,
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<u16>, maximum = 300)]
    handicap: Option<Option<Handicap>>,
    /// Replaces the whole list. A game keeps its balls through an absence.
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<Vec<u32>>)]
    absent_games: Option<Option<Vec<GameNumber>>>,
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
    Write(changes, conditions): Write<BowlerChanges>,
) -> Result<Response> {
    app.change_match(id, conditions, move |record| {
        let index = record
            .bowler_index(number.into())
            .map_err(|error| Error { code: Code::NotFound, ..error })?;
        let bowler = &mut record.bowlers[index];
        bowler.team = changes.team.unwrap_or(bowler.team.take());
        bowler.average = changes.average.unwrap_or(bowler.average);
        bowler.handicap = changes.handicap.unwrap_or(bowler.handicap);
        if let Some(name) = changes.name {
            bowler.rename(name);
        }
        if let Some(absences) = changes.absent_games {
            bowler.set_absences(&absences.unwrap_or_default())?;
        }
        let cleared = if changes.handicap == Some(None) { "handicap" } else { "average" };
        record.check_handicap(&record.bowlers[index], cleared)
    })
    .await
}
