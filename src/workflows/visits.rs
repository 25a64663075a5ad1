//! What the desk does with visits: it opens, changes, moves and ends them.

use std::collections::BTreeSet;

use uuid::Uuid;

use super::{
    Update,
    lanes::{clear_lane, find_lane, save_lane, with_its_match},
    visit_tracking::{announce_on_lanes, close, release_match, set_lane_visit, visit_of},
};
use crate::{
    error::{Code, Error, Result, message},
    lanes::{LaneAddress, LaneName, LaneRecord, LaneState, VisitChanges, VisitRecord, VisitState},
    matches::MatchRecord,
    scoring::Status,
    store::Transaction,
    values::Authority,
};

pub(crate) fn load_visit(tx: &Transaction, id: Uuid) -> Result<VisitState> {
    let visit: VisitRecord = tx.get(id)?;
    let current_match = visit.match_id.map(|id| tx.get(id)).transpose()?;
    Ok(VisitState { visit, current_match })
}

/// Stores a visit that staff have opened. A group that is bowling on the lane goes on under it, and the
/// match of one that has finished is taken off.
pub(crate) fn open_visit(
    tx: &mut Transaction,
    state: LaneState,
    mut visit: VisitRecord,
) -> Result<()> {
    state.lane.check_is_open()?;
    let is_in_use = state.is_in_use();
    let pair_has_visit = is_in_use && state.visit.as_ref().is_some_and(|open| open.opened_by_staff);
    if state.staff_visit().is_some() || pair_has_visit {
        return Err(lane_taken(&state.lane));
    }
    let mut lane_ids = BTreeSet::from([state.lane.id]);
    match state.current_match {
        Some(mut record) if is_in_use => {
            if let Some(earlier) = visit_of(tx, &record)? {
                release_match(tx, earlier, &mut record)?;
            }
            visit.take_match(&mut record);
            lane_ids.extend(&record.lane_ids);
            tx.put(record);
        }
        Some(_) => clear_lane(tx, state.lane)?,
        None => {}
    }
    set_lane_visit(tx, visit.lane_id, Some(visit.id))?;
    tx.put(visit);
    announce_on_lanes(tx, lane_ids)
}

pub(crate) fn change_visit(
    tx: &mut Transaction,
    old: &VisitState,
    changes: &VisitChanges,
) -> Result<VisitState> {
    let id = old.visit.id;
    let mut visit = old.visit.clone();
    changes.apply(&mut visit)?;
    tx.put(visit);
    if let Some(name) = changes.lane.as_ref().filter(|&name| *name != old.visit.lane_name) {
        move_visit(tx, id, name)?;
    }
    if changes.ended == Some(true) && old.visit.is_open() {
        end_visit(tx, id)?;
    }
    let VisitState { visit, current_match } = load_visit(tx, id)?;
    if visit != old.visit && old.visit.is_open() {
        let pair = current_match.iter().flat_map(|record| record.lane_ids.iter().copied());
        announce_on_lanes(tx, BTreeSet::from_iter(pair.chain([old.visit.lane_id, visit.lane_id])))?;
    }
    Ok(VisitState { visit, current_match })
}

fn move_visit(tx: &mut Transaction, id: Uuid, name: &LaneName) -> Result<()> {
    let VisitState { mut visit, current_match } = load_visit(tx, id)?;
    let source: LaneRecord = tx.get(visit.lane_id)?;
    let target = find_lane(tx, &LaneAddress::Name(name.clone()))?
        .ok_or_else(|| Error::invalid("lane", format!("There is no lane {name}.")))?;
    target.check_is_open()?;
    let target = with_its_match(tx, target)?;
    if target.is_in_use() || target.staff_visit().is_some() {
        return Err(lane_taken(&target.lane));
    }
    let target_id = target.lane.id;
    visit.move_to(&target.lane);
    clear_lane(tx, target.lane)?;
    // The visit moves first, so that its match finds it on the new lane and does not begin another.
    tx.put(visit);
    set_lane_visit(tx, source.id, None)?;
    set_lane_visit(tx, target_id, Some(id))?;
    let Some(record) = current_match else { return Ok(()) };
    let source = with_its_match(tx, tx.get(source.id)?)?;
    let mut target: LaneRecord = tx.get(target_id)?;
    target.set_match(Some(&record), source.team(), source.lane.is_cross_lane);
    save_lane(tx, target)?;
    clear_lane(tx, source.lane)
}

/// The match stays on the lane and stays tied to the visit, which stops its token from adding to it.
fn end_visit(tx: &mut Transaction, id: Uuid) -> Result<()> {
    let mut visit: VisitRecord = tx.get(id)?;
    let match_id = visit.match_id;
    close(tx, &mut visit)?;
    tx.put(visit);
    let Some(match_id) = match_id else { return Ok(()) };
    let ending = MatchRecord::update(tx, match_id, Authority::Key, |record| {
        record.has_ended |= record.status() != Status::Complete;
        Ok(())
    });
    ending.map(drop)
}

fn lane_taken(lane: &LaneRecord) -> Error {
    let lane = lane.name.to_string();
    Code::LaneBusy.because(message!(
        "lane_taken",
        "Lane {lane} has another group. End its visit first.",
        lane
    ))
}
