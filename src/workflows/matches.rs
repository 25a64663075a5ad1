//! Saving and deleting a match, and everything else that involves its owner.
//!
//! Among the workflows, only this file looks at what kind of competition owns a match. A new kind
//! adds an arm to each `match` here.

use super::{lanes, season};
use crate::{
    error::Result,
    leagues::{LeagueRecord, MatchSummary, week_of},
    matches::{MatchRecord, NewBowler, Owner},
    store::Transaction,
    values::{CompetitionId, Token},
};

/// Stores a changed match, and tells the competition that owns it if its result changed. Every ball
/// of a match ends here.
pub(super) fn save_match(
    tx: &mut Transaction,
    old: &MatchRecord,
    mut new: MatchRecord,
) -> Result<MatchRecord> {
    new.sync_games();
    let new = tx.replace(old, new);
    let Some(owner) = &new.owner else { return Ok(new) };
    match owner.id {
        CompetitionId::League(league_id) => {
            let changed = MatchSummary::of(&new)
                .filter(|summary| Some(summary) != MatchSummary::of(old).as_ref());
            // Most balls finish no game, and so change nothing that the league keeps.
            let Some(summary) = changed else { return Ok(new) };
            season::propagate_result(tx, league_id, week_of(owner), &new, summary)?;
        }
    }
    // The owner may have refreshed this very match, so it is read again.
    tx.get(new.id)
}

/// Deletes a match and its games. Its lanes become idle, and its owner no longer counts it.
pub(crate) fn delete_match(tx: &mut Transaction, record: MatchRecord) -> Result<()> {
    let match_id = record.id;
    let owner = record.owner.clone();
    lanes::clear_lanes_of(tx, &record)?;
    tx.remove(record);
    let Some(owner) = owner else { return Ok(()) };
    match owner.id {
        CompetitionId::League(league_id) => {
            season::remove_result(tx, league_id, week_of(&owner), match_id)
        }
    }
}

/// Adds a bowler to `record`, which the caller then saves. In a match that has an owner, the owner's
/// roster says who they are.
pub(crate) fn add_bowler(
    tx: &Transaction,
    record: &mut MatchRecord,
    new: &NewBowler,
) -> Result<()> {
    match record.owner.as_ref().map(|owner| owner.id) {
        None => new.join(record),
        Some(CompetitionId::League(id)) => tx.get::<LeagueRecord>(id)?.add_bowler(record, new),
    }
}

/// The token of the competition that owns a match, if one has been handed out.
pub(crate) fn owner_token(tx: &Transaction, owner: &Owner) -> Result<Option<Token>> {
    match owner.id {
        CompetitionId::League(id) => {
            Ok(tx.find::<LeagueRecord>(id)?.and_then(|league| league.token))
        }
    }
}
