//! The work that the server does by itself, for as long as it runs.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use super::{App, daily_backups};
use crate::{values::Time, workflows};

const WATCH_FEED_EVERY: Duration = Duration::from_millis(200);
const CLEAN_UP_EVERY: Duration = Duration::from_secs(60);

pub(super) async fn run(app: &Arc<App>) {
    tokio::join!(watch_feed(app), clean_up(app), daily_backups::run(app));
}

/// Wakes the streams of the feed when it has grown. Asking the store finds other replicas' changes too,
/// and costs a ball nothing.
async fn watch_feed(app: &App) {
    loop {
        sleep(WATCH_FEED_EVERY).await;
        if app.newest_change.receiver_count() > 0
            && let Ok(page) = app.store.changes(None, None, 1).await
        {
            app.newest_change
                .send_if_modified(|newest| newest.replace(page.next) != Some(page.next));
        }
    }
}

async fn clean_up(app: &App) {
    loop {
        sleep(CLEAN_UP_EVERY).await;
        // The store logs its own failures, and the next round tries again.
        let _ = app.store.prune_feed(Time::now()).await;
        let _ = workflows::forget_old_imports(&app.store, Time::now()).await;
    }
}
