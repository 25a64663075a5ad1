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
use futures_util::future::BoxFuture;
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
    also_shows: Vec<Key>,
}

impl Event {
    /// The progress of a deleted record, which is later than any live record's.
    const DELETED: ChangeCount = (u32::MAX, u32::MAX);

    /// `also_shows` has the other rows that `json` is worked out from.
    pub(super) fn new(
        name: &str,
        change_count: ChangeCount,
        json: &[u8],
        also_shows: Vec<Key>,
    ) -> Self {
        let head = format!("event: {name}\nid: {}\ndata: ", change_count.0);
        Self { change_count, bytes: [head.as_bytes(), json, b"\n\n"].concat().into(), also_shows }
    }

    fn deleted(id: Uuid) -> Self {
        let bytes = format!("event: deleted\ndata: {id}\n\n").into();
        Self { change_count: Self::DELETED, bytes, also_shows: Vec::new() }
    }

    pub(super) fn is_last(&self) -> bool {
        self.change_count == Self::DELETED
    }
}

type Reader = dyn Fn() -> BoxFuture<'static, Result<Event>> + Send + Sync;

/// Something that can be watched: a record, or one of several views of it.
#[derive(Clone)]
pub(super) struct Topic {
    pub key: Key,
    /// Tells apart the views of one record. Topics with the same key and view must read the same events.
    pub view: String,
    /// Makes an event with the state as it is now.
    pub read: Arc<Reader>,
}

impl Topic {
    pub(super) fn of<R: Resource>(store: &Arc<Store>, id: Uuid) -> Self {
        let store = store.clone();
        let read: Arc<Reader> = Arc::new(move || {
            let store = store.clone();
            Box::pin(async move {
                let record = store.read(move |tx| R::load(tx, id)).await?;
                let also_shows = Vec::from_iter(record.also_shows());
                Ok(Event::new(&R::event_name(), record.change_count(), &record.json()?, also_shows))
            })
        });
        Self { key: R::RESOURCE_KIND.key(id), view: String::new(), read }
    }
}

/// The feeds of each watched record, by view.
#[derive(Default)]
pub(crate) struct Feeds(Mutex<FeedMap>);

type FeedMap = HashMap<Key, HashMap<String, Arc<Feed>>>;

struct Feed {
    since: Instant,
    stale: Notify,
    latest: watch::Sender<Event>,
}

impl Feeds {
    pub(super) fn subscribe(self: &Arc<Self>, topic: &Topic) -> watch::Receiver<Event> {
        let mut feeds = self.0.lock();
        let feed =
            feeds.entry(topic.key).or_default().entry(topic.view.clone()).or_insert_with(|| {
                let feed = Arc::new(Feed {
                    since: Instant::now(),
                    stale: Notify::new(),
                    latest: Default::default(),
                });
                tokio::spawn(self.clone().run(feed.clone(), topic.clone()));
                feed
            });
        feed.latest.subscribe()
    }

    async fn run(self: Arc<Self>, feed: Arc<Feed>, topic: Topic) {
        while !self.retire_if_unwatched(&feed, &topic) {
            tokio::select! {
                () = feed.stale.notified() => {}
                () = feed.latest.closed() => continue,
            }
            let sent = feed.latest.borrow().change_count;
            match (topic.read)().await {
                Ok(event) if event.change_count >= sent => drop(feed.latest.send_replace(event)),
                Err(error) if !matches!(error.code, Code::NotFound | Code::InvalidField) => {
                    tokio::time::sleep(REREAD_AFTER_FAILURE).await;
                    feed.stale.notify_one();
                }
                // The record is gone, or the part of it that the view names. A lower version also means
                // that it was deleted, and that a new record has taken its id.
                _ => {
                    remove(&mut self.0.lock(), &topic);
                    feed.latest.send_replace(Event::deleted(topic.key.id));
                    return;
                }
            }
        }
    }

    /// This holds the lock throughout, so that nobody can subscribe to a feed that is about to end.
    fn retire_if_unwatched(&self, feed: &Feed, topic: &Topic) -> bool {
        let mut feeds = self.0.lock();
        let is_unwatched = feed.latest.is_closed();
        if is_unwatched {
            remove(&mut feeds, topic);
        }
        is_unwatched
    }
}

fn remove(feeds: &mut FeedMap, topic: &Topic) {
    let Some(views) = feeds.get_mut(&topic.key) else { return };
    views.remove(&topic.view);
    if views.is_empty() {
        feeds.remove(&topic.key);
    }
}

impl Listener for Feeds {
    fn watches(&self) -> Vec<Watch> {
        let mut watches = Vec::new();
        for (&record, views) in self.0.lock().iter() {
            for feed in views.values() {
                let latest = feed.latest.borrow();
                let rows = latest.also_shows.iter().copied().chain([record]);
                watches.extend(rows.map(|row| Watch { record, row, since: feed.since }));
            }
        }
        watches
    }

    fn changed(&self, key: Key) {
        for feed in self.0.lock().get(&key).into_iter().flat_map(HashMap::values) {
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
            [(); 2].map(|()| feeds.subscribe(&Topic::of::<GameRecord>(&store, Uuid::nil())));
        feeds.changed(Kind::Game.key(Uuid::nil()));
        eager.changed().await.unwrap();
        assert_eq!(eager.borrow().bytes.as_ptr(), idle.borrow().bytes.as_ptr());

        drop((eager, idle));
        tokio::task::yield_now().await;
        assert!(feeds.0.lock().is_empty());
        assert_eq!(Arc::strong_count(&store), 1, "the feed's task has ended");
    }
}
