//! What is stored: the balls and who threw them, never a total.

mod game;
mod retry;

pub(crate) use game::GameRecord;
pub(crate) use retry::{Retry, RetryKeys};
