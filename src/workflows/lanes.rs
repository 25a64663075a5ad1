//! Bowling through a lane, and putting matches on lanes and taking them off.
//!
//! A lane stores the id of its match, and the match stores the ids of its lanes. Only this file
//! changes either, so the two always agree.

use uuid::Uuid;

use super::{Update, matches::save_match, visit_tracking};
use crate::{
    error::{Code, Result},
    lanes::{
        LaneAddress, LaneChanges, LaneName, LaneNameIndex, LaneRecord, LaneSettings, LaneState,
        VisitRecord,
    },
    matches::MatchRecord,
    scoring::Status,
    store::Transaction,
    values::{Authority, CompetitionId, Name},
};

/// Loads a lane and its match, applies `edit`, and saves both. This is how a lane takes a ball or an undo.
pub(crate) fn update_lane(
    tx: &mut Transaction,
    address: &LaneAddress,
    by: Authority,
    edit: impl FnOnce(&mut LaneState) -> Result<()>,
) -> Result<LaneState> {
    let old = load_lane(tx, address)?;
    let mut new = old.clone();
    edit(&mut new)?;
    let current_match = match (&old.current_match, new.current_match) {
        (Some(old_match), Some(new_match)) => Some(save_match(tx, old_match, new_match, by)?),
        _ => None,
    };
    Ok(LaneState { lane: tx.replace(&old.lane, new.lane), current_match, visit: new.visit })
}

pub(crate) fn find_lane(tx: &Transaction, address: &LaneAddress) -> Result<Option<LaneRecord>> {
    let id = match address {
        LaneAddress::Id(id) => Some(*id),
        LaneAddress::Name(name) => {
            tx.find::<LaneNameIndex>(name.index_id())?.map(|label| label.lane_id)
        }
    };
    id.map_or(Ok(None), |id| tx.find(id))
}

/// Like [`find_lane`], but a missing lane is an error.
pub(crate) fn get_lane(tx: &Transaction, address: &LaneAddress) -> Result<LaneRecord> {
    find_lane(tx, address)?.ok_or_else(|| {
        Code::NotFound.because(match address {
            LaneAddress::Id(id) => format!("There is no lane with the id {id}."),
            LaneAddress::Name(name) => format!("There is no lane {name}. A PUT here creates it."),
        })
    })
}

/// Loads a lane together with its match and its visit.
pub(crate) fn load_lane(tx: &Transaction, address: &LaneAddress) -> Result<LaneState> {
    with_its_match(tx, get_lane(tx, address)?)
}

pub(crate) fn with_its_match(tx: &Transaction, lane: LaneRecord) -> Result<LaneState> {
    // Both are requested before either is checked, so that a database fetches them together.
    let own_visit = lane.visit_id.map(|id| tx.get(id));
    let current_match = lane.match_id.map(|id| tx.get(id)).transpose()?;
    let visit = match (own_visit, &current_match) {
        (Some(visit), _) => Some(visit?),
        (None, Some(record)) => visit_tracking::visit_of(tx, record)?.filter(VisitRecord::is_open),
        (None, None) => None,
    };
    Ok(LaneState { lane, current_match, visit })
}

pub(crate) fn create_lane(
    tx: &mut Transaction,
    name: &LaneName,
    settings: &LaneSettings,
) -> Result<LaneRecord> {
    let mut lane = LaneRecord::new(name.clone());
    settings.apply(&mut lane, |id| tx.find(id))?;
    tx.put(LaneNameIndex { name: name.clone(), lane_id: lane.id });
    tx.put(lane.clone());
    relink_matches(tx, &lane, None)?;
    tx.get(lane.id)
}

pub(crate) fn change_lane_settings(
    tx: &mut Transaction,
    mut lane: LaneRecord,
    settings: &LaneSettings,
) -> Result<LaneRecord> {
    settings.apply(&mut lane, |id| tx.find(id))?;
    save_lane(tx, lane)
}

pub(crate) fn change_lane(
    tx: &mut Transaction,
    state: &LaneState,
    changes: &LaneChanges,
) -> Result<LaneRecord> {
    let lane = changes.apply(state, |id| tx.find(id))?;
    save_lane(tx, lane)
}

/// Deletes a lane and ends its visit, and leaves its match as it is. The lane's token goes with it,
/// which revokes the match tokens that its holder could have fetched.
pub(crate) fn delete_lane(tx: &mut Transaction, mut lane: LaneRecord) -> Result<()> {
    lane.set_match(None, None, false);
    let lane = save_lane(tx, lane)?;
    if let Some(id) = lane.visit_id {
        let mut visit = tx.get(id)?;
        visit_tracking::close(tx, &mut visit)?;
        tx.put(visit);
    }
    tx.remove(tx.get::<LaneNameIndex>(lane.name.index_id())?);
    tx.remove(lane);
    Ok(())
}

