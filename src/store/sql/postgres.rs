//! PostgreSQL: row locks keep replicas in step, and `NOTIFY` tells each of the others' changes.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use sqlx::{
    AnyConnection, AnyPool, Connection, Executor,
    any::AnyPoolOptions,
    postgres::{PgListener, PgPoolOptions},
};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::{
    ANSWER_WITHIN, CONNECT_WITHIN, Committer, IMPORT_WITHIN, OpenError, SqlStore, migrations,
    statement::Statement,
    within,
    writes::{Job, Outcome},
};
use crate::{record::Target, store::Listener};

const CHANNEL: &str = "tenpin";
const CONNECTIONS: u32 = 16;
const FIRST_CONTACT_WITHIN: Duration = Duration::from_secs(10);
const RELISTEN_AFTER: Duration = Duration::from_millis(500);
/// A connection that died without a word looks just like a quiet one.
const PROBE_AFTER: Duration = Duration::from_secs(15);
/// A commit must reach the disk, a row lock must show the latest row, and a replica that freezes
/// must not keep its locks, whatever the server's defaults are.
const SETTINGS: &str = "\
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'; \
    SET default_transaction_isolation = 'read committed'; \
    SET idle_in_transaction_session_timeout = '10s'";

pub(super) async fn open(url: &str, listener: Arc<dyn Listener>) -> Result<SqlStore, OpenError> {
    let first = timeout(FIRST_CONTACT_WITHIN, AnyConnection::connect(url)).await;
    let mut first = first.map_err(|_| "it does not answer")??;
    let foreign = Statement::new(
        "SELECT 'taken' WHERE to_regclass('tenpin_migrations') IS NULL \
         AND coalesce(to_regclass('games'), to_regclass('matches')) IS NOT NULL",
    );
    if !foreign.fetch::<(String,)>(&mut first).await?.is_empty() {
        return Err("it has another program's games or matches table, and was left as it is".into());
    }
    migrations::run(&mut first, migrations::POSTGRES).await?;
    let name = Statement::new("SELECT current_database()::text")
        .fetch::<(String,)>(&mut first)
        .await?
        .pop();
    first.close().await?;

    let pool = AnyPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(CONNECT_WITHIN)
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute(SETTINGS).await.map(drop) })
        })
        .connect_lazy(url)?;
    let listening = AbortOnDropHandle::new(tokio::spawn(listen_for_ever(url.into(), listener)));
    Ok(SqlStore {
        description: format!("PostgreSQL, in the database {}", name.unwrap_or_default().0),
        pool: pool.clone(),
        committer: Box::new(Replica { pool, _listening: listening }),
    })
}

struct Replica {
    pool: AnyPool,
    _listening: AbortOnDropHandle<()>,
}

#[async_trait]
impl Committer for Replica {
    async fn commit(&self, job: Job) -> Outcome {
        let limit = if matches!(job, Job::Import(_)) { IMPORT_WITHIN } else { ANSWER_WITHIN };
        let pool = self.pool.clone();
        // A task of its own, so that a client which hangs up cannot leave a transaction half begun.
        let committing = async move {
            within(limit, &pool, |connection| Box::pin(transact(connection, job))).await
        };
        tokio::spawn(committing).await.map_err(crate::Error::internal)??
    }
}

async fn transact(connection: &mut AnyConnection, job: Job) -> sqlx::Result<Outcome> {
    let mut transaction = connection.begin().await?;
    let outcome = job.run(&mut transaction, " FOR UPDATE").await?;
    if let Some(done) = outcome.as_ref().ok().filter(|done| !done.changed.is_empty()) {
        // Only the id is sent, since a payload is small. This replica hears it like the others.
        let notify = Statement::new("SELECT ").each(&done.changed, |select, target| {
            let (kind, id) = target.parts();
            select
                .sql("pg_notify('")
                .sql(CHANNEL)
                .sql("', ")
                .value(format!("{kind} {id}"))
                .sql(")::text")
        });
        notify.execute(&mut transaction).await?;
    }
    transaction.commit().await.map(|()| outcome)
}

async fn listen_for_ever(url: String, listener: Arc<dyn Listener>) {
    let mut was_listening = true;
    loop {
        match timeout(ANSWER_WITHIN, subscribe(&url)).await {
            Ok(Ok(notices)) => {
                // Whatever was sent while nobody listened is lost.
                listener.anything_changed();
                relay(notices, &*listener).await;
                was_listening = true;
            }
            _ if std::mem::take(&mut was_listening) => {
                tracing::warn!("live events wait for the database")
            }
            _ => {}
        }
        sleep(RELISTEN_AFTER).await;
    }
}

async fn subscribe(url: &str) -> sqlx::Result<PgListener> {
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy(url)?;
    let mut notices = PgListener::connect_with(&pool).await?;
    notices.eager_reconnect(false);
    notices.listen(CHANNEL).await?;
    Ok(notices)
}

/// Returns when the connection is lost.
async fn relay(mut notices: PgListener, listener: &dyn Listener) {
    loop {
        match timeout(PROBE_AFTER, notices.try_recv()).await {
            Ok(Ok(Some(notice))) => {
                match notice.payload().split_once(' ').map(|(kind, id)| (kind, id.parse())) {
                    Some(("game", Ok(id))) => listener.changed(Target::Game(id)),
                    Some(("match", Ok(id))) => listener.changed(Target::Match(id)),
                    _ => {}
                }
            }
            Err(_)
                if matches!(
                    timeout(ANSWER_WITHIN, notices.execute("SELECT 1")).await,
                    Ok(Ok(_))
                ) => {}
            _ => return,
        }
    }
}
