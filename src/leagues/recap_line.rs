//! One bowler's line of a recap, and what it does to their games.

use super::LeagueRecord;
use crate::{
    error::{Code, Error, Result, message, quoted},
    games::{ArrivalOrder, GameRecord, Play, Presence, Stop},
    matches::{Average, ExtraBowler, Handicap, LineupEntry, MatchRecord, Series},
    scoring::Game,
    values::{Date, GameNumber, MemberNumber},
};

/// One bowler's line of a recap.
#[derive(Clone)]
pub(crate) struct RecapLine {
    pub origin: Origin,
    /// `None` is a vacancy.
    pub member: Option<MemberNumber>,
    /// Counts from 1. A substitute has the same position as the starter, whose line comes first.
    pub position: usize,
    /// One for each game.
    pub cells: Vec<RecapCell>,
    pub average: Option<Average>,
    pub handicap: Option<Handicap>,
    pub bowled_on: Option<Date>,
}

/// What a recap says about one bowler's game.
#[derive(Clone, PartialEq)]
pub(crate) enum RecapCell {
    /// Clears a total that was entered before. Balls that were bowled on the lanes are kept.
    Empty,
    Total(u16),
    /// The bowler missed the game. This may give a blind score, in place of the calculated one.
    Absent(Option<u16>),
    Skipped,
    /// The balls that were bowled before the match ended or the bowler withdrew. Only files have this.
    Stopped(Stop, Game),
}

/// Where part of a recap came from, so that an error can point there.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Body,
    /// An index in the request's `lineup`.
    Lineup(usize),
    FileLine(u64),
}

impl Origin {
    /// Makes the error point at this place.
    pub(crate) fn locate(self, error: Error) -> Error {
        match self {
            Self::Body => error,
            Self::Lineup(index) => error.within(format!("lineup[{index}]")),
            Self::FileLine(line) => error.at_line(line),
        }
    }
}

impl RecapLine {
    pub(super) fn vacancy(origin: Origin, position: usize, game_count: usize) -> Self {
        let cells = vec![RecapCell::Empty; game_count];
        Self {
            origin,
            member: None,
            position,
            cells,
            average: None,
            handicap: None,
            bowled_on: None,
        }
    }

    pub(super) fn stored(record: &MatchRecord, series: &Series, position: usize) -> Self {
        let bowler = record.bowler(series.bowler);
        let cell = |(number, game): (GameNumber, &GameRecord)| match game.presence {
            Presence::Skipped => RecapCell::Skipped,
            Presence::Absent => RecapCell::Absent(bowler.blinds.get(&number).copied()),
            Presence::Bowling if game.play.next().is_none() => RecapCell::Total(game.play.score()),
            Presence::Bowling => RecapCell::Empty,
        };
        Self {
            origin: Origin::Body,
            member: bowler.member_number(),
            position,
            cells: GameNumber::enumerate(&series.games).map(cell).collect(),
            average: bowler.average,
            handicap: bowler.handicap,
            bowled_on: bowler.member.and_then(|member| member.bowled_on),
        }
    }

