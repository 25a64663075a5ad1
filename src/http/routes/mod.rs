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

use super::{
    page,
    permits::{
        Callers::{self, *},
        MANAGERS,
        Role::*,
    },
    server::router::{Api, documented},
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
            documented!(games::create_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, KeyReused],
        )
        .route(KeyHolder, documented!(games::create_random_game), &[KeyReused])
        .route(Anyone, documented!(games::get_game), &[])
        .route(
            A_BOWLER,
            documented!(game_sync::put_game),
            &[InMatch, TooManyPins, TooManyRolls, InvalidNotation],
        )
        .route(Anyone, documented!(games::get_game_sheet), &[])
        .route(
            MANAGERS_OR_BOWLER,
            documented!(games::update_game),
            &[InMatch, InLeague, InTournament],
        )
        .route(MANAGERS_OR_BOWLER, documented!(games::delete_game), &[InMatch])
        .route(READERS, documented!(lists::list_games), &[])
        .route(READERS, documented!(changes::list_changes), &[CursorExpired])
        .route(
            A_BOWLER,
            documented!(game_batch::change_games),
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
            documented!(rolls::roll),
            &[OutOfStep, BowlerAbsent, GameComplete, TooManyPins, KeyReused],
        )
        .route(
            SCORERS_OR_BOWLER,
            documented!(rolls::undo),
            &[OutOfStep, BowlerAbsent, NothingToUndo, KeyReused, InTournament],
        )
        .route(
            SCORERS_OR_BOWLER,
            documented!(rolls::replace_frame),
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
            documented!(rolls::replace_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, BowlerAbsent, InTournament],
        )
        .route(
            Anyone,
            documented!(score::score_game),
            &[TooManyPins, TooManyRolls, InvalidNotation],
        )
        .route(A_BOWLER, documented!(import::import_games), &[InvalidImport])
        .route(A_BOWLER, documented!(past_imports::undo_import), &[InvalidImport, NotFound])
        .route(KeyOr(&[ReadKey, BowlerToken]), documented!(past_imports::list_imports), &[])
        .route(READERS, documented!(files::export_games), &[])
        .route(READERS, documented!(stats::get_stats), &[])
        .route(READ_KEY, documented!(stats::get_leaders), &[])
        .route(READ_KEY, documented!(bowlers::list_bowlers), &[])
        .route(KeyHolder, documented!(bowlers::rename_bowler), &[NameTaken])
        .route(KeyHolder, documented!(bowler_tokens::get_bowler_token), &[])
        .route(KeyHolder, documented!(bowler_tokens::revoke_bowler_token), &[])
        .route(
            KeyOr(&[BowlerToken, FriendToken]),
            documented!(bowler_tokens::get_token_holder),
            &[],
        )
        .route(A_BOWLER, documented!(matches::create_match), &[KeyReused])
        .route(Anyone, documented!(matches::get_match), &[])
        .route(Anyone, documented!(matches::get_match_sheet), &[])
        .route(SCORERS, documented!(matches::update_match), &[InLeague, InTournament])
        .route(KeyOr(&[CompetitionToken, BowlerToken]), documented!(matches::delete_match), &[])
        .route(READERS, documented!(lists::list_matches), &[])
        .route(
            SCORERS,
            documented!(match_scores::replace_games),
            &[TooManyPins, TooManyRolls, InvalidNotation, BowlerAbsent, InTournament],
        )
        .route(
            SCORERS,
            documented!(match_bowlers::roll_in_match),
            &[OutOfStep, MatchComplete, GameComplete, BowlerAbsent, TooManyPins, KeyReused],
        )
        .route(
            SCORERS,
            documented!(match_bowlers::undo_in_match),
            &[OutOfStep, NothingToUndo, KeyReused, InTournament],
        )
        .route(
            KeyOr(MANAGERS),
            documented!(match_bowlers::add_bowler),
            &[InLeague, InTournament, HasScores, KeyReused],
        )
        .route(
            SCORERS_OR_BOWLER,
            documented!(match_bowlers::update_bowler),
            &[InLeague, InTournament, HasScores],
        )
        .route(
            KeyOr(MANAGERS),
            documented!(match_bowlers::remove_bowler),
            &[InLeague, InTournament, HasScores, PreconditionRequired],
        )
        .route(KeyHolder, documented!(lanes::put_lane), &[LaneClosed])
        .route(KeyHolder, documented!(lanes::update_lane), &[LaneClosed])
        .route(LaneWatchers, documented!(lanes::get_lane), &[])
        .route(KeyHolder, documented!(lanes::delete_lane), &[])
        .route(READ_KEY, documented!(lanes::list_lanes), &[])
        .route(
            KeyHolder,
            documented!(lane_batch::change_lanes),
            &[NotFound, VersionMismatch, LaneClosed],
        )
        .route(
            KeyOr(&[LaneToken, Invitation, UsedInvitation]),
            documented!(lane_play::start_match),
            &[LaneBusy, LaneClosed, KeyReused],
        )
        .route(
            THE_LANE,
            documented!(lane_play::roll_on_lane),
            &[LaneIdle, TooSoon, OutOfStep, TooManyPins, KeyReused],
        )
        .route(
            THE_LANE,
            documented!(lane_play::undo_on_lane),
            &[LaneIdle, OutOfStep, NothingToUndo, KeyReused, InTournament],
        )
        .route(
            KeyOr(&[LaneToken, CompetitionToken, BowlerToken]),
            documented!(tokens::get_match_token),
            &[],
        )
        .route(ITS_OFFICIAL, documented!(tokens::revoke_match_token), &[])
        .route(KeyHolder, documented!(tokens::get_lane_token), &[])
        .route(KeyHolder, documented!(tokens::revoke_lane_token), &[])
        .route(THE_LANE, documented!(tokens::get_invitation), &[])
        .route(KeyOr(&[Invitation]), documented!(tokens::exchange_invitation), &[])
        .route(Anyone, documented!(centre::ask_to_be_paired), &[StoreFull])
        .route(KeyHolder, documented!(centre::pair_monitor), &[])
        .route(Anyone, documented!(centre::get_centre), &[])
        .route(KeyHolder, documented!(centre::update_centre), &[VersionMismatch])
        .route(KeyHolder, documented!(visits::open_visit), &[LaneBusy, LaneClosed, KeyReused])
        .route(KeyHolder, documented!(visits::list_visits), &[])
        .route(KeyHolder, documented!(visits::get_visit), &[])
        .route(KeyHolder, documented!(visits::update_visit), &[LaneBusy, LaneClosed, VisitEnded])
        .route(KeyHolder, documented!(bookings::list_bookings), &[])
        .route(KeyHolder, documented!(bookings::create_booking), &[KeyReused, VersionMismatch])
        .route(KeyHolder, documented!(bookings::get_booking), &[])
        .route(KeyHolder, documented!(bookings::update_booking), &[])
        .route(KeyHolder, documented!(bookings::delete_booking), &[])
        .route(KeyHolder, documented!(leagues::create_league), &[KeyReused])
        .route(Anyone, documented!(leagues::get_league), &[])
        .route(ITS_OFFICIAL, documented!(leagues::update_league), &[WeekStarted])
        .route(KeyHolder, documented!(leagues::delete_league), &[])
        .route(READERS, documented!(lists::list_leagues), &[])
        .route(ITS_OFFICIAL, documented!(leagues::add_team), &[KeyReused])
        .route(ITS_OFFICIAL, documented!(leagues::update_team), &[WeekStarted])
        .route(ITS_OFFICIAL, documented!(leagues::add_member), &[KeyReused])
        .route(ITS_OFFICIAL, documented!(leagues::update_member), &[])
        .route(ITS_OFFICIAL, documented!(leagues::get_contacts), &[])
        .route(KeyHolder, documented!(leagues::create_next_season), &[KeyReused])
        .route(ITS_OFFICIAL, documented!(weeks::update_week), &[WeekStarted])
        .route(ITS_OFFICIAL, documented!(weeks::start_week), &[])
        .route(Anyone, documented!(weeks::get_lineups), &[])
        .route(ITS_OFFICIAL, documented!(weeks::free_lanes), &[])
        .route(ITS_OFFICIAL, documented!(recaps::put_recap), &[HasScores])
        .route(ITS_OFFICIAL, documented!(recaps::get_pre_bowls), &[])
        .route(ITS_OFFICIAL, documented!(recaps::delete_pre_bowl), &[])
        .route(
            ITS_OFFICIAL,
            documented!(league_files::import_league),
            &[InvalidImport, HasScores, WeekStarted],
        )
        .route(KeyOr(&[CompetitionToken, ReadKey]), documented!(league_files::export_league), &[])
        .route(ITS_OFFICIAL, documented!(league_files::export_roster), &[])
        .route(ITS_OFFICIAL, documented!(league_files::export_averages), &[])
        .route(KeyHolder, documented!(league_files::read_roster), &[InvalidImport])
        .route(Anyone, documented!(standings::get_standings), &[])
        .route(Anyone, documented!(standings::get_results), &[])
        .route(Anyone, documented!(standings::get_awards), &[])
        .route(ITS_OFFICIAL, documented!(accounts::get_accounts), &[])
        .route(ITS_OFFICIAL, documented!(accounts::update_accounts), &[])
        .route(ITS_OFFICIAL, documented!(accounts::add_entry), &[KeyReused])
        .route(ITS_OFFICIAL, documented!(accounts::delete_entry), &[])
        .route(Anyone, documented!(accounts::get_prizes), &[])
        .route(KeyHolder, documented!(tokens::get_league_token), &[])
        .route(KeyHolder, documented!(tokens::revoke_league_token), &[])
        .route(KeyHolder, documented!(tournaments::create_tournament), &[KeyReused])
        .route(Anyone, documented!(tournaments::get_tournament), &[])
        .route(ITS_OFFICIAL, documented!(tournaments::update_tournament), &[])
        .route(KeyHolder, documented!(tournaments::delete_tournament), &[])
        .route(READERS, documented!(lists::list_tournaments), &[])
        .route(ITS_OFFICIAL, documented!(tournaments::add_tournament_bowler), &[KeyReused])
        .route(ITS_OFFICIAL, documented!(tournaments::update_tournament_bowler), &[])
        .route(ITS_OFFICIAL, documented!(tournaments::get_tournament_accounts), &[])
        .route(
            ITS_OFFICIAL,
            documented!(tournament_files::import_tournament),
            &[InvalidImport, HasScores, OutOfStep],
        )
        .route(
            KeyOr(&[CompetitionToken, ReadKey]),
            documented!(tournament_files::export_tournament),
            &[],
        )
        .route(ITS_OFFICIAL, documented!(tournament_files::export_tournament_accounts), &[])
        .route(ITS_OFFICIAL, documented!(tournament_events::add_event), &[KeyReused])
        .route(ITS_OFFICIAL, documented!(tournament_events::update_event), &[HasScores])
        .route(ITS_OFFICIAL, documented!(tournament_events::delete_event), &[PreconditionRequired])
        .route(
            ITS_OFFICIAL,
            documented!(tournament_events::add_event_entry),
            &[HasScores, KeyReused],
        )
        .route(ITS_OFFICIAL, documented!(tournament_events::update_event_entry), &[HasScores])
        .route(ITS_OFFICIAL, documented!(tournament_events::update_event_entries), &[HasScores])
        .route(ITS_OFFICIAL, documented!(tournament_events::draw_teams), &[HasScores, KeyReused])
        .route(Anyone, documented!(tournament_events::get_side_brackets), &[])
        .route(ITS_OFFICIAL, documented!(tournament_events::put_side_brackets), &[HasScores])
        .route(
            ITS_OFFICIAL,
            documented!(tournament_events::delete_side_brackets),
            &[PreconditionRequired],
        )
        .route(
            ITS_OFFICIAL,
            documented!(tournament_events::draw_side_brackets),
            &[HasScores, KeyReused],
        )
        .route(Anyone, documented!(stage_scores::get_stage), &[])
        .route(
            ITS_OFFICIAL,
            documented!(stage_scores::put_entry_scores),
            &[StageNotStarted, OutOfStep],
        )
        .route(
            ITS_OFFICIAL,
            documented!(stage_scores::update_entry_scores),
            &[StageNotStarted, OutOfStep],
        )
        .route(
            ITS_OFFICIAL,
            documented!(stages::start_stage),
            &[TieAtCut, StageNotStarted, HasScores, KeyReused],
        )
        .route(ITS_OFFICIAL, documented!(stages::undo_stage_start), &[HasScores])
        .route(ITS_OFFICIAL, documented!(stages::add_roll_off), &[StageNotStarted, KeyReused])
        .route(ITS_OFFICIAL, documented!(stages::delete_roll_off), &[PreconditionRequired])
        .route(
            ITS_OFFICIAL,
            documented!(stages::start_stage_on_lanes),
            &[StageNotStarted, LaneIdle],
        )
        .route(ITS_OFFICIAL, documented!(stages::free_stage_lanes), &[])
        .route(Anyone, documented!(event_standings::get_event_standings), &[])
        .route(Anyone, documented!(event_standings::watch_event_standings), &[])
        .route(KeyHolder, documented!(tokens::get_tournament_token), &[])
        .route(KeyHolder, documented!(tokens::revoke_tournament_token), &[])
        .route(Anyone, documented!(events::watch_standings), &[])
        .route(LaneWatchers, documented!(events::watch_lane), &[])
        .route(Anyone, documented!(events::watch_game), &[])
        .route(Anyone, documented!(events::watch_match), &[])
        .route(READERS, documented!(changes::watch_changes), &[CursorExpired])
        .route(Anyone, documented!(odds::get_game_odds), &[BowlerAbsent])
        .route(Anyone, documented!(odds::get_match_odds), &[])
        .route(
            Anyone,
            documented!(odds::forecast_game),
            &[TooManyPins, TooManyRolls, InvalidNotation],
        )
        .route(Anyone, documented!(operations::get_health), &[])
        .route(KeyHolder, documented!(operations::get_metrics), &[])
        .route(KeyHolder, documented!(files::get_backup), &[])
        .route(KeyHolder, documented!(files::get_daily_backups), &[])
        .page("/", page::index)
        .page("/service-worker.js", page::service_worker)
        .page("/web/{*file}", page::file)
        .internal_route("POST", "/qr", page::qr_code)
        .page("/openapi.yaml", operations::spec)
        .page("/docs", operations::reference)
        .page("/docs/", operations::reference)
        .page("/docs/{file}", operations::reference_file)
}
