//! Importing a file's games, and undoing an import by sending its file again.
//!
//! A file may have very many games, so each of these works a batch at a time, and balls on the lanes
//! get through in between.

use std::{collections::HashSet, sync::Arc};

use tokio::task::spawn_blocking;
use uuid::Uuid;

use super::overlaps::{self, OverlapChoice};
use crate::{
    error::{Code, Error, Result},
    files::import::{ImportOutcome, MAX_LISTED, ParsedFile, Report},
    games::{GameRecord, ImportPart, PastImport, Play},
    store::{Record, Store, Transaction},
    values::{Name, StoredName, Time, Zone},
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

/// Returns whether each of the games is stored already, and the stored plays that differ from the
/// file's, each with its game's index.
async fn compare_with_stored(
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

/// What a request asks to have done with a file's games.
pub(crate) struct GameImport {
    pub zone: Zone,
    pub overlap: OverlapChoice,
    pub file_name: Option<Name>,
    /// The bowler whose own token made the request.
    pub by: Option<Name>,
    pub dry_run: bool,
}

impl GameImport {
    pub(crate) async fn run(self, store: &Arc<Store>, mut parsed: ParsedFile) -> Result<Report> {
        let batch = &mut parsed.batch;
        if self
            .by
            .as_ref()
            .is_some_and(|by| !batch.games.iter().all(|game| game.is_credited_to(by)))
        {
            return Err(Error::not_their_own());
        }
        prefer_stored_ids(store, &mut batch.games, &batch.legacy_ids).await?;
        let (mut is_left_out, differing) = compare_with_stored(store, &batch.games).await?;
        let days = overlaps::find(store, batch, self.zone).await?;
        let mut outcome = ImportOutcome {
            overlaps: overlaps::describe(&days, batch),
            ..ImportOutcome::default()
        };
        let mut replaced = Vec::new();
        for day in days.into_values() {
            match self.overlap {
                OverlapChoice::Add => {}
                OverlapChoice::Replace => replaced.extend(day.only_stored),
                OverlapChoice::Skip => {
                    for index in day.in_file {
                        outcome.skipped += usize::from(!is_left_out[index]);
                        is_left_out[index] = true;
                    }
                }
            }
        }
        let reporting = spawn_blocking(|| (Report::new(&parsed, differing), parsed.batch.games));
        let (report, mut games) = reporting.await.map_err(Error::internal)?;
        let mut is_left_out = is_left_out.into_iter();
        games.retain(|_| is_left_out.next() == Some(false));

        let import = self.record_of(&games, &replaced);
        for game in &mut games {
            game.import_mark = Some(import.mark());
            game.is_self_entered = self.by.is_some();
        }
        outcome.import_id = (!self.dry_run).then_some(import.id);
        outcome.replaced = replaced.len();
        outcome.imported = match (replaced.is_empty(), self.dry_run) {
            (true, _) => {
                let parts = import.parts(&games, &[]);
                store.import(games, |tx| put_history(tx, import, parts), self.dry_run).await?
            }
            (false, true) => games.len(),
            (false, false) => {
                store.change_in_bulk(move |tx| replace(tx, &import, &games, &replaced)).await?
            }
        };
        Ok(report.with_outcome(outcome))
    }

    fn record_of(&self, added: &[GameRecord], replaced: &[GameRecord]) -> PastImport {
        let mut seen = HashSet::new();
        let names = added.iter().chain(replaced).filter_map(GameRecord::credited_to);
        let bowlers = names.filter(|name| seen.insert(*name)).take(MAX_LISTED);
        PastImport {
            id: Uuid::new_v4(),
            imported_at: Time::now(),
            file_name: self.file_name.clone().map(StoredName),
            by: self.by.clone().map(StoredName),
            bowlers: bowlers.cloned().map(StoredName).collect(),
            added_count: added.len(),
            replaced_count: replaced.len(),
            is_undone: false,
        }
    }
}

fn put_history(tx: &mut Transaction, import: PastImport, parts: Vec<ImportPart>) {
    parts.into_iter().for_each(|part| tx.put(part));
    tx.put(import);
}

/// Stores `added` in place of `replaced`, and returns how many games it added.
fn replace(
    tx: &mut Transaction,
    import: &PastImport,
    added: &[GameRecord],
    replaced: &[GameRecord],
) -> Result<usize> {
    if tx.find_all::<GameRecord>(ids_of(replaced))? != replaced {
        return Err(Code::Unavailable
            .because("A game that the file would replace has just changed. Send it again."));
    }
    replaced.iter().for_each(|game| tx.remove(game.clone()));
    added.iter().for_each(|game| tx.put(game.clone()));
    put_history(tx, import.clone(), import.parts(added, replaced));
    Ok(added.len())
}

/// Deletes the games that are still as they were imported, and counts them. A dry run only counts.
pub(crate) async fn undo_import_of_file(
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

pub(super) async fn find_games(store: &Store, ids: Vec<Uuid>) -> Result<Vec<Option<GameRecord>>> {
    // The memory store never awaits, so without this a long run of batches would hog the thread.
    tokio::task::yield_now().await;
    store.read(move |tx| ids.iter().map(|&id| tx.find(id)).collect()).await
}

pub(super) fn ids_of(games: &[GameRecord]) -> Vec<Uuid> {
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
