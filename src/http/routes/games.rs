//! Creating, reading, changing and deleting a game. Its balls are in `rolls`.

use std::num::NonZeroU32;

use axum::{extract::State, http::StatusCode, response::Response};
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    analysis::{MAX_SEED, Model, ModelAverage, simulate},
    error::{Code, Result},
    games::{GameChanges, GameRecord, SentGame, SeriesNumber, Total},
    http::{
        Shared,
        reply::{self, resource::Resource, score_sheet::game_sheet, views::GameView},
        request::{EmptyBody, Id, Preconditions, Query, Write, ZoneQuery},
    },
    scoring::{FrameCount, GameType, ListedBall, Rules},
    store::Transaction,
    values::{Bounded, Name, TagChanges, Time},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"bowler": "Ana"})))]
pub(super) struct NewGame {
    bowler: Option<Name>,
    rules: Option<Rules>,
    /// How many frames it has: 10, unless given. The last one works as a tenth does.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 10)]
    frame_count: Option<FrameCount>,
    /// Now, unless given.
    pub started_at: Option<Time>,
    /// Its place in a series, which orders games that have the same `started_at`.
    #[schema(value_type = Option<u32>, minimum = 1, maximum = 1_000_000)]
    game_number: Option<SeriesNumber>,
    tags: Option<TagChanges>,
    /// The balls so far. A free strike has no entry.
    rolls: Option<Vec<ListedBall>>,
    /// Marks or pin counts, in place of `rolls`.
    notation: Option<String>,
    /// In place of balls, for a game known only by its total.
    #[schema(value_type = Option<u16>, maximum = 300)]
    score: Option<Total>,
}

impl NewGame {
    pub(super) fn into_record(self, id: Uuid, now: Time) -> Result<GameRecord> {
        let play = SentGame::of(self.rolls, self.notation, self.score)?
            .play(GameType::of(self.rules, self.frame_count)?)?;
        Ok(GameRecord {
            number: self.game_number.and_then(|number| NonZeroU32::new(number.0)),
            tags: TagChanges::initial(self.tags)?,
            ..GameRecord::new(id, self.bowler, self.started_at.unwrap_or(now), play)
        })
    }
}

/// Create a game
#[utoipa::path(post, path = "/games", tag = "games", request_body = NewGame, responses(
    (status = 201, description = "The new game.", body = GameView),
    (status = 200, description = "A repeated key: the game that it created.", body = GameView),
))]
pub(super) async fn create_game(
    State(app): Shared,
    Write(new, headers): Write<NewGame>,
) -> Result<Response> {
    app.create(new.into_record(headers.new_id()?, Time::now())?, headers).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"seed": 42})))]
pub(super) struct RandomGame {
    bowler: Option<Name>,
    rules: Option<Rules>,
    /// How many frames it has: 10, unless given. The last one works as a tenth does.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 10)]
    frame_count: Option<FrameCount>,
    /// The same seed gives the same game. Without `average`, that holds in every release. The server
    /// picks one unless it is given.
    #[schema(value_type = Option<u64>, maximum = 9_007_199_254_740_991_u64)]
    seed: Option<Bounded<u64, 0, MAX_SEED>>,
    /// Bowl like a real bowler of this average under standard rules.
    #[schema(value_type = Option<f64>, minimum = 50, maximum = 250)]
    average: Option<ModelAverage>,
    tags: Option<TagChanges>,
}

/// Simulate a game
///
/// Without `average`, each ball knocks down any number of the standing pins with equal chance.
#[utoipa::path(post, path = "/games/random", tag = "games", request_body = RandomGame, responses(
    (status = 201, description = "A complete, stored game with its seed.", body = GameView),
    (status = 200, description = "A repeated key: the game that it created.", body = GameView),
))]
pub(super) async fn create_random_game(
    State(app): Shared,
    Write(new, headers): Write<RandomGame>,
) -> Result<Response> {
    // A seed that the server picks is short enough for a spreadsheet to keep every digit.
    let seed = new.seed.map_or_else(|| rand::random_range(0..100_000_000_000), |seed| seed.0);
    let game = simulate(
        GameType::of(new.rules, new.frame_count)?,
        new.average.map_or(Model::Uniform, Model::Skill),
        seed,
    )?;
    let record = GameRecord::new(headers.new_id()?, new.bowler, Time::now(), game);
    let tags = TagChanges::initial(new.tags)?;
    app.create(GameRecord { seed: Some(seed), tags, ..record }, headers).await
}

/// Read a game
#[utoipa::path(get, path = "/games/{id}", tag = "games", responses(
    (status = 200, description = "The game.", body = GameView),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_game(
    State(app): Shared,
    Id(id): Id,
    preconditions: Preconditions,
) -> Result<Response> {
    app.store.get::<GameRecord>(id).await?.reply(&preconditions)
}

/// Draw a game's score sheet
#[utoipa::path(get, path = "/games/{id}/sheet", tag = "games", params(ZoneQuery), responses(
    (status = 200, description = "The sheet, in plain text.", body = String),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_game_sheet(
    State(app): Shared,
    Id(id): Id,
    Query(query): Query<ZoneQuery>,
    preconditions: Preconditions,
) -> Result<Response> {
    let record: GameRecord = app.store.get(id).await?;
    let zone = query.zone(&app);
    record.reply_with(&preconditions, |record| Ok(reply::text(game_sheet(record, zone))))
}

/// Change a game's bowler, start time, number, bumpers or tags
#[utoipa::path(patch, path = "/games/{id}", tag = "games", request_body = GameChanges, responses(
    (status = 200, description = "The game.", body = GameView),
))]
pub(super) async fn update_game(
    State(app): Shared,
    Id(id): Id,
    Write(changes, headers): Write<GameChanges>,
) -> Result<Response> {
    app.change(id, headers, move |record| changes.apply(record)).await
}

/// Delete a game
#[utoipa::path(delete, path = "/games/{id}", tag = "games", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_game(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    app.delete(id, headers, remove_game).await
}

pub(super) fn remove_game(tx: &mut Transaction, game: GameRecord) -> Result<()> {
    if game.match_id.is_some() {
        let detail = "The game is part of a match. Mark its bowler absent, or delete the match.";
        return Err(Code::InMatch.because(detail));
    }
    tx.remove(game);
    Ok(())
}
