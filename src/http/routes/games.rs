use axum::{extract::State, http::StatusCode, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;

use super::score::Balls;
use crate::{
    analysis::{MAX_SEED, Model, ModelAverage, simulate},
    error::{Code, Result},
    games::GameRecord,
    http::{
        Shared,
        reply::{resource::Resource, views::GameView},
        request::{Cached, Id, Nothing, Write, not_cleared, patched},
    },
    record::{Record, Target},
    scoring::{ListedBall, Rules},
    values::{Bounded, Name, Time},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"bowler": "Ana"})))]
pub(super) struct NewGame {
    bowler: Option<Name>,
    rules: Option<Rules>,
    /// Now, unless given.
    started_at: Option<Time>,
    /// The balls so far.
    rolls: Option<Vec<ListedBall>>,
    /// Marks or pin counts, in place of `rolls`.
    notation: Option<String>,
}

/// Create a game
#[utoipa::path(post, path = "/games", tag = "games", request_body = NewGame, responses(
    (status = 201, description = "The new game.", body = GameView),
    (status = 200, description = "A repeated key: the game that it created.", body = GameView),
))]
pub(super) async fn create_game(
    State(app): Shared,
    Write(new, conditions): Write<NewGame>,
) -> Result<Response> {
    let id = conditions.new_id()?;
    let game = Balls::of(new.rolls, new.notation)?.into_game(new.rules)?;
    let record = GameRecord::new(id, new.bowler, new.started_at.unwrap_or_else(Time::now), game);
    app.create(Record::Game(record), conditions).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"seed": 42})))]
pub(super) struct RandomGame {
    bowler: Option<Name>,
    rules: Option<Rules>,
    /// Repeats a game; without `average`, in every release. One is chosen unless given.
    #[schema(value_type = Option<u64>, maximum = 9_007_199_254_740_991_u64)]
    seed: Option<Bounded<u64, 0, MAX_SEED>>,
    /// Bowl like a real bowler of this average under standard rules.
    #[schema(value_type = Option<f64>, minimum = 50, maximum = 250)]
    average: Option<ModelAverage>,
}

/// Simulate a game
///
/// Without `average`, each ball is uniform from none to all of the pins standing.
#[utoipa::path(post, path = "/games/random", tag = "games", request_body = RandomGame, responses(
    (status = 201, description = "A complete, stored game with its seed.", body = GameView),
    (status = 200, description = "A repeated key: the game that it created.", body = GameView),
))]
pub(super) async fn create_random_game(
    State(app): Shared,
    Write(new, conditions): Write<RandomGame>,
) -> Result<Response> {
    // A chosen seed is short enough for a spreadsheet to keep every digit.
    let seed = new.seed.map_or_else(|| rand::random_range(0..100_000_000_000), |seed| seed.0);
    let game = simulate(
        new.rules.unwrap_or_default(),
        new.average.map_or(Model::Uniform, Model::Skill),
        seed,
    )?;
    let record = GameRecord::new(conditions.new_id()?, new.bowler, Time::now(), game);
    app.create(Record::Game(GameRecord { seed: Some(seed), ..record }), conditions).await
}

/// Read a game
#[utoipa::path(get, path = "/games/{id}", tag = "games", responses(
    (status = 200, description = "The game.", body = GameView),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_game(State(app): Shared, Id(id): Id, cached: Cached) -> Result<Response> {
    app.store.game(id).await?.read(&cached)
}

/// Draw a game's score sheet
#[utoipa::path(get, path = "/games/{id}/sheet", tag = "games", responses(
    (status = 200, description = "The sheet, in plain text.", body = String),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_game_sheet(
    State(app): Shared,
    Id(id): Id,
    cached: Cached,
) -> Result<Response> {
    app.store.game(id).await?.read_sheet(&cached)
}

/// An omitted field is kept.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"bowler": "Ana"})))]
pub(super) struct GameChanges {
    /// Null clears it.
    #[serde(default, deserialize_with = "patched")]
    bowler: Option<Option<Name>>,
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = Time, required = false)]
    started_at: Option<Time>,
}

/// Change a game's bowler or start time
#[utoipa::path(patch, path = "/games/{id}", tag = "games", request_body = GameChanges, responses(
    (status = 200, description = "The game.", body = GameView),
))]
pub(super) async fn update_game(
    State(app): Shared,
    Id(id): Id,
    Write(changes, conditions): Write<GameChanges>,
) -> Result<Response> {
    app.change_game(id, conditions, move |record| {
        record.started_at = changes.started_at.unwrap_or(record.started_at);
        if let Some(bowler) = changes.bowler.filter(|bowler| *bowler != record.bowler) {
            if let Some(id) = record.match_id {
                let detail = format!(
                    "The game is part of a match. Rename its bowler at /matches/{id}/bowlers/{{n}}."
                );
                return Err(Code::InMatch.because(detail));
            }
            record.bowler = bowler;
        }
        Ok(())
    })
    .await
}

/// Delete a game
#[utoipa::path(delete, path = "/games/{id}", tag = "games", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_game(
    State(app): Shared,
    Id(id): Id,
    Write(Nothing {}, conditions): Write<Nothing>,
) -> Result<StatusCode> {
    app.delete(Target::Game(id), conditions).await
}
