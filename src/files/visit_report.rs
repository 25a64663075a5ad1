//! Writes visits as CSV, for checking against a till.

use super::{
    formula,
    table::{BYTE_ORDER_MARK, cell, write},
};
use crate::{
    error::Result,
    lanes::VisitState,
    values::{Time, Zone},
};

pub(crate) fn header() -> String {
    format!(
        "{BYTE_ORDER_MARK}id,lane,name,started_at,ended_at,last_ball_at,bowlers,games,frames,\
         opened_by_staff,game_count,bowler_count,minutes\r\n"
    )
}

/// Times are written with the offset of `zone`, so that they read as the clock at the desk did.
pub(crate) fn rows(visits: &[VisitState], zone: Zone) -> Result<Vec<u8>> {
    let local = |time: Option<Time>| cell(time.map(|time| zone.write(time)));
    write(visits.iter().map(|VisitState { visit, current_match }| {
        let bowled = visit.bowled(current_match.as_ref());
        vec![
            visit.id.to_string(),
            formula::guard(&visit.lane_name.to_string()),
            cell(visit.name.as_ref().map(|name| formula::guard(name.0.as_str()))),
            zone.write(visit.started_at),
            local(visit.ended_at),
            local(bowled.last_ball_at),
            bowled.bowlers.len().to_string(),
            bowled.games.to_string(),
            bowled.frames.to_string(),
            visit.opened_by_staff.to_string(),
            cell(visit.limits.game_count),
            cell(visit.limits.bowler_count),
            cell(visit.limits.minutes),
        ]
    }))
}
