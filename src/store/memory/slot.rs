use std::num::NonZeroU32;

use uuid::Uuid;

use crate::{
    games::{GameRecord, Play},
    store::codec::Row,
    values::{Name, Tags, Time},
};

/// A row as the map holds it. Most rows of a large store are plain games, which take less room this way.
pub(super) enum Slot {
    PlainGame {
        bowler: Option<Name>,
        started_at: Time,
        number: Option<NonZeroU32>,
        tags: Tags,
        version: u32,
        play: Play,
    },
    Other(Box<Row>),
}

impl Slot {
    pub(super) fn pack(row: Row) -> Self {
        if let Row::Game(game) = &row {
            let &GameRecord { id, started_at, number, version, .. } = game;
            let (bowler, tags, play) = (game.bowler.clone(), game.tags.clone(), game.play.clone());
            let plain = Self::PlainGame { bowler, started_at, number, tags, version, play };
            if plain.unpack(id) == row {
                return plain;
            }
        }
        Self::Other(Box::new(row))
    }

    pub(super) fn unpack(&self, id: Uuid) -> Row {
        match self {
            Self::PlainGame { bowler, started_at, number, tags, version, play } => {
                Row::Game(GameRecord {
                    number: *number,
                    tags: tags.clone(),
                    version: *version,
                    ..GameRecord::new(id, bowler.clone(), *started_at, play.clone())
                })
            }
            Self::Other(row) => Row::clone(row),
        }
    }
}
