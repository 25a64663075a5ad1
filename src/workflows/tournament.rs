//! Loading and changing a tournament, and keeping its results in step with its matches.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::matches::delete_matches;
use crate::{
    error::Result,
    matches::MatchRecord,
    store::Transaction,
    tournaments::{
        Cell, MatchScores, PageKey, ReplacedScore, ResultsPage, StageId, Tournament,
        TournamentEffects, TournamentRecord,
    },
    values::{Authority, EventNumber},
};

/// Loads a tournament with all of its results, but none of its matches.
pub(crate) fn load_tournament(tx: &Transaction, id: Uuid) -> Result<Tournament> {
    let record: TournamentRecord = tx.get(id)?;
    let events = record.event_numbers();
    with_results(tx, record, events)
}

/// Loads a tournament with only the results that one of its events ranks. `number` came in the URL's path.
pub(crate) fn load_event(
    tx: &Transaction,
    id: Uuid,
    number: usize,
) -> Result<(Tournament, EventNumber)> {
    let record: TournamentRecord = tx.get(id)?;
    let event = record.event_in_path(number)?;
    let sources = record.sources(event);
    Ok((with_results(tx, record, sources)?, event))
}

fn with_results(
    tx: &Transaction,
    record: TournamentRecord,
    events: impl IntoIterator<Item = EventNumber>,
) -> Result<Tournament> {
    let keys = events.into_iter().flat_map(|event| record.pages_of(event));
    let keys = BTreeMap::from_iter(keys.map(|key| (key.id(record.id), key)));
    let found = tx.find_all::<ResultsPage>(keys.keys().copied())?;
    Ok(Tournament { pages: found.into_iter().map(|page| (keys[&page.id], page)).collect(), record })
}

/// A tournament that is being changed. It and its results are stored only by [`Self::save`].
pub(crate) struct TournamentEdit {
    pub tournament: Tournament,
    pub(super) original: Tournament,
    pub(super) authority: Authority,
    pub(super) replaced_scores: Vec<ReplacedScore>,
}

impl TournamentEdit {
    /// `authority` is what the request was made with. A token uses only the lanes that the key gave it.
    pub(crate) fn begin(tx: &Transaction, id: Uuid, authority: Authority) -> Result<Self> {
        let tournament = load_tournament(tx, id)?;
        Ok(Self {
            original: tournament.clone(),
            tournament,
            authority,
            replaced_scores: Vec::new(),
        })
    }

    /// Checks the tournament, refreshes the matches that the changes affect, and stores it all. For a dry run
    /// it also returns what has changed, and the caller then discards the writes.
    pub(crate) fn save(
        mut self,
        tx: &mut Transaction,
        is_dry_run: bool,
    ) -> Result<(Tournament, Option<TournamentEffects>)> {
        if self.tournament.record != self.original.record {
            self.tournament.record.check()?;
            self.original.check_withdrawals(&self.tournament.record)?;
            self.refresh_matches(tx)?;
            self.close_forfeited_matches(tx)?;
        }
        let Self { mut tournament, original, replaced_scores, .. } = self;
        let Tournament { record, pages } = &mut tournament;
        let mut live_pages =
            Vec::from_iter(record.event_numbers().flat_map(|event| record.pages_of(event)));
        live_pages.sort_unstable();
        for (key, page) in std::mem::take(pages) {
            match original.pages.get(&key) {
                _ if live_pages.binary_search(&key).is_err() => tx.remove(page),
                Some(old) => _ = pages.insert(key, tx.replace(old, page)),
                None => {
                    tx.put(pages.entry(key).or_insert(ResultsPage { version: 1, ..page }).clone())
                }
            }
        }
        if *record != original.record {
            record.version += 1;
            tx.put(record.clone());
        }
        let effects =
            is_dry_run.then(|| TournamentEffects::between(&original, &tournament, replaced_scores));
        Ok((tournament, effects))
    }

