//! The copy that a tournament keeps of its matches' finished scores, so that standings read no games.
//!
//! An entry's games in a stage are numbered in the order in which it bowls them. Each is in at most one
//! match, which is either the entry's own card of typed scores or a match that was made for the lanes. A
//! match skips the games that it spans but does not hold.
//!
//! The serialised field names are part of the storage format.

use std::{collections::BTreeMap, ops::Not};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{StageId, TournamentRecord};
use crate::{
    error::Result,
    games::{GameRecord, Presence},
    matches::MatchRecord,
    scoring::Status,
    values::{EntryNumber, EventNumber, StageNumber},
};

/// A stage's results are split into pages, so that a ball which ends a game rewrites only a small row.
const ENTRIES_ON_A_PAGE: usize = 64;
const PAGES_OF_A_STAGE: usize = EntryNumber::MAX.div_ceil(ENTRIES_ON_A_PAGE);

/// Names a page of results. A match knows its page as the `round` of its owner. Stored rows and matches
/// hold these numbers, so changing how they are made would orphan them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PageKey(pub usize);

impl PageKey {
    fn new(event_key: usize, stage: StageNumber, page: usize) -> Self {
        Self((event_key * StageNumber::MAX + stage.index()) * PAGES_OF_A_STAGE + page)
    }

    fn event_key(self) -> usize {
        self.0 / PAGES_OF_A_STAGE / StageNumber::MAX
    }

    fn stage(self) -> StageNumber {
        StageNumber::from_index(self.0 / PAGES_OF_A_STAGE % StageNumber::MAX)
    }

