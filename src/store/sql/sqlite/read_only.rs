//! Reads a database without changing or creating any file in its folder.
//!
//! Even a read-only connection creates the `-wal` and `-shm` files if they are missing, and never
//! removes them. That fails in a read-only folder. Worse, if the files belong to another user, the
//! next server cannot write to them.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use tempfile::TempDir;

use super::{READER_SETTINGS, connector, files, reading};
use crate::{
    error::{Code, Result},
    store::sql::pool::Connector,
};

pub(crate) struct ReadOnlyFile {
    pub connector: Connector,
    path: PathBuf,
    /// The file's stamp before it was read. This is `None` if SQLite's own locks protect the reader.
    stamp: Option<Stamp>,
    /// Holds a copy of the database, if that is what `connector` reads.
    _copy: Option<TempDir>,
}

impl ReadOnlyFile {
    pub(crate) fn new(path: &Path) -> io::Result<Self> {
        let path = fs::canonicalize(path)?;
        // The stamp comes first, so that a server that starts after the checks below is noticed.
        let stamp = Some(Stamp::of(&path)?);
        let wal = files::wal_path(&path);

        // A server is running or was killed, so there is nothing for SQLite to create.
        if wal.exists() && files::shm_path(&path).exists() {
            return Ok(Self { connector: reading(&path), path, stamp: None, _copy: None });
        }
        // The one file holds everything. With `immutable`, SQLite takes no locks and looks at no other.
        if !files::has_content(&wal) {
            let connector = connector(&path, "mode=ro&immutable=true", READER_SETTINGS);
            return Ok(Self { connector, path, stamp, _copy: None });
        }
        // The log cannot be read without a new `-shm` file, so that has to be made elsewhere.
        let folder = TempDir::new()?;
        let copy = folder.path().join("copy.db");
        fs::copy(&path, &copy)?;
        fs::copy(&wal, files::wal_path(&copy))?;
        Ok(Self { connector: reading(&copy), path, stamp, _copy: Some(folder) })
    }

    /// Fails if what was read without locks may be a mixture of old and new pages. Call it after the
    /// last read.
    pub(crate) fn check_unchanged(&self) -> Result<()> {
        if self.stamp.is_some() && self.stamp != Stamp::of(&self.path).ok() {
            return Err(Code::Unavailable
                .because("a server started and changed the database meanwhile. Try again"));
        }
        Ok(())
    }
}

/// Changes whenever the file is written.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    modified: SystemTime,
    length: u64,
}

impl Stamp {
    fn of(path: &Path) -> io::Result<Self> {
        let file = path.metadata()?;
        Ok(Self { modified: file.modified()?, length: file.len() })
    }
}
