//! The one state machine. Everything that needs to know what comes next in a game asks it.

use serde::Serialize;

use super::{FRAMES, GameType, RACK, rules::Bonus};
use crate::error::{Code, Error, Message, Place};

/// All that the rest of a game depends on. The score is left out, which keeps the number of
/// different states small enough for the odds to visit every one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub game_type: GameType,
    pub frame: u8,
    pub ball: u8,
    pub standing: u8,
    /// The next ball is a rack's first. Ten pins also stand after a gutter ball or a foul.
    pub fresh_rack: bool,
    /// The next ball is a fill ball in the last frame, so it counts only towards bonuses.
    pub filling: bool,
    owed: Owed,
}

/// How many strike and spare bonuses will count the next ball, and how many the ball after it. The
/// two counts share a byte, because every stored game holds a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Owed(u8);

impl Owed {
    fn by_next_ball(self) -> u8 {
        self.0 & 0xf
    }

    /// What is owed once the next ball has been thrown, and has earned `bonus`.
    fn after(self, bonus: Bonus) -> Self {
        Self((self.0 >> 4) + u8::from(bonus.balls >= 1) + (u8::from(bonus.balls >= 2) << 4))
    }
}

/// What a ball did to its rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BallOutcome {
    Strike,
    /// A first ball that left pins to shoot at.
    Leave,
    Spare,
    /// A second ball that left pins standing.
    Open,
}

/// The effect of one ball: the state after it, and what it scored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub next: State,
    pub outcome: BallOutcome,
    /// The pins that the ball counts for, in its frame and in bonuses. A no-tap strike counts ten.
    pub counted: u8,
    /// The strike or spare bonus that the ball earned for its own frame.
    pub bonus: Bonus,
    /// How much the game's score rose.
    pub points: u8,
    /// The bonus of the free strike that follows the ball, if one does. `next` and `points` include
    /// that strike.
    pub free_strike: Option<Bonus>,
}

/// The ball that a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Next {
    /// The frame, from 1.
    pub frame: u8,
    /// The ball within the frame, from 1.
    pub ball: u8,
    /// The most pins that the ball can take.
    pub pins_standing: u8,
}

impl State {
    pub(crate) fn start(game_type: impl Into<GameType>) -> Self {
        Self::frame_start(game_type.into(), 1, Owed::default())
    }

    fn frame_start(game_type: GameType, frame: u8, owed: Owed) -> Self {
        Self { game_type, frame, ball: 1, standing: RACK, fresh_rack: true, filling: false, owed }
    }

    pub(crate) fn is_over(self) -> bool {
        self.frame > self.game_type.frame_count
    }

    /// Whether the next ball is in a frame that has no fill balls because another frame follows it.
    pub(crate) fn is_before_last_frame(self) -> bool {
        self.frame < self.game_type.frame_count
    }

    /// The state of a ten-frame game that has the same balls and points still to come.
    pub(crate) fn in_ten_frames(self) -> Self {
        let frame = self.frame + FRAMES - self.game_type.frame_count;
        Self { game_type: self.game_type.rules.into(), frame, ..self }
    }

    pub(crate) fn next(self) -> Option<Next> {
        let next = Next { frame: self.frame, ball: self.ball, pins_standing: self.standing };
        (!self.is_over()).then_some(next)
    }

    /// Knocks down `pins`, which the caller has checked are standing in an unfinished game.
    // Every scoreboard replays its game, and as a call this would pack up a whole `Step` for each ball.
    #[inline(always)]
    pub(crate) fn step(self, pins: u8) -> Step {
        let step = self.knock_down(pins);
        if !self.game_type.rules.is_free_frame(step.next.frame) {
            return step;
        }
        let Step { next, points, bonus, .. } = step.next.knock_down(RACK);
        Step { next, points: step.points + points, free_strike: Some(bonus), ..step }
    }

    #[inline(always)]
    fn knock_down(self, pins: u8) -> Step {
        let rules = self.game_type.rules;
        let outcome = match self.fresh_rack {
            true if pins >= rules.strike_pins() => BallOutcome::Strike,
            true => BallOutcome::Leave,
            false if pins == self.standing => BallOutcome::Spare,
            false => BallOutcome::Open,
        };
        let counted = if outcome == BallOutcome::Strike { RACK } else { pins };
        let (own_pins, bonus) = match self.filling {
            true => (0, Bonus::default()),
            false => (counted, rules.bonus(outcome, RACK - self.standing)),
        };
        let owed = self.owed.after(bonus);

        let fresh_rack = outcome != BallOutcome::Leave;
        let own_balls_thrown = self.filling || fresh_rack;
        // Fill balls need no rule of their own: the last frame goes on while a bonus is owed.
        let filling = own_balls_thrown && !self.is_before_last_frame() && owed.by_next_ball() > 0;
        let next = if own_balls_thrown && !filling {
            Self::frame_start(self.game_type, self.frame + 1, owed)
        } else {
            let standing = if fresh_rack { RACK } else { self.standing - pins };
            Self { ball: self.ball + 1, standing, fresh_rack, filling, owed, ..self }
        };
        let points = own_pins + bonus.points + counted * self.owed.by_next_ball();
        Step { next, outcome, counted, bonus, points, free_strike: None }
    }

    /// The points still to come if every ball clears its rack.
    pub(crate) fn most_points_left(self) -> u16 {
        self.points_left(|state| state.standing)
    }

    /// The points still to come if every ball misses. Only free strikes give any.
    pub(crate) fn fewest_points_left(self) -> u16 {
        if self.game_type.rules.has_free_frames() { self.points_left(|_| 0) } else { 0 }
    }

    fn points_left(mut self, pins: impl Fn(Self) -> u8) -> u16 {
        let mut points = 0;
        while !self.is_over() {
            let step = self.step(pins(self));
            points += u16::from(step.points);
            self = step.next;
        }
        points
    }

    /// An error about the ball that this state waits for.
    pub(super) fn refuse(self, code: Code, cause: impl Into<Message>) -> Error {
        let Self { frame, ball, standing, .. } = self;
        let detail = cause.into().reword(|cause| format!("Frame {frame}, ball {ball}: {cause}."));
        let mut error = code.because(detail.with("frame", &frame).with("at_ball", &ball));
        error.place = Place {
            frame: Some(frame),
            ball: Some(ball),
            pins_standing: Some(standing),
            field: None,
        };
        error
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::scoring::{Game, Rules};

    /// The memory store may hold millions of games.
    #[test]
    fn a_game_stays_small() {
        assert_eq!((size_of::<State>(), size_of::<Game>()), (8, 56));
    }

    /// The figures are those of OEIS A060853.
    #[test]
    fn counting_every_legal_game_gives_the_published_figures() {
        let mut finished = [0u64; 301];
        let mut playing = HashMap::from([((State::start(Rules::Standard), 0usize), 1u64)]);
        while !playing.is_empty() {
            for ((state, score), games) in std::mem::take(&mut playing) {
                for step in (0..=state.standing).map(|pins| state.step(pins)) {
                    let score = score + usize::from(step.points);
                    match step.next.is_over() {
                        true => finished[score] += games,
                        false => *playing.entry((step.next, score)).or_default() += games,
                    }
                }
            }
        }
        assert_eq!(finished.iter().sum::<u64>(), 5_726_805_883_325_784_576);
        let commonest = finished.iter().enumerate().max_by_key(|(_, games)| **games);
        assert_eq!(commonest, Some((77, &172_542_309_343_731_946)));
    }
}
