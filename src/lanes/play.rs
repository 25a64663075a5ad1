//! Balls that come through a lane, which passes each one to the right bowler of its match.

use serde::Serialize;
use utoipa::ToSchema;

use super::{LaneRecord, VisitRecord};
use crate::{
    error::{Code, Error, Result},
    games::Expect,
    matches::{BowlerSelector, MatchRecord, Up},
    scoring::Ball,
    values::{Name, Time},
};

/// A lane, with the match that is on it and the visit that is under way.
#[derive(Clone)]
pub(crate) struct LaneState {
    pub lane: LaneRecord,
    pub current_match: Option<MatchRecord>,
    /// The lane's own open visit, or else that of its match, which may be on another lane too.
    pub visit: Option<VisitRecord>,
}

/// Whose ball is next on a lane.
#[derive(Serialize, ToSchema)]
pub(crate) struct LaneUp {
    #[serde(flatten)]
    #[schema(inline)]
    up: Up,
    bowler: Name,
}

impl LaneState {
    /// Whether a group is bowling here, so that another must wait.
    pub(crate) fn is_in_use(&self) -> bool {
        self.current_match.as_ref().is_some_and(MatchRecord::holds_its_lanes)
    }

    /// The visit that staff have opened on this very lane.
    pub(crate) fn staff_visit(&self) -> Option<&VisitRecord> {
        self.visit.as_ref().filter(|visit| visit.opened_by_staff && visit.lane_id == self.lane.id)
    }

    /// Adds a ball for whoever is up on this lane.
    pub(crate) fn roll(&mut self, ball: Ball, expect: Option<&Expect>, now: Time) -> Result<()> {
        let selector = self.selector();
        let is_anyone_up = self.up().is_some();
        let Some(record) = self.current_match.as_mut().filter(|_| is_anyone_up) else {
            return Err(self.idle_error());
        };
        self.lane.check_debounce(now)?;
        record.roll(&selector, ball, expect)?;
        self.lane.last_ball_at = Some(now);
        Ok(())
    }

    /// Takes back the newest ball that was thrown on this lane in its present match.
    pub(crate) fn undo(&mut self, expect: Option<&Expect>) -> Result<()> {
        let selector = self.selector();
        match self.current_match.as_mut().filter(|record| record.select(&selector).is_ok()) {
            Some(record) => record.undo(&selector, expect),
            None => Err(self.idle_error()),
        }
    }

    pub(crate) fn up(&self) -> Option<LaneUp> {
        let record = self.current_match.as_ref()?;
        // The lane's team may have left the match, and then nobody is up here.
        let up = record.up_for(&self.selector()).ok()??;
        Some(LaneUp { up, bowler: record.bowler(up.bowler_number).name.clone() })
    }

    /// The lane's team, by its new name if it was renamed after it was put on the lane. A team that
    /// the match's owner entered is found by its number. Any other is found by its name, or failing
    /// that by one of its games.
    pub(crate) fn team(&self) -> Option<Name> {
        let stored_name = self.lane.team.as_ref()?;
        let renamed = self.current_match.as_ref().and_then(|record| {
            let mut entered = record.owner.iter().flat_map(|owner| &owner.teams);
            if let Some(team) = entered.find(|team| Some(team.number) == self.lane.team_number) {
                return Some(&team.name);
            }
            if record.side_of_team(stored_name).is_some() {
                return None;
            }
            let series = record
                .all_series()
                .find(|series| Some(series.games[0].id) == self.lane.team_game_id)?;
            record.bowler(series.bowler).team.as_ref()
        });
        Some(renamed.unwrap_or(stored_name).clone())
    }

    fn selector(&self) -> BowlerSelector {
        BowlerSelector {
            team: self.team(),
            is_cross_lane: self.lane.is_cross_lane,
            bowler_number: None,
        }
    }

    fn idle_error(&self) -> Error {
        let cause = if self.current_match.is_some() { "Nobody is up" } else { "There is no match" };
        Code::LaneIdle.because(format!("{cause} on lane {}.", self.lane.name))
    }
}
