//! A league's settings, teams and members.

use axum::{extract::State, http::StatusCode, response::Response};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::Result,
    http::{
        App, Shared,
        permits::forbidden,
        reply::{self, league::LeagueView, resource::Resource},
        request::{DryRun, EmptyBody, Id, Number, Preconditions, Write, WriteHeaders},
    },
    leagues::{
        Accounts, LeagueChanges, LeagueRecord, MemberChanges, NewLeague, NewMember, NextSeason,
        Season, TeamChanges, TeamName,
    },
    store::Transaction,
    values::{CompetitionId, MemberNumber, Name},
    workflows::{self, SeasonEdit, load_season},
};

/// The limit on the body that creates a league. It has room for a thousand members with long names.
const MAX_LEAGUE_BYTES: usize = 512 * 1024;

/// Create a league
///
/// Its schedule is drawn at once. The body may have up to 512 KiB.
#[utoipa::path(post, path = "/leagues", tag = "leagues", request_body = NewLeague, responses(
    (status = 201, description = "The new league.", body = LeagueView),
    (status = 200, description = "A repeated key: the league that it created.", body = LeagueView),
))]
pub(super) async fn create_league(
    State(app): Shared,
    Write(new, headers): Write<NewLeague, MAX_LEAGUE_BYTES>,
) -> Result<Response> {
    let season = Season::unplayed(new.into_record(headers.new_id()?, app.time_zone)?);
    app.create_with(season, headers, |tx, season| tx.put(season.league)).await
}

/// Read a league
#[utoipa::path(get, path = "/leagues/{id}", tag = "leagues", responses(
    (status = 200, description = "The league, with its schedule.", body = LeagueView),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_league(
    State(app): Shared,
    Id(id): Id,
    preconditions: Preconditions,
) -> Result<Response> {
    app.store.read(move |tx| load_season(tx, id)).await?.reply(&preconditions)
}

/// Start next season
///
/// It creates a league with the same settings, fee and prize list, and with the teams and members that have
/// not left. Each member enters on their final average, or else on the one that they had.
#[utoipa::path(post, path = "/leagues/{id}/next-season", tag = "leagues", request_body = NextSeason, responses(
    (status = 201, description = "The new league.", body = LeagueView),
    (status = 200, description = "A repeated key: the league that it created.", body = LeagueView),
))]
pub(super) async fn create_next_season(
    State(app): Shared,
    Id(id): Id,
    Write(next, mut headers): Write<NextSeason>,
) -> Result<Response> {
    let (last, accounts) =
        app.store.read(move |tx| Ok((load_season(tx, id)?, tx.find::<Accounts>(id)?))).await?;
    // `If-Match` is about the season that ends, and not about the league that this creates.
    std::mem::take(&mut headers.preconditions).check_change(&last.etag())?;
    let season = Season::unplayed(next.to_record(headers.new_id()?, &last)?);
    app.create_with(season, headers, move |tx, season| {
        if let Some(accounts) = &accounts {
            tx.put(accounts.for_next_season(season.league.id));
        }
        tx.put(season.league);
    })
    .await
}

/// Applies `edit` to a season, updates the matches that this affects, and replies with the league.
pub(super) async fn change(
    app: &App,
    id: Uuid,
    headers: WriteHeaders,
    edit: impl Fn(&mut Season) -> Result<()> + Send + Sync + 'static,
) -> Result<Response> {
    change_with(app, id, headers, move |_, season| edit(season)).await
}

/// Like [`change`], for an edit that also changes other records.
async fn change_with(
    app: &App,
    id: Uuid,
    headers: WriteHeaders,
    edit: impl Fn(&mut Transaction, &mut Season) -> Result<()> + Send + Sync + 'static,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let changing = app.store.change(move |tx| {
        headers.check_access(tx)?;
        let mut season_edit = SeasonEdit::begin(tx, id, headers.authority())?;
        headers.apply(&mut season_edit.season, |season| edit(tx, season))?;
        let saved = season_edit.save_or_preview(tx, headers.is_dry_run);
        headers.discard_if_dry_run(tx);
        saved
    });
    let (season, effects) = changing.await?;
    season.reply_with(&Preconditions::default(), |season| {
        let mut view = LeagueView::from(season);
        view.effects = effects;
        reply::json_unless(prefers_minimal, &view)
    })
}

