//! A tournament's files: importing its entry list and scores, and exporting those, its standings and its accounts.
//!
//! An entry list and a sheet of scores are one kind of `file`, which [`import_entries`] reads in these steps:
//!
//! 1. `events` says which events each row enters.
//! 2. `bowlers` finds or adds each row's bowler and partner.
//! 3. `groups` gathers the rows that make up one entry.
//! 4. `entries` finds or adds each of those entries.
//! 5. `stages` and `payments` collect what the caller stores afterwards.

mod accounts_export;
mod amounts;
mod bowlers;
mod entries;
mod events;
mod export;
mod file;
mod groups;
mod marks;
mod payments;
mod report;
mod stages;
mod standings;

pub(crate) use self::{
    accounts_export::accounts_csv, export::entries_csv, file::TournamentFile, report::Report,
    standings::standings_csv,
};
use self::{
    bowlers::Bowlers, events::EventChooser, marks::Marks, payments::Payments, stages::StageRows,
};
use crate::{
    error::Result,
    files::bowler_table::all_or_faults,
    tournaments::Tournament,
    values::{EventNumber, StageNumber},
};

#[derive(Clone, Copy, Default)]
pub(crate) struct ImportOptions {
    /// The event of the rows that name none.
    pub event: Option<EventNumber>,
    /// The stage of the rows that name none.
    pub stage: Option<StageNumber>,
    /// Add every unknown name, and do not refuse any as misspelt.
    pub add_members: bool,
    /// Let the `Average` in a file of scores replace that of a known bowler.
    pub overrides: bool,
    /// Read the bowlers, and enter them in no event.
    pub bowlers_only: bool,
}

/// What remains to be stored once a file's bowlers and entries are in the tournament.
pub(crate) struct Imported {
    /// In the order of their events and numbers.
    pub stages: Vec<StageRows>,
    /// What a bowler owes depends on their scores, so these come last.
    pub payments: Payments,
    pub report: Report,
}

/// Adds the file's bowlers and entries to the tournament, and updates those that it has.
pub(crate) fn import_entries(
    file: &TournamentFile,
    tournament: &mut Tournament,
    options: ImportOptions,
) -> Result<Imported> {
    let before = tournament.record.clone();
    let chooser = EventChooser::new(file, &before, options)?;
    let marks = Marks::of(file, chooser.columns());
    let mut bowlers = Bowlers::new(file, &before, options);
    let rows = file.rows.iter().filter(|row| !row.looks_like_summary || bowlers.knows(row));
    let read = rows.map(|row| chooser.read(row, marks).map_err(|detail| row.fault(detail)));
    let rows = Vec::from_iter(all_or_faults(read)?.into_iter().flatten());

    bowlers.add_from(&rows, &mut tournament.record, marks)?;
    let listings = groups::listings(&rows, &mut bowlers, &mut tournament.record)?;
    let groups = groups::gather(listings, &tournament.record)?;
    let placed = entries::place(file, &groups, tournament, marks)?;
    let record = &tournament.record;
    record.check()?;

    let mut report = Report::between(&before, record);
    report.rows = rows.len();
    report.ignored_columns =
        file.ignored_columns(|column| chooser.ignores(column) || bowlers.ignores(column));
    Ok(Imported {
        stages: stages::read(&placed, record)?,
        payments: Payments::read(&rows, &mut bowlers, record, marks)?,
        report: Report { similar_names: bowlers.similar_names, ..report },
    })
}
