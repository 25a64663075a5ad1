//! The two choices that are made before a game's first ball: its rules and its length.

use super::{FRAMES, Rules};
use crate::error::{Error, Result, message};

/// A number of frames as a request or a stored record gives it.
#[cfg(feature = "server")]
pub(crate) type FrameCount = crate::parsing::Bounded<u8, 1, { FRAMES as u64 }>;

/// A rule set, with a number of frames that it allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameType {
    pub rules: Rules,
    pub frame_count: u8,
}

impl GameType {
    pub(crate) fn new(rules: Rules, frame_count: u8) -> Result<Self> {
        let detail = if !(1..=FRAMES).contains(&frame_count) {
            message!(
                "bad_frame_count",
                "A game has 1 to {max} frames, not {frames}.",
                max = FRAMES,
                frames = frame_count
            )
        } else if frame_count < FRAMES && rules.has_free_frames() {
            message!("needs_ten_frames", "A game under the rules {rules} needs ten frames.")
        } else {
            return Ok(Self { rules, frame_count });
        };
        Err(Error::invalid("frame_count", detail))
    }

    /// The type that these optional fields give. By default it is ten frames of standard scoring.
    #[cfg(feature = "server")]
    pub(crate) fn of(rules: Option<Rules>, frame_count: Option<FrameCount>) -> Result<Self> {
        Self::new(rules.unwrap_or_default(), frame_count.map_or(FRAMES, |count| count.0))
    }

    pub(crate) fn is_short(self) -> bool {
        self.frame_count < FRAMES
    }

    /// Scales a ten-frame figure, such as a handicap, to this length. It rounds down.
    pub(crate) fn share_of(self, pins: u16) -> u16 {
        pins * u16::from(self.frame_count) / u16::from(FRAMES)
    }
}

impl From<Rules> for GameType {
    fn from(rules: Rules) -> Self {
        Self { rules, frame_count: FRAMES }
    }
}
