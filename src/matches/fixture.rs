//! What a match knows of its league. It has a copy of all that it needs, so that a ball or a read costs
//! no more than in any match. The league keeps those copies right.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Bowler, MatchRecord, NewBowler, Points, rounded};
use crate::{
    error::{Code, Error, Result, quoted},
    games::Presence,
    leagues::MAX_MEMBERS,
    values::{Bounded, Name},
};

pub(crate) type MemberNumber = Bounded<usize, 1, { MAX_MEMBERS as u64 }>;

/// It is stored in this form, as are its parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fixture {
    pub league_id: Uuid,
    pub week: usize,
    /// In the order of their lanes. A bye has one.
    pub teams: Vec<FixtureTeam>,
    pub lineup_size: usize,
    pub earn_within: Option<u16>,
    /// Counts the changes that came from the league, which leave the match's version alone.
    pub revision: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FixtureTeam {
    pub number: usize,
    pub name: Name,
    pub points_override: Option<Points>,
    /// Its lineup is only a guess, made when the other team's recap created the match.
    pub is_presumed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Membership {
    pub number: usize,
    /// What the weeks before this one, or their entering average, give them.
    pub prior_average: Option<u16>,
}

impl Membership {
    pub(crate) fn of(number: usize) -> Self {
        Self { number, prior_average: None }
    }
}

impl Bowler {
    pub(crate) fn member_number(&self) -> Option<usize> {
        self.member.map(|member| member.number)
    }

    /// Leaves a member's seat empty.
    pub(crate) fn vacate(&mut self) {
        (self.member, self.name, self.is_vacant) = (None, Name::vacant(), true);
        (self.average, self.handicap) = (None, None);
        self.blinds.clear();
    }
}

impl MatchRecord {
    /// How many changes have come from its league.
    pub(crate) fn revision(&self) -> u32 {
        self.fixture.as_ref().map_or(0, |fixture| fixture.revision)
    }

    pub(crate) fn league_team(&self, name: &Name) -> Option<&FixtureTeam> {
        self.fixture.as_ref()?.teams.iter().find(|team| team.name == *name)
    }

    /// No more than is at stake, which the league may have lowered since.
    pub(crate) fn points_override(&self, team: &FixtureTeam) -> Option<f64> {
        let size = self.fixture.as_ref()?.lineup_size;
        let at_stake = self.settings.point_values.at_stake(size, self.game_count(), true);
        Some(team.points_override?.0.min(rounded(at_stake)))
    }

    pub(super) fn check_left_to_league(&self, is_unchanged: bool, what: &str) -> Result<()> {
        match &self.fixture {
            Some(Fixture { league_id, .. }) if !is_unchanged => {
                Err(Code::InLeague.because(format!(
                    "The match is part of the league at /leagues/{league_id}, which decides {what}."
                )))
            }
            _ => Ok(()),
        }
    }

    /// `look_up` gives a member's name, and that of their own team.
    pub(crate) fn add_member(
        &mut self,
        sent: &NewBowler,
        look_up: impl Fn(usize) -> Result<(Name, Option<Name>)>,
    ) -> Result<()> {
        let mut new = sent.clone();
        let own_team = match (sent.member_number, sent.vacant == Some(true)) {
            (None, true) => None,
            (Some(number), false) => {
                let (name, team) = look_up(number.0)?;
                new.name = Some(name);
                team
            }
            _ => {
                let detail = "In a league's match, give either a `member_number` or `vacant`.";
                return Err(Error::invalid("member_number", detail));
            }
        };
        let keeps_name = sent.name.is_none() || sent.name == new.name && sent.vacant != Some(true);
        self.check_left_to_league(keeps_name, "its bowlers' names")?;
        if sent.replaces.is_none() {
            new.replaces = Some(Bounded(self.vacant_seat(sent.team.clone().or(own_team))? + 1));
        }
        self.add_bowler(&new)?;
        self.check_newest_has_one_line()
    }

    /// A recap and a file have one line for each member of a team.
    fn check_newest_has_one_line(&self) -> Result<()> {
        let [earlier @ .., new] = &self.bowlers[..] else { return Ok(()) };
        let is_same = |it: &Bowler| {
            new.member.is_some()
                && (it.member_number(), &it.team) == (new.member_number(), &new.team)
        };
        earlier.iter().position(is_same).map_or(Ok(()), |index| {
            let detail = format!(
                "{} is in this lineup already, as bowler {}. To bring them back, change which games they sit out.",
                quoted(new.name.as_str()),
                index + 1
            );
            Err(Error::invalid("member_number", detail))
        })
    }

    /// The place in `bowlers` of that team's first vacancy.
    fn vacant_seat(&self, team: Option<Name>) -> Result<usize> {
        let in_team =
            |bowler: &Bowler| team.as_ref().is_some_and(|it| bowler.is_in_team(&it.folded()));
        let Some(name) = team.as_ref().filter(|_| self.bowlers.iter().any(in_team)) else {
            let detail =
                "Give the `team` in this match that they bowl for, or whom they `replaces`.";
            return Err(Error::invalid("team", detail));
        };
        let is_open = |bowler: &Bowler| {
            bowler.is_vacant
                && bowler.games.last().is_some_and(|it| it.presence != Presence::Skipped)
        };
        self.bowlers.iter().position(|bowler| in_team(bowler) && is_open(bowler)).ok_or_else(|| {
            let team = quoted(name.as_str());
            Error::invalid("replaces", format!("{team} has no vacant seat. Say whom they replace."))
        })
    }
}
