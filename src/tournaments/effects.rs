//! What a change would do to a tournament's results, for a dry run to report.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{EventStandings, Tournament, standings_row::StandingsRow};
use crate::values::{EntryNumber, EventNumber, MemberNumber, Name, StageNumber};

/// Each list is cut short after this many items.
const MAX_LISTED: usize = 200;

/// Every list has at most 200 items.
#[derive(Serialize, ToSchema)]
pub(crate) struct TournamentEffects {
    /// The scores that would be replaced or thrown away.
    replaced_scores: Vec<ReplacedScore>,
    replaced_score_count: usize,
    /// The events whose standings would change.
    events: Vec<EventEffects>,
    /// The bowlers whose prizes and refunds would change.
    payouts: Vec<PayoutChange>,
}

#[derive(Clone, Serialize, ToSchema)]
pub(crate) struct ReplacedScore {
    #[schema(value_type = usize)]
    pub event_number: EventNumber,
    #[schema(value_type = usize)]
    pub stage_number: StageNumber,
    #[schema(value_type = usize)]
    pub entry_number: EntryNumber,
    /// The bowler, or a Baker or Scotch side.
    pub name: Name,
    /// Among the entry's games in the stage.
    pub game_number: usize,
    pub before: u16,
    #[schema(required)]
    pub after: Option<u16>,
    /// It was scored ball by ball, and would lose its balls.
    pub has_balls: bool,
}

#[derive(Serialize, ToSchema)]
struct EventEffects {
    /// As it is before the change.
    #[schema(value_type = usize)]
    event_number: EventNumber,
    name: Name,
    was_complete: bool,
    /// Because of the change, other entries would have reached a stage that has started.
    cut_would_differ: bool,
    entries: Vec<EntryChange>,
    entry_count: usize,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EntryResultChange)]
struct EntryChange {
    #[schema(value_type = usize)]
    entry_number: EntryNumber,
    before: EntryResult,
    /// Null if the entry would be gone.
    #[schema(required)]
    after: Option<EntryResult>,
}

#[derive(PartialEq, Serialize, ToSchema)]
struct EntryResult {
    name: Name,
    #[schema(value_type = Vec<usize>)]
    bowler_numbers: Vec<MemberNumber>,
    #[schema(required)]
    place: Option<usize>,
    #[schema(required)]
    division_place: Option<usize>,
    total: u32,
    /// With its division's prize.
    prize: i64,
}

#[derive(Serialize, ToSchema)]
struct PayoutChange {
    #[schema(value_type = usize)]
    bowler_number: MemberNumber,
    name: Name,
    before: i64,
    after: i64,
    /// What they have been handed already.
    paid_out: i64,
}

impl EntryResult {
    fn of(row: &StandingsRow) -> Self {
        Self {
            name: row.name.clone(),
            bowler_numbers: row.bowler_numbers.clone(),
            place: row.place,
            division_place: row.division_place,
            total: row.total,
            prize: row.prize + row.division_prize.unwrap_or(0),
        }
    }

    /// A new name alone changes no result.
    fn differs_from(&self, other: &Self) -> bool {
        let result = |own: &Self| (own.place, own.division_place, own.total, own.prize);
        result(self) != result(other) || self.bowler_numbers != other.bowler_numbers
    }
}

impl TournamentEffects {
    pub(crate) fn between(
        before: &Tournament,
        after: &Tournament,
        mut replaced_scores: Vec<ReplacedScore>,
    ) -> Self {
        let old_standings = before.all_standings();
        let new_standings = after.all_standings();
        let events = old_standings.iter().filter_map(|old| {
            let key = before.record.events[old.event_number].key;
            let index = after.record.events.iter().position(|event| event.key == key);
            EventEffects::between(old, index.map(|index| &new_standings[index]))
        });
        let accounts = before
            .accounts_by(&old_standings)
            .bowlers
            .into_iter()
            .zip(after.accounts_by(&new_standings).bowlers);
        let payouts =
            accounts.filter(|(old, new)| old.payout != new.payout).map(|(old, new)| PayoutChange {
                bowler_number: new.bowler_number,
                name: new.name,
                before: old.payout,
                after: new.payout,
                paid_out: new.paid_out,
            });
        let replaced_score_count = replaced_scores.len();
        replaced_scores.truncate(MAX_LISTED);
        Self {
            replaced_scores,
            replaced_score_count,
            events: events.collect(),
            payouts: payouts.take(MAX_LISTED).collect(),
        }
    }
}

impl EventEffects {
    /// Only entries that have a score or a prize already are listed, since the others have no result to change.
    fn between(old: &EventStandings, new: Option<&EventStandings>) -> Option<Self> {
        let new_rows = BTreeMap::from_iter(
            new.iter().flat_map(|new| &new.entries).map(|row| (row.entry_number, row)),
        );
        let with_results = old
            .entries
            .iter()
            .filter(|row| row.place.is_some() || row.game_count > 0 || row.prize > 0);
        let changes = with_results.filter_map(|row| {
            let before = EntryResult::of(row);
            let after = new_rows.get(&row.entry_number).map(|row| EntryResult::of(row));
            let differs = after.as_ref().is_none_or(|after| after.differs_from(&before));
            differs.then_some(EntryChange { entry_number: row.entry_number, before, after })
        });
        let mut entries = Vec::from_iter(changes);
        let entry_count = entries.len();
        entries.truncate(MAX_LISTED);
        (entry_count > 0).then(|| Self {
            event_number: old.event_number,
            name: old.name.clone(),
            was_complete: old.complete,
            cut_would_differ: !old.cut_would_differ && new.is_some_and(|new| new.cut_would_differ),
            entries,
            entry_count,
        })
    }
}
