//! Reads a game that has a cell for each frame.
//!
//! A cell holds marks, as in `7/`, or counts with slashes between them, as in `7 / 3`. In the last
//! frame `7/2` can be either: two counts, or a spare and a fill ball. The rest of the row decides.

use crate::{
    error::{Result, message},
    scoring::{Ball, Game, GameType, Ten, is_counts, one_ball},
};

/// How a row writes the frames before its last.
struct Style {
    /// Some cell has slashes between counts, or every cell is numbers alone.
    writes_counts: bool,
    /// Some cell ends in a spare's slash.
    has_spare_slashes: bool,
    /// Some cell has a space before its spare's slash, as in `7 /`.
    has_spaced_spare_slashes: bool,
    /// Whether `10` means ten pins, or a 1 followed by a miss.
    ten: Ten,
}

impl Style {
    fn of(cells: &[&str], frame_count: u8) -> Self {
        let earlier = || cells.iter().take(usize::from(frame_count) - 1);
        let is_slashed = |cell: &&str| slashed_counts(cell).is_some();
        let writes_counts =
            earlier().any(is_slashed) || (frame_count > 1 && earlier().all(|cell| is_counts(cell)));
        let has_spare_slashes = earlier().any(|cell| cell.ends_with(['/', '\\']));
        let has_spaced_spare_slashes = earlier().any(|cell| cell.ends_with(" /"));
        let slashes_separate_counts =
            writes_counts && !has_spare_slashes && cells.iter().any(is_slashed);
        let ten = if slashes_separate_counts { Ten::Pins } else { Ten::in_texts(cells) };
        Self { writes_counts, has_spare_slashes, has_spaced_spare_slashes, ten }
    }
}

pub(super) fn read(game_type: GameType, cells: &[&str]) -> Result<Game> {
    let style = Style::of(cells, game_type.frame_count);
    let mut game = Game::of_type(game_type);
    for (frame, &cell) in (1..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
        check_reached(&game, frame, cell)?;
        game = with_frame(&game, frame, cell, &style)?;
    }
    Ok(game)
}

/// Keeps a cell's balls from sliding into an earlier frame that was left unfinished.
pub(super) fn check_reached(game: &Game, frame: u8, cell: &str) -> Result<()> {
    if game.state().frame < frame {
        let cause = message!(
            "ball_missing_before",
            "a ball is missing before this cell of frame {next_frame}",
            next_frame = frame
        );
        return Err(game.unreadable(cell, cause));
    }
    Ok(())
}

/// Returns a copy of `game` with one more frame's cell bowled.
fn with_frame(game: &Game, frame: u8, cell: &str, style: &Style) -> Result<Game> {
    let as_marks = || {
        let mut game = game.clone();
        game.bowl_text(cell, style.ten, Some(frame)).map(|()| game)
    };
    let Some(counts) = slashed_counts(cell) else { return as_marks() };
    let as_counts = || {
        let mut game = game.clone();
        counts.iter().try_for_each(|&ball| game.bowl_written(cell, ball, Some(frame)))?;
        Ok(game)
    };
    if frame < game.game_type().frame_count || counts.len() > 2 {
        return as_counts();
    }
    // Only a last frame with one slash is ambiguous, so the style of the other frames decides.
    let spaced_like_counts = cell.contains(" /") && !style.has_spaced_spare_slashes;
    match (style.writes_counts, style.has_spare_slashes) {
        (true, false) => as_counts(),
        (false, false) if spaced_like_counts => as_counts().or_else(|_| as_marks()),
        (_, true) if (style.writes_counts || spaced_like_counts) && as_counts().is_ok() => {
            let cause = message!(
                "unclear_slash",
                "the row uses / both for spares and between counts, so this may be either"
            );
            Err(game.unreadable(cell, cause))
        }
        _ => as_marks(),
    }
}

/// Reads a cell such as `7 / 2` as balls with slashes between them. Returns `None` for any other
/// kind of cell.
fn slashed_counts(cell: &str) -> Option<Vec<Ball>> {
    if !cell.contains('/') {
        return None;
    }
    cell.splitn(4, '/').map(one_ball).collect()
}
