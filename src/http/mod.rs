//! The service's HTTP face. Nothing else imports it.

mod app;
mod feeds;
mod permits;
mod reply;
mod request;
mod routes;
mod server;
mod spec;
mod writes;

use std::sync::Arc;

pub use server::{Server, StartError};

use self::app::App;

type Shared = axum::extract::State<Arc<App>>;
