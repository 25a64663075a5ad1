//! Connections for requests. Not sqlx's pool, which waits for ever on a connection that has gone silent.

use std::{
    panic::AssertUnwindSafe,
    time::{Duration, Instant},
};

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleError, RecycleResult};
use futures_util::{FutureExt, future::BoxFuture};
use parking_lot::Mutex;
use sqlx::{AnyConnection, Connection};
use tokio::time::timeout;

use super::{
    failure,
    session::{Dialect, Session, within},
    too_slow,
};
use crate::error::{Error, Result};

/// How long a request waits for a connection before it gets 503.
const CONNECT_WITHIN: Duration = Duration::from_secs(2);
/// A connection that was lent more lately than this goes unchecked, which saves a busy server a statement a request.
const PROBE_AFTER: Duration = Duration::from_millis(100);
const PROBE_WITHIN: Duration = Duration::from_secs(1);

/// Makes connections to one database.
#[derive(Clone)]
pub(super) struct Connector {
    pub url: String,
    pub dialect: Dialect,
    /// Run on each new connection.
    pub settings: &'static str,
    /// See [`Session::patience`].
    pub patience: Duration,
}

impl Connector {
    pub(super) async fn connect(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = AnyConnection::connect(&self.url).await?;
        self.session(&mut connection).command(self.settings).await?;
        Ok(connection)
    }

    pub(super) fn session<'c>(&self, connection: &'c mut AnyConnection) -> Session<'c> {
        Session { patience: self.patience, ..Session::patient(connection, self.dialect) }
    }
}

/// Makes the pool's connections, and checks one that has stood idle before it is used again.
pub(super) struct ConnectionManager {
    connector: Connector,
    /// When a connection was last found to be silent or broken.
    last_silence: Mutex<Option<Instant>>,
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
        // Connections go silent together, and waiting on each in turn would fail request after request.
        if self.last_silence.lock().is_some_and(|silence| metrics.created < silence) {
            return Err(RecycleError::message("older than a silent connection"));
        }
        // The first check is never skipped, since it finds a session that began read-only.
        if metrics.recycle_count > 0 && metrics.last_used() < PROBE_AFTER {
            return Ok(());
        }
        let mut session = self.connector.session(connection);
        let probe = "SELECT 'on' WHERE current_setting('transaction_read_only') = 'on'";
        let probing = timeout(PROBE_WITHIN, session.fetch::<(String,)>(probe, Vec::new()));
        let Ok(read_only) = probing.await else {
            *self.last_silence.lock() = Some(Instant::now());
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
        let keeper = ConnectionManager { connector, last_silence: Mutex::new(None) };
        managed::Pool::builder(keeper).max_size(size).build().map(Self)
    }

    pub(super) async fn acquire(&self) -> sqlx::Result<Object<ConnectionManager>> {
        let acquiring = async {
            self.0.get().await.map_err(|error| match error {
                PoolError::Backend(error) => error,
                _ => sqlx::Error::PoolClosed,
            })
        };
        within(CONNECT_WITHIN, acquiring).await
    }

    /// Lends `work` a connection, and waits up to `limit` for its answer.
    ///
    /// The work has a task of its own and always runs to its end. So a caller who gives up leaves no
    /// transaction half done, and the connection counts against the pool for as long as it is busy.
    pub(super) async fn lend<T: Send + 'static>(
        &self,
        limit: Duration,
        work: impl for<'s> FnOnce(&'s mut Session) -> BoxFuture<'s, sqlx::Result<T>> + Send + 'static,
    ) -> Result<T> {
        let (mut connection, pool) = (self.acquire().await.map_err(failure)?, self.0.clone());
        let working = tokio::spawn(async move {
            let opened_at = Object::metrics(&connection).created;
            let mut session =
                Session { opened_at, ..pool.manager().connector.session(&mut connection) };
            let answer = AssertUnwindSafe(work(&mut session)).catch_unwind().await;
            let is_sound = match &answer {
                Ok(Ok(_)) => true,
                Ok(Err(sqlx::Error::Database(_) | sqlx::Error::Decode(_))) => {
                    session.command("ROLLBACK").await.is_ok()
                }
                _ => false,
            };
            if !is_sound {
                // A panic says nothing about the other connections.
                if answer.is_ok() {
                    *pool.manager().last_silence.lock() = Some(Instant::now());
                }
                drop(Object::take(connection));
            }
            answer.map_err(|_| Error::internal("a transaction panicked"))?.map_err(failure)
        });
        timeout(limit, working).await.map_err(too_slow)?.map_err(Error::internal)?
    }

    /// Closes the idle connections, and waits for that.
    pub(super) async fn close(&self) {
        for connection in self.0.retain(|_, _| false).removed {
            let _ = within(PROBE_WITHIN, connection.close()).await;
        }
        self.0.close();
    }
}
