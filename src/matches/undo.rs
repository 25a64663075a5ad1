//! Taking a match's balls back, the newest first.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{BowlerSelector, MatchRecord, cross_lane::CrossLane};
use crate::{
    error::{Code, Result},
    games::{BallPlace, Expect, check_step},
};

/// The ball that an undo would take back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct LastBall {
    pub(super) bowler_number: usize,
    pub(super) game_number: usize,
    game_id: Uuid,
    pub(super) frame: u8,
    ball: u8,
}

impl MatchRecord {
    pub(crate) fn last_ball(&self) -> Option<LastBall> {
        self.last_ball_among(&self.everyone())
    }

    pub(super) fn last_ball_among(&self, bowler_indexes: &[usize]) -> Option<LastBall> {
        self.newest_ball(bowler_indexes, |_| true)
    }

    /// Balls that did not arrive one by one count as older than any that did, in the order of turns.
    pub(super) fn newest_ball(
        &self,
        bowler_indexes: &[usize],
        is_wanted: impl Fn(&LastBall) -> bool,
    ) -> Option<LastBall> {
        let candidates = bowler_indexes.iter().flat_map(|&index| {
            let bowler = &self.bowlers[index];
            (1..).zip(&bowler.games).filter_map(move |(game_number, game)| {
                let BallPlace { game_id, frame, ball } = game.last_ball()?;
                let recency = (game.arrivals.latest(), game_number, frame, bowler.seat);
                Some((
                    recency,
                    LastBall { bowler_number: index + 1, game_number, game_id, frame, ball },
                ))
            })
        });
        candidates
            .filter(|(_, last)| is_wanted(last))
            .max_by_key(|(recency, _)| *recency)
            .map(|(_, last)| last)
    }

    pub(crate) fn undo(&mut self, who: &BowlerSelector, expect: Option<Expect>) -> Result<()> {
        let candidates = self.candidates(who)?;
        let last = match who.is_cross_lane {
            true => CrossLane::of(who, candidates).last_ball(self)?,
            false => self.last_ball_among(&candidates),
        };
        let Some(last) = last else {
            check_step(expect, None)?;
            return Err(Code::NothingToUndo.because("There is no ball to take back."));
        };
        self.bowlers[last.bowler_number - 1].games[last.game_number - 1].undo(expect)
    }
}
