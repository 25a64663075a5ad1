//! Handing out a match's token, and revoking it along with a token that could have fetched it.
//!
//! A competition lists its matches that have tokens, and revoking its own token removes theirs. So a ball
//! never reads the competition. A lane does the same for the match that is on it. It keeps no list of its
//! earlier matches, because every ball rewrites the lane's row. Those matches remember the lane instead.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::matches::note_token_with_owner;
use crate::{
    error::Result,
    lanes::LaneRecord,
    matches::MatchRecord,
    store::Transaction,
    values::{Time, Token},
};

/// The match's token, unless a lane that could have fetched it has lost its own token since.
pub(crate) fn match_token<'a>(
    tx: &Transaction,
    record: &'a MatchRecord,
) -> Result<Option<&'a Token>> {
    for former in &record.former_lanes {
        let lane_token = tx.find::<LaneRecord>(former.lane_id)?.and_then(|lane| lane.token);
        if lane_token.as_ref() != Some(&former.lane_token) {
            return Ok(None);
        }
    }
    Ok(record.token.as_ref())
}

/// Returns the match's token, after making a new one if it has none that works.
pub(crate) fn hand_out_match_token(
    tx: &mut Transaction,
    record: &mut MatchRecord,
    now: Time,
) -> Result<Token> {
    if let Some(token) = match_token(tx, record)?.filter(|token| token.is_live_at(now)) {
        return Ok(token.clone());
    }
    let token = Token::new(now, Some(MatchRecord::TOKEN_LIFETIME));
    record.set_token(Some(token.clone()));
    note_token_with_owner(tx, record, now)?;
    Ok(token)
}

/// Revokes a lane's token, its invitations, and every match token that its holder could have fetched.
/// The caller stores the lane.
pub(crate) fn revoke_lane_token(tx: &mut Transaction, lane: &mut LaneRecord) -> Result<()> {
    lane.cancel_invitations();
    let had_token = lane.token.take().is_some();
    lane.is_token_revoked |= had_token;
    if let Some(id) = lane.match_id
        && had_token
        && tx.get::<MatchRecord>(id)?.shares_token_with_lanes()
    {
        tx.remove_match_token(id);
    }
    Ok(())
}

/// Revokes a league's or a tournament's token, and those of its matches. The caller stores the competition.
pub(crate) fn revoke_competition_token(
    tx: &mut Transaction,
    token: &mut Option<Token>,
    match_tokens: &mut BTreeMap<Uuid, Time>,
) {
    if token.take().is_some() {
        std::mem::take(match_tokens).into_keys().for_each(|id| tx.remove_match_token(id));
    }
}
