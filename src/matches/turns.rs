//! Whose ball is next.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::cross_lane::CrossLane;
use crate::{
    error::{Code, Error, Result, quoted},
    games::{Expect, check_step},
    matches::MatchRecord,
    scoring::{Ball, Next, Status},
    values::Name,
};

/// Whose ball is next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Up {
    pub bowler_number: usize,
    pub game_number: usize,
    pub game_id: Uuid,
    #[serde(flatten)]
    pub next: Next,
}

/// Whom a ball is for. With neither, it is for whoever is up.
#[derive(Default)]
pub(crate) struct BowlerSelector {
    pub team: Option<Name>,
    pub bowler_number: Option<usize>,
    /// The ball is from the lane of a pair on which `team` starts, so it may be the other side's.
    pub is_cross_lane: bool,
}

impl MatchRecord {
    pub(crate) fn up(&self) -> Option<Up> {
        self.up_among(&self.everyone())
    }

    /// In their earliest unfinished game: a bowler in mid-frame, else the one furthest behind. One who
    /// is away comes after all the others.
    pub(super) fn up_among(&self, bowler_indexes: &[usize]) -> Option<Up> {
        let next_ball = |&index: &usize| {
            (1..).zip(&self.bowlers[index].games).find_map(|(game_number, game)| {
                Some(Up {
                    bowler_number: index + 1,
                    game_number,
                    game_id: game.id,
                    next: game.next()?,
                })
            })
        };
        bowler_indexes.iter().filter_map(next_ball).min_by_key(|up| {
            let bowler = &self.bowlers[up.bowler_number - 1];
            let frame_to_start = (up.next.ball == 1).then_some(up.next.frame);
            (up.game_number, bowler.is_away, frame_to_start, bowler.seat)
        })
    }

    pub(crate) fn up_for(&self, who: &BowlerSelector) -> Result<Option<Up>> {
        let candidates = self.candidates(who)?;
        Ok(if who.is_cross_lane {
            CrossLane::of(who, candidates).up(self)
        } else {
            self.up_among(&candidates)
        })
    }

    pub(super) fn everyone(&self) -> Vec<usize> {
        (0..self.bowlers.len()).collect()
    }

    pub(crate) fn roll(
        &mut self,
        who: &BowlerSelector,
        ball: Ball,
        expect: Option<Expect>,
    ) -> Result<()> {
        let Some(up) = self.up_for(who)? else {
            check_step(expect, None)?;
            return Err(self.no_ball_left(&self.candidates(who)?));
        };
        self.bowlers[up.bowler_number - 1].games[up.game_number - 1].roll(ball, expect)
    }

    /// The places in `bowlers` of those whom the ball may be for.
    pub(crate) fn candidates(&self, who: &BowlerSelector) -> Result<Vec<usize>> {
        let mut candidates = match who.bowler_number {
            Some(number) => vec![self.bowler_index("bowler_number", number)?],
            None => self.everyone(),
        };
        if let Some(team) = &who.team {
            let folded = team.folded();
            candidates.retain(|&index| self.bowlers[index].is_in_team(&folded));
            if candidates.is_empty() {
                let subject = who
                    .bowler_number
                    .map_or("No bowler is".into(), |number| format!("Bowler {number} is not"));
                return Err(Error::invalid(
                    "team",
                    format!("{subject} in the team {}.", quoted(team.as_str())),
                ));
            }
        }
        Ok(candidates)
    }

    fn no_ball_left(&self, candidates: &[usize]) -> Error {
        let absent = |&index: &usize| {
            self.bowlers[index].games.last().is_some_and(|game| game.status() != Status::Complete)
        };
        if self.has_ended {
            Code::MatchComplete.because("The match has `ended`. To bowl on, take that back.")
        } else if self.status() == Status::Complete {
            Code::MatchComplete
                .because("The match is complete. To bowl on, raise its `game_count`.")
        } else if candidates.iter().all(absent) {
            Code::BowlerAbsent
                .because("They bowl no more in this match: they are absent, replaced or withdrawn.")
        } else {
            Code::GameComplete
                .because("They have finished all their games, though others have not.")
        }
    }
}
