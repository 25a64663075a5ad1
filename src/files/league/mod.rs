//! A league's files: its roster and its nights, in and out, and its standings.

mod export;
mod headings;
mod marks;
mod names;
mod nights;
mod pairings;
mod positions;
mod roster;
mod rows;
mod standings;

use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use self::{
    export::nights_csv, roster::Roster, rows::LeagueFile, standings::standings_csv,
};
use crate::{error::Result, leagues::Books, store::Records, values::Name};

/// What the sender allows.
#[derive(Clone, Copy)]
pub(crate) struct Leave {
    pub add_members: bool,
    pub overrides: bool,
}

#[derive(Default, Serialize, ToSchema)]
#[schema(as = LeagueImportReport)]
pub(crate) struct Report {
    /// How many rows gave a night's games. A roster has none.
    nights: usize,
    weeks: Vec<usize>,
    teams_added: Vec<Name>,
    members_added: Vec<Name>,
    /// Those to whom a roster gave another team or entering average.
    members_changed: Vec<Name>,
    ignored_columns: Vec<String>,
}

impl LeagueFile {
    pub(crate) fn import(
        &self,
        books: &mut Books,
        records: &mut Records,
        leave: Leave,
    ) -> Result<Report> {
        let mut report =
            Report { ignored_columns: self.ignored_columns.clone(), ..Report::default() };
        match self.is_roster() {
            true => {
                headings::check_hides_no_scores(&self.ignored_columns)?;
                Roster::of(self)?.apply(&mut books.season.league, leave, &mut report)?
            }
            false => nights::import(self, books, records, leave, &mut report)?,
        }
        Ok(report)
    }
}
