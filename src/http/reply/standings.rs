//! A league's standings as JSON, which is kept for as long as the league's revision stays.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use parking_lot::Mutex;
use rustc_hash::FxHasher;
use uuid::Uuid;

use super::{
    resource::{Progress, Resource},
    to_json,
};
use crate::{
    error::Result,
    leagues::{LeagueRecord, Revision, Season},
    store::{Kind, Records, Store},
};

/// The largest league's take 300 KB.
const MAX_KEPT: usize = 128;

#[derive(Clone)]
pub(crate) struct StandingsJson {
    revision: Revision,
    json: Arc<[u8]>,
}

impl StandingsJson {
    fn of(season: &Season, week: Option<usize>) -> Result<Self> {
        let json = to_json(&season.standings_after(week)?)?.into();
        Ok(Self { revision: season.league.revision, json })
    }
}

impl Resource for StandingsJson {
    const RESOURCE_KIND: Kind = Kind::League;

    fn event_name() -> String {
        "standings".into()
    }

    fn load(records: &Records, id: Uuid) -> Result<Self> {
        Self::of(&Season::read(records, id)?, None)
    }

    fn progress(&self) -> Progress {
        (self.revision.count, 0)
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        self.revision.hash(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        Ok(self.json.to_vec())
    }
}

/// By league, and the week that was asked for.
#[derive(Default)]
pub(crate) struct StandingsCache(Mutex<HashMap<(Uuid, Option<usize>), StandingsJson>>);

impl StandingsCache {
    /// The store is asked for the revision every time, so another replica's change is never missed.
    pub(crate) async fn get(
        &self,
        store: &Store,
        id: Uuid,
        week: Option<usize>,
    ) -> Result<StandingsJson> {
        let kept = self.0.lock().get(&(id, week)).cloned();
        if let Some(kept) = kept
            && kept.revision == store.get::<LeagueRecord>(id).await?.revision
        {
            return Ok(kept);
        }
        let fresh =
            StandingsJson::of(&store.read(move |records| Season::read(records, id)).await?, week)?;
        let mut all = self.0.lock();
        if all.len() >= MAX_KEPT {
            all.clear();
        }
        all.insert((id, week), fresh.clone());
        Ok(fresh)
    }
}
