//! A league's teams and members. Results refer to them by number, so none is ever removed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRecord, Member, NewMember, record::week_started};
use crate::{
    error::{Error, Result, message, quoted},
    values::{MemberNumber, Name, TeamNumber, WeekNumber, non_null, nullable},
};

pub(crate) const MAX_TEAMS: usize = TeamNumber::MAX;
pub(crate) const MAX_MEMBERS: usize = MemberNumber::MAX;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Late Entry"})))]
pub(crate) struct TeamName {
    pub name: Name,
}

/// A team of a league that is being created.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewTeam {
    pub name: Name,
    /// The first week in which it does not bowl, for a league that is being rebuilt.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 60)]
    pub withdrawn_from_week: Option<WeekNumber>,
}

/// An omitted field is kept.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Gutter Gang"})))]
pub(crate) struct TeamChanges {
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Name, required = false)]
    name: Option<Name>,
    /// From this week on, its opponents have byes. Its earlier results stand. Null takes that back.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 60)]
    withdrawn_from_week: Option<Option<WeekNumber>>,
}

impl TeamChanges {
    pub(crate) fn apply(&self, league: &mut LeagueRecord, number_in_path: usize) -> Result<()> {
        let team = league.team_number("team_number", number_in_path).map_err(Error::in_path)?;
        if let Some(name) = &self.name {
            league.rename_team(team, name)?;
        }
        self.withdrawn_from_week.map_or(Ok(()), |week| league.set_withdrawal(team, week))
    }
}

impl LeagueRecord {
    /// The team with that name, in any letter case.
    pub(crate) fn team_called(&self, name: &Name) -> Option<TeamNumber> {
        index_of(name, self.teams.iter()).map(TeamNumber::from_index)
    }

    /// The member with that name, in any letter case.
    pub(crate) fn member_called(&self, name: &Name) -> Option<MemberNumber> {
        index_of(name, self.members.iter().map(|member| &member.name)).map(MemberNumber::from_index)
    }

    /// Fills the roster of a league that is being created.
    pub(super) fn add_first_roster(
        &mut self,
        teams: &[NewTeam],
        members: &[NewMember],
    ) -> Result<()> {
        if !(2..=MAX_TEAMS).contains(&teams.len()) {
            let count = teams.len();
            let detail = message!(
                "team_count",
                "A league has 2 to {max} teams, not {count}.",
                max = MAX_TEAMS
            );
            return Err(Error::invalid("teams", detail));
        }
        check_member_count(members.len())?;
        for (index, team) in teams.iter().enumerate() {
            self.add_team(&team.name)
                .and_then(|number| self.set_withdrawal(number, team.withdrawn_from_week))
                .map_err(|error| error.within(format!("teams[{index}]")))?;
        }
        let mut by_name = HashMap::new();
        for (index, new) in members.iter().enumerate() {
            let added = new.to_member(self).and_then(|new| {
                let namesake = by_name.insert(new.name.folded(), MemberNumber::from_index(index));
                self.add_looked_up_member(new, namesake)
            });
            added.map_err(|error| error.within(format!("members[{index}]")))?;
        }
        Ok(())
    }

    pub(crate) fn add_team(&mut self, name: &Name) -> Result<TeamNumber> {
        if self.teams.len() >= MAX_TEAMS {
            let detail = message!("team_count", "A league has up to {max} teams.", max = MAX_TEAMS);
            return Err(Error::invalid("teams", detail));
        }
        if let Some(other) = self.team_called(name) {
            return Err(team_name_taken(name, other));
        }
        let number = TeamNumber::from_index(self.teams.len());
        self.teams.push(name.clone());
        self.schedule_new_team(number);
        Ok(number)
    }

