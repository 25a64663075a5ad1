//! What a server keeps for the centre as a whole: its settings, the groups that wait for a lane, and
//! the pairing of monitors. Each is one record, which is first stored when it is first changed.

mod bookings;
mod pairing;
mod settings;

pub(crate) use bookings::{Booking, BookingChanges, BookingList, NewBooking};
pub(crate) use pairing::{MonitorSecret, PairingCode, Pairings};
pub(crate) use settings::{CentreChanges, CentreSettings};

/// The id of each of these records, since a store has only one of each kind.
pub(crate) const ONLY_ID: uuid::Uuid = uuid::Uuid::nil();
