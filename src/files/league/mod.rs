//! A league's files: importing a roster or scores, and exporting scores and standings.
//!
//! `rows` turns a file into rows under known `headings`. A file with no games is then read by `roster`.
//! Any other is read by `scores`, which makes a recap from each team's rows in each week.

mod export;
mod game_cells;
mod headings;
mod names;
mod pairings;
mod positions;
mod roster;
mod rows;
mod scores;
mod standings;
mod suggestion;

use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use self::{
    export::scores_csv,
    roster::{Roster, import_roster},
    rows::LeagueFile,
    scores::read_weeks,
    standings::standings_csv,
};
use crate::{
    leagues::Effects,
    values::{Name, WeekNumber},
};

#[derive(Clone, Copy)]
pub(crate) struct ImportOptions {
    /// Add the members and teams that the league does not know, and do not refuse them as misspelt.
    pub add_members: bool,
    /// Let the columns `Average` and `Handicap` replace the league's own figures.
    pub overrides: bool,
}

#[derive(Default, Serialize, ToSchema)]
#[schema(as = LeagueImportReport)]
pub(crate) struct Report {
    /// How many rows of scores were read. A roster has none.
    nights: usize,
    #[schema(value_type = Vec<usize>)]
    weeks: Vec<WeekNumber>,
    teams_added: Vec<Name>,
    members_added: Vec<Name>,
    /// The members to whom a roster gave another team or entering average.
    members_changed: Vec<Name>,
    ignored_columns: Vec<String>,
    /// This is present only in a dry run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub effects: Option<Effects>,
}

impl Report {
    pub(crate) fn for_file(file: &LeagueFile) -> Self {
        Self { ignored_columns: file.ignored_columns.clone(), ..Self::default() }
    }
}
