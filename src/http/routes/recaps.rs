//! A league's recaps, and the pre-bowls that it holds.

use axum::{
    extract::State,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::leagues::change;
use crate::{
    error::{Error, Result},
    http::{
        Shared,
        reply::{self, league::LeagueView, match_view::MatchView, resource::Resource},
        request::{DryRun, EmptyBody, Id, Number, Preconditions, Week, Write},
    },
    leagues::{Effects, LeagueRecord, PreBowl, RecapBody, Season},
    matches::MatchRecord,
    store::Transaction,
    workflows::SeasonEdit,
};

#[derive(Serialize, ToSchema)]
struct PreBowls {
    /// One for each team that has any in that week.
    pre_bowls: Vec<PreBowl>,
    /// This is present only in a dry run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    effects: Option<Effects>,
}

/// Enter or correct one team's recap
///
/// It creates the match if need be. `If-Match` takes the match's ETag. A pre-bowl for a week that has no
/// match is only held, until that week is started or gets an ordinary recap.
#[utoipa::path(
    put, path = "/leagues/{id}/weeks/{w}/teams/{n}", tag = "leagues", request_body = RecapBody,
    params(
        ("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60),
        ("n" = u8, Path, description = "The team's number.", minimum = 1, maximum = 64),
        DryRun,
    ),
    responses(
        (status = 200, description = "The match.", body = MatchView),
        (status = 202, description = "It is a pre-bowl: what is now held for that week.", body = PreBowls),
    ),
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
        let (week, team) = edit.season.league.week_and_team_in_path(week, team)?;
        let recaps = vec![sent.to_recap(&edit.season.league, team)?];
        let its_match = |tx: &Transaction, season: &Season| {
            season.match_id(week, team).map(|id| tx.get::<MatchRecord>(id)).transpose()
        };
        match its_match(tx, &edit.season)? {
            Some(record) => headers.preconditions.check_change(&record.etag())?,
            None => headers.preconditions.check_absent()?,
        }
        if !edit.season.hold_pre_bowls(week, &recaps)? {
            edit.enter_recaps(tx, week, recaps)?;
        }
        let (season, effects) = edit.save_or_preview(tx, headers.is_dry_run)?;
        let record = its_match(tx, &season)?;
        headers.discard_if_dry_run(tx);
        Ok((record, season.league.pre_bowls(week).to_vec(), effects))
    });
    let (record, pre_bowls, effects) = entering.await?;
    let Some(record) = record else {
        let held = reply::json_unless(prefers_minimal, &PreBowls { pre_bowls, effects })?;
        return Ok((StatusCode::ACCEPTED, held).into_response());
    };
    record.reply_with(&Preconditions::default(), |record| {
        let mut view = MatchView::from(record);
        view.effects = effects.map(Box::new);
        reply::json_unless(prefers_minimal, &view)
    })
}

/// Read the pre-bowls that are held for a week
#[utoipa::path(
    get, path = "/leagues/{id}/weeks/{w}/pre-bowls", tag = "leagues",
    params(("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60)),
    responses((status = 200, description = "What is held.", body = PreBowls)),
)]
pub(super) async fn get_pre_bowls(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
) -> Result<Response> {
    let league: LeagueRecord = app.store.get(id).await?;
    let week = league.week_number("week", week).map_err(Error::in_path)?;
    reply::json(&PreBowls { pre_bowls: league.pre_bowls(week).into(), effects: None })
}

/// Discard the pre-bowl that is held for a team
#[utoipa::path(
    delete, path = "/leagues/{id}/weeks/{w}/pre-bowls/{n}", tag = "leagues",
    params(
        ("w" = u8, Path, description = "The week's number.", minimum = 1, maximum = 60),
        ("n" = u8, Path, description = "The team's number.", minimum = 1, maximum = 64),
        DryRun,
    ),
    responses((status = 200, description = "The league.", body = LeagueView)),
)]
pub(super) async fn delete_pre_bowl(
    State(app): Shared,
    Id(id): Id,
    Week(week): Week,
    Number(team): Number<usize>,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    change(&app, id, headers, move |season| {
        let (week, team) = season.league.week_and_team_in_path(week, team)?;
        season.league.take_pre_bowl(week, team);
        Ok(())
    })
    .await
}
