//! Finding a league's teams and members by what a file calls them.

use crate::{
    error::quoted,
    files::{
        import::rows::whole_number,
        vocabulary::{normalize_heading, terms::VACANCY},
    },
    leagues::LeagueRecord,
    values::{MemberNumber, Name, TeamNumber},
};

pub(super) const IF_NEW: &str = "If they are new, set add_members=true.";

/// Whether the name stands for an empty place, such as `Vacant` or `VACANCY 2`.
pub(super) fn is_vacancy(name: &Name) -> bool {
    VACANCY.matches(normalize_heading(name.as_str()).trim_end_matches(char::is_numeric))
}

/// Finds a team by its name, or else by its number.
pub(super) fn find_team(league: &LeagueRecord, name: &Name) -> Option<TeamNumber> {
    league
        .team_called(name)
        .or_else(|| {
            index_ignoring_apostrophes(name, league.teams.iter()).map(TeamNumber::from_index)
        })
        .or_else(|| TeamNumber::among(whole_number(name.as_str())? as usize, league.teams.len()))
}

pub(super) fn find_member(league: &LeagueRecord, name: &Name) -> Option<MemberNumber> {
    let names = league.members.iter().map(|member| &member.name);
    league
        .member_called(name)
        .or_else(|| index_ignoring_apostrophes(name, names).map(MemberNumber::from_index))
}

/// Treats curly and straight apostrophes alike, because phones and word processors curl them.
fn index_ignoring_apostrophes<'a>(
    name: &Name,
    mut known: impl Iterator<Item = &'a Name>,
) -> Option<usize> {
    let straight = |name: &Name| name.folded().replace(['’', '‘'], "'");
    let wanted = Some(straight(name)).filter(|wanted| wanted.contains('\''))?;
    known.position(|name| straight(name) == wanted)
}

/// Like [`find_team`], but an unknown team is an error.
pub(super) fn team(league: &LeagueRecord, name: &Name) -> Result<TeamNumber, String> {
    find_team(league, name).ok_or_else(|| unknown("team", name, league.teams.iter()))
}

pub(super) fn unknown_member(league: &LeagueRecord, name: &Name) -> String {
    format!(
        "{} {IF_NEW}",
        unknown("member", name, league.members.iter().map(|member| &member.name))
    )
}

/// The message for an unknown name. It suggests the nearest known name, if one is near enough.
fn unknown<'a>(what: &str, name: &Name, known: impl Iterator<Item = &'a Name>) -> String {
    // Sorting the words makes "Smith, Ana" equal to "Ana Smith".
    let sorted = |name: &Name| {
        let mut words = Vec::from_iter(name.folded().split([' ', ',']).map(String::from));
        words.sort_unstable();
        words.concat()
    };
    let wanted = sorted(name);
    let distances =
        known.map(|known| (strsim::damerau_levenshtein(&wanted, &sorted(known)), known));
    let nearest = distances.min_by_key(|(distance, _)| *distance);
    let is_near = |(distance, known): &(usize, &Name)| {
        3 * distance <= 2 * wanted.chars().count().max(sorted(known).chars().count())
    };
    let hint = nearest
        .filter(is_near)
        .map(|(_, nearest)| format!(" Did you mean {}?", quoted(nearest.as_str())));
    format!("No {what} is called {}.{}", quoted(name.as_str()), hint.unwrap_or_default())
}
