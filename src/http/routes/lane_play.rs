//! Bowling through a lane. A ball, its retry key and a change of group are each one step.

use axum::{extract::State, response::Response};
use serde::Serialize;
use utoipa::ToSchema;

use super::rolls::Undo;
use crate::{
    error::{Code, Result},
    http::{
        App, Shared,
        permits::{Role, unknown_credential},
        reply::{self, resource::Resource, views::MatchView},
        request::{GameBall, Lane, Preconditions, Write, WriteHeaders},
        writes::{Writable, created_before},
    },
    lanes::{LaneAddress, LaneRecord, LaneState, LaneUp, start_group},
    matches::{MatchRecord, NewMatch},
    scoring::Status,
    store::Record,
    values::Time,
};

/// Start a match on a lane
///
/// It is created and put on the lane, for any team, in one step. An unfinished match that it displaces
/// is ended, unless that is on another lane too. A league's is not displaced.
#[utoipa::path(post, path = "/lanes/{name}/matches", tag = "lanes", request_body = NewMatch, responses(
    (status = 201, description = "The new match.", body = MatchView),
    (status = 200, description = "A repeated key: the match that it created.", body = MatchView),
))]
pub(super) async fn start_match(
    State(app): Shared,
    Lane(address): Lane,
    Write(new, headers): Write<NewMatch>,
) -> Result<Response> {
    let (new, prefers_minimal) =
        (headers.stamp(new.into_record(headers.new_id()?)?), headers.prefers_minimal);
    let starting = app.store.change(move |records| {
        let role = headers.check_access(records)?;
        let state = LaneState::at(records, &address)?;
        if let Some(stored) = created_before(records, &headers)? {
            return Ok((stored, false));
        }
        if role == Some(Role::UsedInvitation) {
            return Err(unknown_credential());
        }
        headers.preconditions.check_change(&state.etag())?;
        let (LaneState { mut lane, current }, mut new) = (state, new.clone());
        if let (Some(Role::Invitation), Some(permit)) = (role, &headers.permit) {
            if current.is_some_and(|current| current.status() != Status::Complete) {
                return Err(Code::Forbidden
                    .because("Another group is bowling on this lane. Ask at the desk."));
            }
            new.token = Some(lane.use_invitation(&permit.secret, permit.now));
        }
        start_group(records, lane, new.clone())?;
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
    let (ball, now) = (sent.ball()?, Time::now());
    play(&app, address, headers, move |state| state.roll(ball, sent.expect, now)).await
}

/// Take back a lane's last ball
///
/// That is the newest of this lane's turns in its present match.
#[utoipa::path(post, path = "/lanes/{name}/undo", tag = "lanes", request_body = Option<Undo>, responses(
    (status = 200, description = "Who is up next.", body = NextOnLane),
))]
pub(super) async fn undo_on_lane(
    State(app): Shared,
    Lane(address): Lane,
    Write(Undo { expect }, headers): Write<Undo>,
) -> Result<Response> {
    play(&app, address, headers, move |state| state.undo(expect)).await
}

async fn play(
    app: &App,
    address: LaneAddress,
    headers: WriteHeaders,
    edit: impl Fn(&mut LaneState) -> Result<()> + Send + Sync + 'static,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let playing = app.store.change(move |records| {
        headers.check_access(records)?;
        let old = LaneState::at(records, &address)?;
        let mut new = old.clone();
        headers.within(old.lane.id).apply(&mut new, &edit)?;
        let both = old.current.iter().zip(new.current).next();
        let current = both.map(|(old, new)| MatchRecord::replace(records, old, new)).transpose()?;
        Ok(LaneState { lane: LaneRecord::replace(records, &old.lane, new.lane)?, current })
    });
    playing.await?.reply_with(&Preconditions::default(), |state| {
        reply::json_unless(prefers_minimal, &NextOnLane { up: state.up() })
    })
}
