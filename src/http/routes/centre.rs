//! The centre's settings, and pairing its monitors.

use axum::{extract::State, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    centre::{CentreChanges, CentreSettings, MonitorSecret, ONLY_ID, PairingCode},
    error::Result,
    http::{
        Shared,
        reply::{self, resource::Resource},
        request::{Lane, Write},
    },
    values::Time,
    workflows::{self, MonitorStatus},
};

/// Read the centre's settings
#[utoipa::path(get, path = "/centre", tag = "lanes", responses(
    (status = 200, description = "The settings.", body = CentreSettings),
))]
pub(super) async fn get_centre(State(app): Shared) -> Result<Response> {
    let settings = app.store.read(|tx| tx.find::<CentreSettings>(ONLY_ID)).await?;
    reply::json(&settings.unwrap_or_default())
}

/// Change the centre's settings
#[utoipa::path(patch, path = "/centre", tag = "lanes", request_body = CentreChanges, responses(
    (status = 200, description = "The settings.", body = CentreSettings),
))]
pub(super) async fn update_centre(
    State(app): Shared,
    Write(changes, headers): Write<CentreChanges>,
) -> Result<Response> {
    headers.preconditions.check_creation()?;
    let changing = app.store.change(move |tx| {
        let mut settings: CentreSettings = tx.find(ONLY_ID)?.unwrap_or_default();
        changes.apply(&mut settings);
        tx.put(settings.clone());
        Ok(settings)
    });
    reply::json_unless(headers.prefers_minimal, &changing.await?)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct PairingRequest {
    /// The monitor makes this up at random, and uses it until it is paired.
    secret: MonitorSecret,
}

/// All three fields are null until the centre has its first lane.
#[derive(Default, Serialize, ToSchema)]
struct PairingReply {
    /// What to show while the monitor waits. It changes every ten minutes.
    #[schema(required)]
    code: Option<PairingCode>,
    /// Set once the desk has typed the code.
    #[schema(required)]
    lane_id: Option<Uuid>,
    /// That lane's token. It stays null on a server that has no API key.
    #[schema(required)]
    token: Option<String>,
}

/// Ask to be paired, as a monitor
///
/// Repeat this every second or two with the same secret, and show the code, until the reply has a lane.
#[utoipa::path(post, path = "/pairing", tag = "tokens", request_body = PairingRequest, responses(
    (status = 200, description = "The code, or the lane.", body = PairingReply),
))]
pub(super) async fn ask_to_be_paired(
    State(app): Shared,
    Write(PairingRequest { secret }, _): Write<PairingRequest>,
) -> Result<Response> {
    let answer = match workflows::answer_monitor(&app.store, secret, app.access.has_key()).await? {
        MonitorStatus::NoLanes => PairingReply::default(),
        MonitorStatus::Waiting(code) => {
            PairingReply { code: Some(code), ..PairingReply::default() }
        }
        MonitorStatus::Paired { lane_id, token } => PairingReply {
            code: None,
            lane_id: Some(lane_id),
            token: token.map(|token| token.secret),
        },
    };
    reply::json(&answer).map(reply::never_cached)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MonitorCode {
    code: PairingCode,
}

#[derive(Serialize, ToSchema)]
struct PairingProgress {
    /// True once a monitor has taken the lane.
    paired: bool,
}

/// Pair a monitor with a lane
///
/// For one minute, the monitor that shows this code is given the lane's token when it next asks. Repeat
/// the request to learn whether it has. If it has not within a few seconds, the code was mistyped.
#[utoipa::path(post, path = "/lanes/{name}/monitor", tag = "tokens", request_body = MonitorCode, responses(
    (status = 200, description = "Whether it is paired yet.", body = PairingProgress),
))]
pub(super) async fn pair_monitor(
    State(app): Shared,
    Lane(address): Lane,
    Write(MonitorCode { code }, headers): Write<MonitorCode>,
) -> Result<Response> {
    let now = Time::now();
    let offering = app.store.change(move |tx| {
        let state = workflows::load_lane(tx, &address)?;
        headers.preconditions.check_change(&state.etag())?;
        workflows::offer_lane(tx, &code, state.lane.id, now)
    });
    reply::json_unless(headers.prefers_minimal, &PairingProgress { paired: offering.await? })
}
