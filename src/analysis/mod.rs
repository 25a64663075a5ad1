//! What can be worked out from the rules: simulated games, exact odds and statistics.

mod distribution;
mod graph;
mod groups;
mod match_odds;
mod model;
mod needs;
mod odds;
mod series;
mod simulate;
mod skill;
mod stats;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use groups::{GroupTally, GroupedStats};
pub(crate) use match_odds::MatchOdds;
pub(crate) use model::{Model, ModelAverage, ModelKind};
pub(crate) use odds::Odds;
pub(crate) use simulate::{MAX_SEED, simulate};
pub(crate) use stats::{Stats, Tally};
