//! Changes that span several records, such as a lane's ball or a league's recalculation.
//!
//! `games`, `matches`, `lanes`, `leagues` and `tournaments` each hold the rules for one kind of record, and never
//! use the store. A workflow reads records from a [`Transaction`](crate::store::Transaction),
//! applies those rules, and writes back everything that must change together.
//!
//! A lane's ball shows how they fit together:
//!
//! 1. [`update_lane`] loads the lane and its match, and lets `LaneState::roll` add the ball.
//! 2. `matches::save_match` stores the match.
//! 3. If the ball finished a game in a league, `season::propagate_result` updates that week's
//!    results, and the averages in any later weeks.

mod bowler_links;
mod file_undo;
mod game_import;
mod lanes;
mod league_import;
mod league_night;
mod matches;
mod numbering;
mod overlaps;
mod pairing;
mod past_imports;
mod rename;
mod season;
mod stored_games;
mod tokens;
mod tournament;
mod tournament_import;
mod tournament_lanes;
mod tournament_matches;
mod tournament_scores;
mod update;
mod visit_tracking;
mod visits;

pub(crate) use bowler_links::{hand_out_bowler_token, revoke_bowler_tokens};
pub(crate) use file_undo::undo_import_of_file;
pub(crate) use game_import::GameImport;
pub(crate) use lanes::{
    change_lane, change_lane_settings, create_lane, delete_lane, find_lane, get_lane, load_lane,
    start_match_on_lane, take_back_lanes, update_lane, with_its_match,
};
pub(crate) use league_import::import_league_file;
pub(crate) use matches::{add_bowler, check_open_to_scorers, competition_token, delete_match};
pub(crate) use numbering::number_after_stored;
pub(crate) use overlaps::OverlapChoice;
pub(crate) use pairing::{MonitorStatus, answer_monitor, offer_lane};
pub(crate) use past_imports::{UndoneImport, forget_old_imports, undo_import};
pub(crate) use rename::Renaming;
pub(crate) use season::{SeasonEdit, delete_league, load_season};
pub(crate) use tokens::{
    hand_out_match_token, match_token, revoke_competition_token, revoke_lane_token,
};
pub(crate) use tournament::{TournamentEdit, delete_tournament, load_event, load_tournament};
pub(crate) use tournament_import::import_tournament_file;
pub(crate) use update::Update;
pub(crate) use visits::{change_visit, load_visit, open_visit};
