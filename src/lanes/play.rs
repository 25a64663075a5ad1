//! Balls that come through a lane.

use serde::Serialize;
use utoipa::ToSchema;

use super::{LaneAddress, LaneRecord};
use crate::{
    error::{Code, Error, Result},
    games::Expect,
    matches::{BowlerSelector, MatchRecord, Up},
    scoring::Ball,
    store::Records,
    values::{Name, Time},
};

/// A lane, and the match that is on it.
#[derive(Clone)]
pub(crate) struct LaneState {
    pub lane: LaneRecord,
    pub current: Option<MatchRecord>,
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
    pub(crate) fn of(records: &Records, lane: LaneRecord) -> Result<Self> {
        let current = lane.match_id.map(|id| records.get(id)).transpose()?;
        Ok(Self { lane, current })
    }

    pub(crate) fn at(records: &Records, address: &LaneAddress) -> Result<Self> {
        Self::of(records, LaneRecord::get(records, address)?)
    }

    pub(crate) fn up(&self) -> Option<LaneUp> {
        let current = self.current.as_ref()?;
        // The lane's team may have left the match, and then nobody is up here.
        let up = current.up_for(&self.who()).ok()??;
        Some(LaneUp { up, bowler: current.bowlers[up.bowler_number - 1].name.clone() })
    }

    pub(crate) fn roll(&mut self, ball: Ball, expect: Option<Expect>, now: Time) -> Result<()> {
        let (who, is_anyone_up) = (self.who(), self.up().is_some());
        let Some(current) = self.current.as_mut().filter(|_| is_anyone_up) else {
            return Err(self.idle());
        };
        let debounce = self.lane.debounce.0;
        // Either way round, since requests overtake each other and replicas' clocks differ.
        if self
            .lane
            .last_ball_at
            .is_some_and(|last| (last.millis().abs_diff(now.millis()) as f64) < debounce * 1000.0)
        {
            let detail = format!(
                "The lane took a ball less than {debounce} s ago, so this is taken for an echo of it."
            );
            return Err(Code::TooSoon.because(detail));
        }
        current.roll(&who, ball, expect)?;
        self.lane.last_ball_at = Some(now);
        Ok(())
    }

    pub(crate) fn undo(&mut self, expect: Option<Expect>) -> Result<()> {
        let who = self.who();
        let Some(current) = self.current.as_mut().filter(|it| it.candidates(&who).is_ok()) else {
            return Err(self.idle());
        };
        current.undo(&who, expect)
    }

    /// The lane's team, by its new name if it has been renamed.
    pub(crate) fn team(&self) -> Option<Name> {
        let named = self.lane.team.clone()?;
        let mut in_league = self.current.iter().flat_map(|it| &it.fixture).flat_map(|it| &it.teams);
        if let Some(team) = in_league.find(|team| Some(team.number) == self.lane.team_number) {
            return Some(team.name.clone());
        }
        let bowlers = || self.current.iter().flat_map(|current| &current.bowlers);
        let is_gone = !bowlers().any(|bowler| bowler.is_in_team(&named.folded()));
        let member =
            bowlers().find(|bowler| is_gone && Some(bowler.games[0].id) == self.lane.team_game_id);
        member.and_then(|bowler| bowler.team.clone()).or(Some(named))
    }

    fn who(&self) -> BowlerSelector {
        BowlerSelector {
            team: self.team(),
            is_cross_lane: self.lane.is_cross_lane,
            bowler_number: None,
        }
    }

    fn idle(&self) -> Error {
        let cause = if self.current.is_some() { "Nobody is up" } else { "There is no match" };
        Code::LaneIdle.because(format!("{cause} on lane {}.", self.lane.name))
    }
}
