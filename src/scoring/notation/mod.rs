//! Reads marks as bowlers write them. Whether a ball is legal is still the game's to say.

mod cells;
mod text;

use std::fmt::Display;

pub(crate) use text::is_marks;

use self::text::{Ten, balls, groups, is_chain};
use super::{Ball, FRAMES, Game, Mark, Outcome, Rules};
use crate::error::{Code, Error, Result, quoted};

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
        let mut game = Self::new(rules);
        let mut all = groups(text);
        if let (Some(only), None) = (all.next(), all.next())
            && is_chain(only)
        {
            let cause =
                "a hyphen here may join two counts or be a miss. Put spaces between the balls";
            return Err(game.unreadable(only, cause));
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
    fn bowl_text(&mut self, text: &str, ten: Ten, frame: Option<u8>) -> Result<()> {
        for group in groups(text) {
            let (balls, fault) = balls(group, ten);
            if balls.len() > 1 && self.state().ball > 1 && self.state().frame < FRAMES {
                let cause = "these marks start a frame, but this one still lacks its second ball";
                return Err(self.unreadable(group, cause));
            }
            for (index, &ball) in balls.iter().enumerate() {
                self.check_no_tap(group, &balls[index..])?;
                self.bowl_written(group, ball, frame)?;
            }
            if let Some(cause) = fault {
                return Err(self.unreadable(group, cause));
            }
        }
        Ok(())
    }

    /// Where nine is a strike, `9-` or `91` would quietly become a strike and the next frame's first ball.
    fn check_no_tap(&self, group: &str, balls: &[Ball]) -> Result<()> {
        let state = self.state();
        let count = |ball: &Ball| ball.mark.and_then(Mark::count).or(ball.pins.map(|pins| pins.0));
        let like_one_frame = matches!(balls, [first, second, ..]
            if count(first) == Some(9) && count(second) <= Some(1) && second.mark != Some(Mark::Strike));
        if like_one_frame
            && state.frame < FRAMES
            && state.fresh_rack
            && state.step(9).outcome == Outcome::Strike
        {
            return Err(self.unreadable(
                group,
                "nine is a strike under these rules, so no second ball follows",
            ));
        }
        Ok(())
    }

    fn bowl_written(&mut self, text: &str, ball: Ball, frame: Option<u8>) -> Result<()> {
        let state = self.state();
        if state.is_over() || frame.is_some_and(|frame| frame != state.frame) {
            let (ended, what) = frame.map_or((FRAMES, "game"), |frame| (frame, "frame"));
            return Err(unreadable(ended, text, format!("a ball comes after the {what}'s end")));
        }
        self.roll(ball).map_err(|error| {
            let cause = error.detail.split_once(": ").map_or(&*error.detail, |(_, cause)| cause);
            self.unreadable(text, cause.trim_end_matches('.'))
        })
    }

    fn unreadable(&self, text: &str, cause: impl Display) -> Error {
        let mut error = unreadable(self.state().frame.min(FRAMES), text, cause);
        error.place.ball = self.next().map(|next| next.ball);
        error.place.pins_standing = self.next().map(|next| next.pins_standing);
        error
    }
}

fn unreadable(frame: u8, text: &str, cause: impl Display) -> Error {
    let detail = format!("Frame {frame}, at {}: {cause}.", quoted(text));
    Code::InvalidNotation.because(detail).in_frame(frame).within("notation")
}
