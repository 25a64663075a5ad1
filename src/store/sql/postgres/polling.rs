//! Polls the rows that this replica's event streams are watching.
//!
//! Another replica may die after it commits and before it sends its notice. Polling makes sure that
//! watchers still hear of that change.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::time::sleep;

use crate::{
    error::Result,
    store::{
        Key, Listener, Watch,
        sql::{REQUEST_TIMEOUT, ROWS_PER_STATEMENT, pool::Pool, reads::keys_as_text},
    },
};

const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// The id of the transaction that last wrote each row, or `None` for a row that does not exist.
type RowVersions = HashMap<Key, Option<String>>;

pub(super) async fn poll_for_ever(pool: Pool, listener: Arc<dyn Listener>) {
    // A new watch is not in this map, so it is reported as changed. That is intended, because its
    // row may have changed between the watcher's first read and the first poll.
    let mut previous = HashMap::new();
    loop {
        sleep(POLL_INTERVAL).await;
        let watches = listener.watches();
        let rows = Vec::from_iter(watches.iter().map(|watch| watch.row));
        let Ok(versions) = fetch_versions(&pool, &rows).await else { continue };
        let current: HashMap<Watch, _> =
            watches.into_iter().map(|watch| (watch, versions[&watch.row].clone())).collect();
        for (watch, version) in &current {
            if previous.get(watch) != Some(version) {
                listener.changed(watch.record);
            }
        }
        previous = current;
    }
}

async fn fetch_versions(pool: &Pool, rows: &[Key]) -> Result<RowVersions> {
    let mut versions: RowVersions = rows.iter().map(|&key| (key, None)).collect();
    for keys in rows.chunks(ROWS_PER_STATEMENT).map(keys_as_text) {
        let reading = pool.with_connection(REQUEST_TIMEOUT, |session| {
            let select = "SELECT key, xmin::text FROM tenpin_records WHERE key {in list}";
            Box::pin(
                async move { session.fetch_with_list::<(String, String)>(select, &keys).await },
            )
        });
        let existing = reading.await?.into_iter();
        versions
            .extend(existing.filter_map(|(key, version)| Some((key.parse().ok()?, Some(version)))));
    }
    Ok(versions)
}
