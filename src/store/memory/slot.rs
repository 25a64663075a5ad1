use uuid::Uuid;

use crate::{
    games::GameRecord,
    scoring::Game,
    values::{Name, RetryKeys, Time},
};

/// A game as the map holds it: without its id, and with what few games have behind one pointer.
pub(super) struct Slot {
    game: Game,
    bowler: Option<Name>,
    started_at: Time,
    version: u32,
    absent: bool,
    rare: Option<Box<Rare>>,
}

#[derive(Clone, Default, PartialEq)]
struct Rare {
    match_id: Option<Uuid>,
    seed: Option<u64>,
    retry_keys: RetryKeys,
}

impl Slot {
    pub(super) fn pack(record: &GameRecord) -> Self {
        let GameRecord {
            id: _,
            bowler,
            started_at,
            match_id,
            seed,
            version,
            absent,
            game,
            retry_keys,
        } = record.clone();
        let rare = Rare { match_id, seed, retry_keys };
        let rare = (rare != Rare::default()).then(|| Box::new(rare));
        Self { game, bowler, started_at, version, absent, rare }
    }

    pub(super) fn unpack(&self, id: Uuid) -> GameRecord {
        let Rare { match_id, seed, retry_keys } = self.rare.as_deref().cloned().unwrap_or_default();
        let &Self { started_at, version, absent, .. } = self;
        let (bowler, game) = (self.bowler.clone(), self.game.clone());
        GameRecord { id, bowler, started_at, match_id, seed, version, absent, game, retry_keys }
    }
}
