//! Finding a league's teams and members by what a file calls them.

use std::{cell::OnceCell, collections::HashMap};

use super::suggestion::Spelling;
use crate::{
    error::{Message, Result, message, quoted},
    files::{
        import::rows::whole_number,
        vocabulary::{normalize_heading, terms::VACANCY},
    },
    leagues::{LeagueRecord, Member},
    values::{MemberNumber, Name, TeamNumber},
};

/// Adds the advice for a team or member that the import could add to the league.
pub(super) fn offer_to_add(unknown: Message) -> Message {
    let advice = "If they are new, set add_members=true.";
    unknown.with("can_add", &true).reword(|unknown| format!("{unknown} {advice}"))
}

/// Whether the name stands for an empty place, such as `Vacant` or `VACANCY 2`.
pub(super) fn is_vacancy(name: &Name) -> bool {
    VACANCY.matches(normalize_heading(name.as_str()).trim_end_matches(char::is_numeric))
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

/// Whether a name is also found when its apostrophes are curled or straightened, as phones and word
/// processors do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Apostrophes {
    Any,
    Exact,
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
        let count = self.teams.names.len();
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

/// A list of names, with maps that give a name's index in it.
#[derive(Default)]
struct NameIndex {
    names: Vec<Name>,
    /// Each name as a file has written it. Folding is slow, and a file repeats its names every week.
    by_written: HashMap<Name, usize>,
    by_folded: HashMap<String, usize>,
    by_straightened: HashMap<String, usize>,
    /// These are worked out only once a name turns out to be unknown.
    spellings: OnceCell<Vec<Spelling>>,
}

impl NameIndex {
    fn of<'a>(names: impl Iterator<Item = &'a Name>) -> Self {
        let mut index = Self::default();
        names.for_each(|name| index.push(name.clone(), Apostrophes::Any));
        index
    }

    fn push(&mut self, name: Name, apostrophes: Apostrophes) {
        let index = self.names.len();
        let folded = name.folded();
        if apostrophes == Apostrophes::Any {
            self.by_straightened.entry(straighten(&folded)).or_insert(index);
        }
        self.by_folded.entry(folded).or_insert(index);
        self.names.push(name);
        self.spellings.take();
    }

    /// A name with the very same apostrophes is preferred, since two names may differ only in those.
    fn find(&mut self, name: &Name) -> Option<usize> {
        if let Some(&index) = self.by_written.get(name) {
            return Some(index);
        }
        let folded = name.folded();
        let straightened = || self.by_straightened.get(&straighten(&folded));
        let index = *self.by_folded.get(&folded).or_else(straightened)?;
        self.by_written.insert(name.clone(), index);
        Some(index)
    }

    /// Adds the nearest known name, if one is near enough, to the message about an unknown one.
    fn suggest(&self, name: &Name, unknown: Message) -> Message {
        let known = self.spellings.get_or_init(|| self.names.iter().map(Spelling::of).collect());
        let Some(index) = Spelling::of(name).nearest(known) else { return unknown };
        let nearest = quoted(self.names[index].as_str());
        unknown
            .with("suggestion", &nearest)
            .reword(|unknown| format!("{unknown} Did you mean {nearest}?"))
    }
}

fn straighten(name: &str) -> String {
    name.replace(['’', '‘'], "'")
}
