//! Undoing an import by its id, and forgetting the imports that are too old for that.

use std::{pin::pin, sync::Arc};

use futures_util::TryStreamExt;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::game_import::{find_games, ids_of};
use crate::{
    error::{Code, Error, Result, message},
    files::import::MAX_LISTED,
    games::{GameRecord, ImportPart, PastImport},
    store::{Kind, Search, Store, Transaction},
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
    // Which games exist is looked up first, because PostgreSQL would need a lock for every one that a
    // change finds missing, and it has only a few thousand.
    let mut still_stored = Vec::new();
    let mut back_already = Vec::new();
    for part_id in import.part_ids() {
        let Some(part) = store.read(move |tx| tx.find::<ImportPart>(part_id)).await? else {
            continue;
        };
        still_stored
            .extend(find_games(store, part.added).await?.iter().flatten().map(|game| game.id));
        back_already.extend(
            find_games(store, ids_of(&part.replaced)).await?.iter().flatten().map(|game| game.id),
        );
    }
    back_already.sort_unstable();
    let undoing = store.change_in_bulk(move |tx| {
        let undone = undo(tx, id, &still_stored, &back_already);
        if dry_run {
            tx.forget_writes();
        }
        undone
    });
    undoing.await
}

fn undo(
    tx: &mut Transaction,
    id: Uuid,
    still_stored: &[Uuid],
    back_already: &[Uuid],
) -> Result<UndoneImport> {
    let import: PastImport = tx.get(id)?;
    let mut undone = UndoneImport::default();
    if import.is_undone {
        return Ok(undone);
    }
    for game in tx.find_all::<GameRecord>(still_stored.iter().copied())? {
        if game.import_mark == Some(import.mark()) {
            tx.remove(game);
            undone.removed += 1;
        } else {
            undone.changed.push(game.id);
        }
    }
    undone.changed_count = undone.changed.len();
    undone.changed.truncate(MAX_LISTED);
    for part in tx.find_all::<ImportPart>(import.part_ids())? {
        for game in
            part.replaced.iter().filter(|game| back_already.binary_search(&game.id).is_err())
        {
            tx.put(game.clone());
            undone.restored += 1;
        }
        tx.remove(part);
    }
    tx.put(PastImport { is_undone: true, ..import });
    Ok(undone)
}

pub(crate) async fn forget_old_imports(store: &Arc<Store>, now: Time) -> Result<()> {
    let expired_before = Time::from_millis(now.millis() - PastImport::KEPT_FOR.as_millis() as i64);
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
        let game = GameRecord::new(Uuid::new_v4(), None, now, Play::Total(Rules::Standard, 100));
        let import = PastImport {
            id: Uuid::new_v4(),
            imported_at: now,
            file_name: None,
            by: None,
            bowlers: Vec::new(),
            added_count: 1,
            replaced_count: 0,
            is_undone: false,
        };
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
