//! The memory store's `RwLock`, with a short spin before a thread sleeps on it.

use std::time::{Duration, Instant};

use parking_lot::{RwLock, RwLockReadGuard, RwLockWriteGuard};

/// This is several times as long as it takes to store a ball.
const MAX_SPIN: Duration = Duration::from_micros(20);

/// An `RwLock` puts a waiting thread to sleep almost at once, and waking that thread takes longer than
/// most writes do. So this one spins first.
pub(super) struct Lock<T>(RwLock<T>);

impl<T> Lock<T> {
    pub(super) fn new(value: T) -> Self {
        Self(RwLock::new(value))
    }

    pub(super) fn read(&self) -> RwLockReadGuard<'_, T> {
        self.0.try_read().unwrap_or_else(|| self.after_spin().read())
    }

    pub(super) fn write(&self) -> RwLockWriteGuard<'_, T> {
        self.0.try_write().unwrap_or_else(|| self.after_spin().write())
    }

    fn after_spin(&self) -> &RwLock<T> {
        let started = Instant::now();
        while self.0.is_locked_exclusive() && started.elapsed() < MAX_SPIN {
            std::hint::spin_loop();
        }
        &self.0
    }
}
