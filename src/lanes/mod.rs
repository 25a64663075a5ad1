//! A lane is a fixed address for a sensor and a monitor. It knows which match is on it, whose balls it
//! takes, and which visit is under way. Putting a match on a lane changes several records, so that is
//! in `workflows::lanes`.

mod name;
mod play;
mod record;
mod settings;
mod visit;
mod visit_changes;
mod visit_limits;

pub(crate) use name::{LaneAddress, LaneName};
pub(crate) use play::{LaneState, LaneUp};
pub(crate) use record::{Debounce, LaneNameIndex, LaneRecord};
pub(crate) use settings::{LaneChanges, LaneSettings};
pub(crate) use visit::{VisitRecord, VisitState};
pub(crate) use visit_changes::{BowlerCount, GamesEach, Minutes, NewVisit, VisitChanges};
pub(crate) use visit_limits::Limits;
