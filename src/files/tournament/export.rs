//! Exports a tournament's entries and scores, from which its standings can be rebuilt. The read key gets
//! this file, so it has nothing from the accounts.

use std::collections::BTreeSet;

use super::{
    amounts,
    events::{EventNames, has_everyone},
};
use crate::{
    error::Result,
    files::{
        formula::guard,
        import::cells::Line,
        table::{cell, name_cell, write_table},
    },
    tournaments::{Entry, StageId, Tournament, TournamentRecord},
    values::{EntryNumber, EventNumber, MemberNumber, StageNumber},
};

/// The games come between these and the rare columns.
const USUAL: [&str; 6] = ["Event", "Stage", "Entry", "Bowler number", "Bowler", "Average"];
const RARE: [&str; 12] = [
    "Team",
    "Squad",
    "Lane",
    "Drawn team",
    "Division override",
    "Withdrawn",
    "Division",
    "Guest",
    "Average override",
    "Prize override",
    "Seed",
    "Roll-offs",
];

/// Whether a file starts with the very headings that an export has.
pub(super) fn is_header(line: &Line) -> bool {
    line.cells().take(USUAL.len()).eq(USUAL)
}

#[derive(Clone, Default)]
struct ExportRow<'a> {
    event: Option<EventNumber>,
    stage: Option<StageNumber>,
    entry: Option<(EntryNumber, &'a Entry)>,
    bowler: Option<MemberNumber>,
    scores: Vec<Option<u16>>,
    seed: Option<usize>,
    roll_offs: String,
}

/// The events come in order, and last the bowlers who are in none.
pub(crate) fn entries_csv(tournament: &Tournament) -> Result<Vec<u8>> {
    let record = &tournament.record;
    let mut rows = Vec::new();
    for event in record.event_numbers() {
        rows.extend(record.stages_of(event).flat_map(|at| stage_rows(tournament, at)));
        rows.extend(combined_rows(record, event));
    }
    let entered = BTreeSet::from_iter(rows.iter().filter_map(|row| row.bowler));
    let others = MemberNumber::up_to(record.bowlers.len()).filter(|it| !entered.contains(it));
    rows.extend(others.map(|bowler| ExportRow { bowler: Some(bowler), ..ExportRow::default() }));

    let game_count = rows.iter().map(|row| row.scores.len()).max().unwrap_or(0);
    let games = Vec::from_iter((1..=game_count).map(|number| format!("Game {number}")));
    let usual = Vec::from_iter(USUAL.into_iter().chain(games.iter().map(String::as_str)));
    let labels = event_labels(record);
    write_table(
        &usual,
        &RARE,
        rows.into_iter().map(|row| row.cells(record, &labels, game_count)).collect(),
    )
}

/// An event goes by its name, or by its number if another has the same name.
fn event_labels(record: &TournamentRecord) -> Vec<String> {
    let names = EventNames::of(record);
    let labels = EventNumber::enumerate(&record.events).map(|(number, event)| {
        let name = guard(event.settings.name.as_str());
        if names.find(&name) == Some(number) { name } else { number.to_string() }
    });
    labels.collect()
}

/// A Baker or Scotch side's scores are on a row of their own, below its bowlers'.
fn stage_rows(tournament: &Tournament, at: StageId) -> Vec<ExportRow<'_>> {
    let event = &tournament.record.events[at.event];
    let mut rows = Vec::new();
    for (seed, sheet) in (1..).zip(tournament.sheet(at).entries) {
        let entry = &event.entries[sheet.entry_number];
        let common = ExportRow {
            event: Some(at.event),
            stage: Some(at.stage),
            entry: Some((sheet.entry_number, entry)),
            seed: at.stage.previous().map(|_| seed),
            ..ExportRow::default()
        };
        let mut lists = sheet.scores.into_iter();
        for &bowler in &entry.bowler_numbers {
            let scores = if event.settings.format.is_shared() { None } else { lists.next() };
            rows.push(ExportRow {
                bowler: Some(bowler),
                scores: scores.unwrap_or_default(),
                ..common.clone()
            });
        }
        rows.extend(lists.map(|scores| ExportRow { scores, ..common.clone() }));
    }
    if let Some(first) = rows.first_mut() {
        let written = |entries: &Vec<EntryNumber>| {
            Vec::from_iter(entries.iter().map(ToString::to_string)).join(" > ")
        };
        first.roll_offs =
            Vec::from_iter(event.stages[at.stage].roll_offs.iter().map(written)).join("; ");
    }
    rows
}

/// A combined event has rows only for those who opted in, or whose prize was set by hand.
fn combined_rows(record: &TournamentRecord, number: EventNumber) -> Vec<ExportRow<'_>> {
    let event = &record.events[number];
    let row = |entry, bowler| ExportRow {
        event: Some(number),
        entry,
        bowler: Some(bowler),
        ..ExportRow::default()
    };
    if has_everyone(event) {
        let bowlers = event
            .prizes_by_hand
            .keys()
            .filter_map(|it| MemberNumber::among(it.get(), record.bowlers.len()));
        return bowlers.map(|bowler| row(None, bowler)).collect();
    }
    let entries = EntryNumber::enumerate(&event.entries).filter(|_| event.is_combined());
    entries.flat_map(|own| own.1.bowler_numbers.iter().map(move |&it| row(Some(own), it))).collect()
}

impl ExportRow<'_> {
    fn cells(
        mut self,
        record: &TournamentRecord,
        labels: &[String],
        game_count: usize,
    ) -> Vec<String> {
        let yes = |is_set: bool| cell(is_set.then_some("yes"));
        let bowler = self.bowler.map(|number| &record.bowlers[number]);
        let no_entry = Entry::default();
        let (number, entry) = self.entry.unzip();
        let entry = entry.unwrap_or(&no_entry);
        let index = entry.bowler_numbers.iter().position(|&it| Some(it) == self.bowler);
        let own_average =
            entry.averages.as_ref().zip(index).map(|(averages, index)| averages[index]);
        // An event that has everyone numbers its entries as its bowlers.
        let winner = number.or(self.bowler.map(|it| EntryNumber::from_index(it.index())));
        let prize = self
            .event
            .zip(winner)
            .and_then(|(event, it)| record.events[event].prizes_by_hand.get(&it));
        let mut cells = vec![
            cell(self.event.map(|event| &labels[event.index()])),
            cell(self.stage),
            cell(number),
            cell(self.bowler),
            name_cell(bowler.map(|bowler| &bowler.name)),
            cell(bowler.and_then(|bowler| Some(bowler.average?.0))),
        ];
        self.scores.resize(game_count, None);
        cells.extend(self.scores.into_iter().map(cell));
        cells.extend([
            name_cell(entry.name.as_ref()),
            name_cell(entry.squad.as_ref()),
            cell(entry.lane.map(usize::from)),
            cell(entry.team.map(usize::from)),
            name_cell(entry.division.as_ref()),
            yes(entry.withdrawn),
            name_cell(bowler.and_then(|bowler| bowler.division.as_ref())),
            yes(bowler.is_some_and(|bowler| bowler.guest)),
            cell(own_average.map(|average| average.map_or("no".into(), |it| it.0.to_string()))),
            cell(prize.map(|prize| amounts::write(prize.0, &record.settings.currency))),
            cell(self.seed),
            self.roll_offs,
        ]);
        cells
    }
}
