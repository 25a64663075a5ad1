//! A league's standings as JSON. They are cached until the league's revision changes.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash},
    sync::Arc,
};

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHasher};
use uuid::Uuid;

use super::{
    resource::{ChangeCount, Resource},
    to_json,
};
use crate::{
    error::Result,
    leagues::{LeagueRecord, Revision, Season},
    store::{Kind, Store, Transaction},
    workflows::load_season,
};

/// How many standings are cached. Those of the largest league take 300 KB.
const MAX_CACHED: usize = 128;

#[derive(Clone)]
pub(crate) struct StandingsJson {
    revision: Revision,
    json: Arc<[u8]>,
    /// A hash of `json` for the ETag. It is kept, so that a read from the cache need not go through it all.
    digest: u64,
}

impl StandingsJson {
    fn of(season: &Season, week: Option<usize>) -> Result<Self> {
        let json: Arc<[u8]> = to_json(&season.standings_after(week)?)?.into();
        Ok(Self { revision: season.league.revision, digest: FxBuildHasher.hash_one(&json), json })
    }
}

impl Resource for StandingsJson {
    const RESOURCE_KIND: Kind = Kind::League;

    fn event_name() -> String {
        "standings".into()
    }

    fn load(tx: &Transaction, id: Uuid) -> Result<Self> {
        Self::of(&load_season(tx, id)?, None)
    }

    fn change_count(&self) -> ChangeCount {
        (self.revision.count, 0)
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        self.digest.hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        Ok(self.json.to_vec())
    }
}

/// The keys are the league's id and the week that was asked for.
#[derive(Default)]
pub(crate) struct StandingsCache(Mutex<HashMap<(Uuid, Option<usize>), StandingsJson>>);

impl StandingsCache {
    /// This checks the revision in the store every time, so it never misses another replica's change.
    pub(crate) async fn get(
        &self,
        store: &Store,
        id: Uuid,
        week: Option<usize>,
    ) -> Result<StandingsJson> {
        let cached = self.0.lock().get(&(id, week)).cloned();
        if let Some(cached) = cached
            && cached.revision == store.get::<LeagueRecord>(id).await?.revision
        {
            return Ok(cached);
        }
        let fresh = StandingsJson::of(&store.read(move |tx| load_season(tx, id)).await?, week)?;
        let mut all = self.0.lock();
        if all.len() >= MAX_CACHED {
            all.clear();
        }
        all.insert((id, week), fresh.clone());
        Ok(fresh)
    }
}
