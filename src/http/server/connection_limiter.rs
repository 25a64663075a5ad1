//! Caps the open connections, and at the cap makes room for a new one.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::{sync::Notify, time::timeout};

use super::activity::Activity;

/// Without it, each connection of a burst would push out one whose request is still on its way.
const SPARED_FOR: Duration = Duration::from_millis(250);
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(25);

pub(super) struct ConnectionLimiter {
    capacity: usize,
    next_number: u64,
    seats: Arc<Seats>,
}

#[derive(Default)]
struct Seats {
    taken: Mutex<FxHashMap<u64, Arc<Activity>>>,
    freed: Notify,
}

/// One connection's place, which is freed when this is dropped.
pub(super) struct ConnectionSlot {
    pub activity: Arc<Activity>,
    number: u64,
    seats: Arc<Seats>,
}

impl ConnectionLimiter {
    pub(super) fn new(capacity: usize) -> Self {
        Self { capacity, next_number: 0, seats: Arc::default() }
    }

    /// Waits only while the lobby is full and nobody in it can be asked to leave.
    pub(super) async fn admit(&mut self) -> ConnectionSlot {
        loop {
            let freed = self.seats.freed.notified();
            if self.seats.taken.lock().len() < self.capacity {
                break;
            }
            self.ask_longest_waiting_to_leave();
            let _ = timeout(LOOK_AGAIN_AFTER, freed).await;
        }
        let (number, activity) = (self.next_number, Arc::new(Activity::new()));
        self.next_number += 1;
        self.seats.taken.lock().insert(number, activity.clone());
        ConnectionSlot { activity, number, seats: self.seats.clone() }
    }

    fn ask_longest_waiting_to_leave(&self) {
        let taken = self.seats.taken.lock();
        let waiting =
            taken.values().filter_map(|activity| Some((activity.waiting_since()?, activity)));
        if let Some((_, longest)) = waiting.min_by_key(|(since, _)| *since) {
            longest.asked_to_leave.notify_one();
        }
    }
}

impl ConnectionSlot {
    /// Finishes when the connection should close to make room. The connection's own task decides,
    /// since a request may have come since the lobby asked.
    pub(super) async fn needed(&self) {
        loop {
            self.activity.asked_to_leave.notified().await;
            if self.activity.waiting_since().is_some_and(|since| since.elapsed() >= SPARED_FOR) {
                return;
            }
        }
    }
}

impl Drop for ConnectionSlot {
    fn drop(&mut self) {
        self.seats.taken.lock().remove(&self.number);
        self.seats.freed.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::time::advance;

    use super::*;

    fn is_needed(seat: &ConnectionSlot) -> bool {
        seat.needed().now_or_never().is_some()
    }

    #[tokio::test(start_paused = true)]
    async fn those_that_wait_on_their_clients_leave_in_the_order_that_they_began_to() {
        let mut lobby = ConnectionLimiter::new(5);
        let working = lobby.admit().await;
        working.activity.request_began();
        let ways_to_wait: [fn(&Activity); 4] =
            [Activity::write_blocked, Activity::body_blocked, Activity::reply_ended, |activity| {
                activity.reply_ended();
                activity.received(b"GET");
            }];
        let mut waiting = Vec::new();
        for begin_waiting in ways_to_wait {
            let seat = lobby.admit().await;
            seat.activity.request_began();
            begin_waiting(&seat.activity);
            waiting.push(seat);
            advance(SPARED_FOR).await;
        }

        let mut newcomers = Vec::new();
        for seat in waiting {
            assert!(lobby.admit().now_or_never().is_none());
            assert!(is_needed(&seat) && !is_needed(&working));
            drop(seat);
            newcomers.push(lobby.admit().await);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn one_that_is_asked_to_leave_stays_if_it_is_new_or_its_request_has_just_come() {
        let mut lobby = ConnectionLimiter::new(1);
        let seat = lobby.admit().await;
        assert!(lobby.admit().now_or_never().is_none());
        assert!(!is_needed(&seat));

        advance(SPARED_FOR).await;
        assert!(lobby.admit().now_or_never().is_none());
        seat.activity.request_began();
        assert!(!is_needed(&seat));
    }
}
