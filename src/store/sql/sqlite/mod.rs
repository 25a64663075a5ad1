//! The SQLite store, which is one file that one server uses at a time.
//!
//! Reads use a pool of read-only connections, and every write goes through the single connection
//! that [`writer`] owns.
//!
//! - [`files`] creates, checks and locks the database file before SQLite opens it.
//! - [`open_file`] finds out whether the file can be written, and leaves it complete at a stop.
//! - [`read_only`] reads a database for a backup, whether or not a server is using it.

mod files;
mod open_file;
mod read_only;
mod writer;

use std::{
    fs::{self, File},
    path::Path,
    sync::Arc,
    time::Duration,
};

use sqlx::{AnyConnection, Connection};

pub(super) use self::{
    open_file::{OpenFile, checkpoint},
    read_only::ReadOnlyFile,
    writer::Writer,
};
use super::{
    OpenError, SqlStore, migrations,
    pool::{Connector, Pool},
    session::{Dialect, Session},
};
use crate::store::Listener;

/// `FULL` syncs the write-ahead log at every commit.
/// `fullfsync` makes that true on macOS as well.
/// Balls rewrite the same pages again and again, so a longer log means fewer writes to the file itself.
const WRITER_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
                               PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864; \
                               PRAGMA wal_autocheckpoint = 8000";
const READER_SETTINGS: &str = "PRAGMA query_only = ON";
const READ_CONNECTIONS: usize = 4;

pub(super) async fn open(path: &Path, listener: Arc<dyn Listener>) -> Result<SqlStore, OpenError> {
    let (connection, lock) = connect_and_migrate(path).await?;
    let path = fs::canonicalize(path)?;
    files::warn_if_public(&path);
    Ok(SqlStore {
        description: format!("SQLite, in {}", path.display()),
        pool: Pool::new(reading(&path), READ_CONNECTIONS)?,
        sqlite_file: Some(OpenFile::new(&path).await?),
        writer: super::Writer::Sqlite(Writer::start(connection, listener, lock)),
    })
}

/// Opens the file for writing and brings it up to date. It returns the connection, and the lock
/// file that keeps other servers out for as long as it stays open.
pub(super) async fn connect_and_migrate(path: &Path) -> Result<(AnyConnection, File), OpenError> {
    let is_new = files::create_or_check(path)?;
    let path = fs::canonicalize(path)?;
    let lock = files::lock(&path)?;
    let (reading, writing) = (reading(&path), writing(&path));

    // An existing file's format is checked read-only, so that a newer release's file is refused
    // unchanged. A new file gets its application id before the write-ahead log is turned on, so
    // that the id is in the file's own header even after a crash.
    let mut first_connection =
        AnyConnection::connect(if is_new { &writing.url } else { &reading.url }).await?;
    let mut session = Session::without_timeout(&mut first_connection, Dialect::Sqlite);
    if is_new {
        session.execute(files::SET_APPLICATION_ID).await?;
    }
    let format = migrations::read_format(&mut session).await;
    first_connection.close().await?;
    format?;

    let mut connection = writing.connect().await?;
    migrations::run(&mut connection, Dialect::Sqlite).await?;
    super::plans::repair_index(&mut writing.session(&mut connection)).await?;
    Ok((connection, lock))
}

/// Makes connections that can only read the file.
fn reading(path: &Path) -> Connector {
    connector(path, "mode=ro", READER_SETTINGS)
}

fn writing(path: &Path) -> Connector {
    connector(path, "mode=rw", WRITER_SETTINGS)
}

fn connector(path: &Path, parameters: &str, settings: &'static str) -> Connector {
    let escaped: String =
        form_urlencoded::byte_serialize(path.to_string_lossy().as_bytes()).collect();
    Connector {
        url: format!("sqlite:{}?{parameters}", escaped.replace('+', "%20")),
        dialect: Dialect::Sqlite,
        settings,
        // A local file has no network connection that could hang, so it needs no timeout.
        statement_timeout: Duration::MAX,
    }
}
