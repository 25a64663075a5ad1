//! Numbering new games after those that share their bowler and start time.

use std::{collections::HashMap, num::NonZeroU32, pin::pin, sync::Arc};

use futures_util::TryStreamExt;

use crate::{
    error::Result,
    games::GameRecord,
    store::{Kind, Search, Store, Term},
    values::{Name, Time},
};

/// Numbers the games in their order, so that they follow the stored ones and do not mix with them.
pub(crate) async fn number_after_stored(
    store: &Arc<Store>,
    games: &mut [GameRecord],
) -> Result<()> {
    let mut last_numbers = HashMap::new();
    for game in games {
        let Some(name) = game.credited_to() else { continue };
        let series = (name.folded(), game.started_at);
        let last = match last_numbers.get(&series) {
            Some(&last) => last,
            None => last_stored_number(store, name, game.started_at).await?,
        };
        // A game's own number counts if it is higher, as it is when game 1 of a night was left blank.
        let number = game.number.map_or(0, NonZeroU32::get).max(last + 1);
        game.number = NonZeroU32::new(number);
        last_numbers.insert(series, number);
    }
    Ok(())
}

async fn last_stored_number(store: &Arc<Store>, name: &Name, started_at: Time) -> Result<u32> {
    let search = Search::new(Kind::Game, vec![Term::bowler(Kind::Game, name)]);
    let search = search.started_between(Some(started_at), Some(started_at));
    let stored = pin!(store.list::<GameRecord>(search, usize::MAX)).try_concat().await?;
    // Some of them may have no number.
    let numbers = stored.iter().filter_map(|(_, game)| game.number).map(NonZeroU32::get);
    Ok(numbers.fold(stored.len() as u32, u32::max))
}
