use std::{sync::Arc, time::Duration};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::timeout,
};

use crate::error::{Code, Result};

/// Bounds how much of one kind of heavy work goes on at once, so that it cannot starve scoring.
pub(crate) struct WorkLimiter {
    places: Arc<Semaphore>,
    patience: Duration,
    /// The work, as in "Too many imports".
    what: &'static str,
}

impl WorkLimiter {
    pub(crate) fn new(what: &'static str, places: usize, patience: Duration) -> Self {
        Self { places: Arc::new(Semaphore::new(places)), patience, what }
    }

    /// Waits in line for that many places, and gets 503 if they do not come free in time.
    pub(crate) async fn take(&self, places: u32) -> Result<OwnedSemaphorePermit> {
        let taken = timeout(self.patience, self.places.clone().acquire_many_owned(places)).await;
        taken.ok().and_then(Result::ok).ok_or_else(|| {
            Code::Unavailable
                .because(format!("Too many {} are under way. Try again soon.", self.what))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn with_every_place_taken_work_waits_and_then_gets_503() {
        let turns = WorkLimiter::new("odds", 2, Duration::from_secs(1));
        let taken = turns.take(2).await.unwrap();
        assert_eq!(turns.take(1).await.unwrap_err().code, Code::Unavailable);
        let (next, ()) = tokio::join!(turns.take(1), async { drop(taken) });
        assert!(next.is_ok());
    }
}
