//! Importing a file of scores, or a roster, into a league.

use super::SeasonEdit;
use crate::{
    error::Result,
    files::league::{ImportOptions, LeagueFile, Report, import_roster, read_weeks},
    store::Transaction,
};

pub(crate) fn import_league_file(
    tx: &mut Transaction,
    edit: &mut SeasonEdit,
    file: &LeagueFile,
    options: ImportOptions,
) -> Result<Report> {
    let mut report = Report::for_file(file);
    if file.is_roster() {
        import_roster(file, &mut edit.season.league, options, &mut report)?;
        return Ok(report);
    }
    let weeks = read_weeks(file, &mut edit.season.league, options, &mut report)?;
    edit.prefetch_matches(tx, weeks.iter().map(|rows| rows.week))?;
    for rows in weeks {
        let week = rows.week;
        // This comes first, so that a position week follows the standings wherever the rows agree
        // with them or name no opponent.
        edit.fix_pairings(tx, week)?;
        rows.set_pairings(&mut edit.season.league)?;
        let recaps = rows.into_recaps(&edit.season)?;
        edit.enter_recaps(tx, week, recaps)?;
    }
    Ok(report)
}
