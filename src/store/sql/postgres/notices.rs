//! `NOTIFY` tells the other replicas which rows have changed. It comes after the commits and in
//! batches, since commits that hold one queue on a single lock while they sync.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use sqlx::{
    Executor,
    postgres::{PgListener, PgPoolOptions},
};
use tokio::{
    sync::mpsc,
    time::{sleep, timeout},
};
use uuid::Uuid;

use crate::store::{
    Key, Listener,
    sql::{ANSWER_WITHIN, pool::Pool, reads::as_text},
};

const BETWEEN_ANNOUNCEMENTS: Duration = Duration::from_millis(20);
const RELISTEN_AFTER: Duration = Duration::from_millis(500);
/// A connection that died without a word looks just like a quiet one.
const PROBE_AFTER: Duration = Duration::from_secs(15);
/// A notice holds at most 8,000 bytes.
const KEYS_A_NOTICE: usize = 150;

/// Sends all that was committed since the last notice. One that fails is left to the sweep.
pub(super) async fn announce_for_ever(
    replica: Uuid,
    pool: Pool,
    mut commits: mpsc::UnboundedReceiver<Vec<Key>>,
) {
    let mut waiting = Vec::new();
    while commits.recv_many(&mut waiting, usize::MAX).await > 0 {
        let keys = Vec::from_iter(BTreeSet::from_iter(waiting.drain(..).flatten()));
        let notice = |keys| format!("{replica} {}", as_text(keys).join(" "));
        let notices: Vec<_> = keys.chunks(KEYS_A_NOTICE).map(notice).collect();
        if notices.is_empty() {
            continue;
        }
        let announcing = pool.lend(ANSWER_WITHIN, |session| {
            let notify = "SELECT pg_notify('tenpin', value)::text FROM {items}";
            Box::pin(async move { session.execute_for(notify, &notices).await })
        });
        let _ = announcing.await;
        sleep(BETWEEN_ANNOUNCEMENTS).await;
    }
}

pub(super) async fn listen_for_ever(replica: Uuid, url: String, listener: Arc<dyn Listener>) {
    let mut was_listening = true;
    loop {
        match timeout(ANSWER_WITHIN, subscribe(&url)).await {
            Ok(Ok(notices)) => {
                relay(notices, &replica.to_string(), &*listener).await;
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
    notices.listen("tenpin").await?;
    Ok(notices)
}

/// Returns when the connection is lost.
async fn relay(mut notices: PgListener, replica: &str, listener: &dyn Listener) {
    loop {
        match timeout(PROBE_AFTER, notices.try_recv()).await {
            // Its own watchers heard at once.
            Ok(Ok(Some(notice))) if notice.payload().starts_with(replica) => {}
            Ok(Ok(Some(notice))) => {
                let keys = notice.payload().split(' ').filter_map(|key| key.parse().ok());
                keys.for_each(|key| listener.changed(key));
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
