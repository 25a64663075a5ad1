//! `NOTIFY` tells every replica, the writing one included, which rows a commit changed.

use std::{sync::Arc, time::Duration};

use sqlx::{
    Executor,
    postgres::{PgListener, PgPoolOptions},
};
use tokio::time::{sleep, timeout};

use crate::store::{
    Key, Listener,
    sql::{ANSWER_WITHIN, reads::as_text, session::Session},
};

const RELISTEN_AFTER: Duration = Duration::from_millis(500);
/// A connection that died without a word looks just like a quiet one.
const PROBE_AFTER: Duration = Duration::from_secs(15);
/// A notice holds at most 8,000 bytes.
const KEYS_A_NOTICE: usize = 150;

/// The notices go out if and when the session's transaction commits.
pub(super) async fn announce(session: &mut Session<'_>, changed: &[Key]) -> sqlx::Result<()> {
    let notices: Vec<_> =
        changed.chunks(KEYS_A_NOTICE).map(|keys| as_text(keys).join(" ")).collect();
    session.execute_for("SELECT pg_notify('tenpin', value)::text FROM {items}", &notices).await
}

pub(super) async fn listen_for_ever(url: String, listener: Arc<dyn Listener>) {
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
    notices.listen("tenpin").await?;
    Ok(notices)
}

/// Returns when the connection is lost.
async fn relay(mut notices: PgListener, listener: &dyn Listener) {
    loop {
        match timeout(PROBE_AFTER, notices.try_recv()).await {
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
