//! Every route, with who may call it and the errors that are its own.

mod bowlers;
mod events;
mod files;
mod games;
mod lists;
mod matches;
mod odds;
mod operations;
mod rolls;
mod score;
mod stats;
mod web;

use axum::routing::get;
use utoipa_axum::routes;

use super::server::{access::Callers::*, router::Api};
use crate::error::Code::*;

pub(super) fn api() -> Api {
    Api::new()
        .route(
            KeyHolder,
            routes!(games::create_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, KeyReused],
        )
        .route(KeyHolder, routes!(games::create_random_game), &[KeyReused])
        .route(Anyone, routes!(games::get_game), &[])
        .route(Anyone, routes!(games::get_game_sheet), &[])
        .route(KeyHolder, routes!(games::update_game), &[InMatch])
        .route(KeyHolder, routes!(games::delete_game), &[InMatch])
        .route(KeyHolder, routes!(lists::list_games), &[])
        .route(
            KeyHolder,
            routes!(rolls::roll),
            &[OutOfStep, BowlerAbsent, GameComplete, TooManyPins, KeyReused],
        )
        .route(
            KeyHolder,
            routes!(rolls::undo),
            &[OutOfStep, BowlerAbsent, NothingToUndo, KeyReused],
        )
        .route(
            KeyHolder,
            routes!(rolls::replace_frame),
            &[TooManyPins, TooManyRolls, InvalidNotation, IncompleteFrame, BowlerAbsent],
        )
        .route(
            KeyHolder,
            routes!(rolls::replace_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, BowlerAbsent],
        )
        .route(Anyone, routes!(score::score_game), &[TooManyPins, TooManyRolls, InvalidNotation])
        .route(KeyHolder, routes!(files::import_games), &[InvalidImport])
        .route(KeyHolder, routes!(files::export_games), &[])
        .route(KeyHolder, routes!(stats::get_stats), &[])
        .route(KeyHolder, routes!(matches::create_match), &[KeyReused])
        .route(Anyone, routes!(matches::get_match), &[])
        .route(Anyone, routes!(matches::get_match_sheet), &[])
        .route(KeyHolder, routes!(matches::update_match), &[])
        .route(KeyHolder, routes!(matches::delete_match), &[])
        .route(KeyHolder, routes!(lists::list_matches), &[])
        .route(
            KeyHolder,
            routes!(bowlers::roll_in_match),
            &[OutOfStep, MatchComplete, GameComplete, BowlerAbsent, TooManyPins, KeyReused],
        )
        .route(KeyHolder, routes!(bowlers::undo_in_match), &[OutOfStep, NothingToUndo, KeyReused])
        .route(KeyHolder, routes!(bowlers::add_bowler), &[HasScores, KeyReused])
        .route(KeyHolder, routes!(bowlers::update_bowler), &[HasScores])
        .route(KeyHolder, routes!(bowlers::remove_bowler), &[HasScores, PreconditionRequired])
        .route(Anyone, routes!(events::watch_game), &[])
        .route(Anyone, routes!(events::watch_match), &[])
        .route(Anyone, routes!(odds::get_game_odds), &[BowlerAbsent])
        .route(Anyone, routes!(odds::get_match_odds), &[])
        .route(Anyone, routes!(odds::forecast_game), &[TooManyPins, TooManyRolls, InvalidNotation])
        .route(Anyone, routes!(operations::get_health), &[])
        .route(KeyHolder, routes!(operations::get_metrics), &[])
        .route(KeyHolder, routes!(files::get_backup), &[])
        .page("/", get(web::file))
        .page("/web/{*file}", get(web::file))
        .page("/openapi.yaml", get(operations::spec))
        .page("/docs", get(operations::reference))
        .page("/docs/", get(operations::reference))
        .page("/docs/{file}", get(operations::reference_file))
}
