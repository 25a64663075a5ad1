//! One game of a league night, as a cell of a file holds it.

use crate::{
    error::quoted,
    files::import::rows::whole_number,
    games::{Presence, Stop},
    leagues::Cell,
    matches::Bowler,
    scoring::{Game, PERFECT, Rules, Status},
};

const ABSENT: [&str; 5] = ["absent", "blind", "abs", "a", "b"];
const SKIPPED: &str = "skipped";
/// Each is followed by the balls up to there, so that an export loses no pin of an unfinished game.
const STOPS: [(Stop, &str); 2] = [(Stop::WithBlind, "withdrew"), (Stop::Plain, "ended")];

pub(super) fn read(text: &str, rules: Rules) -> Result<Cell, String> {
    let unknown = || {
        format!(
            "{} is not a score from 0 to {PERFECT}, `absent`, or a blind such as b150.",
            quoted(text)
        )
    };
    let score = |digits: &str| {
        let number = whole_number(digits.trim()).filter(|&number| number <= PERFECT.into());
        number.map(|number| number as u16).ok_or_else(unknown)
    };
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let word = text[..text.len() - rest.len()].to_ascii_lowercase();
    if let Some((stop, _)) = STOPS.into_iter().find(|(_, name)| *name == word) {
        let balls = Game::from_notation(rules, rest).map_err(|error| error.to_string())?;
        return Ok(Cell::Stopped(stop, balls));
    }
    match (word.as_str(), rest) {
        ("", _) => score(text).map(Cell::Total),
        (SKIPPED, "") => Ok(Cell::Skipped),
        (word, "") if ABSENT.contains(&word) => Ok(Cell::Absent(None)),
        (word, _) if ABSENT.contains(&word) => Ok(Cell::Absent(Some(score(rest)?))),
        _ => Err(unknown()),
    }
}

/// Empty for a game in progress, and for a vacancy's usual score.
pub(super) fn write(bowler: &Bowler, game_index: usize) -> String {
    let game = &bowler.games[game_index];
    let stop = STOPS.into_iter().find(|(stop, _)| Some(*stop) == game.stop);
    match (game.presence, bowler.blinds.get(&game_index), stop) {
        (Presence::Skipped, ..) => SKIPPED.into(),
        (Presence::Absent, Some(blind), _) => format!("b{blind}"),
        (Presence::Absent, ..) if !bowler.is_vacant => ABSENT[0].into(),
        (.., Some((_, word))) => {
            format!("{word} {}", game.play.scoreboard().notation).trim().into()
        }
        _ if game.status() == Status::Complete => game.play.score().to_string(),
        _ => String::new(),
    }
}
