//! The table of routes. Each line says who may call a handler, and lists the error codes that are
//! particular to it. `spec` adds the codes that all routes of its shape can give.

mod accounts;
mod batches;
mod bookings;
mod bowler_tokens;
mod bowlers;
mod centre;
mod changes;
mod event_standings;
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
mod stage_scores;
mod stages;
mod standings;
mod stats;
mod tokens;
mod tournament_events;
mod tournament_files;
mod tournaments;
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
const SCORERS: Callers = KeyOr(&[MatchToken, LaneToken, CompetitionToken, CompetitionMatchToken]);
/// Those, and a bowler for their own games.
const SCORERS_OR_BOWLER: Callers =
    KeyOr(&[MatchToken, LaneToken, CompetitionToken, CompetitionMatchToken, BowlerToken]);
const MANAGERS_OR_BOWLER: Callers = KeyOr(&[MatchToken, LaneToken, CompetitionToken, BowlerToken]);
const A_BOWLER: Callers = KeyOr(&[BowlerToken]);
const READ_KEY: Callers = KeyOr(&[ReadKey]);
/// A bowler's token gets in only with the filter `bowler` set to their name.
const READERS: Callers = KeyOr(&[ReadKey, BowlerToken, FriendToken]);
/// A league's secretary, or a tournament's director.
const ITS_OFFICIAL: Callers = KeyOr(&[CompetitionToken]);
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
        .route(MANAGERS_OR_BOWLER, routes!(games::update_game), &[InMatch, InLeague, InTournament])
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
                InTournament,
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
            &[OutOfStep, BowlerAbsent, NothingToUndo, KeyReused, InTournament],
        )
        .route(
            SCORERS_OR_BOWLER,
            routes!(rolls::replace_frame),
            &[
                TooManyPins,
                TooManyRolls,
                InvalidNotation,
                IncompleteFrame,
                BowlerAbsent,
                InTournament,
            ],
        )
        .route(
            SCORERS_OR_BOWLER,
            routes!(rolls::replace_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, BowlerAbsent, InTournament],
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
        .route(SCORERS, routes!(matches::update_match), &[InLeague, InTournament])
        .route(KeyOr(&[CompetitionToken, BowlerToken]), routes!(matches::delete_match), &[])
        .route(READERS, routes!(lists::list_matches), &[])
        .route(
            SCORERS,
            routes!(match_scores::replace_games),
            &[TooManyPins, TooManyRolls, InvalidNotation, BowlerAbsent, InTournament],
        )
        .route(
            SCORERS,
            routes!(match_bowlers::roll_in_match),
            &[OutOfStep, MatchComplete, GameComplete, BowlerAbsent, TooManyPins, KeyReused],
        )
        .route(
            SCORERS,
            routes!(match_bowlers::undo_in_match),
            &[OutOfStep, NothingToUndo, KeyReused, InTournament],
        )
        .route(
            KeyOr(MANAGERS),
            routes!(match_bowlers::add_bowler),
            &[InLeague, InTournament, HasScores, KeyReused],
        )
        .route(
            SCORERS_OR_BOWLER,
            routes!(match_bowlers::update_bowler),
            &[InLeague, InTournament, HasScores],
        )
        .route(
            KeyOr(MANAGERS),
            routes!(match_bowlers::remove_bowler),
            &[InLeague, InTournament, HasScores, PreconditionRequired],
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
            &[LaneIdle, OutOfStep, NothingToUndo, KeyReused, InTournament],
        )
        .route(
            KeyOr(&[LaneToken, CompetitionToken, BowlerToken]),
            routes!(tokens::get_match_token),
            &[],
        )
        .route(ITS_OFFICIAL, routes!(tokens::revoke_match_token), &[])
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
        .route(ITS_OFFICIAL, routes!(leagues::update_league), &[WeekStarted])
        .route(KeyHolder, routes!(leagues::delete_league), &[])
        .route(READERS, routes!(lists::list_leagues), &[])
        .route(ITS_OFFICIAL, routes!(leagues::add_team), &[KeyReused])
        .route(ITS_OFFICIAL, routes!(leagues::update_team), &[WeekStarted])
        .route(ITS_OFFICIAL, routes!(leagues::add_member), &[KeyReused])
        .route(ITS_OFFICIAL, routes!(leagues::update_member), &[])
        .route(ITS_OFFICIAL, routes!(leagues::get_contacts), &[])
        .route(KeyHolder, routes!(leagues::create_next_season), &[KeyReused])
        .route(ITS_OFFICIAL, routes!(weeks::update_week), &[WeekStarted])
        .route(ITS_OFFICIAL, routes!(weeks::start_week), &[])
        .route(Anyone, routes!(weeks::get_lineups), &[])
        .route(ITS_OFFICIAL, routes!(weeks::free_lanes), &[])
        .route(ITS_OFFICIAL, routes!(recaps::put_recap), &[HasScores])
        .route(ITS_OFFICIAL, routes!(recaps::get_pre_bowls), &[])
        .route(ITS_OFFICIAL, routes!(recaps::delete_pre_bowl), &[])
        .route(
            ITS_OFFICIAL,
            routes!(league_files::import_league),
            &[InvalidImport, HasScores, WeekStarted],
        )
        .route(KeyOr(&[CompetitionToken, ReadKey]), routes!(league_files::export_league), &[])
        .route(ITS_OFFICIAL, routes!(league_files::export_roster), &[])
        .route(ITS_OFFICIAL, routes!(league_files::export_averages), &[])
        .route(KeyHolder, routes!(league_files::read_roster), &[InvalidImport])
        .route(Anyone, routes!(standings::get_standings), &[])
        .route(Anyone, routes!(standings::get_results), &[])
        .route(Anyone, routes!(standings::get_awards), &[])
        .route(ITS_OFFICIAL, routes!(accounts::get_accounts), &[])
        .route(ITS_OFFICIAL, routes!(accounts::update_accounts), &[])
        .route(ITS_OFFICIAL, routes!(accounts::add_entry), &[KeyReused])
        .route(ITS_OFFICIAL, routes!(accounts::delete_entry), &[])
        .route(Anyone, routes!(accounts::get_prizes), &[])
        .route(KeyHolder, routes!(tokens::get_league_token), &[])
        .route(KeyHolder, routes!(tokens::revoke_league_token), &[])
        .route(KeyHolder, routes!(tournaments::create_tournament), &[KeyReused])
        .route(Anyone, routes!(tournaments::get_tournament), &[])
        .route(ITS_OFFICIAL, routes!(tournaments::update_tournament), &[])
        .route(KeyHolder, routes!(tournaments::delete_tournament), &[])
        .route(READERS, routes!(lists::list_tournaments), &[])
        .route(ITS_OFFICIAL, routes!(tournaments::add_tournament_bowler), &[KeyReused])
        .route(ITS_OFFICIAL, routes!(tournaments::update_tournament_bowler), &[])
        .route(ITS_OFFICIAL, routes!(tournaments::get_tournament_accounts), &[])
        .route(
            ITS_OFFICIAL,
            routes!(tournament_files::import_tournament),
            &[InvalidImport, HasScores, OutOfStep],
        )
        .route(
            KeyOr(&[CompetitionToken, ReadKey]),
            routes!(tournament_files::export_tournament),
            &[],
        )
        .route(ITS_OFFICIAL, routes!(tournament_files::export_tournament_accounts), &[])
        .route(ITS_OFFICIAL, routes!(tournament_events::add_event), &[KeyReused])
        .route(ITS_OFFICIAL, routes!(tournament_events::update_event), &[HasScores])
        .route(ITS_OFFICIAL, routes!(tournament_events::delete_event), &[PreconditionRequired])
        .route(ITS_OFFICIAL, routes!(tournament_events::add_event_entry), &[HasScores, KeyReused])
        .route(ITS_OFFICIAL, routes!(tournament_events::update_event_entry), &[HasScores])
        .route(ITS_OFFICIAL, routes!(tournament_events::update_event_entries), &[HasScores])
        .route(ITS_OFFICIAL, routes!(tournament_events::draw_teams), &[HasScores, KeyReused])
        .route(Anyone, routes!(tournament_events::get_side_brackets), &[])
        .route(ITS_OFFICIAL, routes!(tournament_events::put_side_brackets), &[HasScores])
        .route(
            ITS_OFFICIAL,
            routes!(tournament_events::delete_side_brackets),
            &[PreconditionRequired],
        )
        .route(
            ITS_OFFICIAL,
            routes!(tournament_events::draw_side_brackets),
            &[HasScores, KeyReused],
        )
        .route(Anyone, routes!(stage_scores::get_stage), &[])
        .route(ITS_OFFICIAL, routes!(stage_scores::put_entry_scores), &[StageNotStarted, OutOfStep])
        .route(
            ITS_OFFICIAL,
            routes!(stage_scores::update_entry_scores),
            &[StageNotStarted, OutOfStep],
        )
        .route(
            ITS_OFFICIAL,
            routes!(stages::start_stage),
            &[TieAtCut, StageNotStarted, HasScores, KeyReused],
        )
        .route(ITS_OFFICIAL, routes!(stages::undo_stage_start), &[HasScores])
        .route(ITS_OFFICIAL, routes!(stages::add_roll_off), &[StageNotStarted, KeyReused])
        .route(ITS_OFFICIAL, routes!(stages::delete_roll_off), &[PreconditionRequired])
        .route(ITS_OFFICIAL, routes!(stages::start_stage_on_lanes), &[StageNotStarted, LaneIdle])
        .route(ITS_OFFICIAL, routes!(stages::free_stage_lanes), &[])
        .route(Anyone, routes!(event_standings::get_event_standings), &[])
        .route(Anyone, routes!(event_standings::watch_event_standings), &[])
        .route(KeyHolder, routes!(tokens::get_tournament_token), &[])
        .route(KeyHolder, routes!(tokens::revoke_tournament_token), &[])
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
