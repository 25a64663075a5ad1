//! Every route, with the errors that are its own.

mod bowlers;
mod events;
mod files;
mod games;
mod lists;
mod matches;
mod operations;
mod rolls;
mod score;
mod stats;

use axum::routing::get;
use utoipa_axum::routes;

use super::api::Api;
use crate::error::Code::*;

pub(super) fn api() -> Api {
    Api::new()
        .route(
            routes!(games::create_game),
            &[TooManyPins, TooManyRolls, InvalidNotation, KeyReused, StoreFull],
        )
        .route(routes!(games::create_random_game), &[KeyReused, StoreFull])
        .route(routes!(games::get_game), &[])
        .route(routes!(games::get_game_sheet), &[])
        .route(routes!(games::update_game), &[InMatch])
        .route(routes!(games::delete_game), &[InMatch])
        .route(routes!(lists::list_games), &[])
        .route(routes!(rolls::roll), &[BowlerAbsent, GameComplete, TooManyPins, KeyReused])
        .route(routes!(rolls::undo), &[BowlerAbsent, NothingToUndo, KeyReused])
        .route(
            routes!(rolls::replace_frame),
            &[TooManyPins, TooManyRolls, InvalidNotation, IncompleteFrame, BowlerAbsent],
        )
        .route(routes!(score::score_game), &[TooManyPins, TooManyRolls, InvalidNotation])
        .route(routes!(files::import_games), &[InvalidImport, StoreFull])
        .route(routes!(files::export_games), &[])
        .route(routes!(stats::get_stats), &[])
        .route(routes!(matches::create_match), &[KeyReused, StoreFull])
        .route(routes!(matches::get_match), &[])
        .route(routes!(matches::get_match_sheet), &[])
        .route(routes!(matches::update_match), &[StoreFull])
        .route(routes!(matches::delete_match), &[])
        .route(routes!(lists::list_matches), &[])
        .route(
            routes!(bowlers::roll_in_match),
            &[MatchComplete, GameComplete, BowlerAbsent, TooManyPins, KeyReused],
        )
        .route(routes!(bowlers::add_bowler), &[KeyReused, StoreFull])
        .route(routes!(bowlers::update_bowler), &[])
        .route(routes!(events::watch_game), &[Unavailable])
        .route(routes!(events::watch_match), &[Unavailable])
        .route(routes!(operations::get_health), &[])
        .page("/openapi.yaml", get(operations::spec))
        .page("/docs", get(operations::reference))
        .page("/docs/", get(operations::reference))
        .page("/docs/{file}", get(operations::reference_file))
}
