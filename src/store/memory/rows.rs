//! The rows by their keys.

use std::{collections::HashMap, num::NonZeroU32};

use strum::VariantArray;
use uuid::Uuid;

use crate::{
    games::{GameRecord, Play},
    store::{Key, Kind, codec::Row},
    values::{Name, Tags, Time},
};

/// The values are boxed, since up to half of a map's places stand empty.
type Map<T> = HashMap<Uuid, Box<T>>;

#[derive(Default)]
pub(super) struct Rows {
    /// Most rows of a large store. Apart, they take less room, and are not in the way of a match's games.
    plain_games: Map<PlainGame>,
    /// A map for each kind.
    others: [Map<Row>; Kind::VARIANTS.len()],
}

impl Rows {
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

    /// `None` deletes.
    pub(super) fn set(&mut self, key: Key, mut row: Option<Row>) {
        if key.kind == Kind::Game {
            let plain = row.as_ref().and_then(PlainGame::pack);
            row = row.filter(|_| plain.is_none());
            set(&mut self.plain_games, key.id, plain);
        }
        set(&mut self.others[key.kind as usize], key.id, row);
    }
}

fn set<T>(map: &mut Map<T>, id: Uuid, new: Option<T>) {
    match (new, map.get_mut(&id)) {
        // Not `insert`, which may grow a full map even when it only replaces.
        (Some(new), Some(old)) => **old = new,
        (Some(new), None) => drop(map.insert(id, Box::new(new))),
        (None, Some(_)) => {
            map.remove(&id);
            if map.len() < map.capacity() / 8 {
                map.shrink_to_fit();
            }
        }
        (None, None) => {}
    }
}

/// A game that has nothing but these.
struct PlainGame {
    bowler: Option<Name>,
    started_at: Time,
    number: Option<NonZeroU32>,
    tags: Tags,
    version: u32,
    play: Play,
}

impl PlainGame {
    fn pack(row: &Row) -> Option<Self> {
        let Row::Game(game) = row else { return None };
        let &GameRecord { id, started_at, number, version, .. } = game;
        let (bowler, tags, play) = (game.bowler.clone(), game.tags.clone(), game.play.clone());
        let plain = Self { bowler, started_at, number, tags, version, play };
        (plain.unpack(id) == *game).then_some(plain)
    }

    fn unpack(&self, id: Uuid) -> GameRecord {
        GameRecord {
            number: self.number,
            tags: self.tags.clone(),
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
    fn a_game_is_held_once_as_it_stops_and_starts_being_plain() {
        let plain = GameRecord::new(Uuid::new_v4(), None, Time::now(), Game::new(Rules::Standard));
        let seeded = GameRecord { seed: Some(7), ..plain.clone() };
        let (mut rows, key) = (Rows::default(), Kind::Game.key(plain.id));
        for game in [Some(&plain), Some(&seeded), Some(&plain), None, Some(&seeded), None] {
            let row = game.cloned().map(Row::Game);
            rows.set(key, row.clone());
            assert_eq!(rows.get(key), row);
            assert_eq!((rows.has(key), rows.game_count()), (row.is_some(), row.iter().count()));
            assert!(!rows.has(Kind::Match.key(key.id)));
        }
    }
}
