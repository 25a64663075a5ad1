use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    games::GameRecord,
    scoring::{Rules, Status},
    values::{Bounded, Decimal, Name, RetryKeys, Time},
};

pub(crate) type Average = Decimal<0, 300>;
pub(crate) type Handicap = Bounded<u16, 0, 300>;
pub(crate) type Points = Decimal<0, 1000>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchRecord {
    pub id: Uuid,
    pub name: Option<Name>,
    pub started_at: Time,
    pub version: u32,
    pub rules: Rules,
    pub handicap_formula: Option<HandicapFormula>,
    pub point_values: PointValues,
    /// In lineup order. Each has the same number of games.
    pub bowlers: Vec<Bowler>,
    pub retry_keys: RetryKeys,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bowler {
    pub name: Name,
    pub team: Option<Name>,
    pub average: Option<Average>,
    pub handicap: Option<Handicap>,
    pub games: Vec<GameRecord>,
}

/// A handicap of `percent` of the pins by which an average falls short of `basis`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HandicapFormula {
    #[schema(value_type = u16, maximum = 300)]
    pub basis: Bounded<u16, 0, 300>,
    #[schema(value_type = u16, maximum = 100)]
    pub percent: Bounded<u16, 0, 100>,
}

/// The points for winning each game, and for the most pins in the series.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PointValues {
    #[schema(value_type = f64)]
    pub game: Points,
    #[schema(value_type = f64)]
    pub series: Points,
}

impl Default for PointValues {
    fn default() -> Self {
        Self { game: Decimal(1.0), series: Decimal(1.0) }
    }
}

impl MatchRecord {
    pub(crate) fn game_count(&self) -> usize {
        self.bowlers.first().map_or(0, |bowler| bowler.games.len())
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.bowlers.iter().flat_map(|bowler| &bowler.games)
    }

    pub(crate) fn games_mut(&mut self) -> impl Iterator<Item = &mut GameRecord> {
        self.bowlers.iter_mut().flat_map(|bowler| &mut bowler.games)
    }

    pub(crate) fn status(&self) -> Status {
        if self.games().all(GameRecord::is_finished) {
            Status::Complete
        } else {
            Status::InProgress
        }
    }
}
