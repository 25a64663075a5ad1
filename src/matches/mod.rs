//! A match: several bowlers who bowl the same number of games, alone or in teams.
//!
//! A [`MatchRecord`] has a list of bowlers, who are grouped into [`Side`]s, and each side owns the
//! games that are bowled for it. Only the games and the settings are stored. Totals, points and
//! whose turn it is are worked out again on each read, so a correction leaves nothing stale.
//!
//! A match may belong to a competition, which it knows only as its [`Owner`].

mod access;
mod best_of;
mod bowler;
mod bowler_changes;
mod changes;
mod cross_lane;
mod game_list;
mod lineup;
mod new_bowler;
mod owner;
mod pins;
mod points;
mod record;
mod settings;
mod settings_body;
mod side;
mod standings;
mod substitutes;
mod team_games;
mod team_lineup;
#[cfg(test)]
mod tests;
mod turns;
mod usage;

pub(crate) use access::FormerLane;
pub(crate) use best_of::{BestOf, check_best_of};
pub(crate) use bowler::{Average, Bowler, Handicap, Membership};
pub(crate) use bowler_changes::BowlerChanges;
pub(crate) use changes::{GameCount, MatchChanges, NewMatch};
pub(crate) use game_list::GameList;
pub(crate) use lineup::{LineupEntry, MAX_BOWLERS, check_game_numbers, remove_bowler};
pub(crate) use new_bowler::NewBowler;
pub(crate) use owner::{BlindRules, CompetitionRules, EnteredTeam, ExtraBowler, Owner};
pub(crate) use pins::Totals;
pub(crate) use points::{MatchPoints, round_points};
pub(crate) use record::MatchRecord;
pub(crate) use settings::{HandicapFormula, Pins, PointValues, Points, Settings};
pub(crate) use settings_body::{PointChanges, settings_body};
pub(crate) use side::{GroupedLineup, Series, Side};
pub(crate) use standings::{Standing, Standings};
pub(crate) use team_games::{Format, SideHandicap};
pub(crate) use turns::{BowlerSelector, LastBall, Up};
pub(crate) use usage::{Growth, Usage};
