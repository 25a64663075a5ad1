//! Creating or setting several lanes with one request.

use axum::{extract::State, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::batches::{MAX_ITEMS, in_item};
use crate::{
    error::{Code, Result},
    http::{
        Shared,
        reply::{self, resource::Resource},
        request::Write,
    },
    lanes::{LaneAddress, LaneChanges, LaneName, LaneSettings},
    store::Transaction,
    values::check_count,
    workflows,
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"lanes": [{"name": "7"}, {"name": "8"}]})))]
pub(super) struct LaneBatch {
    #[schema(max_items = 300)]
    lanes: Vec<LaneUpdate>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct LaneUpdate {
    /// A lane that does not exist is created.
    #[schema(value_type = String, pattern = "^[a-z0-9-]{1,32}$")]
    name: LaneName,
    /// Refuse unless the lane had this ETag before the request.
    if_match: Option<String>,
    /// The body of `PUT /lanes/{name}`. Without it or `changes`, a lane that exists stays as it is.
    settings: Option<LaneSettings>,
    /// The body of `PATCH /lanes/{name}`, which is applied after `settings`.
    changes: Option<LaneChanges>,
}

#[derive(Serialize, ToSchema)]
struct LaneBatchResult {
    /// The names of the lanes that are new.
    created: Vec<String>,
}

/// Create or set several lanes at once
///
/// They are set in order, and either all of them are or none is. This moves a group to another lane, or
/// puts a match on a pair of lanes.
#[utoipa::path(patch, path = "/lanes", tag = "lanes", request_body = LaneBatch, responses(
    (status = 200, description = "It is done.", body = LaneBatchResult),
))]
pub(super) async fn change_lanes(
    State(app): Shared,
    Write(batch, headers): Write<LaneBatch>,
) -> Result<Response> {
    check_count("lanes", batch.lanes.len(), MAX_ITEMS)?;
    headers.preconditions.check_creation()?;
    let changing = app.store.change(move |tx| {
        // Every lane is requested before any is used, so that a database fetches them together.
        let checks = batch
            .lanes
            .iter()
            .enumerate()
            .map(|(index, item)| item.check(tx).map_err(in_item("lanes", index)));
        Vec::from_iter(checks).into_iter().collect::<Result<()>>()?;
        let mut created = Vec::new();
        for (index, item) in batch.lanes.iter().enumerate() {
            if item.apply(tx).map_err(in_item("lanes", index))? {
                created.push(item.name.to_string());
            }
        }
        Ok(LaneBatchResult { created })
    });
    reply::json_unless(headers.prefers_minimal, &changing.await?)
}

impl LaneUpdate {
    fn check(&self, tx: &Transaction) -> Result<()> {
        let lane = workflows::find_lane(tx, &LaneAddress::Name(self.name.clone()))?;
        let Some(seen) = &self.if_match else { return Ok(()) };
        let state = lane.map(|lane| workflows::with_its_match(tx, lane)).transpose()?;
        if state.is_none_or(|state| state.etag() != seen) {
            let detail = format!("Lane {} has changed. Read again, then retry.", self.name);
            return Err(Code::VersionMismatch.because(detail));
        }
        Ok(())
    }

    /// Returns whether the lane is new.
    fn apply(&self, tx: &mut Transaction) -> Result<bool> {
        let lane = workflows::find_lane(tx, &LaneAddress::Name(self.name.clone()))?;
        let is_new = lane.is_none();
        let lane = match (lane, &self.settings) {
            (None, settings) => {
                let defaults = LaneSettings::default();
                workflows::create_lane(tx, &self.name, settings.as_ref().unwrap_or(&defaults))?
            }
            (Some(lane), Some(settings)) => workflows::change_lane_settings(tx, lane, settings)?,
            (Some(lane), None) => lane,
        };
        if let Some(changes) = &self.changes {
            workflows::change_lane(tx, &workflows::with_its_match(tx, lane)?, changes)?;
        }
        Ok(is_new)
    }
}
