//! Changing who bowls in a Baker or Scotch match. A side's games go on whoever comes and goes, so a
//! substitute comes in with the very next ball, and whoever they replace can come back later.

use std::ops::RangeInclusive;

use super::{Bowler, BowlerSelector, Format, LineupEntry, MatchRecord, SideHandicap};
use crate::{
    error::{Code, Error, Result, message, quoted},
    values::{BowlerNumber, Name},
};

impl Format {
    /// How many bowlers may take turns in one game.
    pub(crate) fn side_sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Individual => 1..=1,
            Self::Baker => 2..=10,
            Self::ScotchDoubles => 2..=2,
        }
    }
}

/// Refuses the first of these fields that was sent, since each is about a bowler's own games.
pub(super) fn refuse_own_game_fields(fields: &[(&str, bool)]) -> Result<()> {
    let Some((field, _)) = fields.iter().find(|(_, is_sent)| *is_sent) else { return Ok(()) };
    let detail = message!(
        "side_shares_games",
        "In this format a side bowls each game together, so a bowler has no `{field}`. Use `bench` \
         or `replaces`."
    );
    Err(Error::invalid(*field, detail))
}

pub(super) fn only_for_shared_games(field: &str) -> Error {
    Error::invalid(field, format!("Only a Baker or Scotch match takes `{field}` here."))
}

/// Adds a bowler to their team. The first bowler of a team brings its games, so `game_count` is given
/// only while the match is being created.
pub(super) fn add(
    record: &mut MatchRecord,
    mut bowler: Bowler,
    replaces: Option<BowlerNumber>,
    game_count: Option<usize>,
) -> Result<BowlerNumber> {
    if let Some(replaced) = replaces {
        let replaced = record.bowler(record.bowler_number("replaces", replaced.get())?);
        bowler.team = bowler.team.or_else(|| replaced.team.clone());
        bowler.is_benched = true;
    }
    let Some(team) = bowler.team.clone() else {
        let detail = message!("needs_team", "In this format, each bowler needs a `team`.");
        return Err(Error::invalid("team", detail));
    };
    let games = match game_count {
        Some(count) if record.side_of_team(&team).is_none() => record.new_games(count),
        _ => {
            record.select(&BowlerSelector { team: Some(team), ..BowlerSelector::default() })?;
            Default::default()
        }
    };
    bowler.is_reserve = true;
    let mut lineup = record.lineup();
    let number = BowlerNumber::from_index(lineup.len());
    lineup.push(LineupEntry { bowler, games });
    record.set_lineup(lineup);
    if let Some(replaced) = replaces {
        replace(record, number, replaced)?;
    }
    record.update_reserves();
    Ok(number)
}

/// Gives a bowler the position of a team-mate, who goes to the bench. If both are bowling, they swap.
pub(super) fn replace(
    record: &mut MatchRecord,
    number: BowlerNumber,
    replaced: BowlerNumber,
) -> Result<()> {
    let old = record.bowler(record.bowler_number("replaces", replaced.get())?).clone();
    let new = record.bowler(number).clone();
    let is_team_mate = old.team.as_ref().is_some_and(|team| new.is_in_team(team));
    // A request that is sent twice finds the substitution made already.
    if is_team_mate && old.is_benched && !new.is_benched && old.seat == new.seat {
        return Ok(());
    }
    if !is_team_mate || old.is_benched {
        let detail = message!(
            "cannot_replace",
            "{name} is not in this bowler's lineup, and so cannot be replaced.",
            name = quoted(old.name.as_str())
        );
        return Err(Error::invalid("replaces", detail));
    }
    match new.is_benched {
        true => record.bowler_mut(replaced).is_benched = true,
        false => record.bowler_mut(replaced).seat = new.seat,
    }
    let bowler = record.bowler_mut(number);
    bowler.seat = old.seat;
    bowler.is_benched = false;
    Ok(())
}

/// Someone who comes off the bench bowls last if another has taken their position.
pub(super) fn set_benched(record: &mut MatchRecord, number: BowlerNumber, is_benched: bool) {
    let own = record.bowler(number);
    let has_the_seat = |other: &Bowler| other.seat == own.seat && !other.is_benched;
    if own.is_benched && !is_benched && record.bowlers().iter().any(has_the_seat) {
        record.bowler_mut(number).seat = record.next_seat();
    }
    record.bowler_mut(number).is_benched = is_benched;
}

