//! All that the one lock guards.

use std::collections::{BTreeMap, HashMap};

use uuid::Uuid;

use super::{
    index::{Index, Listing},
    slot::Slot,
};
use crate::{
    error::{Code, Result},
    games::GameRecord,
    matches::MatchRecord,
    record::{Record, Target},
    store::{Filter, Position, diff::Diff},
    values::Name,
};

/// Bounds the memory that a huge `--max-games` takes before any game is stored.
const MOST_SIZED_AHEAD: usize = 10_000_000;

#[derive(Default)]
pub(super) struct Tables {
    /// Every game. Those of a match are in `matches` too, so that either is one look-up away.
    games: HashMap<Uuid, Box<Slot>>,
    /// A tree, which never has to stop and resize.
    matches: BTreeMap<Uuid, MatchRecord>,
    game_index: Index,
    match_index: Index,
    pub max_games: usize,
    /// Room promised to imports under way, which must not fail half way.
    pub reserved: usize,
}

impl Tables {
    pub(super) fn new(max_games: usize) -> Self {
        // Resizing a large map would hold the write lock for a tenth of a second.
        let games = HashMap::with_capacity(max_games.min(MOST_SIZED_AHEAD));
        Self { games, max_games, ..Self::default() }
    }

    pub(super) fn has(&self, target: Target) -> bool {
        match target {
            Target::Game(id) => self.games.contains_key(&id),
            Target::Match(id) => self.matches.contains_key(&id),
        }
    }

    pub(super) fn game(&self, id: Uuid) -> Result<GameRecord> {
        self.games.get(&id).map(|slot| slot.unpack(id)).ok_or_else(|| Target::Game(id).missing())
    }

    pub(super) fn get_match(&self, id: Uuid) -> Result<MatchRecord> {
        self.matches.get(&id).cloned().ok_or_else(|| Target::Match(id).missing())
    }

    /// The target, or the match that it is part of.
    pub(super) fn whole(&self, target: Target) -> Result<Record> {
        match target {
            Target::Match(id) => self.get_match(id).map(Record::Match),
            Target::Game(id) => match self.game(id)? {
                GameRecord { match_id: Some(id), .. } => self.whole(Target::Match(id)),
                game => Ok(Record::Game(game)),
            },
        }
    }

    pub(super) fn games(&self, filter: &Filter) -> Result<Vec<GameRecord>> {
        self.game_index.page(filter).into_iter().map(|id| self.game(id)).collect()
    }

    pub(super) fn matches(&self, filter: &Filter) -> Result<Vec<MatchRecord>> {
        self.match_index.page(filter).into_iter().map(|id| self.get_match(id)).collect()
    }

    pub(super) fn check_room(&self, more: usize) -> Result<()> {
        if self.games.len() + self.reserved + more <= self.max_games {
            return Ok(());
        }
        Err(Code::StoreFull.because(format!(
            "The store is limited to {} games. Delete some, or raise --max-games.",
            self.max_games
        )))
    }

    pub(super) fn apply(&mut self, diff: &Diff) -> Result<()> {
        self.check_room(diff.added.len())?;
        for game in diff.added.iter().chain(diff.changed.iter().map(|(_, new)| new)) {
            self.set_game(game.id, Some(game));
        }
        for &id in &diff.removed {
            self.set_game(id, None);
        }
        if let Some((id, new)) = diff.matched {
            let old = match new {
                Some(new) => self.matches.insert(id, new.clone()),
                None => self.matches.remove(&id),
            };
            self.match_index.replace(old.as_ref().map(match_listing), new.map(match_listing));
        }
        Ok(())
    }

    pub(super) fn set_game(&mut self, id: Uuid, new: Option<&GameRecord>) {
        // Not `insert`, which makes room for one more even when it only replaces.
        let old = match (new.map(Slot::pack), self.games.get_mut(&id)) {
            (Some(new), Some(slot)) => Some(std::mem::replace(&mut **slot, new)),
            (Some(new), None) => self.games.insert(id, Box::new(new)).map(|slot| *slot),
            (None, _) => self.games.remove(&id).map(|slot| *slot),
        };
        let old = old.map(|slot| slot.unpack(id));
        self.game_index.replace(old.as_ref().map(game_listing), new.map(game_listing));
    }
}

fn game_listing(game: &GameRecord) -> Listing<Option<&Name>> {
    let position = Position::new(game.started_at, game.id);
    Listing { position, status: game.status(), bowlers: game.bowler.as_ref() }
}

fn match_listing(record: &MatchRecord) -> Listing<Vec<&Name>> {
    let bowlers = record.bowlers.iter().map(|bowler| &bowler.name).collect();
    Listing {
        position: Position::new(record.started_at, record.id),
        status: record.status(),
        bowlers,
    }
}
