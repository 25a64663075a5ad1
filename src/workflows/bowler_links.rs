//! Handing out a bowler's tokens, revoking them, and moving them to a new name.

use std::sync::Arc;

use uuid::Uuid;

use crate::{
    error::Result,
    matches::MatchRecord,
    store::{Store, Transaction},
    values::{BowlerLinks, BowlerToken, Name, StoredName},
};

/// Returns the bowler's token of that kind, after making one if they have none.
pub(crate) fn hand_out_bowler_token(
    tx: &mut Transaction,
    name: &Name,
    is_read_only: bool,
) -> Result<String> {
    let id = BowlerLinks::id_of(name);
    let mut links = tx.find(id)?.unwrap_or(BowlerLinks { id, own: None, read_only: None });
    let slot = if is_read_only { &mut links.read_only } else { &mut links.own };
    if let Some(secret) = slot {
        return Ok(secret.clone());
    }
    let secret = slot.insert(BowlerToken::new_secret()).clone();
    tx.put(BowlerToken {
        id: BowlerToken::id_of(&secret),
        name: StoredName(name.clone()),
        is_read_only,
    });
    tx.put(links);
    Ok(secret)
}

/// Revokes the link that a bowler shares with friends and, unless `only_read_only`, their own too.
pub(crate) async fn revoke_bowler_tokens(
    store: &Arc<Store>,
    name: Name,
    only_read_only: bool,
) -> Result<()> {
    if only_read_only {
        return store.change(move |tx| revoke_read_only(tx, &name)).await;
    }
    let started = matches_started_by(store, &name).await?;
    store
        .change({
            let (name, started) = (name.clone(), started.clone());
            move |tx| revoke_all(tx, &name, &started)
        })
        .await?;
    // Until that change, the token could still start a match and fetch the match's token.
    let mut latest = matches_started_by(store, &name).await?;
    latest.retain(|id| !started.contains(id));
    let revoking_latest = store.change(move |tx| {
        latest.iter().for_each(|&id| tx.remove_match_token(id));
        Ok(())
    });
    revoking_latest.await
}

pub(super) async fn matches_started_by(store: &Arc<Store>, name: &Name) -> Result<Vec<Uuid>> {
    store.ids_of_bowler(name, |record: &MatchRecord| record.is_started_by(name)).await
}

fn revoke_read_only(tx: &mut Transaction, name: &Name) -> Result<()> {
    let Some(mut links) = tx.find::<BowlerLinks>(BowlerLinks::id_of(name))? else { return Ok(()) };
    if let Some(secret) = links.read_only.take() {
        tx.remove(tx.get::<BowlerToken>(BowlerToken::id_of(&secret))?);
        tx.put(links);
    }
    Ok(())
}

/// `started_matches` lose their tokens too, since the holder of the bowler's could have fetched them.
pub(super) fn revoke_all(
    tx: &mut Transaction,
    name: &Name,
    started_matches: &[Uuid],
) -> Result<()> {
    let Some(links) = tx.find::<BowlerLinks>(BowlerLinks::id_of(name))? else { return Ok(()) };
    tx.get_all::<BowlerToken>(links.token_ids())?.into_iter().for_each(|token| tx.remove(token));
    tx.remove(links);
    started_matches.iter().for_each(|&id| tx.remove_match_token(id));
    Ok(())
}

/// Makes a bowler's tokens open their games under a new name, which must have no tokens of its own.
pub(super) fn move_tokens(tx: &mut Transaction, from: &Name, to: &Name) -> Result<()> {
    let Some(links) = tx.find::<BowlerLinks>(BowlerLinks::id_of(from))? else { return Ok(()) };
    for token in tx.get_all::<BowlerToken>(links.token_ids())? {
        tx.put(BowlerToken { name: StoredName(to.clone()), ..token });
    }
    tx.remove(links.clone());
    tx.put(BowlerLinks { id: BowlerLinks::id_of(to), ..links });
    Ok(())
}
