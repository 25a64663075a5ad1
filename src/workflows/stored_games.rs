//! Looking a file's games up in the store.
//!
//! A file may have very many games, so this works a batch at a time, and balls on the lanes get through
//! in between.

use uuid::Uuid;

use crate::{
    error::Result,
    games::{GameRecord, Play},
    store::{Record, Store, let_others_run},
};

/// An earlier release derived other ids from some rows. `legacy_ids` has those, each with its game's
/// index. Where a game is stored under its older id, this gives it that id again, so that importing
/// the file a second time still adds nothing.
pub(super) async fn prefer_stored_ids(
    store: &Store,
    games: &mut [GameRecord],
    legacy_ids: &[(usize, Uuid)],
) -> Result<()> {
    for batch in legacy_ids.chunks(GameRecord::BATCH_SIZE) {
        let stored = find_games(store, batch.iter().map(|(_, id)| *id).collect()).await?;
        for (&(index, id), stored) in batch.iter().zip(stored) {
            if stored.is_some() {
                games[index].id = id;
            }
        }
    }
    Ok(())
}

/// Returns whether each of the games is stored already, and the stored plays that differ from the
/// file's, each with its game's index.
pub(super) async fn compare_with_stored(
    store: &Store,
    games: &[GameRecord],
) -> Result<(Vec<bool>, Vec<(usize, Play)>)> {
    let mut is_stored = Vec::with_capacity(games.len());
    let mut differing = Vec::new();
    for batch in games.chunks(GameRecord::BATCH_SIZE) {
        for (game, stored) in batch.iter().zip(find_games(store, ids_of(batch)).await?) {
            let index = is_stored.len();
            is_stored.push(stored.is_some());
            if let Some(stored) = stored.filter(|stored| !stored.play.reads_like(&game.play)) {
                differing.push((index, stored.play));
            }
        }
    }
    Ok((is_stored, differing))
}

pub(super) async fn find_games(store: &Store, ids: Vec<Uuid>) -> Result<Vec<Option<GameRecord>>> {
    // The memory store never awaits, so without this a long run of batches would hog the thread.
    let_others_run().await;
    store.read(move |tx| ids.iter().map(|&id| tx.find(id)).collect()).await
}

pub(super) fn ids_of(games: &[GameRecord]) -> Vec<Uuid> {
    games.iter().map(|game| game.id).collect()
}
