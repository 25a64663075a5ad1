//! The cut from one stage to the next, and the roll-offs that settle ties.

use std::collections::HashSet;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    StageId, Tournament, TournamentRecord, event::Event, ranking::StageResult, stage::Field,
};
use crate::{
    error::{Code, Error, Result, message, quoted},
    values::{EntryNumber, StageNumber, check_count},
};

const MAX_ROLL_OFFS: usize = 200;
/// An error names at most this many entries.
const MAX_NAMED: usize = 8;

/// Who would reach a stage, as the one before it stands.
#[derive(Default)]
pub(super) struct Cut {
    /// With the best first.
    pub inside: Vec<EntryNumber>,
    /// Those who are level for the last places, which are too few for them all.
    pub tied: Vec<EntryNumber>,
}

impl Cut {
    /// A withdrawn entry is passed over, unless it withdrew only after it had reached the stage.
    pub(super) fn to(event: &Event, stage: StageNumber, previous: &StageResult) -> Self {
        let take = event.stages[stage].rules.take.map_or(0, usize::from);
        let mut cut = Self::default();
        for group in &previous.places {
            let entries = group.iter().map(|&index| &previous.entries[index]);
            let eligible = entries
                .filter(|entry| !entry.is_withdrawn || event.is_in_field(stage, entry.number));
            let eligible = Vec::from_iter(eligible.map(|entry| entry.number));
            if cut.inside.len() + eligible.len() > take {
                cut.tied = if cut.inside.len() < take { eligible } else { Vec::new() };
                break;
            }
            cut.inside.extend(eligible);
        }
        cut
    }

    pub(super) fn with_tied(&self) -> Vec<EntryNumber> {
        [&self.inside[..], &self.tied].concat()
    }
}

