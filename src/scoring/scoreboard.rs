//! A game frame by frame, derived from its rolls.

use std::ops::Not;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    BallOutcome, FRAMES, Game, GameType, Mark, Next, PinSet, RACK, Rules, game::Throw, rules::Bonus,
};

/// Whether a game or match is still being bowled, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// It waits for a ball.
    InProgress,
    /// Its last ball is thrown.
    Complete,
    /// A game of a match, whose bowler is marked absent from it.
    Absent,
    /// A game of a match, in which its bowler takes no part.
    Skipped,
    /// A game of a match that was begun, and left unfinished for good.
    Abandoned,
}

impl Status {
    pub(crate) const ALL: [Self; 5] =
        [Self::InProgress, Self::Complete, Self::Absent, Self::Skipped, Self::Abandoned];
}

/// A game's score, frame by frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Scoreboard {
    /// The rules that score it.
    pub rules: Rules,
    /// How many frames the game has: 10, unless it is a short one.
    pub frame_count: u8,
    /// Whether it is still being bowled.
    pub status: Status,
    /// Every pin and bonus so far: the final score if every remaining ball misses, but for any free
    /// strikes still to come.
    pub score: u16,
    /// The final score if every remaining ball clears its rack.
    pub max_score: u16,
    /// The ball that it waits for, while it is in progress.
    #[cfg_attr(feature = "server", schema(required))]
    pub next: Option<Next>,
    /// The marks, with a space between frames and a split's count in brackets.
    pub notation: String,
    /// The frames that have begun.
    #[cfg_attr(feature = "server", schema(value_type = Vec<Frame>))]
    frames: ArrayVec<Frame, { FRAMES as usize }>,
}

/// One frame. In the last, the fill balls are among the rolls and count as the bonus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Frame {
    /// The frame's number, from 1.
    pub number: u8,
    /// Whether the frame is a strike, a spare, open or unfinished.
    pub kind: FrameKind,
    /// Present, and true, for a strike that the rules give with no ball thrown. It has no rolls.
    #[serde(skip_serializing_if = "Not::not")]
    pub free: bool,
    #[cfg_attr(feature = "server", schema(value_type = Vec<MarkedRoll>))]
    rolls: ArrayVec<MarkedRoll, 3>,
    /// The frame's pins, without its bonus.
    pub pins: u16,
    /// The bonus added so far.
    pub bonus: u16,
    /// How many balls the bonus still waits for.
    pub bonus_pending: u8,
    /// `pins` plus `bonus`, once both are final.
    #[cfg_attr(feature = "server", schema(required))]
    pub score: Option<u16>,
    /// The running total, once it is final.
    #[cfg_attr(feature = "server", schema(required))]
    pub total: Option<u16>,
}

/// Whether a frame is a strike, a spare, open or unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FrameKind {
    /// The first ball knocked down all the pins.
    Strike,
    /// The second ball knocked down the rest of the pins.
    Spare,
    /// Pins were left standing after two balls.
    Open,
    /// The second ball is still to come.
    InProgress,
}

/// A roll with its mark. It is valid as input too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct MarkedRoll {
    /// The pins that fell, or 0 for a foul.
    pub pins: u8,
    /// What the score sheet shows.
    pub mark: Mark,
    /// Present, and true, for a foul.
    #[serde(skip_serializing_if = "Not::not")]
    pub foul: bool,
    /// Present, and true, where the ball is known to have left a split.
    #[serde(skip_serializing_if = "Not::not")]
    pub split: bool,
    /// The pins left standing, where they were reported.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(value_type = Option<Vec<u32>>, nullable = false))]
    pub(crate) standing: Option<PinSet>,
}

impl Scoreboard {
    /// The frames that have begun.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    /// The scoreboard of a game of which only the total is known. It has no frames.
    pub(crate) fn of_total(game_type: GameType, score: u16) -> Self {
        Self {
            rules: game_type.rules,
            frame_count: game_type.frame_count,
            status: Status::Complete,
            score,
            max_score: score,
            next: None,
            notation: String::new(),
            frames: ArrayVec::new(),
        }
    }

