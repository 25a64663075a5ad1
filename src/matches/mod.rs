//! A match as it is kept, and its rules. Totals, points and turns are derived on each read.

mod bowler_changes;
mod changes;
mod cross_lane;
mod lineup;
mod pins;
mod points;
mod record;
mod settings;
mod sides;
mod standings;
mod substitutes;
#[cfg(test)]
mod tests;
mod turns;
mod undo;

pub(crate) use bowler_changes::BowlerChanges;
pub(crate) use changes::{MatchChanges, NewMatch};
pub(crate) use lineup::NewBowler;
pub(crate) use pins::Totals;
pub(crate) use record::{Average, Bowler, Handicap, MatchRecord};
pub(crate) use settings::{HandicapFormula, PointValues, Points, Settings};
pub(crate) use sides::Side;
pub(crate) use standings::{Standing, Standings};
pub(crate) use turns::{Up, Who};
pub(crate) use undo::LastBall;
