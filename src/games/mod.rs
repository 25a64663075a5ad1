//! A game as it is kept: its balls or its total, and who bowled it.

mod arrivals;
mod changes;
mod entry;
mod expect;
mod play;
mod record;

pub(crate) use arrivals::Arrivals;
pub(crate) use changes::GameChanges;
pub(crate) use entry::{Balls, Entry};
pub(crate) use expect::{BallPlace, Expect, check_step};
pub(crate) use play::{Play, Total};
pub(crate) use record::{GameRecord, Presence, SeriesNumber, Stop};
