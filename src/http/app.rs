//! What every handler shares.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::{
    feeds::Feeds,
    reply::standings::KeptStandings,
    server::{access::Access, limits::most_streams, metrics::Metrics, turns::Turns},
};
use crate::{Config, files::import, store::Store, values::Zone};

pub(crate) struct App {
    pub store: Arc<Store>,
    pub access: Access,
    /// For requests that name none.
    pub time_zone: Zone,
    pub metrics: Metrics,
    pub feeds: Arc<Feeds>,
    pub standings: KeptStandings,
    pub most_streams: usize,
    pub stream_slots: Arc<Semaphore>,
    pub stopping: CancellationToken,
    /// One for each core.
    pub odds_turns: Turns,
    /// Each holds its page until the client has taken it.
    pub list_turns: Turns,
    /// A place for each byte of the files in memory, taken before they are received.
    pub upload_room: Turns,
    pub import_turn: Turns,
    pub backup_turn: Turns,
}

impl App {
    pub(super) async fn new(config: &Config, address: SocketAddr) -> Result<Self, String> {
        let (feeds, most_streams) = (Arc::<Feeds>::default(), most_streams());
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Self {
            time_zone: config.time_zone.parse().map_err(|cause| format!("--time-zone: {cause}"))?,
            access: Access::new(config, address)?,
            store: Store::open(config.database.as_deref(), config.max_games, feeds.clone()).await?,
            metrics: Metrics::new(),
            feeds,
            standings: KeptStandings::default(),
            most_streams,
            stream_slots: Arc::new(Semaphore::new(most_streams)),
            stopping: CancellationToken::new(),
            odds_turns: Turns::new("odds", cores, Duration::from_secs(1)),
            list_turns: Turns::new("lists", 16, Duration::from_secs(30)),
            upload_room: Turns::new("imports", 2 * import::MOST_BYTES, Duration::from_secs(120)),
            import_turn: Turns::new("imports", 1, Duration::from_secs(120)),
            backup_turn: Turns::new("backups", 1, Duration::from_secs(5)),
        })
    }
}
