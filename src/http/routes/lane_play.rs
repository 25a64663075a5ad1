//! Bowling through a lane: starting a group, posting a ball, and taking one back.

use axum::{extract::State, response::Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::rolls::Undo;
use crate::{
    error::{Code, Result, message},
    http::{
        App, Shared,
        permits::{Role, unknown_credential},
        reply::{self, match_view::MatchView, resource::Resource},
        request::{GameBall, Lane, Preconditions, Write, WriteHeaders},
        writes::{Writable, created_before},
    },
    lanes::{LaneAddress, LaneState, LaneUp},
    matches::{MatchRecord, NewMatch},
    store::Transaction,
    values::Time,
    workflows,
};

/// Start a match on a lane
///
/// The match is created and put on the lane in one step, and the lane takes every team's balls. An
/// unfinished match that it displaces is ended, unless that match is on another lane too. An
/// unfinished league match is never displaced. A token must keep within the limits of the lane's visit.
#[utoipa::path(post, path = "/lanes/{name}/matches", tag = "lanes", request_body = NewMatch, responses(
    (status = 201, description = "The new match.", body = MatchView),
    (status = 200, description = "A repeated key: the match that it created.", body = MatchView),
))]
pub(super) async fn start_match(
    State(app): Shared,
    Lane(address): Lane,
    Write(new, headers): Write<NewMatch>,
) -> Result<Response> {
    let new = headers.stamp(new.into_record(headers.new_id()?)?);
    let prefers_minimal = headers.prefers_minimal;
    let starting = app.store.change(move |tx| {
        let role = headers.check_access(tx)?;
        let mut state = workflows::load_lane(tx, &address)?;
        if let Some(stored) = created_before(tx, &headers)? {
            return Ok((stored, false));
        }
        if role == Some(Role::UsedInvitation) {
            return Err(unknown_credential());
        }
        headers.preconditions.check_change(&state.etag())?;
        state.lane.check_is_open()?;
        let mut new = new.clone();
        if let Some(permit) = &headers.permit {
            if role == Some(Role::Invitation) {
                if state.is_in_use() {
                    return Err(Code::Forbidden.because(message!(
                        "lane_in_use",
                        "Another group is bowling on this lane. Ask at the desk."
                    )));
                }
                new.token = Some(state.lane.use_invitation(&permit.secret, permit.now));
            }
            state.check_token_may_start(&new, permit.now)?;
        }
        workflows::start_match_on_lane(tx, state.lane, new.clone(), headers.authority())?;
        Ok((new, true))
    });
    let (record, is_new): (MatchRecord, _) = starting.await?;
    record.reply_to_creation(record.location(), is_new, prefers_minimal)
}

#[derive(Serialize, ToSchema)]
struct NextOnLane {
    /// Null if nobody is up on this lane.
    #[schema(required)]
    up: Option<LaneUp>,
}

/// Post a ball for whoever is up on a lane
#[utoipa::path(post, path = "/lanes/{name}/rolls", tag = "lanes", request_body = GameBall, responses(
    (status = 200, description = "Who is up next.", body = NextOnLane),
))]
pub(super) async fn roll_on_lane(
    State(app): Shared,
    Lane(address): Lane,
    Write(sent, headers): Write<GameBall>,
) -> Result<Response> {
    let ball = sent.ball()?;
    let now = Time::now();
    // A closed match needs no check here, since nobody is up in it. A sensor must get `lane_idle` for
    // a practice ball, because after a 403 it would keep the ball and send it to the next group.
    play(&app, headers, move |tx, headers| {
        edit_lane(tx, &address, headers, |state| state.roll(ball, sent.expect.as_ref(), now))
    })
    .await
}

/// Take back a lane's last ball
///
/// That is the newest ball that was thrown on this lane in its present match.
#[utoipa::path(post, path = "/lanes/{name}/undo", tag = "lanes", request_body = Option<Undo>, responses(
    (status = 200, description = "Who is up next.", body = NextOnLane),
))]
pub(super) async fn undo_on_lane(
    State(app): Shared,
    Lane(address): Lane,
    Write(Undo { expect }, headers): Write<Undo>,
) -> Result<Response> {
    play(&app, headers, move |tx, headers| {
        if let Some(permit) = &headers.permit
            && let Some(record) = workflows::load_lane(tx, &address)?.current_match
        {
            workflows::check_open_to_scorers(tx, &record, permit.now)?;
        }
        edit_lane(tx, &address, headers, |state| state.undo(expect.as_ref()))
    })
    .await
}

/// Applies `edit` to a lane and its match, unless this same request was applied before.
fn edit_lane(
    tx: &mut Transaction,
    address: &LaneAddress,
    headers: &WriteHeaders,
    edit: impl Fn(&mut LaneState) -> Result<()>,
) -> Result<LaneState> {
    workflows::update_lane(tx, address, headers.authority(), |state| {
        headers.scoped_to_lane(state.lane.id).apply(state, edit)
    })
}

/// Checks the token and runs `change` in one transaction, and replies with who is up next.
async fn play(
    app: &App,
    headers: WriteHeaders,
    change: impl Fn(&mut Transaction, &WriteHeaders) -> Result<LaneState> + Send + Sync + 'static,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let playing = app.store.change(move |tx| {
        headers.check_access(tx)?;
        change(tx, &headers)
    });
    playing.await?.reply_with(&Preconditions::default(), |state| {
        reply::json_unless(prefers_minimal, &NextOnLane { up: state.up() })
    })
}
