//! Reads a game that has a cell for each ball, like the boxes of a score sheet.

use super::frame_cells::check_reached;
use crate::{
    error::{Result, message},
    scoring::{Ball, Game, GameType, Mark, one_ball},
};

/// `cells` gives each ball's frame number and text, in the order in which they were bowled.
pub(super) fn read<'a>(
    game_type: GameType,
    cells: impl Iterator<Item = (u8, &'a str)>,
) -> Result<Game> {
    let mut game = Game::of_type(game_type);
    let mut after_empty_box = false;
    for (frame, cell) in cells {
        let frame_ended = game.state().frame > frame;
        if cell.is_empty() {
            after_empty_box |= !frame_ended;
            continue;
        }
        let ball = one_ball(cell).ok_or_else(|| {
            game.unreadable(cell, message!("not_one_ball", "this is not one ball's mark or count"))
        })?;
        // Some sheets put 0 or - in the box that a strike leaves unused.
        if frame_ended && [Ball::pins(0), Ball::mark(Mark::Miss)].contains(&ball) {
            continue;
        }
        check_reached(&game, frame, cell)?;
        // Paper score sheets put a strike in the frame's second box, and leave the first empty.
        let is_strike_in_second_box = frame < game_type.frame_count
            && game.state().ball == 1
            && ball == Ball::mark(Mark::Strike);
        if after_empty_box && !is_strike_in_second_box {
            return Err(game.unreadable(
                cell,
                message!("box_before_empty", "the box before this one is empty"),
            ));
        }
        after_empty_box = false;
        game.bowl_written(cell, ball, Some(frame))?;
    }
    Ok(game)
}
