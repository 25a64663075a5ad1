//! Looks after the database file of a running server: whether it can be written, and that it is
//! complete once the server has stopped.

use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use sqlx::{AnyConnection, Connection};

use super::{files, writing};
use crate::store::sql::session::{Dialect, Session};

/// Limits how long a statement waits for another program, such as a `sqlite3` shell.
const WAIT_BRIEFLY: &str = "PRAGMA busy_timeout = 1000";
/// SQLite's result code for a database that cannot be written.
const SQLITE_READONLY: u32 = 8;

pub(crate) struct OpenFile {
    /// SQLite falls back to reading if it may not write the `-wal` or `-shm` file. It decides that
    /// when it opens them, so this does not change until the server restarts.
    pub is_read_only: bool,
    path: PathBuf,
    /// This is opened at the start, so that it still reaches the same file if that is renamed.
    connection: Mutex<Option<AnyConnection>>,
}

impl OpenFile {
    pub(super) async fn new(path: &Path) -> sqlx::Result<Self> {
        let mut connection = writing(path).connect().await?;
        let mut session = Session::without_timeout(&mut connection, Dialect::Sqlite);
        session.execute(WAIT_BRIEFLY).await?;
        // This deletes nothing, but fails wherever a real write would.
        let written = session.execute("DELETE FROM tenpin_records WHERE FALSE").await;
        let is_read_only = written.is_err_and(|error| result_code(&error) == Some(SQLITE_READONLY));
        if is_read_only {
            tracing::error!(
                "nothing can be stored, because this user may not write {} or {}. Give them the \
                 owner and permissions of the database file, and start tenpin again",
                files::wal_path(path).display(),
                files::shm_path(path).display()
            );
        }
        Ok(Self { is_read_only, path: path.into(), connection: Mutex::new(Some(connection)) })
    }

    /// Call this after the server's other connections have closed.
    pub(crate) async fn close(&self) {
        let Some(mut connection) = self.connection.lock().take() else { return };
        checkpoint(&mut connection, &self.path).await;
        let _ = connection.close().await;
    }
}

/// Moves everything from the write-ahead log into the database file, and empties the log.
///
/// SQLite does that by itself only when the last connection closes, which may be another program's.
/// Until then a copy of the file would lack the latest games, and the log would corrupt any older
/// copy that was put in the file's place.
pub(crate) async fn checkpoint(connection: &mut AnyConnection, path: &Path) {
    let mut session = Session::without_timeout(connection, Dialect::Sqlite);
    let checkpointing = async {
        session.execute(WAIT_BRIEFLY).await?;
        // The row's first column says whether another connection blocked the checkpoint.
        session.fetch::<(i64,)>("PRAGMA wal_checkpoint(TRUNCATE)", Vec::new()).await
    };
    let cause = match checkpointing.await {
        Ok(blocked) if blocked == [(0,)] => return,
        Ok(_) => "another program is in the middle of using the database".into(),
        Err(error) => error.to_string(),
    };
    tracing::warn!(
        "the latest changes may still be in {}, so keep that file with the database: {cause}",
        files::wal_path(path).display()
    );
}

/// The lowest byte of SQLite's code says what kind of error it is, and the rest gives details.
fn result_code(error: &sqlx::Error) -> Option<u32> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended & 0xff)
}
