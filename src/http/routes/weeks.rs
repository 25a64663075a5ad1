//! A league's weeks: their dates and pairings, league night, and recaps.

use axum::{extract::State, response::Response};

use super::leagues::change;
use crate::{
    error::{Error, Result},
    http::{
        Shared,
        reply::{self, league::LeagueView, resource::Resource, views::MatchView},
        request::{Id, Nothing, Number, Preconditions, Week, Write},
    },
    leagues::{Books, RecapBody, Season, WeekChanges},
    matches::MatchRecord,
    store::Records,
};

/// Move a week, or set its pairings
#[utoipa::path(
    patch, path = "/leagues/{id}/weeks/{w}", tag = "leagues", request_body = WeekChanges,
    params(("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60)),
    responses((status = 200, description = "The league.", body = LeagueView)),
)]
pub(super) async fn update_week(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Write(changes, headers): Write<WeekChanges>,
) -> Result<Response> {
    change(&app, id, headers, move |league| changes.apply(league, week)).await
}

/// Start a week
///
/// It creates the week's missing matches, and puts each unfinished one on its two lanes, cross-lane.
/// Sending it again fills the lanes that have come free.
#[utoipa::path(
    post, path = "/leagues/{id}/weeks/{w}/start", tag = "leagues",
    params(("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60)),
    responses((status = 200, description = "The league, with `busy_lanes`.", body = LeagueView)),
)]
pub(super) async fn start_week(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Write(Nothing {}, headers): Write<Nothing>,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let starting = app.store.change(move |records| {
        headers.check_access(records)?;
        let mut books = Books::open(records, id)?;
        // A repeat skips `If-Match`, and starts nothing twice, but must still say which lanes are busy.
        headers.apply(&mut books.season, |_| Ok(()))?;
        let busy_lanes = books.start(records, week)?;
        Ok((books.close(records)?, busy_lanes))
    });
    let (season, busy_lanes) = starting.await?;
    season.reply_with(&Preconditions::default(), |season| {
        let mut view = LeagueView::from(season);
        view.busy_lanes = Some(busy_lanes);
        reply::json_unless(prefers_minimal, &view)
    })
}

/// Enter or correct one team's recap
///
/// It creates the match if need be. `If-Match` takes the match's ETag.
#[utoipa::path(
    put, path = "/leagues/{id}/weeks/{w}/teams/{n}", tag = "leagues", request_body = RecapBody,
    params(
        ("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60),
        ("n" = u8, Path, description = "The team's number.", minimum = 1, maximum = 64),
    ),
    responses((status = 200, description = "The match.", body = MatchView)),
)]
pub(super) async fn put_recap(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Number(team): Number<usize>,
    Write(sent, headers): Write<RecapBody>,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let its_match = move |records: &Records, season: &Season| {
        season.match_id(week, team).map(|id| records.get::<MatchRecord>(id)).transpose()
    };
    let entering = app.store.change_in_bulk(move |records| {
        headers.check_access(records)?;
        let mut books = Books::open(records, id)?;
        let league = &books.season.league;
        league
            .check_week("week", week)
            .and(league.check_team("team_number", team))
            .map_err(Error::in_path)?;
        let recap = sent.read(league, team)?;
        match its_match(records, &books.season)? {
            Some(record) => headers.preconditions.check_change(&record.etag())?,
            None => headers.preconditions.check_absent()?,
        }
        books.enter(records, week, &[recap])?;
        let season = books.close(records)?;
        its_match(records, &season)?.ok_or_else(|| Error::internal("a recap made no match"))
    });
    entering.await?.reply_to_write(prefers_minimal)
}
