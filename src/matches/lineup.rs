//! Editing who bowls, in what order and in which games.
//!
//! Each change takes a copy of the lineup from [`MatchRecord::lineup`], edits it, and hands it back.
//! That regroups the sides, since the change may have moved a bowler to another team.

use super::{Bowler, GameList, MatchRecord, substitutes, team_lineup};
use crate::{
    error::{Code, Error, Result, message, quoted},
    games::{GameRecord, Presence},
    scoring::Status,
    values::{BowlerNumber, GameNumber},
};

pub(crate) const MAX_BOWLERS: usize = BowlerNumber::MAX;

/// A bowler together with their games, while the lineup is being built or edited.
pub(crate) struct LineupEntry {
    pub bowler: Bowler,
    /// In a Baker or Scotch match, a side's first bowler has its games, and the others have none.
    pub games: GameList,
}

impl LineupEntry {
    /// Replaces the list of absent games, the list of skipped games, or both. A game that one list
    /// names is taken out of the other.
    pub(super) fn set_missed_games(
        &mut self,
        absent: Option<&[GameNumber]>,
        skipped: Option<&[GameNumber]>,
    ) -> Result<()> {
        let is_skipped = |game: &&GameNumber| skipped.unwrap_or_default().contains(game);
        if let Some(game) = absent.unwrap_or_default().iter().find(is_skipped) {
            let detail = message!(
                "absent_and_skipped",
                "Game {game} cannot be both absent and skipped.",
                game
            );
            return Err(Error::invalid("skipped_games", detail));
        }
        for (field, presence, numbers) in [
            ("absent_games", Presence::Absent, absent),
            ("skipped_games", Presence::Skipped, skipped),
        ] {
            if let Some(numbers) = numbers {
                check_game_numbers(field, numbers, self.games.len())?;
                self.set_presence(presence, numbers);
            }
        }
        Ok(())
    }

    /// Gives that presence to exactly these games. Any other game that had it goes back to `Bowling`.
    pub(super) fn set_presence(&mut self, presence: Presence, numbers: &[GameNumber]) {
        for (number, game) in GameNumber::enumerate(&mut self.games) {
            if numbers.contains(&number) {
                game.presence = presence;
            } else if game.presence == presence {
                game.presence = Presence::Bowling;
            }
        }
    }

    pub(super) fn skips(&self, game: GameNumber) -> bool {
        self.games.get(game.index()).is_some_and(|game| game.presence == Presence::Skipped)
    }

    /// Refuses an action that would throw away balls or totals in any of these games. `action`
    /// completes the sentence "… and so cannot …".
    pub(super) fn check_no_scores(
        &self,
        games: impl IntoIterator<Item = GameNumber>,
        action: &str,
    ) -> Result<()> {
        let Some(game) = games.into_iter().find(|&game| self.games[game].play.has_scores()) else {
            return Ok(());
        };
        let name = quoted(self.bowler.name.as_str());
        Err(Code::HasScores.because(message!(
            "bowler_has_score",
            "{name} has a score in game {game}, and so cannot {action}.",
            name,
            game
        )))
    }
}

/// Removes a bowler who has no scores, and renumbers the bowlers after them. Where lineups have a
/// fixed size, a position that this would empty stays, as a vacancy.
pub(crate) fn remove_bowler(record: &mut MatchRecord, number_in_path: usize) -> Result<()> {
    let number = record.bowler_in_path(number_in_path)?;
    if record.format.is_shared() {
        return team_lineup::remove(record, number);
    }
    let mut lineup = record.lineup();
    if lineup.len() == 1 {
        let detail = message!("only_bowler", "A match needs a bowler, so its only one stays.");
        return Err(Error::invalid("bowler_number", detail));
    }
    lineup[number].check_no_scores(record.game_numbers(), "be removed")?;
    let removed = lineup.remove(number.index());
    substitutes::give_games_back(&mut lineup[..number.index()], &removed);

    let Bowler { team, seat, is_vacant, .. } = removed.bowler;
    let is_seat_empty = lineup.iter().all(|other| other.bowler.seat != seat);
    if is_seat_empty && record.competition_rules.lineup_size.is_some() {
        if is_vacant {
            record.check_has_no_owner("the size of its lineups")?;
        }
        let games = record.new_games(record.game_count());
        lineup.push(LineupEntry { bowler: Bowler::vacancy(team, seat), games });
    }
    record.set_lineup(lineup);
    record.check_sides_for_best_of("bowler_number")
}

