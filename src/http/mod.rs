//! The HTTP service. Only `command` and the crate's root use it.
//!
//! A request passes through `server`, which accepts the connection and checks the API key or token.
//! A handler in `routes` then gets checked values from `request`, reads or changes the store, and
//! answers with a type from `reply`. `writes` has the steps that all changes share. `page` serves
//! the web page.

mod app;
mod daily_backups;
mod feeds;
mod housekeeping;
mod match_changes;
mod own_records;
mod page;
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
