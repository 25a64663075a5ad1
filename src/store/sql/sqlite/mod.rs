//! SQLite: one file, and one server.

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

/// `TPIN`, which SQLite keeps at this place in the file's header.
const APPLICATION_ID: (usize, &[u8]) = (68, b"TPIN");
const CLAIM: &str = "PRAGMA application_id = 0x5450494e";
/// `FULL` syncs the log at every commit. `fullfsync` makes that true on macOS as well.
const WRITER_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
                               PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864";
const READERS: usize = 4;

pub(super) async fn open(path: &Path, listener: Arc<dyn Listener>) -> Result<SqlStore, OpenError> {
    let (connection, lock) = migrated(path).await?;
    Ok(SqlStore {
        description: format!("SQLite, in {}", fs::canonicalize(path)?.display()),
        pool: Pool::new(existing(path)?, READERS)?,
        writer: super::Writer::Sqlite(Writer::start(connection, listener, lock)),
    })
}

/// Makes connections that can only read the file.
pub(super) fn existing(path: &Path) -> Result<Connector, OpenError> {
    Ok(connectors(&fs::canonicalize(path)?).0)
}

/// The one connection that may write, once the file is in today's format, and the lock that says so.
pub(super) async fn migrated(path: &Path) -> Result<(AnyConnection, File), OpenError> {
    let is_new = check_header(path)?;
    let path = fs::canonicalize(path)?;
    let lock = lock_beside(&path)?;
    let (reading, writing) = connectors(&path);

    // A newer release's file is refused by a connection that cannot change it. A new file is claimed
    // before its log exists, so that the header has the claim even after a crash.
    let mut first =
        AnyConnection::connect(if is_new { &writing.url } else { &reading.url }).await?;
    let mut session = Session::patient(&mut first, Dialect::Sqlite);
    if is_new {
        session.command(CLAIM).await?;
    }
    let format = migrations::format(&mut session).await;
    first.close().await?;
    format?;

    let mut connection = writing.connect().await?;
    migrations::run(&mut connection, Dialect::Sqlite).await?;
    Ok((connection, lock))
}

/// One for reading, and one for writing.
fn connectors(path: &Path) -> (Connector, Connector) {
    let escaped: String =
        form_urlencoded::byte_serialize(path.to_string_lossy().as_bytes()).collect();
    let connector = |mode, settings| Connector {
        url: format!("sqlite:{}?mode={mode}", escaped.replace('+', "%20")),
        dialect: Dialect::Sqlite,
        settings,
        // A local file has no link that could die in silence.
        patience: Duration::MAX,
    };
    (connector("ro", "PRAGMA query_only = ON"), connector("rw", WRITER_SETTINGS))
}

/// Creates the file if it is missing, and says whether it is empty. Another program's file is
/// refused here, before SQLite could write to it.
fn check_header(path: &Path) -> Result<bool, OpenError> {
    let mut header = Vec::new();
    File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?
        .take(100)
        .read_to_end(&mut header)?;
    let (place, id) = APPLICATION_ID;
    let is_ours =
        header.starts_with(b"SQLite format 3\0") && header.get(place..place + id.len()) == Some(id);
    if is_ours || header.is_empty() {
        return Ok(header.is_empty());
    }
    Err("it is not a tenpin database, and was left as it is".into())
}

/// A file of its own, since a lock on the database itself could shut a backup out.
fn lock_beside(path: &Path) -> Result<File, OpenError> {
    let lock = File::create(path.with_added_extension("lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => {
            Err("another tenpin server has it open. To run several servers, use PostgreSQL".into())
        }
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
