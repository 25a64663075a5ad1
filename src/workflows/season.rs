//! Changing a league, and carrying the change through its season.
//!
//! A corrected score in week 3 changes an average, which changes handicaps and perhaps points in
//! every later week. [`SeasonEdit::save`] works all of that out in the same transaction.

use uuid::Uuid;

use super::matches::delete_matches;
use crate::{
    error::Result,
    leagues::{Accounts, Effects, LeagueRecord, MatchSummary, Season, WeekResults},
    matches::MatchRecord,
    store::{Record, Transaction},
    values::{Authority, WeekNumber},
};

/// Loads a league and its weekly results, but none of its matches.
pub(crate) fn load_season(tx: &Transaction, id: Uuid) -> Result<Season> {
    let league: LeagueRecord = tx.get(id)?;
    let results =
        tx.get_all(league.weeks_with_matches().map(|week| WeekResults::id_of(id, week)))?;
    Ok(Season { week_results: league.weeks_with_matches().zip(results).collect(), league })
}

/// A season that is being changed. The league and its weekly results are stored only by [`Self::save`].
pub(crate) struct SeasonEdit {
    pub season: Season,
    original: Season,
    pub(super) authority: Authority,
}

impl SeasonEdit {
    /// `authority` is what the request was made with. A token gets no new lanes, and reopens nothing
    /// that the key ended.
    pub(crate) fn begin(tx: &Transaction, league_id: Uuid, authority: Authority) -> Result<Self> {
        let season = load_season(tx, league_id)?;
        Ok(Self { original: season.clone(), season, authority })
    }

    /// Begins a change that follows from another, such as a ball's result. It needs none of the key's rights.
    pub(super) fn begin_follow_up(tx: &Transaction, league_id: Uuid) -> Result<Self> {
        Self::begin(tx, league_id, Authority::Token)
    }

    /// Refreshes every match that the changes affect, and then stores the season.
    pub(crate) fn save(mut self, tx: &mut Transaction) -> Result<Season> {
        self.refresh_matches(tx)?;
        let Self { mut season, original, authority } = self;
        season.league.update_given_lanes(&original.league, authority);
        if season == original {
            return Ok(season);
        }
        // A week that lost its last match has no results now, so the old ones are all removed first.
        original.week_results.into_values().for_each(|results| tx.remove(results));
        season.week_results.values().for_each(|results| tx.put(results.clone()));
        if season.league != original.league {
            season.league.raise_version(&original.league);
        }
        season.league.raise_revision();
        tx.put(season.league.clone());
        Ok(season)
    }

    /// Like [`Self::save`]. For a dry run, it also returns what has changed. The caller then discards the
    /// writes, once it has read what it needs.
    pub(crate) fn save_or_preview(
        self,
        tx: &mut Transaction,
        is_dry_run: bool,
    ) -> Result<(Season, Option<Effects>)> {
        let before = is_dry_run.then(|| self.original.clone());
        let season = self.save(tx)?;
        let effects = before.map(|before| Effects::between(&before, &season));
        Ok((season, effects))
    }

    /// Updates each match whose copy of the league's settings, names or averages is out of date.
    pub(super) fn refresh_matches(&mut self, tx: &mut Transaction) -> Result<()> {
        let load = |ids| tx.get_all(ids);
        for (old, mut new) in self.season.refresh_matches(&self.original.league, &load)? {
            // Any game that changed gets a new version. The match keeps its own, because nobody edited it.
            new.raise_version(&old);
            new.version = old.version;
            tx.put_changes(&old, &new);
        }
        Ok(())
    }
}

/// Tells a league that one of its matches, which is already saved, now has this summary.
pub(super) fn propagate_result(
    tx: &mut Transaction,
    league_id: Uuid,
    week: WeekNumber,
    record: &MatchRecord,
    summary: MatchSummary,
) -> Result<()> {
    // Both are requested before either is checked, so that a database fetches them together.
    let league = tx.get::<LeagueRecord>(league_id);
    let results = tx.get::<WeekResults>(WeekResults::id_of(league_id, week));
    let mut league = league?;
    let mut results = results?;

    let has_same_lineup = results.has_same_lineup(&summary);
    results.insert(summary.clone());
    // On an ordinary league night, no other week depends on this one, so the rest of the season
    // need not be loaded.
    if has_same_lineup && !league.may_affect_other_weeks(week) {
        league.raise_revision();
        tx.put(league);
        tx.put(results);
        return Ok(());
    }
    league.check_no_member_in_two_teams(week, &results, &summary)?;
    let mut edit = SeasonEdit::begin_follow_up(tx, league_id)?;
    edit.season.record_match(record);
    edit.save(tx).map(drop)
}

/// Tells a league that one of its matches was deleted.
pub(super) fn remove_result(
    tx: &mut Transaction,
    league_id: Uuid,
    week: WeekNumber,
    match_id: Uuid,
) -> Result<()> {
    let mut edit = SeasonEdit::begin_follow_up(tx, league_id)?;
    edit.season.remove_match(week, match_id);
    edit.save(tx).map(drop)
}

/// Deletes a league with its accounts and all of its matches. Any lanes that they are on become idle.
pub(crate) fn delete_league(tx: &mut Transaction, season: Season) -> Result<()> {
    let league = &season.league;
    let match_ids = league.weeks_with_matches().flat_map(|week| league.match_ids(week));
    delete_matches(tx, match_ids)?;
    season.week_results.into_values().for_each(|results| tx.remove(results));
    if let Some(accounts) = tx.find::<Accounts>(season.league.id)? {
        tx.remove(accounts);
    }
    tx.remove(season.league);
    Ok(())
}
