//! The SQLite store, which is one file that one server uses at a time.
//!
//! This module checks, locks and opens the file. Reads use a pool of read-only connections, and
//! every write goes through the single connection that [`writer`] owns.

mod writer;

use std::{
    fs::{self, File, TryLockError},
    io::Read,
    path::Path,
    sync::Arc,
    time::Duration,
};

use sqlx::{AnyConnection, Connection};

pub(super) use self::writer::Writer;
use super::{
    OpenError, SqlStore, migrations,
    pool::{Connector, Pool},
    session::{Dialect, Session},
};
use crate::store::Listener;

/// Marks a SQLite file as ours.
const APPLICATION_ID: &[u8] = b"TPIN";
/// Where SQLite keeps the application id in the file's header.
const APPLICATION_ID_OFFSET: usize = 68;
/// The number is [`APPLICATION_ID`] in hexadecimal.
const SET_APPLICATION_ID: &str = "PRAGMA application_id = 0x5450494e";
/// `FULL` syncs the write-ahead log at every commit.
/// `fullfsync` makes that true on macOS as well.
const WRITER_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
                               PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864";
const READ_CONNECTIONS: usize = 4;

pub(super) async fn open(path: &Path, listener: Arc<dyn Listener>) -> Result<SqlStore, OpenError> {
    let (connection, lock) = connect_and_migrate(path).await?;
    Ok(SqlStore {
        description: format!("SQLite, in {}", fs::canonicalize(path)?.display()),
        pool: Pool::new(read_only_connector(path)?, READ_CONNECTIONS)?,
        writer: super::Writer::Sqlite(Writer::start(connection, listener, lock)),
    })
}

/// Makes connections that can only read the file.
pub(super) fn read_only_connector(path: &Path) -> Result<Connector, OpenError> {
    let (reading, _writing) = connectors(&fs::canonicalize(path)?);
    Ok(reading)
}

/// Opens the file for writing and brings it up to date. It returns the connection, and the lock
/// file that keeps other servers out for as long as it stays open.
pub(super) async fn connect_and_migrate(path: &Path) -> Result<(AnyConnection, File), OpenError> {
    let is_new = create_or_check_file(path)?;
    let path = fs::canonicalize(path)?;
    let lock = take_lock_file(&path)?;
    let (reading, writing) = connectors(&path);

    // An existing file's format is checked read-only, so that a newer release's file is refused
    // unchanged. A new file gets its application id before the write-ahead log is turned on, so
    // that the id is in the file's own header even after a crash.
    let mut first_connection =
        AnyConnection::connect(if is_new { &writing.url } else { &reading.url }).await?;
    let mut session = Session::without_timeout(&mut first_connection, Dialect::Sqlite);
    if is_new {
        session.execute(SET_APPLICATION_ID).await?;
    }
    let format = migrations::read_format(&mut session).await;
    first_connection.close().await?;
    format?;

    let mut connection = writing.connect().await?;
    migrations::run(&mut connection, Dialect::Sqlite).await?;
    Ok((connection, lock))
}

/// Returns a connector for reading and a connector for writing, in that order.
fn connectors(path: &Path) -> (Connector, Connector) {
    let escaped: String =
        form_urlencoded::byte_serialize(path.to_string_lossy().as_bytes()).collect();
    let connector = |mode, settings| Connector {
        url: format!("sqlite:{}?mode={mode}", escaped.replace('+', "%20")),
        dialect: Dialect::Sqlite,
        settings,
        // A local file has no network connection that could hang, so it needs no timeout.
        statement_timeout: Duration::MAX,
    };
    (connector("ro", "PRAGMA query_only = ON"), connector("rw", WRITER_SETTINGS))
}

/// Creates the file if it is missing, and says whether it is empty. Another program's file is
/// refused here, before SQLite could write to it.
fn create_or_check_file(path: &Path) -> Result<bool, OpenError> {
    let mut header = Vec::new();
    File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?
        .take(100)
        .read_to_end(&mut header)?;
    let id = header.get(APPLICATION_ID_OFFSET..APPLICATION_ID_OFFSET + APPLICATION_ID.len());
    let is_ours = header.starts_with(b"SQLite format 3\0") && id == Some(APPLICATION_ID);
    if is_ours || header.is_empty() {
        return Ok(header.is_empty());
    }
    Err("it is not a tenpin database, and was left as it is".into())
}

/// Locks a separate file next to the database, because a lock on the database itself could keep a
/// backup from reading it.
fn take_lock_file(path: &Path) -> Result<File, OpenError> {
    let lock = File::create(path.with_added_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            Err("another tenpin server has it open. To run several servers, use PostgreSQL".into())
        }
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
