//! A league's weeks: their dates and pairings, their lineups, and league night.

use axum::{extract::State, http::StatusCode, response::Response};
use serde::Deserialize;
use utoipa::IntoParams;

use super::leagues::change;
use crate::{
    error::{Error, Result},
    http::{
        Shared,
        reply::{self, league::LeagueView, resource::Resource},
        request::{DryRun, EmptyBody, Id, Number, Preconditions, Query, Week, Write},
    },
    leagues::{WeekChanges, WeekLineups},
    values::{Date, TeamNumber},
    workflows::{SeasonEdit, load_season},
};

/// Move a week, set its pairings, or postpone one
#[utoipa::path(
    patch, path = "/leagues/{id}/weeks/{w}", tag = "leagues", request_body = WeekChanges,
    params(("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60), DryRun),
    responses((status = 200, description = "The league.", body = LeagueView)),
)]
pub(super) async fn update_week(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Write(changes, headers): Write<WeekChanges>,
) -> Result<Response> {
    change(&app, id, headers, move |season| changes.apply(season, week)).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct LineupsQuery {
    /// Gives the figures for a night on this date. By default, it is the date of each member's pairing.
    bowled_on: Option<Date>,
}

/// A week's rosters, averages, handicaps and blinds
#[utoipa::path(
    get, path = "/leagues/{id}/weeks/{w}/lineups", tag = "leagues",
    params(("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60), LineupsQuery),
    responses((status = 200, description = "What a recap sheet shows before the night.", body = WeekLineups)),
)]
pub(super) async fn get_lineups(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Query(query): Query<LineupsQuery>,
) -> Result<Response> {
    let season = app.store.read(move |tx| load_season(tx, id)).await?;
    let week = season.league.week_number("week", week).map_err(Error::in_path)?;
    reply::json(&season.lineups(week, query.bowled_on))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct StartQuery {
    /// Starts only this team's pairing, even if that is postponed.
    #[param(value_type = Option<u8>, minimum = 1, maximum = 64)]
    team_number: Option<TeamNumber>,
}

/// Start a week
///
/// It creates the week's missing matches, and puts each unfinished one on its pair of lanes, where
/// the teams swap lanes every frame. It leaves out postponed pairings. Sending it again fills the lanes that
/// have come free. The league's token uses only the league's `lanes`, and the reply lists any others in
/// `busy_lanes`.
#[utoipa::path(
    post, path = "/leagues/{id}/weeks/{w}/start", tag = "leagues",
    params(("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60), StartQuery),
    responses((status = 200, description = "The league, with `busy_lanes`.", body = LeagueView)),
)]
pub(super) async fn start_week(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Query(query): Query<StartQuery>,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let starting = app.store.change(move |tx| {
        headers.check_access(tx)?;
        let mut edit = SeasonEdit::begin(tx, id, headers.authority())?;
        // This only checks `If-Match` and remembers the key. Starting a week twice is harmless, and a
        // repeated request must run it again to find out which lanes are busy.
        headers.apply(&mut edit.season, |_| Ok(()))?;
        let league = &edit.season.league;
        let week = league.week_number("week", week).map_err(Error::in_path)?;
        let team = query
            .team_number
            .map(|team| league.team_number("team_number", team.get()))
            .transpose()?;
        let busy_lanes = edit.start_week(tx, week, team)?;
        Ok((edit.save(tx)?, busy_lanes))
    });
    let (season, busy_lanes) = starting.await?;
    season.reply_with(&Preconditions::default(), |season| {
        let mut view = LeagueView::from(season);
        view.busy_lanes = Some(busy_lanes);
        reply::json_unless(prefers_minimal, &view)
    })
}

/// Take a team's match off its lanes
///
/// The match is not ended, so it can still be bowled or get a recap. `If-Match` takes the league's ETag.
#[utoipa::path(
    delete, path = "/leagues/{id}/weeks/{w}/teams/{n}/lanes", tag = "leagues",
    params(
        ("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60),
        ("n" = u8, Path, description = "The team's number.", minimum = 1, maximum = 64),
    ),
    responses((status = 204, description = "It is on no lane.")),
)]
pub(super) async fn free_lanes(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Number(team): Number<usize>,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    let freeing = app.store.change(move |tx| {
        headers.check_access(tx)?;
        let edit = SeasonEdit::begin(tx, id, headers.authority())?;
        headers.preconditions.check_change(&edit.season.etag())?;
        let (week, team) = edit.season.league.week_and_team_in_path(week, team)?;
        edit.free_lanes(tx, week, team)
    });
    freeing.await.map(|()| StatusCode::NO_CONTENT)
}
