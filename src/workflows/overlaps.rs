//! Finds the days on which a file and the store both have games of a bowler, but not the same ones.
//!
//! A row's id is made from its content. So a corrected row, or a night that was typed by hand first,
//! looks like a new game, and only its day shows that it may not be.

use std::{
    collections::{BTreeMap, BTreeSet, HashSet},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use chrono::NaiveDate;
use compact_str::CompactString;
use futures_util::TryStreamExt;
use serde::Deserialize;
use smallvec::SmallVec;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::Result,
    files::import::{Batch, MAX_LISTED, Overlap},
    games::GameRecord,
    store::{Kind, Search, Store, Term},
    values::{Date, Zone},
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

/// A stored game as it was when its day was compared with the file.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct SeenGame {
    pub id: Uuid,
    version: u32,
}

impl SeenGame {
    pub(super) fn of(game: &GameRecord) -> Self {
        Self { id: game.id, version: game.version }
    }
}

/// A date and a folded name.
type DayKey = (NaiveDate, CompactString);

/// One bowler's day. A file may have 200,000 of these, so a short day allocates nothing.
#[derive(Default)]
struct Day {
    /// The indexes of the file's games.
    in_file: SmallVec<[usize; 3]>,
    /// The scores of all the stored games, the newest first.
    stored_scores: SmallVec<[u16; 8]>,
    overlaps: bool,
}

/// The days on which a file has games.
pub(super) struct FileDays {
    zone: Zone,
    days: BTreeMap<DayKey, Day>,
    ids: HashSet<Uuid>,
    searches: Vec<Search>,
}

impl FileDays {
    pub(super) fn of(batch: &Batch, zone: Zone) -> Self {
        let mut days = BTreeMap::<_, Day>::new();
        for (index, (game, source)) in batch.games().enumerate() {
            if let Some(key) = day_key(game, zone).filter(|_| source.has_date) {
                days.entry(key).or_default().in_file.push(index);
            }
        }
        let ids = batch.games.iter().map(|game| game.id).collect();
        Self { zone, searches: searches(&days, batch), days, ids }
    }

    /// Finds out which of the days overlap, and returns the stored games on them that the file lacks.
    pub(super) async fn compare_with(&mut self, store: &Arc<Store>) -> Result<Vec<SeenGame>> {
        let mut only_stored = Vec::new();
        for search in std::mem::take(&mut self.searches) {
            let mut stored = pin!(store.list::<GameRecord>(search, usize::MAX));
            while let Some(games) = stored.try_next().await? {
                for (_, game) in games.iter().filter(|(_, game)| game.match_id.is_none()) {
                    let key = day_key(game, self.zone);
                    let Some(day) = key.and_then(|key| self.days.get_mut(&key)) else { continue };
                    day.stored_scores.push(game.play.score());
                    if !self.ids.contains(&game.id) {
                        day.overlaps = true;
                        only_stored.push(SeenGame::of(game));
                    }
                }
            }
        }
        Ok(only_stored)
    }

    fn overlaps(&self) -> impl Iterator<Item = (&DayKey, &Day)> {
        self.days.iter().filter(|(_, day)| day.overlaps)
    }

    /// The indexes of the file's games on the days that overlap.
    pub(super) fn games_on_overlaps(&self) -> impl Iterator<Item = usize> {
        self.overlaps().flat_map(|(_, day)| day.in_file.iter().copied())
    }

    /// Describes the earliest days that overlap for the import's report, and counts them all.
    pub(super) fn describe_overlaps(&self, batch: &Batch) -> (Vec<Overlap>, usize) {
        let describe = |(&(date, _), day): (&DayKey, &Day)| {
            let mut games = Vec::from_iter(day.in_file.iter().map(|&index| &batch.games[index]));
            games.sort_by_key(|game| (game.started_at, game.number));
            Some(Overlap {
                bowler: games.first()?.bowler.clone()?,
                date: Date(date),
                stored_scores: day.stored_scores.iter().rev().copied().collect(),
                file_scores: games.iter().map(|game| game.play.score()).collect(),
            })
        };
        (self.overlaps().take(MAX_LISTED).filter_map(describe).collect(), self.overlaps().count())
    }
}

fn day_key(game: &GameRecord, zone: Zone) -> Option<DayKey> {
    game.credited_to().map(|name| (game.day(zone), name.folded().into()))
}

/// Searches that together find every stored game that could be on one of these days.
fn searches(days: &BTreeMap<DayKey, Day>, batch: &Batch) -> Vec<Search> {
    let starts =
        || days.values().flat_map(|day| &day.in_file).map(|&index| batch.games[index].started_at);
    let (Some(first), Some(last)) = (starts().min(), starts().max()) else { return Vec::new() };
    let search = |terms| {
        Search::new(Kind::Game, terms).started_between(first.minus(MARGIN), Some(last.plus(MARGIN)))
    };
    let names = BTreeSet::from_iter(days.keys().map(|(_, name)| name));
    if names.len() > MAX_SEPARATE_LISTS {
        return vec![search(Vec::new())];
    }
    names.into_iter().map(|name| search(vec![Term::bowler_by_folded(Kind::Game, name)])).collect()
}
