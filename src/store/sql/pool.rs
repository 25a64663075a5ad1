//! The pool of database connections that requests share.
//!
//! It is built on deadpool, because sqlx's own pool waits for ever on a connection that has stopped
//! responding.

use std::{
    panic::AssertUnwindSafe,
    time::{Duration, Instant},
};

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleError, RecycleResult};
use futures_util::{
    FutureExt,
    future::{BoxFuture, join_all},
};
use parking_lot::Mutex;
use sqlx::{AnyConnection, Connection};
use tokio::time::timeout;

use super::{
    database_error,
    session::{Dialect, Session, with_timeout},
    timeout_error,
};
use crate::error::{Error, Result};

/// How long a request waits for a connection before it gets 503.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection is checked before reuse only if it was last handed out at least this long ago. That
/// saves a busy server one statement for each request.
const PROBE_AFTER: Duration = Duration::from_millis(100);
const PROBE_TIMEOUT: Duration = Duration::from_secs(1);

/// Makes connections to one database.
#[derive(Clone)]
pub(super) struct Connector {
    pub url: String,
    pub dialect: Dialect,
    /// SQL that is run on each new connection.
    pub settings: &'static str,
    /// See [`Session::statement_timeout`].
    pub statement_timeout: Duration,
}

impl Connector {
    pub(super) async fn connect(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = AnyConnection::connect(&self.url).await?;
        self.session(&mut connection).execute(self.settings).await?;
        Ok(connection)
    }

    pub(super) fn session<'c>(&self, connection: &'c mut AnyConnection) -> Session<'c> {
        Session {
            statement_timeout: self.statement_timeout,
            ..Session::without_timeout(connection, self.dialect)
        }
    }
}

/// Makes the pool's connections, and checks one that has stood idle before it is used again.
pub(super) struct ConnectionManager {
    connector: Connector,
    /// When a connection was last found to be unresponsive or broken.
    last_failure: Mutex<Option<Instant>>,
}

impl managed::Manager for ConnectionManager {
    type Type = AnyConnection;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<AnyConnection> {
        self.connector.connect().await
    }

    async fn recycle(
        &self,
        connection: &mut AnyConnection,
        metrics: &Metrics,
    ) -> RecycleResult<sqlx::Error> {
        if self.connector.dialect == Dialect::Sqlite {
            return Ok(());
        }
        // Connections usually die together, so all that were open at the last failure are dropped.
        // Waiting for each of them to time out would fail one request after another.
        if self.last_failure.lock().is_some_and(|failed_at| metrics.created < failed_at) {
            return Err(RecycleError::message("older than a silent connection"));
        }
        // The first check is never skipped, since it finds a session that began read-only.
        if metrics.recycle_count > 0 && metrics.last_used() < PROBE_AFTER {
            return Ok(());
        }
        let mut session = self.connector.session(connection);
        let probe = "SELECT 'on' WHERE current_setting('transaction_read_only') = 'on'";
        let probing = timeout(PROBE_TIMEOUT, session.fetch::<(String,)>(probe, Vec::new()));
        let Ok(read_only) = probing.await else {
            *self.last_failure.lock() = Some(Instant::now());
            return Err(RecycleError::message("silent"));
        };
        // A session that began read-only stays so, even once its database can be written again.
        match read_only?.is_empty() {
            true => Ok(()),
            false => Err(RecycleError::message("read-only")),
        }
    }
}

#[derive(Clone)]
pub(super) struct Pool(managed::Pool<ConnectionManager>);

impl Pool {
    pub(super) fn new(connector: Connector, size: usize) -> Result<Self, managed::BuildError> {
        let manager = ConnectionManager { connector, last_failure: Mutex::new(None) };
        managed::Pool::builder(manager).max_size(size).build().map(Self)
    }

    pub(super) async fn acquire(&self) -> sqlx::Result<Object<ConnectionManager>> {
        let acquiring = async {
            self.0.get().await.map_err(|error| match error {
                PoolError::Backend(error) => error,
                _ => sqlx::Error::PoolClosed,
            })
        };
        with_timeout(ACQUIRE_TIMEOUT, acquiring).await
    }

    /// Runs `work` on a pooled connection, and waits up to `time_limit` for its result.
    ///
    /// The work runs to its end in a task of its own. A caller who gives up therefore leaves no
    /// transaction half done, and the connection counts against the pool for as long as it is busy.
    pub(super) async fn with_connection<T: Send + 'static>(
        &self,
        time_limit: Duration,
        work: impl for<'s> FnOnce(&'s mut Session) -> BoxFuture<'s, sqlx::Result<T>> + Send + 'static,
    ) -> Result<T> {
        let mut connection = self.acquire().await.map_err(database_error)?;
        let pool = self.0.clone();
        let working = tokio::spawn(async move {
            let opened_at = Object::metrics(&connection).created;
            let mut session =
                Session { opened_at, ..pool.manager().connector.session(&mut connection) };
            let result = AssertUnwindSafe(work(&mut session)).catch_unwind().await;
            let is_reusable = match &result {
                Ok(Ok(_)) => true,
                // The database did answer, so the connection only needs its transaction ended.
                Ok(Err(sqlx::Error::Database(_) | sqlx::Error::Decode(_))) => {
                    session.execute("ROLLBACK").await.is_ok()
                }
                _ => false,
            };
            if !is_reusable {
                // A panic is our own fault, and no reason to distrust the other connections.
                let panicked = result.is_err();
                if !panicked {
                    *pool.manager().last_failure.lock() = Some(Instant::now());
                }
                // Taking the connection out of its wrapper keeps it from returning to the pool.
                drop(Object::take(connection));
            }
            result.map_err(|_| Error::internal("a transaction panicked"))?.map_err(database_error)
        });
        timeout(time_limit, working).await.map_err(timeout_error)?.map_err(Error::internal)?
    }

    /// Closes the pool, and waits for its idle connections to close.
    pub(super) async fn close(&self) {
        let idle = self.0.retain(|_, _| false).removed;
        self.0.close();
        // They close together, so that an unresponsive database delays a stop only once.
        join_all(idle.into_iter().map(|idle| with_timeout(PROBE_TIMEOUT, idle.close()))).await;
    }
}
