//! Reading and writing files: importing and exporting games and leagues, and the backup format.
//! Nothing here reads or changes stored records.

pub(crate) mod backup;
pub(crate) mod export;
mod formula;
pub(crate) mod import;
pub(crate) mod league;
mod table;
mod vocabulary;
