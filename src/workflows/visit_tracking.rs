//! Keeps visits in step with the matches that come onto lanes and leave them.
//!
//! A lane stores the id of its open visit, and a visit and its match store each other's. The functions
//! here take the match from their caller, who stores it. They load and store lanes and visits themselves.

use uuid::Uuid;

use crate::{
    error::Result,
    lanes::{LaneRecord, VisitRecord},
    matches::{Growth, MatchRecord},
    store::{Record, Transaction},
    values::{Authority, Time},
};

/// Call this when a match has come onto a lane. It counts for the lane's visit, which begins now if
/// there is none. A match that has a visit on another lane keeps that, so a pair of lanes counts once.
pub(super) fn match_joined(
    tx: &mut Transaction,
    record: &mut MatchRecord,
    lane_id: Uuid,
) -> Result<()> {
    let lane: LaneRecord = tx.get(lane_id)?;
    if let Some(visit) = visit_of(tx, record)? {
        let lane_has_no_other = lane.visit_id.is_none_or(|id| id == visit.id);
        if visit.is_open() && (visit.opened_by_staff || lane_has_no_other) {
            return Ok(());
        }
        release_match(tx, visit, record)?;
    }
    let mut visit = match lane.visit_id {
        Some(id) => tx.get(id)?,
        None => VisitRecord::new(Uuid::new_v4(), &lane, Time::now()),
    };
    visit.take_match(record);
    set_lane_visit(tx, lane_id, Some(visit.id))?;
    tx.put(visit);
    Ok(())
}

/// Call this when a match has left a lane. If it goes on on another lane, its visit follows it, unless
/// staff opened the visit and the group has a new match here.
pub(super) fn match_left(
    tx: &mut Transaction,
    record: &mut MatchRecord,
    lane: &LaneRecord,
) -> Result<()> {
    let Some(mut visit) = visit_of(tx, record)?.filter(|visit| visit.lane_id == lane.id) else {
        return Ok(());
    };
    let other_lane = record.lane_ids.first().filter(|_| record.holds_its_lanes());
    let other_lane: Option<LaneRecord> = other_lane.map(|&id| tx.get(id)).transpose()?;
    let stays_here = !visit.is_open() || (visit.opened_by_staff && lane.match_id.is_some());
    match other_lane {
        Some(other) if other.visit_id.is_none() && !stays_here => {
            set_lane_visit(tx, lane.id, None)?;
            set_lane_visit(tx, other.id, Some(visit.id))?;
            visit.move_to(&other);
            tx.put(visit);
        }
        Some(other) => {
            release_match(tx, visit, record)?;
            match_joined(tx, record, other.id)?;
        }
        None => release_match(tx, visit, record)?,
    }
    announce_on_lanes(tx, record.lane_ids.iter().copied())
}

/// Refuses a token's change to a match if it goes past the limits of the match's visit. A ball adds
/// nothing that is limited, so it does not read the visit.
pub(super) fn check_limits(
    tx: &Transaction,
    old: &MatchRecord,
    new: &MatchRecord,
    by: Authority,
) -> Result<()> {
    if by == Authority::Key {
        return Ok(());
    }
    let growth = new.growth_since(old);
    if growth == Growth::default() {
        return Ok(());
    }
    visit_of(tx, old)?.map_or(Ok(()), |visit| visit.check_growth(growth, new, Time::now()))
}

/// Call this when a match has been saved. A visit that began by itself ends when its match is ended.
/// A match that is taken up again after its visit has ended needs a new one.
pub(super) fn match_changed(
    tx: &mut Transaction,
    old: &MatchRecord,
    new: &mut MatchRecord,
) -> Result<()> {
    let Some(&lane_id) = new.lane_ids.first() else { return Ok(()) };
    if new.has_ended && !old.has_ended {
        let is_automatic = |visit: &VisitRecord| visit.is_open() && !visit.opened_by_staff;
        let Some(visit) = visit_of(tx, new)?.filter(is_automatic) else { return Ok(()) };
        release_match(tx, visit, new)?;
    } else if !old.holds_its_lanes() && new.holds_its_lanes() {
        if visit_of(tx, new)?.is_some_and(|visit| visit.is_open()) {
            return Ok(());
        }
        match_joined(tx, new, lane_id)?;
    } else {
        return Ok(());
    }
    tx.put(new.clone());
    Ok(())
}

pub(super) fn visit_of(tx: &Transaction, record: &MatchRecord) -> Result<Option<VisitRecord>> {
    record.usage.as_ref().map(|usage| tx.get(usage.visit_id)).transpose()
}

/// Stops a match counting for its visit. That ends a visit which began by itself.
pub(super) fn release_match(
    tx: &mut Transaction,
    mut visit: VisitRecord,
    record: &mut MatchRecord,
) -> Result<()> {
    visit.release_match(record);
    if !visit.opened_by_staff {
        close(tx, &mut visit)?;
    }
    tx.put(visit);
    Ok(())
}

/// Notes that a visit has ended, and frees its lane for another. The caller stores the visit.
pub(super) fn close(tx: &mut Transaction, visit: &mut VisitRecord) -> Result<()> {
    if !visit.is_open() {
        return Ok(());
    }
    visit.ended_at = Some(Time::now());
    set_lane_visit(tx, visit.lane_id, None)
}

pub(super) fn set_lane_visit(
    tx: &mut Transaction,
    lane_id: Uuid,
    visit_id: Option<Uuid>,
) -> Result<()> {
    tx.put(LaneRecord { visit_id, ..tx.get(lane_id)? });
    Ok(())
}

/// Raises these lanes' versions. A lane shows its visit, and its stream sends only newer versions.
pub(super) fn announce_on_lanes(
    tx: &mut Transaction,
    lane_ids: impl IntoIterator<Item = Uuid>,
) -> Result<()> {
    for old in tx.get_all::<LaneRecord>(lane_ids)? {
        let mut lane = old.clone();
        lane.raise_version(&old);
        tx.put(lane);
    }
    Ok(())
}
