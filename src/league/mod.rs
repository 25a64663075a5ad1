//! The rules of a match. Totals, points and whose turn it is are derived on each read.

mod handicap;
mod lineup;
mod standings;
mod turns;

pub(crate) use lineup::{GameCount, GameNumber, NewBowler};
pub(crate) use standings::{Standing, Totals};
pub(crate) use turns::{Up, Who};
