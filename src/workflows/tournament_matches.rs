//! Bringing a tournament's matches into line with a change to the tournament.

use super::{
    TournamentEdit,
    matches::{delete_matches, store_match},
};
use crate::{
    error::{Code, Error, Result, message, quoted},
    games::Presence,
    matches::MatchRecord,
    store::Transaction,
    tournaments::{Cell, MatchPlan, MatchScores, PageKey},
    values::{Authority, EntryNumber},
};

impl TournamentEdit {
    /// Updates each match whose plan has changed. One that no longer fits is deleted, unless it has scores.
    pub(super) fn refresh_matches(&mut self, tx: &mut Transaction) -> Result<()> {
        let mut stale = Vec::new();
        for (key, scores) in self.original.matches_affected_by(&self.tournament.record) {
            let [old, new] = [&self.original, &self.tournament]
                .map(|own| own.record.plan(key, &scores.entries, scores.cross_lane));
            // This very change may have entered scores into the match, or deleted it.
            let now = self
                .tournament
                .pages
                .get(&key)
                .and_then(|page| page.matches.iter().find(|own| own.id == scores.id));
            if let Some((scores, old)) = now.zip(old.filter(|old| Some(old) != new.as_ref())) {
                stale.push((
                    key,
                    scores.clone(),
                    new.filter(|new| new.shape == old.shape).map(|new| [old, new]),
                ));
            }
        }
        tx.get_all::<MatchRecord>(stale.iter().map(|(_, scores, _)| scores.id))?;
        for (key, scores, plans) in stale {
            let old: MatchRecord = tx.get(scores.id)?;
            let new = self.refreshed(key, &scores, &old, plans)?;
            self.save_match(tx, key, scores, Some(&old), new)?;
        }
        Ok(())
    }

    /// `plans` are the old and the new one. Without them, the match gives up all of its games.
    fn refreshed(
        &self,
        key: PageKey,
        scores: &MatchScores,
        old: &MatchRecord,
        plans: Option<[MatchPlan; 2]>,
    ) -> Result<MatchRecord> {
        let mut new = old.clone();
        let mut game_limit = 0;
        if let Some([earlier, plan]) = &plans {
            plan.copy_into(&mut new, earlier);
            game_limit = plan.game_limit;
        }
        for own in &scores.entries {
            for spanned in scores.games_of(own.entry).filter(|spanned| spanned.game >= game_limit) {
                let game = spanned.within(&mut new)?;
                // A game that the match does not hold has balls only if a best of was won while it was under way.
                if game.play.has_scores() && (spanned.cell != Cell::Elsewhere || plans.is_none()) {
                    return Err(self.would_lose_scores(key, own.entry));
                }
                game.presence = Presence::Skipped;
            }
        }
        Ok(new)
    }

    /// Has each match that was just forfeited give up its unfinished games. Otherwise its winner could finish
    /// one on the lane, and that would count in their next match.
    pub(super) fn close_forfeited_matches(&mut self, tx: &mut Transaction) -> Result<()> {
        for (at, key, scores) in self.tournament.forfeited_matches(&self.original.record) {
            let old: MatchRecord = tx.get(scores.id)?;
            let mut new = old.clone();
            for own in &scores.entries {
                for spanned in
                    scores.games_of(own.entry).filter(|spanned| spanned.cell == Cell::Open)
                {
                    let game = spanned.within(&mut new)?;
                    self.note_replaced(at, own.entry, spanned.game, game, None);
                    game.presence = Presence::Skipped;
                }
            }
            self.save_match(tx, key, scores, Some(&old), new)?;
        }
        Ok(())
    }

    fn would_lose_scores(&self, key: PageKey, entry: EntryNumber) -> Error {
        let record = &self.original.record;
        let Some(at) = record.stage_of(key) else {
            return Error::internal("a match is in no stage");
        };
        let event = &record.events[at.event];
        Code::HasScores.because(message!(
            "entry_has_scores",
            "Entry {entry}, {name}, has scores in stage {stage} of {event} that would no longer fit. Clear them first.",
            entry,
            name = quoted(record.entry_name(&event.entries[entry]).as_str()),
            stage = at.stage,
            event = quoted(event.settings.name.as_str())
        ))
    }

    /// Stores one of the tournament's matches, and copies its scores. One that holds no game is deleted.
    pub(super) fn save_match(
        &mut self,
        tx: &mut Transaction,
        key: PageKey,
        mut scores: MatchScores,
        old: Option<&MatchRecord>,
        mut new: MatchRecord,
    ) -> Result<()> {
        if new.games().all(|game| game.presence == Presence::Skipped && !game.play.has_scores()) {
            self.tournament.remove_match(key, scores.id);
            old.map(|old| old.check_may_reopen(self.authority)).transpose()?;
            return delete_matches(tx, old.map(|old| old.id));
        }
        match old {
            // The callers have checked what a token may do, and a typed score reopens nothing.
            Some(old) => new = store_match(tx, old, new, Authority::Key)?,
            None => {
                new.sync_games();
                tx.put(new.clone());
            }
        }
        scores.copy_scores(&new);
        self.tournament.put_match(key, scores);
        Ok(())
    }
}
