//! When a game's balls arrived among all those of its match, so that the match can undo them in order.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// The number of a ball that its match has not yet counted.
const JUST_NOW: u32 = u32::MAX;

/// A frame and a number for each ball that was posted by itself. They go by frame and not by ball,
/// so that a corrected frame keeps its place however many balls it now has.
///
/// Copies share the list, since each ball copies all the games of its match and changes one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "List", into = "List")]
pub(crate) struct Arrivals(Option<Arc<List>>);

type List = Vec<(u8, u32)>;

impl From<List> for Arrivals {
    fn from(list: List) -> Self {
        Self((!list.is_empty()).then(|| Arc::new(list)))
    }
}

impl From<Arrivals> for List {
    fn from(arrivals: Arrivals) -> Self {
        arrivals.0.map(Arc::unwrap_or_clone).unwrap_or_default()
    }
}

impl Arrivals {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    fn list(&self) -> &[(u8, u32)] {
        self.0.as_ref().map_or(&[], |list| list)
    }

    fn edit(&mut self, edit: impl FnOnce(&mut List)) {
        let mut list = List::from(std::mem::take(self));
        edit(&mut list);
        *self = list.into();
    }

    pub(super) fn add(&mut self, frame: u8) {
        self.edit(|list| list.push((frame, JUST_NOW)));
    }

    /// The game's last ball, in that frame, was taken back.
    pub(super) fn undo(&mut self, frame: u8) {
        self.edit(|list| _ = list.pop_if(|(last_frame, _)| *last_frame == frame));
    }

    /// A corrected frame's balls take the numbers of those that they replace.
    pub(super) fn correct(&mut self, frame: u8, balls: usize) {
        self.edit(|list| {
            let place = list.partition_point(|(it, _)| *it < frame)
                ..list.partition_point(|(it, _)| *it <= frame);
            let mut entries = list[place.clone()].to_vec();
            if let Some(&last) = entries.last() {
                entries.resize(balls, last);
            }
            list.splice(place, entries);
        });
    }

    /// The number of the latest ball that the match has counted. Balls that came together have none.
    pub(crate) fn latest(&self) -> Option<u32> {
        self.latest_in(|_| true)
    }

    pub(crate) fn latest_in(&self, frames: impl Fn(u8) -> bool) -> Option<u32> {
        self.list()
            .iter()
            .rfind(|&&(frame, number)| number != JUST_NOW && frames(frame))
            .map(|&(_, number)| number)
    }

    pub(crate) fn number_the_new(&mut self, next: u32) {
        if self.list().iter().any(|&(_, number)| number == JUST_NOW) {
            self.edit(|list| {
                list.iter_mut()
                    .filter(|(_, number)| *number == JUST_NOW)
                    .for_each(|new| new.1 = next)
            });
        }
    }
}
