//! What is stored under the ids of a file's games. There may be very many, so they go a batch at a
//! time, which leaves the store free for scoring in between.

use uuid::Uuid;

use super::{Record, Records, Store};
use crate::{
    error::Result,
    games::{GameRecord, Play},
};

impl Store {
    /// Gives each of those games its other id, if a game is stored under that.
    pub(crate) async fn prefer_stored_ids(
        &self,
        games: &mut [GameRecord],
        other_ids: &[(usize, Uuid)],
    ) -> Result<()> {
        for batch in other_ids.chunks(GameRecord::BATCH_SIZE) {
            let found = self.find_games(batch.iter().map(|(_, id)| *id).collect()).await?;
            for (&(place, id), _) in batch.iter().zip(found).filter(|(_, found)| found.is_some()) {
                games[place].id = id;
            }
        }
        Ok(())
    }

    /// The stored play of those that have another, each with its place among `games`.
    pub(crate) async fn other_plays(&self, games: &[GameRecord]) -> Result<Vec<(usize, Play)>> {
        let mut others = Vec::new();
        for (first, batch) in
            (0..).step_by(GameRecord::BATCH_SIZE).zip(games.chunks(GameRecord::BATCH_SIZE))
        {
            for ((place, game), stored) in
                (first..).zip(batch).zip(self.find_games(ids_of(batch)).await?)
            {
                let other = stored.filter(|stored| !stored.play.reads_like(&game.play));
                others.extend(other.map(|stored| (place, stored.play)));
            }
        }
        Ok(others)
    }

    /// Deletes those that are still as they were imported, and counts them. A dry run only counts.
    pub(crate) async fn undo_import(&self, games: &[GameRecord], dry_run: bool) -> Result<usize> {
        let mut removed = 0;
        for batch in games.chunks(GameRecord::BATCH_SIZE) {
            let found = self.find_games(ids_of(batch)).await?.into_iter().zip(batch);
            let untouched = Vec::from_iter(found.filter_map(|(stored, game)| {
                stored.filter(|it| it.version == 1 && it.match_id.is_none() && it.play == game.play)
            }));
            removed += match dry_run || untouched.is_empty() {
                true => untouched.len(),
                false => self.change(move |records| remove_unchanged(records, &untouched)).await?,
            };
        }
        Ok(removed)
    }

    async fn find_games(&self, ids: Vec<Uuid>) -> Result<Vec<Option<GameRecord>>> {
        // The memory store never waits, so many batches would keep their thread to themselves.
        tokio::task::yield_now().await;
        self.read(move |records| ids.iter().map(|&id| records.find(id)).collect()).await
    }
}

fn ids_of(games: &[GameRecord]) -> Vec<Uuid> {
    games.iter().map(|game| game.id).collect()
}

fn remove_unchanged(records: &mut Records, games: &[GameRecord]) -> Result<usize> {
    let mut removed = 0;
    for game in games {
        if let Some(stored) = records.find::<GameRecord>(game.id)?.filter(|stored| stored == game) {
            records.remove(stored);
            removed += 1;
        }
    }
    Ok(removed)
}
