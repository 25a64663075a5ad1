//! One team's night as a whole, from paper or from a file, and how it is laid over its match.

use std::collections::BTreeSet;

use super::LeagueRecord;
use crate::{
    error::{Code, Error, Result, quoted},
    games::{Arrivals, GameRecord, Play, Presence, Stop},
    matches::{Average, Bowler, Handicap, MAX_BOWLERS, MatchRecord, Membership, Points, rounded},
    scoring::Game,
};

pub(crate) struct Recap {
    pub team: usize,
    pub lines: Vec<Line>,
    pub points_override: Option<Points>,
    /// Of what is not in any line.
    pub origin: Origin,
}

#[derive(Clone)]
pub(crate) struct Line {
    pub origin: Origin,
    /// `None` is a vacancy.
    pub member: Option<usize>,
    /// From 1. A substitute shares it with the starter, whose line comes first.
    pub position: usize,
    /// One for each game.
    pub cells: Vec<Cell>,
    pub average: Option<Average>,
    pub handicap: Option<Handicap>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Cell {
    /// It clears a total, and keeps balls.
    Empty,
    Total(u16),
    /// With the blind, if that is not the usual one.
    Absent(Option<u16>),
    Skipped,
    /// The balls up to where the match ended or the bowler withdrew. Only a file has these.
    Stopped(Stop, Game),
}

/// Where something came from, so that a fault in it can be pointed at.
#[derive(Clone, Copy)]
pub(crate) enum Origin {
    Body,
    Lineup(usize),
    FileLine(u64),
}

impl Origin {
    pub(crate) fn blame(self, error: Error) -> Error {
        match self {
            Self::Body => error,
            Self::Lineup(index) => error.within(format!("lineup[{index}]")),
            Self::FileLine(line) => error.at_line(line),
        }
    }
}

impl Line {
    pub(super) fn takes_part(&self) -> bool {
        self.cells.iter().any(|cell| *cell != Cell::Skipped)
    }
}

impl Recap {
    /// Replaces the team's lineup. A member who stays keeps their games, and so their balls.
    pub(super) fn lay_out(&self, record: &mut MatchRecord, league: &LeagueRecord) -> Result<()> {
        self.check(league)?;
        let team = Some(league.teams[self.team - 1].clone());
        let (mut old, others): (Vec<_>, _) =
            std::mem::take(&mut record.bowlers).into_iter().partition(|bowler| bowler.team == team);
        record.bowlers = others;
        for line in self.with_vacancies(league) {
            let kept = old.iter().position(|bowler| bowler.member_number() == line.member);
            let mut bowler = kept.map(|index| old.remove(index)).unwrap_or_else(|| Bowler {
                member: line.member.map(Membership::of),
                is_vacant: line.member.is_none(),
                ..record.vacancy(team.clone(), 0, line.cells.len())
            });
            line.fill(&mut bowler).map_err(|error| line.origin.blame(error))?;
            record.has_ended |=
                line.cells.iter().any(|it| matches!(it, Cell::Stopped(Stop::Plain, _)));
            record.bowlers.push(bowler);
        }
        if let Some(dropped) = old.iter().find(|bowler| bowler.games.iter().any(has_balls)) {
            let name = quoted(dropped.name.as_str());
            let detail = format!("{name} has balls in this match, so the lineup must keep them.");
            return Err(self.origin.blame(Code::HasScores.because(detail).within("lineup")));
        }
        if record.bowlers.len() > MAX_BOWLERS {
            let detail = format!("A match has up to {MAX_BOWLERS} bowlers, substitutes included.");
            return Err(self.origin.blame(Error::invalid("lineup", detail)));
        }
        let teams = record.fixture.iter_mut().flat_map(|fixture| &mut fixture.teams);
        for own in teams.filter(|team| team.number == self.team) {
            (own.points_override, own.is_presumed) = (self.points_override, false);
        }
        seat_by_team(record, league.settings.lineup_size);
        Ok(())
    }

    fn check(&self, league: &LeagueRecord) -> Result<()> {
        let most = rounded(league.points_a_week());
        if self.points_override.is_some_and(|points| points.0 > most) {
            let detail = format!("A team can win only {most} points in a week.");
            return Err(self.origin.blame(Error::invalid("points_override", detail)));
        }
        for (index, line) in self.lines.iter().enumerate() {
            line.check(&self.lines[..index], league).map_err(|error| line.origin.blame(error))?;
        }
        Ok(())
    }

