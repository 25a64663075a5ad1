//! Creating, changing and deleting several games with one request.

use axum::{extract::State, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    batches::{MAX_ITEMS, check_version, in_item},
    games::{NewGame, remove_game},
};
use crate::{
    error::Result,
    games::{GameChanges, GameRecord},
    http::{
        Shared,
        own_records::OwnRecord,
        reply::{self, views::GameView},
        request::Write,
        writes::{created_before, created_by, edit_as},
    },
    store::Transaction,
    values::{Name, Time, check_count},
    workflows::{self, Update},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"create": [{"bowler": "Ana", "score": 167}, {"bowler": "Ana", "score": 182}]})))]
pub(super) struct GameBatch {
    /// Games without `started_at` share this moment.
    #[schema(max_items = 300)]
    create: Option<Vec<NewGame>>,
    /// Number the new games after any that their bowler already has at the same `started_at`, so that
    /// a game 1 which follows three others becomes game 4.
    append: Option<bool>,
    #[schema(max_items = 300)]
    update: Option<Vec<GameUpdate>>,
    /// A game that is already gone is passed over.
    #[schema(max_items = 300)]
    delete: Option<Vec<GameDeletion>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GameUpdate {
    id: Uuid,
    changes: GameChanges,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GameDeletion {
    id: Uuid,
    /// Refuse unless the game still has this version.
    version: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct GameBatchResult {
    /// The games that were created, and then those that were updated.
    games: Vec<GameView>,
}

/// Create, change and delete several games at once
///
/// Either all of it is done or none is.
#[utoipa::path(post, path = "/games/batch", tag = "games", request_body = GameBatch, responses(
    (status = 200, description = "The games.", body = GameBatchResult),
))]
pub(super) async fn change_games(
    State(app): Shared,
    Write(batch, headers): Write<GameBatch>,
) -> Result<Response> {
    let create = batch.create.unwrap_or_default();
    let update = batch.update.unwrap_or_default();
    let delete = batch.delete.unwrap_or_default();
    check_count("create", create.len(), MAX_ITEMS)?;
    check_count("update", update.len(), MAX_ITEMS)?;
    check_count("delete", delete.len(), MAX_ITEMS)?;
    headers.preconditions.check_creation()?;
    let first_id = headers.new_id()?;
    let now = Time::now();
    let new_games = create.into_iter().enumerate().map(|(index, new)| {
        // The first game has the key's own id, so a retry finds it as it would after `POST /games`.
        let id = if index == 0 {
            first_id
        } else {
            Uuid::new_v5(&first_id, &(index as u64).to_be_bytes())
        };
        new.into_record(id, now).map(|game| headers.stamp(game)).map_err(in_item("create", index))
    });
    let mut new_games = new_games.collect::<Result<Vec<_>>>()?;
    if batch.append == Some(true) {
        workflows::number_after_stored(&app.store, &mut new_games).await?;
    }

    let prefers_minimal = headers.prefers_minimal;
    let changing = app.store.change(move |tx| {
        let bowler = headers.bowler(tx)?;
        let kept_ids = Vec::from_iter(
            new_games.iter().map(|game| game.id).chain(update.iter().map(|item| item.id)),
        );
        // Every game is requested before any is used, so that a database fetches them together.
        let stored = tx.find_all::<GameRecord>(
            kept_ids.iter().copied().chain(delete.iter().map(|item| item.id)),
        )?;
        let is_repeat = created_before::<GameRecord>(tx, &headers)?.is_some()
            || stored.iter().any(|game| new_games.iter().any(|new| new.id == game.id));
        if !is_repeat {
            for (index, game) in new_games.iter().enumerate() {
                tx.put(
                    created_by(bowler.as_ref(), game.clone()).map_err(in_item("create", index))?,
                );
            }
            for (index, item) in update.iter().enumerate() {
                GameRecord::update(tx, item.id, headers.authority(), |game| {
                    edit_as(bowler.as_ref(), game, |game| item.changes.apply(game))
                })
                .map_err(in_item("update", index))?;
            }
            for (index, item) in delete.iter().enumerate() {
                item.apply(tx, bowler.as_ref()).map_err(in_item("delete", index))?;
            }
        }
        tx.find_all::<GameRecord>(kept_ids)
    });
    let games = changing.await?.iter().map(GameView::from).collect();
    reply::json_unless(prefers_minimal, &GameBatchResult { games })
}

impl GameDeletion {
    fn apply(&self, tx: &mut Transaction, bowler: Option<&Name>) -> Result<()> {
        let Some(game) = tx.find::<GameRecord>(self.id)? else { return Ok(()) };
        game.check_open_to(bowler)?;
        check_version(&game, self.version)?;
        remove_game(tx, game)
    }
}
