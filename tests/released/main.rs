//! What each release promised. Later releases may add to it, and may take nothing away.
#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers fail as tests do")]

// The Rust items that need no server. CI also runs this file by itself, without that feature.
#[macro_use]
mod scoring;

// The Rust items of the server.
mod library;

// The HTTP API. These only compare spec files, and use nothing from the crate.
mod breaks;
mod schema;
mod spec;
