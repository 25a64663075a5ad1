//! Reads marks as bowlers write them. Each ball that is read still goes through the game's checks.

mod fault;
mod text;

pub(crate) use text::{Ten, is_counts, is_marks, one_ball};

use self::{
    fault::NotationFault,
    text::{balls, groups, is_hyphenated},
};
use super::{Ball, BallOutcome, Game, GameType, Mark, RACK, Rules};
use crate::error::{Code, Error, Message, Result, quoted};

impl Game {
    /// Reads a line of marks or of pin counts. Text that could mean two games is refused.
    ///
    /// ```
    /// # use tenpin::scoring::{Game, Rules};
    /// assert_eq!(Game::from_notation(Rules::Standard, "X 7/ 9-")?.score(), 48);
    /// assert!(Game::from_notation(Rules::Standard, "10 72").is_err());
    /// # Ok::<(), tenpin::Error>(())
    /// ```
    pub fn from_notation(rules: Rules, text: &str) -> Result<Self> {
        Self::of_notation(rules.into(), text)
    }

    pub(crate) fn of_notation(game_type: GameType, text: &str) -> Result<Self> {
        let mut game = Self::of_type(game_type);
        let mut all = groups(text);
        if let (Some(only), None) = (all.next(), all.next())
            && is_hyphenated(only)
        {
            return Err(game.unreadable(only, NotationFault::UnclearHyphen));
        }
        game.bowl_text(text, Ten::in_texts(&[text]), None)?;
        Ok(game)
    }

    pub(crate) fn replace_frame_by_notation(&mut self, number: u8, text: &str) -> Result<()> {
        self.rewrite_frame(number, |game| {
            game.bowl_text(text, Ten::in_texts(&[text]), Some(number))
        })
    }

    /// Bowls the text's balls, all within `frame` if one is given.
    pub(crate) fn bowl_text(&mut self, text: &str, ten: Ten, frame: Option<u8>) -> Result<()> {
        // The game has passed this free frame already, and the text has yet to write its strike.
        let mut free_frame = None;
        for group in groups(text) {
            let (balls, fault) = balls(group, ten);
            if balls.len() > 1 && self.state().ball > 1 && self.state().is_before_last_frame() {
                return Err(self.unreadable(group, NotationFault::FrameUnfinished));
            }
            for (index, &ball) in balls.iter().enumerate() {
                self.check_no_tap(group, &balls[index..])?;
                let before = self.state().frame;
                self.bowl_written(group, ball, frame.or(free_frame))?;
                free_frame = (self.state().frame > before + 1).then_some(before + 1);
            }
            if let Some(fault) = fault {
                return Err(self.unreadable(group, fault));
            }
        }
        Ok(())
    }

    /// Refuses `9-` and `91` where nine is a strike, and the like for eight and seven. They are meant as
    /// one frame, but would be read as a strike and the next frame's first ball.
    fn check_no_tap(&self, group: &str, balls: &[Ball]) -> Result<()> {
        let state = self.state();
        let count = |ball: &Ball| ball.mark.and_then(Mark::count).or(ball.pins.map(|pins| pins.0));
        let [first, second, ..] = balls else { return Ok(()) };
        let Some(pins) = count(first).filter(|&pins| pins < RACK) else { return Ok(()) };
        let like_one_frame =
            count(second) <= Some(RACK - pins) && second.mark != Some(Mark::Strike);
        if like_one_frame
            && state.is_before_last_frame()
            && state.fresh_rack
            && state.step(pins).outcome == BallOutcome::Strike
        {
            return Err(self.unreadable(group, NotationFault::BallAfterNoTapStrike { pins }));
        }
        Ok(())
    }

    /// Bowls one ball that was read from `text`, within `frame` if one is given. In a free
    /// frame it only checks that a strike is written, since no ball is thrown there.
    pub(crate) fn bowl_written(&mut self, text: &str, ball: Ball, frame: Option<u8>) -> Result<()> {
        let state = self.state();
        match frame {
            Some(frame) if self.rules().is_free_frame(frame) => {
                let is_strike = [Ball::mark(Mark::Strike), Ball::pins(RACK)].contains(&ball);
                is_strike
                    .then_some(())
                    .ok_or_else(|| unreadable(frame, text, NotationFault::BallInFreeFrame))
            }
            Some(frame) if state.is_over() || frame != state.frame => {
                Err(unreadable(frame, text, NotationFault::PastFrameEnd))
            }
            None if state.is_over() => {
                Err(unreadable(state.game_type.frame_count, text, NotationFault::PastGameEnd))
            }
            _ => self.try_roll(ball).map_err(|fault| self.unreadable(text, fault)),
        }
    }

    /// The error for `text` that cannot be read as this game's next ball.
    pub(crate) fn unreadable(&self, text: &str, cause: impl Into<Message>) -> Error {
        let frame = self.state().frame.min(self.game_type().frame_count);
        let mut error = unreadable(frame, text, cause);
        error.place.ball = self.next().map(|next| next.ball);
        error.place.pins_standing = self.next().map(|next| next.pins_standing);
        error
    }
}

fn unreadable(frame: u8, text: &str, cause: impl Into<Message>) -> Error {
    let marks = quoted(text);
    let detail = cause.into().reword(|cause| format!("Frame {frame}, at {marks}: {cause}."));
    let detail = detail.with("frame", &frame).with("at_marks", &marks);
    Code::InvalidNotation.because(detail).in_frame(frame).within("notation")
}
