use axum::{extract::State, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    error::Result,
    http::{
        Shared, reply,
        reply::views::{GameView, MatchView},
        request::{FirstMoment, LastMoment, Query},
    },
    scoring::Status,
    store::{Filter, Position},
    values::{Bounded, Name},
};

const DEFAULT_LIMIT: usize = 50;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct ListQuery {
    /// The whole name, in any letter case.
    bowler: Option<Name>,
    status: Option<Status>,
    /// The earliest start: an RFC 3339 time or a UTC date, included.
    #[param(inline)]
    from: Option<FirstMoment>,
    /// The latest start: an RFC 3339 time or a UTC date, included.
    #[param(inline)]
    to: Option<LastMoment>,
    #[param(value_type = Option<u16>, minimum = 1, maximum = 500, default = 50)]
    limit: Option<Bounded<usize, 1, 500>>,
    /// The `next_cursor` of the page before.
    #[param(inline)]
    cursor: Option<Position>,
}

impl From<ListQuery> for Filter {
    fn from(query: ListQuery) -> Self {
        Self {
            bowler: query.bowler,
            status: query.status,
            from: query.from.map(|from| from.0),
            to: query.to.map(|to| to.0),
            after: query.cursor,
            // One more than the page shows whether another page follows.
            limit: query.limit.map_or(DEFAULT_LIMIT, |limit| limit.0) + 1,
        }
    }
}

/// Drops the extra row, if there is one, and gives the cursor that leads to it.
fn next_cursor<T>(
    rows: &mut Vec<T>,
    filter: &Filter,
    position: fn(&T) -> Position,
) -> Option<String> {
    if rows.len() < filter.limit {
        return None;
    }
    rows.pop();
    rows.last().map(|last| position(last).to_string())
}

#[derive(Serialize, ToSchema)]
struct GamePage {
    games: Vec<GameView>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// List games
///
/// The latest `started_at` comes first, and ties go by id.
#[utoipa::path(get, path = "/games", tag = "games", params(ListQuery), responses(
    (status = 200, description = "A page of games.", body = GamePage),
))]
pub(super) async fn list_games(
    State(app): Shared,
    Query(query): Query<ListQuery>,
) -> Result<Response> {
    let filter = query.into();
    let mut games = app.store.games(&filter).await?;
    let next_cursor =
        next_cursor(&mut games, &filter, |game| Position::new(game.started_at, game.id));
    reply::json(&GamePage { games: games.iter().map(GameView::from).collect(), next_cursor })
}

#[derive(Serialize, ToSchema)]
struct MatchPage {
    matches: Vec<MatchView>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// List matches
///
/// In the order of the list of games. `bowler` finds the matches that have that bowler.
#[utoipa::path(get, path = "/matches", tag = "matches", params(ListQuery), responses(
    (status = 200, description = "A page of matches, without their games.", body = MatchPage),
))]
pub(super) async fn list_matches(
    State(app): Shared,
    Query(query): Query<ListQuery>,
) -> Result<Response> {
    let filter = query.into();
    let mut matches = app.store.matches(&filter).await?;
    let next_cursor = next_cursor(&mut matches, &filter, |it| Position::new(it.started_at, it.id));
    reply::json(&MatchPage {
        matches: matches.iter().map(MatchView::without_games).collect(),
        next_cursor,
    })
}
