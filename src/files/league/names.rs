//! Finding a league's teams and members by what a file calls them.

use crate::{
    error::{Message, Result, message, quoted},
    files::{
        bowler_table::{Apostrophes, NameIndex},
        import::rows::whole_number,
    },
    leagues::{LeagueRecord, Member},
    values::{MemberNumber, Name, TeamNumber},
};

/// Adds the advice for a team or member that the import could add to the league.
pub(super) fn offer_to_add(unknown: Message) -> Message {
    let advice = "If they are new, set add_members=true.";
    unknown.with("can_add", &true).reword(|unknown| format!("{unknown} {advice}"))
}

/// The names of a league's teams and members.
///
/// Some words mean something in a file, such as `Total`, `Vacancy`, `Bye` and `Sub`. A team or member
/// may be called any of them, so a reader looks here first, and only then at its lists of words.
#[derive(Default)]
pub(super) struct KnownNames {
    teams: NameIndex,
    members: NameIndex,
}

impl KnownNames {
    pub(super) fn of(league: &LeagueRecord) -> Self {
        Self {
            teams: NameIndex::of(league.teams.iter()),
            members: NameIndex::of(league.members.iter().map(|member| &member.name)),
        }
    }

    /// Finds a team by its name, or else by its number.
    pub(super) fn find_team(&mut self, name: &Name) -> Option<TeamNumber> {
        let by_name = self.teams.find(name).map(TeamNumber::from_index);
        let count = self.teams.len();
        by_name.or_else(|| TeamNumber::among(whole_number(name.as_str())? as usize, count))
    }

    /// Like [`Self::find_team`], but an unknown team is an error.
    pub(super) fn team(&mut self, name: &Name) -> Result<TeamNumber, Message> {
        self.find_team(name).ok_or_else(|| {
            let unknown =
                message!("unknown_team", "No team is called {name}.", name = quoted(name.as_str()));
            self.teams.suggest(name, unknown)
        })
    }

    pub(super) fn find_member(&mut self, name: &Name) -> Option<MemberNumber> {
        self.members.find(name).map(MemberNumber::from_index)
    }

    pub(super) fn unknown_member(&self, name: &Name) -> Message {
        let unknown =
            message!("unknown_member", "No member is called {name}.", name = quoted(name.as_str()));
        offer_to_add(self.members.suggest(name, unknown))
    }

    /// Adds a member to the league, and to these names.
    pub(super) fn add_member(
        &mut self,
        league: &mut LeagueRecord,
        member: Member,
        apostrophes: Apostrophes,
    ) -> Result<MemberNumber> {
        let name = member.name.clone();
        let number = league.add_looked_up_member(member, self.find_member(&name))?;
        self.members.push(name, apostrophes);
        Ok(number)
    }
}
