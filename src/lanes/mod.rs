//! A lane is a fixed address for a sensor and a monitor. It knows which match is on it, and whose
//! balls it takes.

mod groups;
mod name;
mod play;
mod record;

pub(crate) use groups::{LaneSettings, delete_lane, delete_match, offer_cross_lane, start_group};
pub(crate) use name::{LaneAddress, LaneName};
pub(crate) use play::{LaneState, LaneUp};
pub(crate) use record::{Debounce, LaneLabel, LaneRecord};