/// Stores a new match and puts it on the lane. If that pushes an unfinished match off its last lane,
/// that match is ended. An unfinished match that has an owner is never pushed off.
pub(crate) fn start_match_on_lane(
    tx: &mut Transaction,
    mut lane: LaneRecord,
    new: MatchRecord,
    by: Authority,
) -> Result<()> {
    let previous = lane.match_id.map(|id| tx.get::<MatchRecord>(id)).transpose()?;
    if let Some(previous) =
        previous.as_ref().filter(|previous| previous.status() != Status::Complete)
        && let Some(owner) = &previous.owner
    {
        let noun = owner.id.noun();
        let detail = format!("A {noun} is bowling on lane {}. End its match first.", lane.name);
        return Err(Code::LaneBusy.because(detail));
    }
    lane.set_match(Some(&new), None, false);
    tx.put(new);
    save_lane(tx, lane)?;
    if let Some(previous) = previous {
        MatchRecord::update(tx, previous.id, by, |record| {
            record.has_ended |= record.lane_ids.is_empty() && record.status() != Status::Complete;
            Ok(())
        })?;
    }
    Ok(())
}

/// Puts a match on a lane, with `team` starting there if it crosses lanes, unless the lane is closed, or has
/// another unfinished match or a visit that staff opened. It returns whether the match is on the lane now.
pub(super) fn put_on_lane_if_free(
    tx: &mut Transaction,
    state: LaneState,
    record: &MatchRecord,
    team: Option<&Name>,
    is_cross_lane: bool,
) -> Result<bool> {
    let is_unfinished = |current: &MatchRecord| current.status() != Status::Complete;
    if state.lane.is_closed
        || state.staff_visit().is_some()
        || state.current_match.as_ref().is_some_and(is_unfinished)
    {
        return Ok(state.lane.match_id == Some(record.id));
    }
    let mut lane = state.lane;
    lane.set_match(Some(record), team.cloned(), is_cross_lane);
    save_lane(tx, lane)?;
    Ok(true)
}

pub(super) fn numbered_lane(tx: &Transaction, number: usize) -> Result<Option<LaneState>> {
    let lane = find_lane(tx, &LaneAddress::Name(LaneName::numbered(number)))?;
    lane.map(|lane| with_its_match(tx, lane)).transpose()
}

/// Takes a competition's matches off the lanes that it has lost. The matches are not ended, so they can be
/// finished on other lanes, or by typing their scores.
pub(crate) fn take_back_lanes(
    tx: &mut Transaction,
    competition: CompetitionId,
    lost: impl IntoIterator<Item = usize>,
) -> Result<()> {
    // Collecting first requests every lane before any is used, so that a database fetches them together.
    for found in Vec::from_iter(lost.into_iter().map(|number| numbered_lane(tx, number))) {
        if let Some(LaneState { lane, current_match: Some(record), .. }) = found?
            && record.owner.is_some_and(|owner| owner.id == competition)
        {
            // Clearing the first lane of a pair can change the second, so each is read again.
            clear_lane(tx, tx.get(lane.id)?)?;
        }
    }
    Ok(())
}

/// Makes every lane that the match is on idle.
pub(super) fn clear_lanes_of(tx: &mut Transaction, record: &MatchRecord) -> Result<()> {
    let mut lanes = tx.get_all::<LaneRecord>(record.lane_ids.iter().copied())?;
    // The lane that has the visit is cleared last, or else the visit would follow the match to another.
    lanes.sort_by_key(|lane| lane.visit_id.is_some());
    lanes.into_iter().try_for_each(|lane| clear_lane(tx, tx.get(lane.id)?))
}

/// Like [`clear_lanes_of`], for several matches.
pub(super) fn clear_all_lanes_of(tx: &mut Transaction, matches: &[MatchRecord]) -> Result<()> {
    // Every lane and visit is requested first, so that a database fetches them together and not match by match.
    let lanes = tx.get_all::<LaneRecord>(matches.iter().flat_map(|record| record.lane_ids.clone()));
    tx.get_all::<VisitRecord>(
        matches.iter().filter_map(|record| Some(record.usage.as_ref()?.visit_id)),
    )?;
    lanes?;
    matches.iter().try_for_each(|record| clear_lanes_of(tx, record))
}

/// Makes a lane idle, and leaves its match as it is.
pub(super) fn clear_lane(tx: &mut Transaction, mut lane: LaneRecord) -> Result<()> {
    lane.set_match(None, None, false);
    save_lane(tx, lane).map(drop)
}

/// Stores a changed lane, and updates its visit, the match that it left and the one that it joined.
pub(super) fn save_lane(tx: &mut Transaction, lane: LaneRecord) -> Result<LaneRecord> {
    let old: LaneRecord = tx.get(lane.id)?;
    let lane = tx.replace(&old, lane);
    relink_matches(tx, &lane, old.match_id)?;
    tx.get(lane.id)
}

/// Takes a stored lane out of the `lane_ids` of the match that it left, and adds it to those of the
/// match that it has now. No reply shows those ids, so the matches keep their versions.
fn relink_matches(tx: &mut Transaction, lane: &LaneRecord, left: Option<Uuid>) -> Result<()> {
    if left == lane.match_id {
        return Ok(());
    }
    if let Some(id) = left {
        let mut record: MatchRecord = tx.get(id)?;
        record.leave_lane(lane.id, lane.token.clone());
        visit_tracking::match_left(tx, &mut record, lane)?;
        tx.put(record);
    }
    if let Some(id) = lane.match_id {
        lane.check_is_open()?;
        let mut record: MatchRecord = tx.get(id)?;
        record.lane_ids.insert(lane.id);
        visit_tracking::match_joined(tx, &mut record, lane.id)?;
        tx.put(record);
    }
    Ok(())
}
