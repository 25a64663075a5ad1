//! Builds a game from a row's balls, and checks it against the row's other cells.

use super::{ball_cells, frame_cells, mangled_marks};
use crate::{
    error::{Error, Message, message, quoted},
    files::import::{
        cells::SEPARATORS,
        rows::{Balls, ImportRow, is_count, whole_number},
    },
    scoring::{Game, GameType, PERFECT, balls_from_json},
};

/// Returns `None` for a row without balls. If the row gives its balls in several ways, or also has
/// a total, they must all agree.
pub(super) fn read(row: &ImportRow, game_type: GameType) -> Result<Option<Game>, Message> {
    row.balls.iter().try_for_each(mangled_marks::check_is_not_a_date)?;
    check_is_not_a_total(row)?;
    let mut readings =
        row.balls.iter().map(|balls| bowl(balls, game_type).map_err(|error| explain(balls, error)));
    let Some(game) = readings.next().transpose()? else { return Ok(None) };
    for other in readings {
        check_same_counts(&game, &other?)?;
    }
    let score = game.score();
    match row.scores.iter().find(|total| whole_number(total) != Some(score.into())) {
        None => Ok(Some(game)),
        Some(total) => Err(match &row.balls[..] {
            [Balls::Notation(text)] if is_count(text) => message!(
                "total_against_count",
                "The row's total is {total}, but its balls make {score}. If that column of marks \
                 only counts them, set column=HEADER:ignore.",
                total = quoted(total),
                score
            ),
            _ => message!(
                "total_against_balls",
                "The row's total is {total}, but its balls make {score}.",
                total = quoted(total),
                score
            ),
        }),
    }
}

/// Rejects a total such as `133` in a column of marks, where it would otherwise be read as the
/// first three balls of a game.
fn check_is_not_a_total(row: &ImportRow) -> Result<(), Message> {
    let is_total = |text: &str| text.parse().is_ok_and(|number| (100..=PERFECT).contains(&number));
    match &row.balls[..] {
        [Balls::Notation(text)] if row.scores.is_empty() && is_count(text) && is_total(text) => {
            Err(message!(
                "marks_look_like_total",
                "{text} looks like a game's total. Put totals in a column named score, or a space \
                 between frames.",
                text = text.as_str()
            ))
        }
        _ => Ok(()),
    }
}

fn bowl(balls: &Balls, game_type: GameType) -> Result<Game, Error> {
    let whole_game = |text: &str| match balls_from_json(text) {
        Some(balls) => Game::of_balls(game_type, balls),
        None => Game::of_notation(game_type, text),
    };
    match balls {
        Balls::Notation(text) => whole_game(text),
        Balls::RestOfLine(text) => whole_game(text),
        Balls::Frames(cells) => {
            frame_cells::read(game_type, &Vec::from_iter(cells.iter().map(|cell| cell.as_str())))
        }
        Balls::Boxes(cells) => {
            ball_cells::read(game_type, cells.iter().map(|(frame, cell)| (*frame, cell.as_str())))
        }
    }
}

/// Only the pin counts are compared, because one way of writing a game may record fouls and splits
/// that another leaves out.
fn check_same_counts(one: &Game, other: &Game) -> Result<(), Message> {
    let [counts, other_counts] =
        [one, other].map(|game| game.throws().map(|throw| throw.step.counted));
    if counts.eq(other_counts) {
        return Ok(());
    }
    let [one, other] = [one, other].map(|game| quoted(&game.scoreboard().notation));
    Err(message!(
        "balls_given_twice",
        "The row gives its balls twice, as {one} and as {other}. Clear the wrong cell.",
        one,
        other
    ))
}

/// Words the error for balls that could not be read. It names the likely cause if that is damage to
/// the file, and otherwise gives the scoring error.
fn explain(balls: &Balls, error: Error) -> Message {
    mangled_marks::find(balls).or_else(|| missing_comma(balls)).unwrap_or_else(|| error.into())
}

/// Spots a missing comma in a list of pin counts. If nearly every entry is a count from 0 to 10, an
/// entry such as `01` is probably two counts that ran together.
fn missing_comma(balls: &Balls) -> Option<Message> {
    let text: &str = match balls {
        Balls::Notation(text) => text,
        Balls::RestOfLine(text) => text,
        Balls::Frames(_) | Balls::Boxes(_) => return None,
    };
    let is_separator =
        |character: char| character.is_whitespace() || SEPARATORS.contains(&character);
    let cells = text.split(is_separator).filter(|cell| !cell.is_empty());
    let is_pins = |cell: &&str| *cell == "10" || (cell.len() == 1 && is_count(cell));
    let (counts, others): (Vec<_>, Vec<_>) = cells.partition(is_pins);
    let are_digits = others.iter().all(|cell| cell.bytes().all(|byte| byte.is_ascii_digit()));
    let are_mostly_counts = counts.len() > 3 * others.len();
    let odd_one = others.first().filter(|_| are_digits && are_mostly_counts)?;
    Some(message!(
        "comma_missing",
        "At {text}: the rest are counts from 0 to 10, and this is none. Is a comma missing?",
        text = quoted(odd_one)
    ))
}
