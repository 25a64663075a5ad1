//! Comparing a file's games with the stored ones, and undoing an import.
//!
//! A file may have very many games, so each of these works a batch at a time, and balls on the lanes
//! get through in between.

use std::sync::Arc;

use uuid::Uuid;

use crate::{
    error::Result,
    games::{GameRecord, Play},
    store::{Record, Store, Transaction},
};

/// An earlier release derived other ids from some rows. `legacy_ids` has those, each with its game's
/// index. Where a game is stored under its older id, this gives it that id again, so that importing
/// the file a second time still adds nothing.
pub(crate) async fn prefer_stored_ids(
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

/// Finds the games that are already stored with other balls or another total. It returns each one's
/// index in `games`, and what is stored.
pub(crate) async fn differing_plays(
    store: &Store,
    games: &[GameRecord],
) -> Result<Vec<(usize, Play)>> {
    let mut differing = Vec::new();
    let mut index = 0;
    for batch in games.chunks(GameRecord::BATCH_SIZE) {
        for (game, stored) in batch.iter().zip(find_games(store, ids_of(batch)).await?) {
            if let Some(stored) = stored.filter(|stored| !stored.play.reads_like(&game.play)) {
                differing.push((index, stored.play));
            }
            index += 1;
        }
    }
    Ok(differing)
}

/// Deletes the games that are still as they were imported, and counts them. A dry run only counts.
pub(crate) async fn undo_import(
    store: &Arc<Store>,
    games: &[GameRecord],
    dry_run: bool,
) -> Result<usize> {
    let mut removed = 0;
    for batch in games.chunks(GameRecord::BATCH_SIZE) {
        let found = find_games(store, ids_of(batch)).await?.into_iter().zip(batch);
        let untouched = Vec::from_iter(found.filter_map(|(stored, game)| {
            stored.filter(|stored| {
                stored.version == 1 && stored.match_id.is_none() && stored.play == game.play
            })
        }));
        removed += match dry_run || untouched.is_empty() {
            true => untouched.len(),
            false => store.change(move |tx| remove_unchanged(tx, &untouched)).await?,
        };
    }
    Ok(removed)
}

async fn find_games(store: &Store, ids: Vec<Uuid>) -> Result<Vec<Option<GameRecord>>> {
    // The memory store never awaits, so without this a long run of batches would hog the thread.
    tokio::task::yield_now().await;
    store.read(move |tx| ids.iter().map(|&id| tx.find(id)).collect()).await
}

fn ids_of(games: &[GameRecord]) -> Vec<Uuid> {
    games.iter().map(|game| game.id).collect()
}

fn remove_unchanged(tx: &mut Transaction, games: &[GameRecord]) -> Result<usize> {
    let mut removed = 0;
    for game in games {
        if let Some(stored) = tx.find::<GameRecord>(game.id)?.filter(|stored| stored == game) {
            tx.remove(stored);
            removed += 1;
        }
    }
    Ok(removed)
}
