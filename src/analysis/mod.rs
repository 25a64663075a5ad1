//! What can be worked out from the rules.

mod simulate;

pub(crate) use simulate::{MAX_SEED, simulate};
