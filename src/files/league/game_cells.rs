//! Reads and writes the cell that holds one game of a league night: a score, or a word such as `absent`.

use crate::{
    error::{Message, message, quoted},
    files::{import::rows::whole_number, vocabulary::terms},
    games::{Presence, Stop},
    leagues::RecapCell,
    matches::{MatchRecord, Series},
    scoring::{Game, PERFECT, Rules, Status},
    values::GameNumber,
};

const ABSENT: &str = "absent";
const SKIPPED: &str = "skipped";
/// Words for a game that stopped early. The balls so far follow the word, so an export loses no pins.
const STOPS: [(Stop, &str); 2] = [(Stop::WithBlind, "withdrew"), (Stop::Plain, "ended")];

pub(super) fn read(text: &str, rules: Rules) -> Result<RecapCell, Message> {
    let unknown = || {
        message!(
            "bad_game_cell",
            "{cell} is not a score from 0 to {max}, `absent`, or a blind such as b150.",
            cell = quoted(text),
            max = PERFECT
        )
    };
    let score = |digits: &str| {
        let number = whole_number(digits.trim()).filter(|&number| number <= PERFECT.into());
        number.map(|number| number as u16).ok_or_else(unknown)
    };
    let rest = text.trim_start_matches(|letter: char| letter.is_alphabetic());
    let word = text[..text.len() - rest.len()].to_ascii_lowercase();
    if let Some((stop, _)) = STOPS.into_iter().find(|(_, name)| *name == word) {
        let balls = Game::from_notation(rules, rest)?;
        return Ok(RecapCell::Stopped(stop, balls));
    }
    let is_absent = terms::ABSENT.matches(&word) || word == "a" || word == "b";
    match (word.as_str(), rest) {
        ("", _) => score(text).map(RecapCell::Total),
        (SKIPPED, "") => Ok(RecapCell::Skipped),
        (_, "") if is_absent => Ok(RecapCell::Absent(None)),
        _ if is_absent => Ok(RecapCell::Absent(Some(score(rest)?))),
        _ => Err(unknown()),
    }
}

/// The cell is empty for a game in progress, and for a vacancy that has the default score.
pub(super) fn write(record: &MatchRecord, series: &Series, number: GameNumber) -> String {
    let bowler = record.bowler(series.bowler);
    let game = &series.games[number];
    let stop = STOPS.into_iter().find(|(stop, _)| Some(*stop) == game.stop);
    match (game.presence, bowler.blinds.get(&number), stop) {
        (Presence::Skipped, ..) => SKIPPED.into(),
        (Presence::Absent, Some(blind), _) => format!("b{blind}"),
        (Presence::Absent, ..) if !bowler.is_vacant => ABSENT.into(),
        (.., Some((_, word))) => {
            format!("{word} {}", game.play.scoreboard().notation).trim().into()
        }
        _ if game.status() == Status::Complete => game.play.score().to_string(),
        _ => String::new(),
    }
}

/// Writes a game of a held pre-bowl, which is never one that stopped early.
pub(super) fn write_held(cell: &RecapCell) -> String {
    match cell {
        RecapCell::Total(score) => score.to_string(),
        RecapCell::Absent(Some(blind)) => format!("b{blind}"),
        RecapCell::Absent(None) => ABSENT.into(),
        RecapCell::Skipped => SKIPPED.into(),
        RecapCell::Empty | RecapCell::Stopped(..) => String::new(),
    }
}