    /// Whether the bowler bowled any game, and was not just absent.
    pub(super) fn has_scores(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell, RecapCell::Total(_) | RecapCell::Stopped(..)))
    }

    /// Whether any game has a score or an absence.
    pub(crate) fn has_entries(&self) -> bool {
        self.cells.iter().any(RecapCell::is_filled)
    }

    /// The same night, for a member who takes no seat. The line's position must be 0.
    pub(crate) fn to_extra(&self) -> Result<ExtraBowler> {
        let only_scores = || {
            let detail = message!(
                "extra_has_only_scores",
                "An extra bowler is a member with scores, and has no seat, blind or handicap."
            );
            self.origin.locate(Error::invalid("extra", detail))
        };
        let score = |cell: &RecapCell| match *cell {
            RecapCell::Total(score) => Ok(Some(score)),
            RecapCell::Empty | RecapCell::Skipped => Ok(None),
            _ => Err(only_scores()),
        };
        if self.position != 0 || self.average.is_some() || self.handicap.is_some() {
            return Err(only_scores());
        }
        Ok(ExtraBowler {
            member_number: self.member.ok_or_else(only_scores)?,
            scores: self.cells.iter().map(score).collect::<Result<_>>()?,
            bowled_on: self.bowled_on,
        })
    }

    pub(super) fn skips_balls_of(&self, entry: &LineupEntry) -> bool {
        self.cells
            .iter()
            .zip(&entry.games)
            .any(|(cell, game)| *cell == RecapCell::Skipped && has_balls(game))
    }

    /// A member may have a second line only to bowl other games of the same night in another seat.
    fn clashes_with(&self, other: &Self) -> bool {
        let mut games = self.cells.iter().zip(&other.cells);
        self.member == other.member
            && (self.position == other.position
                || self.bowled_on != other.bowled_on
                || games
                    .any(|(own, other)| *own != RecapCell::Skipped && *other != RecapCell::Skipped))
    }

    pub(crate) fn takes_part(&self) -> bool {
        self.cells.iter().any(|cell| *cell != RecapCell::Skipped)
    }

    /// Checks this line against the league's settings, and against the lines before it.
    pub(super) fn check(&self, earlier: &[Self], league: &LeagueRecord) -> Result<()> {
        let position = self.position;
        let size = league.settings.lineup_size;
        if position > size {
            let detail = message!(
                "no_such_position",
                "A lineup has {size} positions, and this would be number {position}.",
                size,
                position
            );
            return Err(Code::InvalidField.because(detail));
        }
        if let Some(member) = self.member
            && earlier.iter().any(|other| self.clashes_with(other))
        {
            return Err(listed_twice(league, member));
        }
        for (game, cell) in GameNumber::enumerate(&self.cells) {
            if *cell == RecapCell::Skipped {
                continue;
            }
            let has_same_seat = |other: &Self| {
                other.position == position && other.cells[game] != RecapCell::Skipped
            };
            if earlier.iter().any(has_same_seat) {
                let detail = message!(
                    "position_taken",
                    "Position {position} has another bowler in game {game}.",
                    position,
                    game
                );
                return Err(Error::invalid(score_field(game), detail));
            }
            if self.member.is_none() && matches!(cell, RecapCell::Total(_) | RecapCell::Stopped(..))
            {
                let detail = message!(
                    "vacancy_has_scores",
                    "A vacancy bowls no games, so leave its scores out."
                );
                return Err(Error::invalid(score_field(game), detail));
            }
        }
        Ok(())
    }

    pub(super) fn apply(&self, LineupEntry { bowler, games }: &mut LineupEntry) -> Result<()> {
        bowler.seat = self.position;
        bowler.average = self.average;
        bowler.handicap = self.handicap;
        bowler.blinds.clear();
        for (game, cell) in GameNumber::enumerate(&self.cells) {
            cell.apply(&mut games[game]).map_err(|error| error.within(score_field(game)))?;
            match cell {
                RecapCell::Absent(Some(blind)) => _ = bowler.blinds.insert(game, *blind),
                RecapCell::Stopped(Stop::WithBlind, _) => bowler.has_withdrawn = true,
                _ => {}
            }
        }
        Ok(())
    }
}

impl RecapCell {
    pub(crate) fn is_filled(&self) -> bool {
        !matches!(self, Self::Empty | Self::Skipped)
    }

    /// A recap never replaces balls. If the game has any, the cell must agree with them.
    fn apply(&self, game: &mut GameRecord) -> Result<()> {
        let game_type = game.play.game_type();
        let (presence, play) = match self {
            Self::Empty => (Presence::Bowling, Game::of_type(game_type).into()),
            Self::Total(score) => (Presence::Bowling, Play::total(game_type, *score)?),
            Self::Absent(_) => (Presence::Absent, Game::of_type(game_type).into()),
            Self::Skipped => (Presence::Skipped, Game::of_type(game_type).into()),
            Self::Stopped(_, balls) => (Presence::Bowling, balls.clone().into()),
        };
        let agrees_with_balls = || match self {
            Self::Empty | Self::Absent(_) => true,
            Self::Total(score) => game.play.next().is_none() && game.play.score() == *score,
            Self::Skipped => game.presence == Presence::Skipped,
            Self::Stopped(..) => game.play.reads_like(&play),
        };
        if !has_balls(game) {
            game.play = play;
            game.arrival_order = ArrivalOrder::default();
        } else if !agrees_with_balls() {
            let so_far = if game.play.next().is_some() { " so far" } else { "" };
            return Err(Code::HasScores.because(message!(
                "game_has_balls",
                "That game has balls, which make {score}{so_far}. Correct them in the match.",
                score = game.play.score()
            )));
        }
        game.presence = presence;
        Ok(())
    }
}

pub(super) fn listed_twice(league: &LeagueRecord, member: MemberNumber) -> Error {
    let name = quoted(league.members[member].name.as_str());
    Error::invalid(
        "member_number",
        message!("twice_in_lineup", "{name} is in this lineup twice.", name),
    )
}

/// The field of a request's line that holds that game's score.
pub(super) fn score_field(game: GameNumber) -> String {
    format!("scores[{}]", game.index())
}

pub(super) fn has_balls(game: &GameRecord) -> bool {
    game.play.balls().is_some() && game.play.has_scores()
}
