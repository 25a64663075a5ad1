//! A league is one season: its roster, its schedule, and the ordinary matches that it owns.
//!
//! The source of truth is the [`LeagueRecord`] and the scores in its matches. A handicap in week 30
//! depends on 29 earlier weeks, which is too much to read for each ball. So two derived things are
//! stored as well:
//!
//! - Each match has a copy of the league's settings, names and averages. See `match_setup`.
//! - Each week has [`WeekResults`], from which averages and standings are worked out.
//!
//! This folder has the rules, and does not use the store. `workflows::SeasonEdit` applies them, and
//! refreshes both derived things in the same transaction, so that no reader sees a stale figure.

mod access;
mod accounts;
mod averages;
mod awards;
mod changes;
mod dates;
mod effects;
mod highs;
mod late_bowler;
mod lineups;
mod match_setup;
mod member;
mod next_season;
mod owed;
mod pre_bowls;
mod ranking;
mod recap;
mod recap_body;
mod recap_line;
mod record;
mod results;
mod roster;
mod round_robin;
mod schedule;
mod season;
mod seating;
mod settings;
mod standings;
mod title;
mod week_results;

pub(crate) use accounts::{AccountChanges, Accounts, AccountsView, NewEntry, Prizes};
pub(crate) use awards::SeasonAwards;
pub(crate) use changes::{LeagueChanges, NewLeague};
pub(crate) use effects::Effects;
pub(crate) use lineups::WeekLineups;
pub(crate) use match_setup::week_of;
pub(crate) use member::{FormerTeam, MAX_CARRIED_GAMES, Member, MemberChanges, NewMember};
pub(crate) use next_season::NextSeason;
pub(crate) use pre_bowls::PreBowl;
pub(crate) use recap::Recap;
pub(crate) use recap_body::RecapBody;
pub(crate) use recap_line::{Origin, RecapCell, RecapLine};
pub(crate) use record::{LeagueRecord, Revision};
pub(crate) use results::SeasonResult;
pub(crate) use roster::{MAX_MEMBERS, MAX_TEAMS, NewTeam, TeamChanges, TeamName};
pub(crate) use schedule::WeekChanges;
pub(crate) use season::{Season, WeekView};
pub(crate) use settings::LeagueSettings;
pub(crate) use standings::LeagueStandings;
pub(crate) use week_results::{MatchSummary, WeekResults};