impl Field {
    /// Whether other entries would reach the stage now, and whether the same ones would in another order.
    /// Neither is so if the cut is as it was at the start, or has come to agree with a field that was set by hand.
    pub(super) fn compare_with(&self, now: &Cut) -> [bool; 2] {
        let now = now.with_tied();
        let earlier = [&self.cut, &self.entries];
        let has_same_entries =
            earlier.iter().any(|&then| HashSet::<_>::from_iter(then) == HashSet::from_iter(&now));
        [!has_same_entries, has_same_entries && !earlier.contains(&&now)]
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StageStart {
    /// Sets the field by hand, with the top seed first.
    #[schema(value_type = Option<Vec<u32>>, max_items = 2000)]
    pub entry_numbers: Option<Vec<EntryNumber>>,
}

impl StageStart {
    /// Starting a stage again changes nothing, unless it names the entries.
    pub(crate) fn apply(&self, tournament: &mut Tournament, at: StageId) -> Result<()> {
        let event = &tournament.record.events[at.event];
        let previous =
            StageId { stage: at.stage.previous().ok_or_else(first_stage_has_everyone)?, ..at };
        tournament.record.check_has_started(previous)?;
        if event.has_started(at.stage) && self.entry_numbers.is_none() {
            return Ok(());
        }
        let previous = tournament.stage_result(previous);
        let entries = match &self.entry_numbers {
            Some(numbers) => check_field(event, numbers).map(|()| numbers.clone())?,
            None => tournament.record.field_by_cut(at, &previous)?,
        };
        let event = &mut tournament.record.events[at.event];
        event.stages[at.stage].field = Some(Field { entries: entries.clone(), cut: Vec::new() });
        // The cut is worked out again, because whether a withdrawn entry is in it depends on the field.
        let cut = Cut::to(event, at.stage, &previous).with_tied();
        event.stages[at.stage].field = Some(Field { entries, cut });
        Ok(())
    }
}

fn first_stage_has_everyone() -> Error {
    Error::invalid("stage_number", "The first stage always has every entry, so it needs no start.")
}

fn check_field(event: &Event, numbers: &[EntryNumber]) -> Result<()> {
    if numbers.is_empty() {
        return Err(Error::invalid("entry_numbers", "Name at least one entry."));
    }
    let mut seen = HashSet::new();
    for number in numbers {
        let entry = event.entry_number("entry_numbers", number.get())?;
        if !seen.insert(event.entries[entry].sorted_bowlers()) {
            let detail = message!(
                "entry_named_twice",
                "Entry {entry} is named twice, or beside another entry of the same bowlers.",
                entry
            );
            return Err(Error::invalid("entry_numbers", detail));
        }
    }
    Ok(())
}

impl TournamentRecord {
    pub(crate) fn check_has_started(&self, at: StageId) -> Result<()> {
        let event = &self.events[at.event];
        if event.has_started(at.stage) {
            return Ok(());
        }
        Err(Code::StageNotStarted.because(message!(
            "stage_not_started",
            "Stage {stage} of {event} has not started.",
            stage = at.stage,
            event = quoted(event.settings.name.as_str())
        )))
    }

    fn field_by_cut(&self, at: StageId, previous: &StageResult) -> Result<Vec<EntryNumber>> {
        let event = &self.events[at.event];
        let Cut { inside, tied } = Cut::to(event, at.stage, previous);
        if !tied.is_empty() {
            let names = tied.iter().take(MAX_NAMED).map(|&number| {
                format!(
                    "{} (entry {number})",
                    quoted(self.entry_name(&event.entries[number]).as_str())
                )
            });
            let names = Vec::from_iter(names).join(", ");
            return Err(Code::TieAtCut.because(message!(
                "tie_at_cut",
                "{count} entries are tied across the cut, among them {names}. Record a roll-off first.",
                count = tied.len()
            )));
        }
        if inside.is_empty() {
            let detail = message!(
                "nobody_to_take",
                "Nobody has a place in the stage before, so there is no field."
            );
            return Err(Code::StageNotStarted.because(detail));
        }
        Ok(inside)
    }

    /// Takes back the start of a stage, and of those after it. Saving refuses that if they have scores.
    pub(crate) fn undo_start(&mut self, at: StageId) -> Result<()> {
        at.stage.previous().ok_or_else(first_stage_has_everyone)?;
        for stage in &mut self.events[at.event].stages[at.stage.index()..] {
            stage.field = None;
            stage.roll_offs.clear();
        }
        Ok(())
    }

    /// Stores a roll-off in place of any between two of the same entries, and returns its index. It does not
    /// check that they are tied.
    pub(crate) fn put_roll_off(&mut self, at: StageId, numbers: &[EntryNumber]) -> Result<usize> {
        self.check_has_started(at)?;
        let event = &mut self.events[at.event];
        check_field(event, numbers)?;
        let roll_offs = &mut event.stages[at.stage].roll_offs;
        roll_offs.retain(|old| old.iter().filter(|entry| numbers.contains(entry)).count() < 2);
        roll_offs.push(numbers.to_vec());
        check_count("roll_offs", roll_offs.len(), MAX_ROLL_OFFS)?;
        Ok(roll_offs.len() - 1)
    }

    /// The roll-offs after it are renumbered.
    pub(crate) fn remove_roll_off(&mut self, at: StageId, number: usize) -> Result<()> {
        let roll_offs = &mut self.events[at.event].stages[at.stage].roll_offs;
        if !(1..=roll_offs.len()).contains(&number) {
            return Err(
                Code::NotFound.because(format!("There is no roll-off {number} in this stage."))
            );
        }
        roll_offs.remove(number - 1);
        Ok(())
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewStageRollOff, examples(json!({"entry_numbers": [2, 1]})))]
pub(crate) struct NewRollOff {
    /// All of the entries that are tied, in the order in which they finished it.
    #[schema(value_type = Vec<u32>, min_items = 2, max_items = 2000)]
    entry_numbers: Vec<EntryNumber>,
}

impl NewRollOff {
    /// It replaces any roll-off between two of the same entries.
    pub(crate) fn apply(&self, tournament: &mut Tournament, at: StageId) -> Result<()> {
        let numbers = &self.entry_numbers;
        let index = tournament.record.put_roll_off(at, numbers)?;
        let is_knockout = tournament.record.events[at.event].stages[at.stage].rules.is_knockout();
        let result = tournament.stage_result(at);
        let named =
            Vec::from_iter(result.entries.iter().filter(|entry| numbers.contains(&entry.number)));
        let is_level = match is_knockout {
            true => named.len() == 2 || named.iter().all(|entry| entry.lost_in == named[0].lost_in),
            false => named.iter().all(|entry| entry.total() == named[0].total()),
        };
        if named.len() < numbers.len() || !is_level || !result.used_roll_offs.contains(&index) {
            let listed =
                Vec::from_iter(numbers.iter().take(MAX_NAMED).map(ToString::to_string)).join(", ");
            let detail = message!(
                "not_a_tie",
                "A roll-off is between all of the entries that are tied, and entries {listed} are not that."
            );
            return Err(Error::invalid("entry_numbers", detail));
        }
        Ok(())
    }
}