/// A bowler cannot leave the side whose games they share, so a new `team` renames all of it.
pub(super) fn rename_team(
    record: &mut MatchRecord,
    number: BowlerNumber,
    name: Option<&Name>,
) -> Result<()> {
    let Some(old) = record.bowler(number).team.clone() else { return Ok(()) };
    let Some(name) =
        name.filter(|name| name.is_same_as(&old) || record.side_of_team(name).is_none())
    else {
        let detail = message!(
            "cannot_change_sides",
            "In this format a bowler cannot change sides. Remove them, and add them to the other."
        );
        return Err(Error::invalid("team", detail));
    };
    let mut lineup = record.lineup();
    let teams = lineup.iter_mut().filter_map(|entry| entry.bowler.team.as_mut());
    let in_handicaps = record.side_handicaps.iter_mut().map(|given| &mut given.team);
    teams
        .chain(in_handicaps)
        .filter(|team| team.is_same_as(&old))
        .for_each(|team| team.clone_from(name));
    record.set_lineup(lineup);
    Ok(())
}

/// Removes a bowler who has thrown no ball, and renumbers those after them.
pub(super) fn remove(record: &mut MatchRecord, number: BowlerNumber) -> Result<()> {
    if record.contributions()[number].frames > 0 {
        return Err(Code::HasScores.because(message!(
            "bowler_has_thrown",
            "{name} has thrown a ball, and so cannot be removed. Put them on the `bench`.",
            name = quoted(record.bowler(number).name.as_str())
        )));
    }
    let removed = record.bowler(number).clone();
    let is_their_reserve = |other: &Bowler| other.seat == removed.seat && other.is_benched;
    if let Some(index) = record.bowlers().iter().position(is_their_reserve) {
        record.bowler_mut(BowlerNumber::from_index(index)).is_benched = removed.is_benched;
    }
    record.bowler_mut(number).is_benched = true;
    check_sides(record, "bowler_number")?;

    let mut lineup = record.lineup();
    let games = lineup.remove(number.index()).games;
    let is_team_mate = |other: &&mut LineupEntry| {
        removed.team.as_ref().is_some_and(|team| other.bowler.is_in_team(team))
    };
    if let Some(first) = lineup.iter_mut().find(is_team_mate) {
        first.games.extend(games.into_vec());
    }
    let games = lineup.iter_mut().flat_map(|entry| &mut entry.games);
    for (_, thrower) in games.flat_map(|game| &mut game.throwers) {
        *thrower = thrower.previous().filter(|_| *thrower > number).unwrap_or(*thrower);
    }
    record.set_lineup(lineup);
    Ok(())
}

/// Refuses a side that has too few or too many bowlers taking turns.
pub(super) fn check_sides(record: &MatchRecord, field: &str) -> Result<()> {
    let sizes = record.format.side_sizes();
    for side in record.sides() {
        let count = record.rotation(&side.series[0]).len();
        if sizes.contains(&count) {
            continue;
        }
        let team = quoted(record.side_name(side).as_str());
        let detail = match record.format {
            Format::ScotchDoubles => message!(
                "scotch_side_size",
                "Scotch doubles has two partners to a side, and {team} would have {count}.",
                team,
                count
            ),
            _ => message!(
                "baker_side_size",
                "A Baker side has 2 to 10 bowlers, and {team} would have {count}.",
                team,
                count
            ),
        };
        return Err(Error::invalid(field, detail));
    }
    Ok(())
}

pub(super) fn set_side_handicaps(record: &mut MatchRecord, given: &[SideHandicap]) -> Result<()> {
    const FIELD: &str = "side_handicaps";
    if record.format.is_individual() && !given.is_empty() {
        return Err(only_for_shared_games(FIELD));
    }
    for (index, SideHandicap { team, .. }) in given.iter().enumerate() {
        let is_repeated = given[..index].iter().any(|earlier| earlier.team.is_same_as(team));
        if is_repeated || record.side_of_team(team).is_none() {
            let team = quoted(team.as_str());
            let detail =
                format!("Name each of the match's teams at most once, which {team} is not.");
            return Err(Error::invalid(format!("{FIELD}[{index}].team"), detail));
        }
    }
    record.side_handicaps = given.to_vec();
    Ok(())
}
