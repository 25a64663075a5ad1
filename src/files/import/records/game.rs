//! The game that a row's balls make, checked against all else that the row says about it.

use super::{ball_cells, frame_cells, spoiled};
use crate::{
    error::{Error, quoted},
    files::import::rows::{Balls, Row},
    scoring::{Game, Rules, balls_from_json},
};

/// `None` for a row without balls.
pub(super) fn read(row: &Row, rules: Rules) -> Result<Option<Game>, String> {
    let mut readings =
        row.balls.iter().map(|balls| bowl(balls, rules).map_err(|error| explain(balls, &error)));
    let Some(game) = readings.next().transpose()? else { return Ok(None) };
    for other in readings {
        check_same_counts(&game, &other?)?;
    }
    let score = game.score();
    // As a float, since a spreadsheet may write 10 as 1.0E+01.
    match row.scores.iter().find(|total| total.parse() != Ok(f64::from(score))) {
        None => Ok(Some(game)),
        Some(total) => {
            Err(format!("The row's total is {}, but its balls make {score}.", quoted(total)))
        }
    }
}

fn bowl(balls: &Balls, rules: Rules) -> Result<Game, Error> {
    let whole_game = |text: &str| match balls_from_json(text) {
        Some(balls) => Game::from_balls(rules, balls),
        None => Game::from_notation(rules, text),
    };
    match balls {
        Balls::Notation(text) => whole_game(text),
        Balls::RestOfLine(text) => whole_game(text),
        Balls::Frames(cells) => {
            frame_cells::read(rules, &Vec::from_iter(cells.iter().map(|cell| cell.as_str())))
        }
        Balls::Boxes(cells) => {
            ball_cells::read(rules, cells.iter().map(|(frame, cell)| (*frame, cell.as_str())))
        }
    }
}

/// Only counts are compared, since one way of writing may keep fouls and splits that another drops.
fn check_same_counts(one: &Game, other: &Game) -> Result<(), String> {
    let [counts, other_counts] = [one, other].map(|game| game.throws().map(|it| it.step.counted));
    if counts.eq(other_counts) {
        return Ok(());
    }
    let [one, other] = [one, other].map(|game| quoted(&game.scoreboard().notation));
    Err(format!("The row gives its balls twice, as {one} and as {other}. Clear the wrong cell."))
}

/// Names the likely cause, where that lies in the file and not in the bowling.
fn explain(balls: &Balls, error: &Error) -> String {
    spoiled::find(balls).unwrap_or_else(|| match balls {
        Balls::RestOfLine(_) if error.frame() == Some(1) => format!(
            "{error} No header row was found, so each line must be a game, after an optional name \
             and colon, or start with #."
        ),
        _ => error.to_string(),
    })
}
