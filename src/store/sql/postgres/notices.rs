//! Tells the other replicas which rows have changed, using `NOTIFY` and `LISTEN`.
//!
//! Notices are sent in batches after the commits, and not as part of them. Transactions that
//! contain a `NOTIFY` all hold one global lock while they sync to disk, so they could only commit
//! one at a time.
//!
//! A notice is the sending replica's id followed by the changed keys, all separated by spaces.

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
    sql::{REQUEST_TIMEOUT, pool::Pool, reads::keys_as_text},
};

const ANNOUNCE_INTERVAL: Duration = Duration::from_millis(20);
const RECONNECT_DELAY: Duration = Duration::from_millis(500);
/// A dead connection looks just like a quiet one, so it is tested after this long without a notice.
const PROBE_AFTER: Duration = Duration::from_secs(15);
/// This many keys fit within PostgreSQL's limit of 8,000 bytes for a notice.
const KEYS_PER_NOTICE: usize = 150;

/// Announces the keys that were committed since the last round. A notice that fails is not sent
/// again, because the other replicas will find the change by polling.
pub(super) async fn announce_for_ever(
    replica: Uuid,
    pool: Pool,
    mut commits: mpsc::UnboundedReceiver<Vec<Key>>,
) {
    let mut waiting = Vec::new();
    while commits.recv_many(&mut waiting, usize::MAX).await > 0 {
        let keys = Vec::from_iter(BTreeSet::from_iter(waiting.drain(..).flatten()));
        let notice = |keys| format!("{replica} {}", keys_as_text(keys).join(" "));
        let notices: Vec<_> = keys.chunks(KEYS_PER_NOTICE).map(notice).collect();
        if notices.is_empty() {
            continue;
        }
        let announcing = pool.with_connection(REQUEST_TIMEOUT, |session| {
            let notify = "SELECT pg_notify('tenpin', value)::text FROM {items}";
            Box::pin(async move { session.execute_with_list(notify, &notices).await })
        });
        let _ = announcing.await;
        sleep(ANNOUNCE_INTERVAL).await;
    }
}

/// Passes other replicas' notices to the listener, and reconnects whenever the connection is lost.
pub(super) async fn listen_for_ever(replica: Uuid, url: String, listener: Arc<dyn Listener>) {
    // An outage is logged once, and not at every attempt to reconnect.
    let mut has_warned = false;
    loop {
        match timeout(REQUEST_TIMEOUT, subscribe(&url)).await {
            Ok(Ok(notices)) => {
                relay(notices, &replica.to_string(), &*listener).await;
                has_warned = false;
            }
            _ if !has_warned => {
                tracing::warn!("live events wait for the database");
                has_warned = true;
            }
            _ => {}
        }
        sleep(RECONNECT_DELAY).await;
    }
}

async fn subscribe(url: &str) -> sqlx::Result<PgListener> {
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy(url)?;
    let mut notices = PgListener::connect_with(&pool).await?;
    notices.eager_reconnect(false);
    notices.listen("tenpin").await?;
    Ok(notices)
}

/// Passes notices to the listener until the connection is lost.
async fn relay(mut notices: PgListener, replica: &str, listener: &dyn Listener) {
    loop {
        match timeout(PROBE_AFTER, notices.try_recv()).await {
            // This replica sent the notice, and told its own watchers when it committed.
            Ok(Ok(Some(notice))) if notice.payload().starts_with(replica) => {}
            Ok(Ok(Some(notice))) => {
                let keys = notice.payload().split(' ').filter_map(|key| key.parse().ok());
                keys.for_each(|key| listener.changed(key));
            }
            Err(_elapsed) => {
                let probe = timeout(REQUEST_TIMEOUT, notices.execute("SELECT 1")).await;
                if !matches!(probe, Ok(Ok(_))) {
                    return;
                }
            }
            Ok(Ok(None) | Err(_)) => return,
        }
    }
}
