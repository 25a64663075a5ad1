//! Every route, with the errors that are its own. A route needs the API key unless it is marked open.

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

use super::server::router::Api;
use crate::error::Code::*;

pub(super) fn api() -> Api {
    Api::new()
        .route(
            routes!(games::create_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, KeyReused],
        )
        .route(routes!(games::create_random_game), &[KeyReused])
        .open_route(routes!(games::get_game), &[])
        .open_route(routes!(games::get_game_sheet), &[])
        .route(routes!(games::update_game), &[InMatch])
        .route(routes!(games::delete_game), &[InMatch])
        .route(routes!(lists::list_games), &[])
        .route(routes!(rolls::roll), &[BowlerAbsent, GameComplete, TooManyPins, KeyReused])
        .route(routes!(rolls::undo), &[BowlerAbsent, NothingToUndo, KeyReused])
        .route(
            routes!(rolls::replace_frame),
            &[TooManyPins, TooManyRolls, InvalidNotation, IncompleteFrame, BowlerAbsent],
        )
        .open_route(routes!(score::score_game), &[TooManyPins, TooManyRolls, InvalidNotation])
        .route(routes!(files::import_games), &[InvalidImport])
        .route(routes!(files::export_games), &[])
        .route(routes!(stats::get_stats), &[])
        .route(routes!(matches::create_match), &[KeyReused])
        .open_route(routes!(matches::get_match), &[])
        .open_route(routes!(matches::get_match_sheet), &[])
        .route(routes!(matches::update_match), &[])
        .route(routes!(matches::delete_match), &[])
        .route(routes!(lists::list_matches), &[])
        .route(
            routes!(bowlers::roll_in_match),
            &[MatchComplete, GameComplete, BowlerAbsent, TooManyPins, KeyReused],
        )
        .route(routes!(bowlers::add_bowler), &[KeyReused])
        .route(routes!(bowlers::update_bowler), &[])
        .open_route(routes!(events::watch_game), &[])
        .open_route(routes!(events::watch_match), &[])
        .open_route(routes!(odds::get_game_odds), &[BowlerAbsent])
        .open_route(routes!(odds::get_match_odds), &[])
        .open_route(routes!(odds::forecast_game), &[TooManyPins, TooManyRolls, InvalidNotation])
        .open_route(routes!(operations::get_health), &[])
        .route(routes!(operations::get_metrics), &[])
        .page("/", get(web::file))
        .page("/web/{*file}", get(web::file))
        .page("/openapi.yaml", get(operations::spec))
        .page("/docs", get(operations::reference))
        .page("/docs/", get(operations::reference))
        .page("/docs/{file}", get(operations::reference_file))
}
