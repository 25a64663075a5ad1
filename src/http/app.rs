//! The state that every handler shares.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::Extension;
use tokio::sync::{Semaphore, watch};
use tokio_util::sync::CancellationToken;

use super::{
    daily_backups::DailyBackups,
    feeds::Feeds,
    permits::Permit,
    reply::standings::StandingsCache,
    server::{access::Access, limits::max_streams, metrics::Metrics, work_limiter::WorkLimiter},
};
use crate::{
    Config,
    files::import,
    store::{FeedCursor, Store},
    values::{Name, Zone},
};

pub(crate) struct App {
    pub store: Arc<Store>,
    pub access: Access,
    /// The default for requests that name no time zone.
    pub time_zone: Zone,
    pub metrics: Metrics,
    pub feeds: Arc<Feeds>,
    /// The end of the feed of results, which is kept up to date while any stream follows it.
    pub newest_change: watch::Sender<Option<FeedCursor>>,
    pub standings: StandingsCache,
    pub max_streams: usize,
    pub stream_slots: Arc<Semaphore>,
    pub stopping: CancellationToken,
    /// Allows one calculation of odds for each core.
    pub odds_limiter: WorkLimiter,
    /// A list holds its permit until the client has received the page, which bounds the memory in use.
    pub list_limiter: WorkLimiter,
    /// Has a permit for each byte of uploaded files in memory. An upload takes them before it is received.
    pub upload_limiter: WorkLimiter,
    pub import_limiter: WorkLimiter,
    pub backup_limiter: WorkLimiter,
    pub daily_backups: DailyBackups,
}

impl App {
    pub(super) async fn new(config: &Config, address: SocketAddr) -> Result<Self, String> {
        let feeds = Arc::<Feeds>::default();
        let max_streams = max_streams();
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            time_zone: config.time_zone.parse().map_err(|cause| format!("--time-zone: {cause}"))?,
            access: Access::new(config, address)?,
            store: Store::open(config.database.as_deref(), config.max_games, feeds.clone()).await?,
            metrics: Metrics::new(),
            feeds,
            newest_change: watch::Sender::default(),
            standings: StandingsCache::default(),
            max_streams,
            stream_slots: Arc::new(Semaphore::new(max_streams)),
            stopping: CancellationToken::new(),
            odds_limiter: WorkLimiter::new("odds", cores, Duration::from_secs(1)),
            list_limiter: WorkLimiter::new("lists", 16, Duration::from_secs(30)),
            upload_limiter: WorkLimiter::new(
                "imports",
                2 * import::MAX_BYTES,
                Duration::from_secs(120),
            ),
            import_limiter: WorkLimiter::new("imports", 1, Duration::from_secs(120)),
            backup_limiter: WorkLimiter::new("backups", 1, Duration::from_secs(5)),
            daily_backups: DailyBackups::new(config),
        })
    }

    /// The bowler whose own token a request has, if it has such a token.
    pub(super) async fn bowler_of(
        &self,
        permit: Option<Extension<Permit>>,
    ) -> crate::error::Result<Option<Name>> {
        let Some(Extension(permit)) = permit else { return Ok(None) };
        self.store.read(move |tx| Permit::bowler(Some(&permit), tx)).await
    }
}
