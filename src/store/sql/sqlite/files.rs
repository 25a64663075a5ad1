//! The files that make up a SQLite database.
//!
//! Beside `games.db`, SQLite keeps the latest changes in `games.db-wal`, the write-ahead log, and an
//! index of that log in `games.db-shm`. It gives both the permissions of the database file. tenpin
//! adds `games.db.lock`.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::Read,
    path::{Path, PathBuf},
};

use crate::store::sql::OpenError;

/// Marks a SQLite file as ours.
const APPLICATION_ID: &[u8] = b"TPIN";
/// Where SQLite keeps the application id in the file's header.
const APPLICATION_ID_OFFSET: usize = 68;
/// The number is [`APPLICATION_ID`] in hexadecimal.
pub(super) const SET_APPLICATION_ID: &str = "PRAGMA application_id = 0x5450494e";

pub(super) fn wal_path(database: &Path) -> PathBuf {
    with_suffix(database, "-wal")
}

pub(super) fn shm_path(database: &Path) -> PathBuf {
    with_suffix(database, "-shm")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Whether the file exists and is not empty.
pub(super) fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > 0)
}

/// Creates the file if it is missing, and says whether it is empty. Another program's file is
/// refused here, before SQLite could write to it.
pub(super) fn create_or_check(path: &Path) -> Result<bool, OpenError> {
    check_for_stray_wal(path)?;
    let mut header = Vec::new();
    open_or_create_private().open(path)?.take(100).read_to_end(&mut header)?;
    let id = header.get(APPLICATION_ID_OFFSET..APPLICATION_ID_OFFSET + APPLICATION_ID.len());
    let is_ours = header.starts_with(b"SQLite format 3\0") && id == Some(APPLICATION_ID);
    if is_ours || header.is_empty() {
        return Ok(header.is_empty());
    }
    Err("it is not a tenpin database, and was left as it is".into())
}

/// SQLite deletes a log that it finds beside a new database. If the old database was moved away
/// after a crash, that log is the only copy of its latest games.
fn check_for_stray_wal(path: &Path) -> Result<(), OpenError> {
    let wal = wal_path(&fs::canonicalize(path).unwrap_or_else(|_| path.into()));
    if has_content(&wal) && !has_content(path) {
        return Err(format!(
            "{} holds the latest changes to a database that is no longer there. Put that database \
             back, or delete this file if you no longer need either",
            wal.display()
        )
        .into());
    }
    Ok(())
}

/// Locks a separate file next to the database, because a lock on the database itself could keep a
/// backup from reading it.
pub(super) fn lock(database: &Path) -> Result<File, OpenError> {
    let path = with_suffix(database, ".lock");
    let lock = open_or_create_private()
        .open(&path)
        .map_err(|cause| format!("{} cannot be written: {cause}", path.display()))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            Err("another tenpin server has it open. To run several servers, use PostgreSQL".into())
        }
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// A new file is for its owner alone, because the database holds tokens, and anyone who could open
/// the lock file could keep the server from starting.
fn open_or_create_private() -> OpenOptions {
    let mut options = File::options();
    options.read(true).append(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Earlier releases made files that every user can read. Those are not changed, because a backup
/// job that runs as another user may depend on it.
#[cfg(unix)]
pub(super) fn warn_if_public(path: &Path) {
    use std::os::unix::fs::MetadataExt;
    const READABLE_BY_OTHERS: u32 = 0o004;
    if path.metadata().is_ok_and(|file| file.mode() & READABLE_BY_OTHERS != 0) {
        tracing::warn!(
            "every user may read {0}, which holds tokens. To prevent that, run chmod 600 {0}*",
            path.display()
        );
    }
}

#[cfg(not(unix))]
pub(super) fn warn_if_public(_: &Path) {}
