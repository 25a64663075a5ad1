//! Works out exact odds, simulated games and a bowler's statistics.
//!
//! [`model`] describes a bowler as a mix of skill levels, and [`skill`] gives the chance of each
//! ball at one level. [`simulate`](mod@simulate) plays random games with those chances.
//!
//! The odds use no sampling. [`graph`] lists every state that a game can reach, and the model sums
//! over them to get a [`distribution`] of final scores, which [`odds`] and [`match_odds`] turn into
//! replies. For a target score, [`needs`] finds the easiest finish and [`summary`] puts it in words.
//!
//! Statistics use no model. [`stats`] counts what happened in stored games, [`series`] finds the
//! high series, and [`groups`] splits the counts by a tag.

mod distribution;
mod graph;
mod groups;
mod leaders;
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
pub(crate) use leaders::{LeaderTally, Leaders};
pub(crate) use match_odds::MatchOdds;
pub(crate) use model::{Model, ModelAverage, ModelKind};
pub(crate) use odds::Odds;
pub(crate) use simulate::{MAX_SEED, simulate};
pub(crate) use stats::{Stats, StatsTally};