/// Adds games at the end of every series, or drops games that have no scores from the end.
pub(super) fn set_game_count(record: &mut MatchRecord, count: usize) -> Result<()> {
    if let Some(game) = record.game_numbers().skip(count).find(|&game| record.anyone_scored(game)) {
        let detail = message!(
            "game_has_scores",
            "Game {game} has scores, so it cannot be dropped. Clear them first.",
            game
        );
        return Err(Error::invalid("game_count", detail));
    }
    let mut lineup = record.lineup();
    let last_game = record.game_numbers().next_back();
    let was_replaced =
        Vec::from_iter(lineup.iter().map(|entry| {
            last_game.is_some_and(|game| substitutes::is_replaced(&lineup, entry, game))
        }));
    for (entry, was_replaced) in lineup.iter_mut().zip(was_replaced) {
        if entry.games.is_empty() {
            continue;
        }
        // A substitute who bowled the last game also bowls the added ones.
        let presence = if was_replaced { Presence::Skipped } else { Presence::Bowling };
        let added = record.new_games(count.saturating_sub(entry.games.len()));
        entry.games.truncate(count);
        entry
            .games
            .extend(added.into_vec().into_iter().map(|game| GameRecord { presence, ..game }));
    }
    record.set_lineup(lineup);
    Ok(())
}

/// Adds a game to a complete match, for someone who is to start in the one after its last.
pub(super) fn add_game_if_needed(record: &mut MatchRecord, first_game: GameNumber) -> Result<()> {
    let is_open = record.owner.is_none() && !record.has_ended && !record.is_best_of;
    if is_open && record.status() == Status::Complete && first_game.index() == record.game_count() {
        set_game_count(record, first_game.get())?;
    }
    Ok(())
}

/// Reseats the bowlers in that order. A substitute stays in one seat with the bowler they replace.
pub(super) fn set_bowling_order(record: &mut MatchRecord, order: &[BowlerNumber]) -> Result<()> {
    let count = record.bowlers().len();
    if order.len() != count || !BowlerNumber::up_to(count).all(|number| order.contains(&number)) {
        let detail = format!("`bowling_order` must have each of the numbers 1 to {count} once.");
        return Err(Error::invalid("bowling_order", detail));
    }
    let old_seats = Vec::from_iter(order.iter().map(|&number| record.bowler(number).seat));
    let mut lineup = record.lineup();
    for LineupEntry { bowler, .. } in &mut lineup {
        bowler.seat = old_seats.iter().take_while(|&&seat| seat != bowler.seat).count();
    }
    record.set_lineup(lineup);
    Ok(())
}

/// Refuses a bowler who has no average for the match's handicap formula to work from.
pub(super) fn check_has_handicap(record: &MatchRecord, bowler: &Bowler, field: &str) -> Result<()> {
    let has_handicap = bowler.average.is_some()
        || bowler.handicap.is_some()
        || bowler.is_vacant
        || bowler.is_reserve
        || bowler.member.is_some();
    if record.settings.handicap_formula.is_some() && !has_handicap {
        let name = quoted(bowler.name.as_str());
        let detail = message!(
            "needs_average",
            "With a handicap formula, {name} needs an `average` or a `handicap`.",
            name
        );
        return Err(Error::invalid(field, detail));
    }
    Ok(())
}

/// Refuses a game's number that is past the end of a match of `count` games.
pub(crate) fn check_game_numbers(field: &str, numbers: &[GameNumber], count: usize) -> Result<()> {
    match numbers.iter().find(|number| number.get() > count) {
        Some(number) => Err(Error::invalid(
            field,
            message!(
                "no_such_game",
                "`{field}` names game {game}, but the match has only {count}.",
                game = number,
                count
            ),
        )),
        None => Ok(()),
    }
}
