//! A ten-pin bowling scoring service.
//!
//! Use [`scoring`] to score games in your own program, or `Server` to run the HTTP service in it.
//! The default Cargo feature, `server`, holds everything but [`scoring`] and [`Error`]. Turn it off
//! for a small library with few dependencies.
//!
//! Some types also implement traits of clap and utoipa. Those implementations may change in any
//! release, so do not rely on them.

// Without the server, the scoring core's crate-private helpers have no callers.
#![cfg_attr(any(not(feature = "server"), fuzzing), allow(dead_code, unused_imports))]

mod error;
mod parsing;
pub mod scoring;

#[cfg(feature = "server")]
mod analysis;
#[cfg(feature = "server")]
mod centre;
#[cfg(all(feature = "server", not(fuzzing)))]
mod command;
#[cfg(feature = "server")]
mod config;
#[cfg(feature = "server")]
mod files;
#[cfg(all(feature = "server", any(fuzzing, test)))]
pub mod fuzzing;
#[cfg(feature = "server")]
mod games;
#[cfg(feature = "server")]
mod http;
#[cfg(feature = "server")]
mod lanes;
#[cfg(feature = "server")]
mod leagues;
#[cfg(feature = "server")]
mod matches;
#[cfg(feature = "server")]
mod store;
#[cfg(feature = "server")]
mod tournaments;
#[cfg(feature = "server")]
mod values;
#[cfg(feature = "server")]
mod workflows;

// A build for fuzzing does not export the server, which saves generating its code.
#[cfg(all(feature = "server", not(fuzzing)))]
#[doc(hidden)]
pub use command::run_command;
#[cfg(feature = "server")]
pub use config::Config;
pub use error::Error;
#[cfg(all(feature = "server", not(fuzzing)))]
pub use http::{Server, StartError};

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
