//! Finding a league's teams and members by what a file calls them.

use crate::{
    error::quoted,
    files::import::rows::{plain, whole_number},
    leagues::LeagueRecord,
    values::Name,
};

pub(super) const IF_NEW: &str = "If they are new, set add_members=true.";

/// Such as `Vacant` or `VACANCY 2`.
pub(super) fn is_vacancy(name: &Name) -> bool {
    ["vacant", "vacancy"].contains(&plain(name.as_str()).trim_end_matches(char::is_numeric))
}

/// By its name, or else by its number.
pub(super) fn find_team(league: &LeagueRecord, name: &Name) -> Option<usize> {
    let number = || whole_number(name.as_str()).map(|number| number as usize);
    let found = league.team_called(name).or_else(|| but_for_apostrophes(name, league.teams.iter()));
    found.or_else(|| number().filter(|it| (1..=league.teams.len()).contains(it)))
}

pub(super) fn find_member(league: &LeagueRecord, name: &Name) -> Option<usize> {
    let names = league.members.iter().map(|member| &member.name);
    league.member_called(name).or_else(|| but_for_apostrophes(name, names))
}

/// Phones and word processors curl them.
fn but_for_apostrophes<'a>(
    name: &Name,
    mut known: impl Iterator<Item = &'a Name>,
) -> Option<usize> {
    let straight = |name: &Name| name.folded().replace(['’', '‘'], "'");
    let wanted = Some(straight(name)).filter(|it| it.contains('\''))?;
    known.position(|it| straight(it) == wanted).map(|index| index + 1)
}

pub(super) fn team(league: &LeagueRecord, name: &Name) -> Result<usize, String> {
    find_team(league, name).ok_or_else(|| unknown("team", name, league.teams.iter()))
}

pub(super) fn unknown_member(league: &LeagueRecord, name: &Name) -> String {
    format!("{} {IF_NEW}", unknown("member", name, league.members.iter().map(|it| &it.name)))
}

fn unknown<'a>(what: &str, name: &Name, known: impl Iterator<Item = &'a Name>) -> String {
    // With its words in order, "Smith, Ana" is next to "Ana Smith".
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
