//! One game: its accepted rolls, and the ways to add, undo and correct them.

use arrayvec::ArrayVec;

use super::{Ball, GameType, Next, Roll, Rules, Scoreboard, State, Status, Step, fault::BallFault};
use crate::error::{Code, Error, Result, message};

const MAX_BALLS: usize = 21;

/// A legal game, finished or not. A method that returns an error leaves the game unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    rolls: ArrayVec<Roll, MAX_BALLS>,
    state: State,
}

/// A roll together with the state of the game before it, and the effect that it had.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throw {
    pub before: State,
    pub roll: Roll,
    pub step: Step,
}

impl Game {
    /// A game before its first ball.
    pub fn new(rules: Rules) -> Self {
        Self::of_type(rules.into())
    }

    /// A game of 1 to 10 frames, before its first ball. Its last frame works as a tenth does.
    ///
    /// ```
    /// # use tenpin::scoring::{Game, Rules};
    /// assert_eq!(Game::with_frame_count(Rules::Standard, 5)?.scoreboard().max_score, 150);
    /// assert!(Game::with_frame_count(Rules::ThreeSixNine, 5).is_err());
    /// # Ok::<(), tenpin::Error>(())
    /// ```
    pub fn with_frame_count(rules: Rules, frame_count: u8) -> Result<Self> {
        GameType::new(rules, frame_count).map(Self::of_type)
    }

    pub(crate) fn of_type(game_type: GameType) -> Self {
        Self { rolls: ArrayVec::new(), state: State::start(game_type) }
    }

    /// A game of these balls, which need not finish it.
    pub fn from_balls(rules: Rules, balls: impl IntoIterator<Item = Ball>) -> Result<Self> {
        Self::of_balls(rules.into(), balls)
    }

    pub(crate) fn of_balls(
        game_type: GameType,
        balls: impl IntoIterator<Item = Ball>,
    ) -> Result<Self> {
        let mut game = Self::of_type(game_type);
        for (index, ball) in balls.into_iter().enumerate() {
            if game.state.is_over() {
                let detail = message!(
                    "too_many_balls",
                    "The game ends with ball {ball}, but the list goes on.",
                    ball = index
                );
                return Err(in_roll_list(Code::TooManyRolls.because(detail), index));
            }
            game.roll(ball).map_err(|error| in_roll_list(error, index))?;
        }
        Ok(game)
    }

    /// The rules that score it.
    pub fn rules(&self) -> Rules {
        self.game_type().rules
    }

    pub(crate) fn game_type(&self) -> GameType {
        self.state.game_type
    }

    /// Every ball so far, in order. A free strike is no ball.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    /// The ball that the game waits for, or `None` once it is complete.
    pub fn next(&self) -> Option<Next> {
        self.state.next()
    }

    /// Every pin and bonus earned so far.
    pub fn score(&self) -> u16 {
        self.throws().map(|throw| u16::from(throw.step.points)).sum()
    }

    /// The game frame by frame.
    pub fn scoreboard(&self) -> Scoreboard {
        Scoreboard::of(self)
    }

    /// Adds the next ball, if it is legal.
    pub fn roll(&mut self, ball: Ball) -> Result<()> {
        self.try_roll(ball).map_err(|fault| fault.at(self.state))
    }

    /// Like [`Self::roll`], but returns the typed fault, so that the caller can word the error.
    pub(super) fn try_roll(&mut self, ball: Ball) -> Result<(), BallFault> {
        let first_ball = self.rolls.last().filter(|_| !self.state.fresh_rack);
        let roll = ball.accept(self.state, first_ball.and_then(|roll| roll.left()))?;
        self.push(roll);
        Ok(())
    }

    /// Takes back the last ball, if there is one, along with any free strike that followed it.
    pub fn undo(&mut self) -> Option<Roll> {
        let last = self.throws().last()?;
        self.state = last.before;
        self.rolls.pop()
    }

    /// Replaces the balls of a frame that has begun, and moves no other frame.
    ///
    /// The balls must make a whole frame, unless it is the last one begun.
    pub fn replace_frame(&mut self, number: u8, balls: &[Ball]) -> Result<()> {
        self.rewrite_frame(number, |game| {
            for (index, &ball) in balls.iter().enumerate() {
                if game.state.frame != number {
                    let detail = message!(
                        "too_many_balls",
                        "Frame {number} ends with ball {ball}, but the list goes on.",
                        ball = index
                    );
                    return Err(in_roll_list(
                        Code::TooManyRolls.because(detail).in_frame(number),
                        index,
                    ));
                }
                game.roll(ball).map_err(|error| in_roll_list(error, index))?;
            }
            Ok(())
        })
    }

    /// Replays the game with `bowl` supplying the balls of frame `number`. It works on a copy, so
    /// that a refusal changes nothing.
    pub(super) fn rewrite_frame(
        &mut self,
        number: u8,
        bowl: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        if self.rules().is_free_frame(number) {
            let detail = message!(
                "frame_is_free",
                "Frame {frame} is a free strike, so it has no balls to replace.",
                frame = number
            );
            return Err(Error::invalid("frame", detail).in_frame(number));
        }
        if !self.throws().any(|throw| throw.before.frame == number) {
            let detail = message!(
                "frame_not_begun",
                "Frame {frame} has not begun, so it has nothing to replace.",
                frame = number
            );
            return Err(Error::invalid("frame", detail).in_frame(number));
        }
        let mut game = Self::of_type(self.game_type());
        for earlier in self.throws().take_while(|throw| throw.before.frame < number) {
            game.push(earlier.roll);
        }
        bowl(&mut game)?;
        for later in self.throws().filter(|throw| throw.before.frame > number) {
            if game.state.frame == number {
                let cause = message!(
                    "incomplete_frame",
                    "this ball is missing, and a frame must be whole when others follow it"
                );
                return Err(game.state.refuse(Code::IncompleteFrame, cause));
            }
            game.roll(later.roll.into())?;
        }
        *self = game;
        Ok(())
    }

    pub(crate) fn state(&self) -> State {
        self.state
    }

    pub(crate) fn status(&self) -> Status {
        if self.state.is_over() { Status::Complete } else { Status::InProgress }
    }

    pub(crate) fn throws(&self) -> impl Iterator<Item = Throw> {
        self.rolls.iter().scan(
            State::start(self.game_type()),
            #[inline(always)]
            |state, &roll| {
                let throw = Throw { before: *state, roll, step: state.step(roll.pins()) };
                *state = throw.step.next;
                Some(throw)
            },
        )
    }

    fn push(&mut self, roll: Roll) {
        self.rolls.push(roll);
        self.state = self.state.step(roll.pins()).next;
    }
}

/// Points an error at the ball at that index of a request's `rolls`.
fn in_roll_list(error: Error, index: usize) -> Error {
    error.within(format!("rolls[{index}]"))
}
