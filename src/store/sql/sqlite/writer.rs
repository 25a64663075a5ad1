//! The one task that writes to SQLite.
//!
//! Jobs that arrive while a commit is being synced to disk are committed together in the next one.
//! The server can therefore store more balls each second than the disk can do syncs.

use std::{fs::File, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use sqlx::{AnyConnection, Connection};
use tokio::{
    sync::{RwLock, mpsc, oneshot},
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use crate::{
    error::{Error, Result},
    store::{
        Listener,
        sql::{
            MAX_CACHED_ROWS, database_error,
            reads::RowCache,
            session::{Dialect, Session},
            timeout_error,
            writes::{Job, JobOutput, JobResult},
        },
    },
};

const MAX_JOBS_PER_COMMIT: usize = 128;

struct QueuedJob {
    job: Job,
    reply: oneshot::Sender<Result<JobOutput>>,
}

impl QueuedJob {
    /// Whether the caller is still waiting. If not, the job is skipped, because its client will
    /// retry.
    fn is_awaited(&self) -> bool {
        !self.reply.is_closed()
    }
}

/// The rows that earlier jobs read and wrote, so that a match's next ball need not fetch its games
/// again.
#[derive(Default)]
struct VersionedCache {
    cache: RowCache,
    /// The last result of `PRAGMA data_version`, which changes when another connection commits.
    data_version: Vec<(i64,)>,
}

impl VersionedCache {
    /// Forgets the rows if they are too many, or may have changed. The transaction must have begun.
    async fn clear_if_stale(&mut self, session: &mut Session<'_>) -> sqlx::Result<()> {
        let data_version = session.fetch("PRAGMA data_version", Vec::new()).await?;
        if data_version != self.data_version || self.cache.rows.len() > MAX_CACHED_ROWS {
            *self = Self { cache: RowCache::default(), data_version };
        }
        Ok(())
    }
}

pub(crate) struct Writer {
    queue: mpsc::Sender<QueuedJob>,
    closing: CancellationToken,
    /// Locked for writing while an import or a plan is being committed.
    long_commit: RwLock<()>,
    /// Keeps other servers from opening the database until the writer is dropped.
    _lock: File,
}

impl Writer {
    pub(super) fn start(
        connection: AnyConnection,
        listener: Arc<dyn Listener>,
        lock: File,
    ) -> Self {
        let (queue, receiver) = mpsc::channel(MAX_JOBS_PER_COMMIT);
        let closing = CancellationToken::new();
        tokio::spawn(write_until_closed(connection, receiver, closing.clone(), listener));
        Self { queue, closing, long_commit: RwLock::default(), _lock: lock }
    }

    pub(crate) async fn commit(&self, job: Job, time_limit: Duration) -> Result<JobOutput> {
        // A long commit is no sign that the database has failed. So other jobs wait for it before
        // their time limit starts, and a ball is delayed but not refused.
        let _long_commit = match job {
            Job::Import(_) | Job::Plan(_) => Some(self.long_commit.write().await),
            Job::Change(_) | Job::Index(_) | Job::PruneFeed(_) => {
                drop(self.long_commit.read().await);
                None
            }
        };
        let (reply, answer) = oneshot::channel();
        let committing = async {
            self.queue.send(QueuedJob { job, reply }).await.map_err(Error::internal)?;
            answer.await.map_err(Error::internal)?
        };
        timeout(time_limit, committing).await.map_err(timeout_error)?
    }

    /// Stops the task, and waits until it has closed the database.
    pub(crate) async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }
}

async fn write_until_closed(
    mut connection: AnyConnection,
    mut queue: mpsc::Receiver<QueuedJob>,
    closing: CancellationToken,
    listener: Arc<dyn Listener>,
) {
    let mut session = Session::without_timeout(&mut connection, Dialect::Sqlite);
    let mut cached = VersionedCache::default();
    let mut waiting = Vec::new();
    loop {
        let received =
            closing.run_until_cancelled(queue.recv_many(&mut waiting, MAX_JOBS_PER_COMMIT));
        if matches!(received.await, None | Some(0)) {
            break;
        }
        // A large job goes last and alone, so that balls do not wait for it more than they must.
        let (changes, large_jobs): (Vec<_>, Vec<_>) =
            waiting.drain(..).partition(|queued| matches!(queued.job, Job::Change(_)));
        commit_and_reply(&mut session, &mut cached, changes, &*listener).await;
        for job in large_jobs {
            commit_and_reply(&mut session, &mut cached, vec![job], &*listener).await;
        }
    }
    // Closing the last connection moves the write-ahead log's contents into the database file.
    let _ = connection.close().await;
    // `Writer::close` waits for the queue to be dropped, so this must come last.
    drop(queue);
}

/// Commits the jobs in one transaction, and replies to each. If that fails, each job is tried
/// again alone, so that one bad job does not fail the others.
async fn commit_and_reply(
    session: &mut Session<'_>,
    cached: &mut VersionedCache,
    group: Vec<QueuedJob>,
    listener: &dyn Listener,
) {
    let mut groups = vec![group];
    while let Some(mut group) = groups.pop() {
        group.retain(QueuedJob::is_awaited);
        if group.is_empty() {
            continue;
        }
        match commit_together(session, cached, &mut group).await {
            Ok(results) => {
                for (queued, result) in group.into_iter().zip(results) {
                    result.changed.into_iter().for_each(|key| listener.changed(key));
                    let _ = queued.reply.send(result.output);
                }
            }
            Err(_) if group.len() > 1 => {
                // `groups` is a stack, so reversing keeps the jobs in their order of arrival.
                groups.extend(group.into_iter().rev().map(|queued| vec![queued]))
            }
            Err(error) => {
                if let Some(queued) = group.pop() {
                    let _ = queued.reply.send(Err(error));
                }
            }
        }
    }
}

/// Runs the jobs in one transaction. Abandoned jobs are removed from `group`, so that the results
/// line up with the jobs that remain.
async fn commit_together(
    session: &mut Session<'_>,
    cached: &mut VersionedCache,
    group: &mut Vec<QueuedJob>,
) -> Result<Vec<JobResult>> {
    let committing = async {
        session.execute("BEGIN IMMEDIATE").await?;
        // `BEGIN` may have waited seconds for another program's lock, and callers may have left.
        group.retain(QueuedJob::is_awaited);
        cached.clear_if_stale(session).await?;
        let jobs = group.iter().map(|queued| &queued.job).collect();
        let results = Job::run_all(jobs, session, &mut cached.cache).await?;
        session.execute("COMMIT").await.map(|()| results)
    };
    let results = match AssertUnwindSafe(committing).catch_unwind().await {
        Ok(results) => results.map_err(database_error),
        Err(_) => Err(Error::internal("a write panicked")),
    };
    if results.is_err() {
        *cached = VersionedCache::default();
        // This fails if SQLite has rolled back by itself, as it does on a full disk.
        let _ = session.execute("ROLLBACK").await;
    }
    results
}
