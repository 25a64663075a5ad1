//! Teams and members. They keep their numbers, so none is ever removed.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{LeagueRecord, Member, TeamNumber};
use crate::{
    error::{Error, Result, quoted},
    matches::{Average, MatchRecord, NewBowler},
    values::{Name, not_cleared, patched, set},
};

pub(crate) const MAX_TEAMS: usize = 64;
pub(crate) const MAX_MEMBERS: usize = 1000;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Late Entry"})))]
pub(crate) struct TeamName {
    pub name: Name,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Cy", "team_number": 2, "entering_average": 163})))]
pub(crate) struct NewMember {
    name: Name,
    /// Without one, they are a substitute.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 64)]
    team_number: Option<TeamNumber>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    entering_average: Option<Average>,
}

impl From<&NewMember> for Member {
    fn from(new: &NewMember) -> Self {
        let (name, team_number) = (new.name.clone(), new.team_number.map(usize::from));
        Self { name, team_number, entering_average: new.entering_average }
    }
}

/// An omitted field is kept, and null clears one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"entering_average": 158})))]
pub(crate) struct MemberChanges {
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = Name, required = false)]
    name: Option<Name>,
    /// The matches that exist stay as they are.
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 64)]
    team_number: Option<Option<TeamNumber>>,
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    entering_average: Option<Option<Average>>,
}

impl MemberChanges {
    pub(crate) fn apply(&self, league: &mut LeagueRecord, number: usize) -> Result<()> {
        league.check_member("member_number", number).map_err(Error::in_path)?;
        let mut member = league.members[number - 1].clone();
        set(&mut member.name, &self.name);
        set(&mut member.team_number, &self.team_number.map(|sent| sent.map(usize::from)));
        set(&mut member.entering_average, &self.entering_average);
        league.check_details(&member, number)?;
        league.members[number - 1] = member;
        Ok(())
    }
}

impl LeagueRecord {
    pub(crate) fn team_called(&self, name: &Name) -> Option<usize> {
        number_of(self.teams.iter(), name)
    }

    pub(crate) fn member_called(&self, name: &Name) -> Option<usize> {
        number_of(self.members.iter().map(|member| &member.name), name)
    }

    /// For a league that has no teams or schedule yet.
    pub(super) fn enrol(&mut self, teams: &[TeamName], members: &[NewMember]) -> Result<()> {
        if !(2..=MAX_TEAMS).contains(&teams.len()) {
            let detail = format!("A league has 2 to {MAX_TEAMS} teams, not {}.", teams.len());
            return Err(Error::invalid("teams", detail));
        }
        check_room("members", members.len(), MAX_MEMBERS)?;
        for (index, team) in teams.iter().enumerate() {
            self.add_team(&team.name).map_err(|error| error.within(format!("teams[{index}]")))?;
        }
        for (index, new) in members.iter().enumerate() {
            self.add_member(new.into())
                .map_err(|error| error.within(format!("members[{index}]")))?;
        }
        Ok(())
    }

    pub(crate) fn add_team(&mut self, name: &Name) -> Result<()> {
        check_room("teams", self.teams.len() + 1, MAX_TEAMS)?;
        check_free(name, "Team", self.team_called(name))?;
        self.teams.push(name.clone());
        self.schedule_newest_team();
        Ok(())
    }

    pub(crate) fn rename_team(&mut self, number: usize, name: &Name) -> Result<()> {
        self.check_team("team_number", number).map_err(Error::in_path)?;
        check_free(name, "Team", self.team_called(name).filter(|&holder| holder != number))?;
        self.teams[number - 1] = name.clone();
        Ok(())
    }

    pub(crate) fn add_member(&mut self, member: Member) -> Result<()> {
        check_room("members", self.members.len() + 1, MAX_MEMBERS)?;
        self.check_details(&member, self.members.len() + 1)?;
        self.members.push(member);
        Ok(())
    }

    pub(crate) fn check_details(&self, member: &Member, number: usize) -> Result<()> {
        if member.name.folded() == Name::vacant().folded() {
            return Err(Error::invalid(
                "name",
                "That is what an empty seat is called, so no member can be.",
            ));
        }
        check_free(
            &member.name,
            "Member",
            self.member_called(&member.name).filter(|&it| it != number),
        )?;
        member.team_number.map_or(Ok(()), |team| self.check_team("team_number", team))
    }

    /// Seats a member in one of this league's matches.
    pub(crate) fn add_bowler(&self, record: &mut MatchRecord, new: &NewBowler) -> Result<()> {
        record.add_member(new, |number| {
            self.check_member("member_number", number)?;
            let member = &self.members[number - 1];
            Ok((member.name.clone(), member.team_number.map(|team| self.teams[team - 1].clone())))
        })
    }
}

fn number_of<'a>(mut names: impl Iterator<Item = &'a Name>, wanted: &Name) -> Option<usize> {
    let wanted = wanted.folded();
    names.position(|name| name.folded() == wanted).map(|index| index + 1)
}

fn check_free(name: &Name, what: &str, holder: Option<usize>) -> Result<()> {
    let Some(number) = holder else { return Ok(()) };
    Err(Error::invalid(
        "name",
        format!("{what} {number} is called {} already.", quoted(name.as_str())),
    ))
}

fn check_room(field: &str, count: usize, most: usize) -> Result<()> {
    if count <= most {
        return Ok(());
    }
    Err(Error::invalid(field, format!("A league has up to {most} {field}.")))
}
