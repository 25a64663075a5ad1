//! Brings each change to everyone who watches it.
//!
//! A watched game or match has one task, which rereads it on word of a change and serialises it
//! once. Watchers see only its latest event, so a slow one costs nothing and holds nobody up.

use std::{collections::HashMap, sync::Arc, time::Duration};

use axum::body::Bytes;
use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use super::reply::resource::part;
use crate::{
    error::{Code, Result},
    record::Target,
    store::{Listener, Store},
};

const REREAD_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// A server-sent event, ready for the wire.
#[derive(Clone, Default)]
pub(super) struct Event {
    pub version: u32,
    pub bytes: Bytes,
}

impl Event {
    /// Later than any real one.
    const DELETED: u32 = u32::MAX;

    pub(super) async fn present(store: &dyn Store, target: Target) -> Result<Self> {
        let record = store.read(target).await?;
        let (resource, (kind, _)) = (part(&record, target)?, target.parts());
        let version = resource.version();
        let head = format!("event: {kind}\nid: {version}\ndata: ");
        Ok(Self { version, bytes: [head.as_bytes(), &resource.json()?, b"\n\n"].concat().into() })
    }

    fn deleted(target: Target) -> Self {
        let bytes = format!("event: deleted\ndata: {}\n\n", target.parts().1).into();
        Self { version: Self::DELETED, bytes }
    }

    pub(super) fn is_last(&self) -> bool {
        self.version == Self::DELETED
    }
}

#[derive(Default)]
pub(crate) struct Feeds(Mutex<HashMap<Target, Arc<Feed>>>);

#[derive(Default)]
struct Feed {
    stale: Notify,
    latest: watch::Sender<Event>,
}

impl Feeds {
    pub(super) fn subscribe(
        self: &Arc<Self>,
        store: &Arc<dyn Store>,
        target: Target,
    ) -> watch::Receiver<Event> {
        let mut feeds = self.0.lock();
        let feed = feeds.entry(target).or_insert_with(|| {
            let feed = Arc::<Feed>::default();
            tokio::spawn(self.clone().run(feed.clone(), store.clone(), target));
            feed
        });
        feed.latest.subscribe()
    }

    async fn run(self: Arc<Self>, feed: Arc<Feed>, store: Arc<dyn Store>, target: Target) {
        while !self.retire_if_unwatched(&feed, target) {
            tokio::select! {
                () = feed.stale.notified() => {}
                () = feed.latest.closed() => continue,
            }
            let sent = feed.latest.borrow().version;
            match Event::present(&*store, target).await {
                Ok(event) if event.version >= sent => drop(feed.latest.send_replace(event)),
                Err(error) if error.code != Code::NotFound => {
                    tokio::time::sleep(REREAD_AFTER_FAILURE).await;
                    feed.stale.notify_one();
                }
                // A version that went back means that it was deleted, and its id used again.
                _ => {
                    self.0.lock().remove(&target);
                    feed.latest.send_replace(Event::deleted(target));
                    return;
                }
            }
        }
    }

    /// Decided under the lock, so that nobody subscribes to a feed that has just ended.
    fn retire_if_unwatched(&self, feed: &Feed, target: Target) -> bool {
        let mut feeds = self.0.lock();
        feed.latest.is_closed() && feeds.remove(&target).is_some()
    }
}

impl Listener for Feeds {
    fn anything_changed(&self) {
        self.0.lock().values().for_each(|feed| feed.stale.notify_one());
    }

    fn changed(&self, target: Target) {
        if let Some(feed) = self.0.lock().get(&target) {
            feed.stale.notify_one();
        }
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::*;
    use crate::{
        games::GameRecord,
        record::Record,
        scoring::{Game, Rules},
        values::Time,
    };

    #[tokio::test]
    async fn watchers_share_one_event_and_leave_nothing_behind() {
        let feeds = Arc::<Feeds>::default();
        let store = crate::store::open(None, 1, feeds.clone()).await.unwrap();
        let record = Record::Game(GameRecord::new(
            Uuid::nil(),
            None,
            Time::now(),
            Game::new(Rules::Standard),
        ));
        store.create(&record).await.unwrap();

        let [mut eager, idle] = [(); 2].map(|()| feeds.subscribe(&store, record.target()));
        feeds.changed(record.target());
        eager.changed().await.unwrap();
        assert_eq!(eager.borrow().bytes.as_ptr(), idle.borrow().bytes.as_ptr());

        drop((eager, idle));
        tokio::task::yield_now().await;
        assert!(feeds.0.lock().is_empty());
        assert_eq!(Arc::strong_count(&store), 1, "the feed's task has ended");
    }
}
