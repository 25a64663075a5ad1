//! Who bowls against whom.

use super::{Bowler, MatchRecord};
use crate::{scoring::Status, values::Name};

/// A team, or one bowler without a team and their substitutes.
pub(crate) struct Side {
    pub name: Name,
    pub bowler_indexes: Vec<usize>,
}

impl Side {
    pub(crate) fn bowler_numbers(&self) -> Vec<usize> {
        self.bowler_indexes.iter().map(|index| index + 1).collect()
    }
}

impl Bowler {
    pub(crate) fn is_in_team(&self, folded_name: &str) -> bool {
        self.team.as_ref().is_some_and(|team| team.folded() == folded_name)
    }
}

impl MatchRecord {
    /// In the order of their first bowlers' numbers.
    pub(crate) fn sides(&self) -> Vec<Side> {
        let (mut sides, mut identities) = (Vec::<Side>::new(), Vec::new());
        for (index, bowler) in self.bowlers.iter().enumerate() {
            let identity = bowler.team.as_ref().map(Name::folded).ok_or(bowler.seat);
            match identities.iter().position(|known| *known == identity) {
                Some(side) => sides[side].bowler_indexes.push(index),
                None => {
                    let name = bowler.team.as_ref().unwrap_or(&bowler.name).clone();
                    sides.push(Side { name, bowler_indexes: vec![index] });
                    identities.push(identity);
                }
            }
        }
        sides
    }

    /// A side's bowlers by position, from the lead-off. A position has several when one was replaced.
    pub(super) fn positions(&self, side: &Side) -> Vec<Vec<usize>> {
        let (mut indexes, seat) =
            (side.bowler_indexes.clone(), |index: &usize| self.bowlers[*index].seat);
        indexes.sort_by_key(seat);
        indexes.chunk_by(|one, next| seat(one) == seat(next)).map(Vec::from).collect()
    }

    /// Whether the side is short of a legal lineup in that game.
    pub(crate) fn forfeits(&self, side: &Side, game_index: usize) -> bool {
        let present = side.bowler_indexes.iter().filter(|&&index| self.bowls_in(index, game_index));
        present.count() < self.settings.legal_lineup.into()
    }

    pub(super) fn bowls_in(&self, bowler_index: usize, game_index: usize) -> bool {
        !matches!(
            self.bowlers[bowler_index].games[game_index].status(),
            Status::Absent | Status::Skipped
        )
    }

    pub(super) fn takes_part(&self, side: &Side, game_index: usize) -> bool {
        side.bowler_indexes
            .iter()
            .any(|&index| self.bowlers[index].games[game_index].status() != Status::Skipped)
    }

    /// Whether the side's pins in that game can win it, and go towards its series.
    pub(crate) fn contests(&self, side: &Side, game_index: usize) -> bool {
        self.takes_part(side, game_index)
            && !self.is_called_off(game_index)
            && !self.forfeits(side, game_index)
    }
}
