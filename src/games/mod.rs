//! A game as it is kept: its balls and who threw them.

mod record;

pub(crate) use record::GameRecord;
