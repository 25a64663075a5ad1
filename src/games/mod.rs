//! A game as it is kept: its balls and who threw them.

mod changes;
mod record;

pub(crate) use changes::GameChanges;
pub(crate) use record::GameRecord;
