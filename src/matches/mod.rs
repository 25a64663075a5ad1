//! A match as it is kept, and its rules. Totals, points and turns are derived on each read.

mod bowler_changes;
mod handicap;
mod lineup;
mod record;
mod settings;
mod standings;
mod turns;

pub(crate) use bowler_changes::BowlerChanges;
pub(crate) use lineup::{GameCount, GameNumber, NewBowler};
pub(crate) use record::{
    Average, Bowler, Handicap, HandicapFormula, MatchRecord, PointValues, Points,
};
pub(crate) use settings::{MatchChanges, NewMatch};
pub(crate) use standings::{Standing, Totals};
pub(crate) use turns::{Up, Who};
