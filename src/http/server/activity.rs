//! Tracks what a connection is doing, which decides how long its client may keep it waiting.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::{sync::Notify, time::Instant};

/// This is longer than the 60 s for which load balancers keep an idle connection, so that the
/// balancer closes it first.
const IDLE_TIMEOUT: Duration = Duration::from_secs(120);
const HEADERS_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a write may stay blocked because the client is not reading.
pub(super) const WRITE_TIMEOUT: Duration = Duration::from_secs(30);
/// A client that limits its speed, as `curl --limit-rate` does, takes megabytes at once and then
/// pauses for longer than [`WRITE_TIMEOUT`]. So each byte that a client takes earns it the time that
/// the byte would need at this speed.
const SLOW_BYTES_PER_SECOND: u32 = 16_000;
/// The longest pause that a client can earn.
pub(super) const MAX_EARNED_PAUSE: Duration = Duration::from_secs(300);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Idle,
    ReadingHeaders,
    AwaitingBody,
    Answering,
}

/// One connection's progress. Its socket and its request and reply bodies update this, and the
/// connection limiter reads it.
pub(super) struct Activity {
    state: Mutex<State>,
    /// Notified when the connection limiter wants this connection's slot.
    pub eviction_requested: Notify,
}

struct State {
    phase: Phase,
    /// When the phase began. Most phases end within one poll of the connection, so the clock is not
    /// read until [`Activity::deadline`] is asked for, which happens after every poll.
    phase_since: Option<Instant>,
    /// This is separate from the phase, because a reply's last bytes may still be unsent after its
    /// body has ended.
    write_blocked_since: Option<Instant>,
    /// The client may pause its reading until this time. See [`SLOW_BYTES_PER_SECOND`].
    may_pause_until: Instant,
    reply_is_stream: bool,
}

impl State {
    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.phase_since = None;
    }

    fn phase_since(&mut self) -> Instant {
        *self.phase_since.get_or_insert_with(Instant::now)
    }
}

impl Activity {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        let state = State {
            phase: Phase::Idle,
            phase_since: Some(now),
            write_blocked_since: None,
            may_pause_until: now,
            reply_is_stream: false,
        };
        Self { state: Mutex::new(state), eviction_requested: Notify::new() }
    }

    pub(super) fn received(&self, bytes: &[u8]) {
        let mut state = self.state.lock();
        // HTTP allows empty lines between requests, so those do not start the deadline for headers.
        if state.phase == Phase::Idle && !bytes.trim_ascii_start().is_empty() {
            state.enter(Phase::ReadingHeaders);
        }
    }

    pub(super) fn request_began(&self) {
        let mut state = self.state.lock();
        state.enter(Phase::Answering);
        state.reply_is_stream = false;
    }

    pub(super) fn body_blocked(&self) {
        let mut state = self.state.lock();
        if state.phase == Phase::Answering {
            state.enter(Phase::AwaitingBody);
        }
    }

    pub(super) fn body_progressed(&self) {
        let mut state = self.state.lock();
        if state.phase == Phase::AwaitingBody {
            state.enter(Phase::Answering);
        }
    }

    pub(super) fn reply_began(&self, is_stream: bool) {
        let mut state = self.state.lock();
        state.enter(Phase::Answering);
        state.reply_is_stream = is_stream;
    }

    pub(super) fn reply_ended(&self) {
        self.state.lock().enter(Phase::Idle);
    }

    pub(super) fn write_blocked(&self) {
        self.state.lock().write_blocked_since.get_or_insert_with(Instant::now);
    }

    pub(super) fn write_progressed(&self, bytes: usize) {
        let now = Instant::now();
        let earned = Duration::from_secs(bytes as u64) / SLOW_BYTES_PER_SECOND;
        let mut state = self.state.lock();
        state.write_blocked_since = None;
        state.may_pause_until =
            (state.may_pause_until.max(now) + earned).min(now + MAX_EARNED_PAUSE);
        if state.phase == Phase::Idle {
            state.phase_since = Some(now);
        }
    }

    pub(super) fn reply_is_stream(&self) -> bool {
        self.state.lock().reply_is_stream
    }

    /// When the connection began to wait for its client, or `None` while the server is working.
    pub(super) fn waiting_since(&self) -> Option<Instant> {
        let mut state = self.state.lock();
        let phase_since = (state.phase != Phase::Answering).then(|| state.phase_since());
        state.write_blocked_since.or(phase_since)
    }

    /// When to give up on the client.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let mut state = self.state.lock();
        let phase_since = state.phase_since();
        match (state.write_blocked_since, state.phase) {
            (Some(since), _) => Some((since + WRITE_TIMEOUT).max(state.may_pause_until)),
            (None, Phase::Idle) => Some(phase_since + IDLE_TIMEOUT),
            (None, Phase::ReadingHeaders) => Some(phase_since + HEADERS_TIMEOUT),
            // The code that reads a body has its own timeout, so that it can reply with 408.
            (None, Phase::AwaitingBody | Phase::Answering) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_wait_counts_from_the_poll_in_which_it_began() {
        let waits: [(fn(&Activity), _); 3] = [
            (|activity| activity.received(b"GET"), Some(HEADERS_TIMEOUT)),
            (Activity::reply_ended, Some(IDLE_TIMEOUT)),
            (
                |activity| {
                    activity.request_began();
                    activity.body_blocked();
                },
                None,
            ),
        ];
        for (begin, timeout) in waits {
            let activity = Activity::new();
            tokio::time::advance(Duration::from_secs(1)).await;
            let began = Instant::now();
            begin(&activity);
            assert_eq!(activity.deadline(), timeout.map(|timeout| began + timeout));

            tokio::time::advance(Duration::from_secs(1)).await;
            assert_eq!(activity.waiting_since(), Some(began));
            assert_eq!(activity.deadline(), timeout.map(|timeout| began + timeout));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_may_pause_for_as_long_as_it_has_earned_within_limits() {
        for (bytes, seconds) in [(100, 30), (1_600_000, 100), (1 << 30, 300)] {
            let activity = Activity::new();
            activity.write_progressed(bytes);
            activity.write_blocked();
            assert_eq!(activity.deadline(), Some(Instant::now() + Duration::from_secs(seconds)));
        }
    }
}
