//! A recap is one team's night as a whole: who bowled in which position, and their scores. It comes
//! from a request or a file, and replaces that team's lineup in its match.

use std::collections::BTreeSet;

use super::{
    LeagueRecord, Origin, RecapCell, RecapLine,
    recap_line::{has_balls, listed_twice, score_field},
};
use crate::{
    error::{Code, Error, Result, message, quoted},
    games::{Play, Stop},
    matches::{
        Bowler, ExtraBowler, LineupEntry, MAX_BOWLERS, MatchRecord, Membership, Points,
        round_points,
    },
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
