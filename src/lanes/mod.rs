//! A lane is a fixed address for a sensor and a monitor. It knows which match is on it, and whose
//! balls it takes. Putting a match on a lane changes both records, so that is in `workflows::lanes`.

mod name;
mod play;
mod record;
mod settings;

pub(crate) use name::{LaneAddress, LaneName};
pub(crate) use play::{LaneState, LaneUp};
pub(crate) use record::{Debounce, LaneNameIndex, LaneRecord};
pub(crate) use settings::LaneSettings;
