//! A tournament as JSON. Anyone may read this, so it leaves out fees, payments and contacts.

use std::hash::Hash;

use rustc_hash::FxHasher;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    resource::{ChangeCount, Resource},
    to_json,
};
use crate::{
    error::Result,
    matches::Average,
    store::{Kind, Transaction},
    tournaments::{
        Entry, EventSettings, StageRules, TournamentEffects, TournamentRecord, TournamentSettings,
    },
    values::{EntryNumber, EventNumber, MemberNumber, Name},
};

#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub(crate) struct TournamentView {
    #[serde(flatten)]
    summary: ListedTournament,
    bowlers: Vec<TournamentBowler>,
    events: Vec<TournamentEvent>,
    /// This is present only in the reply to starting a stage on the lanes. It has the lanes that do not
    /// exist, that hold another unfinished match, or that the tournament's token may not use.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub busy_lanes: Option<Vec<usize>>,
    /// This is present only in a dry run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub effects: Option<TournamentEffects>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ListedTournament {
    /// Anyone who has it may read the tournament.
    id: Uuid,
    /// Rises with each change to it, but not with its scores.
    version: u32,
    #[serde(flatten)]
    #[schema(inline)]
    settings: TournamentSettings,
    bowler_count: usize,
    event_count: usize,
}

#[derive(Serialize, ToSchema)]
struct TournamentBowler {
    #[schema(value_type = usize)]
    number: MemberNumber,
    name: Name,
    #[schema(required, value_type = Option<f64>)]
    average: Option<Average>,
    #[schema(required)]
    division: Option<Name>,
    guest: bool,
}

#[derive(Serialize, ToSchema)]
struct TournamentEvent {
    #[schema(value_type = usize)]
    number: EventNumber,
    #[serde(flatten)]
    #[schema(inline)]
    settings: EventSettings,
    /// In the order of their numbers, in the form that a change takes.
    stages: Vec<StageRules>,
    /// How many of its stages have started. The first always has.
    started_stage_count: usize,
    entries: Vec<TournamentEntry>,
    /// How many pots of side brackets it has.
    side_bracket_count: usize,
}

#[derive(Serialize, ToSchema)]
struct TournamentEntry {
    #[schema(value_type = usize)]
    number: EntryNumber,
    #[serde(flatten)]
    #[schema(inline)]
    entry: Entry,
    /// This is present only if it was set by hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    prize: Option<i64>,
}

impl From<&TournamentRecord> for ListedTournament {
    fn from(record: &TournamentRecord) -> Self {
        Self {
            id: record.id,
            version: record.version,
            settings: record.settings.clone(),
            bowler_count: record.bowlers.len(),
            event_count: record.events.len(),
        }
    }
}

impl From<&TournamentRecord> for TournamentView {
    fn from(record: &TournamentRecord) -> Self {
        let bowlers =
            MemberNumber::enumerate(&record.bowlers).map(|(number, bowler)| TournamentBowler {
                number,
                name: bowler.name.clone(),
                average: bowler.average,
                division: bowler.division.clone(),
                guest: bowler.guest,
            });
        let events = EventNumber::enumerate(&record.events).map(|(number, event)| {
            let entries =
                EntryNumber::enumerate(&event.entries).map(|(number, entry)| TournamentEntry {
                    number,
                    entry: entry.clone(),
                    prize: event.prizes_by_hand.get(&number).map(|prize| prize.0),
                });
            TournamentEvent {
                number,
                settings: event.settings.clone(),
                stages: event.stages.iter().map(|stage| stage.rules.clone()).collect(),
                started_stage_count: record
                    .stages_of(number)
                    .filter(|at| event.has_started(at.stage))
                    .count(),
                entries: entries.collect(),
                side_bracket_count: event.side_brackets.len(),
            }
        });
        Self {
            summary: record.into(),
            bowlers: bowlers.collect(),
            events: events.collect(),
            busy_lanes: None,
            effects: None,
        }
    }
}

impl Resource for TournamentRecord {
    const RESOURCE_KIND: Kind = Kind::Tournament;

    fn load(tx: &Transaction, id: Uuid) -> Result<Self> {
        tx.get(id)
    }

    fn change_count(&self) -> ChangeCount {
        (self.version, 0)
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        self.json().ok().hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&TournamentView::from(self))
    }
}
