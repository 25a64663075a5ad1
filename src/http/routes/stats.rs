use std::pin::pin;

use axum::{extract::State, response::Response};
use futures_util::TryStreamExt;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{
    analysis::{Stats, Tally},
    error::Result,
    http::{
        Shared, reply,
        request::{FirstMoment, LastMoment, Query},
    },
    scoring::{Rules, Status},
    store::{Filter, every_page},
    values::Name,
};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct StatsQuery {
    bowler: Name,
    /// Only games under these rules count: standard, unless given.
    rules: Option<Rules>,
    #[param(inline)]
    from: Option<FirstMoment>,
    #[param(inline)]
    to: Option<LastMoment>,
}

/// A bowler's statistics
#[utoipa::path(get, path = "/stats", tag = "analysis", params(StatsQuery), responses(
    (status = 200, description = "The statistics.", body = Stats),
))]
pub(super) async fn get_stats(
    State(app): Shared,
    Query(query): Query<StatsQuery>,
) -> Result<Response> {
    let (from, to) = (query.from.map(|from| from.0), query.to.map(|to| to.0));
    let filter = Filter::new(Some(query.bowler), Some(Status::Complete), from, to);
    let (mut pages, mut tally) = (pin!(every_page(app.store.clone(), filter)), Tally::default());
    while let Some(page) = pages.try_next().await? {
        page.iter()
            .filter(|record| {
                record.seed.is_none() && record.game.rules() == query.rules.unwrap_or_default()
            })
            .for_each(|record| tally.add(&record.game));
    }
    reply::json(&tally.finish())
}
