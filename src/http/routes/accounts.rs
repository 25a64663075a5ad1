//! A league's fees, entries and prizes. The prizes are public, and the rest is private to its token and the API key.

use axum::{extract::State, response::Response};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::{
    error::Result,
    http::{
        App, Shared,
        reply::{self, accounts::SeasonAccounts, resource::Resource},
        request::{EmptyBody, Id, Number, Preconditions, Query, Write, WriteHeaders},
    },
    leagues::{AccountChanges, AccountsView, NewEntry, Prizes},
    values::{Bounded, WeekNumber},
};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct AccountsQuery {
    /// Fees are due up to this week. It defaults to the last week that has a match.
    #[param(value_type = Option<u8>, maximum = 60)]
    week: Option<Bounded<usize, 0, { WeekNumber::MAX as u64 }>>,
}

/// Read a league's accounts
#[utoipa::path(get, path = "/leagues/{id}/accounts", tag = "leagues", params(AccountsQuery), responses(
    (status = 200, description = "The fees, the entries and every balance.", body = AccountsView),
    (status = 304, description = "They have not changed."),
))]
pub(super) async fn get_accounts(
    State(app): Shared,
    Id(id): Id,
    Query(query): Query<AccountsQuery>,
    preconditions: Preconditions,
) -> Result<Response> {
    let loaded = app.store.read(move |tx| SeasonAccounts::load(tx, id)).await?;
    SeasonAccounts { week: query.week.map(usize::from), ..loaded }
        .reply(&preconditions)
        .map(reply::never_cached)
}

async fn change(
    app: &App,
    id: Uuid,
    headers: WriteHeaders,
    edit: impl Fn(&mut SeasonAccounts) -> Result<()> + Send + Sync + 'static,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let changing = app.store.change(move |tx| {
        headers.check_access(tx)?;
        let mut loaded = SeasonAccounts::load(tx, id)?;
        let old = loaded.accounts.clone();
        headers.apply(&mut loaded, &edit)?;
        Ok(SeasonAccounts { accounts: tx.replace(&old, loaded.accounts), ..loaded })
    });
    changing.await?.reply_to_write(prefers_minimal)
}

/// Set the currency, the fees or the prize list
#[utoipa::path(patch, path = "/leagues/{id}/accounts", tag = "leagues", request_body = AccountChanges, responses(
    (status = 200, description = "The accounts.", body = AccountsView),
))]
pub(super) async fn update_accounts(
    State(app): Shared,
    Id(id): Id,
    Write(changes, headers): Write<AccountChanges>,
) -> Result<Response> {
    change(&app, id, headers, move |loaded| changes.apply(&mut loaded.accounts)).await
}

/// Enter a payment, a prepayment, a refund or a write-off
#[utoipa::path(post, path = "/leagues/{id}/accounts/entries", tag = "leagues", request_body = NewEntry, responses(
    (status = 200, description = "The accounts.", body = AccountsView),
))]
pub(super) async fn add_entry(
    State(app): Shared,
    Id(id): Id,
    Write(entry, headers): Write<NewEntry>,
) -> Result<Response> {
    change(&app, id, headers, move |loaded| {
        entry.add_to(&mut loaded.accounts, &loaded.season.league)
    })
    .await
}

/// Delete an entry
#[utoipa::path(
    delete, path = "/leagues/{id}/accounts/entries/{n}", tag = "leagues",
    params(("n" = u32, Path, description = "The entry's number.", minimum = 1)),
    responses((status = 200, description = "The accounts.", body = AccountsView)),
)]
pub(super) async fn delete_entry(
    State(app): Shared,
    Id(id): Id,
    Number(number): Number<usize>,
    Write(EmptyBody {}, headers): Write<EmptyBody>,
) -> Result<Response> {
    change(&app, id, headers, move |loaded| loaded.accounts.remove_entry(number)).await
}

/// Who gets which prize, as the season stands
#[utoipa::path(get, path = "/leagues/{id}/prizes", tag = "leagues", responses(
    (status = 200, description = "The prizes, and what is left of the fund.", body = Prizes),
))]
pub(super) async fn get_prizes(State(app): Shared, Id(id): Id) -> Result<Response> {
    let loaded = app.store.read(move |tx| SeasonAccounts::load(tx, id)).await?;
    reply::json(&loaded.accounts.prizes(&loaded.season))
}
