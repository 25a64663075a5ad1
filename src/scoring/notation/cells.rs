//! Marks in a table, with a cell for each frame or for each ball.

use super::text::{Ten, balls, is_counts};
use crate::{
    error::Result,
    scoring::{Ball, FRAMES, Game, Mark, Rules},
};

impl Game {
    /// Reads ten cells, a frame in each.
    pub(crate) fn from_frame_cells(rules: Rules, cells: &[&str]) -> Result<Self> {
        let first_nine = &cells[..cells.len().min(usize::from(FRAMES) - 1)];
        let slashed = first_nine.iter().any(|cell| slashed_balls(cell).is_some());
        let counted = slashed || first_nine.iter().all(|cell| is_counts(cell));
        let spare_marked = first_nine.iter().any(|cell| cell.ends_with(['/', '\\']));
        let ten = if counted && !spare_marked && slashed_somewhere(cells) {
            Ten::Pins
        } else {
            Ten::in_texts(cells)
        };

        let mut game = Self::new(rules);
        for (frame, &cell) in (1..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            game.check_reached(frame, cell)?;
            let as_marks = || {
                let mut game = game.clone();
                game.bowl_text(cell, ten, Some(frame)).map(|()| game)
            };
            let as_counts = |balls: Vec<Ball>| {
                let mut game = game.clone();
                balls
                    .into_iter()
                    .try_for_each(|ball| game.bowl_written(cell, ball, Some(frame)))
                    .map(|()| game)
            };
            let is_spaced_unlike_spares =
                cell.contains(" /") && !first_nine.iter().any(|cell| cell.ends_with(" /"));
            // In the tenth alone, `7/2` may also be a spare and a fill ball. The row's style decides.
            game = match slashed_balls(cell) {
                None => as_marks(),
                Some(balls) if frame < FRAMES || balls.len() > 2 => as_counts(balls),
                Some(balls) => match (counted, spare_marked) {
                    (true, false) => as_counts(balls),
                    (false, false) if cell.contains(" /") => {
                        as_counts(balls).or_else(|_| as_marks())
                    }
                    (_, true) if (counted || is_spaced_unlike_spares) && as_counts(balls).is_ok() => Err(game.unreadable(
                        cell,
                        "the row uses / both for spares and between counts, so this may be either",
                    )),
                    _ => as_marks(),
                },
            }?;
        }
        Ok(game)
    }

    /// Reads cells of one ball each, given in order with their frames.
    pub(crate) fn from_ball_cells<'a>(
        rules: Rules,
        cells: impl IntoIterator<Item = (u8, &'a str)>,
    ) -> Result<Self> {
        let mut game = Self::new(rules);
        let mut skipped = None;
        for (frame, cell) in cells {
            let frame_ended = game.state().frame > frame;
            if cell.is_empty() {
                skipped = skipped.or((!frame_ended).then_some(frame));
                continue;
            }
            let ball = one_ball(cell)
                .ok_or_else(|| game.unreadable(cell, "this is not one ball's mark or count"))?;
            if frame_ended && [Ball::pins(0), Ball::mark(Mark::Miss)].contains(&ball) {
                continue;
            }
            game.check_reached(frame, cell)?;
            // On paper a strike stands in the second box, beside an empty first.
            let paper_strike =
                frame < FRAMES && game.state().ball == 1 && ball == Ball::mark(Mark::Strike);
            if skipped.take().is_some() && !paper_strike {
                return Err(game.unreadable(cell, "the box before this one is empty"));
            }
            game.bowl_written(cell, ball, Some(frame))?;
        }
        Ok(game)
    }

    fn check_reached(&self, frame: u8, cell: &str) -> Result<()> {
        if self.state().frame < frame {
            return Err(self
                .unreadable(cell, format!("a ball is missing before this cell of frame {frame}")));
        }
        Ok(())
    }
}

fn one_ball(text: &str) -> Option<Ball> {
    match balls(text.trim(), Ten::Pins) {
        (balls, None) if balls.len() == 1 => balls.first().copied(),
        _ => None,
    }
}

/// The balls of a cell such as `7 / 2`.
fn slashed_balls(cell: &str) -> Option<Vec<Ball>> {
    cell.contains('/').then(|| cell.splitn(4, '/').map(one_ball).collect())?
}

fn slashed_somewhere(cells: &[&str]) -> bool {
    cells.iter().any(|cell| slashed_balls(cell).is_some())
}
