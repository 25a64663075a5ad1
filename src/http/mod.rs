//! The service's HTTP face. Nothing else imports it.

mod api;
mod connection;
mod feeds;
mod guard;
mod problem;
mod reply;
mod request;
mod resource;
mod routes;
mod server;
mod spec;
mod views;
mod writes;

use std::sync::Arc;

pub use server::{Server, StartError};

use crate::store::Store;

/// What every handler shares.
struct App {
    store: Arc<dyn Store>,
    feeds: Arc<feeds::Feeds>,
    stream_slots: Arc<tokio::sync::Semaphore>,
    stopping: tokio_util::sync::CancellationToken,
    /// Files are read one at a time, which leaves cores and memory for scoring.
    import_turn: Arc<tokio::sync::Mutex<()>>,
}

type Shared = axum::extract::State<Arc<App>>;
