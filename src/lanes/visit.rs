//! A visit is one group's stay on a lane, over one or more matches.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{LaneName, LaneRecord, Limits};
use crate::{
    matches::MatchRecord,
    values::{RetryKeys, StoredName, Time},
};

/// The field names are part of the storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct VisitRecord {
    pub id: Uuid,
    pub name: Option<StoredName>,
    /// A visit has one lane, even while its match is on a pair. That is why a pair counts once.
    pub lane_id: Uuid,
    /// This is a copy, so that the report outlasts the lane.
    pub lane_name: LaneName,
    pub started_at: Time,
    pub ended_at: Option<Time>,
    /// False if it began by itself, when a match came onto a lane that had no visit.
    pub opened_by_staff: bool,
    pub limits: Limits,
    /// The match whose [`Usage`](crate::matches::Usage) is counting for this visit.
    pub match_id: Option<Uuid>,
    /// What was bowled in the matches before that one.
    earlier: Bowled,
    pub retry_keys: RetryKeys,
}

/// What a group has bowled. The field names are part of the storage format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bowled {
    /// See [`MatchRecord::bowler_digests`].
    pub bowlers: BTreeSet<Uuid>,
    pub games: u32,
    pub frames: u32,
    pub last_ball_at: Option<Time>,
    /// How much of the visit's `game_count` this has used up.
    games_each: usize,
}

/// A visit, and the match that is counting for it.
#[derive(Clone)]
pub(crate) struct VisitState {
    pub visit: VisitRecord,
    pub current_match: Option<MatchRecord>,
}

impl VisitRecord {
    /// A visit with no limits, which staff did not open.
    pub(crate) fn new(id: Uuid, lane: &LaneRecord, started_at: Time) -> Self {
        Self {
            id,
            name: None,
            lane_id: lane.id,
            lane_name: lane.name.clone(),
            started_at,
            ended_at: None,
            opened_by_staff: false,
            limits: Limits::default(),
            match_id: None,
            earlier: Bowled::default(),
            retry_keys: RetryKeys::default(),
        }
    }

    pub(crate) fn is_open(&self) -> bool {
        self.ended_at.is_none()
    }

    pub(crate) fn move_to(&mut self, lane: &LaneRecord) {
        self.lane_id = lane.id;
        self.lane_name = lane.name.clone();
    }

    /// Makes `record` the match that counts for this visit.
    pub(crate) fn take_match(&mut self, record: &mut MatchRecord) {
        self.match_id = Some(record.id);
        record.start_usage(self.id);
    }

    /// Takes over the counts of the visit's match, which then counts for it no longer.
    pub(crate) fn release_match(&mut self, record: &mut MatchRecord) {
        self.earlier = self.bowled(Some(record));
        self.match_id = None;
        record.usage = None;
    }

    /// Everything bowled so far. `current` is ignored unless it is the visit's match.
    pub(crate) fn bowled(&self, current: Option<&MatchRecord>) -> Bowled {
        let mut bowled = self.earlier.clone();
        if let Some(record) = self.own_match(current)
            && let Some(usage) = &record.usage
        {
            bowled.bowlers.extend(record.bowler_digests());
            bowled.games += usage.games;
            bowled.frames += usage.frames;
            bowled.games_each += record.games_begun();
        }
        Bowled { last_ball_at: self.last_ball_at(current), ..bowled }
    }

    pub(crate) fn last_ball_at(&self, current: Option<&MatchRecord>) -> Option<Time> {
        let usage = self.own_match(current).and_then(|record| record.usage.as_ref());
        usage.and_then(|usage| usage.last_ball_at).or(self.earlier.last_ball_at)
    }

    /// How many more games each bowler may begin, if the visit limits them.
    pub(crate) fn games_left(&self, current: Option<&MatchRecord>) -> Option<usize> {
        let after_earlier = self.limits.game_count?.saturating_sub(self.earlier.games_each);
        Some(
            after_earlier
                .saturating_sub(self.own_match(current).map_or(0, MatchRecord::games_begun)),
        )
    }

    fn own_match<'a>(&self, record: Option<&'a MatchRecord>) -> Option<&'a MatchRecord> {
        record.filter(|record| Some(record.id) == self.match_id)
    }
}
