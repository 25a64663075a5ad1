//! Undoing an import by sending its file again.

use std::sync::Arc;

use super::stored_games::{find_games, ids_of, prefer_stored_ids};
use crate::{
    error::Result,
    files::import::Batch,
    games::GameRecord,
    store::{Record, Store, Transaction},
};

/// Deletes the games that are still as they were imported, and counts them. A dry run only counts.
pub(crate) async fn undo_import_of_file(
    store: &Arc<Store>,
    mut file: Batch,
    dry_run: bool,
) -> Result<usize> {
    prefer_stored_ids(store, &mut file.games, &file.legacy_ids).await?;
    let games = file.into_games_without_own_id();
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
