//! Saving and deleting a match, and everything else that involves its owner.
//!
//! Among the workflows, only this file looks at what kind of competition owns a match. A new kind
//! adds an arm to each `match` here.

use uuid::Uuid;

use super::{lanes, season, tournament, visit_tracking};
use crate::{
    error::{Code, Result, message},
    leagues::{LeagueRecord, MatchSummary, week_of},
    matches::{MatchRecord, NewBowler, Owner},
    scoring::Status,
    store::Transaction,
    tournaments::{PageKey, TournamentRecord, check_match_change},
    values::{Authority, CompetitionId, Time, Token},
};

/// Stores a changed match, and tells the competition that owns it if its result changed. Every ball
/// of a match ends here.
pub(super) fn save_match(
    tx: &mut Transaction,
    old: &MatchRecord,
    new: MatchRecord,
    by: Authority,
) -> Result<MatchRecord> {
    let new = store_match(tx, old, new, by)?;
    let Some(owner) = &new.owner else { return Ok(new) };
    match owner.id {
        CompetitionId::League(league_id) => {
            let changed = MatchSummary::of(&new)
                .filter(|summary| Some(summary) != MatchSummary::of(old).as_ref());
            // Most balls finish no game, and so change nothing that the league keeps.
            let Some(summary) = changed else { return Ok(new) };
            season::propagate_result(tx, league_id, week_of(owner), &new, summary)?;
            // The league may have refreshed this very match, so it is read again.
            tx.get(new.id)
        }
        CompetitionId::Tournament(id) => {
            check_match_change(old, &new)?;
            tournament::copy_scores(tx, id, PageKey(owner.round), old, &new)?;
            Ok(new)
        }
    }
}

/// Stores a changed match without telling its owner.
pub(super) fn store_match(
    tx: &mut Transaction,
    old: &MatchRecord,
    mut new: MatchRecord,
    by: Authority,
) -> Result<MatchRecord> {
    // A ball changes no bowler, so it skips this.
    if by == Authority::Token && new.started_by.is_some() && new.bowlers() != old.bowlers() {
        new.make_newcomers_guests(Some(old));
    }
    new.sync_games_since(old);
    new.accept_change(old, by)?;
    visit_tracking::check_limits(tx, old, &new, by)?;
    let mut new = tx.replace(old, new);
    visit_tracking::match_changed(tx, old, &mut new)?;
    Ok(new)
}

/// Deletes matches without telling their owner. Any lanes that they are on become idle.
pub(super) fn delete_matches(
    tx: &mut Transaction,
    ids: impl IntoIterator<Item = Uuid>,
) -> Result<()> {
    let matches: Vec<MatchRecord> = tx.get_all(ids)?;
    lanes::clear_all_lanes_of(tx, &matches)?;
    matches.into_iter().for_each(|record| tx.remove(record));
    Ok(())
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
        CompetitionId::Tournament(id) => {
            tournament::forget_match(tx, id, PageKey(owner.round), match_id)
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
        Some(CompetitionId::Tournament(_)) => {
            record.check_has_no_owner("who its bowlers and teams are")
        }
    }
}

/// Refuses if the match has closed to its own token and those of its lanes. That happens only to a
/// finished match that has an owner, so a ball in an unfinished match reads nothing more here.
pub(crate) fn check_open_to_scorers(
    tx: &Transaction,
    record: &MatchRecord,
    now: Time,
) -> Result<()> {
    let Some(owner) = record.owner.as_ref().filter(|_| record.status() == Status::Complete) else {
        return Ok(());
    };
    let recent_score =
        record.last_score_at.filter(|scored| now < scored.plus(MatchRecord::TIME_TO_CORRECT));
    let cause = match recent_score {
        None => message!("correction_time_over", "the 15 minutes for correcting it are over"),
        Some(scored) if has_later_score(tx, owner, scored)? => {
            message!("later_week_scored", "a later week has been scored since")
        }
        Some(_) => return Ok(()),
    };
    let noun = owner.id.noun();
    let official = owner.id.official();
    Err(Code::Forbidden.because(cause.reword(|cause| {
        format!(
            "This match is finished, and {cause}. The {noun}'s {official} can still correct it with \
             the {noun}'s token, and so can the desk with the server's API key."
        )
    })))
}

/// Whether a later round of the competition has had a score at that time or after it.
fn has_later_score(tx: &Transaction, owner: &Owner, since: Time) -> Result<bool> {
    match owner.id {
        CompetitionId::League(id) => {
            let league: LeagueRecord = tx.get(id)?;
            let later_weeks = league.weeks_with_matches().filter(|&week| week > week_of(owner));
            let match_ids = later_weeks.flat_map(|week| league.match_ids(week));
            Ok(match_ids.filter_map(|id| tx.last_score_at(id)).max() >= Some(since))
        }
        // No score of a tournament depends on an earlier one.
        CompetitionId::Tournament(_) => Ok(false),
    }
}

/// Tells the match's owner, if it has one, that the match has a new token.
pub(super) fn note_token_with_owner(
    tx: &mut Transaction,
    record: &MatchRecord,
    now: Time,
) -> Result<()> {
    match record.owner.as_ref().map(|owner| owner.id) {
        None => {}
        Some(CompetitionId::League(id)) => {
            let mut league: LeagueRecord = tx.get(id)?;
            league.match_tokens.retain(|_, expires_at| now < *expires_at);
            league.note_match_token(record);
            tx.put(league);
        }
        Some(CompetitionId::Tournament(id)) => {
            let mut tournament: TournamentRecord = tx.get(id)?;
            let expiry = record.token.as_ref().and_then(|token| token.expires_at);
            tournament.match_tokens.retain(|_, expires_at| now < *expires_at);
            tournament.match_tokens.extend(expiry.map(|expires_at| (record.id, expires_at)));
            tx.put(tournament);
        }
    }
    Ok(())
}

/// A competition's token, if one has been handed out.
pub(crate) fn competition_token(
    tx: &Transaction,
    competition: CompetitionId,
) -> Result<Option<Token>> {
    match competition {
        CompetitionId::League(id) => {
            Ok(tx.find::<LeagueRecord>(id)?.and_then(|league| league.token))
        }
        CompetitionId::Tournament(id) => {
            Ok(tx.find::<TournamentRecord>(id)?.and_then(|own| own.token))
        }
    }
}
