//! The table of routes. Each line says who may call a handler, and lists the error codes that are
//! particular to it. `spec` adds the codes that all routes of its shape can give.

mod accounts;
mod batches;
mod bookings;
mod bowler_tokens;
mod bowlers;
mod centre;
mod changes;
mod events;
mod files;
mod game_batch;
mod game_sync;
mod games;
mod import;
mod lane_batch;
mod lane_play;
mod lanes;
mod league_files;
mod leagues;
mod lists;
mod match_bowlers;
mod match_scores;
mod matches;
mod odds;
mod operations;
mod past_imports;
mod recaps;
mod rolls;
mod score;
mod standings;
mod stats;
mod tokens;
mod visits;
mod weeks;

use axum::routing::{get, post};
use utoipa_axum::routes;

use super::{
    page,
    permits::{
        Callers::{self, *},
        MANAGERS,
        Role::*,
    },
    server::router::Api,
};
use crate::error::Code::*;

/// Those who may enter and correct a match's balls.
const SCORERS: Callers = KeyOr(&[MatchToken, LaneToken, LeagueToken, LeagueMatchToken]);
/// Those, and a bowler for their own games.
const SCORERS_OR_BOWLER: Callers =
    KeyOr(&[MatchToken, LaneToken, LeagueToken, LeagueMatchToken, BowlerToken]);
const MANAGERS_OR_BOWLER: Callers = KeyOr(&[MatchToken, LaneToken, LeagueToken, BowlerToken]);
const A_BOWLER: Callers = KeyOr(&[BowlerToken]);
const READ_KEY: Callers = KeyOr(&[ReadKey]);
/// A bowler's token gets in only with the filter `bowler` set to their name.
const READERS: Callers = KeyOr(&[ReadKey, BowlerToken, FriendToken]);
const THE_LEAGUE: Callers = KeyOr(&[LeagueToken]);
const THE_LANE: Callers = KeyOr(&[LaneToken]);

