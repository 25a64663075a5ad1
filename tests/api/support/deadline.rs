use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use tokio::sync::oneshot;

/// Far longer than any wait that ends, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Awaits something, and fails the test if it never comes.
pub async fn wait_for<T>(what: &str, future: impl IntoFuture<Output = T>) -> T {
    wait_at_most(PATIENCE, what, future).await
}

/// A thread keeps the time, since a paused tokio clock jumps to any timer while a socket is quiet.
async fn wait_at_most<T>(limit: Duration, what: &str, future: impl IntoFuture<Output = T>) -> T {
    let (ring, alarm) = oneshot::channel();
    let (_waiting, wait_ended) = mpsc::channel::<()>();
    thread::spawn(move || {
        if wait_ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
            ring.send(()).ok();
        }
    });
    tokio::select! {
        output = future.into_future() => output,
        _ = alarm => panic!("waited {limit:?} for {what}"),
    }
}

#[tokio::test(start_paused = true)]
#[should_panic(expected = "for Godot")]
async fn an_endless_wait_fails() {
    wait_at_most(Duration::ZERO, "Godot", std::future::pending::<()>()).await;
}

#[tokio::test(start_paused = true)]
async fn a_paused_clock_uses_up_no_patience() {
    let start = tokio::time::Instant::now();
    wait_for("a long sleep", tokio::time::sleep(2 * PATIENCE)).await;
    assert!(start.elapsed() > PATIENCE);
}
