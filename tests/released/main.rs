//! What each release promised. Later releases may add to it, and may take nothing away.
#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers fail as tests do")]

mod breaks;
mod library;
mod schema;
mod spec;
