//! A replica may die between a commit and its notice. So each looks for itself at the rows that are watched.

use std::{collections::HashMap, sync::Arc, time::Duration};

use tokio::time::sleep;

use crate::{
    error::Result,
    store::{
        Key, Listener, Watch,
        sql::{ANSWER_WITHIN, ROWS_A_STATEMENT, pool::Pool, reads::as_text},
    },
};

const EVERY: Duration = Duration::from_secs(1);

/// The id of the transaction that last wrote each row, or `None` for a row that does not exist.
type Stamps = HashMap<Key, Option<String>>;

pub(super) async fn for_ever(pool: Pool, listener: Arc<dyn Listener>) {
    // A new watch counts as a change, since its row may have changed between its first read and now.
    let mut known = HashMap::new();
    loop {
        sleep(EVERY).await;
        let watches = listener.watches();
        let rows = Vec::from_iter(watches.iter().map(|watch| watch.row));
        let Ok(stamps) = stamps_of(&pool, &rows).await else { continue };
        let found: HashMap<Watch, _> =
            watches.into_iter().map(|watch| (watch, stamps[&watch.row].clone())).collect();
        let changed = found.iter().filter(|&(watch, stamp)| known.get(watch) != Some(stamp));
        changed.for_each(|(watch, _)| listener.changed(watch.record));
        known = found;
    }
}

async fn stamps_of(pool: &Pool, rows: &[Key]) -> Result<Stamps> {
    let mut stamps: Stamps = rows.iter().map(|&key| (key, None)).collect();
    for keys in rows.chunks(ROWS_A_STATEMENT).map(as_text) {
        let reading = pool.lend(ANSWER_WITHIN, |session| {
            let select = "SELECT key, xmin::text FROM tenpin_records WHERE key {in list}";
            Box::pin(async move { session.fetch_for::<(String, String)>(select, &keys).await })
        });
        let found = reading.await?.into_iter();
        stamps.extend(found.filter_map(|(key, stamp)| Some((key.parse().ok()?, Some(stamp)))));
    }
    Ok(stamps)
}
