//! Pre-bowls: scores that were bowled before their week's date.
//!
//! They are held in the league's record until the week has a match, so that they move no standings and
//! fix no position week. Held or not, they keep their seat when a later recap arrives, which is in `seating`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRecord, Origin, Recap, RecapCell, RecapLine, Season};
use crate::{
    error::{Error, Result, message},
    matches::{Average, Handicap, MatchRecord, Points, round_points},
    values::{Date, GameNumber, MemberNumber, TeamNumber, WeekNumber},
};

/// What is held for one team in one week.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct PreBowl {
    // The field names of this and of its lines are part of the storage format.
    #[schema(value_type = usize)]
    pub team_number: TeamNumber,
    /// When the week begins, the team's other members fill the positions that are not here.
    pub lineup: Vec<HeldLine>,
    #[schema(required, value_type = Option<f64>)]
    points_override: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct HeldLine {
    /// Null for a vacancy.
    #[schema(required, value_type = Option<usize>)]
    pub member_number: Option<MemberNumber>,
    /// From 1. A substitute shares it.
    position: usize,
    /// One for each game. A score for an absent game is its blind.
    scores: Vec<Option<u16>>,
    #[schema(value_type = Vec<usize>)]
    absent_games: Vec<GameNumber>,
    #[schema(value_type = Vec<usize>)]
    skipped_games: Vec<GameNumber>,
    #[schema(required, value_type = Option<f64>)]
    average: Option<Average>,
    #[schema(required, value_type = Option<u16>)]
    handicap: Option<Handicap>,
    #[schema(required)]
    bowled_on: Option<Date>,
}

impl HeldLine {
    fn of(line: &RecapLine, bowled_on: Option<Date>) -> Result<Self> {
        let games_where = |is_wanted: fn(&RecapCell) -> bool| {
            let games = GameNumber::enumerate(&line.cells).filter(|(_, cell)| is_wanted(cell));
            games.map(|(game, _)| game).collect()
        };
        let score = |cell: &RecapCell| match *cell {
            RecapCell::Total(score) => Ok(Some(score)),
            RecapCell::Absent(blind) => Ok(blind),
            RecapCell::Empty | RecapCell::Skipped => Ok(None),
            RecapCell::Stopped(..) => Err(cannot_be_held(line.origin)),
        };
        Ok(Self {
            member_number: line.member,
            position: line.position,
            scores: line.cells.iter().map(score).collect::<Result<_>>()?,
            absent_games: games_where(|cell| matches!(cell, RecapCell::Absent(_))),
            skipped_games: games_where(|cell| *cell == RecapCell::Skipped),
            average: line.average,
            handicap: line.handicap,
            bowled_on,
        })
    }

    pub(crate) fn to_line(&self) -> RecapLine {
        let cell = |(game, &score): (GameNumber, &Option<u16>)| {
            if self.absent_games.contains(&game) {
                RecapCell::Absent(score)
            } else if self.skipped_games.contains(&game) {
                RecapCell::Skipped
            } else {
                score.map_or(RecapCell::Empty, RecapCell::Total)
            }
        };
        RecapLine {
            origin: Origin::Body,
            member: self.member_number,
            position: self.position,
            cells: GameNumber::enumerate(&self.scores).map(cell).collect(),
            average: self.average,
            handicap: self.handicap,
            bowled_on: self.bowled_on,
        }
    }
}

impl PreBowl {
    pub(crate) fn to_recap(&self) -> Recap {
        let lines = self.lineup.iter().map(HeldLine::to_line).collect();
        Recap {
            points_override: self.points_override,
            ..Recap::of_lines(self.team_number, lines, Origin::Body)
        }
    }

    /// Whether it has a score or an absence for the member, and does not just name them.
    fn has_entries_for(&self, member: MemberNumber) -> bool {
        self.lineup
            .iter()
            .any(|line| line.member_number == Some(member) && line.to_line().has_entries())
    }
}

fn cannot_be_held(origin: Origin) -> Error {
    let detail = message!(
        "cannot_be_held",
        "A pre-bowl has no extra bowler and no unfinished game. Add those once the week has begun."
    );
    origin.locate(Error::invalid("bowled_on", detail))
}

impl Recap {
    /// Whether it has a date before its week's, and no score from a later date.
    fn is_pre_bowl(&self, week_date: Date) -> bool {
        let is_early =
            |own: Option<Date>| own.or(self.bowled_on).is_some_and(|date| date < week_date);
        let of_extras = || self.extras.iter().map(|(_, extra)| extra.bowled_on);
        let mut all_dates =
            self.lines.iter().map(|line| line.bowled_on).chain(of_extras()).chain([None]);
        let scored = self.lines.iter().filter(|line| line.has_scores());
        all_dates.any(is_early)
            && scored.map(|line| line.bowled_on).chain(of_extras()).all(is_early)
    }
}

impl LeagueRecord {
    pub(crate) fn pre_bowls(&self, week: WeekNumber) -> &[PreBowl] {
        &self.weeks[week].pre_bowls
    }

    pub(crate) fn weeks_with_pre_bowls(&self) -> impl Iterator<Item = WeekNumber> {
        WeekNumber::up_to(self.weeks.len()).filter(|&week| !self.pre_bowls(week).is_empty())
    }

