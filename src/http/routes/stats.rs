use std::pin::pin;

use axum::{extract::State, response::Response};
use futures_util::TryStreamExt;
use serde::Deserialize;
use utoipa::{
    IntoParams,
    openapi::{
        Required,
        path::{Parameter, ParameterIn},
    },
};

use crate::{
    analysis::{Stats, Tally},
    error::{Error, Result},
    games::GameRecord,
    http::{
        Shared, reply,
        request::{Filter, Query},
    },
    scoring::{Rules, Status},
    store::Kind,
};

/// How the spec shows the filter here: it needs a `bowler`, and only complete games ever count.
struct OneBowler;

impl IntoParams for OneBowler {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let mut parameters = Filter::into_params(place);
        parameters.retain(|parameter| parameter.name != "status");
        for bowler in parameters.iter_mut().filter(|parameter| parameter.name == "bowler") {
            bowler.required = Required::True;
        }
        parameters
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct StatsQuery {
    /// Only games under these rules count: standard, unless given.
    rules: Option<Rules>,
}

/// A bowler's statistics
#[utoipa::path(get, path = "/stats", tag = "analysis", params(OneBowler, StatsQuery), responses(
    (status = 200, description = "The statistics.", body = Stats),
))]
pub(super) async fn get_stats(
    State(app): Shared,
    Query(mut filter): Query<Filter>,
    Query(query): Query<StatsQuery>,
) -> Result<Response> {
    if filter.bowler.is_none() {
        return Err(Error::invalid("bowler", "Statistics are one bowler's, so give a `bowler`."));
    }
    filter.status = Some(Status::Complete);
    let mut batches = pin!(app.store.list::<GameRecord>(filter.search(Kind::Game), usize::MAX));
    let mut tally = Tally::default();
    while let Some(batch) = batches.try_next().await? {
        for (_, record) in batch {
            if record.seed.is_none() && record.play.rules() == query.rules.unwrap_or_default() {
                tally.add(&record.play);
            }
        }
    }
    reply::json(&tally.finish())
}
