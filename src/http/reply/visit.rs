//! Visits as JSON.

use std::hash::Hash;

use rustc_hash::FxHasher;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    resource::{ChangeCount, Resource},
    to_json,
};
use crate::{
    error::Result,
    lanes::{LaneName, VisitRecord, VisitState},
    matches::MatchRecord,
    store::{Kind, Transaction},
    values::{Name, Time},
    workflows::load_visit,
};

/// A visit, as its lane shows it.
#[derive(Hash, Serialize, ToSchema)]
pub(crate) struct LaneVisit {
    id: Uuid,
    /// The lane that it is on, or was on last.
    lane: LaneName,
    #[schema(required)]
    name: Option<Name>,
    started_at: Time,
    #[schema(required)]
    last_ball_at: Option<Time>,
    /// False if it began by itself, when a match came onto a lane that had no visit.
    opened_by_staff: bool,
    /// How many games each bowler may bowl in all. A limit is null if it does not apply.
    #[schema(required)]
    game_count: Option<usize>,
    /// How many of those have not been begun.
    #[schema(required)]
    games_left: Option<usize>,
    #[schema(required)]
    bowler_count: Option<usize>,
    #[schema(required)]
    minutes: Option<usize>,
    /// When the minutes run out.
    #[schema(required)]
    ends_at: Option<Time>,
}

impl LaneVisit {
    pub(super) fn of(visit: &VisitRecord, current_match: Option<&MatchRecord>) -> Self {
        Self {
            id: visit.id,
            lane: visit.lane_name.clone(),
            name: visit.name.clone().map(|name| name.0),
            started_at: visit.started_at,
            last_ball_at: visit.last_ball_at(current_match),
            opened_by_staff: visit.opened_by_staff,
            game_count: visit.limits.game_count,
            games_left: visit.games_left(current_match),
            bowler_count: visit.limits.bowler_count,
            minutes: visit.limits.minutes,
            ends_at: visit.ends_at(),
        }
    }
}

/// One group's stay on a lane. Its counts include what was later undone or deleted.
#[derive(Hash, Serialize, ToSchema)]
#[schema(as = Visit)]
pub(crate) struct VisitView {
    #[serde(flatten)]
    on_lane: LaneVisit,
    /// Null while it is open.
    #[schema(required)]
    ended_at: Option<Time>,
    /// How many people bowled.
    bowlers: usize,
    /// How many games were begun, by all bowlers together.
    games: u32,
    /// How many frames were begun, by all bowlers together.
    frames: u32,
}

impl From<&VisitState> for VisitView {
    fn from(VisitState { visit, current_match }: &VisitState) -> Self {
        let bowled = visit.bowled(current_match.as_ref());
        Self {
            on_lane: LaneVisit::of(visit, current_match.as_ref()),
            ended_at: visit.ended_at,
            bowlers: bowled.bowlers.len(),
            games: bowled.games,
            frames: bowled.frames,
        }
    }
}

impl Resource for VisitState {
    const RESOURCE_KIND: Kind = Kind::Visit;

    fn load(tx: &Transaction, id: Uuid) -> Result<Self> {
        load_visit(tx, id)
    }

    /// A visit has no stream of its own, so nothing needs its states in order.
    fn change_count(&self) -> ChangeCount {
        (0, 0)
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        VisitView::from(self).hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&VisitView::from(self))
    }
}
