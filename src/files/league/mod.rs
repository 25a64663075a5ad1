//! A league's files: importing a roster or scores, and exporting those, the standings and the averages.
//!
//! `rows` turns a file into rows, with the help of `bowler_table`. A file with no games is then read by `roster`.
//! Any other is read by `scores`, and `week_rows` makes a recap from each team's rows in each week.

mod dates;
mod export;
mod game_cells;
mod member_cells;
mod merge;
mod names;
mod pairings;
mod positions;
mod roster;
mod roster_export;
mod rows;
mod schedule;
mod scores;
mod standings;
mod week_rows;

use serde::Serialize;
use utoipa::ToSchema;

pub(crate) use self::{
    export::scores_csv,
    roster::{Roster, import_roster},
    roster_export::{averages_csv, roster_csv},
    rows::LeagueFile,
    scores::read_weeks,
    standings::standings_csv,
};
use crate::{
    files::import::DateOrder,
    leagues::Effects,
    values::{Name, WeekNumber},
};

#[derive(Clone, Copy)]
pub(crate) struct ImportOptions {
    /// Add the members and teams that the league does not know, and do not refuse them as misspelt.
    pub add_members: bool,
    /// Let the columns `Average` and `Handicap` replace the league's own figures.
    pub overrides: bool,
    /// Change only the rows that the file has, and keep the rest of each stored recap.
    pub merge: bool,
    pub dates: Option<DateOrder>,
}

#[derive(Default, Serialize, ToSchema)]
#[schema(as = LeagueImportReport)]
pub(crate) struct Report {
    /// How many rows of scores were read. A roster has none.
    nights: usize,
    #[schema(value_type = Vec<usize>)]
    weeks: Vec<WeekNumber>,
    /// Those of `weeks` whose rows are held as pre-bowls.
    #[schema(value_type = Vec<usize>)]
    pub held_weeks: Vec<WeekNumber>,
    teams_added: Vec<Name>,
    pub teams_withdrawn: Vec<Name>,
    members_added: Vec<Name>,
    /// The members to whom a roster gave another team, entering average or other detail.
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
