//! What a withdrawal does to a stepladder or a bracket.
//!
//! A forfeit takes only the games that both entries have finished. Any other game that the opponent finished in
//! that match would count in their next one.

use super::{MatchScores, PageKey, StageId, Tournament, TournamentRecord, pairings::Pairing};
use crate::{
    error::{Code, Result, message},
    values::{EntryNumber, EventNumber},
};

impl Tournament {
    /// Refuses to withdraw an entry whose opponent is a game ahead.
    pub(crate) fn check_withdrawals(&self, changed: &TournamentRecord) -> Result<()> {
        for (_, pairing, entry) in self.pairings_left(&self.record, changed) {
            if let Some(opponent) = pairing.opponent_ahead_of(entry) {
                return Err(Code::HasScores.because(message!(
                    "opponent_has_bowled",
                    "Entry {opponent} has finished a game against entry {entry}. Enter the pins that entry \
                     {entry} had in it first, even if they are 0.",
                    opponent,
                    entry
                )));
            }
        }
        Ok(())
    }

    /// The matches on lanes that are forfeited by the entries that have withdrawn since `earlier`.
    pub(crate) fn forfeited_matches(
        &self,
        earlier: &TournamentRecord,
    ) -> Vec<(StageId, PageKey, MatchScores)> {
        let mut forfeited = Vec::new();
        for (at, pairing, entry) in self.pairings_left(earlier, &self.record) {
            let side = pairing.sides.iter().find(|side| side.entry_number == Some(entry));
            let Some(first_game) =
                side.and_then(|side| side.first_game).filter(|_| pairing.by_forfeit)
            else {
                continue;
            };
            let is_for_pairing = |scores: &MatchScores| {
                scores.is_for_lanes()
                    && scores
                        .entries
                        .iter()
                        .any(|own| own.entry == entry && own.skip + 1 == first_game)
            };
            let matches = self.matches_in(at).filter(|(_, scores)| is_for_pairing(scores));
            forfeited.extend(matches.map(|(key, scores)| (at, key, scores.clone())));
        }
        // If both entries have left, their match was found twice in a row.
        forfeited.dedup();
        forfeited
    }

    /// Each of this tournament's knockout pairings, once for each of its entries that is withdrawn in `new` and
    /// not in `old`.
    fn pairings_left(
        &self,
        old: &TournamentRecord,
        new: &TournamentRecord,
    ) -> Vec<(StageId, Pairing, EntryNumber)> {
        let mut found = Vec::new();
        for (number, event) in EventNumber::enumerate(&self.record.events) {
            let [old, new] = [old, new].map(|record| {
                let same = record.events.iter().find(|other| other.key == event.key);
                same.map_or(&[][..], |same| &same.entries)
            });
            let leaving = EntryNumber::enumerate(old.iter().zip(new))
                .filter(|(_, (old, new))| new.withdrawn && !old.withdrawn);
            let leaving = Vec::from_iter(leaving.map(|(entry, _)| entry));
            if leaving.is_empty() {
                continue;
            }
            let results = self.stage_results(number);
            for result in
                results.iter().filter(|result| event.stages[result.number].rules.is_knockout())
            {
                let at = StageId { event: number, stage: result.number };
                for pairing in &result.pairings {
                    let entries = pairing.sides.iter().filter_map(|side| side.entry_number);
                    let left = entries.filter(|entry| leaving.contains(entry));
                    found.extend(left.map(|entry| (at, pairing.clone(), entry)));
                }
            }
        }
        found
    }
}
