//! A recap as a request sends it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Cell, LeagueRecord, Line, Origin, Recap, changes::LineupSize};
use crate::{
    error::{Error, Result},
    games::Total,
    matches::{Average, GameNumber, Handicap, MemberNumber, Points, check_game_numbers},
};

/// One team's night. Sending it again corrects it, and never wipes balls.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Recap, examples(json!({"lineup": [
    {"member_number": 1, "scores": [180, 165, 201]},
    {"member_number": 2, "scores": [null, 150, 149], "absent_games": [1]},
    {"vacant": true},
]})))]
pub(crate) struct RecapBody {
    /// In bowling order. Vacancies fill the seats that it leaves.
    #[schema(max_items = 24)]
    lineup: Vec<RecapLine>,
    /// It replaces the points that the team won that week, and the rest count as lost.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    points_override: Option<Points>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RecapLine {
    /// Only a vacancy goes without.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1000)]
    member_number: Option<MemberNumber>,
    vacant: Option<bool>,
    /// From game 1 on. Null clears a total and keeps balls. One for an absent game is its blind.
    #[schema(value_type = Option<Vec<Option<u16>>>)]
    scores: Option<Vec<Option<Total>>>,
    #[schema(value_type = Option<Vec<u32>>)]
    absent_games: Option<Vec<GameNumber>>,
    /// Games in which nobody has this line's seat, or in which another line does.
    #[schema(value_type = Option<Vec<u32>>)]
    skipped_games: Option<Vec<GameNumber>>,
    /// In place of the league's, for this night.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Average>,
    /// In place of the formula's.
    #[schema(value_type = Option<u16>, maximum = 300)]
    handicap: Option<Handicap>,
    /// Makes this an extra line, for a substitute who takes that position.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 8)]
    replaces_position: Option<LineupSize>,
    /// The substitute's first game. Unless given, it is the first with a score or an absence.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
    from_game: Option<GameNumber>,
}

impl RecapBody {
    pub(crate) fn read(&self, league: &LeagueRecord, team: usize) -> Result<Recap> {
        let mut lines = Vec::new();
        for (index, sent) in
            self.lineup.iter().enumerate().filter(|(_, it)| it.replaces_position.is_none())
        {
            lines.push(sent.read(league, Origin::Lineup(index), lines.len() + 1)?);
        }
        let mut substitutes = Vec::new();
        for (index, sent) in self.lineup.iter().enumerate() {
            let Some(position) = sent.replaces_position else { continue };
            let line = sent.read(league, Origin::Lineup(index), position.0)?;
            let first = line.cells.iter().position(|it| !matches!(it, Cell::Empty | Cell::Skipped));
            let from = sent.from_game.map(|number| number.0 - 1).or(first).ok_or_else(|| {
                line.origin
                    .blame(Error::invalid("from_game", "Say from which game the substitute bowls."))
            })?;
            substitutes.push((from, line));
        }
        substitutes.sort_by_key(|(from, _)| *from);
        for (from, line) in substitutes {
            substitute(&mut lines, line, from)?;
        }
        Ok(Recap { team, lines, points_override: self.points_override, origin: Origin::Body })
    }
}

/// Gives the line its position from the game at `from`, wherever it does not skip the game itself.
fn substitute(lines: &mut Vec<Line>, mut line: Line, from: usize) -> Result<()> {
    if lines.iter().all(|other| other.position != line.position) {
        let cells = vec![Cell::Empty; line.cells.len()];
        lines.push(Line { member: None, cells, average: None, handicap: None, ..line });
    }
    for game in 0..line.cells.len() {
        if game < from {
            give_up(&mut line, game, "The substitute only starts after this game")?;
        } else if line.cells[game] != Cell::Skipped {
            let mut replaced = lines.iter_mut().filter(|other| other.position == line.position);
            replaced.try_for_each(|other| give_up(other, game, "A substitute has this game"))?;
        }
    }
    lines.push(line);
    Ok(())
}

fn give_up(line: &mut Line, game: usize, why: &str) -> Result<()> {
    if matches!(line.cells[game], Cell::Total(_) | Cell::Absent(Some(_))) {
        let detail = format!("{why}, so send null for it. Scores always start at game 1.");
        return Err(line.origin.blame(Error::invalid(format!("scores[{game}]"), detail)));
    }
    line.cells[game] = Cell::Skipped;
    Ok(())
}

impl RecapLine {
    fn read(&self, league: &LeagueRecord, origin: Origin, position: usize) -> Result<Line> {
        let cells = self.check(league).and_then(|()| self.cells(league.settings.game_count));
        Ok(Line {
            origin,
            member: self.member_number.map(usize::from),
            position,
            cells: cells.map_err(|error| origin.blame(error))?,
            average: self.average,
            handicap: self.handicap,
        })
    }

    fn check(&self, league: &LeagueRecord) -> Result<()> {
        if self.from_game.is_some() && self.replaces_position.is_none() {
            return Err(Error::invalid(
                "replaces_position",
                "With `from_game`, say which position they take.",
            ));
        }
        match (self.member_number, self.vacant == Some(true)) {
            (None, true) => Ok(()),
            (Some(number), false) => league.check_member("member_number", number.0),
            _ => Err(Error::invalid(
                "member_number",
                "A line has either a `member_number` or `vacant`.",
            )),
        }
    }

    fn cells(&self, game_count: usize) -> Result<Vec<Cell>> {
        let scores = self.scores.as_deref().unwrap_or_default();
        if scores.len() > game_count {
            let detail = format!("A night has {game_count} games, not {}.", scores.len());
            return Err(Error::invalid("scores", detail));
        }
        let [absent, skipped] =
            [&self.absent_games, &self.skipped_games].map(|it| it.as_deref().unwrap_or_default());
        check_game_numbers("absent_games", absent, game_count)?;
        check_game_numbers("skipped_games", skipped, game_count)?;
        check_game_numbers("from_game", self.from_game.as_slice(), game_count)?;
        let cell = |index: usize| {
            let names = |numbers: &[GameNumber]| numbers.iter().any(|number| number.0 == index + 1);
            match (
                scores.get(index).copied().flatten().map(u16::from),
                names(absent),
                names(skipped),
            ) {
                (blind, true, false) => Ok(Cell::Absent(blind)),
                (score, false, false) => Ok(score.map_or(Cell::Empty, Cell::Total)),
                (None, false, true) => Ok(Cell::Skipped),
                _ => Err(Error::invalid(
                    "skipped_games",
                    format!("Game {} has a score or an absence.", index + 1),
                )),
            }
        };
        (0..game_count).map(cell).collect()
    }
}
