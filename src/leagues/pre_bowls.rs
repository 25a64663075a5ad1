//! Pre-bowls: scores that were bowled before their week's date.
//!
//! They are held in the league's record until the week has a match, so that they move no standings and
//! fix no position week. Held or not, they keep their seat when a later recap arrives.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRecord, Origin, Recap, RecapCell, RecapLine, Season};
use crate::{
    error::{Code, Error, Result, message, quoted},
    matches::{Average, Handicap, MatchRecord, Points},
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

    fn has_member(&self, member: MemberNumber) -> bool {
        self.lineup.iter().any(|line| line.member_number == Some(member))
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
        let is_early = |line: &RecapLine| self.date_of(line).is_some_and(|date| date < week_date);
        self.lines.iter().any(is_early)
            && self.lines.iter().filter(|line| line.has_scores()).all(is_early)
    }

    /// Makes sure that a line that was bowled early stays in this recap, unless the recap gives that member
    /// other scores.
    fn keep_seat(&mut self, early: RecapLine, league: &LeagueRecord) -> Result<()> {
        let Some(member) = early.member else { return Ok(()) };
        let no_room = |origin: Origin| {
            let name = quoted(league.members[member].name.as_str());
            let detail = message!(
                "no_room_for_pre_bowl",
                "{name} has pre-bowled for this team and week, so the lineup must keep a seat for them.",
                name
            );
            origin.locate(Code::HasScores.because(detail).within("lineup"))
        };
        let mut theirs =
            self.lines.iter_mut().filter(|line| line.member == early.member).peekable();
        let first = theirs.peek().map(|line| line.position);
        // A member who changed seats has two lines, and the one in the same position is meant.
        let own = theirs
            .filter(|line| line.position == early.position || Some(line.position) == first)
            .last();
        match own {
            Some(line) if line.bowled_on.is_some() => {}
            Some(line) if line.has_entries() => {
                let mut games = line.cells.iter().zip(&early.cells);
                let has_same_scores =
                    games.all(|(new, old)| new == old || !new.is_filled() && !old.is_filled());
                line.bowled_on = early.bowled_on.filter(|_| has_same_scores);
            }
            Some(line) => {
                for (cell, bowled) in
                    line.cells.iter_mut().zip(early.cells).filter(|(_, old)| old.is_filled())
                {
                    if *cell == RecapCell::Skipped {
                        return Err(no_room(line.origin));
                    }
                    *cell = bowled;
                }
                line.average = line.average.or(early.average);
                line.handicap = line.handicap.or(early.handicap);
                line.bowled_on = early.bowled_on;
            }
            None => {
                let is_free =
                    |&position: &usize| self.lines.iter().all(|line| line.position != position);
                let mut positions =
                    [early.position].into_iter().chain(1..=league.settings.lineup_size);
                let position = positions.find(is_free).ok_or_else(|| no_room(self.origin))?;
                self.lines.push(RecapLine { position, origin: self.origin, ..early });
            }
        }
        Ok(())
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
        let is_held = held.is_some();
        let Some(earlier) = held.or_else(|| Recap::stored_in(its_match?, recap.team)) else {
            return Ok(());
        };
        let was_early = |line: &RecapLine| {
            line.has_scores()
                && line.bowled_on.is_some_and(|date| is_held || date < self.date(week))
        };
        let mut early_lines = Vec::from_iter(earlier.lines.into_iter().filter(was_early));
        // Those whose own position is free go first, so that nobody who has to move takes it.
        early_lines
            .sort_by_key(|early| recap.lines.iter().any(|line| line.position == early.position));
        early_lines.into_iter().try_for_each(|early| recap.keep_seat(early, self))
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
        if let Some((origin, _)) = recap.extras.first() {
            return Err(cannot_be_held(*origin));
        }
        self.league.keep_pre_bowls(week, &mut recap, None)?;
        // Trying it on a match that is thrown away finds any fault now, and not on league night.
        recap.apply(&mut self.new_match(week, &[team]), &self.league)?;
        // Who fills the other seats is left open until the week begins.
        recap.lines.retain(|line| {
            line.member.is_none() || line.cells.iter().any(|cell| *cell != RecapCell::Empty)
        });
        for (origin, member) in recap.members() {
            if let Some(other) =
                self.league.pre_bowls(week).iter().find(|held| held.has_member(member))
            {
                return Err(origin.locate(self.league.already_in_lineup(
                    member,
                    other.team_number,
                    week,
                )));
            }
        }
        if recap.lines.iter().any(|line| line.member.is_some() && line.has_entries()) {
            let lines = recap.lines.iter().map(|line| HeldLine::of(line, recap.date_of(line)));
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

    /// Stops holding the week's pre-bowls, and returns them as recaps. Each team's free members fill the
    /// positions that its pre-bowl leaves open.
    pub(crate) fn release_pre_bowls(&mut self, week: WeekNumber) -> Vec<Recap> {
        let all_held = std::mem::take(&mut self.league.weeks[week].pre_bowls);
        let completed = |held: &PreBowl| {
            let mut recap = held.to_recap();
            let settings = &self.league.settings;
            let is_open =
                |&position: &usize| held.lineup.iter().all(|line| line.position != position);
            let members = self.free_members(week, held.team_number);
            let members =
                members.filter(|&member| !all_held.iter().any(|held| held.has_member(member)));
            for (position, member) in (1..=settings.lineup_size).filter(is_open).zip(members) {
                let empty = RecapLine::vacancy(Origin::Body, position, settings.game_count);
                recap.lines.push(RecapLine { member: Some(member), ..empty });
            }
            recap
        };
        all_held.iter().map(completed).collect()
    }
}
