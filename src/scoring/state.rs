//! The one state machine. Everything that needs to know what comes next in a game asks it.

use serde::Serialize;

use super::{FRAMES, RACK, Rules, rules::Bonus};
use crate::error::{Code, Error, Message, Place};

/// All that the rest of a game depends on. The score is left out, which keeps the number of
/// different states small enough for the odds to visit every one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub rules: Rules,
    pub frame: u8,
    pub ball: u8,
    pub standing: u8,
    /// The next ball is a rack's first. Ten pins also stand after a gutter ball or a foul.
    pub fresh_rack: bool,
    /// The next ball is a fill ball in the tenth frame, so it counts only towards bonuses.
    pub filling: bool,
    /// How many strike and spare bonuses will count the next ball, and how many the ball after it.
    owed: [u8; 2],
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
    pub(crate) fn start(rules: Rules) -> Self {
        Self::frame_start(rules, 1, [0, 0])
    }

    fn frame_start(rules: Rules, frame: u8, owed: [u8; 2]) -> Self {
        Self { rules, frame, ball: 1, standing: RACK, fresh_rack: true, filling: false, owed }
    }

    pub(crate) fn is_over(self) -> bool {
        self.frame > FRAMES
    }

    pub(crate) fn next(self) -> Option<Next> {
        let next = Next { frame: self.frame, ball: self.ball, pins_standing: self.standing };
        (!self.is_over()).then_some(next)
    }

    /// Knocks down `pins`, which the caller has checked are standing in an unfinished game.
    pub(crate) fn step(self, pins: u8) -> Step {
        let outcome = match self.fresh_rack {
            true if pins >= self.rules.strike_pins() => BallOutcome::Strike,
            true => BallOutcome::Leave,
            false if pins == self.standing => BallOutcome::Spare,
            false => BallOutcome::Open,
        };
        let counted = if outcome == BallOutcome::Strike { RACK } else { pins };
        let (own_pins, bonus) = match self.filling {
            true => (0, Bonus::default()),
            false => (counted, self.rules.bonus(outcome, RACK - self.standing)),
        };
        let owed = [self.owed[1] + u8::from(bonus.balls >= 1), u8::from(bonus.balls >= 2)];

        let fresh_rack = outcome != BallOutcome::Leave;
        let own_balls_thrown = self.filling || fresh_rack;
        // Fill balls need no rule of their own: the tenth frame goes on while a bonus is owed.
        let filling = own_balls_thrown && self.frame == FRAMES && owed[0] > 0;
        let next = if own_balls_thrown && !filling {
            Self::frame_start(self.rules, self.frame + 1, owed)
        } else {
            let standing = if fresh_rack { RACK } else { self.standing - pins };
            Self { ball: self.ball + 1, standing, fresh_rack, filling, owed, ..self }
        };
        let points = own_pins + bonus.points + counted * self.owed[0];
        Step { next, outcome, counted, bonus, points }
    }

    /// The points still to come if every ball clears its rack.
    pub(crate) fn most_points_left(mut self) -> u16 {
        let mut points = 0;
        while !self.is_over() {
            let step = self.step(self.standing);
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
