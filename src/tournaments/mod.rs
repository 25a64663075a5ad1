//! A tournament: one list of bowlers, and events that they enter alone or in teams.
//!
//! A [`TournamentRecord`] holds what the director decides. The scores are ordinary games in matches that
//! the tournament owns, and [`ResultsPage`]s keep a copy of the finished ones. Pairings, places and prizes
//! are worked out from those on each read, so a corrected tournament equals one that was entered right.

mod accounts;
mod changes;
mod checks;
mod combined;
mod cuts;
mod dropped;
mod effects;
mod entry_changes;
mod event;
mod event_changes;
mod lane_groups;
mod match_setup;
mod moved_games;
mod pairings;
mod ranking;
mod record;
mod results;
mod side_bracket_results;
mod side_brackets;
mod stage;
mod stage_sheet;
mod standings;
mod standings_row;
mod team_draw;
mod withdrawals;

pub(crate) use accounts::TournamentAccounts;
pub(crate) use changes::{EntrantFields, NewTournament, TournamentChanges};
pub(crate) use cuts::{NewRollOff, StageStart};
pub(crate) use effects::{ReplacedScore, TournamentEffects};
pub(crate) use entry_changes::{EntryFields, in_entry};
pub(crate) use event::{Entry, Event, EventSettings};
pub(crate) use event_changes::EventFields;
pub(crate) use lane_groups::{LaneGroup, LaneStart};
pub(crate) use match_setup::{MatchPlan, check_match_change, with_scorers_choices};
pub(crate) use record::{Entrant, TournamentRecord, TournamentSettings};
pub(crate) use results::{
    Cell, MatchEntry, MatchScores, PageKey, ResultsPage, SpannedGame, Tournament,
};
pub(crate) use side_bracket_results::SideBrackets;
pub(crate) use side_brackets::SideBracketFields;
pub(crate) use stage::{StageId, StageRules};
pub(crate) use stage_sheet::{EntrySheet, Scores, StageSheet};
pub(crate) use standings::{EventStandings, StandingsFilter};
pub(crate) use team_draw::TeamDraw;
