//! When a game's balls arrived among all those of its match, so that the match can undo them in order.

use serde::{Deserialize, Serialize};

/// The number of a ball that its match has not yet counted.
const JUST_NOW: u32 = u32::MAX;

/// A frame and a number for each ball that was posted by itself. They go by frame and not by ball,
/// so that a corrected frame keeps its place however many balls it now has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Arrivals(Vec<(u8, u32)>);

impl Arrivals {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add(&mut self, frame: u8) {
        self.0.push((frame, JUST_NOW));
    }

    /// The game's last ball, in that frame, was taken back.
    pub(super) fn undo(&mut self, frame: u8) {
        self.0.pop_if(|(last_frame, _)| *last_frame == frame);
    }

    /// A corrected frame's balls take the numbers of those that they replace.
    pub(super) fn correct(&mut self, frame: u8, balls: usize) {
        let place = self.0.partition_point(|(it, _)| *it < frame)
            ..self.0.partition_point(|(it, _)| *it <= frame);
        let mut entries = self.0[place.clone()].to_vec();
        if let Some(&last) = entries.last() {
            entries.resize(balls, last);
        }
        self.0.splice(place, entries);
    }

    /// The number of the latest ball that the match has counted. Balls that came together have none.
    pub(crate) fn latest(&self) -> Option<u32> {
        self.latest_in(|_| true)
    }

    pub(crate) fn latest_in(&self, frames: impl Fn(u8) -> bool) -> Option<u32> {
        self.0
            .iter()
            .rfind(|&&(frame, number)| number != JUST_NOW && frames(frame))
            .map(|&(_, number)| number)
    }

    pub(crate) fn number_the_new(&mut self, next: u32) {
        for (_, number) in self.0.iter_mut().filter(|(_, number)| *number == JUST_NOW) {
            *number = next;
        }
    }
}
