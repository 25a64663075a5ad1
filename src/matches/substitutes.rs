//! A substitute shares a seat with the bowler whom they replace, and each skips the other's games.

use super::{Bowler, MatchRecord};
use crate::{
    error::{Error, Result, quoted},
    games::Presence,
};

impl MatchRecord {
    /// Gives a newcomer that bowler's seat, from the game at `from` or else the first that is free.
    pub(super) fn substitute(
        &mut self,
        new: &mut Bowler,
        number: usize,
        from: Option<usize>,
    ) -> Result<()> {
        let index = self.bowler_index("replaces", number)?;
        let (old, games) = (&self.bowlers[index], 0..self.game_count());
        let name = quoted(old.name.as_str());
        if new.team.as_ref().is_some_and(|team| !old.is_in_team(&team.folded())) {
            let detail = format!("A substitute takes the team of {name}, so leave `team` out.");
            return Err(Error::invalid("team", detail));
        }
        // Only a `from_game` that says so reopens a finished game.
        let is_open = |&game: &usize| {
            !self.is_replaced_in(index, game)
                && (from.is_some() || !(self.is_decided(game) || self.everyone_skips(game)))
        };
        let first = from.or_else(|| {
            games.clone().filter(is_open).find(|&game| !old.games[game].play.has_scores())
        });
        let taken: Vec<_> = games
            .filter(is_open)
            .filter(|&game| first.is_some_and(|first| game >= first))
            .collect();
        let Some(&first) = taken.first() else {
            return Err(Error::invalid(
                "replaces",
                format!(
                    "{name} has no game left for a substitute to bowl. `from_game` reopens one."
                ),
            ));
        };
        old.check_no_scores(first..self.game_count(), "be replaced there")?;

        (new.team, new.seat) = (old.team.clone(), old.seat);
        for (game, (theirs, ours)) in
            self.bowlers[index].games.iter_mut().zip(&mut new.games).enumerate()
        {
            let skipped = if taken.contains(&game) { theirs } else { ours };
            skipped.presence = Presence::Skipped;
        }
        Ok(())
    }

    /// A seat has one bowler in each game, so whoever else had it in this bowler's games now skips them.
    pub(super) fn claim_seat(&mut self, bowler_index: usize) -> Result<()> {
        let own = self.bowlers[bowler_index].clone();
        let sharers = self
            .bowlers
            .iter_mut()
            .enumerate()
            .filter(|(index, it)| *index != bowler_index && it.seat == own.seat);
        for (_, other) in sharers {
            for game in 0..own.games.len() {
                if own.games[game].presence != Presence::Skipped
                    && other.games[game].presence != Presence::Skipped
                {
                    other.check_no_scores(game..game + 1, "give up the seat there")?;
                    other.games[game].presence = Presence::Skipped;
                }
            }
        }
        Ok(())
    }

    /// Whether a bowler skips that game because another has their seat.
    pub(super) fn is_replaced_in(&self, bowler_index: usize, game_index: usize) -> bool {
        let skips = |bowler: &Bowler| bowler.games[game_index].presence == Presence::Skipped;
        let own = &self.bowlers[bowler_index];
        skips(own) && self.bowlers.iter().any(|other| other.seat == own.seat && !skips(other))
    }

    /// Gives the games of a substitute who was removed from `index` back to whoever had the seat before.
    pub(super) fn hand_back(&mut self, removed: &Bowler, index: usize) {
        let Some(earlier) = self.bowlers[..index].iter_mut().rfind(|it| it.seat == removed.seat)
        else {
            return;
        };
        for (theirs, freed) in earlier.games.iter_mut().zip(&removed.games) {
            if theirs.presence == Presence::Skipped && freed.presence != Presence::Skipped {
                theirs.presence = Presence::Bowling;
            }
        }
    }
}
