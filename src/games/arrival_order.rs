//! The order in which a match received its balls, so that it can undo the newest one first.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Marks a ball that was just added to its game. The match replaces this with the next sequence
/// number before it is stored.
const UNNUMBERED: u32 = u32::MAX;

/// For each ball of one game that was posted by itself: its frame, and its sequence number among
/// all the balls of the match. Entries name a frame and not a ball, so that a corrected frame keeps
/// its place in the order however many balls it now has.
///
/// The list is behind an `Arc`, so that cloning a game allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "List", into = "List")]
pub(crate) struct ArrivalOrder(Option<Arc<[(u8, u32)]>>);

type List = Vec<(u8, u32)>;

impl From<List> for ArrivalOrder {
    fn from(list: List) -> Self {
        Self((!list.is_empty()).then(|| list.into()))
    }
}

impl From<ArrivalOrder> for List {
    fn from(order: ArrivalOrder) -> Self {
        order.list().to_vec()
    }
}

impl ArrivalOrder {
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

    /// Notes a new ball in that frame.
    pub(super) fn add(&mut self, frame: u8) {
        self.edit(|list| list.push((frame, UNNUMBERED)));
    }

    /// Forgets the game's last ball, which was in that frame and has been taken back.
    pub(super) fn undo(&mut self, frame: u8) {
        self.edit(|list| _ = list.pop_if(|(last_frame, _)| *last_frame == frame));
    }

    /// Gives the balls of a corrected frame the sequence numbers of the balls that they replace.
    pub(super) fn correct(&mut self, frame: u8, ball_count: usize) {
        self.edit(|list| {
            let start = list.partition_point(|(other, _)| *other < frame);
            let end = list.partition_point(|(other, _)| *other <= frame);
            let mut entries = list[start..end].to_vec();
            if let Some(&last) = entries.last() {
                entries.resize(ball_count, last);
            }
            list.splice(start..end, entries);
        });
    }

    /// The sequence number of the game's latest ball. A game that was sent whole has none.
    pub(crate) fn latest(&self) -> Option<u32> {
        self.latest_in(|_| true)
    }

    /// The sequence number of the latest ball in the frames that `is_wanted` accepts.
    pub(crate) fn latest_in(&self, is_wanted: impl Fn(u8) -> bool) -> Option<u32> {
        self.list()
            .iter()
            .rfind(|&&(frame, number)| number != UNNUMBERED && is_wanted(frame))
            .map(|&(_, number)| number)
    }

    /// Whether a ball was just added.
    pub(crate) fn has_new_ball(&self) -> bool {
        self.list().iter().any(|&(_, number)| number == UNNUMBERED)
    }

    /// Gives that sequence number to any ball that was just added.
    pub(crate) fn number_new_balls(&mut self, next: u32) {
        if self.has_new_ball() {
            self.edit(|list| {
                for (_, number) in list.iter_mut().filter(|(_, number)| *number == UNNUMBERED) {
                    *number = next;
                }
            });
        }
    }
}
