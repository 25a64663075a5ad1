//! The service's HTTP face. Nothing else imports it.

mod api;
mod connection;
mod guard;
mod problem;
mod reply;
mod request;
mod routes;
mod server;
mod spec;
mod writes;

use std::sync::Arc;

pub use server::{Server, StartError};

use crate::store::Store;

/// What every handler shares.
struct App {
    store: Box<dyn Store>,
}

type Shared = axum::extract::State<Arc<App>>;
