//! Editing a stored game or match.

use uuid::Uuid;

use super::matches::save_match;
use crate::{
    error::Result,
    games::GameRecord,
    matches::MatchRecord,
    store::{Record, Transaction},
    values::Authority,
};

/// A record whose changes can affect other records.
pub(crate) trait Update: Record {
    /// Stores `new` in place of `old`, together with everything that follows from the change. It
    /// returns the record as it is now stored.
    fn save(tx: &mut Transaction, old: &Self, new: Self, by: Authority) -> Result<Self>;

    /// Loads the record, applies `edit` to it, and saves it.
    fn update(
        tx: &mut Transaction,
        id: Uuid,
        by: Authority,
        edit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Self> {
        let old: Self = tx.get(id)?;
        let mut new = old.clone();
        edit(&mut new)?;
        Self::save(tx, &old, new, by)
    }
}

impl Update for MatchRecord {
    fn save(tx: &mut Transaction, old: &Self, new: Self, by: Authority) -> Result<Self> {
        save_match(tx, old, new, by)
    }
}

impl Update for GameRecord {
    /// A game that is part of a match is saved through the match, since it changes the match's result.
    fn save(tx: &mut Transaction, old: &Self, new: Self, by: Authority) -> Result<Self> {
        let Some(match_id) = old.match_id else { return Ok(tx.replace(old, new)) };
        let its_match = MatchRecord::update(tx, match_id, by, |its_match| {
            *its_match.game_mut(old.id)? = new;
            Ok(())
        })?;
        its_match.game(old.id).cloned()
    }
}