    /// The id of the page's row.
    pub(crate) fn id(self, tournament_id: Uuid) -> Uuid {
        Uuid::new_v5(&tournament_id, format!("results {}", self.0).as_bytes())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ResultsPage {
    pub id: Uuid,
    pub tournament_id: Uuid,
    pub version: u32,
    pub matches: Vec<MatchScores>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchScores {
    pub id: Uuid,
    /// In the order of the match's bowlers.
    pub entries: Vec<MatchEntry>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub cross_lane: bool,
    /// One for each series of the match, so an entry has as many as it has lists of scores.
    pub lines: Vec<Vec<Cell>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchEntry {
    pub entry: EntryNumber,
    /// How many of the entry's games in the stage come before the match's first.
    pub skip: usize,
    /// The lane on which it starts. A card of typed scores has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<usize>,
}

/// One game of a match, as its tournament sees it. It is stored as a number, to keep pages short.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "i16", into = "i16")]
pub(crate) enum Cell {
    /// The match does not hold this game.
    Elsewhere,
    /// The match holds it, and it has no final score yet.
    Open,
    Score(u16),
}

impl From<i16> for Cell {
    fn from(stored: i16) -> Self {
        match stored {
            ..=-2 => Self::Elsewhere,
            -1 => Self::Open,
            score => Self::Score(score as u16),
        }
    }
}

impl From<Cell> for i16 {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Elsewhere => -2,
            Cell::Open => -1,
            Cell::Score(score) => score as i16,
        }
    }
}

impl Cell {
    /// A game that was cut short counts for its pins, except in a best of, where it may not have been needed.
    pub(crate) fn of(record: &MatchRecord, game: &GameRecord) -> Self {
        match game.status() {
            _ if game.presence != Presence::Bowling => Self::Elsewhere,
            Status::Complete => Self::Score(game.play.score()),
            Status::Abandoned if !record.is_best_of => Self::Score(game.play.score()),
            _ => Self::Open,
        }
    }

    pub(crate) fn score(self) -> Option<u16> {
        if let Self::Score(score) = self { Some(score) } else { None }
    }
}

impl MatchScores {
    pub(crate) fn copy_scores(&mut self, record: &MatchRecord) {
        let lines = record.series_by_number().into_iter();
        self.lines = lines
            .map(|series| series.games.iter().map(|game| Cell::of(record, game)).collect())
            .collect();
    }

    pub(crate) fn is_for_lanes(&self) -> bool {
        self.entries[0].lane.is_some()
    }

    /// Every game that the match spans for that entry.
    pub(crate) fn games_of(&self, entry: EntryNumber) -> impl Iterator<Item = SpannedGame> {
        let line_count = self.lines.len() / self.entries.len();
        let lines = self.lines.iter().enumerate().filter_map(move |(series, cells)| {
            let own = self.entries[series / line_count];
            (own.entry == entry).then_some((series, cells, own.skip))
        });
        lines.flat_map(move |(series, cells, skip)| {
            cells.iter().enumerate().map(move |(in_match, &cell)| SpannedGame {
                line: series % line_count,
                game: skip + in_match,
                series,
                in_match,
                cell,
            })
        })
    }

    /// The games that the match holds for that entry.
    pub(crate) fn held_games(&self, entry: EntryNumber) -> impl Iterator<Item = SpannedGame> {
        self.games_of(entry).filter(|spanned| spanned.cell != Cell::Elsewhere)
    }
}

/// Where one of an entry's games is, in the stage and in a match. The numbers are all indexes.
#[derive(Clone, Copy)]
pub(crate) struct SpannedGame {
    /// Which of the entry's lists of scores it is in.
    pub line: usize,
    pub game: usize,
    series: usize,
    in_match: usize,
    pub cell: Cell,
}

impl SpannedGame {
    pub(crate) fn within(self, record: &mut MatchRecord) -> Result<&mut GameRecord> {
        let id = record.series_by_number()[self.series].games[self.in_match].id;
        record.game_mut(id)
    }
}

/// A tournament with its results. A read may have loaded only the pages of some events.
#[derive(Clone, PartialEq)]
pub(crate) struct Tournament {
    pub record: TournamentRecord,
    pub pages: BTreeMap<PageKey, ResultsPage>,
}

/// The finished scores of one stage.
pub(super) struct StageScores {
    game_limit: usize,
    /// For each entry, its lists of scores one after another. It is empty for one that is in no match.
    by_entry: Vec<Vec<Option<u16>>>,
}

impl StageScores {
    pub(super) fn get(&self, entry: EntryNumber, line: usize, game: usize) -> Option<u16> {
        self.line(entry, line).get(game).copied().flatten()
    }

    /// One of the entry's lists of scores. It may be empty, if the entry has none.
    pub(super) fn line(&self, entry: EntryNumber, line: usize) -> &[Option<u16>] {
        self.by_entry[entry]
            .get(line * self.game_limit..(line + 1) * self.game_limit)
            .unwrap_or_default()
    }

    pub(super) fn has_any(&self, entry: EntryNumber) -> bool {
        self.by_entry[entry].iter().any(Option::is_some)
    }
}

impl TournamentRecord {
    /// A match is on the page of its first entry.
    pub(crate) fn page_of(&self, at: StageId, entry: EntryNumber) -> PageKey {
        PageKey::new(self.events[at.event].key, at.stage, entry.index() / ENTRIES_ON_A_PAGE)
    }

    /// Every page that the event may have.
    pub(crate) fn pages_of(&self, number: EventNumber) -> impl Iterator<Item = PageKey> {
        let event = &self.events[number];
        let count = event.entries.len().div_ceil(ENTRIES_ON_A_PAGE);
        let started =
            StageNumber::up_to(event.stages.len()).filter(|&stage| event.has_started(stage));
        started
            .flat_map(move |stage| (0..count).map(move |page| PageKey::new(event.key, stage, page)))
    }

    /// The stage that a page belongs to, unless that has been removed or has not started.
    pub(crate) fn stage_of(&self, page: PageKey) -> Option<StageId> {
        let index = self.events.iter().position(|event| event.key == page.event_key())?;
        let event = &self.events[index];
        let stage = page.stage();
        (stage.get() <= event.stages.len() && event.has_started(stage))
            .then(|| StageId { event: EventNumber::from_index(index), stage })
    }
}

impl Tournament {
    pub(crate) fn matches(&self) -> impl Iterator<Item = (PageKey, &MatchScores)> {
        self.pages
            .iter()
            .flat_map(|(&key, page)| page.matches.iter().map(move |scores| (key, scores)))
    }

    pub(crate) fn matches_in(&self, at: StageId) -> impl Iterator<Item = (PageKey, &MatchScores)> {
        let first = self.record.page_of(at, EntryNumber::FIRST);
        let pages = self.pages.range(first..PageKey(first.0 + PAGES_OF_A_STAGE));
        pages.flat_map(|(&key, page)| page.matches.iter().map(move |scores| (key, scores)))
    }

    pub(crate) fn matches_of(
        &self,
        at: StageId,
        entry: EntryNumber,
    ) -> impl Iterator<Item = (PageKey, &MatchScores)> {
        self.matches_in(at)
            .filter(move |(_, scores)| scores.entries.iter().any(|own| own.entry == entry))
    }

    /// Adds a match's scores, or replaces those that it had.
    pub(crate) fn put_match(&mut self, key: PageKey, scores: MatchScores) {
        let tournament_id = self.record.id;
        let new_page = || ResultsPage {
            id: key.id(tournament_id),
            tournament_id,
            version: 0,
            matches: Vec::new(),
        };
        let matches = &mut self.pages.entry(key).or_insert_with(new_page).matches;
        match matches.iter_mut().find(|known| known.id == scores.id) {
            Some(known) => *known = scores,
            None => matches.push(scores),
        }
    }

    pub(crate) fn remove_match(&mut self, key: PageKey, id: Uuid) {
        if let Some(page) = self.pages.get_mut(&key) {
            page.matches.retain(|known| known.id != id);
        }
    }

    pub(super) fn scores(&self, at: StageId) -> StageScores {
        let event = &self.record.events[at.event];
        let game_limit = event.game_limit(at.stage);
        let mut by_entry = vec![Vec::new(); event.entries.len()];
        for (_, scores) in self.matches_in(at) {
            for &MatchEntry { entry, .. } in &scores.entries {
                let own = &mut by_entry[entry];
                own.resize(event.line_count() * game_limit, None);
                for spanned in scores.games_of(entry).filter(|spanned| spanned.game < game_limit) {
                    if let Cell::Score(score) = spanned.cell {
                        own[spanned.line * game_limit + spanned.game] = Some(score);
                    }
                }
            }
        }
        StageScores { game_limit, by_entry }
    }

    /// The finished scores of an event's first stage, which are those that other events and side brackets use.
    pub(super) fn first_scores(&self, event: EventNumber) -> StageScores {
        self.scores(StageId { event, stage: StageNumber::FIRST })
    }
}
