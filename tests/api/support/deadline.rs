//! A time limit for anything that a test waits for, so that a hang becomes a failure.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use tokio::sync::oneshot;

/// This is far longer than any passing test waits, even on a busy machine.
const TIME_LIMIT: Duration = Duration::from_secs(120);

/// Awaits something, and fails the test if it never comes.
pub async fn wait_for<T>(what: &str, future: impl IntoFuture<Output = T>) -> T {
    wait_at_most(TIME_LIMIT, what, future).await
}

/// A thread measures real time. A tokio timeout would fire too early under a paused clock, which
/// jumps to the next timer whenever the test is waiting on a socket.
async fn wait_at_most<T>(limit: Duration, what: &str, future: impl IntoFuture<Output = T>) -> T {
    let (timeout_sender, timed_out) = oneshot::channel();
    let (_waiting, wait_ended) = mpsc::channel::<()>();
    thread::spawn(move || {
        if wait_ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
            timeout_sender.send(()).ok();
        }
    });
    tokio::select! {
        output = future.into_future() => output,
        _ = timed_out => panic!("waited {limit:?} for {what}"),
    }
}

#[tokio::test(start_paused = true)]
#[should_panic(expected = "for Godot")]
async fn an_endless_wait_fails() {
    wait_at_most(Duration::ZERO, "Godot", std::future::pending::<()>()).await;
}

#[tokio::test(start_paused = true)]
async fn time_on_a_paused_clock_does_not_count_towards_the_limit() {
    let start = tokio::time::Instant::now();
    wait_for("a long sleep", tokio::time::sleep(2 * TIME_LIMIT)).await;
    assert!(start.elapsed() > TIME_LIMIT);
}
