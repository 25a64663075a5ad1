//! A league's weeks: their dates and pairings, league night, and recaps.

use axum::{extract::State, response::Response};

use super::leagues::change;
use crate::{
    error::{Error, Result},
    http::{
        Shared,
        reply::{self, league::LeagueView, resource::Resource, views::MatchView},
        request::{EmptyBody, Id, Number, Preconditions, Week, Write},
    },
    leagues::{RecapBody, Season, WeekChanges},
    matches::MatchRecord,
    store::Transaction,
    workflows::SeasonEdit,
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
/// It creates the week's missing matches, and puts each unfinished one on its pair of lanes, where
/// the teams swap lanes every frame. Sending it again fills the lanes that have come free. The league's
/// token uses only the league's `lanes`, and the reply lists any others in `busy_lanes`.
#[utoipa::path(
    post, path = "/leagues/{id}/weeks/{w}/start", tag = "leagues",
    params(("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60)),
    responses((status = 200, description = "The league, with `busy_lanes`.", body = LeagueView)),
)]
pub(super) async fn start_week(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let starting = app.store.change(move |tx| {
        headers.check_access(tx)?;
        let mut edit = SeasonEdit::begin(tx, id, headers.authority())?;
        // This only checks `If-Match` and remembers the key. Starting a week twice is harmless, and a
        // repeated request must run it again to find out which lanes are busy.
        headers.apply(&mut edit.season, |_| Ok(()))?;
        let week = edit.season.league.week_number("week", week).map_err(Error::in_path)?;
        let busy_lanes = edit.start_week(tx, week)?;
        Ok((edit.save(tx)?, busy_lanes))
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
    let entering = app.store.change(move |tx| {
        headers.check_access(tx)?;
        let mut edit = SeasonEdit::begin(tx, id, headers.authority())?;
        let league = &edit.season.league;
        let week = league.week_number("week", week).map_err(Error::in_path)?;
        let team = league.team_number("team_number", team).map_err(Error::in_path)?;
        let recap = sent.to_recap(league, team)?;
        let its_match = |tx: &Transaction, season: &Season| {
            season.match_id(week, team).map(|id| tx.get::<MatchRecord>(id)).transpose()
        };
        match its_match(tx, &edit.season)? {
            Some(record) => headers.preconditions.check_change(&record.etag())?,
            None => headers.preconditions.check_absent()?,
        }
        edit.enter_recaps(tx, week, &[recap])?;
        let season = edit.save(tx)?;
        its_match(tx, &season)?.ok_or_else(|| Error::internal("a recap made no match"))
    });
    entering.await?.reply_to_write(prefers_minimal)
}
