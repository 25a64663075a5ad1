//! How visits and the centre's own records are stored. Their structs are serialised directly.

use super::{Kind, shared_record};
use crate::{
    centre::{BookingList, CentreSettings, Pairings},
    lanes::VisitRecord,
    store::{Position, listing::Listing},
};

shared_record!(VisitRecord, Visit, batch_size = 500);
shared_record!(CentreSettings, Centre, batch_size = 1);
shared_record!(BookingList, Bookings, batch_size = 1);
shared_record!(Pairings, Pairings, batch_size = 1);

pub(super) fn visit_listing(visit: &VisitRecord) -> Listing {
    Listing {
        position: Position::new(visit.started_at, None, visit.id),
        ..Listing::plain(Kind::Visit.key(visit.id))
    }
}
