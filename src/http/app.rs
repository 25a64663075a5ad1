//! What every handler shares.

use std::{net::SocketAddr, sync::Arc};

use tokio::sync::{Mutex, Semaphore};
use tokio_util::sync::CancellationToken;

use super::{
    feeds::Feeds,
    server::{access::Access, limits::most_streams, metrics::Metrics},
};
use crate::{Config, store::Store};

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
