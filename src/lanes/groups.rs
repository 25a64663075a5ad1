//! Putting matches on lanes and taking them off. A lane names its match, and the match its lanes.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Debounce, LaneLabel, LaneName, LaneRecord, LaneState};
use crate::{
    error::{Code, Error, Result},
    matches::{BowlerSelector, MatchRecord},
    scoring::Status,
    store::{Record, Records},
    values::{Decimal, Name, StoredName, patched, set_or},
};

/// An omitted field is cleared, except `debounce_seconds`, which is kept.
#[derive(Deserialize, ToSchema)]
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
    #[serde(default, deserialize_with = "patched")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 10)]
    debounce_seconds: Option<Option<Debounce>>,
}

impl LaneSettings {
    pub(crate) fn create(&self, records: &mut Records, name: &LaneName) -> Result<LaneRecord> {
        let mut lane = LaneRecord::new(name.clone());
        self.apply(records, &mut lane)?;
        records.put(LaneLabel { name: name.clone(), lane_id: lane.id });
        records.put(lane.clone());
        Ok(lane)
    }

    pub(crate) fn change(&self, records: &mut Records, mut lane: LaneRecord) -> Result<LaneRecord> {
        self.apply(records, &mut lane)?;
        records.replace(lane)
    }

    fn apply(&self, records: &mut Records, lane: &mut LaneRecord) -> Result<()> {
        let (team, is_cross_lane) =
            (self.team.clone().map(|team| team.0), self.cross_lane == Some(true));
        if is_cross_lane && team.is_none() {
            return Err(Error::invalid(
                "team",
                "With `cross_lane`, give the `team` that starts on this lane.",
            ));
        }
        let mut current = None;
        if let Some(id) = self.match_id {
            let missing =
                || Error::invalid("match_id", format!("There is no match with the id {id}."));
            let record: MatchRecord = records.find(id)?.ok_or_else(missing)?;
            // This refuses a team that the match does not have.
            record
                .candidates(&BowlerSelector { team: team.clone(), ..BowlerSelector::default() })?;
            if is_cross_lane && record.sides().len() != 2 {
                return Err(Error::invalid(
                    "cross_lane",
                    "Only a match of two sides can swap lanes.",
                ));
            }
            current = Some(record);
        }
        assign(records, lane, self.match_id)?;
        (lane.team, lane.is_cross_lane) = (team, is_cross_lane);
        current.iter().for_each(|record| lane.follow_team(record));
        set_or(&mut lane.debounce, self.debounce_seconds, Decimal(0.0));
        Ok(())
    }
}

/// Puts a match on the lane for any team, or none. The caller stores the lane.
fn assign(records: &mut Records, lane: &mut LaneRecord, match_id: Option<Uuid>) -> Result<()> {
    for id in [lane.match_id, match_id].into_iter().flatten() {
        let mut record: MatchRecord = records.get(id)?;
        record.lane_ids.remove(&lane.id);
        record.lane_ids.extend((Some(id) == match_id).then_some(lane.id));
        // A match's replies do not show its lanes, so its version stays.
        records.put(record);
    }
    (lane.match_id, lane.team, lane.is_cross_lane) = (match_id, None, false);
    (lane.team_game_id, lane.team_number) = (None, None);
    Ok(())
}

/// Stores a new match on the lane. An unfinished one that it leaves with no lane is ended.
pub(crate) fn start_group(
    records: &mut Records,
    mut lane: LaneRecord,
    new: MatchRecord,
) -> Result<()> {
    let (displaced, id) = (lane.match_id, new.id);
    let current = displaced.map(|id| records.get::<MatchRecord>(id)).transpose()?;
    if current.is_some_and(|it| it.fixture.is_some() && it.status() != Status::Complete) {
        let detail = format!("A league is bowling on lane {}. End its match first.", lane.name);
        return Err(Code::LaneBusy.because(detail));
    }
    records.put(new);
    assign(records, &mut lane, Some(id))?;
    if let Some(displaced) = displaced {
        MatchRecord::update(records, displaced, |record| {
            record.has_ended |= record.lane_ids.is_empty() && record.status() != Status::Complete;
            Ok(())
        })?;
    }
    records.replace(lane).map(drop)
}

/// Makes it one lane of a pair that swap every frame, unless another unfinished match is on it. It
/// says whether the match is now there.
pub(crate) fn offer_cross_lane(
    records: &mut Records,
    state: LaneState,
    record: &MatchRecord,
    team: Option<&Name>,
) -> Result<bool> {
    let LaneState { mut lane, current } = state;
    if let Some(current) = current.filter(|it| it.status() != Status::Complete) {
        return Ok(current.id == record.id);
    }
    assign(records, &mut lane, Some(record.id))?;
    (lane.team, lane.is_cross_lane) = (team.cloned(), true);
    lane.follow_team(record);
    records.replace(lane).map(|_| true)
}

/// Its match stays as it is.
pub(crate) fn delete_lane(records: &mut Records, mut lane: LaneRecord) -> Result<()> {
    assign(records, &mut lane, None)?;
    records.remove(records.get::<LaneLabel>(lane.name.label_id())?);
    records.remove(lane);
    Ok(())
}

/// Its lanes are left idle.
pub(crate) fn delete_match(records: &mut Records, record: MatchRecord) -> Result<()> {
    for mut lane in records.get_all::<LaneRecord>(record.lane_ids.clone())? {
        assign(records, &mut lane, None)?;
        records.replace(lane)?;
    }
    records.remove(record);
    Ok(())
}
