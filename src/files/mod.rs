//! Import, export and backups.

pub(crate) mod backup;
pub(crate) mod export;
mod formula;
pub(crate) mod import;
pub(crate) mod league;
mod table;
