//! Reading and writing files: importing and exporting games, leagues and tournaments, the day's report, and backups.
//! Nothing here reads or changes stored records.

pub(crate) mod backup;
pub(crate) mod backup_folder;
mod bowler_table;
pub(crate) mod export;
mod formula;
pub(crate) mod import;
pub(crate) mod league;
mod table;
pub(crate) mod tournament;
pub(crate) mod visit_report;
mod vocabulary;
