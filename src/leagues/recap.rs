//! A recap is one team's night as a whole: who bowled in which position, and their scores. It comes
//! from a request or a file, and replaces that team's lineup in its match.

use std::collections::BTreeSet;

use super::LeagueRecord;
use crate::{
    error::{Code, Error, Result, message, quoted},
    games::{ArrivalOrder, GameRecord, Play, Presence, Stop},
    matches::{
        Average, Bowler, ExtraBowler, Handicap, LineupEntry, MAX_BOWLERS, MatchRecord, Membership,
        Points, Series, round_points,
    },
    scoring::Game,
    values::{Date, GameNumber, MemberNumber, TeamNumber},
};

#[derive(Clone)]
pub(crate) struct Recap {
    pub team: TeamNumber,
    pub lines: Vec<RecapLine>,
    pub extras: Vec<(Origin, ExtraBowler)>,
    /// The date for each line that has none of its own.
    pub bowled_on: Option<Date>,
    pub points_override: Option<Points>,
    /// It only reproduces a lineup that nobody entered, so other teams may still take its members.
    pub is_default_lineup: bool,
    /// Where to point for a fault that is not in any one line.
    pub origin: Origin,
}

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

impl Recap {
    /// A recap that has nothing but these lines.
    pub(crate) fn of_lines(team: TeamNumber, lines: Vec<RecapLine>, origin: Origin) -> Self {
        Self {
            team,
            lines,
            extras: Vec::new(),
            bowled_on: None,
            points_override: None,
            is_default_lineup: false,
            origin,
        }
    }

    /// The recap that would leave the team's part of the match as it is.
    pub(crate) fn stored_in(record: &MatchRecord, team: TeamNumber) -> Option<Self> {
        let entered = record.owner.as_ref()?.teams.iter().find(|own| own.number == team)?;
        let positions = (1..).zip(record.positions(record.side_of_team(&entered.name)?));
        let lines = positions.flat_map(|(position, sharers)| {
            sharers.into_iter().map(move |series| RecapLine::stored(record, series, position))
        });
        Some(Self {
            extras: entered.extras.iter().map(|extra| (Origin::Body, extra.clone())).collect(),
            points_override: entered.points_override,
            ..Self::of_lines(team, lines.collect(), Origin::Body)
        })
    }

    /// The members who bowl in it, extras included, each with the place where they are named.
    pub(crate) fn members(&self) -> impl Iterator<Item = (Origin, MemberNumber)> {
        let seated = self.lines.iter().filter(|line| line.takes_part());
        let extras = self.extras.iter().map(|(origin, extra)| (*origin, extra.member_number));
        seated.filter_map(|line| Some((line.origin, line.member?))).chain(extras)
    }

    /// The date that was given for a line, by itself or by the recap.
    pub(super) fn date_of(&self, line: &RecapLine) -> Option<Date> {
        line.bowled_on.or(self.bowled_on)
    }

    /// Replaces the team's lineup in its match. A member who stays in it keeps their games and balls.
    pub(crate) fn apply(&self, record: &mut MatchRecord, league: &LeagueRecord) -> Result<()> {
        self.check(league)?;
        let team = Some(league.teams[self.team].clone());
        let (mut old_entries, mut lineup): (Vec<_>, Vec<_>) =
            record.lineup().into_iter().partition(|entry| entry.bowler.team == team);
        for line in self.lines_with_vacancies(league) {
            // If a member has two lines, their balls must go to the one that does not skip those games.
            let has_two_lines =
                self.lines.iter().filter(|other| other.member == line.member).count() > 1;
            let kept = old_entries.iter().position(|entry| {
                entry.bowler.member_number() == line.member
                    && !(has_two_lines && line.skips_balls_of(entry))
            });
            let mut entry = match kept {
                Some(index) => old_entries.remove(index),
                None => LineupEntry {
                    bowler: Bowler {
                        member: line.member.map(Membership::new),
                        is_vacant: line.member.is_none(),
                        ..Bowler::vacancy(team.clone(), 0)
                    },
                    games: record.new_games(line.cells.len()),
                },
            };
            line.apply(&mut entry).map_err(|error| line.origin.locate(error))?;
            if let Some(member) = &mut entry.bowler.member {
                member.bowled_on = self.date_of(&line);
            }
            record.has_ended |=
                line.cells.iter().any(|cell| matches!(cell, RecapCell::Stopped(Stop::Plain, _)));
            lineup.push(entry);
        }
        if let Some(dropped) = old_entries.iter().find(|entry| entry.games.iter().any(has_balls)) {
            let name = quoted(dropped.bowler.name.as_str());
            let detail = message!(
                "lineup_drops_balls",
                "{name} has balls in this match, so the lineup must keep them.",
                name
            );
            return Err(self.origin.locate(Code::HasScores.because(detail).within("lineup")));
        }
        if lineup.len() > MAX_BOWLERS {
            let detail = message!(
                "too_many_bowlers",
                "A match has up to {max} bowlers, substitutes included.",
                max = MAX_BOWLERS
            );
            return Err(self.origin.locate(Error::invalid("lineup", detail)));
        }
        let teams = record.owner.iter_mut().flat_map(|owner| &mut owner.teams);
        for own in teams.filter(|team| team.number == self.team) {
            own.points_override = self.points_override;
            own.has_default_lineup = self.is_default_lineup;
            own.extras = self.extras.iter().map(|(_, extra)| extra.clone()).collect();
            for extra in &mut own.extras {
                extra.bowled_on = extra.bowled_on.or(self.bowled_on);
            }
        }
        record.set_lineup(ordered_by_team(lineup, record, league.settings.lineup_size));
        Ok(())
    }

