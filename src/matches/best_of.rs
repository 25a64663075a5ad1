//! A match that goes to whichever of two sides first wins more than half of its games.

use super::{MatchRecord, points::sides_with_most_pins};
use crate::{
    error::{Error, Result, message},
    games::GameRecord,
    values::{Bounded, GameNumber},
};

pub(crate) type BestOf = Bounded<usize, 1, 11>;

/// Refuses an even number, and a `game_count` that was sent beside it and differs.
pub(crate) fn check_best_of(best_of: usize, game_count: Option<usize>) -> Result<()> {
    if best_of.is_multiple_of(2) {
        let detail =
            message!("best_of_even", "`best_of` must be odd, and {best_of} is not.", best_of);
        return Err(Error::invalid("best_of", detail));
    }
    if game_count.is_some_and(|count| count != best_of) {
        let detail = message!(
            "best_of_sets_games",
            "A best of {best_of} has {best_of} games. Change `best_of`, and not `game_count`.",
            best_of
        );
        return Err(Error::invalid("game_count", detail));
    }
    Ok(())
}

impl MatchRecord {
    pub(crate) fn best_of(&self) -> Option<usize> {
        self.is_best_of.then(|| self.game_count())
    }

    /// The game in which a best of was won. Any other match has none.
    pub(super) fn deciding_game(&self) -> Option<GameNumber> {
        self.best_of().and_then(|_| self.wins().1)
    }

    /// Whether one of its games was left unfinished because the match had been won.
    pub(crate) fn did_not_need(&self, game: &GameRecord) -> bool {
        let is_later = self
            .deciding_game()
            .zip(game.number)
            .is_some_and(|(deciding, own)| own.get() as usize > deciding.get());
        is_later && game.stop.is_some()
    }

    pub(super) fn check_sides_for_best_of(&self, field: &str) -> Result<()> {
        let count = self.sides().len();
        if self.is_best_of && count != 2 {
            let detail = message!(
                "best_of_needs_two_sides",
                "With `best_of` a match has two sides, and this would have {count}.",
                count
            );
            return Err(Error::invalid(field, detail));
        }
        Ok(())
    }

    /// How many games each side has won, where a tie is half a win, and the game that gave one of them
    /// more than half. Games after that one do not count, even if they were bowled.
    pub(super) fn wins(&self) -> (Vec<f64>, Option<GameNumber>) {
        let mut wins = vec![0.0; self.sides().len()];
        for game in self.game_numbers().filter(|&game| self.is_decided(game)) {
            let winners = sides_with_most_pins(self, &[game]);
            for &side in &winners {
                wins[side] += 1.0 / winners.len() as f64;
            }
            if wins.iter().any(|&won| won * 2.0 > self.game_count() as f64) {
                return (wins, Some(game));
            }
        }
        (wins, None)
    }
}