    /// A starter or a vacancy for each position, and then the substitutes.
    fn with_vacancies(&self, league: &LeagueRecord) -> Vec<Line> {
        let (mut starters, mut others) = (Vec::new(), self.lines.clone());
        for position in 1..=league.settings.lineup_size {
            starters.push(match others.iter().position(|line| line.position == position) {
                Some(index) => others.remove(index),
                None => Line {
                    origin: self.origin,
                    member: None,
                    position,
                    cells: vec![Cell::Empty; league.settings.game_count],
                    average: None,
                    handicap: None,
                },
            });
        }
        others.sort_by_key(|line| line.position);
        [starters, others].concat()
    }
}

impl Line {
    fn check(&self, earlier: &[Self], league: &LeagueRecord) -> Result<()> {
        let size = league.settings.lineup_size;
        if self.position > size {
            let detail = format!(
                "A lineup has {size} positions, and this would be number {}.",
                self.position
            );
            return Err(Code::InvalidField.because(detail));
        }
        if let Some(member) =
            self.member.filter(|_| earlier.iter().any(|it| it.member == self.member))
        {
            let name = quoted(league.members[member - 1].name.as_str());
            return Err(Error::invalid(
                "member_number",
                format!("{name} is in this lineup twice."),
            ));
        }
        for (index, cell) in self.cells.iter().enumerate().filter(|(_, it)| **it != Cell::Skipped) {
            let shares =
                |it: &Self| it.position == self.position && it.cells[index] != Cell::Skipped;
            let detail = if earlier.iter().any(shares) {
                format!("Position {} has another bowler in game {}.", self.position, index + 1)
            } else if self.member.is_none() && matches!(cell, Cell::Total(_) | Cell::Stopped(..)) {
                "A vacancy bowls no games, so leave its scores out.".into()
            } else {
                continue;
            };
            return Err(Error::invalid(format!("scores[{index}]"), detail));
        }
        Ok(())
    }

    fn fill(&self, bowler: &mut Bowler) -> Result<()> {
        (bowler.seat, bowler.average, bowler.handicap) =
            (self.position, self.average, self.handicap);
        bowler.blinds.clear();
        for (index, (cell, game)) in self.cells.iter().zip(&mut bowler.games).enumerate() {
            cell.fill(game).map_err(|error| error.within(format!("scores[{index}]")))?;
            match cell {
                Cell::Absent(Some(blind)) => drop(bowler.blinds.insert(index, *blind)),
                Cell::Stopped(Stop::WithBlind, _) => bowler.has_withdrawn = true,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Cell {
    fn fill(&self, game: &mut GameRecord) -> Result<()> {
        let rules = game.play.rules();
        let (presence, play) = match self {
            Self::Empty => (Presence::Bowling, Game::new(rules).into()),
            Self::Total(score) => (Presence::Bowling, Play::Total(rules, *score)),
            Self::Absent(_) => (Presence::Absent, Game::new(rules).into()),
            Self::Skipped => (Presence::Skipped, Game::new(rules).into()),
            Self::Stopped(_, balls) => (Presence::Bowling, balls.clone().into()),
        };
        let agrees_with_balls = || match self {
            Self::Empty | Self::Absent(_) => true,
            Self::Total(score) => game.play.next().is_none() && game.play.score() == *score,
            Self::Skipped => game.presence == Presence::Skipped,
            Self::Stopped(..) => game.play.reads_like(&play),
        };
        if !has_balls(game) {
            (game.play, game.arrivals) = (play, Arrivals::default());
        } else if !agrees_with_balls() {
            let so_far = if game.play.next().is_some() { " so far" } else { "" };
            return Err(Code::HasScores.because(format!(
                "That game has balls, which make {}{so_far}. Correct them in the match.",
                game.play.score()
            )));
        }
        game.presence = presence;
        Ok(())
    }
}

fn has_balls(game: &GameRecord) -> bool {
    game.play.balls().is_some() && game.play.has_scores()
}

/// The first lane's team has the first numbers and seats, whichever recap came first.
fn seat_by_team(record: &mut MatchRecord, lineup_size: usize) {
    let mut rest = std::mem::take(&mut record.bowlers);
    for (index, team) in record.fixture.iter().flat_map(|fixture| &fixture.teams).enumerate() {
        let own = Vec::from_iter(rest.extract_if(.., |it| it.team.as_ref() == Some(&team.name)));
        let seats = BTreeSet::from_iter(own.iter().map(|bowler| bowler.seat));
        let seat = |old| index * lineup_size + seats.range(..old).count();
        record.bowlers.extend(own.into_iter().map(|it| Bowler { seat: seat(it.seat), ..it }));
    }
}
