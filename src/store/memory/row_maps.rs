//! The hash maps that hold the memory store's rows by key.

use std::{collections::HashMap, num::NonZeroU32};

use strum::VariantArray;
use uuid::Uuid;

use crate::{
    games::{GameRecord, Play},
    store::{Key, Kind, codec::Row},
    values::{Date, Name, Tags, Time},
};

/// The values are boxed, because up to half of a map's buckets are empty and would each waste the
/// size of a whole value.
type Map<T> = HashMap<Uuid, Box<T>>;

#[derive(Default)]
pub(super) struct RowMaps {
    /// Plain games are most of a large store. In a map of their own they take less memory, and the
    /// map that holds the games of matches stays small and fast.
    plain_games: Map<PlainGame>,
    /// All other rows, in one map for each [`Kind`].
    others: [Map<Row>; Kind::VARIANTS.len()],
}

impl RowMaps {
    pub(super) fn game_count(&self) -> usize {
        self.plain_games.len() + self.others[Kind::Game as usize].len()
    }

    pub(super) fn has(&self, key: Key) -> bool {
        self.others[key.kind as usize].contains_key(&key.id) || self.plain_game(key).is_some()
    }

    pub(super) fn get(&self, key: Key) -> Option<Row> {
        match self.others[key.kind as usize].get(&key.id) {
            Some(row) => Some(Row::clone(row)),
            None => self.plain_game(key).map(|game| Row::Game(game.unpack(key.id))),
        }
    }

    fn plain_game(&self, key: Key) -> Option<&PlainGame> {
        self.plain_games.get(&key.id).filter(|_| key.kind == Kind::Game).map(Box::as_ref)
    }

    /// Stores a row, or deletes it if `row` is `None`.
    pub(super) fn set(&mut self, key: Key, mut row: Option<Row>) {
        if key.kind == Kind::Game {
            // A game can start or stop being plain, so it is stored in one map and deleted from the
            // other.
            let plain = row.as_ref().and_then(PlainGame::pack);
            if plain.is_some() {
                row = None;
            }
            set_or_remove(&mut self.plain_games, key.id, plain);
        }
        set_or_remove(&mut self.others[key.kind as usize], key.id, row);
    }
}

fn set_or_remove<T>(map: &mut Map<T>, id: Uuid, new: Option<T>) {
    match (new, map.get_mut(&id)) {
        // `insert` is avoided here, because it may grow a full map even when it only replaces a
        // value.
        (Some(new), Some(old)) => **old = new,
        (Some(new), None) => {
            map.insert(id, Box::new(new));
        }
        (None, Some(_)) => {
            map.remove(&id);
            if map.len() < map.capacity() / 8 {
                map.shrink_to_fit();
            }
        }
        (None, None) => {}
    }
}

/// The compact form of a game whose other fields all have their defaults.
struct PlainGame {
    bowler: Option<Name>,
    started_at: Time,
    plain_date: Option<Date>,
    number: Option<NonZeroU32>,
    import_mark: Option<NonZeroU32>,
    tags: Tags,
    seed: Option<u64>,
    version: u32,
    play: Play,
}

impl PlainGame {
    /// Returns the compact form of a row, if unpacking that gives exactly the same game again.
    fn pack(row: &Row) -> Option<Self> {
        let Row::Game(game) = row else { return None };
        let plain = Self {
            bowler: game.bowler.clone(),
            started_at: game.started_at,
            plain_date: game.plain_date,
            number: game.number,
            import_mark: game.import_mark,
            tags: game.tags.clone(),
            seed: game.seed,
            version: game.version,
            play: game.play.clone(),
        };
        (plain.unpack(game.id) == *game).then_some(plain)
    }

    fn unpack(&self, id: Uuid) -> GameRecord {
        GameRecord {
            plain_date: self.plain_date,
            number: self.number,
            import_mark: self.import_mark,
            tags: self.tags.clone(),
            seed: self.seed,
            version: self.version,
            ..GameRecord::new(id, self.bowler.clone(), self.started_at, self.play.clone())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scoring::{Game, Rules};

    #[test]
    fn a_simulated_game_has_the_compact_form() {
        let game = GameRecord::new(Uuid::new_v4(), None, Time::now(), Game::new(Rules::Standard));
        assert!(PlainGame::pack(&Row::Game(GameRecord { seed: Some(7), ..game })).is_some());
    }

    #[test]
    fn a_game_is_held_once_as_it_stops_and_starts_being_plain() {
        let plain = GameRecord::new(Uuid::new_v4(), None, Time::now(), Game::new(Rules::Standard));
        let guest = GameRecord { is_guest: true, ..plain.clone() };
        let mut rows = RowMaps::default();
        let key = Kind::Game.key(plain.id);
        for game in [Some(&plain), Some(&guest), Some(&plain), None, Some(&guest), None] {
            let row = game.cloned().map(Row::Game);
            rows.set(key, row.clone());
            assert_eq!(rows.get(key), row);
            assert_eq!(rows.has(key), row.is_some());
            assert_eq!(rows.game_count(), usize::from(row.is_some()));
            assert!(!rows.has(Kind::Match.key(key.id)));
        }
    }
}
