//! Whose ball is next, which ball was the last, and adding or undoing that ball.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{MatchRecord, Series, cross_lane::CrossLane, game_list::NextBall};
use crate::{
    error::{Code, Error, Result, message, quoted},
    games::{BallPlace, Expect, check_expected},
    scoring::{Ball, Next, Status},
    values::{BowlerNumber, GameNumber, Name},
};

/// Whose ball is next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Up {
    #[schema(value_type = usize)]
    pub bowler_number: BowlerNumber,
    #[schema(value_type = usize)]
    pub game_number: GameNumber,
    pub game_id: Uuid,
    #[serde(flatten)]
    pub next: Next,
    /// Whether the bumpers should be raised for this ball.
    pub bumpers: bool,
}

/// The ball that an undo would take back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct LastBall {
    #[schema(value_type = usize)]
    pub(super) bowler_number: BowlerNumber,
    #[schema(value_type = usize)]
    pub(super) game_number: GameNumber,
    pub(super) game_id: Uuid,
    pub(super) frame: u8,
    ball: u8,
}

/// Narrows down which bowler a ball or an undo is for. The default allows everyone in the match.
#[derive(Default)]
pub(crate) struct BowlerSelector {
    pub team: Option<Name>,
    pub bowler_number: Option<BowlerNumber>,
    /// The ball comes from one lane of a pair on which the sides swap lanes every frame. `team` is
    /// then only the team that starts on that lane, and the ball may be for either side.
    pub is_cross_lane: bool,
}

impl MatchRecord {
    /// Adds a ball to the game of whoever is up among the selected bowlers.
    pub(crate) fn roll(
        &mut self,
        selector: &BowlerSelector,
        ball: Ball,
        expect: Option<&Expect>,
    ) -> Result<()> {
        let Some(up) = self.up_for(selector)? else {
            check_expected(expect, None)?;
            return Err(self.no_ball_left(&self.select(selector)?));
        };
        // In a game that a side shares, naming a bowler says who threw the ball, in turn or not.
        let thrower = selector.bowler_number.filter(|_| self.format.is_shared());
        let game = self.game_mut(up.game_id)?;
        game.roll(ball, expect)?;
        game.throwers.extend(thrower.map(|bowler| (up.next.frame, bowler)));
        Ok(())
    }

    /// Takes back the newest ball of the selected bowlers.
    pub(crate) fn undo(
        &mut self,
        selector: &BowlerSelector,
        expect: Option<&Expect>,
    ) -> Result<()> {
        let selected = self.select(selector)?;
        let last = match selector.is_cross_lane {
            true => CrossLane::new(self, selector, &selected).last_ball(self)?,
            false => self.last_ball_among(selected),
        };
        let Some(last) = last else {
            check_expected(expect, None)?;
            return Err(Code::NothingToUndo.because("There is no ball to take back."));
        };
        self.game_mut(last.game_id)?.undo(expect)
    }

    pub(crate) fn up(&self) -> Option<Up> {
        self.up_among(self.all_series())
    }

    pub(crate) fn up_for(&self, selector: &BowlerSelector) -> Result<Option<Up>> {
        let selected = self.select(selector)?;
        Ok(match selector.is_cross_lane {
            true => CrossLane::new(self, selector, &selected).up(self),
            false => self.up_among(selected),
        })
    }

