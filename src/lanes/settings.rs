//! The requests that set up a lane.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Debounce, LaneRecord, LaneState};
use crate::{
    error::{Error, Result, message},
    matches::{BowlerSelector, MatchRecord},
    values::{Decimal, Name, StoredName, nullable, set_or},
};

/// An omitted field is cleared, except `debounce_seconds`, `closed` and `self_service`, which are kept.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"debounce_seconds": 2})))]
pub(crate) struct LaneSettings {
    match_id: Option<Uuid>,
    /// The lane takes only this team's balls; with `cross_lane`, this team starts here.
    #[schema(value_type = Option<Name>)]
    team: Option<StoredName>,
    /// The two teams swap lanes every frame.
    cross_lane: Option<bool>,
    /// A ball that follows the last one sooner than this is refused.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 10)]
    debounce_seconds: Option<Option<Debounce>>,
    /// The lane is out of service, so no match or visit may start on it.
    #[serde(default, deserialize_with = "nullable")]
    closed: Option<Option<bool>>,
    /// False lets a token start a match only during a visit that staff have opened.
    #[serde(default, deserialize_with = "nullable")]
    self_service: Option<Option<bool>>,
}

/// An omitted field is kept. Null clears a field, or resets it to its default.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"self_service": false})))]
pub(crate) struct LaneChanges {
    #[serde(default, deserialize_with = "nullable")]
    match_id: Option<Option<Uuid>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Name>)]
    team: Option<Option<StoredName>>,
    #[serde(default, deserialize_with = "nullable")]
    cross_lane: Option<Option<bool>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 10)]
    debounce_seconds: Option<Option<Debounce>>,
    #[serde(default, deserialize_with = "nullable")]
    closed: Option<Option<bool>>,
    #[serde(default, deserialize_with = "nullable")]
    self_service: Option<Option<bool>>,
}

impl LaneChanges {
    /// Applies the changes to the lane alone. `find_match` looks up the match that it will have.
    pub(crate) fn apply(
        &self,
        state: &LaneState,
        find_match: impl FnOnce(Uuid) -> Result<Option<MatchRecord>>,
    ) -> Result<LaneRecord> {
        let mut lane = state.lane.clone();
        let settings = LaneSettings {
            match_id: self.match_id.unwrap_or(lane.match_id),
            team: self.team.clone().unwrap_or_else(|| state.team().map(StoredName)),
            cross_lane: self.cross_lane.unwrap_or(Some(lane.is_cross_lane)),
            debounce_seconds: self.debounce_seconds,
            closed: self.closed,
            self_service: self.self_service,
        };
        // The lane's team may have left its match, and that must not stop anyone closing the lane.
        if self.match_id.is_none() && self.team.is_none() && self.cross_lane.is_none() {
            settings.apply_lasting(&mut lane);
        } else {
            settings.apply(&mut lane, find_match)?;
        }
        Ok(lane)
    }
}

impl LaneSettings {
    /// Applies the settings to the lane alone. `find_match` looks up the match that `match_id` names.
    pub(crate) fn apply(
        &self,
        lane: &mut LaneRecord,
        find_match: impl FnOnce(Uuid) -> Result<Option<MatchRecord>>,
    ) -> Result<()> {
        let found = self.match_id.map_or(Ok(None), find_match)?;
        let found = found.as_ref();
        let team = self.team.clone().map(|team| team.0);
        let is_cross_lane = self.cross_lane == Some(true);
        if is_cross_lane && team.is_none() {
            let detail = message!(
                "needs_starting_team",
                "With `cross_lane`, give the `team` that starts on this lane."
            );
            return Err(Error::invalid("team", detail));
        }
        if let Some(id) = self.match_id {
            let missing = || {
                Error::invalid(
                    "match_id",
                    message!("no_such_match", "There is no match with the id {id}."),
                )
            };
            let record = found.ok_or_else(missing)?;
            // This refuses a team that the match does not have.
            record.select(&BowlerSelector { team: team.clone(), ..BowlerSelector::default() })?;
            if is_cross_lane && record.sides().len() != 2 {
                let detail =
                    message!("swap_needs_two_sides", "Only a match of two sides can swap lanes.");
                return Err(Error::invalid("cross_lane", detail));
            }
        }
        lane.set_match(found, team, is_cross_lane);
        self.apply_lasting(lane);
        Ok(())
    }

    /// Applies the settings that stay from one match to the next.
    fn apply_lasting(&self, lane: &mut LaneRecord) {
        set_or(&mut lane.debounce, self.debounce_seconds, Decimal(0.0));
        set_or(&mut lane.is_closed, self.closed, false);
        set_or(&mut lane.is_self_service, self.self_service, true);
    }
}
