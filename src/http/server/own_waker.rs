//! Polls one of a task's futures only when that future has been woken.
//!
//! This saves two kinds of work for every request:
//!
//! - `select!` polls all of its branches whenever one is woken, and each poll of a signal takes a lock.
//! - hyper wakes its own task when a handler reads a request's body. tokio treats a task that wakes
//!   itself as yielding, so it queues the task again and wakes another thread to take it.

use std::{
    future::poll_fn,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    task::{Context, Poll, Wake, Waker},
};

/// A future that keeps waking itself must still let other tasks run.
const MAX_POLLS_IN_A_ROW: usize = 2;

struct Signal {
    task: Waker,
    is_woken: AtomicBool,
    /// While this is set, the task is running and will look at `is_woken` before it sleeps.
    is_polling: AtomicBool,
}

impl Wake for Signal {
    fn wake(self: Arc<Self>) {
        self.is_woken.store(true, SeqCst);
        if !self.is_polling.load(SeqCst) {
            self.task.wake_by_ref();
        }
    }
}

/// Awaits `future` with a waker of its own. The result must stay in the task that first polls it.
pub(super) async fn with_own_waker<F: Future>(future: F) -> F::Output {
    let task = poll_fn(|context| Poll::Ready(context.waker().clone())).await;
    let signal = Arc::new(Signal { task, is_woken: true.into(), is_polling: false.into() });
    let waker = Waker::from(signal.clone());
    let mut future = pin!(future);
    poll_fn(|_| {
        for _ in 0..MAX_POLLS_IN_A_ROW {
            if !signal.is_woken.load(SeqCst) {
                return Poll::Pending;
            }
            signal.is_polling.store(true, SeqCst);
            signal.is_woken.store(false, SeqCst);
            let polled = future.as_mut().poll(&mut Context::from_waker(&waker));
            signal.is_polling.store(false, SeqCst);
            if polled.is_ready() {
                return polled;
            }
        }
        if signal.is_woken.load(SeqCst) {
            signal.task.wake_by_ref();
        }
        Poll::Pending
    })
    .await
}

#[cfg(test)]
mod tests {
    use std::{cell::Cell, sync::atomic::AtomicUsize};

    use tokio::sync::oneshot;

    use super::*;

    #[derive(Default)]
    struct Task {
        wakes: AtomicUsize,
    }

    impl Wake for Task {
        fn wake(self: Arc<Self>) {
            self.wakes.fetch_add(1, SeqCst);
        }
    }

    impl Task {
        fn poll<F: Future + Unpin>(self: &Arc<Self>, future: &mut F) -> Poll<F::Output> {
            pin!(future).poll(&mut Context::from_waker(&self.clone().into()))
        }
    }

    #[test]
    fn a_future_is_polled_again_only_once_it_is_woken() {
        let (sender, mut receiver) = oneshot::channel();
        let polls = Cell::new(0);
        let mut future = pin!(with_own_waker(poll_fn(|context| {
            polls.update(|count| count + 1);
            pin!(&mut receiver).poll(context)
        })));
        let task = Arc::new(Task::default());
        assert!(task.poll(&mut future).is_pending() && task.poll(&mut future).is_pending());
        assert_eq!(polls.get(), 1);

        sender.send(7).unwrap();
        assert_eq!(task.wakes.load(SeqCst), 1);
        assert_eq!(task.poll(&mut future), Poll::Ready(Ok(7)));
    }

    #[test]
    fn a_future_that_wakes_itself_yields_only_if_it_keeps_doing_so() {
        for (own_wakes, expected_polls, task_wakes) in [(1, 2, 0), (2, 2, 1), (100, 2, 1)] {
            let polls = Cell::new(0);
            let mut future = pin!(with_own_waker(poll_fn(|context| {
                polls.update(|count| count + 1);
                if polls.get() <= own_wakes {
                    context.waker().wake_by_ref();
                }
                Poll::<()>::Pending
            })));
            let task = Arc::new(Task::default());
            assert!(task.poll(&mut future).is_pending());
            assert_eq!((polls.get(), task.wakes.load(SeqCst)), (expected_polls, task_wakes));
        }
    }
}
