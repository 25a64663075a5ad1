//! Every route, with the errors that are its own.

mod files;
mod games;
mod lists;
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
        .route(routes!(games::update_game), &[])
        .route(routes!(games::delete_game), &[])
        .route(routes!(lists::list_games), &[])
        .route(routes!(rolls::roll), &[GameComplete, TooManyPins, KeyReused])
        .route(routes!(rolls::undo), &[NothingToUndo, KeyReused])
        .route(
            routes!(rolls::replace_frame),
            &[TooManyPins, TooManyRolls, InvalidNotation, IncompleteFrame],
        )
        .route(routes!(score::score_game), &[TooManyPins, TooManyRolls, InvalidNotation])
        .route(routes!(files::import_games), &[InvalidImport, StoreFull])
        .route(routes!(files::export_games), &[])
        .route(routes!(stats::get_stats), &[])
        .route(routes!(operations::get_health), &[])
        .page("/openapi.yaml", get(operations::spec))
        .page("/docs", get(operations::reference))
        .page("/docs/", get(operations::reference))
        .page("/docs/{file}", get(operations::reference_file))
}