    /// Removes an event with its matches, whatever scores they have.
    pub(crate) fn delete_event(&mut self, tx: &mut Transaction, event: EventNumber) -> Result<()> {
        let mut matches = Vec::new();
        for at in self.tournament.record.stages_of(event) {
            matches.extend(
                self.tournament.matches_in(at).map(|(key, scores)| (at, key, scores.clone())),
            );
        }
        let ids = Vec::from_iter(matches.iter().map(|(.., scores)| scores.id));
        for ((at, key, scores), mut record) in
            matches.into_iter().zip(tx.get_all::<MatchRecord>(ids.clone())?)
        {
            record.check_may_reopen(self.authority)?;
            for own in &scores.entries {
                for spanned in scores.games_of(own.entry) {
                    self.note_replaced(
                        at,
                        own.entry,
                        spanned.game,
                        spanned.within(&mut record)?,
                        None,
                    );
                }
            }
            self.tournament.remove_match(key, scores.id);
        }
        delete_matches(tx, ids)?;
        self.tournament.record.remove_event(event)
    }
}

/// Deletes a tournament with all of its matches.
pub(crate) fn delete_tournament(tx: &mut Transaction, tournament: Tournament) -> Result<()> {
    delete_matches(tx, tournament.matches().map(|(_, scores)| scores.id))?;
    tournament.pages.into_values().for_each(|page| tx.remove(page));
    tx.remove(tournament.record);
    Ok(())
}

/// Tells a tournament that one of its matches has been saved. Most balls end no game, and so read nothing here.
pub(super) fn copy_scores(
    tx: &mut Transaction,
    id: Uuid,
    key: PageKey,
    old: &MatchRecord,
    new: &MatchRecord,
) -> Result<()> {
    let mut changed_cells = old
        .games()
        .zip(new.games())
        .filter(|(before, after)| before.version != after.version)
        .map(|(before, after)| (Cell::of(old, before), Cell::of(new, after)))
        .filter(|(before, after)| before != after)
        .peekable();
    if changed_cells.peek().is_none() {
        return Ok(());
    }
    if changed_cells.any(|(before, _)| before.score().is_some()) {
        check_correction(tx, id, key, new)?;
    }
    change_page(tx, id, key, |matches| copy_into(matches, new))
}

fn copy_into(matches: &mut [MatchScores], record: &MatchRecord) {
    let own = matches.iter_mut().filter(|scores| scores.id == record.id);
    own.for_each(|scores| scores.copy_scores(record));
}

/// Refuses a change to a finished score that would move a game into another round of a knockout.
fn check_correction(tx: &Transaction, id: Uuid, key: PageKey, new: &MatchRecord) -> Result<()> {
    let record: TournamentRecord = tx.get(id)?;
    let is_knockout = |at: &StageId| record.events[at.event].stages[at.stage].rules.is_knockout();
    let Some(at) = record.stage_of(key).filter(is_knockout) else { return Ok(()) };
    let before = with_results(tx, record, [at.event])?;
    let mut after = before.clone();
    if let Some(page) = after.pages.get_mut(&key) {
        copy_into(&mut page.matches, new);
    }
    before.check_moves_no_game(at, &after)
}

/// Tells a tournament that one of its matches was deleted.
pub(super) fn forget_match(
    tx: &mut Transaction,
    id: Uuid,
    key: PageKey,
    match_id: Uuid,
) -> Result<()> {
    change_page(tx, id, key, |matches| matches.retain(|scores| scores.id != match_id))
}

fn change_page(
    tx: &mut Transaction,
    id: Uuid,
    key: PageKey,
    change: impl FnOnce(&mut Vec<MatchScores>),
) -> Result<()> {
    let mut page: ResultsPage = tx.get(key.id(id))?;
    change(&mut page.matches);
    page.version += 1;
    tx.put(page);
    Ok(())
}
