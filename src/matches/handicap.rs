//! What a bowler's game is worth to their side.

use crate::{
    games::GameRecord,
    matches::{Bowler, MatchRecord},
    values::Decimal,
};

/// How far below their average an absent bowler is scored.
const BLIND_PENALTY: u16 = 10;

impl MatchRecord {
    /// In whole numbers throughout: in floating point, 70% of 90 falls just short of 63.
    pub(crate) fn handicap(&self, bowler: &Bowler) -> u16 {
        let by_formula = self.handicap_formula.zip(bowler.average).map(|(formula, average)| {
            formula.basis.0.saturating_sub(average.floor()) * formula.percent.0 / 100
        });
        bowler.handicap.map(|own| own.0).or(by_formula).unwrap_or(0)
    }
}

impl Bowler {
    /// One of their games, before handicap.
    pub(crate) fn scratch(&self, game: &GameRecord) -> u16 {
        let average = self.average.filter(|_| game.absent).map(Decimal::floor);
        average.map_or_else(|| game.game.score(), |average| average.saturating_sub(BLIND_PENALTY))
    }
}
