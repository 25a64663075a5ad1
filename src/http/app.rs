//! What every handler shares.

use std::{net::SocketAddr, sync::Arc};

use tokio::sync::{Mutex, Semaphore};
use tokio_util::sync::CancellationToken;

use super::{
    feeds::Feeds,
    server::{access::Access, metrics::Metrics},
};
use crate::{Config, store::Store};

const MOST_STREAMS: u64 = 10_000;

pub(crate) struct App {
    pub store: Arc<Store>,
    pub access: Access,
    pub metrics: Metrics,
    pub feeds: Arc<Feeds>,
    pub most_streams: usize,
    pub stream_slots: Arc<Semaphore>,
    pub odds_slots: Arc<Semaphore>,
    pub stopping: CancellationToken,
    /// Files are read one at a time, which leaves cores and memory for scoring.
    pub import_turn: Arc<Mutex<()>>,
}

impl App {
    pub(super) async fn new(config: &Config, address: SocketAddr) -> Result<Self, String> {
        let (feeds, most_streams) = (Arc::<Feeds>::default(), most_streams());
        Ok(Self {
            access: Access::new(config, address)?,
            store: Store::open(config.database.as_deref(), config.max_games, feeds.clone()).await?,
            metrics: Metrics::new(),
            feeds,
            most_streams,
            stream_slots: Arc::new(Semaphore::new(most_streams)),
            odds_slots: Arc::new(Semaphore::new(
                std::thread::available_parallelism().map_or(1, Into::into),
            )),
            stopping: CancellationToken::new(),
            import_turn: Arc::default(),
        })
    }
}

/// Leaves a quarter of the process's files, so that watchers cannot shut scorers out.
fn most_streams() -> usize {
    #[cfg(unix)]
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    #[cfg(not(unix))]
    let files: Option<u64> = None;
    let spare = files.map(|files| files.saturating_sub((files / 4).max(64)));
    spare.unwrap_or(MOST_STREAMS).min(MOST_STREAMS) as usize
}
