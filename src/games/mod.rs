//! A game as it is kept: its balls and who threw them.

mod changes;
mod expect;
mod record;

pub(crate) use changes::GameChanges;
pub(crate) use expect::{BallPlace, Expect, check_step};
pub(crate) use record::GameRecord;
