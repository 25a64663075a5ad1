//! A league's standings, results and awards.

use axum::{extract::State, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::files::csv_download;
use crate::{
    error::Result,
    files::league::standings_csv,
    http::{
        Shared,
        reply::{self, resource::Resource},
        request::{Id, Preconditions, Query},
    },
    leagues::{LeagueStandings, SeasonAwards, SeasonResult},
    values::{Bounded, MemberNumber, TeamNumber, WeekNumber},
    workflows::load_season,
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct StandingsQuery {
    /// Defaults to the last week with a finished game. 0 gives the standings before week 1.
    #[param(value_type = Option<u8>, maximum = 60)]
    week: Option<Bounded<usize, 0, { WeekNumber::MAX as u64 }>>,
    #[param(inline)]
    format: Option<Format>,
}

#[derive(PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Format {
    Json,
    Csv,
}

/// A league's standings after a week
#[utoipa::path(get, path = "/leagues/{id}/standings", tag = "leagues", params(StandingsQuery), responses(
    (status = 200, description = "The standings. As CSV, they are a table of teams and one of members.",
     content((LeagueStandings = "application/json"), (String = "text/csv"))),
    (status = 304, description = "They have not changed."),
))]
pub(super) async fn get_standings(
    State(app): Shared,
    Id(id): Id,
    Query(query): Query<StandingsQuery>,
    preconditions: Preconditions,
) -> Result<Response> {
    let week = query.week.map(usize::from);
    if query.format != Some(Format::Csv) {
        return app.standings.get(&app.store, id, week).await?.reply(&preconditions);
    }
    let season = app.store.read(move |tx| load_season(tx, id)).await?;
    let standings = season.standings_after(week)?;
    let name = format!("standings-week-{}.csv", standings.week);
    Ok(csv_download(&name, standings_csv(&season.league, &standings)?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ResultsQuery {
    #[param(value_type = Option<u8>, minimum = 1, maximum = 60)]
    week: Option<WeekNumber>,
    #[param(value_type = Option<u8>, minimum = 1, maximum = 64)]
    team_number: Option<TeamNumber>,
    #[param(value_type = Option<u16>, minimum = 1, maximum = 1000)]
    member_number: Option<MemberNumber>,
}

#[derive(Serialize, ToSchema)]
struct SeasonResults {
    /// By week, and then by lanes.
    results: Vec<SeasonResult>,
}

/// A league's results, with every member's scores
///
/// The filters narrow this down to one week, or one team's or member's season.
#[utoipa::path(get, path = "/leagues/{id}/results", tag = "leagues", params(ResultsQuery), responses(
    (status = 200, description = "The results.", body = SeasonResults),
))]
pub(super) async fn get_results(
    State(app): Shared,
    Id(id): Id,
    Query(query): Query<ResultsQuery>,
) -> Result<Response> {
    let season = app.store.read(move |tx| load_season(tx, id)).await?;
    reply::json(&SeasonResults {
        results: season.results(query.week, query.team_number, query.member_number),
    })
}

/// A league's segment winners, final places, champion and awards, as the season stands
#[utoipa::path(get, path = "/leagues/{id}/awards", tag = "leagues", responses(
    (status = 200, description = "The title and the awards.", body = SeasonAwards),
))]
pub(super) async fn get_awards(State(app): Shared, Id(id): Id) -> Result<Response> {
    reply::json(&app.store.read(move |tx| load_season(tx, id)).await?.awards())
}