    pub(super) fn of(game: &Game) -> Self {
        let mut frames = ArrayVec::<Frame, _>::new();
        let mut notation = String::with_capacity(32);
        for throw in game.throws() {
            pay_bonuses(&mut frames, throw.step.counted);
            if throw.before.ball == 1 {
                notation.extend(frames.last().map(|_| ' '));
                frames.push(Frame::new(throw.before.frame));
            }
            let roll = MarkedRoll::of(throw);
            roll.write(&mut notation);
            if let Some(frame) = frames.last_mut() {
                frame.add(roll, throw);
            }
            if let Some(bonus) = throw.step.free_strike {
                pay_bonuses(&mut frames, RACK);
                notation.extend([' ', Mark::Strike.symbol()]);
                frames.push(Frame::free_strike(throw.before.frame + 1, bonus));
            }
        }

        let mut score = 0;
        for frame in &mut frames {
            score += frame.pins + frame.bonus;
            if frame.kind != FrameKind::InProgress && frame.bonus_pending == 0 {
                frame.score = Some(frame.pins + frame.bonus);
                frame.total = Some(score);
            }
        }
        Self {
            rules: game.rules(),
            frame_count: game.game_type().frame_count,
            status: game.status(),
            score,
            max_score: score + game.state().most_points_left(),
            next: game.next(),
            notation,
            frames,
        }
    }
}

/// Adds a ball's count to each frame whose bonus waits for one.
fn pay_bonuses(frames: &mut [Frame], count: u8) {
    for waiting in frames.iter_mut().rev().take(2).filter(|frame| frame.bonus_pending > 0) {
        waiting.bonus += u16::from(count);
        waiting.bonus_pending -= 1;
    }
}

impl Frame {
    /// The frame's balls, fill balls included.
    pub fn rolls(&self) -> &[MarkedRoll] {
        &self.rolls
    }

    fn new(number: u8) -> Self {
        Self {
            number,
            kind: FrameKind::InProgress,
            free: false,
            rolls: ArrayVec::new(),
            pins: 0,
            bonus: 0,
            bonus_pending: 0,
            score: None,
            total: None,
        }
    }

    fn free_strike(number: u8, bonus: Bonus) -> Self {
        Self {
            kind: FrameKind::Strike,
            free: true,
            pins: RACK.into(),
            bonus: bonus.points.into(),
            bonus_pending: bonus.balls,
            ..Self::new(number)
        }
    }

    fn add(&mut self, roll: MarkedRoll, Throw { before, step, .. }: Throw) {
        self.rolls.push(roll);
        if before.filling {
            return;
        }
        self.pins += u16::from(step.counted);
        self.bonus += u16::from(step.bonus.points);
        self.bonus_pending = step.bonus.balls;
        self.kind = match step.outcome {
            BallOutcome::Strike => FrameKind::Strike,
            BallOutcome::Leave => FrameKind::InProgress,
            BallOutcome::Spare => FrameKind::Spare,
            BallOutcome::Open => FrameKind::Open,
        };
    }
}

impl MarkedRoll {
    fn of(Throw { roll, step, .. }: Throw) -> Self {
        let mark = if roll.is_foul() { Mark::Foul } else { Mark::of(step.outcome, roll.pins()) };
        Self {
            pins: roll.pins(),
            mark,
            foul: roll.is_foul(),
            split: roll.is_split(),
            standing: roll.left(),
        }
    }

    /// Appends the mark, in brackets for a split.
    #[inline(always)]
    pub(crate) fn write(self, text: &mut String) {
        match self.split {
            true => text.extend(['(', self.mark.symbol(), ')']),
            false => text.push(self.mark.symbol()),
        }
    }
}
