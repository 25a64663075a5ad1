//! The one writer. Jobs that arrive during one sync share the next, which lets balls outrun the disk.

use std::{fs::File, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use sqlx::{AnyConnection, Connection};
use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};
use tokio_util::sync::CancellationToken;

use crate::{
    error::{Error, Result},
    store::{
        Listener,
        sql::{
            ROWS_REMEMBERED, failure,
            reads::Fetched,
            session::{Dialect, Session},
            too_slow,
            writes::{Answer, Done, Job},
        },
    },
};

const JOBS_A_COMMIT: usize = 128;

struct Queued {
    job: Job,
    reply: oneshot::Sender<Result<Answer>>,
}

impl Queued {
    /// Whoever has stopped waiting will send theirs again.
    fn is_awaited(&self) -> bool {
        !self.reply.is_closed()
    }
}

/// The rows that earlier jobs read and wrote, so that a match's next ball need not fetch its games again.
#[derive(Default)]
struct Remembered {
    rows: Fetched,
    /// SQLite's count of other programs' commits.
    data_version: Vec<(i64,)>,
}

impl Remembered {
    /// Forgets the rows if they are too many, or may have changed. The transaction must have begun.
    async fn check(&mut self, session: &mut Session<'_>) -> sqlx::Result<()> {
        let data_version = session.fetch("PRAGMA data_version", Vec::new()).await?;
        if data_version != self.data_version || self.rows.0.len() > ROWS_REMEMBERED {
            *self = Self { rows: Fetched::default(), data_version };
        }
        Ok(())
    }
}

pub(crate) struct Writer {
    queue: mpsc::Sender<Queued>,
    closing: CancellationToken,
    _lock: File,
}

impl Writer {
    pub(super) fn start(
        mut connection: AnyConnection,
        listener: Arc<dyn Listener>,
        lock: File,
    ) -> Self {
        let ((queue, mut queued), closing) =
            (mpsc::channel(JOBS_A_COMMIT), CancellationToken::new());
        let writer = Self { queue, closing: closing.clone(), _lock: lock };
        tokio::spawn(async move {
            let (mut session, mut waiting) =
                (Session::patient(&mut connection, Dialect::Sqlite), Vec::new());
            let mut remembered = Remembered::default();
            while let Some(1..) =
                closing.run_until_cancelled(queued.recv_many(&mut waiting, JOBS_A_COMMIT)).await
            {
                // An import goes last and alone, so that balls do not wait for it more than they must.
                let (imports, changes) =
                    waiting.drain(..).partition(|it: &Queued| matches!(it.job, Job::Import(_)));
                write(&mut session, &mut remembered, changes, &*listener).await;
                for import in Vec::into_iter(imports) {
                    write(&mut session, &mut remembered, vec![import], &*listener).await;
                }
            }
            // The last connection to close folds the log into the file.
            let _ = connection.close().await;
            drop(queued);
        });
        writer
    }

    pub(crate) async fn commit(&self, job: Job, limit: Duration) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        let committing = async {
            self.queue.send(Queued { job, reply }).await.map_err(Error::internal)?;
            answer.await.map_err(Error::internal)?
        };
        timeout(limit, committing).await.map_err(too_slow)?
    }

    pub(crate) async fn close(&self) {
        self.closing.cancel();
        self.queue.closed().await;
    }
}

/// Commits the jobs together. If that fails, each is tried alone, so that one's fault is its own.
async fn write(
    session: &mut Session<'_>,
    remembered: &mut Remembered,
    group: Vec<Queued>,
    listener: &dyn Listener,
) {
    let mut groups = vec![group];
    while let Some(mut group) = groups.pop() {
        group.retain(Queued::is_awaited);
        if group.is_empty() {
            continue;
        }
        match commit_together(session, remembered, &mut group).await {
            Ok(outcomes) => {
                for (queued, done) in group.into_iter().zip(outcomes) {
                    done.changed.into_iter().for_each(|key| listener.changed(key));
                    let _ = queued.reply.send(done.answer);
                }
            }
            Err(_) if group.len() > 1 => {
                groups.extend(group.into_iter().rev().map(|alone| vec![alone]))
            }
            Err(error) => drop(group.pop().map(|queued| queued.reply.send(Err(error)))),
        }
    }
}

/// Leaves in `group` only the jobs that the outcomes are for.
async fn commit_together(
    session: &mut Session<'_>,
    remembered: &mut Remembered,
    group: &mut Vec<Queued>,
) -> Result<Vec<Done>> {
    let committing = async {
        session.command("BEGIN IMMEDIATE").await?;
        // That may have waited seconds for another program's lock.
        group.retain(Queued::is_awaited);
        remembered.check(session).await?;
        let mut outcomes = Vec::new();
        for queued in &*group {
            outcomes.push(queued.job.run(session, &mut remembered.rows).await?);
        }
        session.command("COMMIT").await.map(|()| outcomes)
    };
    let outcomes = match AssertUnwindSafe(committing).catch_unwind().await {
        Ok(outcomes) => outcomes.map_err(failure),
        Err(_) => Err(Error::internal("a write panicked")),
    };
    if outcomes.is_err() {
        *remembered = Remembered::default();
        // This fails if SQLite has rolled back by itself, as it does on a full disk.
        let _ = session.command("ROLLBACK").await;
    }
    outcomes
}
