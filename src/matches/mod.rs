//! A match as it is kept, and its rules. Totals, points and turns are derived on each read.

mod bowler_changes;
mod changes;
mod cross_lane;
mod fixture;
mod lineup;
mod pins;
mod points;
mod record;
mod settings;
mod settings_body;
mod sides;
mod standings;
mod substitutes;
#[cfg(test)]
mod tests;
mod turns;
mod undo;

pub(crate) use bowler_changes::BowlerChanges;
pub(crate) use changes::{MatchChanges, NewMatch};
pub(crate) use fixture::{Fixture, FixtureTeam, MemberNumber, Membership};
pub(crate) use lineup::{MAX_BOWLERS, NewBowler, check_game_numbers};
pub(crate) use pins::Totals;
pub(crate) use points::rounded;
pub(crate) use record::{Average, Bowler, BowlerNumber, GameNumber, Handicap, MatchRecord};
pub(crate) use settings::{HandicapFormula, Pins, PointValues, Points, Settings};
pub(crate) use settings_body::{PointChanges, settings_body};
pub(crate) use sides::Side;
pub(crate) use standings::{Standing, Standings};
pub(crate) use turns::{BowlerSelector, Up};
pub(crate) use undo::LastBall;
