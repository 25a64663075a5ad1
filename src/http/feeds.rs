//! Delivers each change to the clients that are watching for it.
//!
//! Each watched record has one task. When the store reports a change, that task reads the record again
//! and serialises it once for all watchers. A watcher sees only the latest event, so a slow one needs no
//! queue and delays nobody.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::body::Bytes;
use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use uuid::Uuid;

use super::reply::resource::{ChangeCount, Resource};
use crate::{
    error::{Code, Result},
    store::{Key, Listener, Store, Watch},
};

const REREAD_AFTER_FAILURE: Duration = Duration::from_secs(1);

/// A server-sent event, already serialised.
#[derive(Clone, Default)]
pub(super) struct Event {
    pub change_count: ChangeCount,
    pub bytes: Bytes,
    also_shows: Option<Key>,
}

impl Event {
    /// The progress of a deleted record, which is later than any live record's.
    const DELETED: ChangeCount = (u32::MAX, u32::MAX);

    /// An event with the state of the record as it is now.
    pub(super) async fn current<R: Resource>(store: &Store, id: Uuid) -> Result<Self> {
        let record = store.read(move |tx| R::load(tx, id)).await?;
        let change_count @ (version, _) = record.change_count();
        let head = format!("event: {}\nid: {version}\ndata: ", R::event_name());
        let bytes = [head.as_bytes(), &record.json()?, b"\n\n"].concat().into();
        Ok(Self { change_count, bytes, also_shows: record.also_shows() })
    }

    fn deleted(id: Uuid) -> Self {
        let bytes = format!("event: deleted\ndata: {id}\n\n").into();
        Self { change_count: Self::DELETED, bytes, also_shows: None }
    }

    pub(super) fn is_last(&self) -> bool {
        self.change_count == Self::DELETED
    }
}

#[derive(Default)]
pub(crate) struct Feeds(Mutex<HashMap<Key, Arc<Feed>>>);

struct Feed {
    since: Instant,
    stale: Notify,
    latest: watch::Sender<Event>,
}

impl Feeds {
    pub(super) fn subscribe<R: Resource>(
        self: &Arc<Self>,
        store: &Arc<Store>,
        id: Uuid,
    ) -> watch::Receiver<Event> {
        let key = R::RESOURCE_KIND.key(id);
        let mut feeds = self.0.lock();
        let feed = feeds.entry(key).or_insert_with(|| {
            let feed = Arc::new(Feed {
                since: Instant::now(),
                stale: Notify::new(),
                latest: Default::default(),
            });
            tokio::spawn(self.clone().run::<R>(feed.clone(), store.clone(), key));
            feed
        });
        feed.latest.subscribe()
    }

    async fn run<R: Resource>(self: Arc<Self>, feed: Arc<Feed>, store: Arc<Store>, key: Key) {
        while !self.retire_if_unwatched(&feed, key) {
            tokio::select! {
                () = feed.stale.notified() => {}
                () = feed.latest.closed() => continue,
            }
            let sent = feed.latest.borrow().change_count;
            match Event::current::<R>(&store, key.id).await {
                Ok(event) if event.change_count >= sent => drop(feed.latest.send_replace(event)),
                Err(error) if error.code != Code::NotFound => {
                    tokio::time::sleep(REREAD_AFTER_FAILURE).await;
                    feed.stale.notify_one();
                }
                // The record is gone. A lower version also means that it was deleted, and that a new
                // record has taken its id.
                _ => {
                    self.0.lock().remove(&key);
                    feed.latest.send_replace(Event::deleted(key.id));
                    return;
                }
            }
        }
    }

    /// This holds the lock throughout, so that nobody can subscribe to a feed that is about to end.
    fn retire_if_unwatched(&self, feed: &Feed, key: Key) -> bool {
        let mut feeds = self.0.lock();
        feed.latest.is_closed() && feeds.remove(&key).is_some()
    }
}

impl Listener for Feeds {
    fn watches(&self) -> Vec<Watch> {
        let watches_of = |(&record, feed): (&Key, &Arc<Feed>)| {
            let rows = feed.latest.borrow().also_shows.into_iter().chain([record]);
            let since = feed.since;
            rows.map(move |row| Watch { record, row, since })
        };
        self.0.lock().iter().flat_map(watches_of).collect()
    }

    fn changed(&self, key: Key) {
        if let Some(feed) = self.0.lock().get(&key) {
            feed.stale.notify_one();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::GameRecord,
        scoring::{Game, Rules},
        store::Kind,
        values::Time,
    };

    #[tokio::test]
    async fn watchers_share_one_event_and_leave_nothing_behind() {
        let feeds = Arc::<Feeds>::default();
        let store = Store::open(None, 1, feeds.clone()).await.unwrap();
        let record = GameRecord::new(Uuid::nil(), None, Time::now(), Game::new(Rules::Standard));
        let create = store.change(move |tx| {
            tx.put(record.clone());
            Ok(())
        });
        create.await.unwrap();

        let [mut eager, idle] =
            [(); 2].map(|()| feeds.subscribe::<GameRecord>(&store, Uuid::nil()));
        feeds.changed(Kind::Game.key(Uuid::nil()));
        eager.changed().await.unwrap();
        assert_eq!(eager.borrow().bytes.as_ptr(), idle.borrow().bytes.as_ptr());

        drop((eager, idle));
        tokio::task::yield_now().await;
        assert!(feeds.0.lock().is_empty());
        assert_eq!(Arc::strong_count(&store), 1, "the feed's task has ended");
    }
}
