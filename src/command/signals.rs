//! The signals that ask the process to stop.

use std::io;

/// Returns a future that finishes when the process is asked to stop.
#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use futures_util::future::select_all;
    use tokio::signal::unix::{SignalKind, signal};

    let mut signals = vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
    if hangup_would_kill() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// Whether SIGHUP still has its default effect. `nohup` makes a process ignore that signal, and
/// listening for it would undo that, so the server would stop when its terminal closed.
///
/// Without unsafe code, only Linux can tell us. Elsewhere SIGHUP is left as it is.
#[cfg(unix)]
fn hangup_would_kill() -> bool {
    /// The mask of ignored signals has one bit for each, and SIGHUP is the first.
    const SIGHUP_BIT: u128 = 1;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored
        .and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & SIGHUP_BIT == 0)
}

#[cfg(windows)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
