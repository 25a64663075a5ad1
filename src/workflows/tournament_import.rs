//! Importing an entry list, or scores, into a tournament.

use super::TournamentEdit;
use crate::{
    error::Result,
    files::tournament::{ImportOptions, Imported, Report, TournamentFile, import_entries},
    store::Transaction,
};

pub(crate) fn import_tournament_file(
    tx: &mut Transaction,
    edit: &mut TournamentEdit,
    file: &TournamentFile,
    options: ImportOptions,
) -> Result<Report> {
    let Imported { stages, payments, mut report } =
        import_entries(file, &mut edit.tournament, options)?;
    for stage in stages {
        if stage.start(&mut edit.tournament)? {
            report.note_start(stage.at);
        }
        stage.record_roll_offs(&mut edit.tournament.record)?;
        let changed = stage.changed_entries(&edit.tournament)?;
        edit.prefetch_scores(tx, stage.at, changed.iter().map(|own| own.entry))?;
        for own in changed {
            edit.enter_scores(tx, stage.at, own.entry, &own.scores)?;
            report.note_scores(stage.at, own.changed_count);
        }
    }
    payments.apply(&mut edit.tournament, &mut report);
    Ok(report)
}
