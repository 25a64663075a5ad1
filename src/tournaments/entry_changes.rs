//! Adding and changing an entry.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Entry, Tournament, TournamentRecord,
    event::{DrawnTeam, LaneNumber},
};
use crate::{
    error::{Code, Error, Result, message, quoted},
    matches::Average,
    values::{
        EntryNumber, EventNumber, MemberNumber, Money, Name, non_null, nullable, set, set_or,
    },
};

/// A new entry needs `bowler_numbers`. In a change, an omitted field is kept, and null clears one.
#[derive(Default, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"bowler_numbers": [1], "squad": "A", "lane": 7})))]
pub(crate) struct EntryFields {
    /// As many as the event's `team_size`. A new partner takes over the scores of whoever they replace.
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Vec<u32>, required = false, max_items = 8)]
    bowler_numbers: Option<Vec<MemberNumber>>,
    #[serde(default, deserialize_with = "nullable")]
    name: Option<Option<Name>>,
    #[serde(default, deserialize_with = "nullable")]
    squad: Option<Option<Name>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 9999)]
    lane: Option<Option<LaneNumber>>,
    /// One for each bowler, in place of their own. A null in the list means that one has no average.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<Option<f64>>>, max_items = 8)]
    averages: Option<Option<Vec<Option<Average>>>>,
    /// The name of one of the event's divisions, whatever its averages are.
    #[serde(default, deserialize_with = "nullable")]
    division: Option<Option<Name>>,
    /// The number of the team that it bowls with on a club's night.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1000)]
    team: Option<Option<DrawnTeam>>,
    /// It did not come, or bowls no more. It keeps its scores, makes no cut, and loses the matches that it
    /// has not finished.
    #[serde(default, deserialize_with = "nullable")]
    withdrawn: Option<Option<bool>>,
    /// All that it wins in the event, in place of what its places pay.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<i64>, minimum = 0, maximum = 1_000_000_000)]
    prize: Option<Option<Money>>,
}

impl EntryFields {
    pub(super) fn size(&self) -> Option<usize> {
        self.bowler_numbers.as_ref().map(Vec::len)
    }

    pub(crate) fn add_to(&self, record: &mut TournamentRecord, event: EventNumber) -> Result<()> {
        let entries = &mut record.events[event].entries;
        let number = EntryNumber::from_index(entries.len());
        entries.push(Entry::default());
        self.set_fields(record, event, number)
    }

    /// Changes the entry that has that number in the event's standings.
    pub(crate) fn apply(
        &self,
        tournament: &mut Tournament,
        event: EventNumber,
        number: usize,
    ) -> Result<()> {
        let own = &tournament.record.events[event];
        if own.is_combined() && !own.settings.opt_in {
            return self.apply_to_bowler(&mut tournament.record, event, number);
        }
        let number = own.entry_number("entry_number", number)?;
        self.check_keeps_positions(tournament, event, number)?;
        self.set_fields(&mut tournament.record, event, number)
    }

    /// A combined event that has everyone stores no entries, and numbers them as its bowlers.
    fn apply_to_bowler(
        &self,
        record: &mut TournamentRecord,
        event: EventNumber,
        number: usize,
    ) -> Result<()> {
        let bowler = record.bowler_number("entry_number", number)?;
        if *self != (Self { prize: self.prize, ..Self::default() }) {
            let detail = "This event has every bowler, so only an entry's `prize` can be set.";
            return Err(Code::InvalidField.because(detail));
        }
        self.set_prize(record, event, EntryNumber::from_index(bowler.index()));
        Ok(())
    }

    /// Scores belong to a position in the entry, so moving a bowler would give them someone else's.
    fn check_keeps_positions(
        &self,
        tournament: &Tournament,
        event: EventNumber,
        number: EntryNumber,
    ) -> Result<()> {
        let record = &tournament.record;
        let old = &record.events[event].entries[number].bowler_numbers;
        let has_moved = |(index, bowler): &(usize, &MemberNumber)| {
            old.contains(bowler) && old.get(*index) != Some(bowler)
        };
        let Some((_, &moved)) = self.bowler_numbers.iter().flatten().enumerate().find(has_moved)
        else {
            return Ok(());
        };
        if !record.stages_of(event).any(|at| tournament.matches_of(at, number).next().is_some()) {
            return Ok(());
        }
        let detail = message!(
            "entry_order_fixed",
            "Entry {entry} has begun, so {name} must keep their position in it.",
            entry = number,
            name = quoted(record.bowlers[moved].name.as_str())
        );
        Err(Code::HasScores.because(detail).within("bowler_numbers"))
    }

    fn set_fields(
        &self,
        record: &mut TournamentRecord,
        event: EventNumber,
        number: EntryNumber,
    ) -> Result<()> {
        if let Some(numbers) = &self.bowler_numbers {
            for bowler in numbers {
                record.bowler_number("bowler_numbers", bowler.get()).map_err(in_entry(number))?;
            }
            record.set_bowlers(event, number, numbers);
        }
        let entry = &mut record.events[event].entries[number];
        set(&mut entry.name, &self.name);
        set(&mut entry.squad, &self.squad);
        set(&mut entry.lane, &self.lane);
        set(&mut entry.averages, &self.averages);
        set(&mut entry.division, &self.division);
        set(&mut entry.team, &self.team);
        set_or(&mut entry.withdrawn, self.withdrawn, false);
        self.set_prize(record, event, number);
        Ok(())
    }

    fn set_prize(&self, record: &mut TournamentRecord, event: EventNumber, number: EntryNumber) {
        let prizes = &mut record.events[event].prizes_by_hand;
        match self.prize {
            Some(Some(prize)) => _ = prizes.insert(number, prize),
            Some(None) => _ = prizes.remove(&number),
            None => {}
        }
    }
}

impl TournamentRecord {
    /// If the entry has its own averages, those who stay keep theirs, and a new bowler brings their own.
    fn set_bowlers(&mut self, event: EventNumber, number: EntryNumber, numbers: &[MemberNumber]) {
        let entry = &mut self.events[event].entries[number];
        if let Some(old) = &entry.averages {
            let average = |bowler: &MemberNumber| {
                let index = entry.bowler_numbers.iter().position(|old| old == bowler);
                index
                    .and_then(|index| old.get(index).copied())
                    .unwrap_or(self.bowlers[*bowler].average)
            };
            entry.averages = Some(numbers.iter().map(average).collect());
        }
        entry.bowler_numbers = numbers.to_vec();
    }
}

/// Says which entry an error is about.
pub(crate) fn in_entry(number: EntryNumber) -> impl Fn(Error) -> Error {
    move |mut error| {
        *error.detail = error
            .detail
            .reword(|cause| format!("Entry {number}: {cause}"))
            .with("at_entry", &number);
        error
    }
}
