//! Substitutes. A substitute shares a seat with the bowler whom they replace. Both have a game for
//! every game of the match, and each is marked as skipping the games that the other bowls.

use super::{LineupEntry, MatchRecord};
use crate::{
    error::{Error, Result, message, quoted},
    games::Presence,
    values::{BowlerNumber, GameNumber},
};

/// Gives `substitute` the team and seat of the bowler `replaced`, and that bowler's games from
/// `from_game` on. By default, that is from the first game that is still free to take.
pub(super) fn take_over(
    record: &MatchRecord,
    lineup: &mut [LineupEntry],
    replaced: BowlerNumber,
    substitute: &mut LineupEntry,
    from_game: Option<GameNumber>,
) -> Result<()> {
    let old = &lineup[replaced.index()];
    let name = quoted(old.bowler.name.as_str());
    if substitute.bowler.team.as_ref().is_some_and(|team| !old.bowler.is_in_team(team)) {
        let detail = message!(
            "substitute_team",
            "A substitute takes the team of {name}, so leave `team` out.",
            name
        );
        return Err(Error::invalid("team", detail));
    }
    // A finished game is reopened only if the request asks for that with `from_game`.
    let is_finished = |game| record.is_decided(game) || record.everyone_skips(game);
    let mut taken = Vec::from_iter(record.game_numbers().filter(|&game| {
        !is_replaced(lineup, old, game) && (from_game.is_some() || !is_finished(game))
    }));
    let start = from_game
        .or_else(|| taken.iter().copied().find(|&game| !old.games[game].play.has_scores()));
    taken.retain(|&game| start.is_some_and(|start| game >= start));
    let Some(first) = taken.first() else {
        let detail = message!(
            "no_game_for_substitute",
            "{name} has no game left for a substitute to bowl. `from_game` reopens one.",
            name
        );
        return Err(Error::invalid("replaces", detail));
    };
    old.check_no_scores(record.game_numbers().skip(first.index()), "be replaced there")?;

    substitute.bowler.team.clone_from(&old.bowler.team);
    substitute.bowler.seat = old.bowler.seat;
    for game in record.game_numbers() {
        let sits_out =
            if taken.contains(&game) { &mut lineup[replaced.index()] } else { &mut *substitute };
        sits_out.games[game].presence = Presence::Skipped;
    }
    Ok(())
}

/// Only one bowler can have a seat in each game. So for each game that this bowler does not skip,
/// anyone else in their seat is made to skip it.
pub(super) fn claim_seat(lineup: &mut Vec<LineupEntry>, number: BowlerNumber) -> Result<()> {
    let own = &lineup[number];
    let seat = own.bowler.seat;
    let claimed =
        Vec::from_iter(GameNumber::up_to(own.games.len()).filter(|&game| !own.skips(game)));
    for (other_number, other) in BowlerNumber::enumerate(lineup) {
        if other_number == number || other.bowler.seat != seat {
            continue;
        }
        for &game in &claimed {
            if !other.skips(game) {
                other.check_no_scores([game], "give up the seat there")?;
                other.games[game].presence = Presence::Skipped;
            }
        }
    }
    Ok(())
}

/// Whether a bowler skips that game because someone else has their seat in it.
pub(super) fn is_replaced(lineup: &[LineupEntry], entry: &LineupEntry, game: GameNumber) -> bool {
    let has_the_seat =
        |other: &LineupEntry| other.bowler.seat == entry.bowler.seat && !other.skips(game);
    entry.skips(game) && lineup.iter().any(has_the_seat)
}

/// Gives the games of a substitute who was removed back to the bowler who had the seat before them.
/// `earlier` is the part of the lineup that joined before the substitute.
pub(super) fn give_games_back(earlier: &mut [LineupEntry], removed: &LineupEntry) {
    let Some(previous) = earlier.iter_mut().rfind(|entry| entry.bowler.seat == removed.bowler.seat)
    else {
        return;
    };
    for game in GameNumber::up_to(removed.games.len()) {
        if previous.skips(game) && !removed.skips(game) {
            previous.games[game].presence = Presence::Bowling;
        }
    }
}
