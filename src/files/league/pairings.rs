//! Pairings that a file gives in its `Opponent` column. A season that began in another program has a
//! schedule of its own, which an import must follow.

use std::collections::HashMap;

use super::names::KnownNames;
use crate::{
    error::{Error, Message, Result, message, quoted},
    files::{
        bowler_table::{Column, Row},
        vocabulary::{normalize_heading, terms},
    },
    leagues::{LeagueRecord, Origin},
    values::{Name, TeamNumber, WeekNumber},
};

const BYE: &str = "Bye";
/// The opponent on a row without a bowler, for a week that began before the team joined.
pub(super) const NOT_JOINED: &str = "Not joined";

pub(super) fn is_not_joined(row: &Row) -> bool {
    reads_as_not_joined(row.text(Column::Opponent))
        && row.bowler() == Ok(None)
        && row.games().is_empty()
}

pub(super) fn reads_as_not_joined(opponent: &str) -> bool {
    normalize_heading(opponent) == normalize_heading(NOT_JOINED)
}

pub(super) fn reads_as_bye(name: &Name) -> bool {
    terms::BYE.matches(name.as_str())
}

/// What an export writes for a bye. Brackets set it apart from a team that is called Bye.
pub(super) fn word_for_bye(league: &LeagueRecord) -> String {
    let mut word = String::from(BYE);
    while word.parse().is_ok_and(|name| league.team_called(&name).is_some()) {
        word = format!("({word})");
    }
    word
}

#[derive(Clone, Copy)]
pub(super) enum Opponent {
    Team(TeamNumber),
    Bye,
    /// The cell says `Bye`, and that is also this team's name. Release 0.2.0 exported both alike.
    TeamOrBye(TeamNumber),
}

impl Opponent {
    pub(super) fn called(known: &mut KnownNames, name: &Name) -> Result<Self, Message> {
        if reads_as_bye(name) {
            return Ok(known.find_team(name).map_or(Self::Bye, Self::TeamOrBye));
        }
        known.team(name).map(Self::Team)
    }

    fn named_team(self) -> Option<TeamNumber> {
        match self {
            Self::Team(team) | Self::TeamOrBye(team) => Some(team),
            Self::Bye => None,
        }
    }
}

/// One row's word on whom its team meets.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub origin: Origin,
    pub team: TeamNumber,
    pub opponent: Opponent,
    pub is_exported: bool,
}

/// Pairs the week as its rows say. The teams that no row pairs keep their pairings where they can.
pub(super) fn pair_as_rows_say(
    league: &mut LeagueRecord,
    week: WeekNumber,
    rows: &[Meeting],
    not_joined: &[TeamNumber],
) -> Result<()> {
    let Some(first) = rows.first() else { return Ok(()) };
    let mut pairings = pairings_in_rows(league, week, rows)?;
    let scheduled = league.fixed_pairings(week);
    // A position week was paired by the standings of its day, which later make-ups may have changed. An
    // export lists its pairings in the order of their lanes.
    if league.settings.position_weeks.contains(&week)
        && league.match_ids(week).next().is_none()
        && rows.iter().all(|row| row.is_exported)
        && pairings.concat().len() == scheduled.concat().len()
    {
        let paired = league.pair_by_hand(week, &pairings, not_joined);
        return paired.map_err(|error| first.origin.locate(error));
    }
    let is_scheduled =
        |teams: &Vec<TeamNumber>| scheduled.iter().any(|other| is_same(other, teams));
    if pairings.iter().all(is_scheduled)
        && !scheduled.iter().flatten().any(|team| not_joined.contains(team))
    {
        return Ok(());
    }
    let is_unpaired = |pairings: &[Vec<TeamNumber>], team: &TeamNumber| {
        !pairings.iter().flatten().chain(not_joined).any(|other| other == team)
    };
    let kept = scheduled
        .into_iter()
        .filter(|teams| teams.len() == 2 && teams.iter().all(|team| is_unpaired(&pairings, team)));
    pairings.extend(Vec::from_iter(kept));
    let teams =
        TeamNumber::up_to(league.teams.len()).filter(|&team| !league.has_withdrawn(team, week));
    let rest = Vec::from_iter(teams.filter(|team| is_unpaired(&pairings, team)));
    pairings.extend(rest.chunks(2).map(Vec::from));
    // The bye goes last, as it does in a drawn schedule.
    pairings.sort_by_key(|teams| teams.len() == 1);
    league.pair_by_hand(week, &pairings, not_joined).map_err(|error| first.origin.locate(error))
}

/// The distinct pairings that the rows name. Rows that contradict each other are refused.
fn pairings_in_rows(
    league: &LeagueRecord,
    week: WeekNumber,
    rows: &[Meeting],
) -> Result<Vec<Vec<TeamNumber>>> {
    let named_opponents: HashMap<_, _> =
        rows.iter().map(|row| (row.team, row.opponent.named_team())).collect();
    let scheduled = league.fixed_pairings(week);
    // Whether `team` meets the team called Bye. That team's own rows know best, and then the schedule.
    let meets = |team: TeamNumber, called_bye: TeamNumber| match named_opponents.get(&called_bye) {
        Some(&its_opponent) => team != called_bye && its_opponent == Some(team),
        None => !scheduled.contains(&vec![team]),
    };
    let mut pairings = Vec::<Vec<TeamNumber>>::new();
    for row in rows {
        let other = match row.opponent {
            Opponent::TeamOrBye(other) if !meets(row.team, other) => None,
            opponent => opponent.named_team(),
        };
        let teams = Vec::from_iter([row.team].into_iter().chain(other));
        match pairings.iter().find(|known| known.iter().any(|team| teams.contains(team))) {
            None => pairings.push(teams),
            Some(known) if is_same(known, &teams) => {}
            Some(_) => {
                let name = quoted(league.teams[row.team].as_str());
                let detail = message!(
                    "paired_otherwise",
                    "An earlier row pairs {name} or its opponent otherwise in week {week}.",
                    name,
                    week
                );
                return Err(row.origin.locate(Error::invalid("opponent", detail)));
            }
        }
    }
    Ok(pairings)
}

/// Whether two pairings have the same teams, on whichever lanes.
fn is_same(one: &[TeamNumber], other: &[TeamNumber]) -> bool {
    one.len() == other.len() && one.iter().all(|team| other.contains(team))
}
