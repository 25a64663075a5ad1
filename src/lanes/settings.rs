//! The request that sets up a lane.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Debounce, LaneRecord};
use crate::{
    error::{Error, Result, message},
    matches::{BowlerSelector, MatchRecord},
    values::{Decimal, Name, StoredName, nullable, set_or},
};

/// An omitted field is cleared, except `debounce_seconds`, which is kept.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"debounce_seconds": 2})))]
pub(crate) struct LaneSettings {
    pub match_id: Option<Uuid>,
    /// The lane takes only this team's balls; with `cross_lane`, this team starts here.
    #[schema(value_type = Option<Name>)]
    team: Option<StoredName>,
    /// The two teams swap lanes every frame.
    cross_lane: Option<bool>,
    /// A ball that follows the last one sooner than this is refused.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 10)]
    debounce_seconds: Option<Option<Debounce>>,
}

impl LaneSettings {
    /// Applies the settings to the lane alone. `found` is the match that `match_id` names, if it exists.
    pub(crate) fn apply(&self, lane: &mut LaneRecord, found: Option<&MatchRecord>) -> Result<()> {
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
        set_or(&mut lane.debounce, self.debounce_seconds, Decimal(0.0));
        Ok(())
    }
}
