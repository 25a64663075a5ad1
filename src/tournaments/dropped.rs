//! What a change takes away from an event besides its scores, as a new draw of its teams does.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Entry, Event};

/// How many fewer of each the event would have.
#[derive(Default, PartialEq, Serialize, ToSchema)]
#[schema(as = DroppedDetails)]
pub(super) struct Dropped {
    /// The bowlers who would be in no entry, or only in withdrawn ones.
    bowlers: usize,
    /// This and the next three count the entries that have one.
    entry_names: usize,
    squads: usize,
    lanes: usize,
    divisions: usize,
    prizes_set_by_hand: usize,
    started_stages: usize,
    roll_offs: usize,
}

impl Dropped {
    /// `new` is `None` if the event is deleted.
    pub(super) fn between(old: &Event, new: Option<&Event>) -> Self {
        let fewer = |count: fn(&Event) -> usize| count(old).saturating_sub(new.map_or(0, count));
        let bowlers = |event: &Event| {
            let entries = event.entries.iter().filter(|entry| !entry.withdrawn);
            HashSet::<_>::from_iter(entries.flat_map(|entry| &entry.bowler_numbers).copied())
        };
        Self {
            bowlers: bowlers(old).difference(&new.map(bowlers).unwrap_or_default()).count(),
            entry_names: fewer(|event| entries_with(event, |entry| entry.name.is_some())),
            squads: fewer(|event| entries_with(event, |entry| entry.squad.is_some())),
            lanes: fewer(|event| entries_with(event, |entry| entry.lane.is_some())),
            divisions: fewer(|event| entries_with(event, |entry| entry.division.is_some())),
            prizes_set_by_hand: fewer(|event| event.prizes_by_hand.len()),
            started_stages: fewer(|event| {
                event.stages.iter().filter(|stage| stage.field.is_some()).count()
            }),
            roll_offs: fewer(|event| event.stages.iter().map(|stage| stage.roll_offs.len()).sum()),
        }
    }
}

fn entries_with(event: &Event, has_it: fn(&Entry) -> bool) -> usize {
    event.entries.iter().filter(|entry| has_it(entry)).count()
}