    fn check(&self, league: &LeagueRecord) -> Result<()> {
        let at_stake = round_points(league.points_a_week());
        if self.points_override.is_some_and(|points| points.0 > at_stake) {
            let detail = message!(
                "too_many_points",
                "A team can win only {max} points in a week.",
                max = at_stake
            );
            return Err(self.origin.locate(Error::invalid("points_override", detail)));
        }
        for (index, line) in self.lines.iter().enumerate() {
            line.check(&self.lines[..index], league).map_err(|error| line.origin.locate(error))?;
        }
        self.check_extras(league)
    }

    fn check_extras(&self, league: &LeagueRecord) -> Result<()> {
        if self.extras.len() > MAX_BOWLERS {
            let detail = message!(
                "too_many_extras",
                "A team has up to {max} extra bowlers.",
                max = MAX_BOWLERS
            );
            return Err(self.origin.locate(Error::invalid("lineup", detail)));
        }
        let mut listed = BTreeSet::from_iter(self.lines.iter().filter_map(|line| line.member));
        for (origin, extra) in &self.extras {
            if !listed.insert(extra.member_number) {
                return Err(origin.locate(listed_twice(league, extra.member_number)));
            }
            for (game, score) in GameNumber::enumerate(&extra.scores) {
                let checked = score.map(|score| Play::total(league.settings.rules.into(), score));
                checked
                    .transpose()
                    .map_err(|error| origin.locate(error.within(score_field(game))))?;
            }
        }
        Ok(())
    }

    /// A starter or a vacancy for each position, followed by the substitutes.
    fn lines_with_vacancies(&self, league: &LeagueRecord) -> Vec<RecapLine> {
        let mut starters = Vec::new();
        let mut others = self.lines.clone();
        for position in 1..=league.settings.lineup_size {
            starters.push(match others.iter().position(|line| line.position == position) {
                Some(index) => others.remove(index),
                None => RecapLine::vacancy(self.origin, position, league.settings.game_count),
            });
        }
        others.sort_by_key(|line| line.position);
        [starters, others].concat()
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

    fn stored(record: &MatchRecord, series: &Series, position: usize) -> Self {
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

    fn skips_balls_of(&self, entry: &LineupEntry) -> bool {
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
    fn check(&self, earlier: &[Self], league: &LeagueRecord) -> Result<()> {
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

    fn apply(&self, LineupEntry { bowler, games }: &mut LineupEntry) -> Result<()> {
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

fn listed_twice(league: &LeagueRecord, member: MemberNumber) -> Error {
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

fn has_balls(game: &GameRecord) -> bool {
    game.play.balls().is_some() && game.play.has_scores()
}

/// Gives the team on the left lane the first numbers and seats, so that the match comes out the same
/// whichever team's recap is entered first.
fn ordered_by_team(
    mut lineup: Vec<LineupEntry>,
    record: &MatchRecord,
    lineup_size: usize,
) -> Vec<LineupEntry> {
    let mut ordered = Vec::new();
    for (team_index, team) in record.owner.iter().flat_map(|owner| &owner.teams).enumerate() {
        let is_in_team = |entry: &mut LineupEntry| entry.bowler.team.as_ref() == Some(&team.name);
        let entries = Vec::from_iter(lineup.extract_if(.., is_in_team));
        let old_seats = BTreeSet::from_iter(entries.iter().map(|entry| entry.bowler.seat));
        for mut entry in entries {
            let seats_before = old_seats.range(..entry.bowler.seat).count();
            entry.bowler.seat = team_index * lineup_size + seats_before;
            ordered.push(entry);
        }
    }
    ordered
}
