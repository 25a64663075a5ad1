//! The HTTP server: it binds the port, accepts connections and shuts down gracefully.
//!
//! A request passes through these parts in order:
//!
//! 1. [`connection_limiter`] admits its connection, up to the cap that [`limits`] works out.
//! 2. [`connection`] serves that connection with hyper. [`socket`] and [`bodies`] report its
//!    progress to [`activity`], which decides when a slow client has had long enough.
//!    [`own_waker`] spares the connection's task needless polls.
//! 3. [`router`] picks the handler.
//! 4. [`guard`] wraps the handler. It applies the checks in [`access`], and records [`metrics`].
//!    [`compression`] compresses the reply.
//!
//! Handlers that do heavy work also wait for a [`work_limiter`].

pub(super) mod access;
mod activity;
mod bodies;
mod compression;
mod connection;
mod connection_limiter;
pub(super) mod guard;
pub(super) mod limits;
pub(super) mod metrics;
mod own_waker;
pub(super) mod router;
mod socket;
pub(super) mod work_limiter;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use tokio::{
    net::{TcpListener, TcpSocket, TcpStream, lookup_host},
    time::sleep,
};
use tokio_util::task::TaskTracker;

use self::{connection_limiter::ConnectionLimiter, router::Api};
use super::{App, housekeeping, routes};
use crate::Config;

/// The queue of connections waiting to be accepted is long, because every monitor in a centre
/// reconnects at once after a restart.
const BACKLOG: u32 = 4096;

/// Why a server could not start. It displays as a sentence for the operator.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

/// The HTTP service, bound to its port and ready to run.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    app: Arc<App>,
}

impl Server {
    /// Binds the port and opens the store.
    pub async fn bind(config: Config) -> Result<Self, StartError> {
        let (listener, address) = listen(&config.listen).await.map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::AddrInUse => "another program is using that port".into(),
                _ => error.to_string(),
            };
            StartError(format!(
                "cannot listen on {}: {cause}. Choose another address, as in --listen 127.0.0.1:8081",
                config.listen
            ))
        })?;
        let app = App::new(&config, address).await.map_err(StartError)?;
        Ok(Self { listener, address, app: Arc::new(app) })
    }

    /// The address that the server is bound to.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Describes where games are kept, in one line for a person to read.
    pub fn store(&self) -> String {
        self.app.store.describe()
    }

    /// Serves until `stop` finishes, then lets the requests under way end, and closes the store.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        self.serve(routes::api(), stop).await;
    }

    pub(crate) async fn serve(self, api: Api, stop: impl Future<Output = ()>) {
        let router = api.into_router(&self.app);
        let connections = TaskTracker::new();
        let stopping = &self.app.stopping;
        let mut limiter = ConnectionLimiter::new(limits::max_connections());
        let accepting = async {
            loop {
                // Accepting comes first, so that a connection is only evicted when a new one needs
                // its slot.
                let stream = accept(&self.listener).await;
                let slot = limiter.admit().await;
                connections.spawn(connection::serve(
                    stream,
                    slot,
                    router.clone(),
                    stopping.child_token(),
                ));
            }
        };
        tokio::select! {
            () = accepting => {}
            () = housekeeping::run(&self.app) => {}
            () = stop => {}
        }
        drop(self.listener);
        stopping.cancel();
        connections.close();
        // Each connection has its own time limit, so a stalled one cannot keep the store open.
        connections.wait().await;
        self.app.store.close().await;
        tracing::info!("stopped");
    }
}

async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => return stream,
            Err(error) => {
                // The cause is usually a lack of files or memory, so an immediate retry would fail
                // too.
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn listen(address: &str) -> io::Result<(TcpListener, SocketAddr)> {
    let address = lookup_host(address).await?.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this option would let a second server take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let listener = socket.listen(BACKLOG)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}