    /// Stops holding the team's pre-bowl, and returns it.
    pub(crate) fn take_pre_bowl(&mut self, week: WeekNumber, team: TeamNumber) -> Option<PreBowl> {
        self.weeks[week].pre_bowls.extract_if(.., |held| held.team_number == team).last()
    }

    /// Adds to a recap the pre-bowls that it would otherwise drop: those that are held for its team, which
    /// are then held no longer, and those in the team's match.
    pub(crate) fn keep_pre_bowls(
        &mut self,
        week: WeekNumber,
        recap: &mut Recap,
        its_match: Option<&MatchRecord>,
    ) -> Result<()> {
        let held = self.take_pre_bowl(week, recap.team).map(|held| held.to_recap());
        for (origin, member) in recap.members() {
            if let Some(other) =
                self.pre_bowls(week).iter().find(|held| held.has_entries_for(member))
            {
                return Err(origin.locate(self.already_in_lineup(member, other.team_number, week)));
            }
        }
        let is_held = held.is_some();
        let Some(mut earlier) = held.or_else(|| Recap::stored_in(its_match?, recap.team)) else {
            return Ok(());
        };
        earlier.lines.retain(|line| {
            line.has_scores()
                && line.bowled_on.is_some_and(|date| is_held || date < self.date(week))
        });
        recap.keep_seats(earlier.lines, self)
    }
}

impl Season {
    /// Holds these recaps, and returns true, if they are all pre-bowls and the week has no match.
    pub(crate) fn hold_pre_bowls(&mut self, week: WeekNumber, recaps: &[Recap]) -> Result<bool> {
        let date = self.league.date(week);
        if self.league.weeks[week].has_match()
            || !recaps.iter().all(|recap| recap.is_pre_bowl(date))
        {
            return Ok(false);
        }
        recaps.iter().try_for_each(|recap| self.hold(week, recap.clone()))?;
        Ok(true)
    }

    /// Holds a recap whatever its dates. The week must have no match.
    pub(crate) fn hold(&mut self, week: WeekNumber, mut recap: Recap) -> Result<()> {
        let team = recap.team;
        self.check_not_withdrawn(week, team).map_err(|error| recap.origin.locate(error))?;
        if self.has_fixed_pairings(week) {
            self.pairing_of(week, team).map_err(|error| recap.origin.locate(error))?;
        }
        if let Some((origin, _)) = recap.extras.first() {
            return Err(cannot_be_held(*origin));
        }
        if let Some(held) = self.league.pre_bowls(week).iter().find(|held| held.team_number == team)
        {
            recap.complete_from(held.to_recap(), self.league.settings.lineup_size);
        }
        self.league.keep_pre_bowls(week, &mut recap, None)?;
        // Trying it on a match that is thrown away finds any fault now, and not on league night.
        recap.apply(&mut self.new_match(week, &[team]), &self.league)?;
        if recap.lines.iter().any(|line| line.member.is_some() && line.has_entries()) {
            recap.lines.sort_by_key(|line| line.position);
            // A member who is only named will bowl on the night, and so gets no date.
            let date_of = |line: &RecapLine| recap.date_of(line).filter(|_| line.has_entries());
            let lines = recap.lines.iter().map(|line| HeldLine::of(line, date_of(line)));
            let lineup = lines.collect::<Result<_>>()?;
            let held = &mut self.league.weeks[week].pre_bowls;
            held.push(PreBowl {
                team_number: team,
                lineup,
                points_override: recap.points_override,
            });
            held.sort_by_key(|pre_bowl| pre_bowl.team_number);
        }
        Ok(())
    }

    /// Stops holding the week's pre-bowls, and returns them as recaps.
    pub(crate) fn release_pre_bowls(&mut self, week: WeekNumber) -> Vec<Recap> {
        let all_held = std::mem::take(&mut self.league.weeks[week].pre_bowls);
        let lines = all_held.iter().flat_map(|held| held.to_recap().lines);
        let mut seated =
            lines.filter(RecapLine::has_entries).filter_map(|line| line.member).collect();
        all_held.iter().map(|held| self.released(week, held, &mut seated)).collect()
    }

    /// A member whom the pre-bowl only names keeps that seat if they are still free, and the team's other
    /// members fill the open seats. `seated` has those whom the week's pre-bowls have taken so far.
    fn released(
        &self,
        week: WeekNumber,
        held: &PreBowl,
        seated: &mut BTreeSet<MemberNumber>,
    ) -> Recap {
        let team = held.team_number;
        let settings = &self.league.settings;
        let mut recap = held.to_recap();
        // The league may have lowered its point values since the points were set.
        let at_stake = round_points(self.league.points_a_week());
        recap.points_override =
            recap.points_override.map(|points| Points::clamped(points.0.min(at_stake)));
        recap.lines.retain(|line| {
            let Some(member) = line.member.filter(|&it| !held.has_entries_for(it)) else {
                return true;
            };
            self.is_free_for(week, team, member) && seated.insert(member)
        });
        let mut free_members =
            self.free_members(week, team).filter(|&member| seated.insert(member));
        for position in 1..=settings.lineup_size {
            if !recap.has_position(position) {
                let empty = RecapLine::vacancy(Origin::Body, position, settings.game_count);
                recap.lines.push(RecapLine { member: free_members.next(), ..empty });
            }
        }
        recap
    }
}
