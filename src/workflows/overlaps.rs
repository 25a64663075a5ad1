//! Finds the days on which a file and the store both have games of a bowler, but not the same ones.
//!
//! A row's id is made from its content. So a corrected row, or a night that was typed by hand first,
//! looks like a new game, and only its day shows that it may not be.

use std::{
    collections::{BTreeMap, HashSet},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use chrono::NaiveDate;
use futures_util::TryStreamExt;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::Result,
    files::import::{Batch, Overlap},
    games::GameRecord,
    store::{Kind, Search, Store, Term},
    values::{Date, Time, Zone},
};

/// With more bowlers than this, one pass over everybody's games is quicker than a list for each.
const MAX_SEPARATE_LISTS: usize = 100;
/// A game's day can lie this far from its start time, when its plain date is from a distant time zone.
const MARGIN: Duration = Duration::from_secs(3 * 24 * 60 * 60);

#[derive(Clone, Copy, Default, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OverlapChoice {
    #[default]
    Add,
    Skip,
    Replace,
}

/// One bowler's day that overlaps.
#[derive(Default)]
pub(super) struct Day {
    /// The indexes of the file's games.
    pub in_file: Vec<usize>,
    /// The stored games whose ids are not in the file.
    pub only_stored: Vec<GameRecord>,
    /// The scores of all the stored games, the newest first.
    stored_scores: Vec<u16>,
}

/// By folded name and date.
pub(super) type Days = BTreeMap<(String, NaiveDate), Day>;

pub(super) async fn find(store: &Arc<Store>, batch: &Batch, zone: Zone) -> Result<Days> {
    let mut days = Days::new();
    for (index, (game, source)) in batch.games().enumerate() {
        if let Some(name) = game.credited_to().filter(|_| source.has_date) {
            days.entry((name.folded(), game.day(zone))).or_default().in_file.push(index);
        }
        // A file may have 200,000 games, and this thread also serves balls.
        if index % 1000 == 0 {
            tokio::task::yield_now().await;
        }
    }
    let file_ids = HashSet::<_>::from_iter(batch.games.iter().map(|game| game.id));
    for search in searches(&days, batch) {
        let mut stored = pin!(store.list::<GameRecord>(search, usize::MAX));
        while let Some(games) = stored.try_next().await? {
            for (_, game) in games.into_iter().filter(|(_, game)| game.match_id.is_none()) {
                let key = game.credited_to().map(|name| (name.folded(), game.day(zone)));
                let Some(day) = key.and_then(|key| days.get_mut(&key)) else { continue };
                day.stored_scores.push(game.play.score());
                if !file_ids.contains(&game.id) {
                    day.only_stored.push(game);
                }
            }
        }
    }
    days.retain(|_, day| !day.only_stored.is_empty());
    Ok(days)
}

/// Searches that together find every stored game that could be on one of these days.
fn searches(days: &Days, batch: &Batch) -> Vec<Search> {
    let starts =
        || days.values().flat_map(|day| &day.in_file).map(|&index| batch.games[index].started_at);
    let (Some(first), Some(last)) = (starts().min(), starts().max()) else { return Vec::new() };
    let from = Time::from_millis(first.millis() - MARGIN.as_millis() as i64);
    let search =
        |terms| Search::new(Kind::Game, terms).started_between(from, Some(last.plus(MARGIN)));
    let mut names = Vec::from_iter(days.keys().map(|(name, _)| name));
    names.dedup();
    if names.len() > MAX_SEPARATE_LISTS {
        return vec![search(Vec::new())];
    }
    names.into_iter().map(|name| search(vec![Term::bowler_by_folded(Kind::Game, name)])).collect()
}

/// Describes the days for the import's report, in the order of their dates.
pub(super) fn describe(days: &Days, batch: &Batch) -> Vec<Overlap> {
    let overlap = |(&(_, date), day): (&(String, NaiveDate), &Day)| {
        let mut games = Vec::from_iter(day.in_file.iter().map(|&index| &batch.games[index]));
        games.sort_by_key(|game| (game.started_at, game.number));
        Some(Overlap {
            bowler: games.first()?.bowler.clone()?,
            date: Date(date),
            stored_scores: day.stored_scores.iter().rev().copied().collect(),
            file_scores: games.iter().map(|game| game.play.score()).collect(),
        })
    };
    let mut overlaps = Vec::from_iter(days.iter().filter_map(overlap));
    overlaps.sort_by_key(|overlap| overlap.date);
    overlaps
}
