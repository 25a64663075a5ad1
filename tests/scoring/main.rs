//! The scoring core, through its public interface.
#![allow(clippy::unwrap_used, reason = "helpers fail as tests do")]

mod naive;
mod notation;
mod properties;
mod splits;
