//! How a match turns games into pins and points.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    games::Total,
    values::{Bounded, Decimal},
};

pub(crate) type Points = Decimal<0, 1000>;
pub(crate) type Pins = Total;

#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
pub(crate) struct Settings {
    #[schema(required)]
    pub handicap_formula: Option<HandicapFormula>,
    pub point_values: PointValues,
    /// What a blind takes off the average.
    pub blind_deduction: u16,
    /// A vacant seat's score, and the average for its handicap.
    pub vacancy_score: u16,
    /// A side with fewer bowlers in a game forfeits it.
    pub legal_lineup: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            handicap_formula: None,
            point_values: PointValues::default(),
            blind_deduction: 10,
            vacancy_score: 120,
            legal_lineup: 0,
        }
    }
}

/// A handicap of `percent` of the pins by which an average falls short of `basis`.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HandicapFormula {
    #[schema(value_type = u16, maximum = 300)]
    basis: Pins,
    #[schema(value_type = u16, maximum = 100)]
    percent: Bounded<u16, 0, 100>,
    /// The most that it gives one bowler.
    #[schema(value_type = Option<u16>, maximum = 300)]
    max: Option<Pins>,
}

impl HandicapFormula {
    /// This uses integers throughout, because in floating point 70% of 90 is just under 63.
    pub(crate) fn handicap(self, average: u16) -> u16 {
        let handicap = self.basis.0.saturating_sub(average) * self.percent.0 / 100;
        self.max.map_or(handicap, |max| handicap.min(max.0))
    }
}

/// The points for winning each game, and for the most pins in the series.
#[derive(Clone, Copy, Debug, PartialEq, Hash, Serialize, Deserialize, ToSchema)]
pub(crate) struct PointValues {
    #[schema(value_type = f64)]
    pub game: Points,
    #[schema(value_type = f64)]
    pub series: Points,
    /// In a match of two sides, the points for beating the opposing bowler in the same position in
    /// one game. `bowler_series` is the same for the series.
    #[schema(value_type = f64)]
    pub bowler_game: Points,
    #[schema(value_type = f64)]
    pub bowler_series: Points,
}

impl PointValues {
    /// The most points that a lineup of that size can win in that many games. `with_series` adds the
    /// points for the series.
    pub(crate) fn at_stake(self, lineup_size: usize, games: usize, with_series: bool) -> f64 {
        let per_game = self.game.0 + lineup_size as f64 * self.bowler_game.0;
        let series = self.series.0 + lineup_size as f64 * self.bowler_series.0;
        games as f64 * per_game + if with_series { series } else { 0.0 }
    }
}

impl Default for PointValues {
    fn default() -> Self {
        Self {
            game: Decimal(1.0),
            series: Decimal(1.0),
            bowler_game: Decimal(0.0),
            bowler_series: Decimal(0.0),
        }
    }
}