/// Change a league's settings
#[utoipa::path(patch, path = "/leagues/{id}", tag = "leagues", params(DryRun), request_body = LeagueChanges, responses(
    (status = 200, description = "The league.", body = LeagueView),
))]
pub(super) async fn update_league(
    State(app): Shared,
    Id(id): Id,
    Write(changes, headers): Write<LeagueChanges>,
) -> Result<Response> {
    let zone = app.time_zone;
    let has_only_token = headers.permit.is_some();
    if has_only_token && changes.sets_lanes() {
        return Err(forbidden().within("lanes"));
    }
    change_with(&app, id, headers, move |tx, Season { league, .. }| {
        let old = league.clone();
        changes.apply(league, zone)?;
        // The centre decides which lanes a league gets, so moving it needs the API key.
        if has_only_token && league.settings.first_lane != old.settings.first_lane {
            return Err(forbidden().within("first_lane"));
        }
        if changes.sets_lanes() {
            workflows::take_back_lanes(
                tx,
                CompetitionId::League(id),
                &old.lanes() - &league.lanes(),
            )?;
        }
        Ok(())
    })
    .await
}

/// Delete a league and its matches
#[utoipa::path(delete, path = "/leagues/{id}", tag = "leagues", responses(
    (status = 204, description = "It is gone."),
))]
pub(super) async fn delete_league(
    State(app): Shared,
    Id(id): Id,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<StatusCode> {
    let deleting = app.store.change_in_bulk(move |tx| {
        let season = load_season(tx, id)?;
        headers.preconditions.check_change(&season.etag())?;
        workflows::delete_league(tx, season)
    });
    deleting.await.map(|()| StatusCode::NO_CONTENT)
}

/// Add a team
///
/// In the weeks without a match, it takes the place of a team that has withdrawn, or else the bye's. With
/// neither, those weeks are drawn again.
#[utoipa::path(post, path = "/leagues/{id}/teams", tag = "leagues", params(DryRun), request_body = TeamName, responses(
    (status = 200, description = "The league.", body = LeagueView),
))]
pub(super) async fn add_team(
    State(app): Shared,
    Id(id): Id,
    Write(team, headers): Write<TeamName>,
) -> Result<Response> {
    change(&app, id, headers, move |season| season.league.add_team(&team.name).map(drop)).await
}

/// Rename or withdraw a team
#[utoipa::path(
    patch, path = "/leagues/{id}/teams/{n}", tag = "leagues", request_body = TeamChanges,
    params(("n" = u8, Path, description = "The team's number.", minimum = 1, maximum = 64), DryRun),
    responses((status = 200, description = "The league.", body = LeagueView)),
)]
pub(super) async fn update_team(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number<usize>,
    Write(changes, headers): Write<TeamChanges>,
) -> Result<Response> {
    change(&app, id, headers, move |season| changes.apply(&mut season.league, number)).await
}

/// Add a member
#[utoipa::path(post, path = "/leagues/{id}/members", tag = "leagues", request_body = NewMember, responses(
    (status = 200, description = "The league.", body = LeagueView),
))]
pub(super) async fn add_member(
    State(app): Shared,
    Id(id): Id,
    Write(new, headers): Write<NewMember>,
) -> Result<Response> {
    change(&app, id, headers, move |Season { league, .. }| {
        league.add_member(new.to_member(league)?).map(drop)
    })
    .await
}

/// Change a member
#[utoipa::path(
    patch, path = "/leagues/{id}/members/{n}", tag = "leagues", request_body = MemberChanges,
    params(("n" = u16, Path, description = "The member's number.", minimum = 1, maximum = 1000), DryRun),
    responses((status = 200, description = "The league.", body = LeagueView)),
)]
pub(super) async fn update_member(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number<usize>,
    Write(changes, headers): Write<MemberChanges>,
) -> Result<Response> {
    change(&app, id, headers, move |season| changes.apply(&mut season.league, number)).await
}

#[derive(Serialize, ToSchema)]
struct MemberContacts {
    /// In the order of their numbers.
    members: Vec<MemberContact>,
}

#[derive(Serialize, ToSchema)]
struct MemberContact {
    #[schema(value_type = usize)]
    member_number: MemberNumber,
    #[schema(required)]
    association_id: Option<Name>,
    #[schema(required)]
    contact: Option<Name>,
}

/// Read the members' association ids and contacts
#[utoipa::path(get, path = "/leagues/{id}/contacts", tag = "leagues", responses(
    (status = 200, description = "Each member's private details.", body = MemberContacts),
))]
pub(super) async fn get_contacts(State(app): Shared, Id(id): Id) -> Result<Response> {
    let league: LeagueRecord = app.store.get(id).await?;
    let members =
        MemberNumber::enumerate(league.members).map(|(member_number, member)| MemberContact {
            member_number,
            association_id: member.association_id,
            contact: member.contact,
        });
    reply::json(&MemberContacts { members: members.collect() }).map(reply::never_cached)
}