    /// Withdraws a team from that week on, or with `None` takes its withdrawal back.
    pub(crate) fn set_withdrawal(
        &mut self,
        team: TeamNumber,
        from: Option<WeekNumber>,
    ) -> Result<()> {
        let Some(from) = from else {
            if self.withdrawals.remove(&team).is_some() {
                self.schedule_returning_team(team);
            }
            return Ok(());
        };
        self.week_number("withdrawn_from_week", from.get())?;
        let has_bowled = |&week: &WeekNumber| {
            self.weeks[week].pairing_of(team).is_some_and(|pairing| pairing.match_id.is_some())
                || self.weeks[week].pre_bowls.iter().any(|held| held.team_number == team)
        };
        if let Some(week) =
            WeekNumber::up_to(self.weeks.len()).rfind(has_bowled).filter(|&week| week >= from)
        {
            let detail = message!(
                "withdraws_after_match",
                "The team has a match or a pre-bowl in week {week}. Withdraw it from a later week, or \
                 delete that first.",
                week
            );
            return Err(week_started("withdrawn_from_week", detail));
        }
        if self.withdrawals.insert(team, from).is_some_and(|earlier| earlier < from) {
            self.schedule_returning_team(team);
        }
        Ok(())
    }

    /// The members who are on the team in that week, in the order of their numbers.
    pub(crate) fn roster(
        &self,
        week: WeekNumber,
        team: TeamNumber,
    ) -> impl Iterator<Item = MemberNumber> {
        MemberNumber::enumerate(&self.members)
            .filter(move |(_, member)| member.team_in(week) == Some(team))
            .map(|(number, _)| number)
    }

    fn rename_team(&mut self, number: TeamNumber, name: &Name) -> Result<()> {
        if let Some(other) = self.team_called(name).filter(|&other| other != number) {
            return Err(team_name_taken(name, other));
        }
        self.teams[number] = name.clone();
        Ok(())
    }

    pub(crate) fn add_member(&mut self, member: Member) -> Result<MemberNumber> {
        let namesake = self.member_called(&member.name);
        self.add_looked_up_member(member, namesake)
    }

    /// Like [`Self::add_member`], for a caller that adds many and so keeps its own index of the names.
    /// `namesake` is the member who already has this name, if there is one.
    pub(crate) fn add_looked_up_member(
        &mut self,
        member: Member,
        namesake: Option<MemberNumber>,
    ) -> Result<MemberNumber> {
        check_member_count(self.members.len() + 1)?;
        self.check_member(&member, namesake)?;
        self.members.push(member);
        Ok(MemberNumber::from_index(self.members.len() - 1))
    }

    pub(crate) fn replace_member(&mut self, number: MemberNumber, member: Member) -> Result<()> {
        let namesake = self.member_called(&member.name).filter(|&other| other != number);
        self.check_member(&member, namesake)?;
        self.members[number] = member;
        Ok(())
    }

    /// Checks a member who is about to be stored. `namesake` is another who has that name.
    fn check_member(&self, member: &Member, namesake: Option<MemberNumber>) -> Result<()> {
        if member.name.is_same_as(&Name::vacant()) {
            let detail = message!(
                "name_means_vacancy",
                "That is what an empty seat is called, so no member can be."
            );
            return Err(Error::invalid("name", detail));
        }
        if let Some(other) = namesake {
            let name = quoted(member.name.as_str());
            let detail = message!(
                "member_name_taken",
                "Member {number} is called {name} already.",
                number = other,
                name
            );
            return Err(Error::invalid("name", detail));
        }
        if let Some(team) = member.team_number {
            self.team_number("team_number", team.get())?;
        }
        member.check_carried_pins()
    }
}

fn index_of<'a>(wanted: &Name, mut names: impl Iterator<Item = &'a Name>) -> Option<usize> {
    let wanted = wanted.folded();
    names.position(|name| name.folded() == wanted)
}

fn team_name_taken(name: &Name, number: TeamNumber) -> Error {
    let detail = message!(
        "team_name_taken",
        "Team {number} is called {name} already.",
        number,
        name = quoted(name.as_str())
    );
    Error::invalid("name", detail)
}

fn check_member_count(count: usize) -> Result<()> {
    if count > MAX_MEMBERS {
        let detail =
            message!("too_many_members", "A league has up to {max} members.", max = MAX_MEMBERS);
        return Err(Error::invalid("members", detail));
    }
    Ok(())
}
