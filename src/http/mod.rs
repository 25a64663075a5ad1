//! The service's HTTP face. Nothing else imports it.

mod access;
mod api;
mod app;
mod connection;
mod feeds;
mod guard;
mod metrics;
mod problem;
mod recent;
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

use self::app::App;

type Shared = axum::extract::State<Arc<App>>;
