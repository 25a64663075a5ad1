//! The groups that wait for a lane, whether they booked ahead or walked in.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    error::{Code, Error, Result, message},
    lanes::{BowlerCount, GamesEach, Limits, Minutes},
    values::{Name, RetryKeys, StoredName, Time, non_null, nullable, set},
};

const MAX_BOOKINGS: usize = 1000;
/// A group that has not come this long after its time is dropped from the list.
const KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);

/// A group that waits for a lane.
// The field names are part of the storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Booking {
    pub id: Uuid,
    #[schema(value_type = Name)]
    name: StoredName,
    /// How many bowlers there are.
    size: usize,
    /// When they are due, or when they joined the waiting list.
    time: Time,
    /// True for a group on the waiting list, and false for one that booked a time.
    walk_in: bool,
    /// The games for each bowler that their visit will have.
    #[schema(required)]
    game_count: Option<usize>,
    /// The minutes that their visit will have.
    #[schema(required)]
    minutes: Option<usize>,
}

impl Booking {
    /// The name and the limits of the group's visit. Their number matters only if they pay by the game.
    pub(crate) fn into_visit_terms(self) -> (StoredName, Limits) {
        let Self { name, size, game_count, minutes, .. } = self;
        (name, Limits { game_count, bowler_count: game_count.map(|_| size), minutes })
    }

    fn is_kept_at(&self, now: Time) -> bool {
        now < self.time.plus(KEPT_FOR)
    }
}

/// The field names are part of the storage format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BookingList {
    /// In the order of their times.
    bookings: Vec<Booking>,
    pub retry_keys: RetryKeys,
}

impl BookingList {
    pub(crate) fn current(mut self, now: Time) -> Vec<Booking> {
        self.bookings.retain(|booking| booking.is_kept_at(now));
        self.bookings
    }

    pub(crate) fn find(&self, id: Uuid) -> Option<&Booking> {
        self.bookings.iter().find(|booking| booking.id == id)
    }

    pub(crate) fn add(&mut self, new: Booking, now: Time) -> Result<()> {
        if !new.is_kept_at(now) {
            let detail = message!("booking_in_past", "That time is more than a day ago.");
            return Err(Error::invalid("time", detail));
        }
        self.bookings.retain(|booking| booking.is_kept_at(now));
        if self.bookings.len() >= MAX_BOOKINGS {
            return Err(Code::StoreFull.because(message!(
                "too_many_bookings",
                "There are {max} bookings already, which is the most that are kept.",
                max = MAX_BOOKINGS
            )));
        }
        let index = self.bookings.partition_point(|booking| booking.time <= new.time);
        self.bookings.insert(index, new);
        Ok(())
    }

    pub(crate) fn remove(&mut self, id: Uuid) -> Result<Booking> {
        let index = self.bookings.iter().position(|booking| booking.id == id);
        Ok(self.bookings.remove(index.ok_or_else(Self::missing)?))
    }

    pub(crate) fn missing() -> Error {
        Code::NotFound.because(message!(
            "no_such_booking",
            "That group is no longer on the list. Another desk may have given it a lane."
        ))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Kim", "size": 4, "game_count": 2})))]
pub(crate) struct NewBooking {
    name: Name,
    #[schema(value_type = u8, minimum = 1, maximum = 24)]
    size: BowlerCount,
    /// When they are due. Without it, they join the waiting list now.
    time: Option<Time>,
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 99)]
    game_count: Option<GamesEach>,
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1440)]
    minutes: Option<Minutes>,
}

impl NewBooking {
    pub(crate) fn into_booking(self, id: Uuid, now: Time) -> Booking {
        Booking {
            id,
            name: StoredName(self.name),
            size: self.size.0,
            time: self.time.unwrap_or(now),
            walk_in: self.time.is_none(),
            game_count: self.game_count.map(usize::from),
            minutes: self.minutes.map(usize::from),
        }
    }
}

/// An omitted field is kept, and null clears `game_count` or `minutes`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"size": 5})))]
pub(crate) struct BookingChanges {
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Name, required = false)]
    name: Option<Name>,
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = u8, required = false, minimum = 1, maximum = 24)]
    size: Option<BowlerCount>,
    /// Giving a time to a group on the waiting list makes it a booking.
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Time, required = false)]
    time: Option<Time>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 99)]
    game_count: Option<Option<GamesEach>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1440)]
    minutes: Option<Option<Minutes>>,
}

impl BookingChanges {
    pub(crate) fn apply(&self, booking: &mut Booking) {
        set(&mut booking.name, &self.name.clone().map(StoredName));
        set(&mut booking.size, &self.size.map(usize::from));
        set(&mut booking.time, &self.time);
        booking.walk_in &= self.time.is_none();
        set(&mut booking.game_count, &self.game_count.map(|sent| sent.map(usize::from)));
        set(&mut booking.minutes, &self.minutes.map(|sent| sent.map(usize::from)));
    }
}
