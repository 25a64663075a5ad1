//! Limits how much heavy work, such as imports or odds, runs at once.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

use crate::error::{Code, Result};

/// Bounds how much of one kind of heavy work goes on at once, so that it cannot starve scoring.
pub(crate) struct WorkLimiter {
    semaphore: Arc<Semaphore>,
    /// How long a request waits for permits before it gets 503.
    max_wait: Duration,
    /// Names the work in the error message, as in "Too many imports".
    work_name: &'static str,
}

impl WorkLimiter {
    pub(crate) fn new(work_name: &'static str, permits: usize, max_wait: Duration) -> Self {
        Self { semaphore: Arc::new(Semaphore::new(permits)), max_wait, work_name }
    }

    /// Waits in line for this many permits, and fails with 503 if they do not come free in time.
    pub(crate) async fn acquire(&self, permits: u32) -> Result<OwnedSemaphorePermit> {
        let taken =
            timeout(self.max_wait, self.semaphore.clone().acquire_many_owned(permits)).await;
        taken.ok().and_then(Result::ok).ok_or_else(|| {
            Code::Unavailable
                .because(format!("Too many {} are under way. Try again soon.", self.work_name))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn with_every_permit_taken_work_waits_and_then_gets_503() {
        let limiter = WorkLimiter::new("odds", 2, Duration::from_secs(1));
        let taken = limiter.acquire(2).await.unwrap();
        assert_eq!(limiter.acquire(1).await.unwrap_err().code, Code::Unavailable);
        let (next, ()) = tokio::join!(limiter.acquire(1), async { drop(taken) });
        assert!(next.is_ok());
    }
}