    /// Whose ball is next among these bowlers. The earliest unfinished game comes first. Within it,
    /// a bowler in the middle of a frame finishes that frame, and otherwise the bowler who is
    /// furthest behind is up. A bowler who is away comes after all the others.
    pub(super) fn up_among<'a>(&self, series: impl IntoIterator<Item = &'a Series>) -> Option<Up> {
        let balls = series.into_iter().filter_map(|series| Some((series, self.next_ball(series)?)));
        let first = balls.min_by_key(|(series, up)| {
            let bowler = self.bowler(series.bowler);
            // This is `None` in the middle of a frame, which sorts before any frame's number.
            let frame_to_start = (up.next.ball == 1).then_some(up.next.frame);
            (up.game_number, bowler.is_away, frame_to_start, bowler.seat, series.bowler)
        });
        first.map(|(_, up)| up)
    }

    pub(crate) fn last_ball(&self) -> Option<LastBall> {
        self.last_ball_among(self.all_series())
    }

    pub(super) fn last_ball_among<'a>(
        &self,
        series: impl IntoIterator<Item = &'a Series>,
    ) -> Option<LastBall> {
        self.newest_ball(series, |_| true)
    }

    /// Looks at the last ball of each game, and gives the newest that `is_wanted` accepts. Balls of
    /// a game that was sent whole have no arrival order, so they count as older than all the others,
    /// and among themselves they go in the order of turns.
    pub(super) fn newest_ball<'a>(
        &self,
        series: impl IntoIterator<Item = &'a Series>,
        is_wanted: impl Fn(&LastBall) -> bool,
    ) -> Option<LastBall> {
        let last_balls = series.into_iter().flat_map(|series| {
            let seat = self.bowler(series.bowler).seat;
            GameNumber::enumerate(&series.games).filter_map(move |(game_number, game)| {
                let BallPlace { game_id, frame, ball } = game.last_ball()?;
                let bowler_number =
                    game.throwers.last().map_or(series.bowler, |&(_, bowler)| bowler);
                let recency =
                    (game.arrival_order.latest(), game_number, frame, seat, bowler_number);
                Some((recency, LastBall { bowler_number, game_number, game_id, frame, ball }))
            })
        });
        last_balls
            .filter(|(_, last)| is_wanted(last))
            .max_by_key(|(recency, _)| *recency)
            .map(|(_, last)| last)
    }

    /// The series of the bowlers whom the selector allows. It refuses a bowler or a team that the
    /// match does not have.
    pub(crate) fn select(&self, selector: &BowlerSelector) -> Result<Vec<&Series>> {
        let mut selected = Vec::with_capacity(self.bowlers().len());
        match &selector.team {
            Some(team) => {
                selected.extend(self.side_of_team(team).into_iter().flat_map(|side| &side.series))
            }
            None => selected.extend(self.all_series()),
        }
        if let Some(number) = selector.bowler_number {
            self.bowler_number("bowler_number", number.get())?;
            selected.retain(|series| self.bowlers_of(series).any(|bowler| bowler == number));
        }
        if let (Some(team), []) = (&selector.team, &selected[..]) {
            let subject = match selector.bowler_number {
                Some(number) => format!("Bowler {number} is not"),
                None => "No bowler is".into(),
            };
            let detail = message!(
                "not_in_team",
                "{subject} in the team {team}.",
                team = quoted(team.as_str())
            );
            return Err(Error::invalid("team", detail));
        }
        Ok(selected)
    }

    /// Explains why none of the selected bowlers is up.
    fn no_ball_left(&self, selected: &[&Series]) -> Error {
        let misses_last_game = |series: &&Series| {
            series.games.last().is_some_and(|game| game.status() != Status::Complete)
        };
        if self.has_ended {
            Code::MatchComplete.because("The match has `ended`. To bowl on, take that back.")
        } else if self.status() == Status::Complete && self.is_best_of {
            Code::MatchComplete.because("The match is decided. To bowl on, change its `best_of`.")
        } else if self.status() == Status::Complete {
            Code::MatchComplete
                .because("The match is complete. To bowl on, raise its `game_count`.")
        } else if selected.iter().all(misses_last_game) {
            Code::BowlerAbsent
                .because("They bowl no more in this match: they are absent, replaced or withdrawn.")
        } else {
            Code::GameComplete
                .because("They have finished all their games, though others have not.")
        }
    }

    /// The next ball of the first unfinished game in a series.
    pub(super) fn next_ball(&self, series: &Series) -> Option<Up> {
        let NextBall { game_number, game_id, next } = series.games.next_ball()?;
        let bowler_number = self.next_thrower(series, &series.games[game_number], next.frame);
        let bumpers = self.bowler(bowler_number).has_bumpers;
        Some(Up { bowler_number, game_number, game_id, next, bumpers })
    }
}
