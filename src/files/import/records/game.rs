//! The game that a row's balls make, checked against all else that the row says about it.

use super::{ball_cells, frame_cells, spoiled};
use crate::{
    error::{Error, quoted},
    files::import::{
        cells::SEPARATORS,
        rows::{Balls, Row, is_count, whole_number},
    },
    scoring::{Game, PERFECT, Rules, balls_from_json},
};

/// `None` for a row without balls.
pub(super) fn read(row: &Row, rules: Rules) -> Result<Option<Game>, String> {
    row.balls.iter().try_for_each(spoiled::check_is_no_date)?;
    check_is_no_total(row)?;
    let mut readings =
        row.balls.iter().map(|balls| bowl(balls, rules).map_err(|error| explain(balls, &error)));
    let Some(game) = readings.next().transpose()? else { return Ok(None) };
    for other in readings {
        check_same_counts(&game, &other?)?;
    }
    let score = game.score();
    match row.scores.iter().find(|total| whole_number(total) != Some(score.into())) {
        None => Ok(Some(game)),
        Some(total) => {
            let advice = match &row.balls[..] {
                [Balls::Notation(text)] if is_count(text) => {
                    " If that column of marks only counts them, set column=HEADER:ignore."
                }
                _ => "",
            };
            Err(format!(
                "The row's total is {}, but its balls make {score}.{advice}",
                quoted(total)
            ))
        }
    }
}

/// `133` would pass for the first three balls of a game.
fn check_is_no_total(row: &Row) -> Result<(), String> {
    let is_total = |text: &str| text.parse().is_ok_and(|it| (100..=PERFECT).contains(&it));
    match &row.balls[..] {
        [Balls::Notation(text)] if row.scores.is_empty() && is_count(text) && is_total(text) => {
            Err(format!(
                "{text} looks like a game's total. Put totals in a column named score, or a space between frames."
            ))
        }
        _ => Ok(()),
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
    spoiled::find(balls).or_else(|| missing_comma(balls)).unwrap_or_else(|| error.to_string())
}

/// Among pin counts, a lone `01` is two that ran together, whatever the marks 0 and 1 would make of the rest.
fn missing_comma(balls: &Balls) -> Option<String> {
    let text: &str = match balls {
        Balls::Notation(text) => text,
        Balls::RestOfLine(text) => text,
        Balls::Frames(_) | Balls::Boxes(_) => return None,
    };
    let is_separator = |it: char| it.is_whitespace() || SEPARATORS.contains(&it);
    let cells = text.split(is_separator).filter(|cell| !cell.is_empty());
    let is_pins = |cell: &&str| *cell == "10" || (cell.len() == 1 && is_count(cell));
    let (counts, others): (Vec<_>, Vec<_>) = cells.partition(is_pins);
    let are_digits = others.iter().all(|cell| cell.bytes().all(|byte| byte.is_ascii_digit()));
    let odd_one = others.first().filter(|_| are_digits && counts.len() > 3 * others.len())?;
    Some(format!(
        "At {}: the rest are counts from 0 to 10, and this is none. Is a comma missing?",
        quoted(odd_one)
    ))
}
