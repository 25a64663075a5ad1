//! Commits one replica's writes, and tells its own watchers and the other replicas about them.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::{sync::mpsc, task::JoinSet};
use uuid::Uuid;

use super::{fast_path::FastPath, notices, polling};
use crate::{
    error::Result,
    store::{
        Key, Listener,
        sql::{
            pool::Pool,
            reads::RowCache,
            session::Session,
            writes::{Job, JobOutput, JobResult},
        },
    },
};

pub(crate) struct Writer {
    fast_path: FastPath,
    listener: Arc<dyn Listener>,
    /// Sends committed keys to the task that notifies the other replicas.
    unannounced: mpsc::UnboundedSender<Vec<Key>>,
    /// The background tasks, which also stop when the writer is dropped.
    tasks: Mutex<JoinSet<()>>,
}

impl Writer {
    pub(super) fn start(url: &str, pool: &Pool, listener: Arc<dyn Listener>) -> Self {
        let replica = Uuid::new_v4();
        let (unannounced, to_announce) = mpsc::unbounded_channel();
        let mut tasks = JoinSet::new();
        tasks.spawn(notices::announce_for_ever(replica, pool.clone(), to_announce));
        tasks.spawn(notices::listen_for_ever(replica, url.into(), listener.clone()));
        tasks.spawn(polling::poll_for_ever(pool.clone(), listener.clone()));
        Self { fast_path: FastPath::default(), listener, unannounced, tasks: Mutex::new(tasks) }
    }

    /// Stops the background tasks. The other replicas find any unannounced changes by polling.
    pub(crate) fn stop(&self) {
        self.tasks.lock().abort_all();
    }

    /// The outer error comes from the database, and the inner one is a refusal by the change.
    pub(in crate::store::sql) async fn commit(
        self: Arc<Self>,
        session: &mut Session<'_>,
        job: Job,
    ) -> sqlx::Result<Result<JobOutput>> {
        let JobResult { output, changed } = match self.fast_path.try_commit(session, &job).await? {
            Some(result) => result,
            None => self.commit_under_locks(session, &job).await?,
        };
        changed.iter().for_each(|&key| self.listener.changed(key));
        let _ = self.unannounced.send(changed);
        Ok(output)
    }

    async fn commit_under_locks(
        &self,
        session: &mut Session<'_>,
        job: &Job,
    ) -> sqlx::Result<JobResult> {
        let mut cache = RowCache::default();
        session.execute("BEGIN").await?;
        let result = job.run(session, &mut cache).await?;
        session.execute("COMMIT").await?;
        self.fast_path.remember(cache);
        Ok(result)
    }
}
