//! The reply to a tournament's import.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    tournaments::{StageId, TournamentEffects, TournamentRecord},
    values::{EntryNumber, EventNumber, Name, StageNumber},
};

#[derive(Default, Serialize, ToSchema)]
#[schema(as = TournamentImportReport)]
pub(crate) struct Report {
    /// How many rows were read.
    pub(super) rows: usize,
    pub(super) bowlers_added: Vec<Name>,
    /// The bowlers who got another average, payment or other detail.
    pub(super) bowlers_changed: Vec<Name>,
    /// Up to 100 of `bowlers_added`, whose names may be misspellings.
    pub(super) similar_names: Vec<SimilarName>,
    /// The bowlers who are marked as paid but have no fees yet, so that no payment is recorded.
    pub(super) paid_without_fees: Vec<Name>,
    /// One for each of the tournament's events.
    pub(super) events: Vec<EventReport>,
    pub(super) ignored_columns: Vec<String>,
    /// This is present only in a dry run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub effects: Option<TournamentEffects>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct SimilarName {
    pub line: u64,
    pub name: Name,
    pub similar_to: Name,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EventImportReport)]
pub(super) struct EventReport {
    #[schema(value_type = usize)]
    event_number: EventNumber,
    name: Name,
    entries_added: Vec<Name>,
    /// The entries that got another squad, lane or other detail.
    entries_changed: Vec<Name>,
    /// The stages whose fields the file's seeds set.
    #[schema(value_type = Vec<usize>)]
    stages_started: Vec<StageNumber>,
    /// How many scores are new or different.
    scores_entered: usize,
}

impl Report {
    /// Lists the bowlers and entries that an import added or changed.
    pub(super) fn between(before: &TournamentRecord, after: &TournamentRecord) -> Self {
        let changed = before.bowlers.iter().zip(&after.bowlers).filter(|(old, new)| old != new);
        let events = EventNumber::enumerate(before.events.iter().zip(&after.events)).map(
            |(event_number, (old, new))| {
                let changed = EntryNumber::up_to(old.entries.len()).filter(|&number| {
                    old.entries[number] != new.entries[number]
                        || old.prizes_by_hand.get(&number) != new.prizes_by_hand.get(&number)
                });
                EventReport {
                    event_number,
                    name: new.settings.name.clone(),
                    entries_added: new.entries[old.entries.len()..]
                        .iter()
                        .map(|it| after.entry_name(it))
                        .collect(),
                    entries_changed: changed
                        .map(|number| after.entry_name(&new.entries[number]))
                        .collect(),
                    stages_started: Vec::new(),
                    scores_entered: 0,
                }
            },
        );
        Self {
            bowlers_added: after.bowlers[before.bowlers.len()..]
                .iter()
                .map(|it| it.name.clone())
                .collect(),
            bowlers_changed: changed.map(|(_, new)| new.name.clone()).collect(),
            events: events.collect(),
            ..Self::default()
        }
    }

    pub(super) fn note_changed_bowler(&mut self, name: &Name) {
        if !self.bowlers_added.contains(name) && !self.bowlers_changed.contains(name) {
            self.bowlers_changed.push(name.clone());
        }
    }

    pub(crate) fn note_start(&mut self, at: StageId) {
        self.events[at.event].stages_started.push(at.stage);
    }

    pub(crate) fn note_scores(&mut self, at: StageId, count: usize) {
        self.events[at.event].scores_entered += count;
    }
}
