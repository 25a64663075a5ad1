//! Paged lists of games, matches, leagues and tournaments.

use std::pin::pin;

use axum::{body::Bytes, extract::State, response::Response};
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use tokio::sync::OwnedSemaphorePermit;
use utoipa::{
    IntoParams, ToSchema,
    openapi::path::{Parameter, ParameterIn},
};

use crate::{
    error::Result,
    games::GameRecord,
    http::{
        App, Shared,
        reply::{
            self, league::ListedLeague, listed_match::ListedMatch, match_view::MatchView,
            tournament::ListedTournament, views::GameView,
        },
        request::{Filter, Query},
    },
    leagues::LeagueRecord,
    store::{Position, Record},
    tournaments::TournamentRecord,
    values::Bounded,
};

pub(super) type Limit = Bounded<usize, 1, 500>;

pub(super) const DEFAULT_LIMIT: usize = 50;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Paging {
    #[param(value_type = Option<u16>, minimum = 1, maximum = 500, default = 50)]
    pub limit: Option<Limit>,
    /// The `next_cursor` of the page before.
    #[param(inline)]
    pub cursor: Option<Position>,
}

/// A page of records as `view` shows them, and the cursor for the next page if there is one.
pub(super) async fn page<R: Record, View>(
    app: &App,
    filter: Filter,
    paging: Paging,
    view: impl Fn(&R) -> View,
) -> Result<(Vec<View>, Option<String>)> {
    let limit = paging.limit.map_or(DEFAULT_LIMIT, |limit| limit.0);
    let mut search = filter.search(R::KIND, app);
    if let Some(end) = paging.cursor {
        search = search.after(end);
    }
    // One more than the page holds shows whether another page follows.
    let mut batches = pin!(app.store.list::<R>(search, limit + 1));
    let mut views = Vec::new();
    let mut end = None;
    while let Some(batch) = batches.try_next().await? {
        for (position, record) in batch {
            if views.len() == limit {
                return Ok((views, end.as_ref().map(Position::to_string)));
            }
            views.push(view(&record));
            end = Some(position);
        }
    }
    Ok((views, None))
}

/// A page may take megabytes, so the reply keeps the list's permit until its bytes are sent and freed.
pub(super) fn send(page: &impl Serialize, permit: OwnedSemaphorePermit) -> Result<Response> {
    struct JsonWithPermit {
        json: Vec<u8>,
        _permit: OwnedSemaphorePermit,
    }
    impl AsRef<[u8]> for JsonWithPermit {
        fn as_ref(&self) -> &[u8] {
            &self.json
        }
    }
    Ok(reply::typed(
        reply::JSON,
        Bytes::from_owner(JsonWithPermit { json: reply::to_json(page)?, _permit: permit }),
    ))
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
/// The latest `started_at` comes first, and ties go by `game_number`, the highest first, and then by id.
#[utoipa::path(get, path = "/games", tag = "games", params(Filter, Paging), responses(
    (status = 200, description = "A page of games.", body = GamePage),
))]
pub(super) async fn list_games(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let permit = app.list_limiter.acquire(1).await?;
    let (games, next_cursor) = page(&app, filter, paging, |game: &GameRecord| game.into()).await?;
    send(&GamePage { games, next_cursor }, permit)
}

struct MatchFilter;

impl IntoParams for MatchFilter {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        Filter::parameters_but(&["match_id"])
    }
}

#[derive(Serialize, ToSchema)]
struct MatchPage {
    #[schema(value_type = Vec<ListedMatch>)]
    matches: Vec<MatchView>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// List matches
///
/// In the order of the list of games. `bowler` finds the matches that have that bowler.
#[utoipa::path(get, path = "/matches", tag = "matches", params(MatchFilter, Paging), responses(
    (status = 200, description = "A page of matches, without their games.", body = MatchPage),
))]
pub(super) async fn list_matches(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let permit = app.list_limiter.acquire(1).await?;
    let (matches, next_cursor) = page(&app, filter, paging, MatchView::without_games).await?;
    send(&MatchPage { matches, next_cursor }, permit)
}

pub(super) struct NameAndDateFilter;

impl IntoParams for NameAndDateFilter {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        Filter::parameters_but(&[
            "status",
            "rules",
            "tag",
            "match_id",
            "league_id",
            "tournament_id",
        ])
    }
}

#[derive(Serialize, ToSchema)]
struct LeaguePage {
    leagues: Vec<ListedLeague>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// List leagues
///
/// The latest `first_date` comes first. `bowler` finds the leagues that have that member.
#[utoipa::path(get, path = "/leagues", tag = "leagues", params(NameAndDateFilter, Paging), responses(
    (status = 200, description = "A page of leagues, without their schedules.", body = LeaguePage),
))]
pub(super) async fn list_leagues(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let permit = app.list_limiter.acquire(1).await?;
    let (leagues, next_cursor) =
        page(&app, filter, paging, |league: &LeagueRecord| league.into()).await?;
    send(&LeaguePage { leagues, next_cursor }, permit)
}

#[derive(Serialize, ToSchema)]
struct TournamentPage {
    tournaments: Vec<ListedTournament>,
    /// Null on the last page.
    #[schema(required)]
    next_cursor: Option<String>,
}

/// List tournaments
///
/// The latest `date` comes first. `bowler` finds the tournaments that have that bowler.
#[utoipa::path(get, path = "/tournaments", tag = "tournaments", params(NameAndDateFilter, Paging), responses(
    (status = 200, description = "A page of tournaments, without their bowlers and events.", body = TournamentPage),
))]
pub(super) async fn list_tournaments(
    State(app): Shared,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
) -> Result<Response> {
    let permit = app.list_limiter.acquire(1).await?;
    let (tournaments, next_cursor) =
        page(&app, filter, paging, |record: &TournamentRecord| record.into()).await?;
    send(&TournamentPage { tournaments, next_cursor }, permit)
}
