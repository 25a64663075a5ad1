//! Finding a league's teams and members by what a file calls them.

use crate::{
    error::quoted,
    files::import::rows::{plain, whole_number},
    leagues::LeagueRecord,
    values::Name,
};

/// Such as `Vacant` or `VACANCY 2`.
pub(super) fn is_vacancy(name: &Name) -> bool {
    ["vacant", "vacancy"].contains(&plain(name.as_str()).trim_end_matches(char::is_numeric))
}

/// By its name, or else by its number.
pub(super) fn find_team(league: &LeagueRecord, name: &Name) -> Option<usize> {
    let number = || whole_number(name.as_str()).map(|number| number as usize);
    league.team_called(name).or_else(|| number().filter(|it| (1..=league.teams.len()).contains(it)))
}

pub(super) fn team(league: &LeagueRecord, name: &Name) -> Result<usize, String> {
    find_team(league, name).ok_or_else(|| unknown("team", name, league.teams.iter()))
}

pub(super) fn unknown<'a>(
    what: &str,
    name: &Name,
    known: impl Iterator<Item = &'a Name>,
) -> String {
    // With its words in order, "Smith, Ana" is next to "Ana Smith".
    let sorted = |name: &Name| {
        let mut words = Vec::from_iter(name.folded().split([' ', ',']).map(String::from));
        words.sort_unstable();
        words.concat()
    };
    let wanted = sorted(name);
    let nearest = known.min_by_key(|known| strsim::damerau_levenshtein(&wanted, &sorted(known)));
    let hint = nearest.map(|nearest| format!(" Did you mean {}?", quoted(nearest.as_str())));
    format!("No {what} is called {}.{}", quoted(name.as_str()), hint.unwrap_or_default())
}
