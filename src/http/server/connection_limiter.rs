//! Caps the number of open connections.
//!
//! At the cap, a new connection evicts the one that has waited longest for its client. A connection
//! whose request the server is working on is never evicted.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::{sync::Notify, time::timeout};

use super::activity::Activity;

/// A connection is not evicted until it has waited this long. Otherwise each connection in a burst
/// would evict an earlier one whose request is still on its way.
const MIN_WAIT_BEFORE_EVICTION: Duration = Duration::from_millis(250);
/// How long to wait for a free slot before asking for another eviction.
const EVICTION_RETRY_INTERVAL: Duration = Duration::from_millis(25);

pub(super) struct ConnectionLimiter {
    capacity: usize,
    next_id: u64,
    slots: Arc<Slots>,
}

#[derive(Default)]
struct Slots {
    taken: Mutex<FxHashMap<u64, Arc<Activity>>>,
    freed: Notify,
}

/// One connection's share of the capacity, which is freed when this is dropped.
pub(super) struct ConnectionSlot {
    pub activity: Arc<Activity>,
    id: u64,
    slots: Arc<Slots>,
}

impl ConnectionLimiter {
    pub(super) fn new(capacity: usize) -> Self {
        Self { capacity, next_id: 0, slots: Arc::default() }
    }

    /// Returns a slot for a new connection. If all are taken, it waits until a connection closes or
    /// can be evicted.
    pub(super) async fn admit(&mut self) -> ConnectionSlot {
        loop {
            let freed = self.slots.freed.notified();
            if self.slots.taken.lock().len() < self.capacity {
                break;
            }
            self.request_eviction();
            let _ = timeout(EVICTION_RETRY_INTERVAL, freed).await;
        }
        let id = self.next_id;
        self.next_id += 1;
        let activity = Arc::new(Activity::new());
        self.slots.taken.lock().insert(id, activity.clone());
        ConnectionSlot { activity, id, slots: self.slots.clone() }
    }

    fn request_eviction(&self) {
        let taken = self.slots.taken.lock();
        let waiting =
            taken.values().filter_map(|activity| Some((activity.waiting_since()?, activity)));
        if let Some((_, longest)) = waiting.min_by_key(|(since, _)| *since) {
            longest.eviction_requested.notify_one();
        }
    }
}

impl ConnectionSlot {
    /// Finishes when the connection should close to make room. The connection's own task decides,
    /// because a request may have arrived since the limiter asked.
    pub(super) async fn evicted(&self) {
        loop {
            self.activity.eviction_requested.notified().await;
            if self
                .activity
                .waiting_since()
                .is_some_and(|since| since.elapsed() >= MIN_WAIT_BEFORE_EVICTION)
            {
                return;
            }
        }
    }
}

impl Drop for ConnectionSlot {
    fn drop(&mut self) {
        self.slots.taken.lock().remove(&self.id);
        self.slots.freed.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::time::advance;

    use super::*;

    fn is_evicted(slot: &ConnectionSlot) -> bool {
        slot.evicted().now_or_never().is_some()
    }

    #[tokio::test(start_paused = true)]
    async fn connections_waiting_on_their_clients_are_evicted_longest_wait_first() {
        let mut limiter = ConnectionLimiter::new(5);
        let working = limiter.admit().await;
        working.activity.request_began();
        let ways_to_wait: [fn(&Activity); 4] =
            [Activity::write_blocked, Activity::body_blocked, Activity::reply_ended, |activity| {
                activity.reply_ended();
                activity.received(b"GET");
            }];
        let mut waiting = Vec::new();
        for begin_waiting in ways_to_wait {
            let slot = limiter.admit().await;
            slot.activity.request_began();
            begin_waiting(&slot.activity);
            // A connection asks for its deadline after every poll, which is when a wait starts to count.
            slot.activity.deadline();
            waiting.push(slot);
            advance(MIN_WAIT_BEFORE_EVICTION).await;
        }

        let mut new_slots = Vec::new();
        for slot in waiting {
            assert!(limiter.admit().now_or_never().is_none());
            assert!(is_evicted(&slot) && !is_evicted(&working));
            drop(slot);
            new_slots.push(limiter.admit().await);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_connection_is_not_evicted_if_it_is_new_or_its_request_has_just_arrived() {
        let mut limiter = ConnectionLimiter::new(1);
        let slot = limiter.admit().await;
        assert!(limiter.admit().now_or_never().is_none());
        assert!(!is_evicted(&slot));

        advance(MIN_WAIT_BEFORE_EVICTION).await;
        assert!(limiter.admit().now_or_never().is_none());
        slot.activity.request_began();
        assert!(!is_evicted(&slot));
    }
}