pub(super) fn api() -> Api {
    Api::new()
        .route(
            A_BOWLER,
            routes!(games::create_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, KeyReused],
        )
        .route(KeyHolder, routes!(games::create_random_game), &[KeyReused])
        .route(Anyone, routes!(games::get_game), &[])
        .route(
            A_BOWLER,
            routes!(game_sync::put_game),
            &[InMatch, TooManyPins, TooManyRolls, InvalidNotation],
        )
        .route(Anyone, routes!(games::get_game_sheet), &[])
        .route(MANAGERS_OR_BOWLER, routes!(games::update_game), &[InMatch, InLeague])
        .route(MANAGERS_OR_BOWLER, routes!(games::delete_game), &[InMatch])
        .route(READERS, routes!(lists::list_games), &[])
        .route(READERS, routes!(changes::list_changes), &[CursorExpired])
        .route(
            A_BOWLER,
            routes!(game_batch::change_games),
            &[
                NotFound,
                VersionMismatch,
                InMatch,
                InLeague,
                TooManyPins,
                TooManyRolls,
                InvalidNotation,
                KeyReused,
            ],
        )
        .route(
            SCORERS_OR_BOWLER,
            routes!(rolls::roll),
            &[OutOfStep, BowlerAbsent, GameComplete, TooManyPins, KeyReused],
        )
        .route(
            SCORERS_OR_BOWLER,
            routes!(rolls::undo),
            &[OutOfStep, BowlerAbsent, NothingToUndo, KeyReused],
        )
        .route(
            SCORERS_OR_BOWLER,
            routes!(rolls::replace_frame),
            &[TooManyPins, TooManyRolls, InvalidNotation, IncompleteFrame, BowlerAbsent],
        )
        .route(
            SCORERS_OR_BOWLER,
            routes!(rolls::replace_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, BowlerAbsent],
        )
        .route(Anyone, routes!(score::score_game), &[TooManyPins, TooManyRolls, InvalidNotation])
        .route(A_BOWLER, routes!(import::import_games), &[InvalidImport])
        .route(A_BOWLER, routes!(past_imports::undo_import), &[InvalidImport, NotFound])
        .route(KeyOr(&[ReadKey, BowlerToken]), routes!(past_imports::list_imports), &[])
        .route(READERS, routes!(files::export_games), &[])
        .route(READERS, routes!(stats::get_stats), &[])
        .route(READ_KEY, routes!(stats::get_leaders), &[])
        .route(READ_KEY, routes!(bowlers::list_bowlers), &[])
        .route(KeyHolder, routes!(bowlers::rename_bowler), &[NameTaken])
        .route(KeyHolder, routes!(bowler_tokens::get_bowler_token), &[])
        .route(KeyHolder, routes!(bowler_tokens::revoke_bowler_token), &[])
        .route(KeyOr(&[BowlerToken, FriendToken]), routes!(bowler_tokens::get_token_holder), &[])
        .route(A_BOWLER, routes!(matches::create_match), &[KeyReused])
        .route(Anyone, routes!(matches::get_match), &[])
        .route(Anyone, routes!(matches::get_match_sheet), &[])
        .route(SCORERS, routes!(matches::update_match), &[InLeague])
        .route(KeyOr(&[LeagueToken, BowlerToken]), routes!(matches::delete_match), &[])
        .route(READERS, routes!(lists::list_matches), &[])
        .route(
            SCORERS,
            routes!(match_scores::replace_games),
            &[TooManyPins, TooManyRolls, InvalidNotation, BowlerAbsent],
        )
        .route(
            SCORERS,
            routes!(match_bowlers::roll_in_match),
            &[OutOfStep, MatchComplete, GameComplete, BowlerAbsent, TooManyPins, KeyReused],
        )
        .route(
            SCORERS,
            routes!(match_bowlers::undo_in_match),
            &[OutOfStep, NothingToUndo, KeyReused],
        )
        .route(
            KeyOr(MANAGERS),
            routes!(match_bowlers::add_bowler),
            &[InLeague, HasScores, KeyReused],
        )
        .route(SCORERS_OR_BOWLER, routes!(match_bowlers::update_bowler), &[InLeague, HasScores])
        .route(
            KeyOr(MANAGERS),
            routes!(match_bowlers::remove_bowler),
            &[InLeague, HasScores, PreconditionRequired],
        )
        .route(KeyHolder, routes!(lanes::put_lane), &[LaneClosed])
        .route(KeyHolder, routes!(lanes::update_lane), &[LaneClosed])
        .route(LaneWatchers, routes!(lanes::get_lane), &[])
        .route(KeyHolder, routes!(lanes::delete_lane), &[])
        .route(READ_KEY, routes!(lanes::list_lanes), &[])
        .route(
            KeyHolder,
            routes!(lane_batch::change_lanes),
            &[NotFound, VersionMismatch, LaneClosed],
        )
        .route(
            KeyOr(&[LaneToken, Invitation, UsedInvitation]),
            routes!(lane_play::start_match),
            &[LaneBusy, LaneClosed, KeyReused],
        )
        .route(
            THE_LANE,
            routes!(lane_play::roll_on_lane),
            &[LaneIdle, TooSoon, OutOfStep, TooManyPins, KeyReused],
        )
        .route(
            THE_LANE,
            routes!(lane_play::undo_on_lane),
            &[LaneIdle, OutOfStep, NothingToUndo, KeyReused],
        )
        .route(KeyOr(&[LaneToken, LeagueToken, BowlerToken]), routes!(tokens::get_match_token), &[])
        .route(THE_LEAGUE, routes!(tokens::revoke_match_token), &[])
        .route(KeyHolder, routes!(tokens::get_lane_token), &[])
        .route(KeyHolder, routes!(tokens::revoke_lane_token), &[])
        .route(THE_LANE, routes!(tokens::get_invitation), &[])
        .route(KeyOr(&[Invitation]), routes!(tokens::exchange_invitation), &[])
        .route(Anyone, routes!(centre::ask_to_be_paired), &[StoreFull])
        .route(KeyHolder, routes!(centre::pair_monitor), &[])
        .route(Anyone, routes!(centre::get_centre), &[])
        .route(KeyHolder, routes!(centre::update_centre), &[VersionMismatch])
        .route(KeyHolder, routes!(visits::open_visit), &[LaneBusy, LaneClosed, KeyReused])
        .route(KeyHolder, routes!(visits::list_visits), &[])
        .route(KeyHolder, routes!(visits::get_visit), &[])
        .route(KeyHolder, routes!(visits::update_visit), &[LaneBusy, LaneClosed, VisitEnded])
        .route(KeyHolder, routes!(bookings::list_bookings), &[])
        .route(KeyHolder, routes!(bookings::create_booking), &[KeyReused, VersionMismatch])
        .route(KeyHolder, routes!(bookings::get_booking), &[])
        .route(KeyHolder, routes!(bookings::update_booking), &[])
        .route(KeyHolder, routes!(bookings::delete_booking), &[])
        .route(KeyHolder, routes!(leagues::create_league), &[KeyReused])
        .route(Anyone, routes!(leagues::get_league), &[])
        .route(THE_LEAGUE, routes!(leagues::update_league), &[WeekStarted])
        .route(KeyHolder, routes!(leagues::delete_league), &[])
        .route(READERS, routes!(lists::list_leagues), &[])
        .route(THE_LEAGUE, routes!(leagues::add_team), &[KeyReused])
        .route(THE_LEAGUE, routes!(leagues::update_team), &[WeekStarted])
        .route(THE_LEAGUE, routes!(leagues::add_member), &[KeyReused])
        .route(THE_LEAGUE, routes!(leagues::update_member), &[])
        .route(THE_LEAGUE, routes!(leagues::get_contacts), &[])
        .route(KeyHolder, routes!(leagues::create_next_season), &[KeyReused])
        .route(THE_LEAGUE, routes!(weeks::update_week), &[WeekStarted])
        .route(THE_LEAGUE, routes!(weeks::start_week), &[])
        .route(Anyone, routes!(weeks::get_lineups), &[])
        .route(THE_LEAGUE, routes!(weeks::free_lanes), &[])
        .route(THE_LEAGUE, routes!(recaps::put_recap), &[HasScores])
        .route(THE_LEAGUE, routes!(recaps::get_pre_bowls), &[])
        .route(THE_LEAGUE, routes!(recaps::delete_pre_bowl), &[])
        .route(
            THE_LEAGUE,
            routes!(league_files::import_league),
            &[InvalidImport, HasScores, WeekStarted],
        )
        .route(KeyOr(&[LeagueToken, ReadKey]), routes!(league_files::export_league), &[])
        .route(THE_LEAGUE, routes!(league_files::export_roster), &[])
        .route(THE_LEAGUE, routes!(league_files::export_averages), &[])
        .route(KeyHolder, routes!(league_files::read_roster), &[InvalidImport])
        .route(Anyone, routes!(standings::get_standings), &[])
        .route(Anyone, routes!(standings::get_results), &[])
        .route(Anyone, routes!(standings::get_awards), &[])
        .route(THE_LEAGUE, routes!(accounts::get_accounts), &[])
        .route(THE_LEAGUE, routes!(accounts::update_accounts), &[])
        .route(THE_LEAGUE, routes!(accounts::add_entry), &[KeyReused])
        .route(THE_LEAGUE, routes!(accounts::delete_entry), &[])
        .route(THE_LEAGUE, routes!(accounts::get_prizes), &[])
        .route(KeyHolder, routes!(tokens::get_league_token), &[])
        .route(KeyHolder, routes!(tokens::revoke_league_token), &[])
        .route(Anyone, routes!(events::watch_standings), &[])
        .route(LaneWatchers, routes!(events::watch_lane), &[])
        .route(Anyone, routes!(events::watch_game), &[])
        .route(Anyone, routes!(events::watch_match), &[])
        .route(READERS, routes!(changes::watch_changes), &[CursorExpired])
        .route(Anyone, routes!(odds::get_game_odds), &[BowlerAbsent])
        .route(Anyone, routes!(odds::get_match_odds), &[])
        .route(Anyone, routes!(odds::forecast_game), &[TooManyPins, TooManyRolls, InvalidNotation])
        .route(Anyone, routes!(operations::get_health), &[])
        .route(KeyHolder, routes!(operations::get_metrics), &[])
        .route(KeyHolder, routes!(files::get_backup), &[])
        .route(KeyHolder, routes!(files::get_daily_backups), &[])
        .page("/", get(page::index))
        .page("/service-worker.js", get(page::service_worker))
        .page("/web/{*file}", get(page::file))
        .internal_route("POST", "/qr", post(page::qr_code))
        .page("/openapi.yaml", get(operations::spec))
        .page("/docs", get(operations::reference))
        .page("/docs/", get(operations::reference))
        .page("/docs/{file}", get(operations::reference_file))
}
