//! One replica's writes, and how its own watchers and the other replicas' come to hear of them.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::{sync::mpsc, task::JoinSet};
use uuid::Uuid;

use super::{notices, short_cut::ShortCut, sweep};
use crate::{
    error::Result,
    store::{
        Key, Listener,
        sql::{
            pool::Pool,
            reads::Fetched,
            session::Session,
            writes::{Answer, Done, Job},
        },
    },
};

pub(crate) struct Writer {
    short_cut: ShortCut,
    listener: Arc<dyn Listener>,
    unannounced: mpsc::UnboundedSender<Vec<Key>>,
    /// They also end when this is dropped.
    tasks: Mutex<JoinSet<()>>,
}

impl Writer {
    pub(super) fn start(url: &str, pool: &Pool, listener: Arc<dyn Listener>) -> Self {
        let (replica, (unannounced, to_announce)) = (Uuid::new_v4(), mpsc::unbounded_channel());
        let mut tasks = JoinSet::new();
        tasks.spawn(notices::announce_for_ever(replica, pool.clone(), to_announce));
        tasks.spawn(notices::listen_for_ever(replica, url.into(), listener.clone()));
        tasks.spawn(sweep::for_ever(pool.clone(), listener.clone()));
        Self { short_cut: ShortCut::default(), listener, unannounced, tasks: Mutex::new(tasks) }
    }

    /// What is still unannounced is left to the other replicas' sweeps.
    pub(crate) fn stop(&self) {
        self.tasks.lock().abort_all();
    }

    pub(in crate::store::sql) async fn commit(
        self: Arc<Self>,
        session: &mut Session<'_>,
        job: Job,
    ) -> sqlx::Result<Result<Answer>> {
        let Done { answer, changed } = match self.short_cut.try_job(session, &job).await? {
            Some(done) => done,
            None => self.commit_under_locks(session, &job).await?,
        };
        changed.iter().for_each(|&key| self.listener.changed(key));
        let _ = self.unannounced.send(changed);
        Ok(answer)
    }

    async fn commit_under_locks(&self, session: &mut Session<'_>, job: &Job) -> sqlx::Result<Done> {
        let mut fetched = Fetched::default();
        session.command("BEGIN").await?;
        let done = job.run(session, &mut fetched).await?;
        session.command("COMMIT").await?;
        self.short_cut.remember(fetched);
        Ok(done)
    }
}
