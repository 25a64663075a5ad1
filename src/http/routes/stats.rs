//! A bowler's statistics, and the leaders among all bowlers.

use std::{pin::pin, str::FromStr};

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
    analysis::{GroupTally, GroupedStats, LeaderTally, Leaders, StatsTally},
    error::{Error, Message, Result, quoted},
    games::GameRecord,
    http::{
        Shared, reply,
        request::{Filter, Query},
    },
    store::Kind,
    values::{Bounded, TagKey, text_value},
};

/// Describes the filter for the OpenAPI spec. Here it needs a `bowler`, and it has no `status`, because
/// only complete games count.
struct OneBowler;

impl IntoParams for OneBowler {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let mut parameters = Filter::parameters_but(&["status"]);
        for bowler in parameters.iter_mut().filter(|parameter| parameter.name == "bowler") {
            bowler.required = Required::True;
        }
        parameters
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct StatsQuery {
    /// With `tag:KEY`, the reply also has `groups`, one for each value of that tag, and `untagged`.
    #[param(inline)]
    group_by: Option<Grouping>,
}

struct Grouping(TagKey);

impl FromStr for Grouping {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let unknown = || format!("{} is not tag:KEY, such as tag:ball", quoted(text));
        text.strip_prefix("tag:").ok_or_else(unknown)?.parse().map(Self)
    }
}

text_value!(Grouping, |text| text.pattern(Some("^tag:.+$")).examples(["tag:ball"]));

/// A bowler's statistics
///
/// Only games under one set of `rules` count. The default is standard.
#[utoipa::path(get, path = "/stats", tag = "analysis", params(OneBowler, StatsQuery), responses(
    (status = 200, description = "The statistics.", body = GroupedStats),
))]
pub(super) async fn get_stats(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(query): Query<StatsQuery>,
) -> Result<Response> {
    if filter.bowler.is_none() {
        return Err(Error::invalid("bowler", "Statistics are one bowler's, so give a `bowler`."));
    }
    let zone = filter.zone(&app);
    let rules = filter.rules.unwrap_or_default();
    let mut batches =
        pin!(app.store.list::<GameRecord>(filter.search(Kind::Game, &app), usize::MAX));
    let mut tally = GroupTally::new(query.group_by.map(|grouping| grouping.0));
    while let Some(batch) = batches.try_next().await? {
        for (_, record) in
            batch.iter().filter(|(_, record)| StatsTally::should_count(record, rules))
        {
            tally.add(record, zone);
        }
    }
    reply::json(&tally.finish())
}

struct CompleteGames;

impl IntoParams for CompleteGames {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        Filter::parameters_but(&["status"])
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LeaderQuery {
    /// How many games an average needs.
    #[param(value_type = Option<u32>, minimum = 1, maximum = 1_000_000, default = 9)]
    min_games: Option<Bounded<u32, 1, 1_000_000>>,
    /// The length of each list.
    #[param(value_type = Option<u16>, minimum = 1, maximum = 500, default = 10)]
    limit: Option<super::lists::Limit>,
}

/// The best games, series and averages
///
/// Only games under one set of `rules` count, and the default is standard. What bowlers' own tokens
/// entered is left out. Guests appear for games and series, but not for averages.
#[utoipa::path(get, path = "/leaders", tag = "analysis", params(CompleteGames, LeaderQuery), responses(
    (status = 200, description = "The leaders.", body = Leaders),
))]
pub(super) async fn get_leaders(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(query): Query<LeaderQuery>,
) -> Result<Response> {
    let _permit = app.list_limiter.acquire(1).await?;
    let zone = filter.zone(&app);
    let rules = filter.rules.unwrap_or_default();
    let mut batches =
        pin!(app.store.list::<GameRecord>(filter.search(Kind::Game, &app), usize::MAX));
    let mut tally = LeaderTally::default();
    while let Some(batch) = batches.try_next().await? {
        batch.iter().for_each(|(_, record)| tally.add(record, rules, zone));
    }
    let min_games = query.min_games.map_or(9, |games| games.0.into());
    reply::json(&tally.finish(min_games, query.limit.map_or(10, |limit| limit.0)))
}
