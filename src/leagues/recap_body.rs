//! A recap as a request sends it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    LeagueRecord, Origin, Recap, RecapCell, RecapLine, changes::LineupSize, recap_line::score_field,
};
use crate::{
    error::{Error, Message, Result, message},
    games::Total,
    matches::{Average, Handicap, Points, check_game_numbers},
    values::{Date, GameNumber, MemberNumber, TeamNumber},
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
    /// In bowling order. Positions that it leaves out are filled with vacancies.
    #[schema(max_items = 24)]
    lineup: Vec<SentLine>,
    /// When the team bowled, if not on its pairing's date. A date before the week's makes it a pre-bowl.
    bowled_on: Option<Date>,
    /// It replaces the points that the team won that week, and the rest count as lost.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    points_override: Option<Points>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RecapLine)]
struct SentLine {
    /// Required, except for a vacancy.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1000)]
    member_number: Option<MemberNumber>,
    vacant: Option<bool>,
    /// From game 1 on. Null clears a total and keeps balls. A score for an absent game is its blind.
    #[schema(value_type = Option<Vec<Option<u16>>>)]
    scores: Option<Vec<Option<Total>>>,
    #[schema(value_type = Option<Vec<u32>>)]
    absent_games: Option<Vec<GameNumber>>,
    /// Games in which nobody has this line's seat, or in which another line does.
    #[schema(value_type = Option<Vec<u32>>)]
    skipped_games: Option<Vec<GameNumber>>,
    /// Replaces the average from the league, for this night only.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Average>,
    /// Replaces the handicap from the league's formula, for this night only.
    #[schema(value_type = Option<u16>, maximum = 300)]
    handicap: Option<Handicap>,
    /// Makes this an added line, for a substitute who takes that position. That may be a member who has
    /// another line, for other games.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 8)]
    replaces_position: Option<LineupSize>,
    /// The substitute's first game. Unless given, it is the first with a score or an absence.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
    from_game: Option<GameNumber>,
    /// When this bowler bowled, if not with their team.
    bowled_on: Option<Date>,
    /// True for a member who takes no seat. Their `scores` count only for their average.
    extra: Option<bool>,
}

impl RecapBody {
    pub(crate) fn to_recap(&self, league: &LeagueRecord, team: TeamNumber) -> Result<Recap> {
        let mut lines = Vec::new();
        let mut extras = Vec::new();
        for (index, sent) in self.lineup.iter().enumerate() {
            if sent.extra == Some(true) {
                let origin = Origin::Lineup(index);
                let position = sent.replaces_position.map_or(0, usize::from);
                extras.push((origin, sent.to_line(league, origin, position)?.to_extra()?));
            } else if sent.replaces_position.is_none() {
                lines.push(sent.to_line(league, Origin::Lineup(index), lines.len() + 1)?);
            }
        }
        let mut substitutes = Vec::new();
        for (index, sent) in self.lineup.iter().enumerate() {
            let Some(position) = sent.replaces_position else { continue };
            let line = sent.to_line(league, Origin::Lineup(index), position.0)?;
            let first_filled = line.cells.iter().position(RecapCell::is_filled);
            let Some(from_game) = sent.from_game.or(first_filled.map(GameNumber::from_index))
            else {
                let detail =
                    message!("needs_first_game", "Say from which game the substitute bowls.");
                return Err(line.origin.locate(Error::invalid("from_game", detail)));
            };
            substitutes.push((from_game, line));
        }
        substitutes.sort_by_key(|(from_game, _)| *from_game);
        for (from_game, line) in substitutes {
            add_substitute(&mut lines, line, from_game)?;
        }
        Ok(Recap {
            extras,
            bowled_on: self.bowled_on,
            points_override: self.points_override,
            ..Recap::of_lines(team, lines, Origin::Body)
        })
    }
}

/// Gives a substitute their position in each game from `from_game` on, unless they skip it. The
/// others in that position skip those games, and the substitute skips the earlier ones.
fn add_substitute(
    lines: &mut Vec<RecapLine>,
    mut substitute: RecapLine,
    from_game: GameNumber,
) -> Result<()> {
    let position = substitute.position;
    let game_count = substitute.cells.len();
    if lines.iter().all(|other| other.position != position) {
        lines.push(RecapLine::vacancy(substitute.origin, position, game_count));
    }
    for game in GameNumber::up_to(game_count) {
        if game < from_game {
            skip_game(
                &mut substitute,
                game,
                message!("before_substitute", "The substitute only starts after this game", game),
            )?;
        } else if substitute.cells[game] != RecapCell::Skipped {
            for replaced in lines.iter_mut().filter(|other| other.position == position) {
                skip_game(
                    replaced,
                    game,
                    message!("substitute_has_game", "A substitute has this game", game),
                )?;
            }
        }
    }
    lines.push(substitute);
    Ok(())
}

/// Marks a game as skipped. If the line has a score for it, this refuses, giving `cause`.
fn skip_game(line: &mut RecapLine, game: GameNumber, cause: Message) -> Result<()> {
    if matches!(line.cells[game], RecapCell::Total(_) | RecapCell::Absent(Some(_))) {
        let detail = cause.reword(|cause| {
            format!("{cause}, so send null for it. Scores always start at game 1.")
        });
        return Err(line.origin.locate(Error::invalid(score_field(game), detail)));
    }
    line.cells[game] = RecapCell::Skipped;
    Ok(())
}

impl SentLine {
    fn to_line(&self, league: &LeagueRecord, origin: Origin, position: usize) -> Result<RecapLine> {
        let cells = self.check(league).and_then(|()| self.cells(league.settings.game_count));
        Ok(RecapLine {
            origin,
            member: self.member_number,
            position,
            cells: cells.map_err(|error| origin.locate(error))?,
            average: self.average,
            handicap: self.handicap,
            bowled_on: self.bowled_on,
        })
    }

    fn check(&self, league: &LeagueRecord) -> Result<()> {
        if self.from_game.is_some() && self.replaces_position.is_none() {
            let detail = "With `from_game`, say which position they take.";
            return Err(Error::invalid("replaces_position", detail));
        }
        match (self.member_number, self.vacant == Some(true)) {
            (None, true) => Ok(()),
            (Some(number), false) => league.member_number("member_number", number.get()).map(drop),
            _ => {
                let detail =
                    message!("needs_member", "A line has either a `member_number` or `vacant`.");
                Err(Error::invalid("member_number", detail))
            }
        }
    }

    fn cells(&self, game_count: usize) -> Result<Vec<RecapCell>> {
        let scores = self.scores.as_deref().unwrap_or_default();
        if scores.len() > game_count {
            let detail = format!("A night has {game_count} games, not {}.", scores.len());
            return Err(Error::invalid("scores", detail));
        }
        let absent = self.absent_games.as_deref().unwrap_or_default();
        let skipped = self.skipped_games.as_deref().unwrap_or_default();
        check_game_numbers("absent_games", absent, game_count)?;
        check_game_numbers("skipped_games", skipped, game_count)?;
        check_game_numbers("from_game", self.from_game.as_slice(), game_count)?;
        let cell = |game: GameNumber| {
            let score = scores.get(game.index()).copied().flatten().map(u16::from);
            match (absent.contains(&game), skipped.contains(&game)) {
                (true, false) => Ok(RecapCell::Absent(score)),
                (false, false) => Ok(score.map_or(RecapCell::Empty, RecapCell::Total)),
                (false, true) if score.is_none() => Ok(RecapCell::Skipped),
                _ => Err(Error::invalid(
                    "skipped_games",
                    format!("Game {game} has a score or an absence."),
                )),
            }
        };
        GameNumber::up_to(game_count).map(cell).collect()
    }
}
