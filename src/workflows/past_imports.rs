//! Undoing an import by its id, and forgetting the imports that are too old for that.

use std::{collections::HashSet, pin::pin, sync::Arc};

use futures_util::TryStreamExt;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::stored_games::{find_games, ids_of};
use crate::{
    error::{Code, Error, Result, message},
    files::import::MAX_LISTED,
    games::{GameRecord, ImportPart, PastImport},
    store::{Kind, Record, Search, Store, Transaction},
    values::{Name, Time},
};

#[derive(Default, Serialize, ToSchema)]
pub(crate) struct UndoneImport {
    pub removed: usize,
    /// How many of the games that the import replaced are back.
    pub restored: usize,
    /// The ids of the import's games that stay, because they were changed since. It has 100 at most.
    pub changed: Vec<Uuid>,
    /// How many entries `changed` would have if it were not cut off.
    pub changed_count: usize,
}

/// Takes back what the import did, all at once. `by` is the bowler whose own token asks for that.
pub(crate) async fn undo_import(
    store: &Arc<Store>,
    id: Uuid,
    by: Option<Name>,
    dry_run: bool,
) -> Result<UndoneImport> {
    let import = store.read(move |tx| tx.find::<PastImport>(id)).await?;
    let import = import.filter(|import| !import.has_expired_at(Time::now())).ok_or_else(|| {
        Code::NotFound.because(message!(
            "import_gone",
            "There is no such import. An import can be undone for 90 days."
        ))
    })?;
    if by.is_some_and(|name| !import.is_by(&name)) {
        return Err(Error::not_their_own());
    }
    let survey = Survey::of(store, &import).await?;
    let undoing = store.change_in_bulk(move |tx| {
        let undone = undo(tx, id, &survey);
        if dry_run {
            tx.forget_writes();
        }
        undone
    });
    undoing.await
}

/// What has become of an import's games. This is looked up before the change, because PostgreSQL would
/// need a lock for every game that a change finds missing, and it has only a few thousand.
#[derive(Default)]
struct Survey {
    still_stored: Vec<Uuid>,
    /// The games that it replaced, and whose ids are in use again.
    back_already: HashSet<Uuid>,
    /// The parts of later imports that may have replaced some of its games.
    later_parts: Vec<Uuid>,
}

impl Survey {
    async fn of(store: &Arc<Store>, import: &PastImport) -> Result<Self> {
        let stored_among = async |ids| {
            let games = find_games(store, ids).await;
            games.map(|games| games.into_iter().flatten().map(|game| game.id))
        };
        let mut survey = Self::default();
        for part_id in import.part_ids() {
            if let Some(part) = store.read(move |tx| tx.find::<ImportPart>(part_id)).await? {
                survey.still_stored.extend(stored_among(part.added).await?);
                survey.back_already.extend(stored_among(ids_of(&part.replaced)).await?);
            }
        }
        if survey.still_stored.len() < import.added_count {
            let later = Search::new(Kind::Import, Vec::new())
                .started_between(Some(import.imported_at), None);
            for (_, other) in store.list::<PastImport>(later, usize::MAX).try_concat().await? {
                if other.id != import.id && !other.is_undone {
                    survey.later_parts.extend(other.ids_of_parts_with_replaced());
                }
            }
        }
        Ok(survey)
    }
}

fn undo(tx: &mut Transaction, id: Uuid, survey: &Survey) -> Result<UndoneImport> {
    let import: PastImport = tx.get(id)?;
    let mut undone = UndoneImport::default();
    if import.is_undone {
        return Ok(undone);
    }
    let is_as_imported = |game: &GameRecord| game.import_mark == Some(import.mark());
    for ids in survey.still_stored.chunks(GameRecord::BATCH_SIZE) {
        for game in tx.find_all::<GameRecord>(ids.iter().copied())? {
            if is_as_imported(&game) {
                tx.remove(game);
                undone.removed += 1;
            } else {
                undone.changed.push(game.id);
            }
        }
    }
    undone.changed_count = undone.changed.len();
    undone.changed.truncate(MAX_LISTED);
    // Undoing a later import must not bring back what this one added.
    for mut part in tx.find_all::<ImportPart>(survey.later_parts.iter().copied())? {
        part.replaced.retain(|game| !is_as_imported(game));
        tx.put(part);
    }
    for part in tx.find_all::<ImportPart>(import.part_ids())? {
        for game in part.replaced.iter().filter(|game| !survey.back_already.contains(&game.id)) {
            tx.put(game.clone());
            undone.restored += 1;
        }
        tx.remove(part);
    }
    tx.put(PastImport { is_undone: true, ..import });
    Ok(undone)
}

pub(crate) async fn forget_old_imports(store: &Arc<Store>, now: Time) -> Result<()> {
    let expired_before = now.minus(PastImport::KEPT_FOR);
    let search = Search::new(Kind::Import, Vec::new()).started_between(None, expired_before);
    let mut batches = pin!(store.list::<PastImport>(search, usize::MAX));
    while let Some(batch) = batches.try_next().await? {
        for (_, PastImport { id, .. }) in batch {
            let forgetting = store.change_in_bulk(move |tx| {
                let Some(import) = tx.find::<PastImport>(id)? else { return Ok(()) };
                tx.find_all::<ImportPart>(import.part_ids())?
                    .into_iter()
                    .for_each(|part| tx.remove(part));
                tx.remove(import);
                Ok(())
            });
            forgetting.await?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{
        games::Play,
        scoring::Rules,
        store::{Key, Listener, Watch},
    };

    struct Nobody;

    impl Listener for Nobody {
        fn changed(&self, _: Key) {}

        fn watches(&self) -> Vec<Watch> {
            Vec::new()
        }
    }

    #[tokio::test]
    async fn an_import_is_forgotten_after_90_days_and_its_games_stay() {
        let store = Store::open(None, 10, Arc::new(Nobody)).await.unwrap();
        let now = Time::now();
        let game =
            GameRecord::new(Uuid::new_v4(), None, now, Play::Total(Rules::Standard.into(), 100));
        let import = PastImport { added_count: 1, ..PastImport::new(now, None, None) };
        let part = import.parts(std::slice::from_ref(&game), &[]).remove(0);
        let keys =
            [Kind::Import.key(import.id), Kind::ImportPart.key(part.id), Kind::Game.key(game.id)];
        let history = |tx: &mut Transaction| {
            tx.put(import);
            tx.put(part);
        };
        store.import(vec![game], history, false).await.unwrap();
        for (days, is_kept) in [(89, true), (91, false)] {
            forget_old_imports(&store, now.plus(Duration::from_secs(days * 24 * 60 * 60)))
                .await
                .unwrap();
            let stored = store.read(move |tx| Ok(keys.map(|key| tx.has(key)))).await;
            assert_eq!(stored, Ok([is_kept, is_kept, true]));
        }
    }
}
