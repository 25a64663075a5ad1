//! A league is one season: its roster and schedule, and ordinary matches.
//!
//! The truth is the league's record and its matches' scores. Two things are derived from that and kept
//! beside it: each match's copy of the settings, names and averages that it uses, and each week's
//! [`Ledger`] of results. Every change brings both up to date in its own transaction, through
//! [`Books`]. So no reader and no replica can see a stale figure, and none reads a season's games.

mod averages;
mod books;
mod changes;
mod highs;
mod ledger;
mod night;
mod recap;
mod recap_body;
mod record;
mod results;
mod roster;
mod round_robin;
mod schedule;
mod season;
mod standings;
mod terms;

pub(crate) use books::{Books, delete_league, delete_match, follow};
pub(crate) use changes::{LeagueChanges, NewLeague};
pub(crate) use ledger::{Ledger, Sheet};
pub(crate) use recap::{Cell, Line, Origin, Recap};
pub(crate) use recap_body::RecapBody;
pub(crate) use record::{
    LeagueRecord, LeagueSettings, MAX_WEEKS, Member, Revision, TeamNumber, WeekNumber,
};
pub(crate) use results::SeasonResult;
pub(crate) use roster::{MAX_MEMBERS, MAX_TEAMS, MemberChanges, NewMember, TeamName};
pub(crate) use schedule::WeekChanges;
pub(crate) use season::{Season, WeekView};
pub(crate) use standings::LeagueStandings;
