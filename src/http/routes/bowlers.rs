//! Bowlers across all games and matches, who are known only by their names.

use std::pin::pin;

use axum::{extract::State, response::Response};
use futures_util::{StreamExt, TryStreamExt};
use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use utoipa::{IntoParams, ToSchema};

use super::lists::{DEFAULT_LIMIT, Limit};
use crate::{
    analysis::{Stats, StatsTally},
    error::Result,
    games::GameRecord,
    http::{
        App, Shared, reply,
        request::{Query, Write},
    },
    scoring::Rules,
    store::{Kind, Search, Term},
    values::{Name, StoredName, fold},
    workflows::Renaming,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct BowlerQuery {
    /// The start of the name, in any letter case.
    prefix: Option<String>,
    /// Any part of the name, in any letter case and with or without accents.
    contains: Option<String>,
    #[param(value_type = Option<u16>, minimum = 1, maximum = 500, default = 50)]
    limit: Option<Limit>,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<StoredName>,
}

#[derive(Serialize, ToSchema)]
struct BowlerPage {
    bowlers: Vec<ListedBowler>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// The figures are those of `/stats` with no filter.
#[derive(Serialize, ToSchema)]
struct ListedBowler {
    /// The name, as it is spelt in their newest game.
    name: Name,
    games: u64,
    #[schema(required)]
    average: Option<f64>,
    #[schema(required)]
    high_game: Option<u16>,
}

/// List bowlers
///
/// This lists everyone who has a game, in the order of their names. That includes a game that does
/// not count in statistics.
#[utoipa::path(get, path = "/bowlers", tag = "analysis", params(BowlerQuery), responses(
    (status = 200, description = "A page of bowlers.", body = BowlerPage),
))]
pub(super) async fn list_bowlers(
    State(app): Shared,
    Query(query): Query<BowlerQuery>,
) -> Result<Response> {
    let _permit = app.list_limiter.acquire(1).await?;
    let limit = query.limit.map_or(DEFAULT_LIMIT, |limit| limit.0);
    let prefix = fold(query.prefix.unwrap_or_default().trim_start());
    let part = without_accents(&fold(query.contains.unwrap_or_default().trim()));
    let mut names = pin!(app.store.bowlers(prefix, query.cursor.map(|end| end.0.folded())));
    let mut bowlers = Vec::<ListedBowler>::new();
    while let Some(batch) = names.try_next().await? {
        for name in batch.iter().filter(|name| without_accents(name).contains(&part)) {
            if bowlers.len() == limit {
                let next_cursor = bowlers.last().map(|last| last.name.to_string());
                return reply::json(&BowlerPage { bowlers, next_cursor });
            }
            bowlers.extend(look_up(&app, name).await?);
        }
    }
    reply::json(&BowlerPage { bowlers, next_cursor: None })
}

fn without_accents(text: &str) -> String {
    text.nfd().filter(|&character| !is_combining_mark(character)).collect()
}

/// A bowler's figures. It gives `None` if their last game was deleted since the name was listed.
async fn look_up(app: &App, folded_name: &str) -> Result<Option<ListedBowler>> {
    let search = Search::new(Kind::Game, vec![Term::bowler_by_folded(Kind::Game, folded_name)]);
    let mut batches = app.store.list::<GameRecord>(search, usize::MAX).boxed();
    let mut name = None;
    let mut tally = StatsTally::default();
    while let Some(batch) = batches.try_next().await? {
        for (_, record) in batch {
            if StatsTally::should_count(&record, Rules::default()) {
                tally.add(&record, app.time_zone);
            }
            name = name.or(record.bowler);
        }
    }
    let Stats { games, average, high_game, .. } = tally.finish();
    Ok(name.map(|name| ListedBowler { name, games, average, high_game }))
}

#[derive(Serialize, ToSchema)]
struct Renamed {
    /// How many games now have the new name and did not before.
    renamed: usize,
}

/// Rename a bowler everywhere
///
/// The name changes in every game, match and league at once. If someone has the new name already,
/// the two become one, unless both are members of one league.
#[utoipa::path(post, path = "/bowlers/rename", tag = "analysis", request_body = Renaming, responses(
    (status = 200, description = "What was renamed.", body = Renamed),
))]
pub(super) async fn rename_bowler(
    State(app): Shared,
    Write(renaming, headers): Write<Renaming>,
) -> Result<Response> {
    headers.preconditions.check_creation()?;
    let _permit = app.import_limiter.acquire(1).await?;
    let renamed = renaming.run(&app.store).await?;
    reply::json_unless(headers.prefers_minimal, &Renamed { renamed })
}
