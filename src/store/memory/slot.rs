use uuid::Uuid;

use crate::{
    games::{GameRecord, Play},
    store::codec::Row,
    values::{Name, Time},
};

/// A row as the map holds it. Most rows of a large store are plain games, which take less room this way.
pub(super) enum Slot {
    PlainGame { bowler: Option<Name>, started_at: Time, version: u32, play: Play },
    Other(Box<Row>),
}

impl Slot {
    pub(super) fn pack(row: Row) -> Self {
        if let Row::Game(GameRecord { id, bowler, started_at, version, play, .. }) = &row {
            let (bowler, play) = (bowler.clone(), play.clone());
            let plain =
                Self::PlainGame { bowler, started_at: *started_at, version: *version, play };
            if plain.unpack(*id) == row {
                return plain;
            }
        }
        Self::Other(Box::new(row))
    }

    pub(super) fn unpack(&self, id: Uuid) -> Row {
        match self {
            Self::PlainGame { bowler, started_at, version, play } => Row::Game(GameRecord {
                version: *version,
                ..GameRecord::new(id, bowler.clone(), *started_at, play.clone())
            }),
            Self::Other(row) => Row::clone(row),
        }
    }
}
