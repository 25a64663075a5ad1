//! SQLite: one file, one server, and one writer that commits whatever is waiting together.

use std::{
    fs::{self, File, TryLockError},
    io::Read,
    panic::AssertUnwindSafe,
    path::Path,
    sync::Arc,
};

use async_trait::async_trait;
use futures_util::FutureExt;
use sqlx::{AnyConnection, AnyPool, Connection, Executor, any::AnyPoolOptions};
use tokio::sync::{mpsc, oneshot};

use super::{
    ANSWER_WITHIN, Committer, OpenError, SqlStore, failure, migrations,
    writes::{Job, Outcome},
};
use crate::{
    error::{Error, Result},
    store::Listener,
};

/// `TPIN`, which SQLite keeps at this place in the file's header.
const APPLICATION_ID: (usize, &[u8]) = (68, b"TPIN");
const CLAIM: &str = "PRAGMA application_id = 0x5450494e";
/// `FULL` syncs the log at every commit. `fullfsync` makes that true on macOS as well.
const WRITER_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
                               PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 67108864";
const READERS: u32 = 4;
const JOBS_A_COMMIT: usize = 128;

pub(super) async fn open(path: &Path, listener: Arc<dyn Listener>) -> Result<SqlStore, OpenError> {
    let is_new = check_header(path)?;
    let path = fs::canonicalize(path)?;
    let lock = lock_beside(&path)?;
    let escaped: String =
        form_urlencoded::byte_serialize(path.to_string_lossy().as_bytes()).collect();
    let url = format!("sqlite:{}", escaped.replace('+', "%20"));
    let read_only = format!("{url}?mode=ro");

    // The claim is made before the log exists, so that the header has it even after a crash.
    let mut first = AnyConnection::connect(if is_new { &url } else { &read_only }).await?;
    if is_new {
        first.execute(CLAIM).await?;
    }
    let checked = migrations::refuse_newer(&mut first, migrations::SQLITE).await;
    first.close().await?;
    checked?;

    let options = |size| {
        AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(ANSWER_WITHIN)
            .test_before_acquire(false)
    };
    let writer = options(1)
        .idle_timeout(None)
        .max_lifetime(None)
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute(WRITER_SETTINGS).await.map(drop) })
        })
        .connect(&url)
        .await?;
    migrations::run(&mut *writer.acquire().await?, migrations::SQLITE).await?;

    let (jobs, queue) = mpsc::channel(JOBS_A_COMMIT);
    tokio::spawn(write_in_groups(queue, writer.clone(), listener));
    Ok(SqlStore {
        description: format!("SQLite, in {}", path.display()),
        pool: options(READERS).connect(&read_only).await?,
        committer: Box::new(Writer { jobs, pool: writer, _lock: lock }),
    })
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

type Queued = (Job, oneshot::Sender<Outcome>);

struct Writer {
    jobs: mpsc::Sender<Queued>,
    pool: AnyPool,
    _lock: File,
}

#[async_trait]
impl Committer for Writer {
    async fn commit(&self, job: Job) -> Outcome {
        let (reply, outcome) = oneshot::channel();
        self.jobs.send((job, reply)).await.map_err(Error::internal)?;
        outcome.await.map_err(Error::internal)?
    }

    async fn close(&self) {
        self.pool.close().await;
    }
}

/// Requests that arrive during one sync share the next, which is what lets rolls outrun the disk.
async fn write_in_groups(
    mut queue: mpsc::Receiver<Queued>,
    pool: AnyPool,
    listener: Arc<dyn Listener>,
) {
    let mut waiting = Vec::new();
    while queue.recv_many(&mut waiting, JOBS_A_COMMIT).await > 0 {
        // An import goes last and alone, so that its time and its failure are its own.
        let imports: Vec<_> =
            waiting.extract_if(.., |(job, _)| matches!(job, Job::Import(_))).collect();
        let groups = [std::mem::take(&mut waiting)]
            .into_iter()
            .chain(imports.into_iter().map(|import| vec![import]));
        for group in groups.filter(|group| !group.is_empty()) {
            let (jobs, replies): (Vec<_>, Vec<_>) = group.into_iter().unzip();
            let outcomes = match AssertUnwindSafe(commit_together(&pool, jobs)).catch_unwind().await
            {
                Ok(outcomes) => outcomes.map_err(failure),
                Err(_) => Err(Error::internal("a write panicked")),
            };
            let outcomes = outcomes
                .unwrap_or_else(|error| replies.iter().map(|_| Err(error.clone())).collect());
            for (outcome, reply) in outcomes.into_iter().zip(replies) {
                outcome
                    .iter()
                    .flat_map(|done| &done.changed)
                    .for_each(|&target| listener.changed(target));
                // The client may have gone, and will find the change when it retries.
                let _ = reply.send(outcome);
            }
        }
    }
}

async fn commit_together(pool: &AnyPool, jobs: Vec<Job>) -> sqlx::Result<Vec<Outcome>> {
    let mut connection = pool.acquire().await?;
    let committed = async {
        let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
        let mut outcomes = Vec::new();
        for job in jobs {
            outcomes.push(job.run(&mut transaction, "").await?);
        }
        transaction.commit().await.map(|()| outcomes)
    };
    let outcomes = committed.await;
    if outcomes.is_err() {
        // On a full disk SQLite rolls back by itself, and sqlx would think the transaction still open.
        let _ = connection.close().await;
    }
    outcomes
}
