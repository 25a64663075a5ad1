//! A file may say who met whom, since a season that began elsewhere has a schedule of its own.

use super::{headings::Column, names, nights::Night, rows::Row};
use crate::{
    error::{Error, Result, quoted},
    files::import::rows::plain,
    leagues::{LeagueRecord, Season},
    values::Name,
};

pub(super) const BYE: &str = "Bye";
/// The opponent on a row without a bowler, for a week that began before the team joined.
pub(super) const NOT_JOINED: &str = "Not joined";

pub(super) fn is_not_joined(row: &Row) -> bool {
    plain(row.text(Column::Opponent)) == plain(NOT_JOINED)
        && row.bowler() == Ok(None)
        && row.games().is_empty()
}

/// A team's number, or none for a bye.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Opponent(Option<usize>);

impl Opponent {
    pub(super) fn called(league: &LeagueRecord, name: &Name) -> Result<Self, String> {
        match names::team(league, name) {
            Err(_) if plain(name.as_str()) == plain(BYE) => Ok(Self(None)),
            team => Ok(Self(Some(team?))),
        }
    }
}

/// Pairs the week as its rows say. The other teams keep their pairings where they can.
pub(super) fn follow_opponents(
    season: &mut Season,
    week: usize,
    nights: &[Night],
    left_out: &[usize],
) -> Result<()> {
    let mut given = Vec::<Vec<usize>>::new();
    for night in nights {
        let Some(Opponent(other)) = night.opponent else { continue };
        let teams = Vec::from_iter([night.team].into_iter().chain(other));
        match given.iter().find(|known| known.iter().any(|team| teams.contains(team))) {
            None => given.push(teams),
            Some(known) if is_same(known, &teams) => {}
            Some(_) => {
                let name = quoted(season.league.teams[night.team - 1].as_str());
                let detail = format!(
                    "An earlier row pairs {name} or its opponent otherwise in week {week}."
                );
                return Err(night.line.origin.blame(Error::invalid("opponent", detail)));
            }
        }
    }
    let Some(first) = nights.iter().find(|night| night.opponent.is_some()) else { return Ok(()) };
    let drawn = season.league.drawn_pairings(week);
    if given.iter().all(|teams| drawn.iter().any(|it| is_same(it, teams)))
        && !drawn.iter().flatten().any(|team| left_out.contains(team))
    {
        return Ok(());
    }
    let is_free = |given: &[Vec<usize>], team: &usize| {
        !given.iter().flatten().chain(left_out).any(|it| it == team)
    };
    let kept = drawn
        .into_iter()
        .filter(|teams| teams.len() == 2 && teams.iter().all(|it| is_free(&given, it)));
    given.extend(Vec::from_iter(kept));
    let rest = Vec::from_iter((1..=season.league.teams.len()).filter(|team| is_free(&given, team)));
    given.extend(rest.chunks(2).map(Vec::from));
    given.sort_by_key(|teams| teams.len() == 1);
    season
        .league
        .pair_by_hand(week, &given, left_out)
        .map_err(|error| first.line.origin.blame(error))
}

fn is_same(one: &[usize], other: &[usize]) -> bool {
    one.len() == other.len() && one.iter().all(|team| other.contains(team))
}
