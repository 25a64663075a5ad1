//! A ten-pin bowling scoring service.
//!
//! Use [`scoring`] to score games in your own program, or [`Server`] to run the HTTP service in it.
//! That these types implement traits of clap and utoipa is no part of the interface.
//!
//! ```
//! # #[tokio::main] async fn main() -> Result<(), tenpin::StartError> {
//! let mut config = tenpin::Config::default();
//! config.listen = "127.0.0.1:0".into();
//! let server = tenpin::Server::bind(config).await?;
//! assert_ne!(server.address().port(), 0);
//! server.run(async { /* The server stops when this finishes. */ }).await;
//! # Ok(()) }
//! ```

mod analysis;
mod bowlers;
mod command;
mod config;
mod error;
mod files;
mod games;
mod http;
mod lanes;
mod leagues;
mod matches;
pub mod scoring;
mod store;
mod values;

#[doc(hidden)]
pub use command::run_command;
pub use config::Config;
pub use error::Error;
pub use http::{Server, StartError};
