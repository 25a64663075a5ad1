//! The requests that open and change a visit.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{LaneName, LaneRecord, Limits, VisitRecord};
use crate::{
    error::{Code, Result, message},
    matches::MAX_BOWLERS,
    values::{Bounded, Name, StoredName, Time, non_null, nullable, set},
};

pub(crate) type GamesEach = Bounded<usize, 1, 99>;
pub(crate) type BowlerCount = Bounded<usize, 1, { MAX_BOWLERS as u64 }>;
pub(crate) type Minutes = Bounded<usize, 1, { 24 * 60 }>;

/// A limit that is left out does not apply.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Kim", "game_count": 2, "bowler_count": 4})))]
pub(crate) struct NewVisit {
    name: Option<Name>,
    /// How many games each bowler may bowl.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 99)]
    game_count: Option<GamesEach>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 24)]
    bowler_count: Option<BowlerCount>,
    /// These run from now.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1440)]
    minutes: Option<Minutes>,
    /// Takes that booking off the list. It supplies the fields that are left out here.
    pub booking_id: Option<Uuid>,
}

impl NewVisit {
    /// `booked` has the name and the limits of the booking, if the request names one.
    pub(crate) fn to_record(
        &self,
        id: Uuid,
        lane: &LaneRecord,
        booked: Option<(StoredName, Limits)>,
    ) -> VisitRecord {
        let (booked_name, booked_limits) = booked.unzip();
        let booked_limits = booked_limits.unwrap_or_default();
        let mut visit = VisitRecord::new(id, lane, Time::now());
        visit.opened_by_staff = true;
        visit.name = self.name.clone().map(StoredName).or(booked_name);
        visit.limits = Limits {
            game_count: self.game_count.map(usize::from).or(booked_limits.game_count),
            bowler_count: self.bowler_count.map(usize::from).or(booked_limits.bowler_count),
            minutes: self.minutes.map(usize::from).or(booked_limits.minutes),
        };
        visit
    }
}

/// An omitted field is kept, and null clears a name or a limit. Limits are for the whole visit, so to
/// add half an hour to 60 minutes, send 90.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"minutes": 90})))]
pub(crate) struct VisitChanges {
    #[serde(default, deserialize_with = "nullable")]
    name: Option<Option<Name>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 99)]
    game_count: Option<Option<GamesEach>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 24)]
    bowler_count: Option<Option<BowlerCount>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1440)]
    minutes: Option<Option<Minutes>>,
    /// Moves the visit and its match to that lane.
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = LaneName, required = false)]
    pub lane: Option<LaneName>,
    /// True ends the visit for good, and ends its match if that is unfinished.
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = bool, required = false)]
    pub ended: Option<bool>,
}

impl VisitChanges {
    /// Applies the name and the limits. Moving and ending involve other records, so a workflow does those.
    pub(crate) fn apply(&self, visit: &mut VisitRecord) -> Result<()> {
        let mut limits = visit.limits;
        set(&mut limits.game_count, &self.game_count.map(|sent| sent.map(usize::from)));
        set(&mut limits.bowler_count, &self.bowler_count.map(|sent| sent.map(usize::from)));
        set(&mut limits.minutes, &self.minutes.map(|sent| sent.map(usize::from)));
        let is_moved = self.lane.as_ref().is_some_and(|lane| *lane != visit.lane_name);
        if !visit.is_open() && (limits != visit.limits || is_moved || self.ended == Some(false)) {
            return Err(Code::VisitEnded.because(message!(
                "visit_ended",
                "This visit has ended, so only its name can change. Open a new one."
            )));
        }
        // A visit that began by itself ends with its match, so a new match would escape its limits.
        visit.opened_by_staff |= limits != Limits::default();
        visit.limits = limits;
        set(&mut visit.name, &self.name.clone().map(|sent| sent.map(StoredName)));
        Ok(())
    }
}
