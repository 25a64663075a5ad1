//! What can be worked out from the rules.

mod simulate;
mod stats;

pub(crate) use simulate::{MAX_SEED, simulate};
pub(crate) use stats::{Stats, Tally};
