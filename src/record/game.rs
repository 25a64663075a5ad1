use uuid::Uuid;

use super::RetryKeys;
use crate::{
    scoring::{Game, Status},
    values::{Name, Time},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    pub id: Uuid,
    pub bowler: Option<Name>,
    pub started_at: Time,
    pub match_id: Option<Uuid>,
    pub seed: Option<u64>,
    pub version: u32,
    pub game: Game,
    pub retry_keys: RetryKeys,
}

impl GameRecord {
    pub(crate) fn new(id: Uuid, bowler: Option<Name>, started_at: Time, game: Game) -> Self {
        let retry_keys = RetryKeys::default();
        Self { id, bowler, started_at, match_id: None, seed: None, version: 1, game, retry_keys }
    }

    pub(crate) fn status(&self) -> Status {
        self.game.status()
    }
}
