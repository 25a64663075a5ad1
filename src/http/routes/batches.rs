//! Changing several games or lanes with one request, so that a form's save is all or nothing.

use axum::{extract::State, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    games::{NewGame, remove_game},
    rolls::WholeGame,
};
use crate::{
    error::{Code, Error, Result, message},
    games::{GameChanges, GameRecord},
    http::{
        Shared,
        own_records::OwnRecord,
        reply::{
            self,
            resource::Resource,
            views::{GameView, MatchView},
        },
        request::{DryRun, Id, Write},
        writes::{created_before, created_by, edit_as},
    },
    lanes::{LaneAddress, LaneName, LaneSettings},
    matches::MatchRecord,
    store::Transaction,
    values::{Name, Time},
    workflows::{self, Update},
};

const MAX_ITEMS: usize = 300;

fn check_count(field: &str, count: usize) -> Result<()> {
    if count > MAX_ITEMS {
        return Err(Error::invalid(
            field,
            message!(
                "too_many_at_once",
                "`{field}` has at most {max} items, not {count}.",
                max = MAX_ITEMS
            ),
        ));
    }
    Ok(())
}

/// Says which item of a list an error is about.
fn in_item(list: &str, index: usize) -> impl Fn(Error) -> Error {
    move |error| error.within(format!("{list}[{index}]"))
}

fn check_version(game: &GameRecord, seen: Option<u32>) -> Result<()> {
    match seen {
        Some(seen) if seen != game.version => Err(Code::VersionMismatch.because(format!(
            "The game is at version {}, not {seen}. Read again, then retry.",
            game.version
        ))),
        _ => Ok(()),
    }
}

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
    check_count("create", create.len())?;
    check_count("update", update.len())?;
    check_count("delete", delete.len())?;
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

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MatchScores {
    #[schema(max_items = 300)]
    games: Vec<GameReplacement>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GameReplacement {
    id: Uuid,
    /// Refuse unless the game still has this version, or has these scores already.
    version: Option<u32>,
    scores: WholeGame,
}

/// Replace several of a match's games
///
/// Either all of them are replaced or none is. The match's other games stay as they are.
#[utoipa::path(patch, path = "/matches/{id}/scores", tag = "matches", params(DryRun), request_body = MatchScores, responses(
    (status = 200, description = "The match, rescored.", body = MatchView),
))]
pub(super) async fn replace_games(
    State(app): Shared,
    Id(id): Id,
    Write(sent, headers): Write<MatchScores>,
) -> Result<Response> {
    check_count("games", sent.games.len())?;
    let read = |(index, item): (usize, GameReplacement)| {
        let scores =
            item.scores.read().map_err(|error| in_item("games", index)(error.within("scores")))?;
        Ok((item.id, item.version, scores))
    };
    let replacements = sent.games.into_iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
    let replace_all = move |record: &mut MatchRecord| {
        for (index, (game_id, version, scores)) in replacements.iter().enumerate() {
            let not_in_match = |_| Error::invalid("id", "That game is not in this match.");
            let replaced = record.game_mut(*game_id).map_err(not_in_match).and_then(|game| {
                let before = game.play.clone();
                game.replace(scores)?;
                check_version(game, version.filter(|_| game.play != before))
            });
            replaced.map_err(in_item("games", index))?;
        }
        Ok(())
    };
    app.change(id, headers, replace_all).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"lanes": [{"name": "7"}, {"name": "8"}]})))]
pub(super) struct LaneBatch {
    #[schema(max_items = 300)]
    lanes: Vec<LaneUpdate>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LaneUpdate {
    /// A lane that does not exist is created.
    #[schema(value_type = String, pattern = "^[a-z0-9-]{1,32}$")]
    name: LaneName,
    /// Refuse unless the lane had this ETag before the request.
    if_match: Option<String>,
    /// The body of `PUT /lanes/{name}`. Without it, a lane that exists stays as it is.
    settings: Option<LaneSettings>,
}

#[derive(Serialize, ToSchema)]
struct LaneBatchResult {
    /// The names of the lanes that are new.
    created: Vec<String>,
}

/// Create or set several lanes at once
///
/// They are set in order, and either all of them are or none is. This moves a group to another lane, or
/// puts a match on a pair of lanes.
#[utoipa::path(patch, path = "/lanes", tag = "lanes", request_body = LaneBatch, responses(
    (status = 200, description = "It is done.", body = LaneBatchResult),
))]
pub(super) async fn change_lanes(
    State(app): Shared,
    Write(batch, headers): Write<LaneBatch>,
) -> Result<Response> {
    check_count("lanes", batch.lanes.len())?;
    headers.preconditions.check_creation()?;
    let changing = app.store.change(move |tx| {
        // Every lane is requested before any is used, so that a database fetches them together.
        let checks = batch
            .lanes
            .iter()
            .enumerate()
            .map(|(index, item)| item.check(tx).map_err(in_item("lanes", index)));
        Vec::from_iter(checks).into_iter().collect::<Result<()>>()?;
        let mut created = Vec::new();
        for (index, item) in batch.lanes.iter().enumerate() {
            if item.apply(tx).map_err(in_item("lanes", index))? {
                created.push(item.name.to_string());
            }
        }
        Ok(LaneBatchResult { created })
    });
    reply::json_unless(headers.prefers_minimal, &changing.await?)
}

impl LaneUpdate {
    fn check(&self, tx: &Transaction) -> Result<()> {
        let lane = workflows::find_lane(tx, &LaneAddress::Name(self.name.clone()))?;
        let Some(seen) = &self.if_match else { return Ok(()) };
        let state = lane.map(|lane| workflows::with_its_match(tx, lane)).transpose()?;
        if state.is_none_or(|state| state.etag() != seen) {
            let detail = format!("Lane {} has changed. Read again, then retry.", self.name);
            return Err(Code::VersionMismatch.because(detail));
        }
        Ok(())
    }

    /// Returns whether the lane is new.
    fn apply(&self, tx: &mut Transaction) -> Result<bool> {
        let lane = workflows::find_lane(tx, &LaneAddress::Name(self.name.clone()))?;
        let is_new = lane.is_none();
        match (lane, &self.settings) {
            (None, Some(settings)) => _ = workflows::create_lane(tx, &self.name, settings)?,
            (None, None) => _ = workflows::create_lane(tx, &self.name, &LaneSettings::default())?,
            (Some(lane), Some(settings)) => {
                _ = workflows::change_lane_settings(tx, lane, settings)?
            }
            (Some(_), None) => {}
        }
        Ok(is_new)
    }
}
